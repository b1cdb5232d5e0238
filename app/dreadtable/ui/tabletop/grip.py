"""The pointer on the table: hovering, pressing, dragging a piece or the view."""

from dataclasses import replace
from itertools import pairwise

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.ui.art.pixels import put
from dreadtable.ui.art.sprites import Sprites
from dreadtable.ui.tabletop import answers
from dreadtable.ui.tabletop.arrangement import Arrangement, Placed
from dreadtable.ui.tabletop.motion import ease_out
from dreadtable.ui.tabletop.painter import Light, draw_light
from dreadtable.ui.theme import BONE, MOTION

SLACK = 6  # a press that wanders less than this is a click
LIFT, GROWTH = 22, 0.15


class Grip:
    """One button, from its press to its release."""

    def __init__(self, button: int, point: Vector2, piece: Placed | None, pans: bool) -> None:
        self.button, self.start, self.last = button, point.copy(), point.copy()
        self.piece, self.pans = piece, pans
        self.dragging = False
        self.lifted = 0

    @property
    def held(self) -> Placed | None:
        """The piece in hand, where it now is."""
        if self.piece is None or not self.dragging:
            return None
        return replace(self.piece, at=self.piece.at + self.last - self.start, on_board=False)

    def move(self, point: Vector2, k: float, now: int) -> Vector2:
        """Returns how far the drag went."""
        if not self.dragging and point.distance_to(self.start) > SLACK * k:
            self.dragging, self.lifted = True, now
        if not self.dragging:
            return Vector2()
        step, self.last = point - self.last, point.copy()
        return step

    def is_rising(self, now: int) -> bool:
        return self.held is not None and now - self.lifted <= max(MOTION["lift"], MOTION["fade"]) + 20

    def draw(self, target: Surface, sprites: Sprites, table: Arrangement, now: int) -> None:
        held = self.held
        if held is None:
            return
        self._draw_aim(target, table, held)
        rise = ease_out(min(1, (now - self.lifted) / MOTION["lift"]))
        if held.is_figure:
            put(target, table.frame.b.glow((held.look.size[0] * 1.3, held.look.size[0] * 0.7), "#000000c0"), held.at)
        form = "lifted" if held.is_figure else "plain" if held.look.form == "fixed" else held.look.form
        full = 1 + GROWTH / (3 if held.is_tile else 1)
        sprite, size = (
            sprites.get(held.look._replace(form=form, depth=0), held.k * full),
            (1 + (full - 1) * rise) / full,
        )
        lift = LIFT * rise * held.k / (1 if held.is_figure else 3)
        (sprite if rise == 1 else sprite.scaled(size, size)).draw(target, held.at - (0, lift))

    def _draw_aim(self, target: Surface, table: Arrangement, held: Placed) -> None:
        """The legal place under the pointer, and the way there."""
        prompt = table.view.prompt
        option = answers.for_drop(prompt, table, held, self.last) if prompt else None
        if option is None or option.why_not or option.gesture is None or self.piece is None:
            return
        move = option.gesture
        target.set_clip(table.frame.board if move.target in table.by_id else None)
        draw_light(target, table, Light(move.target, True, colour=BONE))
        if held.is_figure and self.piece.on_board:
            stops = [self.piece.at, *(table.by_id[room].at for room in move.path[:-1]), held.at]
            for start, end in pairwise(stops):
                dots = max(1, int(start.distance_to(end) / (18 * held.k)))
                for dot in range(dots):
                    pg.draw.aacircle(target, BONE, start.lerp(end, dot / dots), max(2, 4 * held.k))
        target.set_clip(None)
