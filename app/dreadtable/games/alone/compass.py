"""Directions, the names of Sectors, and the plans printed on the map sheets."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dreadtable.games.alone.pack.content import Side

WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
COMPASS = tuple(WAYS)
STAIRS = "stairs"
SHAPES = {
    "straight": ("north", "south"),
    "curve": ("north", "east"),
    "tee": ("north", "east", "south"),
    "cross": COMPASS,
}
COLUMNS = "ABCDE"
SIDE, LEVELS = len(COLUMNS), (1, 2)
TILE, PITCH = 160, 168


@lru_cache(maxsize=512)
def turned(way: str, angle: int) -> str:
    return COMPASS[(COMPASS.index(way) + angle // 90) % 4]


@lru_cache(maxsize=512)
def sector_at(level: int, column: int, row: int) -> str:
    """Such as 2C4, or "" beyond the sheet's edge."""
    return f"{level}{COLUMNS[column]}{row + 1}" if level in LEVELS and 0 <= column < SIDE and 0 <= row < SIDE else ""


def level_of(sector: str) -> int:
    return int(sector[0])


@lru_cache(maxsize=512)
def cell_of(sector: str) -> tuple[int, int]:
    return COLUMNS.index(sector[1]), int(sector[2]) - 1


@lru_cache(maxsize=512)
def beside(sector: str, way: str) -> str:
    (column, row), (across, down) = cell_of(sector), WAYS[way]
    return sector_at(level_of(sector), column + across, row + down)


def on_map(sector: str) -> tuple[int, int]:
    """The Levels lie side by side, a column apart."""
    column, row = cell_of(sector)
    return (column + (level_of(sector) - 1) * (SIDE + 1)) * PITCH, row * PITCH


@lru_cache(maxsize=512)
def from_map(x: int, y: int) -> str:
    level, column = divmod(round(x / PITCH), SIDE + 1)
    return sector_at(level + 1, column, round(y / PITCH))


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
