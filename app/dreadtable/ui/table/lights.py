"""The glows that show what can be touched, where it may go, and by what way."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art import furniture, plans, theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.theme import BONE, LEGAL
from dreadtable.table.maps.floorplan import HALF, Point
from dreadtable.ui.table.arrangement import Arrangement


class Light(NamedTuple):
    """A glow round a piece or a place."""

    name: str
    strong: bool = False
    note: str = ""
    colour: str = LEGAL


@lru_cache(maxsize=48)
def _outline(b: Brush, cells: frozenset[Point], colour: str, strong: bool) -> Surface:
    size = (max(x for x, _ in cells) + 1) * HALF, (max(y for _, y in cells) + 1) * HALF
    return plans.outline(b, cells, size, colour, strong)


def _light_space(target: Surface, table: Arrangement, light: Light) -> None:
    turned = [round(Vector2(cell).rotate(table.camera.angle)) for cell in table.spaces.board_map.spaces[light.name]]
    corner = Vector2(min(cell.x for cell in turned) - 1, min(cell.y for cell in turned) - 1)
    cells = frozenset((int(cell.x - corner.x), int(cell.y - corner.y)) for cell in turned)
    sprite = _outline(Brush(table.camera.k), cells, light.colour, light.strong)
    put(target, sprite, corner * HALF * table.camera.k + table.camera.origin, "topleft")
    if light.note and light.colour != LEGAL:  # A standing label lies on the floor, under the figures.
        spots = [table.spaces.to_window(cell) for cell in table.spaces.board_map.spaces[light.name]]
        row = [spot for spot in spots if spot.y >= max(each.y for each in spots) - 1]
        at = sum(row, Vector2()) / len(row) + Vector2(0, 18 * table.camera.k)
        put(target, furniture.chip(table.frame.b, light.note, light.colour), at)


def draw_light(target: Surface, table: Arrangement, light: Light) -> None:
    if light.name in table.spaces:
        _light_space(target, table, light)
        return
    placed, rect = table.by_id.get(light.name), table.rect_of(light.name)
    if rect is None:
        return
    b = Brush(table.camera.k) if placed and placed.on_board else table.frame.b
    if placed and placed.is_figure and not placed.look.face.lying:
        width = round(placed.look.size[0] * placed.k / b.k) + 14
        put(target, furniture.ring(b, (width, width * 0.56), width / 2, True, light.colour), placed.at + b.at((0, 3)))
        return
    w, h = round(rect.width / b.k) + 3, round(rect.height / b.k) + 3
    round_ = placed is not None and (placed.look.form == "chip" or placed.look.face.style in ("token", "die"))
    put(target, furniture.ring(b, (w, h), w / 2 if round_ else 8, light.strong, light.colour), rect.center)


def draw_light_note(target: Surface, table: Arrangement, light: Light) -> None:
    b = Brush(min(table.camera.k * (1.25 if light.name in table.spaces else 1), table.frame.b.k * 1.3))
    if light.note and light.name in table.spaces:
        if light.colour == LEGAL:
            put(target, furniture.chip(b, light.note, LEGAL), table.spaces.centre(light.name))
    elif light.note and (rect := table.rect_of(light.name)):
        b = Brush(max(b.k, table.frame.b.k * 0.9))
        put(target, furniture.chip(b, light.note, light.colour), (rect.centerx, rect.centery - rect.height * 0.2))


def draw_pin(target: Surface, table: Arrangement, name: str, colour: str, words: str) -> None:
    """Over a figure's head, or in a tile's corner."""
    if (placed := table.by_id.get(name)) and placed.on_board and placed.shown:
        label = furniture.chip(table.frame.b.times(0.9), words, theme.colour(colour))
        if placed.is_tile:
            put(target, label, placed.rect.bottomleft, "bottomleft")
        elif not placed.is_figure:
            put(target, label, placed.rect.midbottom, "midtop")
        else:
            put(target, label, placed.rect.midtop, "midbottom")


def draw_route(target: Surface, table: Arrangement, start: Vector2, path: Sequence[str], end: Vector2) -> None:
    """Dots by way of each place but the last, and through the gaps between spaces."""
    points, k, before = [start], table.camera.k, table.spaces.at(start)
    for name in path:
        if before and (gap := table.spaces.gap(before, name)):
            points.append(gap)
        if name not in table.spaces or not table.spaces.is_oblong(name) or name == path[-1]:
            points.append(table.point_of(name))
        before = name if name in table.spaces else ""
    for one, other in pairwise([*points[: max(1, len(points) - 1)], end]):
        dots = max(1, int(one.distance_to(other) / (16 * k)))
        for dot in range(dots):
            pg.draw.aacircle(target, BONE, one.lerp(other, dot / dots), max(2, 4 * k))
