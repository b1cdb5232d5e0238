"""Small shapes that are drawn again and again: a ring of light, a plate and a seat's shape."""

from functools import lru_cache

from pygame import Surface

from dreadtable.art.brush import Brush
from dreadtable.art.theme import LEGAL

Size = tuple[float, float]


@lru_cache(maxsize=48)
def ring(b: Brush, size: Size, radius: float, strong: bool, colour: str = LEGAL) -> Surface:
    """The glow round a legal place."""
    line = b.plate(size, "#00000000", radius, colour, 4.5 if strong else 2.6)
    canvas = b.blank((size[0] + 36, size[1] + 36))
    for layer in (b.halo(line, colour, 8), b.halo(line, colour, 3), line) * (2 if strong else 1):
        b.put(canvas, layer, (size[0] / 2 + 18, size[1] / 2 + 18))
    return canvas


@lru_cache(maxsize=128)
def plate(b: Brush, size: Size, colour: str, radius: float, border: str = "#00000000", pen: float = 1.5) -> Surface:
    return b.plate(size, colour, radius, border, pen)


@lru_cache(maxsize=16)
def shape(b: Brush, name: str, size: float, colour: str) -> Surface:
    return b.shape(name, size, colour)
