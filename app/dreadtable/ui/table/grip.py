"""One button of the pointer, from its press to its release, and the pieces that it carries."""

from collections.abc import Sequence

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.pixels import put
from dreadtable.art.sprites import Sprite, Sprites
from dreadtable.art.theme import BONE, BRASS, MOTION
from dreadtable.protocol.prompts import Prompt
from dreadtable.ui.table import answers
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.lights import Light, draw_light, draw_route
from dreadtable.ui.table.motion import ease_out
from dreadtable.ui.table.placed import Placed

SLACK = 6  # a press that wanders less than this is a click
LIFT, GROWTH = 22, 0.15


class Grip:
    def __init__(self, button: int, point: Vector2, pressed: Placed | None, now: int) -> None:
        self.button, self.start, self.last = button, point.copy(), point.copy()
        self.pressed, self.since = pressed, now
        self.dragging = self.pans = self.selects = False
        self.pieces: list[Placed] = []  # what was picked up, where it lay
        self.lifted: list[Placed] = []  # what is drawn in hand: those, and all that rides on them
        self.turns, self.flipped, self.under = 0, False, False
        self._sprites: list[tuple[Sprite, Vector2]] = []
        self._asked: Prompt | None = None
        self._moves: answers.Moves = []  # that it offers the piece in hand

    @property
    def held(self) -> list[Placed]:
        """The pieces in hand, where they now are."""
        return [self.moved(piece) for piece in self.pieces]

    @property
    def marquee(self) -> Rect:
        area = Rect(self.start, self.last - self.start)
        area.normalize()
        return area

    def moved(self, placed: Placed) -> Placed:
        return placed.in_window(placed.at + self.last - self.start)

    def has_wandered(self, point: Vector2, k: float) -> bool:
        return point.distance_to(self.start) > SLACK * k

    def pick_up(self, table: Arrangement, pieces: Sequence[Placed], now: int) -> None:
        riders = {rider.piece.key: rider for piece in pieces for rider in table.riders(piece)}
        self.pieces, self.since = [piece for piece in pieces if piece.piece.key not in riders], now
        everything = {piece.piece.key: piece for piece in self.pieces} | riders
        self.lifted = [placed for placed in everything.values() if placed.shown] or self.pieces[-1:]
        if len(self.lifted) > 1:
            self.lifted.sort(key=lambda placed: (not placed.is_tile, placed.is_figure))

    def handle(self, turns: int = 0, flip: bool = False) -> None:
        self.turns, self.flipped, self._sprites = self.turns + turns, self.flipped != flip, []

    def is_rising(self, now: int) -> bool:
        return bool(self.lifted) and now - self.since <= MOTION["lift"] + 20

    def draw(self, target: Surface, sprites: Sprites, table: Arrangement, now: int) -> None:
        if self.selects:
            pg.draw.rect(target, BRASS, self.marquee, table.frame.b.px(2), table.frame.b.px(4))
        if not self.lifted:
            return
        self._sprites = self._sprites or [(self._sprite(sprites, placed), placed.at) for placed in self.lifted]
        rise, first = ease_out(min(1, (now - self.since) / MOTION["lift"])), self.lifted[0]
        shift = self.last - self.start - Vector2(0, LIFT * rise * first.k / (1 if first.is_figure else 3))
        if len(self.lifted) > 1:
            target.fblits([(sprite.surface, at + shift + sprite.offset) for sprite, at in self._sprites])
            return
        held = self.moved(first)
        self._draw_aim(target, table, held)
        if held.is_figure:
            width = held.look.size[0] * held.k / table.frame.b.k
            put(target, table.frame.b.glow((width * 1.3, width * 0.7), "#000000c0"), held.at)
        sprite, size = self._sprites[0][0], (1 + GROWTH * rise) / (1 + GROWTH)
        (sprite if rise == 1 or held.is_tile else sprite.scaled(size, size)).draw(target, first.at + shift)

    def _sprite(self, sprites: Sprites, placed: Placed) -> Sprite:
        look = placed.look
        if len(self.lifted) == 1:
            look = look._replace(
                form="lifted" if placed.is_figure else "plain" if look.form in ("fixed", "pip") else look.form, depth=0
            )
        if (self.turns or self.flipped) and any(placed is piece for piece in self.pieces):
            look = look._replace(angle=(look.angle + self.turns * placed.printed.turn_step) % 360)
            if self.flipped and placed.piece.component:
                look = look._replace(face=placed.printed.showing(not placed.piece.up))
        return sprites.get(look, placed.k * (1 + GROWTH if len(self.lifted) == 1 and not placed.is_tile else 1))

    def _draw_aim(self, target: Surface, table: Arrangement, held: Placed) -> None:
        """The legal place under the pointer, and the way there."""
        prompt, origin = table.view.prompt, self.lifted[0]
        if prompt is not self._asked:
            self._asked, self._moves = prompt, answers.moves_of(prompt, held.piece.id) if prompt else []
        option = answers.ending_at(self._moves, table, self.last)
        if option is None or option.why_not:
            return
        aimed = set(answers.names_under(table, self.last))
        move = next(move for move in option.gestures if move.piece == held.piece.id and move.target in aimed)
        target.set_clip(table.frame.board if table.is_on_board(move.target) else None)
        draw_light(target, table, Light(move.target, True, colour=BONE))
        if held.is_figure and origin.on_board:
            draw_route(target, table, origin.at, move.path, held.at)
        target.set_clip(None)
