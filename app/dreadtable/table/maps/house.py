"""A map whose spaces make up rooms: its doors, its diagonals, and sight from dot to dot."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from dreadtable.table.components import Area, Plan
from dreadtable.table.draft import Draft
from dreadtable.table.maps.board_map import BoardMap, map_of, space_name, steps_from
from dreadtable.table.maps.floorplan import HALF, SOLID, Point, beside, ends, floorplan

DOT_INSET = 17
CORNERS = ((1, 1), (1, -1), (-1, 1), (-1, -1))
Segment = tuple[Point, Point]


class Door(NamedTuple):
    tile: str
    spot: str
    between: tuple[str, str]  # "" is the outside
    barrier: str  # the piece that blocks it


def dots(cells: list[Point]) -> Iterator[Point]:
    """Inside each outer corner of a space, in the board's lengths."""
    for (x, y), (across, down) in product(cells, CORNERS):
        if (x + 2 * across, y) not in cells and (x, y + 2 * down) not in cells:
            yield (x + across) * HALF - across * DOT_INSET, (y + down) * HALF - down * DOT_INSET


def _crosses(line: Segment, wall: Segment) -> bool:
    """To graze the end of a wall is to meet it. No dot lies in line with a wall."""

    def side(one: Point, other: Point, point: Point) -> int:
        return (other[0] - one[0]) * (point[1] - one[1]) - (other[1] - one[1]) * (point[0] - one[0])

    return side(*wall, line[0]) * side(*wall, line[1]) < 0 and side(*line, wall[0]) * side(*line, wall[1]) <= 0


class House:
    """A room goes by the name of its first space."""

    def __init__(self, plan: BoardMap, plans: Mapping[str, Plan]) -> None:
        self.board_map = plan
        self.areas: dict[str, Area] = {}
        self.room_of: dict[str, str] = {}
        self.rooms: dict[str, list[str]] = {}
        for tile, printed in plans.items():
            firsts: dict[str, str] = {}
            for area in printed.areas:
                if (name := space_name(tile, area.id)) in plan.spaces:
                    self.areas[name], self.room_of[name] = area, firsts.setdefault(area.room or name, name)
                    self.rooms.setdefault(self.room_of[name], []).append(name)
        self.beside: dict[str, list[str]] = {space: [] for space in self.areas}  # over a line or a corner
        self.doors: dict[str, list[Door]] = {space: [] for space in self.areas}  # but for sealed ones
        self.sealable: list[Door] = []  # every door
        self.blocks: set[Point] = set()  # the edges that stop sight
        for edge in plan.edges:
            self._read(edge)
        self._diagonals()
        self._seen: dict[str, dict[str, int]] = {}

    def _read(self, edge: Point) -> None:
        plan = self.board_map
        kinds = {floorplan(plan.tiles[tile].rows).stretches[spot].kind for tile, spot in plan.spots[edge]}
        one, other = (plan.cells.get(cell, "") for cell in beside(edge))
        token = plan.tokens.get(edge, "")
        sealed = plan.roles.get(token) == "wall"
        if "doorway" in kinds and kinds.isdisjoint(SOLID):
            door = Door(*plan.spots[edge][0], (one, other), token)
            self.sealable.append(door)
            for space in () if sealed else filter(None, door.between):
                self.doors[space].append(door)
        if kinds != {"line"} or sealed or not one or not other:
            self.blocks.add(edge)
        else:
            self._join(one, other)

    def _join(self, one: str, other: str) -> None:
        if one != other and other not in self.beside[one]:
            self.beside[one].append(other)
            self.beside[other].append(one)

    def _diagonals(self) -> None:
        """Only round a corner that no wall or door touches."""
        cells = self.board_map.cells
        for (x, y), down in product(cells, (1, -1)):
            corner = (x + 1, y + down)
            edges = [(corner[0] + dx, corner[1] + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))]
            if (far := cells.get((x + 2, y + 2 * down))) and self.blocks.isdisjoint(edges):
                self._join(cells[x, y], far)

    def ways(self, space: str) -> dict[str, str]:
        """The adjacent spaces, each with the barrier in the way, if any."""
        found: dict[str, str] = {}
        for door in sorted(self.doors.get(space, ()), key=lambda each: not each.barrier):
            found |= {other: door.barrier for other in door.between if other not in ("", space)}
        return found | dict.fromkeys(self.beside.get(space, ()), "")

    def named(self, room: str) -> str:
        """By its id in the pack."""
        return next((first for first in self.rooms if self.areas[first].room == room), "")

    def neighbours(self, room: str) -> list[str]:
        near = (self.room_of[other] for space in self.rooms.get(room, ()) for other in self.ways(space))
        return [each for each in dict.fromkeys(near) if each != room]

    def line_of_sight(self, space: str, other: str) -> Segment | None:
        if self.areas[space].dotless or self.areas[other].dotless:
            return None
        walls = [tuple((x * HALF, y * HALF) for x, y in ends(edge)) for edge in self.blocks]
        pairs = product(dots(self.board_map.spaces[space]), dots(self.board_map.spaces[other]))
        lines = sorted(pairs, key=lambda line: math.dist(*line))
        return next((line for line in lines if not any(_crosses(line, (a, b)) for a, b in walls)), None)

    def sees(self, space: str, other: str) -> bool:
        if self.areas[space].dotless or self.areas[other].dotless:
            return self.room_of[space] == self.room_of[other]
        return space == other or self.line_of_sight(space, other) is not None

    def ranges(self, space: str) -> dict[str, int]:
        """To each space in line of sight. Figures and markers do not block it."""
        if space not in self._seen and space in self.areas:
            steps = steps_from(space, self.beside)
            self._seen[space] = {other: count for other, count in steps.items() if self.sees(space, other)}
        return self._seen.get(space, {})


@lru_cache(maxsize=8)
def house_from(plan: BoardMap, plans: tuple[tuple[str, Plan], ...]) -> House:
    return House(plan, dict(plans))


def house(draft: Draft) -> House:
    plan = map_of(draft)
    if not isinstance(draft.house, House) or draft.house.board_map is not plan:
        faces = ((tile, draft.component(tile).face) for tile in plan.tiles)
        draft.house = house_from(plan, tuple((tile, face.plan) for tile, face in faces if face.plan))
    return draft.house
