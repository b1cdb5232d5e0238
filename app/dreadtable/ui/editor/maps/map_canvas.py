"""Draws a scenario's map, with the check's faults where they are, and says what is pointed at."""

import re

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pieces import Look
from dreadtable.packs.editing import Space
from dreadtable.packs.faults import Keys
from dreadtable.table.components import Area, Face, Plan, Scenery
from dreadtable.table.maps.board_map import BoardMap, Tile, parts_of, space_name
from dreadtable.table.maps.floorplan import CELL, HALF, Point, beside, floorplan, round_about
from dreadtable.table.words import literal
from dreadtable.ui.editor.controls import draw_tag
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.workshop import tile_plans

MARGIN, EMPTY_MAP, TOKEN = 150, (480, 480), (42, 42)  # in the map's lengths
BARE = Scenery("concrete", "#7a7870", "#d8d0b0", ())  # for a tile that has not been checked yet


def _box(tile: Tile) -> Rect:
    width, height = floorplan(tile.rows).size
    return Rect((0, 0), (height, width) if tile.angle % 180 else (width, height)).move_to(center=(tile.x, tile.y))


class MapCanvas(Picture):
    def __init__(self, checker: DraftChecker, keys: Keys) -> None:
        super().__init__((0, 0), self._paint, grow=1)
        self.app, self.checker, self.keys = checker.app, checker, keys
        self.draft, self.editing = checker.draft, checker.editing
        self.held: tuple[int, Vector2] | None = None  # which of the map's tiles, and where it was taken hold of
        self.selected: int | None = None
        self.aims_at: str = "tile"  # or "space", or "edge"
        self.read()

    def read(self) -> None:
        """From the pack as it is now."""
        self.printed = {each["id"]: each for each in self.draft.get(("tiles",), []) if "id" in each}
        self.tiles: dict[int, Tile] = {}
        for index, laid in enumerate(self.draft.get((*self.keys, "tiles"), [])):
            if laid.get("tile") in self.printed:
                rows = tile_plans.plan_of(self.printed[laid["tile"]])
                x, y, angle = self.editing.place_of(laid, floorplan(rows).size)
                self.tiles[index] = Tile(laid["tile"], rows, *floorplan(rows).centre(x, y, angle), angle)
        self.board_map = BoardMap(self.tiles.values(), ())
        self.markers = {each.id: each for each in self.editing.markers(self.draft.tree)}
        boxes = [_box(tile) for tile in self.tiles.values()] or [Rect((0, 0), EMPTY_MAP)]
        self.bounds = boxes[0].unionall(boxes)

    # Between the map and the window

    @property
    def k(self) -> float:
        """Pixels to a length of the map."""
        shown = self.bounds.inflate(MARGIN * 2, MARGIN * 2)
        return max(0.001, round(min(self.rect.w / shown.w, self.rect.h / shown.h), 3))

    def to_window(self, point: Vector2) -> Vector2:
        return (point - self.bounds.center) * self.k + self.rect.center

    def pointer_on_map(self) -> Vector2:
        return (self.app.pointer - self.rect.center) / self.k + self.bounds.center

    def space_at(self, cell: Point) -> Space:
        return parts_of(self.board_map.cells[cell]) if cell in self.board_map.cells else ("", "")

    def pointed(self) -> Point | None:
        """The cell under the pointer or, for a tool that needs one, the nearest edge between two spaces."""
        if not self.is_at(self.app.pointer):
            return None
        at = self.pointer_on_map()
        cell = int(at.x // CELL) * 2 + 1, int(at.y // CELL) * 2 + 1
        if self.aims_at != "edge":
            return cell if cell in self.board_map.cells else None
        edges = [edge for edge in round_about(cell) if len({*map(self.space_at, beside(edge))}) == 2]
        return min(edges, key=lambda edge: at.distance_to(Vector2(edge) * HALF), default=None)

    def pointed_tile(self) -> int | None:
        if not self.is_at(self.app.pointer):
            return None
        return next((n for n in reversed(self.tiles) if _box(self.tiles[n]).collidepoint(self.pointer_on_map())), None)

    # Drawing

    def _face(self, tile: Tile) -> Face:
        design = self.checker.designs.get(f"tile-{tile.id}")
        if design and design.face.plan and design.face.plan.rows == tile.rows:
            return design.face
        return Face("room", plan=Plan(tile.rows, tuple(Area(c, c, BARE) for c in floorplan(tile.rows).spaces)))

    def _place_of(self, spaces: tuple[Space, ...]) -> Vector2 | None:
        """The middle of a space, or of the gap between two."""
        cells = self.board_map.spaces.get(space_name(*spaces[0]), [])
        if len(spaces) == 1:
            return Vector2(cells[0]) * HALF if cells else None
        edges = [
            edge for cell in cells for edge in round_about(cell) if {*map(self.space_at, beside(edge))} == {*spaces}
        ]
        found = [edge for edge in edges if self.board_map.edges.get(edge) not in ("wall", "window")]
        if not found and all(tile for tile, _ in spaces):
            found = edges
        return sum(map(Vector2, found), Vector2()) * HALF / len(found) if found else None

    def faults(self) -> tuple[set[str], set[Keys]]:
        """The spaces that a fault of this scenario names, and the keys of the faults."""
        faults = self.checker.faults_in(self.keys[: self.keys.index("maps")] if "maps" in self.keys else self.keys)
        words = {word.strip(".") for keys, cause in faults for word in (*re.findall(r"[\w.-]+", cause), str(keys[-1]))}
        named = {
            name for name in self.board_map.spaces if words & {*self.editing.names(self.draft.tree, parts_of(name))}
        }
        return named, {keys for keys, _ in faults}

    def _paint(self, target: Surface, b: Brush, rect: Rect) -> None:
        before, (faulty_spaces, faulty_keys) = target.get_clip(), self.faults()
        target.set_clip(rect)
        self._draw_tiles(target, b, faulty_keys)
        if not self.held:
            self._draw_faulty_spaces(target, b, faulty_spaces)
            self._draw_markers(target, b, faulty_keys)
            self._draw_pointed(target, b)
        target.set_clip(before)

    def _draw_tiles(self, target: Surface, b: Brush, faulty: set[Keys]) -> None:
        held, grip = self.held or (None, Vector2())
        for index in sorted(self.tiles, key=lambda each: each == held):
            tile = self.tiles[index]
            at = self.to_window(self.pointer_on_map() - grip if index == held else Vector2(tile.x, tile.y))
            look = Look(self._face(tile), floorplan(tile.rows).size, angle=tile.angle)
            self.app.sprites.get(look, self.k).draw(target, at)
            rect = Rect((0, 0), Vector2(_box(tile).size) * self.k).move_to(center=at)
            if tile.id in self.board_map.overlapping or (*self.keys, "tiles", index) in faulty:
                pg.draw.rect(target, theme.colour("ember"), rect, b.px(6))
            elif index == self.selected:
                pg.draw.rect(target, theme.colour("brass"), rect, b.px(3))

    def _draw_token(self, target: Surface, b: Brush, colour: str, icon_name: str, at: Vector2) -> None:
        k = max(b.k * 0.7, min(b.k * 1.2, self.k * 1.3))
        self.app.sprites.get(Look(Face("token", colour=colour, icon=icon_name), TOKEN), k).draw(target, at)

    def _draw_faulty_spaces(self, target: Surface, b: Brush, names: set[str]) -> None:
        wash = Surface(Vector2(CELL * self.k + 1))
        wash.fill(theme.colour("health"))
        wash.set_alpha(170)
        for cells in (self.board_map.spaces[name] for name in sorted(names)):
            target.fblits([(wash, self.to_window(Vector2(x - 1, y - 1) * HALF)) for x, y in cells])
            self._draw_token(target, b, theme.colour("health"), "alert", self.to_window(Vector2(cells[-1]) * HALF))

    def _draw_markers(self, target: Surface, b: Brush, faulty: set[Keys]) -> None:
        points: list[Vector2] = []
        placed = []
        for each in self.editing.marked(self.draft.tree, self.keys):
            if each.marker in self.markers and (point := self._place_of(each.spaces)) is not None:
                at = self.to_window(point) + b.at((20, 12)) * points.count(point)
                points.append(point)
                placed.append((self.markers[each.marker], at, each.keys in faulty))
        for marker, at, _ in placed:  # Names go first, so that none hides a token.
            if ":" in marker.id:  # One of a family, such as the monsters, which share an icon.
                draw_tag(target, b, literal(marker.label), at + b.at((0, 32)))
        for marker, at, is_faulty in placed:
            self._draw_token(target, b, marker.colour, marker.icon, at)
            if is_faulty:
                pg.draw.circle(target, theme.colour("ember"), at, b.px(32), b.px(5))

    def _draw_pointed(self, target: Surface, b: Brush) -> None:
        if (point := self.pointed()) is None:
            return
        if self.aims_at != "tile":
            size = [CELL * self.k if along % 2 else b.px(18) for along in point]
            outline = Rect((0, 0), size).move_to(center=self.to_window(Vector2(point) * HALF))
            pg.draw.rect(target, theme.colour("brass"), outline, b.px(3), b.px(4))
        if point in self.board_map.cells:
            name = self.editing.names(self.draft.tree, self.space_at(point))[0]
            draw_tag(target, b, literal(name), self.app.pointer - b.at((0, 34)), "brass")
