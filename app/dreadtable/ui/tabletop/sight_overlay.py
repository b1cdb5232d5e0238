"""Shows what a figure sees, at what range, and what stops it seeing more."""

from functools import lru_cache

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.table.floorplan import ends
from dreadtable.ui.art import furniture
from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import blank, put
from dreadtable.ui.tabletop.arrangement import Arrangement
from dreadtable.ui.theme import BONE, BRASS, EMBER

KEY = "Dark is unseen. Solid red blocks sight; dotted gold shows one space more. Numbers are ranges."


def draw_sight(target: Surface, table: Arrangement, space: str) -> None:
    target.blit(_overlay(table, space, table.camera.k, tuple(table.camera.origin)), table.frame.board)


@lru_cache(maxsize=1)
def _overlay(table: Arrangement, space: str, k: float, _origin: tuple[float, ...]) -> Surface:
    spaces, window, b = table.spaces, table.frame.board, table.frame.b
    sight, sheet = spaces.site.sight(space), blank(window.size)

    def at(x: int, y: int) -> Vector2:
        return round(spaces.to_window((x, y)) - window.topleft)

    for (x, y), name in spaces.site.cells.items():
        if name not in sight.seen:
            cell = Rect(at(x - 1, y - 1), at(x + 1, y + 1) - at(x - 1, y - 1))
            cell.normalize()
            sheet.fill("#06060ca8", cell)
    for one, other in map(ends, sight.blocks):
        pg.draw.line(sheet, EMBER, at(*one), at(*other), max(2, round(6 * k)))
    for start, end in ((at(*one), at(*other)) for one, other in map(ends, sight.limits)):
        for dot in range(1, 6):
            pg.draw.aacircle(sheet, BRASS, start.lerp(end, dot / 6), max(2, 5 * k))
    small = Brush(min(b.k, k * 1.4))
    for name in sight.seen - {space}:
        corner = at(*spaces.site.spaces[name][0]) - Vector2(22, 22) * k
        put(sheet, furniture.chip(small, str(spaces.site.ranges(space)[name]), BONE), corner)
    words = b.text(KEY, 17, BONE)
    foot = (window.w / 2, window.h - b.px(16))
    put(sheet, furniture.plate(b, (words.width / b.k + 28, 28), "#100d0cf0", 14, BRASS), foot)
    put(sheet, words, foot)
    return sheet
