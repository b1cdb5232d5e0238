"""Shows which piece each picture is named after, before they are brought in."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import Look
from dreadtable.art.pixels import put
from dreadtable.errors import DreadtableError
from dreadtable.importers.file_kinds import files_of
from dreadtable.importers.pictures.picture_files import FileMatch
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit
from dreadtable.table.words import counted, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.thumbnails import fitted, surface_of
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Box, Column, Grid, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.paging import Pager
from dreadtable.ui.toolkit.pictures import Picture, icon
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

CELL_WIDTH, THUMBNAIL, PAGE, MOST_COLUMNS = 270, (104, 112), 100, 5
READ_A_FRAME = 4  # so that scrolling stays quick
ADVICE = "Name each file after its piece, like *The Goad.png*, and add *-back* for a back."


class MatchPreview(Dialog):
    """Those that found no piece come first, as they are what may need mending."""

    def __init__(
        self, app: App, paths: Sequence[Path], found: Sequence[FileMatch], designs: Sequence[Component], then: Action
    ) -> None:
        self.matched = sum(isinstance(each.match, Fit) for each in found)
        super().__init__(app, f"{self.matched} of {counted(len(found), 'picture')} matched")
        self.paths, self.then, self.pager = paths, then, Pager(PAGE, self.position, self.arrange)
        self.width = max(Dialog.width, min(MOST_COLUMNS, len(found)) * (CELL_WIDTH + 40))
        self.found = sorted(found, key=lambda each: isinstance(each.match, Fit))
        self.designs = {each.id: each for each in designs}
        self._thumbnails: dict[str, Surface | None] = {}
        self._frames: dict[str, Picture] = {}  # where each file's thumbnail goes

    def content(self) -> Widget:
        self._frames = {}
        grid = Grid(*map(self._cell, self.pager.page_of(self.found)), cell=CELL_WIDTH)
        return Column(Text(ADVICE, colour="ash", align="centre"), grid, self.pager.controls(), gap=16)

    def footer(self) -> Sequence[Button]:
        cancel = Button("Cancel", self.leave)
        if not self.matched:
            return [cancel]
        return [Button(f"Use {counted(self.matched, 'picture')}", partial(self.leave, self.then), "primary"), cancel]

    def _cell(self, found: FileMatch) -> Widget:
        file, match = found
        frame = self._frames[file] = Picture(THUMBNAIL, partial(self._draw_thumbnail, file))
        if isinstance(match, str):
            pair = Row(
                frame, Sized(Text(literal(match.capitalize()), "small", "ember", lines=4), widest=130), justify="centre"
            )
        else:
            piece = Picture(THUMBNAIL, partial(self._draw_piece, match))
            pair = Row(frame, icon("arrow_right_bold", 24, "brass"), piece, gap=6, justify="centre")
        name = Text(literal(file.encode(errors="replace").decode()), "small", align="centre", lines=1)
        return Box(Column(pair, name, gap=6), "well", 10, "ember" if isinstance(match, str) else "")

    def _draw_thumbnail(self, file: str, target: Surface, b: Brush, rect: Rect) -> None:
        if thumbnail := self._thumbnails.get(file):
            put(target, fitted(thumbnail, Vector2(rect.size)), rect.center)

    def _draw_piece(self, match: Fit, target: Surface, b: Brush, rect: Rect) -> None:
        design = self.designs[match.designs[0]]
        face, k = design.showing(not match.back), min(rect.w / design.size[0], rect.h / design.size[1])
        foot = design.size[1] * (FOOT - 0.5) * k if face.style == "figure" else 0
        self.app.sprites.get(Look(face, design.size), k).draw(target, Vector2(rect.centerx, rect.centery + foot))

    def update(self) -> bool:
        due = [file for file, frame in self._frames.items() if frame.visible and file not in self._thumbnails]
        if not due:
            return False
        self._thumbnails |= dict.fromkeys(due[:READ_A_FRAME])
        with suppress(DreadtableError, OSError), files_of(*self.paths) as source:
            for file in due[:READ_A_FRAME]:
                with suppress(DreadtableError):
                    self._thumbnails[file] = surface_of(file, source.read(file), self.app.brush.px(max(THUMBNAIL)))
        self.app.dirty = True
        return True
