"""Small parts that several of the editor's screens use."""

from collections.abc import Callable
from functools import partial

from pygame import Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Row
from dreadtable.ui.toolkit.focus import NOWHERE
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

WIDEST_TAG = 300


def stepper(value: Widget, step: Callable[[int], object]) -> Row:
    """A number between a minus and a plus."""
    return Row(Button("{minus}", partial(step, -1)), value, Button("{plus}", partial(step, 1)), gap=6)


def draw_tag(target: Surface, b: Brush, markup: str, centre: Vector2, colour: str = "bone") -> None:
    """A few words on a plate, over a map or a scan."""
    tag = Box(Text(markup, "tag", colour, lines=1), "chip", (10, 2))
    tag.float_at(b, target.get_clip(), b.px(WIDEST_TAG), center=(centre.x, centre.y)).draw(target, b, Vector2(NOWHERE))
