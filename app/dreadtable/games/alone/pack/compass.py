"""Directions, the shapes of corridors, and the names of Sectors."""

from functools import lru_cache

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
