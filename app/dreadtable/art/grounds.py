"""The table under the board, as a patch that repeats."""

from functools import lru_cache

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import blank, mix

SIDE, PLANKS = 480, 4
FAN = ((-42, -42), (-23, -55), (0, -60), (23, -55), (42, -42))


def _mirrored(quarter: Surface) -> Surface:
    """So that its edges meet."""
    whole = blank(Vector2(quarter.size) * 2)
    for x, y in ((0, 0), (1, 0), (0, 1), (1, 1)):
        whole.blit(pg.transform.flip(quarter, bool(x), bool(y)), (x * quarter.width, y * quarter.height))
    return whole


def _worn(b: Brush, colour: str, *grains: tuple[tuple[float, float], int]) -> Surface:
    quarter = b.blank((SIDE / 2, SIDE / 2), colour)
    for cell, depth in grains:
        b.weather(quarter, cell, depth)
    return _mirrored(quarter)


def _baize(b: Brush) -> Surface:
    patch = _worn(b, "#1d4a3c", ((1.5, 1.5), 34), ((120, 100), 16))
    fan = b.vector((120, 62), "#c9a24b18/1.4 M0 60a60 60 0 0 1 120 0" + "".join(f"M60 60l{x} {y}" for x, y in FAN))
    for row in range(SIDE // 60):
        for column in range(SIDE // 120 + 1):
            b.put(patch, fan, (column * 120 - row % 2 * 60, row * 60), "topleft")
    return patch


def _lino(b: Brush) -> Surface:
    patch = _worn(b, "#2c3c3a", ((3, 2), 40), ((130, 100), 20))
    for x, y in ((x, y) for x in range(4) for y in range(4) if (x + y) % 2):
        patch.fill("#e4e4ec", b.rect(x * SIDE / 4, y * SIDE / 4, SIDE / 4, SIDE / 4), pg.BLEND_RGB_MULT)
    return patch


def _wood(b: Brush) -> Surface:
    patch, width = _worn(b, "#ffffff", ((160, 5), 70), ((50, 1), 55)), SIDE / PLANKS
    for plank in range(PLANKS):
        colour = mix("#5c3c26", "#44291a", plank * 0.37 % 1)
        patch.fill(colour, b.rect(0, plank * width, SIDE + 2, width + 1), pg.BLEND_RGB_MULT)
        patch.fill("#0c0705", b.rect(0, plank * width, SIDE + 2, 2))
    return patch


def _steel(b: Brush) -> Surface:
    return _worn(b, "#3c423e", ((160, 1), 40), ((40, 1), 26), ((130, 100), 22))


def _hull(b: Brush) -> Surface:
    """Grain only: seams would pass for a grid."""
    return _worn(b, "#121c2c", ((2, 2), 30), ((120, 1), 24))


@lru_cache(maxsize=2)  # one for each window
def ground(b: Brush, surface: str) -> Surface:
    return {"wood": _wood, "steel": _steel, "baize": _baize, "hull": _hull, "lino": _lino}[surface](b).convert()


def lay_ground(target: Surface, patch: Surface, area: Rect, origin: Vector2) -> None:
    """`target` must be clipped to `area`."""
    width, height = patch.size
    left, top = area.x - int(area.x - origin.x) % width, area.y - int(area.y - origin.y) % height
    target.fblits([(patch, (x, y)) for x in range(left, area.right, width) for y in range(top, area.bottom, height)])
