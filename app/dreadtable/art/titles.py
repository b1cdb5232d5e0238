"""The picture on a game's box."""

from functools import lru_cache

import pygame as pg
from pygame import Surface

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light, multiply
from dreadtable.guides.title_art import CANVAS, title_of

MOST_PIXELS = 1080  # of height: it is soft enough to be stretched from there


def painting(game: str, size: tuple[int, int], height: int, top: int = 0) -> Surface:
    """A game's picture at the right of a sheet, fading to the left, where words will lie.

    `top` is how much of the picture's `height` is cut off above.
    """
    title, b = title_of(game), Brush(min(height, MOST_PIXELS) / CANVAS[1])
    art = b.blank(CANVAS, title.ground)
    for layer in title.layers:
        art.blit(b.vector(CANVAS, layer.strokes))
        for x, y, radius, colour in layer.glows:
            b.put(art, b.glow((radius * 2, radius * 2), colour), (x, y))
    light(b.weather(b.weather(art, (0.6, 0.6), 22), (26, 26), 34), "#ffffff", "#84808c")
    if height > MOST_PIXELS:
        art = pg.transform.smoothscale_by(art, height / art.height)
    fade, sheet = Surface((6, 1), pg.SRCALPHA), Surface(size)
    fade.fill("#ffffff")
    fade.set_at((0, 0), "#ffffff00")
    sheet.fill(title.ground)
    sheet.blit(multiply(art, pg.transform.smoothscale(fade, art.size)), (sheet.width - art.width, -top))
    return sheet


@lru_cache(maxsize=5)
def poster(game: str, size: tuple[int, int]) -> Surface:
    return painting(game, size, size[1])
