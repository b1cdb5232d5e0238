"""Lays out a scenario's map: its tiles, and what starts on them."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Vector2

from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree
from dreadtable.table.maps.floorplan import beside, floorplan
from dreadtable.table.words import literal
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.editor.editor_page import CanvasPage
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.editor.maps.map_canvas import MapCanvas
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column, Row
from dreadtable.ui.toolkit.pictures import rule
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop import tile_plans

MOVE, DETAILS = "move", "details"
LABELS = {MOVE: "{cursor_move} Move tiles", DETAILS: "{form_select} A space's details"}
ADVICE = {
    MOVE: "Drag a tile to move it. *Right-click* turns it, and *Delete* takes it away.",
    DETAILS: "Click a space to open its form.",
}
NOTE = "Anything wrong with the map is listed here, and shown on it in red."


class MapEditor(CanvasPage):
    def __init__(
        self, checker: DraftChecker, keys: Keys, play: Callable[[], None], open_form: Callable[[Keys], None]
    ) -> None:
        super().__init__(checker, keys, play, open_form)
        self.canvas, self.tool = MapCanvas(checker, keys), MOVE

    def build(self) -> Widget:
        canvas = self.canvas
        canvas.read()
        canvas.aims_at, advice = "tile" if self.tool == MOVE else "space", ADVICE.get(self.tool, "")
        if marker := canvas.markers.get(self.tool):
            canvas.aims_at, where = ("edge", "an edge") if marker.on_edge else ("space", "a space")
            advice = f"Click {where} to put it there, and again to take it away. {marker.hint}"
        labels = LABELS | {each.id: f"{{{each.icon}}} {literal(each.label)}" for each in canvas.markers.values()}
        tools = Column(
            Button("{plus} Add a tile…", self._ask_tile, "legal"),
            self._selection_buttons(),
            rule(),
            *(self._tool_button(tool, label) for tool, label in labels.items()),
            gap=6,
        )
        name = self.draft.breadcrumbs(self.keys)[1 if isinstance(self.keys[1], int) else 0]
        return self.around(canvas, f"Map: {name}", tools, advice, NOTE)

    def _tool_button(self, tool: str, label: str) -> Button:
        if tool == self.tool:
            return Button(label, partial(self._take, tool), "chosen", content=Text(label, "button"))
        return Button(label, partial(self._take, tool), "row")

    def _selection_buttons(self) -> Widget:
        index = self.canvas.selected or 0
        enabled = self.canvas.selected in self.canvas.tiles and self.tool == MOVE
        return Row(
            Button("{rotate_right} Turn it", partial(self._turn, index), enabled=enabled, style="tag", grow=1),
            Button("{delete} Take it away", partial(self._lay, index, None), enabled=enabled, style="tag", grow=1),
            gap=6,
            align="stretch",
        )

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.arrange()

    def _ask_tile(self) -> None:
        used = {tile.id for tile in self.canvas.tiles.values()}
        unused = [
            Choice(
                literal(tile.get("name") or trees.title_of(tile.get("rooms", []))),
                partial(self._add, name),
                literal(name),
            )
            for name, tile in self.canvas.printed.items()
            if name not in used
        ]
        self.app.push(Chooser(self.app, "Add a tile", unused[::-1]))

    def _add(self, name: str) -> None:
        """To the right of the others."""
        size, others = floorplan(tile_plans.plan_of(self.canvas.printed[name])).size, self.canvas.bounds
        laid = self.checker.editing.laid_at(
            {"tile": name}, size, others.right + size[0] / 2, others.top + size[1] / 2, 0
        )
        self.tool = MOVE
        self._lay(len(self.draft.get((*self.keys, "tiles"), [])), laid)

    def _move(self, index: int, to: Vector2, angle: int) -> None:
        laid, size = self.draft.get((*self.keys, "tiles", index)), floorplan(self.canvas.tiles[index].rows).size
        self._lay(index, self.checker.editing.laid_at(laid, size, to.x, to.y, angle))

    def _turn(self, index: int) -> None:
        tile = self.canvas.tiles[index]
        self._move(index, Vector2(tile.x, tile.y), (tile.angle + 90) % 360)

    def _lay(self, index: int, laid: Tree) -> None:
        tree = trees.with_value(self.draft.tree, (*self.keys, "tiles", index), laid)
        if tree != self.draft.tree:
            self.draft.put(self.keys, self.checker.editing.tidied(tree, self.keys))
        self.canvas.selected = None if laid is None else index
        self.arrange()

    def key(self, event: Event) -> None:
        pointed = self.canvas.pointed_tile()
        index = self.canvas.selected if pointed is None else pointed
        if index in self.canvas.tiles and event.key in (pg.K_e, pg.K_r):
            self._turn(index)
        elif index in self.canvas.tiles and event.key in (pg.K_DELETE, pg.K_BACKSPACE):
            self._lay(index, None)
        else:
            super().key(event)

    def handle(self, event: Event) -> bool:
        canvas = self.canvas
        self.app.dirty |= event.type == pg.MOUSEMOTION
        if event.type == pg.MOUSEBUTTONUP and canvas.held:
            (index, grip), canvas.held = canvas.held, None
            if index in canvas.tiles:  # A key may have taken it away meanwhile.
                self._move(index, canvas.pointer_on_map() - grip, canvas.tiles[index].angle)
        elif event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_RIGHT):
            self._press(event.button)
        return super().handle(event)

    def _press(self, button: int) -> None:
        canvas, editing = self.canvas, self.checker.editing
        index, point = canvas.pointed_tile(), canvas.pointed()
        if index is not None and button == pg.BUTTON_RIGHT:
            self._turn(index)
        elif index is not None and self.tool == MOVE:
            canvas.held = index, canvas.pointer_on_map() - (canvas.tiles[index].x, canvas.tiles[index].y)
        elif point and self.tool == DETAILS:
            self.open_form(editing.details(self.draft.tree, self.keys, canvas.space_at(point)))
        elif point and self.tool in canvas.markers:
            spaces = sorted(map(canvas.space_at, beside(point) if canvas.aims_at == "edge" else [point]), reverse=True)
            self.draft.set_tree(editing.toggled(self.draft.tree, self.keys, self.tool, tuple(spaces)))
            self.arrange()
