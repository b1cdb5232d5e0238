"""What a fight is staged with: the light behind a figure, a slash, a number, and a body that falls."""

from functools import lru_cache

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art import pixels
from dreadtable.art.brush import Brush
from dreadtable.art.theme import EMBER

SLASH, SHAKEN = "#fff3e0", "#d0a8ff"


def glow(size: tuple[int, int], colour: str) -> Surface:
    return pixels.glow(size, pixels.mix(colour, "#000000", 0.3) + "a8")


@lru_cache(maxsize=16)
def number(b: Brush, words: str, is_shock: bool) -> Surface:
    """With a dark edge, since it is seen against anything."""
    figures = b.text(words, 96, SHAKEN if is_shock else EMBER, "bold")
    edged = b.halo(figures, "#000000ff", 3)
    pixels.put(edged, figures, edged.get_rect().center)
    return edged


def draw_slash(target: Surface, b: Brush, middle: Vector2, height: float, inwards: int, drawn: float) -> None:
    """From the attacker's side downwards. `drawn` is how much of it there is so far."""
    start = middle + b.at((height * 0.34 * inwards, -height * 0.3))
    along = b.at((-height * 0.68 * inwards, height * 0.56)) * drawn
    across = along.rotate(90) * 0.03
    blade = [start, start + along * 0.45 + across, start + along, start + along * 0.45 - across]
    pg.draw.polygon(target, SLASH, blade)
    pg.draw.aalines(target, SLASH, True, blade)


def toppled(sprite: Surface, angle: int) -> Surface:
    """It darkens as it goes."""
    turned, shade = pg.transform.rotate(sprite, angle), 255 - abs(angle) * 3 // 2
    turned.fill((shade, shade, shade, 255), special_flags=pg.BLEND_RGBA_MULT)
    return turned
