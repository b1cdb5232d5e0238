"""Pools and cones of light, as opaque pictures that are added to the darkness."""

import math
from functools import cache, lru_cache

import pygame as pg
from pygame import Surface

SMALL = 64  # They are soft enough to be worked out small, and stretched.
CONE_DEGREES = 38


def _picture(strengths: list[float]) -> Surface:
    grey = bytes(round(255 * strength) for strength in strengths for _ in range(4))
    return pg.image.frombytes(grey, (SMALL, SMALL), "RGBX").convert()


def _offsets() -> list[tuple[float, float]]:
    along = [(n + 0.5) / SMALL * 2 - 1 for n in range(SMALL)]
    return [(x, y) for y in along for x in along]


def _fading(reach: float) -> float:
    return 0.5 + math.cos(min(1, reach) * math.pi) / 2


@cache
def _pool() -> Surface:
    return _picture([_fading(math.hypot(x, y)) for x, y in _offsets()])


@cache
def _cone() -> Surface:
    """From the middle of its left side."""

    def strength(x: float, y: float) -> float:
        aside = abs(math.degrees(math.atan2(y * 0.62, x + 1))) / CONE_DEGREES
        edge = min(1, 4 * _fading(abs(y)))  # or the picture's own sides would show
        return min(1, 1.5 * _fading(math.hypot(x + 1, y) / 2)) * min(1, 2.2 * _fading(aside)) * edge

    return _picture([strength(x, y) for x, y in _offsets()])


def _tinted(shape: Surface, colour: str, size: tuple[int, int]) -> Surface:
    small = shape.copy()
    small.fill(colour, special_flags=pg.BLEND_RGB_MULT)
    rough = pg.transform.smoothscale(small, (size[0] // 3 + 1, size[1] // 3 + 1))
    return pg.transform.scale(rough, size)


@lru_cache(maxsize=10)
def pool(radius: int, colour: str) -> Surface:
    return _tinted(_pool(), colour, (radius * 2, radius * 2))


@lru_cache(maxsize=4)
def cone(length: int, colour: str, angle: int) -> Surface:
    """`angle` is clockwise from the right, in quarter turns of 90."""
    size = (length, round(length * 0.62))
    return _tinted(pg.transform.rotate(_cone(), -angle), colour, size[::-1] if angle % 180 else size)


def forget() -> None:
    pool.cache_clear()
    cone.cache_clear()
