"""Paints a tile's spaces, walls and doors."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import pygame as pg
from pygame import Event, Vector2

from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree
from dreadtable.table.maps.floorplan import floorplan
from dreadtable.ui.editor.controls import stepper
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.editor.editor_page import CanvasPage
from dreadtable.ui.editor.form_actions import FormActions
from dreadtable.ui.editor.maps.tile_canvas import PENS, TileCanvas, draw_edge
from dreadtable.ui.toolkit.buttons import Button, Kind
from dreadtable.ui.toolkit.containers import Column, Row, Sized
from dreadtable.ui.toolkit.pictures import Picture, rule
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop import tile_plans

NOTE = "Maps join tiles edge to edge, so put the ways out where the other tiles have theirs."
SAMPLE, LETTER_WIDTH, NUMBER_WIDTH = (44, 24), 54, 40


class TileEditor(CanvasPage):
    def __init__(
        self, checker: DraftChecker, keys: Keys, play: Callable[[], None], open_form: Callable[[Keys], None]
    ) -> None:
        super().__init__(checker, keys, play, open_form)
        self.canvas, self.actions = TileCanvas(checker, keys), FormActions(checker, self.arrange, open_form)
        self._stroke_end: Vector2 | None = None
        self._has_painted = False  # in this stroke, which is undone as a whole

    def build(self) -> Widget:
        canvas, tile = self.canvas, self.draft.get(self.keys)
        columns, lines = tile_plans.extent(canvas.rows)
        scan = partial(self.actions.pick_picture, ("faces", canvas.design_id))
        tools = Column(
            Button("{image} Its scan…", scan, hint="Or drop one on the window."),
            self._size("Cells across", columns, lambda by: self._resize(columns + by, lines)),
            self._size("Cells down", lines, lambda by: self._resize(columns, lines + by)),
            rule(),
            Text("Edges", "heading"),
            *map(self._pen, self.checker.editing.edges),
            rule(),
            Text("Spaces", "heading"),
            *self._spaces(tile),
        )
        if canvas.paints_cells:
            advice = f"Click or drag over cells to make them space *{canvas.tool}*."
        else:
            advice = f"Click or drag along edges to make each a *{PENS[canvas.tool].label.lower()}*."
        return self.around(canvas, f"Tile: {tile.get('name') or tile.get('id')}", tools, advice, NOTE)

    def _size(self, label: str, count: int, step: Callable[[int], None]) -> Widget:
        return Row(Text(label, grow=1), stepper(Sized(Text(str(count), "button", align="centre"), NUMBER_WIDTH), step))

    def _tool_button(self, label: str, tool: str, hint: str = "") -> Button:
        kind: Kind = "chosen" if tool == self.canvas.tool else "plain"
        return Button(label, partial(self._take, tool), kind, hint=hint, padding=(6, 6))

    def _pen(self, mark: str) -> Widget:
        sample = Picture(
            SAMPLE, lambda target, b, rect: draw_edge(target, b, Vector2(rect.midleft), Vector2(rect.midright), mark)
        )
        return Row(sample, self._tool_button(PENS[mark].label, mark).growing())

    def _spaces(self, tile: Tree) -> Iterator[Widget]:
        used, tool = sorted(floorplan(self.canvas.rows).spaces), self.canvas.tool
        letters = [self._tool_button(letter, letter) for letter in used]
        if free := next((letter for letter in ascii_uppercase if letter not in used), None):
            letters.append(self._tool_button(f"+{free}", free, "A new space"))
        yield Row(*(Sized(each, least=LETTER_WIDTH) for each in letters), gap=6, wrap=True)
        if tool in used:
            keys = (*self.keys, *self.checker.editing.space_keys(tile, tool))
            yield Button(f"Name and furnish space {tool}", partial(self.open_form, keys))

    def _take(self, tool: str) -> None:
        self.canvas.tool = tool
        self.arrange()

    def _resize(self, columns: int, lines: int) -> None:
        self._set_plan(tile_plans.resized(self.canvas.rows, columns, lines))

    def _set_plan(self, rows: tile_plans.Rows, joined: bool = False) -> None:
        self.actions.put(self.keys, self.checker.editing.replanned(self.draft.get(self.keys), rows), joined)

    def dropped(self, paths: list[Path]) -> None:
        self.actions.take_picture(("faces", self.canvas.design_id), paths[0])

    def handle(self, event: Event) -> bool:
        at = self.app.pointer.copy()
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP) and event.button == pg.BUTTON_LEFT:
            is_pressed = event.type == pg.MOUSEBUTTONDOWN and self.canvas.is_at(at)
            self._stroke_end, self._has_painted = at if is_pressed else None, False
        if self._stroke_end is not None and not self.is_undone:
            rows, self._stroke_end = self.canvas.with_stroke(self._stroke_end, at), at
            if rows != self.canvas.rows:
                self._set_plan(rows, self._has_painted)
                self._has_painted = True
        self.app.dirty |= event.type == pg.MOUSEMOTION
        return super().handle(event)
