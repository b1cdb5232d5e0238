"""A tile's spaces and the edges between them, read from the plan that a pack draws in text.

A point is a character's column and row in that text: a cell where both are odd, an edge where one is.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from dreadtable.table.components import BARRIER, Spot

CELL = 80
HALF = CELL // 2

Point = tuple[int, int]
Edge = Literal["wall", "window", "line", "doorway", "breach"]
EDGES: dict[str, Edge] = {"-": "wall", "|": "wall", "w": "window", ".": "line", "d": "doorway", "b": "breach"}
SOLID = ("wall", "window")


class Stretch(NamedTuple):
    """What one token covers: a whole gap, or one cell's length of wall."""

    kind: Edge
    edges: tuple[Point, ...]
    between: tuple[str, str]  # "" is the outside

    @property
    def id(self) -> str:
        return "{},{}".format(*self.edges[0])


def beside(edge: Point) -> tuple[Point, Point]:
    x, y = edge
    return ((x, y - 1), (x, y + 1)) if x % 2 else ((x - 1, y), (x + 1, y))


def ends(edge: Point) -> tuple[Point, Point]:
    x, y = edge
    return ((x - 1, y), (x + 1, y)) if x % 2 else ((x, y - 1), (x, y + 1))


def round_about(cell: Point) -> tuple[Point, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


class Floorplan:
    def __init__(self, rows: tuple[str, ...]) -> None:
        self.span = (len(rows[0]) - 1, len(rows) - 1)
        self.size = (self.span[0] * HALF, self.span[1] * HALF)
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.cells = {(x, y): mark for (x, y), mark in marks.items() if x % 2 and y % 2}
        self.edges = {(x, y): EDGES[mark] for (x, y), mark in marks.items() if (x + y) % 2 and mark in EDGES}
        self.spaces: dict[str, list[Point]] = {}  # each from its middle outwards
        for cell, space in self.cells.items():
            self.spaces.setdefault(space, []).append(cell)
        for cells in self.spaces.values():
            x, y = (sum(axis) / len(cells) for axis in zip(*cells, strict=True))
            cells[:] = [cell for _, _, cell in sorted(((c[0] - x) ** 2 + (c[1] - y) ** 2, c[1], c) for c in cells)]
        self.stretches = {stretch.id: stretch for stretch in self._stretches()}

    def _stretches(self) -> Iterator[Stretch]:
        def nature(edge: Point) -> tuple[Edge | None, str, str]:
            one, other = beside(edge)
            return self.edges.get(edge), self.cells.get(one, ""), self.cells.get(other, "")

        taken: set[Point] = set()
        for edge, kind in self.edges.items():
            run = [edge]
            while kind not in SOLID:
                x, y = run[-1]
                following = (x + 2, y) if x % 2 else (x, y + 2)
                if nature(following) != nature(edge):
                    break
                run.append(following)
            if edge not in taken:
                taken.update(run)
                yield Stretch(kind, tuple(run), nature(edge)[1:])

    def offset(self, point: tuple[float, float]) -> tuple[float, float]:
        """From the tile's centre."""
        return (point[0] - self.span[0] / 2) * HALF, (point[1] - self.span[1] / 2) * HALF

    def centre(self, x: float, y: float, angle: float) -> tuple[int, int]:
        """The point nearest to (x, y) at which the tile's cells line up with the board's."""
        width, height = self.size[:: -1 if angle % 180 else 1]
        return int((x - width / 2 + HALF) // CELL * CELL + width / 2), int(
            (y - height / 2 + HALF) // CELL * CELL + height / 2
        )

    def space_at(self, x: float, y: float) -> str:
        """The space at an offset from the centre."""
        column, row = (int((along + side / 2) // CELL) * 2 + 1 for along, side in zip((x, y), self.size, strict=True))
        return self.cells.get((column, row), "")

    def spots(self) -> Iterator[Spot]:
        for stretch in self.stretches.values():
            (left, top), (right, bottom) = stretch.edges[0], stretch.edges[-1]
            x, y = self.offset(((left + right) / 2, (top + bottom) / 2))
            yield Spot(stretch.id, round(x), round(y), BARRIER, 1, 0 if left % 2 else 90, len(stretch.edges) * CELL)


@lru_cache(maxsize=128)
def floorplan(rows: tuple[str, ...]) -> Floorplan:
    return Floorplan(rows)


def plan_faults(rows: tuple[str, ...]) -> Iterator[str]:
    widths = {len(row) for row in rows}
    if len(widths) != 1 or not all(side % 2 and 3 <= side <= 17 for side in (len(rows), *widths)):
        yield "A plan has an odd number of rows, 3 to 17, all of one odd length, 3 to 17."
        return
    plan = floorplan(rows)
    for (x, y), space in plan.cells.items():
        if not "A" <= space <= "Z":
            yield f"Row {y + 1}, column {x + 1} of the plan should be a space's capital letter."
        for edge in round_about((x, y)):
            mark, shared = rows[edge[1]][edge[0]], len({plan.cells.get(cell) for cell in beside(edge)}) == 1
            if mark not in (" -|" if shared else EDGES):
                wanted = "blank or a wall, as it is inside a space" if shared else f"one of {' '.join(EDGES)}"
                yield f"Row {edge[1] + 1}, column {edge[0] + 1} of the plan should be {wanted}."
    for space, cells in plan.spaces.items():
        joined = [cells[0]]
        for cell in joined:
            ways = (edge for edge in round_about(cell) if edge not in plan.edges)
            joined += [other for edge in ways for other in beside(edge) if other in cells and other not in joined]
        if len(joined) < len(cells):
            yield f"Space {space} is in more than one part."
