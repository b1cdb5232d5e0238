"""The dotted way that a figure would take."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art.pixels import blank
from dreadtable.art.theme import BONE
from dreadtable.ui.table.drawing.board_labels import BoardLabels
from dreadtable.ui.table.pieces.highlights import Highlight, draw_outline
from dreadtable.ui.table.showing.arrangement import Arrangement

DOT, APART = 3, 13


@lru_cache(maxsize=8)
def _dot(radius: int, colour: str) -> Surface:
    dot = blank((radius * 2 + 3, radius * 2 + 3), colour[:7] + "00")
    pg.draw.aacircle(dot, colour, (radius + 1, radius + 1), radius)
    return dot


def draw_dots(target: Surface, points: Sequence[Vector2], k: float, colour: str = BONE) -> None:
    dot = _dot(max(2, round(DOT * k)), colour)
    for one, other in pairwise(point - Vector2(dot.size) / 2 for point in points):
        count = max(1, int(one.distance_to(other) / (APART * k)))
        target.fblits([(dot, one.lerp(other, index / count)) for index in range(count)])


def draw_route(target: Surface, table: Arrangement, start: Vector2, path: Sequence[str], end: Vector2) -> None:
    """By way of each place but the last, and through the gaps between spaces."""
    points, before = [start], table.spaces.at(start)
    for name in path:
        if before and (gap := table.spaces.gap(before, name)):
            points.append(gap)
        if name not in table.spaces or not table.spaces.is_oblong(name) or name == path[-1]:
            points.append(table.point_of(name))
        before = name if name in table.spaces else ""
    draw_dots(target, [*points[: max(1, len(points) - 1)], end], table.camera.k)


def draw_highlight(target: Surface, table: Arrangement, lit: Highlight) -> None:
    """For one frame, over what is painted."""
    if table.is_on_board(lit.name):
        if glow := BoardLabels(table, table.camera.k).glow(lit, may_wait=True):
            glow.draw(target, table.camera.origin)
    elif rect := table.rect_of(lit.name):
        draw_outline(target, table.hud.now.b, rect, lit.colour, lit.strong)
