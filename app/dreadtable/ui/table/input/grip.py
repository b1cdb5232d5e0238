"""One button of the pointer, from its press to its release, and the pieces that it carries."""

from collections.abc import Sequence

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.pieces import Sprite
from dreadtable.art.pixels import put
from dreadtable.art.sprites import Sprites
from dreadtable.art.theme import BONE, BRASS, MOTION
from dreadtable.protocol.prompts import Gesture, Prompt
from dreadtable.ui.table.drawing.routes import draw_highlight, draw_route
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing import gestures
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.table.showing.motion import ease_out

SLACK = 6  # a press that wanders less than this is a click
LIFT, GROWTH, REACH = 22, 0.15, 80


class Grip:
    def __init__(self, button: int, point: Vector2, pressed: Placed | None, now: int) -> None:
        self.button, self.start, self.last = button, point.copy(), point.copy()
        self.pressed, self.since = pressed, now
        self.origin = Rect()  # where what it carries was picked up
        self.dragging = self.pans = self.selects = False
        self.pieces: list[Placed] = []  # what was picked up, where it lay
        self.lifted: list[Placed] = []  # what is drawn in hand: those, and all that rides on them
        self.turns, self.flipped, self.under = 0, False, False
        self._sprites: list[tuple[Sprite, Vector2]] = []  # each with where it lay, from `start`
        self._has_stand_ins = False
        self._asked: Prompt | None = None
        self._aimed: Gesture | None = None
        self._aimed_from: object = None
        self._moves: gestures.Moves = []  # that it offers the piece in hand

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
        self.origin = pieces[0].handle or pieces[0].rect
        pieces = [self._as_on_the_table(table, piece) for piece in pieces]
        riders = {rider.piece.key: rider for piece in pieces for rider in table.riders(piece)}
        self.pieces, self.since = [piece for piece in pieces if piece.piece.key not in riders], now
        everything = {piece.piece.key: piece for piece in self.pieces} | riders
        self.lifted = [
            placed for placed in everything.values() if placed.shown and (placed.on_board or placed in self.pieces)
        ] or self.pieces[-1:]
        if len(self.lifted) > 1:
            self.lifted.sort(key=lambda placed: (not placed.is_tile, placed.is_figure))

    def _as_on_the_table(self, table: Arrangement, placed: Placed) -> Placed:
        """A card from the hand would hide where it is going."""
        if placed.on_board or placed.look.form not in ("hand", "wordless", "medallion"):
            return placed
        plain = table.seen.make(placed.piece, self.start.copy(), table.hud.now.b.k)
        plain.shown = placed.shown
        return plain

    def handle(self, turns: int = 0, flip: bool = False) -> None:
        self.turns, self.flipped, self._sprites = self.turns + turns, self.flipped != flip, []

    def is_rising(self, now: int) -> bool:
        return bool(self.lifted) and (now - self.since <= MOTION["lift"] + 20 or self._has_stand_ins)

    def reach(self, table: Arrangement) -> Rect:
        """All that `draw` may touch, for one piece in hand."""
        first, move = self.lifted[0], self._aim(table)
        rects = [self.moved(first).rect.scale_by(2)]
        for name in (move.target, *move.path) if move else ():
            on_board = table.is_on_board(name)
            rects += [table.camera.in_window(table.extent_of(name)) if on_board else table.rect_of(name) or rects[0]]
        return rects[0].unionall([*rects, first.rect] if move else rects).inflate(Vector2(table.hud.now.b.px(REACH)))

    def draw(self, target: Surface, sprites: Sprites, table: Arrangement, now: int) -> None:
        if self.selects:
            pg.draw.rect(target, BRASS, self.marquee, table.hud.now.b.px(2), table.hud.now.b.px(4))
        if not self.lifted:
            return
        if not self._sprites or self._has_stand_ins:
            given = sprites.stand_ins
            self._sprites = [(self._sprite(sprites, placed), placed.at - self.start) for placed in self.lifted]
            self._has_stand_ins = sprites.stand_ins != given
        rise, first = ease_out(min(1, (now - self.since) / MOTION["lift"])), self.lifted[0]
        shift = self.last - self.start - Vector2(0, LIFT * rise * first.k / (1 if first.is_figure else 3))
        if len(self.lifted) > 1:
            target.fblits([(sprite.surface, self.start + at + shift + sprite.offset) for sprite, at in self._sprites])
            return
        held = self.moved(first)
        self._draw_aim(target, table, held)
        if held.is_figure:
            width = held.look.size[0] * held.k / table.hud.now.b.k
            put(target, table.hud.now.b.glow((width * 1.3, width * 0.7), "#000000c0"), held.at)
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
        return sprites.soon(look, placed.k * (1 + GROWTH if len(self.lifted) == 1 and not placed.is_tile else 1))

    def _aim(self, table: Arrangement) -> Gesture | None:
        """Worked out once a frame."""
        if self._aimed_from != (now := (table, *self.last, *table.camera.origin, table.camera.k)):
            self._aimed_from, self._aimed = now, self._find_aim(table)
        return self._aimed

    def _find_aim(self, table: Arrangement) -> Gesture | None:
        """The legal move that ends under the pointer."""
        prompt, piece = table.view.prompt, self.lifted[0].piece.id
        if prompt is not self._asked:
            self._asked, self._moves = prompt, gestures.moves_of(prompt, piece) if prompt else []
        option = gestures.ending_at(self._moves, table, self.last)
        if option is None or option.why_not:
            return None
        aimed = set(gestures.names_under(table, self.last))
        return next(move for move in option.gestures if move.piece == piece and move.target in aimed)

    def _draw_aim(self, target: Surface, table: Arrangement, held: Placed) -> None:
        if move := self._aim(table):
            draw_highlight(target, table, Highlight(move.target, True, colour=BONE))
            if held.is_figure and self.lifted[0].on_board:
                draw_route(target, table, self.lifted[0].at, move.path, held.at)
