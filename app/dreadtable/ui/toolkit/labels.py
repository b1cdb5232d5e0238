"""Small plates of text as ready pictures, to be laid on the board or on a piece."""

from functools import lru_cache

from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import blank
from dreadtable.ui.toolkit.containers import UNLIMITED, Box
from dreadtable.ui.toolkit.focus import NOWHERE
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget


def picture_of(widget: Widget, b: Brush, widest: int = UNLIMITED) -> Surface:
    rect = Rect((0, 0), widget.size(b, widest))
    widget.place(b, rect, rect)
    surface = blank(rect.size)
    widget.draw(surface, b, Vector2(NOWHERE))
    return surface


@lru_cache(maxsize=384)
def label(b: Brush, markup: str, colour: str = "bone", framed: bool = True, widest: int = UNLIMITED) -> Surface:
    """`widest` is in pixels. It wraps to that, but is never narrower than its longest word."""
    plate = Box(Text(markup, "tag", colour, "centre"), "chip", (10 if framed else 8, 2), colour if framed else "")
    return picture_of(plate, b, max(widest, plate.narrowest(b)))


@lru_cache(maxsize=64)
def badge(b: Brush, markup: str, style: str = "badge") -> Surface:
    return picture_of(Box(Text(markup, "tag", "ink", "centre"), style, (6, 0)), b)
