"""Widgets that move, or appear late. They are left out of the still picture, and drawn over it on every frame."""

from pygame import Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.toolkit.focus import NOWHERE
from dreadtable.ui.toolkit.widget import Widget

LANDING_MS = 550  # by when thrown dice have stopped, at the normal pace
MOVING_MS = 800  # after which nothing in a scene moves


def share(age: float, start: int, end: int) -> float:
    """How far a movement has got."""
    return max(0.0, min(1.0, (age - start) / (end - start)))


class Timed(Widget):
    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        """Nothing."""

    def draw_at(self, target: Surface, b: Brush, age: float) -> None:
        """`age` is the milliseconds since its event began, as at the normal pace."""
        raise NotImplementedError


class Late(Timed):
    def draw_at(self, target: Surface, b: Brush, age: float) -> None:
        if age >= LANDING_MS:
            Widget.draw(self, target, b, Vector2(NOWHERE))


def once_landed(now: Situation, widget: Widget) -> Widget:
    """What the dice decide is not shown before they have stopped."""
    is_rolling = now.story.saying and now.staged and now.staged.moment.kind in ("throw", "roll")
    return Late(widget, grow=widget.grow) if is_rolling else widget
