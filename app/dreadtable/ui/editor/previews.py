"""Pictures, looked at before they are brought in: which pieces a folder matches, and where a sheet is cut."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.figures import FOOT
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER, LEGAL
from dreadtable.errors import DreadtableError
from dreadtable.importers.file_kinds import files_of
from dreadtable.importers.pictures.card_sheets import MOST_CELLS, PAIRINGS, SheetLayout
from dreadtable.importers.pictures.picture_files import FileMatch
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.sources import read_file
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit
from dreadtable.table.words import counted, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Scroller, answer_row
from dreadtable.ui.editor.picker import Picker
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.toolkit.dialogs import Notice

COLUMNS, ROWS, CELL = 5, 4, (304, 172)


def surface_of(name: object, data: bytes, longest: int) -> Surface:
    image = images.decode(name, data, longest)[0]
    return pg.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA").convert_alpha()


def fitted(picture: Surface, box: Vector2) -> Surface:
    scale = min(box.x / picture.width, box.y / picture.height)
    return pg.transform.smoothscale(picture, (max(1, picture.width * scale), max(1, picture.height * scale)))


class Matches(Overlay):
    """Those that found no piece come first, as they are what may need mending."""

    SIZE = (1640, 960)

    def __init__(
        self,
        app: App,
        paths: Sequence[Path],
        found: Sequence[FileMatch],
        designs: Sequence[Component],
        then: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.paths, self.then, self.scroller = paths, then, Scroller()
        self.found = sorted(found, key=lambda each: isinstance(each.match, Fit))
        self.designs = {each.id: each for each in designs}
        self.matched = sum(isinstance(each.match, Fit) for each in found)
        self._small: dict[str, Surface | None] = {}

    def arrange(self) -> None:
        middle = self.app.old_extent / 2
        area = self.app.old_brush.rect(middle.x - 764, middle.y - 330, COLUMNS * CELL[0], ROWS * CELL[1])
        rows = self.scroller.fit(area, -(-len(self.found) // COLUMNS), ROWS)
        self.showing = self.found[rows.start * COLUMNS : rows.stop * COLUMNS]
        answers = [(f"Use {counted(self.matched, 'picture')}", self.then)] * bool(self.matched)
        self.buttons = answer_row(self, [*answers, ("Cancel", None)], middle.y + 392)

    def handle(self, event: Event) -> bool:
        if self.scroller.handle(self.app, event):
            self.arrange()
        return super().handle(event)

    def update(self) -> bool:
        """A few a frame, so that scrolling stays quick."""
        if not (due := [each.file for each in self.showing if each.file not in self._small][:4]):
            return False
        self._small |= dict.fromkeys(due)
        with suppress(DreadtableError, OSError), files_of(*self.paths) as source:
            for file in due:
                with suppress(DreadtableError):
                    self._small[file] = surface_of(file, source.read(file), self.app.old_brush.px(120))
        self.app.dirty = True
        return True

    def draw(self, target: Surface) -> None:
        b, middle = self.app.old_brush, self.app.old_extent / 2
        self.draw_panel(target, self.SIZE, f"{self.matched} of {counted(len(self.found), 'picture')} matched")
        advice = "Name each file after its piece, like *The Goad.png*, and add *-back* for a back."
        b.put(target, b.text(advice, 19, ASH), (middle.x, middle.y - 368))
        for n, (file, match) in enumerate(self.showing):
            at = Vector2(self.scroller.area.topleft) / b.k + (n % COLUMNS * CELL[0] + 148, n // COLUMNS * CELL[1] + 82)
            rim = EMBER if isinstance(match, str) else LEGAL + "80"
            b.put(target, furniture.plate(b, (CELL[0] - 10, CELL[1] - 10), "#171211", 8, rim), at)
            if small := self._small.get(file):
                b.put(target, fitted(small, b.at((104, 112))), at + pg.Vector2(-80, -18))
            if isinstance(match, str):
                b.put(target, b.paragraph(literal(match.capitalize()), 17, EMBER, (150, 110)), at + pg.Vector2(56, -18))
            else:
                design = self.designs[match.designs[0]]
                face, scale = design.showing(not match.back), min(104 / design.size[0], 108 / design.size[1])
                foot = design.size[1] * (FOOT - 0.5) * scale * (face.style == "figure")
                self.app.sprites.get(Look(face, design.size), b.k * scale).draw(
                    target, b.at(at + pg.Vector2(78, foot - 20))
                )
                b.put(target, b.icon("arrow_right_bold", 24, BRASS), at + pg.Vector2(0, -18))
            b.put(
                target,
                b.text(literal(file.encode(errors="replace").decode()), 17, BONE, width=280),
                at + pg.Vector2(0, 60),
            )
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)


class Slicer(Overlay):
    SIZE = (1640, 960)
    STEPS = (("Columns", 1), ("Rows", 1), ("Side margin", 0.0025), ("Top margin", 0.0025), ("Gap", 0.0025))

    def __init__(self, app: App, path: Path, then: Callable[[SheetLayout, Path | None], object]) -> None:
        super().__init__(app)
        self.path, self.then, self.pairing = path, then, "mirrored"
        self.sheets = [surface_of(path, read_file(path, limits.FILE_BYTES), 1400)]
        self.values: list[float] = [3, 3, 0, 0, 0]
        self.backs: Path | None = None

    @property
    def cut(self) -> SheetLayout:
        columns, rows, side, top, gap = self.values
        return SheetLayout(int(columns), int(rows), (side, top), gap, self.pairing)

    def arrange(self) -> None:
        b, (x, y) = self.app.old_brush, self.app.old_extent / 2
        self.buttons = [
            Button(b.rect(x + 580 + column * 150, y - 350 + row * 62, 54, 48), label, partial(self._step, row, by))
            for row in range(len(self.STEPS))
            for column, (label, by) in enumerate((("{minus}", -1), ("{plus}", 1)))
        ]
        pick = Picker(self.app, "The sheet's backs", self._take_backs, images.SUFFIXES)
        label = "Other backs…" if self.backs else "Add its backs…"
        self.buttons.append(Button(b.rect(x + 420, y - 20, 364, 50), label, partial(self.app.push, pick)))
        for n, (pairing, words) in enumerate(PAIRINGS.items() if self.backs else ()):
            self.buttons += choices(
                b.rect(x + 420, y + 44 + n * 54, 368, 48), [(pairing, words.capitalize())], self.pairing, self._pair
            )
        self.buttons += answer_row(
            self, [("Slice", lambda: self.then(self.cut, self.backs)), ("Cancel", None)], y + 392
        )

    def _step(self, row: int, by: int) -> None:
        step = self.STEPS[row][1] * (4 if row > 1 and self.app.mods & pg.KMOD_SHIFT else 1)
        self.values[row] = max(row < 2, min(MOST_CELLS if row < 2 else 0.2, self.values[row] + by * step))

    def _pair(self, pairing: str) -> None:
        self.pairing = pairing
        self.arrange()

    def _take_backs(self, path: Path) -> None:
        try:
            self.sheets[1:], self.backs = [surface_of(path, read_file(path, limits.FILE_BYTES), 1400)], path
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That cannot be used", literal(str(error))))
        self.arrange()

    def dropped(self, paths: list[Path]) -> None:
        self._take_backs(paths[0])

    def draw(self, target: Surface) -> None:
        b, (x, y), cut = self.app.old_brush, self.app.old_extent / 2, self.cut
        self.draw_panel(target, self.SIZE, "Slice the sheet")
        width = 1160 / len(self.sheets)
        for n, sheet in enumerate(self.sheets):
            rect = b.put(target, fitted(sheet, b.at((width - 24, 730))), (x - 780 + (n + 0.5) * width, y))
            for cell in range(0 if n and self.pairing == "one" else cut.columns * cut.rows):
                left, top, right, bottom = cut.box(cut.behind(cell) if n else cell, rect.size)
                box = Rect(left, top, right - left, bottom - top).move(rect.topleft)
                pg.draw.rect(target, "#000000", box, b.px(4))
                pg.draw.rect(target, LEGAL, box, b.px(2))
                if box.w > b.px(44):
                    b.put(target, furniture.chip(b, str(cell + 1), BRASS), Vector2(box.center) / b.k)
        for row, (label, _) in enumerate(self.STEPS):
            b.put(target, b.text(label, 20), (x + 420, y - 326 + row * 62), "midleft")
            value = f"{self.values[row]:g}" if row < 2 else f"{self.values[row]:.2%}"
            b.put(target, b.text(value, 21, BONE, "bold"), (x + 682, y - 326 + row * 62))
        about = (
            "Backs pair with the faces of the same number." if self.backs else "Blank cells at the end are left out."
        )
        b.put(target, b.paragraph(about, 18, ASH, (364, 60)), (x + 420, y + 224), "topleft")
        self.draw_buttons(target)
