"""Edits a tile's plan: the text grid of its spaces and walls, which `table/maps/floorplan.py` reads.

Every function returns a well-formed plan, whatever it was given.
"""

from dreadtable.packs.editing import rows_of
from dreadtable.packs.trees import Tree
from dreadtable.table.maps.floorplan import Point, beside, round_about

Rows = tuple[str, ...]
MOST_CELLS = 8  # each way


def _marks(rows: Rows) -> dict[Point, str]:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def _as_rows(marks: dict[Point, str], columns: int, lines: int) -> Rows:
    """Writes the marks as rows, filling in missing cells and making each edge suit the cells on its two sides."""

    def letter(cell: Point) -> str:
        inside = 0 < cell[0] < columns * 2 and 0 < cell[1] < lines * 2
        if not inside:
            return ""
        return marks[cell] if "A" <= marks.get(cell, "") <= "Z" else "A"

    def mark(x: int, y: int) -> str:
        if x % 2 == y % 2:
            return letter((x, y)) if x % 2 else "+"
        (one, other), drawn, wall = map(letter, beside((x, y))), marks.get((x, y), " "), "-" if x % 2 else "|"
        if drawn in "-|":
            return wall
        if one == other:
            return " "
        if drawn in ".dwb":
            return drawn
        return "." if one and other else wall

    return tuple("".join(mark(x, y) for x in range(columns * 2 + 1)) for y in range(lines * 2 + 1))


def extent(rows: Rows) -> tuple[int, int]:
    """The plan's width and height, in cells."""
    return max(1, min(MOST_CELLS, len(rows[0]) // 2)), max(1, min(MOST_CELLS, len(rows) // 2))


def resized(rows: Rows, columns: int, lines: int) -> Rows:
    """The plan at a new size. New cells repeat the last row or column, and the outer edge moves with it."""
    marks, (across, down) = _marks(rows), extent(rows)
    columns, lines = max(1, min(MOST_CELLS, columns)), max(1, min(MOST_CELLS, lines))

    def source(along: int, old: int, new: int) -> int:
        """The old coordinate to copy from, or -1 for a blank."""
        if along == new * 2:  # the outer edge
            return old * 2
        if along < old * 2:
            return along
        return old * 2 - 1 if along % 2 else -1

    points = ((x, y) for x in range(columns * 2 + 1) for y in range(lines * 2 + 1))
    moved = {(x, y): marks.get((source(x, across, columns), source(y, down, lines)), " ") for x, y in points}
    return _as_rows(moved, columns, lines)


def painted(rows: Rows, cell: Point, letter: str) -> Rows:
    """Puts a cell in the space `letter`, and erases any edge between it and the rest of that space."""
    marks = _marks(rows)
    if marks.get(cell) != letter:
        marks[cell] = letter
        marks |= {edge: " " for edge in round_about(cell) if {marks.get(each) for each in beside(edge)} == {letter}}
    return _as_rows(marks, *extent(rows))


def with_edge(rows: Rows, edge: Point, mark: str) -> Rows:
    return _as_rows(_marks(rows) | {edge: mark}, *extent(rows))


def plan_of(tile: Tree) -> Rows:
    """A tile's plan, made well formed however it was typed."""
    return resized(rows_of(tile), *extent(rows_of(tile)))
