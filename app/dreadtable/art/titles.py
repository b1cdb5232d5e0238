"""The picture on a game's box."""

from collections.abc import Iterator
from functools import lru_cache

import pygame as pg
from pygame import Surface

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light, multiply
from dreadtable.guides.title_art import CANVAS, title_of

MOST_PIXELS = 1080  # of height: it is soft enough to be stretched from there


class Painting:
    """A game's picture at the right of a sheet, fading to the left, where words will lie. It takes a while, so it can
    be painted a layer at a time. `top` is how much of the picture's `height` is cut off above.
    """

    def __init__(self, game: str, size: tuple[int, int], height: int, top: int = 0) -> None:
        self._title, self._height, self._top = title_of(game), height, top
        self._sheet = Surface(size)
        self.stages = self._paint()

    def _paint(self) -> Iterator[None]:
        b = Brush(min(self._height, MOST_PIXELS) / CANVAS[1])
        art = b.blank(CANVAS, self._title.ground)
        for layer in self._title.layers:
            art.blit(b.vector(CANVAS, layer.strokes))
            for x, y, radius, colour in layer.glows:
                b.put(art, b.glow((radius * 2, radius * 2), colour), (x, y))
            yield
        light(b.weather(b.weather(art, (0.6, 0.6), 22), (26, 26), 34), "#ffffff", "#84808c")
        yield
        if self._height > MOST_PIXELS:
            art = pg.transform.smoothscale_by(art, self._height / art.height)
        fade = Surface((6, 1), pg.SRCALPHA)
        fade.fill("#ffffff")
        fade.set_at((0, 0), "#ffffff00")
        self._sheet.fill(self._title.ground)
        faded = multiply(art, pg.transform.smoothscale(fade, art.size))
        self._sheet.blit(faded, (self._sheet.width - art.width, -self._top))
        yield

    def finished(self) -> Surface:
        for _ in self.stages:
            pass
        return self._sheet


@lru_cache(maxsize=5)
def poster(game: str, size: tuple[int, int]) -> Surface:
    return Painting(game, size, size[1]).finished()


@lru_cache(maxsize=1)
def banner(game: str, b: Brush, size: tuple[float, float]) -> Painting:
    return Painting(game, (b.px(size[0]), b.px(size[1])), b.px(size[1] * 1.25), b.px(size[1] * 0.08))
