"""The spaces of planned tiles on the board: where they are, and where pieces stand in them."""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

from pygame import Vector2

from dreadtable.table.components import Area
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.board_map import Barrier, BoardMap, Tile, map_from, parts_of, space_name
from dreadtable.table.maps.floorplan import CELL, HALF, SOLID, Point, floorplan
from dreadtable.table.maps.house import House, house_from
from dreadtable.ui.table.camera import Camera
from dreadtable.ui.table.placed import Placed

FOOT_DROP = 20
RANKS = {  # by figures to a cell: their scale, and where each stands
    1: (1.0, ((0, 0),)),
    2: (0.84, ((-18, 5), (19, -7))),
    4: (0.64, ((-20, 12), (18, 12), (-8, -22), (28, -22))),
}


def standing_room(
    cells: Sequence[Vector2], keys: Sequence[int], taken: int
) -> Iterator[tuple[Vector2, Vector2, float]]:
    """For each figure a cell's centre, an offset that is upright on screen, and a scale. Tokens have `taken` cells.

    Each tries a place of its own first, so that one leaving does not shuffle the rest.
    """
    free = cells[: len(cells) - taken] if len(keys) <= len(cells) - taken else cells
    each = math.ceil(len(keys) / len(free))
    scale, offsets = RANKS[next((size for size in RANKS if each <= size), 4)]
    vacant = list(range(len(free) * max(each, len(offsets))))
    places = len(vacant)
    for key in keys:
        vacant.remove(place := next((n for n in vacant if n >= key % places), vacant[0]))
        turn, cell = divmod(place, len(free))
        offset = Vector2(offsets[turn % len(offsets)]) + Vector2(7, -5) * (turn // len(offsets))
        offset.x += (round(free[cell].y / CELL + 0.5) % 2 * 20 - 10) * (each == 1)  # or one would hide the one behind
        yield free[cell], offset + Vector2(0, FOOT_DROP), scale


def token_room(cells: Sequence[Vector2], index: int) -> Vector2:
    """From the space's far end, which figures reach last."""
    turn, cell = divmod(index, max(1, len(cells) - 1))
    return cells[-1 - cell] + Vector2(14, -8) * turn


class Spaces:
    def __init__(self, placed: Sequence[Placed], camera: Camera) -> None:
        self.camera, self._placed = camera, placed
        self.tiles = {p.piece.id: p for p in placed if p.printed.face.plan and p.piece.place == BOARD}

    @cached_property
    def board_map(self) -> BoardMap:
        plans = ((tile.piece, tile.printed.face.plan) for tile in self.tiles.values())
        tiles = tuple(Tile(piece.id, plan.rows, piece.x, piece.y, piece.angle) for piece, plan in plans if plan)
        tokens = (p for p in self._placed if p.printed.barrier and p.piece.place in self.tiles)
        barriers = (Barrier(p.piece.id, p.piece.place, p.piece.spot, p.printed.barrier[not p.piece.up]) for p in tokens)
        return map_from(tiles, tuple(sorted(barriers)))

    @cached_property
    def house(self) -> House | None:
        plans = tuple((name, plan) for name, tile in self.tiles.items() if (plan := tile.printed.face.plan))
        return house_from(self.board_map, plans) if any(plan.has_rooms for _, plan in plans) else None

    def _is_walled(self, edge: Point) -> bool:
        """A house keeps its outer doors and its gardens' open sides."""
        if self.house is None:
            return self.board_map.edges.get(edge) == "wall"
        spots = self.board_map.spots.get(edge, ())
        return any(floorplan(self.board_map.tiles[tile].rows).stretches[spot].kind in SOLID for tile, spot in spots)

    def dead_ends(self, name: str) -> int:
        tile = self.board_map.tiles[name]
        rim = ((n, s) for n, s in enumerate(floorplan(tile.rows).stretches.values()) if "" in s.between)
        gaps = ((n, [self.board_map.point(tile, edge) for edge in s.edges]) for n, s in rim if s.kind not in SOLID)
        return sum(1 << n for n, edges in gaps if all(map(self._is_walled, edges)))

    def __contains__(self, name: str) -> bool:
        return bool(self.tiles) and name in self.board_map.spaces

    def to_window(self, point: Point) -> Vector2:
        return self.camera.to_window(Vector2(point) * HALF)

    def centre(self, name: str) -> Vector2:
        """Of its middle cell or, in a house, whose spaces are oblong, of the whole."""
        cells = self.board_map.spaces[name][: None if self.house and self.is_oblong(name) else 1]
        return sum(map(self.to_window, cells), Vector2()) / len(cells)

    def is_oblong(self, name: str) -> bool:
        """Then a straight line between any two of its gaps stays inside it."""
        cells = self.board_map.spaces[name]
        return len({x for x, _ in cells}) * len({y for _, y in cells}) == len(cells)

    def gap(self, one: str, other: str) -> Vector2 | None:
        edges = [edge for edge in self.board_map.touching[one].get(other, ()) if self.board_map.edges[edge] != "wall"]
        return self.to_window(edges[len(edges) // 2]) if edges else None

    def at(self, point: Vector2) -> str:
        return self._holding(self.camera.to_board(point))

    def _holding(self, on_board: Vector2) -> str:
        x, y = (math.floor(along / HALF / 2) * 2 + 1 for along in on_board)
        return self.board_map.cells.get((x, y), "") if self.tiles else ""

    def of(self, placed: Placed) -> str:
        name = space_name(placed.piece.place, placed.piece.spot)
        return name if name in self else self._holding(placed.point) if placed.on_board else ""

    def area(self, name: str) -> Area:
        tile, letter = parts_of(name)
        plan = self.tiles[tile].printed.face.plan
        return next(area for area in (plan.areas if plan else ()) if area.id == letter)


def cells_of(tile: Placed, letter: str) -> list[Vector2]:
    assert tile.printed.face.plan
    plan = floorplan(tile.printed.face.plan.rows)
    return [tile.point + Vector2(plan.offset(cell)).rotate(tile.piece.angle) for cell in plan.spaces.get(letter, ())]


def top_row(cells: Sequence[Vector2], angle: int) -> list[Vector2]:
    """As the view is turned, from left to right."""
    turned = sorted(cells, key=lambda cell: tuple(round(cell.rotate(angle).yx)))
    return [cell for cell in turned if abs(cell.rotate(angle).y - turned[0].rotate(angle).y) < 1]
