"""The picture on a game's box."""

from functools import lru_cache

import pygame as pg
from pygame import Surface

from dreadtable.guides.title_art import CANVAS, Title, title_of
from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import light, multiply

MOST_PIXELS = 1080  # of height: it is soft enough to be stretched from there


def title_art(title: Title, height: int) -> Surface:
    b = Brush(min(height, MOST_PIXELS) / CANVAS[1])
    art = b.blank(CANVAS, title.ground)
    for layer in title.layers:
        art.blit(b.vector(CANVAS, layer.strokes))
        for x, y, radius, colour in layer.glows:
            b.put(art, b.glow((radius * 2, radius * 2), colour), (x, y))
    light(b.weather(b.weather(art, (0.6, 0.6), 22), (26, 26), 34), "#ffffff", "#84808c")
    return pg.transform.smoothscale_by(art, height / art.height) if height > MOST_PIXELS else art


def _at_the_right(game: str, size: tuple[int, int], height: int, top: int = 0) -> Surface:
    """It fades to the left, where words will lie."""
    title, sheet, fade = title_of(game), Surface(size), Surface((6, 1), pg.SRCALPHA)
    art = title_art(title, height)
    fade.fill("#ffffff")
    fade.set_at((0, 0), "#ffffff00")
    sheet.fill(title.ground)
    sheet.blit(multiply(art, pg.transform.smoothscale(fade, art.size)), (size[0] - art.width, -top))
    return sheet


@lru_cache(maxsize=5)
def poster(game: str, size: tuple[int, int]) -> Surface:
    return _at_the_right(game, size, size[1])


@lru_cache(maxsize=1)
def banner(game: str, b: Brush, size: tuple[float, float]) -> Surface:
    return _at_the_right(game, (b.px(size[0]), b.px(size[1])), b.px(size[1] * 1.25), b.px(size[1] * 0.08))
