"""Moves the pointer from one control to the next, for the keys and a controller."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.ui.input.keys import ARROWS

SIDEWAYS = 2.5  # how much worse it is to be off to one side than far ahead
NOWHERE = (-1, -1)


class Stop(NamedTuple):
    name: str  # a piece, a place, an option or a button's label
    rect: Rect
    choose: Callable[[], object] | None = None


def towards(stops: Sequence[Stop], start: Rect, arrow: str) -> Stop | None:
    heading = Vector2(ARROWS[arrow])

    def cost(stop: Stop) -> float:
        """A wide control is straight ahead of all that it overlaps."""
        by, reach = Vector2(stop.rect.center) - start.center, (Vector2(stop.rect.size) + start.size) / 2
        aside = abs(by.cross(heading))
        return by.dot(heading) + SIDEWAYS * (aside if aside >= abs(reach.cross(heading)) else aside / 20)

    ahead = (stop for stop in stops if (Vector2(stop.rect.center) - start.center).dot(heading) > 4)
    return min(ahead, key=cost, default=None)


def after(stops: Sequence[Stop], at: Stop | None, backwards: bool) -> Stop | None:
    index = next((n for n, stop in enumerate(stops) if at and stop[:2] == at[:2]), -1 + backwards)
    return stops[(index + (-1 if backwards else 1)) % len(stops)] if stops else None


def draw_ring(target: Surface, b: Brush, rect: Rect) -> None:
    for colour, grow, pen in (("#000000", 14, 9), ("#ffffff", 10, 5)):
        pg.draw.rect(target, colour, rect.inflate(b.px(grow), b.px(grow)), b.px(pen), b.px(10))
