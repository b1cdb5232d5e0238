"""A few words beside what is pointed at."""

from pygame import Rect

from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.containers import Box
from dreadtable.ui.toolkit.text import Text

WIDEST, GAP = 520, 8


def tip_for(b: Brush, window: Rect, about: Rect, text: str) -> Box:
    """Above it or, if there is no room, below."""
    tip = Box(Text(text, "body", align="centre"), "tip", (16, 10))
    tip.float_at(b, window, b.px(WIDEST), midbottom=(about.centerx, about.top - b.px(GAP)))
    if tip.rect.colliderect(about):
        tip.float_at(b, window, b.px(WIDEST), midtop=(about.centerx, about.bottom + b.px(GAP)))
    return tip
