"""Shows what a figure sees, at what range, and what stops it seeing more."""

from functools import lru_cache

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.pixels import blank, put
from dreadtable.art.theme import BRASS, EMBER
from dreadtable.table.maps.board_map import Sight
from dreadtable.table.maps.floorplan import beside, ends
from dreadtable.table.maps.house import House
from dreadtable.ui.table.pieces.spaces import largest_oblong
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.toolkit import labels

KEY = "Dark is unseen. Solid red blocks sight; dotted gold shows one space more. Numbers are ranges."

HOUSE_KEY = "Dark is unseen. Red blocks sight; gold is a clear line from dot to dot. Numbers are ranges."


def _from_dots(house: House, space: str) -> Sight:
    seen = frozenset(house.ranges(space))
    blocks = (edge for edge in house.blocks if any(house.board_map.cells.get(cell) in seen for cell in beside(edge)))
    return Sight(seen, frozenset(blocks), frozenset())


def draw_sight(target: Surface, table: Arrangement, space: str) -> None:
    target.blit(_overlay(table, space, table.camera.k, tuple(table.camera.origin)))


@lru_cache(maxsize=1)
def _overlay(table: Arrangement, space: str, k: float, _origin: tuple[float, ...]) -> Surface:
    spaces, window, b = table.spaces, table.camera.window, table.hud.now.b
    house, sheet = spaces.house, blank(window.size)
    ranges = house.ranges(space) if house else spaces.board_map.ranges(space)
    sight = _from_dots(house, space) if house else spaces.board_map.sight(space)

    def at(x: int, y: int) -> Vector2:
        return round(spaces.to_window((x, y)) - window.topleft)

    for (x, y), name in spaces.board_map.cells.items():
        if name not in sight.seen:
            cell = Rect(at(x - 1, y - 1), at(x + 1, y + 1) - at(x - 1, y - 1))
            cell.normalize()
            sheet.fill("#06060c78", cell)
    for one, other in map(ends, sight.blocks):
        pg.draw.line(sheet, EMBER, at(*one), at(*other), max(2, round(3 * k)))
    for start, end in ((at(*one), at(*other)) for one, other in map(ends, sight.limits)):
        for dot in range(1, 6):
            pg.draw.aacircle(sheet, BRASS, start.lerp(end, dot / 6), max(2, 3 * k))
    for line in (house.line_of_sight(space, other) for other in sight.seen - {space}) if house else ():
        points = [table.camera.to_window(Vector2(dot)) - window.topleft for dot in line or ()]
        for point in points:
            pg.draw.aaline(sheet, BRASS, points[0], point, max(1, round(2 * k)))
            pg.draw.aacircle(sheet, BRASS, point, max(2, 5 * k))
    for name in sight.seen - {space}:
        corner = table.camera.in_window(largest_oblong(spaces.upright_cells(name))).bottomleft
        put(sheet, labels.label(b, str(ranges[name])), corner + b.at((10, -10)), "bottomleft")
    for panel in table.hud.panels.values():
        sheet.fill((0, 0, 0, 0), panel)
    key = labels.label(b, HOUSE_KEY if house else KEY, "brass", widest=table.clear_area.w)
    put(sheet, key, table.clear_area.midbottom + b.at((0, -6)), "midbottom")
    return sheet


def forget() -> None:
    _overlay.cache_clear()
