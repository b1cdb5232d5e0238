"""Sets where a scanned sheet of cards is cut."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.errors import DreadtableError
from dreadtable.importers.pictures.card_sheets import MOST_CELLS, PAIRINGS, SheetLayout
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.sources import read_file
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.controls import draw_tag, stepper
from dreadtable.ui.editor.thumbnails import fitted, surface_of
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog, Notice
from dreadtable.ui.toolkit.fill import Fill
from dreadtable.ui.toolkit.pictures import Picture, rule
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

COUNTS, MARGINS = ("Columns", "Rows"), ("Side margin", "Top margin", "Gap")
MARGIN_STEP, WIDEST_MARGIN, WITH_SHIFT = 0.0025, 0.2, 4  # Margins are shares of the sheet.
PREVIEW_PIXELS, CONTROLS_WIDTH, NUMBER_WIDTH, NARROWEST_NUMBERED = 1400, 360, 80, 44


def _read_sheet(path: Path) -> Surface:
    return surface_of(path, read_file(path, limits.FILE_BYTES), PREVIEW_PIXELS)


class SheetSlicer(Dialog):
    width, fills_height = 1640, True

    def __init__(self, app: App, path: Path, then: Callable[[SheetLayout, Path | None], object]) -> None:
        super().__init__(app, "Slice the sheet")
        self.then, self.pairing, self.sheets = then, "mirrored", [_read_sheet(path)]
        self.counts, self.margins = dict.fromkeys(COUNTS, 3), dict.fromkeys(MARGINS, 0.0)
        self.backs: Path | None = None

    @property
    def layout(self) -> SheetLayout:
        (columns, rows), (side, top, gap) = self.counts.values(), self.margins.values()
        return SheetLayout(columns, rows, (side, top), gap, self.pairing)

    def content(self) -> Widget:
        values = {name: str(count) for name, count in self.counts.items()}
        values |= {name: f"{share:.2%}" for name, share in self.margins.items()}
        choose = partial(file_dialogs.open_file, self.app, "The sheet's backs", self._take_backs, images.SUFFIXES)
        pairings = [
            Button(words.capitalize(), partial(self._pair, pairing), "chosen" if pairing == self.pairing else "plain")
            for pairing, words in PAIRINGS.items()
            if self.backs
        ]
        about = (
            "Backs pair with the faces of the same number." if self.backs else "Blank cells at the end are left out."
        )
        controls = Column(
            *(self._setting(name, value) for name, value in values.items()),
            rule(),
            Button("Other backs…" if self.backs else "Add its backs…", choose),
            *pairings,
            Text(about, "label"),
        )
        sheets = [Picture((0, 0), partial(self._draw_sheet, index), grow=1) for index in range(len(self.sheets))]
        return Fill(Row(*sheets, Sized(Scroll(controls, self.position), CONTROLS_WIDTH), gap=20, align="stretch"))

    def footer(self) -> Sequence[Button]:
        cut = partial(self.then, self.layout, self.backs)
        return [Button("Slice", partial(self.leave, cut), "primary"), Button("Cancel", self.leave)]

    def _setting(self, name: str, value: str) -> Widget:
        number = Sized(Text(value, "button", align="centre"), NUMBER_WIDTH)
        return Row(Text(name, grow=1), stepper(number, partial(self._step, name)))

    def _step(self, name: str, by: int) -> None:
        if name in self.counts:
            self.counts[name] = max(1, min(MOST_CELLS, self.counts[name] + by))
        else:
            step = MARGIN_STEP * (WITH_SHIFT if self.app.mods & pg.KMOD_SHIFT else 1)
            self.margins[name] = max(0, min(WIDEST_MARGIN, self.margins[name] + by * step))
        self.arrange()

    def _pair(self, pairing: str) -> None:
        self.pairing = pairing
        self.arrange()

    def _take_backs(self, path: Path) -> None:
        try:
            self.sheets[1:], self.backs = [_read_sheet(path)], path
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That cannot be used", literal(str(error))))
        self.arrange()

    def dropped(self, paths: list[Path]) -> None:
        self._take_backs(paths[0])

    def _draw_sheet(self, index: int, target: Surface, b: Brush, room: Rect) -> None:
        layout, is_backs = self.layout, index > 0
        rect = put(target, fitted(self.sheets[index], Vector2(room.size)), room.center)
        if is_backs and self.pairing == "one":
            return
        for cell in range(layout.columns * layout.rows):
            left, top, right, bottom = layout.box(layout.behind(cell) if is_backs else cell, rect.size)
            box = Rect(left, top, right - left, bottom - top).move(rect.topleft)
            pg.draw.rect(target, theme.colour("night"), box, b.px(4))
            pg.draw.rect(target, theme.colour("legal"), box, b.px(2))
            if box.w > b.px(NARROWEST_NUMBERED):
                draw_tag(target, b, str(cell + 1), Vector2(box.center), "brass")
