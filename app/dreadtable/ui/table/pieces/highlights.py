"""The glows that show what can be touched, and where it may go."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.theme import LEGAL, BoxStyle


class Highlight(NamedTuple):
    name: str  # a piece, a place or a space
    strong: bool = False
    note: str = ""
    colour: str = LEGAL
    is_goal: bool = False  # it stands for as long as the goal does, and is not a choice


@lru_cache(maxsize=64)
def _styles(colour: str, strong: bool, radius: float) -> tuple[BoxStyle, BoxStyle]:
    haze = BoxStyle("#00000000", colour + ("58" if strong else "30"), radius + 4, 10)
    return haze, BoxStyle("#00000000", colour, radius, 4 if strong else 2.6)


def draw_outline(target: Surface, b: Brush, rect: Rect, colour: str, strong: bool, is_round: bool = False) -> None:
    haze, line = _styles(colour, strong, 200 if is_round else 10)
    draw_box(target, b, haze, rect.inflate(b.px(12), b.px(12)))
    draw_box(target, b, line, rect.inflate(b.px(5), b.px(5)))
