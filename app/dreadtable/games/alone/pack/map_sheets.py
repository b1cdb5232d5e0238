"""Reads the plans that are printed on the map sheets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dreadtable.games.alone.pack.compass import SHAPES, SIDE, WAYS, turned
from dreadtable.games.alone.pack.content import Side


class Printed(NamedTuple):
    column: int
    row: int
    room: str  # "" for a corridor
    ways: tuple[str, ...]


def letter_at(rows: Sequence[str], x: int, y: int) -> str:
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[y]) else " "


def printed(side: Side, angle: int = 0) -> Iterator[Printed]:
    rows = side.rows
    for y in range(0, len(rows), 2):
        for x in range(0, len(rows[y]), 2):
            if rows[y][x] != " ":
                ways = (way for way, (dx, dy) in WAYS.items() if letter_at(rows, x + dx, y + dy) != " ")
                column, row = x // 2, y // 2
                for _ in range(angle // 90):
                    column, row = SIDE - 1 - row, column
                yield Printed(column, row, side.rooms.get(rows[y][x], ""), tuple(turned(way, angle) for way in ways))


def corridor(ways: Sequence[str]) -> tuple[str, int]:
    """The tile with just these ways out, and its angle."""
    return next(
        (shape, angle)
        for shape, own in SHAPES.items()
        for angle in (0, 90, 180, 270)
        if {turned(way, angle) for way in own} == set(ways)
    )
