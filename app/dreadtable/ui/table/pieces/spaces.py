"""The spaces of planned tiles on the board, and where they are."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

from pygame import FRect, Vector2

from dreadtable.table.components import Area
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.board_map import Barrier, BoardMap, Tile, map_from, parts_of, space_name
from dreadtable.table.maps.floorplan import CELL, HALF, SOLID, Point, floorplan
from dreadtable.table.maps.house import House, house_from
from dreadtable.ui.table.pieces.camera import Camera
from dreadtable.ui.table.pieces.placed import Placed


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

    def upright_cells(self, *names: str) -> frozenset[Point]:
        cells = (cell for name in names for cell in self.board_map.spaces[name])
        return _turned(tuple(cells), self.camera.angle)

    def extent(self, *names: str) -> FRect:
        return _extent(self.upright_cells(*names))

    def room_with(self, name: str) -> Sequence[str]:
        """In a house, all the spaces of its room."""
        return self.house.rooms[self.house.room_of[name]] if self.house else (name,)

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


@lru_cache(maxsize=1024)
def _turned(cells: tuple[Point, ...], angle: int) -> frozenset[Point]:
    return frozenset((round(x), round(y)) for x, y in (Vector2(cell).rotate(angle) for cell in cells))


@lru_cache(maxsize=1024)
def _extent(cells: frozenset[Point]) -> FRect:
    squares = [FRect((x - 1) * HALF, (y - 1) * HALF, CELL, CELL) for x, y in cells]
    return squares[0].unionall(squares)


@lru_cache(maxsize=1024)
def largest_oblong(cells: frozenset[Point]) -> FRect:
    """That lies wholly within some cells. Of two as large, the wider."""
    best, best_score = frozenset[Point](), (0, 0)
    for left, top in sorted(cells):
        for right, bottom in sorted(cells):
            block = frozenset((x, y) for x in range(left, right + 1, 2) for y in range(top, bottom + 1, 2))
            if block <= cells and (len(block), right - left) > best_score:
                best, best_score = block, (len(block), right - left)
    return _extent(best)


@lru_cache(maxsize=1024)
def _oblong_on_tile(rows: tuple[str, ...], letter: str, angle: int) -> FRect:
    """From the tile's middle."""
    plan = floorplan(rows)
    middle = round(Vector2(plan.size).rotate(angle)) / 2
    return largest_oblong(_turned(tuple(plan.spaces[letter]), angle)).move(-middle)


def standing_room(tile: Placed, letter: str, view_angle: int) -> FRect:
    """The upright part of a space that its figures and tokens are laid out in."""
    assert tile.printed.face.plan
    oblong = _oblong_on_tile(tile.printed.face.plan.rows, letter, (tile.piece.angle + view_angle) % 360)
    return oblong.move(tile.point.rotate(view_angle))
