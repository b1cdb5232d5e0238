"""Chooses a file or a folder in the system's own dialogue or, where there is none, by typing its path.

crossfiledialog opens the dialogue. It uses no shell: zenity and kdialog get a list of arguments, Windows is called
through COM, and for macOS it quotes the title and the folder as AppleScript strings.
"""

import os
import sys
import time
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, Literal, NamedTuple

import pygame as pg
from pygame import Event

from dreadtable.errors import DreadtableError
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.settings import write_settings
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column
from dreadtable.ui.toolkit.dialogs import Answer, Dialog, Notice
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget

NO_DIALOGUE = "This computer has no program for choosing files. Install zenity (or kdialog, on KDE) to get one."
QUICKEST_CANCEL = 0.3  # seconds. A zenity that cannot start answers as Cancel does, but sooner.
MAC_CANCEL = "(-128)"  # AppleScript's error number, which the library raises
Chosen = Callable[[Path], object]


class FileRequest(NamedTuple):
    kind: Literal["file", "folder", "save"]
    title: str
    then: Chosen  # not called after Cancel
    suffixes: Sequence[str] = ()
    name: str = ""  # suggested for a new file


def open_file(app: App, title: str, then: Chosen, suffixes: Collection[str] = ()) -> None:
    app.push(SystemDialog(app, FileRequest("file", title, then, sorted(suffixes))))


def open_folder(app: App, title: str, then: Chosen) -> None:
    app.push(SystemDialog(app, FileRequest("folder", title, then)))


def save_as(app: App, title: str, then: Chosen, stem: str, suffix: str) -> None:
    app.push(SystemDialog(app, FileRequest("save", title, then, [suffix], stem + suffix)))


def _library() -> Any:
    """Importing it fails on a Linux that has neither zenity nor kdialog."""
    if pg.display.get_driver() in ("dummy", "offscreen"):
        raise DreadtableError("There is no screen to show the system's dialogue on.")
    try:
        import crossfiledialog
    except Exception as error:  # Its own class of error cannot be imported either.
        raise DreadtableError(NO_DIALOGUE) from error
    return crossfiledialog


def _ask_system(request: FileRequest, folder: Path) -> str:
    """Waits for the answer, which is empty after Cancel."""
    library, title = _library(), request.title
    os.environ["FILEDIALOG_CWD"] = str(folder)  # or it runs zenity in the last folder chosen, which may have gone
    if request.kind == "folder":
        answer = library.choose_folder(title, str(folder))
    elif request.kind == "file":  # Linux's patterns tell capitals apart, and cameras write .JPG.
        patterns = [f"*{each}" for suffix in request.suffixes for each in (suffix, suffix.upper())]
        answer = library.open_file(title, str(folder), patterns)
    elif sys.platform == "win32":
        answer = library.save_file(title, str(folder), [f"*{request.suffixes[0]}"], request.name)
    elif zenity := getattr(library, "zenity", None):  # Its `save_file` cannot suggest a name.
        flags = "file-selection", "save", "confirm-overwrite"
        answer = zenity.run_zenity(*flags, title=title, filename=str(folder / request.name))
    else:
        answer = library.save_file(title, str(folder))
    return str(answer or "")


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - which, unlike Path's, never raises


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 - likewise


def _printable(name: object) -> str:
    """A file's name need not be valid text."""
    return str(name).encode(errors="replace").decode()


class FileQuestion(Dialog):
    """What the two ways of choosing share."""

    def __init__(self, app: App, request: FileRequest) -> None:
        super().__init__(app, request.title)
        folders = (Path(each).absolute() for each in (app.settings.folder, os.path.expanduser("~"), os.sep) if each)  # noqa: PTH111
        self.request, self.folder = request, next(filter(_is_folder, folders))

    def choose(self, path: Path, may_replace: bool = False) -> None:
        request = self.request
        if request.kind == "save" and path.suffix.lower() not in request.suffixes:
            path, may_replace = path.with_name(path.name + request.suffixes[0]), False
        self.app.settings.folder = _printable(path.parent)
        write_settings(self.app.settings)
        if request.kind == "save" and _exists(path) and not may_replace:
            again = partial(self.app.push, self.again())
            answers: list[Answer] = [("Keep it", again), ("Replace", partial(request.then, path))]
            text = f"{literal(_printable(path.name))} is there already."
            self.leave(partial(self.app.push, Notice(self.app, "Replace it?", text, answers)))
        else:
            self.leave(partial(request.then, path))

    def again(self) -> "FileQuestion":
        return self

    def dropped(self, paths: list[Path]) -> None:
        if self.request.kind != "save":
            self.choose(paths[0])


class SystemDialog(FileQuestion):
    """Stands in the window while the system's dialogue is open. That waits in a thread, so the window still answers."""

    def __init__(self, app: App, request: FileRequest) -> None:
        super().__init__(app, request)
        self._answer = self._trouble = ""
        self.thread = Thread(target=self._wait, daemon=True)

    def again(self) -> FileQuestion:
        return SystemDialog(self.app, self.request)

    def _wait(self) -> None:
        began = time.monotonic()
        try:
            self._answer = _ask_system(self.request, self.folder)
        except DreadtableError as error:
            self._trouble = str(error)
        except Exception as error:
            if not str(error).endswith(MAC_CANCEL):
                self._trouble = f"The system's dialogue failed: {_printable(error)[:200]}"
        else:
            if not self._answer and time.monotonic() - began < QUICKEST_CANCEL:
                self._trouble = "The system's dialogue closed at once."

    def content(self) -> Widget:
        text = "Choose in the dialogue that has opened. If you cannot see it, look behind this window."
        if self.request.kind != "save":
            text += f"\nOr drop the {self.request.kind} here."
        return Text(text, align="centre")

    def footer(self) -> Sequence[Button]:
        return [Button("Type a path instead", self._ask_for_path), Button("Cancel", self.leave)]

    def _ask_for_path(self) -> None:
        self.leave(partial(self.app.push, PathQuestion(self.app, self.request, self._trouble)))

    def update(self) -> bool:
        if self.thread.ident is None:
            self.thread.start()
        if self.thread.is_alive():
            return True
        if self._trouble:
            self._ask_for_path()
        elif self._answer:
            self.choose(Path(self._answer), may_replace=True)  # The system has asked.
        else:
            self.leave()
        return True


class PathQuestion(FileQuestion):
    width = 900

    def __init__(self, app: App, request: FileRequest, why: str = "") -> None:
        super().__init__(app, request)
        self.why, self.refusal = why, ""
        suggested = _printable(self.folder / request.name) if request.name else ""
        self.field = TextEditor(suggested, f"The {'folder' if request.kind == 'folder' else 'file'}'s path")
        self.field.select_all()
        self.edit(self.field)

    def content(self) -> Widget:
        kind = self.request.kind
        advice = "Type where to save it." if kind == "save" else f"*Drop the {kind} on this window,* or type its path."
        return Column(
            Text(literal(self.why), colour="ash") if self.why else None,
            Text(advice),
            self.field,
            Text(literal(self.refusal), "small", "ember", lines=3) if self.refusal else None,
        )

    def footer(self) -> Sequence[Button]:
        label = "Save" if self.request.kind == "save" else "Open"
        return [Button(label, self._accept, "primary"), Button("Cancel", self.leave)]

    def _accept(self) -> None:
        if not (typed := self.field.text.strip().strip('"')):
            return
        kind, path = self.request.kind, self.folder / os.path.expanduser(typed)  # noqa: PTH111 - it never raises
        if kind == "save" and _is_folder(path):
            path /= self.request.name
        folder, self.refusal = path if kind == "folder" else path.parent, ""
        if not _is_folder(folder):
            self.refusal = f"There is no such folder: {_printable(folder)}"
        elif kind == "file" and (_is_folder(path) or not _exists(path)):
            self.refusal = f"There is no such file: {_printable(path)}"
        if self.refusal:
            self.arrange()
        else:
            self.choose(path)

    def key(self, event: Event) -> None:
        if event.key in (pg.K_RETURN, pg.K_KP_ENTER):
            self._accept()
        else:
            super().key(event)
