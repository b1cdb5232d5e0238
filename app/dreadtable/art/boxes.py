"""The rounded boxes that panels, buttons and labels lie on."""

from functools import lru_cache

import pygame as pg
from pygame import Rect, Surface

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import blank, multiply, rasterise, resized
from dreadtable.art.theme import BoxStyle

MOST_KEPT = 40_000  # pixels. A larger box is put together where it is drawn, which needs no large surface.


@lru_cache(maxsize=128)
def _corners(b: Brush, style: BoxStyle, most: int) -> Surface:
    """The smallest such box. `most` is the shorter side of the one that will be made from it."""
    radius, pen = min(b.px(style.radius), most // 2), style.pen * b.k
    side = radius * 2 + 3
    shape = f"r {pen / 2} {pen / 2} {side - pen} {side - pen} {radius}"
    strokes = f"{theme.colour(style.fill)} {shape}|{theme.colour(style.border)}/{pen} {shape}"
    return rasterise((side, side), strokes, "")


def _corners_for(b: Brush, style: BoxStyle, size: tuple[int, int]) -> Surface:
    return _corners(b, style, min(*size, b.px(style.radius) * 2))


@lru_cache(maxsize=192)
def box(b: Brush, style: BoxStyle, size: tuple[int, int]) -> Surface:
    sheet = resized(_corners_for(b, style, size), size)
    if style.shaded:
        ends = blank((1, 2), "#ffffff")
        ends.set_at((0, 1), "#bcb4a8")
        multiply(sheet, pg.transform.scale(pg.transform.smoothscale(ends, (1, size[1])), size))
    return sheet


@lru_cache(maxsize=96)
def _stretched(corners: Surface, size: tuple[int, int]) -> Surface:
    return resized(corners, size)


def draw_box(target: Surface, b: Brush, style: BoxStyle, rect: Rect) -> None:
    if rect.w <= 0 or rect.h <= 0:
        return
    small = _corners_for(b, style, rect.size)
    corner = small.width // 2
    if rect.w * rect.h < MOST_KEPT * max(1, b.k**2) or style.shaded or min(rect.size) <= small.width:
        target.blit(box(b, style, rect.size), rect)
        return
    wide, tall = _stretched(small, (rect.w, small.height)), _stretched(small, (small.width, rect.h))
    middle = rect.inflate(-2 * corner, -2 * corner)
    target.blit(wide, rect, (0, 0, rect.w, corner))
    target.blit(wide, (rect.x, middle.bottom), (0, corner + 1, rect.w, corner))
    target.blit(tall, (rect.x, middle.y), (0, corner, corner, middle.h))
    target.blit(tall, (middle.right, middle.y), (corner + 1, corner, corner, middle.h))
    fill = small.get_at((corner, corner))
    if fill.a == 255:
        target.fill(fill, middle.clip(target.get_clip()))
    elif fill.a:
        band = wide.subsurface(corner, corner, middle.w, 1)
        target.fblits([(band, (middle.x, y)) for y in range(middle.top, middle.bottom)])
