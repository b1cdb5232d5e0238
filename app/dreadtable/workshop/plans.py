"""Changes to a tile's plan, as a hand would draw them. The rows that come back are always well formed."""

from dreadtable.packs.editing import rows_of
from dreadtable.packs.trees import Tree
from dreadtable.table.maps.floorplan import Point, beside, round_about

Rows = tuple[str, ...]
MOST_CELLS = 8  # each way


def _marks(rows: Rows) -> dict[Point, str]:
    return {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}


def _written(marks: dict[Point, str], columns: int, lines: int) -> Rows:
    def letter(cell: Point) -> str:
        inside = 0 < cell[0] < columns * 2 and 0 < cell[1] < lines * 2
        return "" if not inside else marks[cell] if "A" <= marks.get(cell, "") <= "Z" else "A"

    def mark(x: int, y: int) -> str:
        if x % 2 == y % 2:
            return letter((x, y)) if x % 2 else "+"
        (one, other), drawn, wall = map(letter, beside((x, y))), marks.get((x, y), " "), "-" if x % 2 else "|"
        if drawn in "-|":
            return wall
        return " " if one == other else drawn if drawn in ".dwb" else "." if one and other else wall

    return tuple("".join(mark(x, y) for x in range(columns * 2 + 1)) for y in range(lines * 2 + 1))


def extent(rows: Rows) -> tuple[int, int]:
    return max(1, min(MOST_CELLS, len(rows[0]) // 2)), max(1, min(MOST_CELLS, len(rows) // 2))


def resized(rows: Rows, columns: int, lines: int) -> Rows:
    """The last row or column is drawn out, and the rim moves with it."""
    marks, (across, down) = _marks(rows), extent(rows)
    columns, lines = max(1, min(MOST_CELLS, columns)), max(1, min(MOST_CELLS, lines))

    def source(along: int, old: int, new: int) -> int:
        return old * 2 if along == new * 2 else along if along < old * 2 else old * 2 - 1 if along % 2 else -1

    points = ((x, y) for x in range(columns * 2 + 1) for y in range(lines * 2 + 1))
    moved = {(x, y): marks.get((source(x, across, columns), source(y, down, lines)), " ") for x, y in points}
    return _written(moved, columns, lines)


def painted(rows: Rows, cell: Point, letter: str) -> Rows:
    """What parted the cell from the space that it joins is rubbed out."""
    marks = _marks(rows)
    if marks.get(cell) != letter:
        marks[cell] = letter
        marks |= {edge: " " for edge in round_about(cell) if {marks.get(each) for each in beside(edge)} == {letter}}
    return _written(marks, *extent(rows))


def with_edge(rows: Rows, edge: Point, mark: str) -> Rows:
    return _written(_marks(rows) | {edge: mark}, *extent(rows))


def of(tile: Tree) -> Rows:
    """However badly it was typed."""
    return resized(rows_of(tile), *extent(rows_of(tile)))
