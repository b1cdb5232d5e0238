"""Lays out a scenario's map: its tiles, and what starts on them. The check's faults show where they are."""

import re
from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.packs.editing import Space
from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree, title_of, with_value
from dreadtable.table.components import Area, Face, Plan, Scenery
from dreadtable.table.maps.board_map import BoardMap, Tile, parts_of, space_name
from dreadtable.table.maps.floorplan import CELL, HALF, Point, beside, floorplan, round_about
from dreadtable.table.words import literal
from dreadtable.ui.editor.bench import BAR, Bench
from dreadtable.ui.editor.desk import Desk
from dreadtable.ui.editor.lists import Choice, Chooser, Scroller
from dreadtable.ui.old_widgets import Button
from dreadtable.workshop import tile_plans

SIDE, PITCH, MARGIN = 340, 44, 150
MOVE, DETAILS = "move", "details"
TOOLS = (
    (MOVE, "{cursor_move} Move tiles", "Drag a tile to move it. *Right-click* turns it, and *Delete* takes it away."),
    (DETAILS, "{form_select} A space's details", "Click a space to open its form."),
)
BARE = Scenery("concrete", "#7a7870", "#d8d0b0", ())


class MapBench(Bench):
    def __init__(self, desk: Desk, keys: Keys, play: Callable[[], None], leave_for: Callable[[Keys], None]) -> None:
        super().__init__(desk, play)
        self.keys, self.leave_for, self.editing = keys, leave_for, desk.editing
        self.tool, self.scroller = MOVE, Scroller()
        self.held: tuple[int, Vector2] | None = None  # which of the map's tiles, and where it was taken hold of
        self.selected: int | None = None

    def update(self) -> bool:
        if self.book.get(self.keys) is None:  # Its making was undone.
            self.back()
            return True
        return super().update()

    # Reading the map

    def _read(self) -> None:
        self.printed = {each["id"]: each for each in self.book.get(("tiles",), []) if "id" in each}
        self.tiles: dict[int, Tile] = {}
        for n, laid in enumerate(self.book.get((*self.keys, "tiles"), [])):
            if laid.get("tile") in self.printed:
                rows = tile_plans.plan_of(self.printed[laid["tile"]])
                x, y, angle = self.editing.place_of(laid, floorplan(rows).size)
                self.tiles[n] = Tile(laid["tile"], rows, *floorplan(rows).centre(x, y, angle), angle)
        self.board_map = BoardMap(self.tiles.values(), ())
        self.markers = {each.id: each for each in self.editing.markers(self.book.tree)}

    def _box(self, tile: Tile) -> Rect:
        return Rect((0, 0), floorplan(tile.rows).size[:: -1 if tile.angle % 180 else 1]).move_to(
            center=(tile.x, tile.y)
        )

    def _to_window(self, point: tuple[float, float]) -> Vector2:
        return (Vector2(point) - self.bounds.center) * self.k + self.canvas.center

    def _on_map(self) -> Vector2:
        return (self.app.pointer - self.canvas.center) / self.k + self.bounds.center

    def _space(self, cell: Point) -> Space:
        return parts_of(self.board_map.cells[cell]) if cell in self.board_map.cells else ("", "")

    def _pointed(self) -> Point | None:
        """The cell under the pointer or, for a tool that needs one, the nearest edge between two spaces."""
        at = self._on_map()
        cell = int(at.x // CELL) * 2 + 1, int(at.y // CELL) * 2 + 1
        if not self.canvas.collidepoint(self.app.pointer):
            return None
        if self.tool not in self.markers or not self.markers[self.tool].on_edge:
            return cell if cell in self.board_map.cells else None
        edges = [edge for edge in round_about(cell) if len({*map(self._space, beside(edge))}) == 2]
        return min(edges, key=lambda edge: at.distance_to(Vector2(edge) * HALF), default=None)

    def _tile_under(self) -> int | None:
        inside = self.canvas.collidepoint(self.app.pointer)
        return next(
            (n for n in reversed(self.tiles) if inside and self._box(self.tiles[n]).collidepoint(self._on_map())), None
        )

    # Controls

    def arrange(self) -> None:
        if self.book.get(self.keys) is None:
            return
        self._read()
        b, (width, height) = self.app.old_brush, self.app.old_extent
        self.canvas = b.rect(SIDE + 30, BAR + 14, width - 2 * SIDE - 130, height - BAR - 96)
        boxes = [self._box(tile) for tile in self.tiles.values()] or [Rect(0, 0, 480, 480)]
        self.bounds = boxes[0].unionall(boxes).inflate(MARGIN * 2, MARGIN * 2)
        self.k = round(min(self.canvas.w / self.bounds.w, self.canvas.h / self.bounds.h), 3)
        self.buttons = [
            *self.bar_buttons(),
            Button(b.rect(32, BAR + 34, SIDE - 40, 50), "{plus} Add a tile…", self._ask_tile, "legal"),
        ]
        tools = [*TOOLS, *((m.id, f"{{{m.icon}}} {literal(m.label)}", m.hint) for m in self.markers.values())]
        area = b.rect(32, BAR + 98, SIDE - 50, height - BAR - 130)
        for row, n in enumerate(self.scroller.fit(area, len(tools), int((height - BAR - 130) // PITCH))):
            (name, label, _), rect = tools[n], b.rect(32, BAR + 98 + row * PITCH, SIDE - 50, PITCH - 4)
            self.buttons.append(
                Button(rect, label, partial(self._take, name), "primary" if name == self.tool else "row", size=18)
            )
        self.advice = next((hint for name, _, hint in tools if name == self.tool), "")
        if marker := self.markers.get(self.tool):
            where = "an edge" if marker.on_edge else "a space"
            self.advice = f"Click {where} to put it there, and again to take it away. {marker.hint}"
        left, top = width - SIDE - 62, BAR + 34
        if self.selected in self.tiles and self.tool == MOVE:
            self.buttons += [
                Button(b.rect(left, top, 186, 46), "{rotate_right} Turn it", partial(self._turn, self.selected)),
                Button(
                    b.rect(left + 192, top, 186, 46), "{delete} Take it away", partial(self._lay, self.selected, None)
                ),
            ]
        self.buttons += self.fault_buttons((left, top + 60, SIDE + 38, height - top - 90), self.leave_for, self.keys)

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.arrange()

    def _ask_tile(self) -> None:
        used = {tile.id for tile in self.tiles.values()}
        choices = [
            Choice(
                literal(tile.get("name") or title_of(tile.get("rooms", []))), partial(self._add, name), literal(name)
            )
            for name, tile in self.printed.items()
            if name not in used
        ]
        self.app.push(Chooser(self.app, "Add a tile", choices[::-1]))

    def _add(self, name: str) -> None:
        """To the right of the others."""
        size, rest = (
            floorplan(tile_plans.plan_of(self.printed[name])).size,
            self.bounds.inflate(-MARGIN * 2, -MARGIN * 2),
        )
        self.tool, self.selected = MOVE, len(self.book.get((*self.keys, "tiles"), []))
        self._lay(
            self.selected,
            self.editing.laid_at({"tile": name}, size, rest.right + size[0] / 2, rest.top + size[1] / 2, 0),
        )

    def _put(self, index: int, at: Vector2, angle: int) -> None:
        laid, size = self.book.get((*self.keys, "tiles", index)), floorplan(self.tiles[index].rows).size
        self._lay(index, self.editing.laid_at(laid, size, at.x, at.y, angle))

    def _turn(self, index: int) -> None:
        tile = self.tiles[index]
        self._put(index, Vector2(tile.x, tile.y), (tile.angle + 90) % 360)

    def _lay(self, index: int, laid: Tree) -> None:
        tree = with_value(self.book.tree, (*self.keys, "tiles", index), laid)
        if tree != self.book.tree:
            self.book.put(self.keys, self.editing.tidied(tree, self.keys))
        self.selected = None if laid is None else index
        self.arrange()

    def key(self, event: Event) -> None:
        index = self.selected if self._tile_under() is None else self._tile_under()
        if index in self.tiles and event.key in (pg.K_DELETE, pg.K_BACKSPACE, pg.K_e, pg.K_r):
            self._turn(index) if event.key in (pg.K_e, pg.K_r) else self._lay(index, None)
        else:
            super().key(event)

    def handle(self, event: Event) -> bool:
        if self.scroller.handle(self.app, event):
            self.arrange()
        self.app.dirty |= event.type == pg.MOUSEMOTION
        if event.type == pg.MOUSEBUTTONUP and self.held:
            (index, grip), self.held = self.held, None
            self._put(index, self._on_map() - grip, self.tiles[index].angle)
        elif event.type == pg.MOUSEBUTTONDOWN and event.button in (pg.BUTTON_LEFT, pg.BUTTON_RIGHT):
            self._press(event.button)
        return super().handle(event)

    def _press(self, button: int) -> None:
        index, point = self._tile_under(), self._pointed()
        if index is not None and button == pg.BUTTON_RIGHT:
            self._turn(index)
        elif index is not None and self.tool == MOVE:
            self.held = index, self._on_map() - (self.tiles[index].x, self.tiles[index].y)
        elif point and self.tool == DETAILS:
            self.leave_for(self.editing.details(self.book.tree, self.keys, self._space(point)))
        elif point and self.tool in self.markers:
            spaces = tuple(map(self._space, beside(point) if self.markers[self.tool].on_edge else [point]))
            self.book.set_tree(
                self.editing.toggled(self.book.tree, self.keys, self.tool, tuple(sorted(spaces, reverse=True)))
            )
            self.arrange()

    # Drawing

    def _face(self, tile: Tile) -> Face:
        design = self.desk.designs.get(f"tile-{tile.id}")
        if design and design.face.plan and design.face.plan.rows == tile.rows:
            return design.face
        return Face("room", plan=Plan(tile.rows, tuple(Area(c, c, BARE) for c in floorplan(tile.rows).spaces)))

    def _points(self, spaces: tuple[Space, ...]) -> list[Vector2]:
        """The middle of a space, or of the gap between two."""
        cells = self.board_map.spaces.get(space_name(*spaces[0]), [])
        if not spaces[1:]:
            return [Vector2(cell) * HALF for cell in cells[:1]]
        edges = [edge for cell in cells for edge in round_about(cell) if {*map(self._space, beside(edge))} == {*spaces}]
        gaps = [edge for edge in edges if self.board_map.edges.get(edge) not in ("wall", "window")]
        found = gaps or edges[: len(edges) * all(tile for tile, _ in spaces)]
        return [sum((Vector2(edge) for edge in found), Vector2()) * HALF / len(found)] if found else []

    def _faulty(self) -> tuple[set[str], set[Keys]]:
        """The spaces that a fault of this scenario names, and the keys of the faults."""
        faults = self.desk.faults_in(self.keys[: self.keys.index("maps")] if "maps" in self.keys else self.keys)
        words = {word.strip(".") for keys, cause in faults for word in (*re.findall(r"[\w.-]+", cause), str(keys[-1]))}
        named = {
            name for name in self.board_map.spaces if words & {*self.editing.names(self.book.tree, parts_of(name))}
        }
        return named, {keys for keys, _ in faults}

    def draw(self, target: Surface) -> None:
        b, (width, height) = self.app.old_brush, self.app.old_extent
        if self.book.get(self.keys) is None:
            return
        target.blit(furniture.tabletop(b, target.size))
        self.draw_bar(target, f"Map: {self.book.breadcrumbs(self.keys)[isinstance(self.keys[1], int)]}")
        for left, wide in ((12, SIDE), (width - SIDE - 82, SIDE + 74)):
            b.put(target, furniture.panel(b, "seat", (wide, height - BAR - 28)), (left + wide / 2, (height + BAR) / 2))
        target.set_clip(self.canvas)
        self._draw_map(target)
        target.set_clip(None)
        middle = self.canvas.centerx / b.k
        b.put(
            target, furniture.plate(b, (self.canvas.w / b.k, 52), "#0f1418f4", 23, BRASS + "90"), (middle, height - 44)
        )
        b.put(
            target,
            b.paragraph(self.advice, 19, BONE, (self.canvas.w / b.k - 40, 46), centred=True),
            (middle, height - 44),
        )
        if not self.desk.verdict.faults:
            about = "Anything wrong with the map is listed here, and shown on it in red."
            b.put(target, b.paragraph(about, 19, ASH, (SIDE + 20, 0)), (width - SIDE - 56, BAR + 100), "topleft")
        self.scroller.draw(self.app, target)
        self.draw_over(target)

    def _draw_map(self, target: Surface) -> None:
        b, (named, faulty), side = self.app.old_brush, self._faulty(), CELL * self.k
        for n, tile in sorted(self.tiles.items(), key=lambda pair: bool(self.held and pair[0] == self.held[0])):
            at = self._on_map() - self.held[1] if self.held and n == self.held[0] else Vector2(tile.x, tile.y)
            look = Look(self._face(tile), floorplan(tile.rows).size, angle=tile.angle)
            self.app.sprites.get(look, self.k).draw(target, self._to_window((at.x, at.y)))
            rect = Rect((0, 0), Vector2(self._box(tile).size) * self.k).move_to(center=self._to_window((at.x, at.y)))
            if (
                wrong := tile.id in self.board_map.overlapping or (*self.keys, "tiles", n) in faulty
            ) or n == self.selected:
                pg.draw.rect(target, EMBER if wrong else BRASS, rect, b.px(6 if wrong else 3))
        if self.held:
            return
        wash = Surface((side + 1, side + 1))
        wash.fill("#ff2010")
        wash.set_alpha(120)
        for name, cells in self.board_map.spaces.items():
            target.fblits(
                [(wash, self._to_window(((x - 1) * HALF, (y - 1) * HALF))) for x, y in cells if name in named]
            )
            if name in named:
                alert = Look(Face("token", colour="#d02010", icon="alert"), (42, 42))
                self.app.sprites.get(alert, b.k).draw(
                    target, self._to_window((cells[-1][0] * HALF, cells[-1][1] * HALF))
                )
        crowd: dict[tuple[float, float], int] = {}
        for each in (found for found in self.editing.marked(self.book.tree, self.keys) if found.marker in self.markers):
            marker = self.markers[each.marker]
            for point in self._points(each.spaces):
                crowd[point.x, point.y] = crowd.get((point.x, point.y), -1) + 1
                at = self._to_window((point.x, point.y)) + b.at((20, 12)) * crowd[point.x, point.y]
                face = Face("token", colour=marker.colour, icon=marker.icon)
                self.app.sprites.get(Look(face, (42, 42)), max(b.k * 0.7, min(b.k * 1.2, self.k * 1.3))).draw(
                    target, at
                )
                if each.keys in faulty:
                    pg.draw.circle(target, "#ff3020", at, b.px(32), b.px(5))
                if each.marker.partition(":")[2]:
                    b.put(target, furniture.chip(b.times(0.8), literal(marker.label), BONE), at / b.k + (0, 32))
        self._draw_pointed(target)

    def _draw_pointed(self, target: Surface) -> None:
        b, point = self.app.old_brush, self._pointed()
        if point is None:
            return
        at, size = (
            self._to_window((point[0] * HALF, point[1] * HALF)),
            [CELL * self.k if n % 2 else b.px(18) for n in point],
        )
        if self.tool != MOVE:
            pg.draw.rect(target, BRASS, Rect((0, 0), size).move_to(center=at), b.px(3), b.px(4))
        if point in self.board_map.cells:
            name = self.editing.names(self.book.tree, self._space(point))[0]
            b.put(target, furniture.chip(b, literal(name), BRASS), self.app.pointer / b.k - (0, 34))
