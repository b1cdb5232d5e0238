"""Chooses a file or a folder, or names a new file."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import platformdirs
import pygame as pg
from pygame import Event, Surface

from dreadtable.art.theme import ASH, BONE
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Scroller
from dreadtable.ui.editor.textarea import TextArea
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_scene import STEERING
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.settings import write_settings
from dreadtable.ui.toolkit.dialogs import Notice

ROWS, PITCH = 14, 42


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - which, unlike Path's, never raises


def _places() -> list[tuple[str, Path]]:
    usual = [
        ("Home", Path(os.path.expanduser("~"))),  # noqa: PTH111 - likewise
        ("Desktop", platformdirs.user_desktop_path()),
        ("Documents", platformdirs.user_documents_path()),
        ("Downloads", platformdirs.user_downloads_path()),
        ("Pictures", platformdirs.user_pictures_path()),
    ]
    roots = [(f"{c}:", Path(f"{c}:/")) for c in ascii_uppercase[2:]] if os.name == "nt" else [("Computer", Path("/"))]
    return [(name, path) for name, path in (*usual, *roots) if _is_folder(path)][:10]


class Picker(Overlay):
    """With a `name` it saves, and with `folders` a whole folder may be chosen."""

    SIZE = (1300, 940)

    def __init__(
        self,
        app: App,
        title: str,
        then: Callable[[Path], object],
        suffixes: Collection[str] = (),
        folders: bool = False,
        name: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self.then, self.suffixes, self.folders, self.saving = title, then, suffixes, folders, bool(name)
        self.field, self.scroller, self.places = TextArea(app.old_brush, name, 960), Scroller(), _places()
        self.field.select_all()
        last = Path(app.settings.folder)
        self._read(last if app.settings.folder and _is_folder(last) else self.places[0][1])

    def _read(self, folder: Path) -> None:
        self.folder, self.scroller.first, self.trouble = folder, 0, ""
        try:
            found = [(not each.is_dir(), each.name) for each in os.scandir(folder) if not each.name.startswith(".")]
        except OSError as error:
            found, self.trouble = [], f"This folder cannot be read ({error.strerror})."
        wanted = (
            each for each in found if not (each[0] and self.suffixes) or Path(each[1]).suffix.lower() in self.suffixes
        )
        self.entries = sorted(wanted, key=lambda each: (each[0], each[1].casefold()))

    def _open(self, folder: Path) -> None:
        self._read(folder)
        self.arrange()

    def arrange(self) -> None:
        b, (x, y) = self.app.old_brush, self.app.old_extent / 2
        self.buttons = [
            Button(b.rect(x - 600, y - 310 + n * 54, 200, 46), name, partial(self._open, path))
            for n, (name, path) in enumerate(self.places)
        ]
        self.buttons.append(
            Button(b.rect(x - 600, y - 370, 200, 46), "{arrow_up} Up", partial(self._open, self.folder.parent))
        )
        for row, n in enumerate(
            self.scroller.fit(b.rect(x - 380, y - 310, 960, ROWS * PITCH), len(self.entries), ROWS)
        ):
            is_file, name = self.entries[n]
            label = f"{{{'file_outline' if is_file else 'folder'}}} {literal(_shown(name))}"
            action = partial(self._choose if is_file else self._open, self.folder / name)
            self.buttons.append(Button(b.rect(x - 380, y - 310 + row * PITCH, 960, PITCH - 2), label, action, "entry"))
        label = "Save" if self.saving else "Use this folder" if self.folders else "Open"
        self.buttons += [
            Button(b.rect(x - 254, y + 384, 248, 54), label, self._accept, "primary"),
            Button(b.rect(x + 6, y + 384, 248, 54), "Cancel", self.leave),
        ]

    def _accept(self) -> None:
        typed = self.field.text.strip().strip('"')
        path = self.folder / os.path.expanduser(typed)  # noqa: PTH111
        if typed and _is_folder(path) and not self.folders:
            self.field = TextArea(self.app.old_brush, "", 960)
            self._open(path)
        elif not _is_folder(path.parent):
            self.app.push(Notice(self.app, "There is no such folder", literal(_shown(str(path.parent))[-200:])))
        elif typed or self.folders:
            self._choose(path)

    def _choose(self, path: Path) -> None:
        if self.saving and path.suffix.lower() not in self.suffixes:
            path = path.with_name(path.name + next(iter(self.suffixes)))
        self.app.settings.folder = _shown(str(path.parent))
        write_settings(self.app.settings)
        done = partial(self.leave, partial(self.then, path))
        if self.saving and os.path.exists(path):  # noqa: PTH110
            text = f"{literal(_shown(path.name))} is there already."
            self.app.push(Notice(self.app, "Replace it?", text, [("Keep it", None), ("Replace", done)]))
        else:
            done()

    def dropped(self, paths: list[Path]) -> None:
        if not self.saving:
            self._choose(paths[0])

    def handle(self, event: Event) -> bool:
        if event.type == pg.TEXTINPUT:
            self.field.insert(event.text)
        if self.scroller.handle(self.app, event):
            self.arrange()
        return super().handle(event)

    @property
    def is_typing(self) -> bool:
        return True

    def own_keys(self) -> Collection[str]:
        return STEERING

    def key(self, event: Event) -> None:
        if event.key in (pg.K_RETURN, pg.K_KP_ENTER):
            self._accept()
        else:
            self.field.press(event.key, event.mod)
            super().key(event)

    def draw(self, target: Surface) -> None:
        b, (x, y) = self.app.old_brush, self.app.old_extent / 2
        self.draw_panel(target, self.SIZE, self.title)
        b.put(
            target,
            b.text(literal(_shown(str(self.folder))[-90:]), 20, BONE, "bold", 960),
            (x - 368, y - 347),
            "midleft",
        )
        target.fill("#171211", self.scroller.area)
        if not self.entries:
            b.put(
                target, b.text(self.trouble or "Nothing of that kind is here.", 20, ASH, "italic"), (x + 100, y - 260)
            )
        asked = "A name for the file" if self.saving else "Click a file, drop one here, or type its path"
        self.field.b = b
        self.field.draw(target, b.rect(x - 380, y + 304, 960, 42), asked, True)
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)


def _shown(name: str) -> str:
    """A file's name need not be valid text."""
    return name.encode(errors="replace").decode()
