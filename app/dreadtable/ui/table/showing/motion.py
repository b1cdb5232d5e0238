"""Moves pieces from one arrangement to the next. It knows only what changed, never why."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pygame import Surface, Vector2

from dreadtable.art.sprites import Sprites
from dreadtable.art.theme import MOTION
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement

Kind = Literal["slide", "snap", "walk", "roll", "spin"]
TUMBLE_MS = 70
MOST_MOVING = 250  # more than this simply appear where they are going


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.2 * (t - 1) ** 3 + 1.2 * (t - 1) ** 2


def turning_point(old: Arrangement, new: Arrangement) -> str:
    """A cue that the table gives by itself: a marker reaching the end of its track, or a tile being laid."""
    for marker in (each for each in new.docked if each.printed.face.style == "marker"):
        before, track = old.by_key.get(marker.piece.key), new.kit.places.get(marker.piece.place)
        if before and track and abs(before.piece.value - marker.piece.value) == 1 and marker.piece.value in track.cells:
            return "brink"
    tiles = [sum(each.is_tile and each.piece.up for each in table.board.placed) for table in (old, new)]
    return "tile" if tiles[1] > tiles[0] else ""


def _turns_over(start: Placed, end: Placed) -> bool:
    """In a panel a face may be shown with more said of it, which is no turning over."""
    return start.look.face != end.look.face and (
        end.on_board or start.piece.up != end.piece.up or start.piece.component != end.piece.component
    )


@dataclass
class Tween:
    start: Placed
    end: Placed
    kind: Kind
    begins: int
    length: int

    def draw(self, target: Surface, sprites: Sprites, board_k: float, now: int) -> None:
        """`board_k` is the scale that the board's art is drawn at, which differs from the camera's while that zooms."""
        t = max(0.0, min(1.0, (now - self.begins) / self.length))
        start, end, look = self.start, self.end, self.end.look
        eased = overshoot(t) if self.kind == "snap" else t * t * (3 - 2 * t) if self.kind == "walk" else ease_out(t)
        at, across = start.at + (end.at - start.at) * eased, 1.0
        if self.kind == "walk":
            at.y -= abs(math.sin(t * math.pi * 3)) * 9 * end.k
        elif self.kind == "roll" and t < 1:
            at += Vector2(50 * (1 - ease_out(t)), -abs(math.sin(t * math.pi * 3)) * 46 * (1 - t) ** 1.5) * end.k
            if t < 0.8:
                frame = now // TUMBLE_MS + end.piece.key * 5
                look = look._replace(value=frame * 7 % (end.printed.values or (1, 6))[1] + 1, angle=frame % 5 * 13 - 26)
        k = end.scale * board_k if end.on_board else end.k
        scale = (start.k + (end.k - start.k) * min(1, eased)) / k
        if _turns_over(start, end) and not end.is_figure:
            across = abs(1 - 2 * t)
            look = look._replace(face=start.look.face) if t < 0.5 else look
        sprite = sprites.soon(look, k)
        if self.kind == "spin":
            sprite = sprite.turned(((start.look.angle - look.angle + 180) % 360 - 180) * (1 - eased))
        (sprite if scale == across == 1 else sprite.scaled(scale * across, scale)).draw(target, at)


class Motion:
    def __init__(self) -> None:
        self.tweens: dict[int, Tween] = {}

    @property
    def ends(self) -> int:
        return max((tween.begins + tween.length for tween in self.tweens.values()), default=0)

    def between(
        self, old: Arrangement, new: Arrangement, now: int, rolled: Collection[str], held: Sequence[Placed]
    ) -> None:
        """`held` are pieces as the pointer let go of them."""
        self.tweens, dropped, arrivals = {}, {each.piece.key: each for each in held}, Counter[str]()
        for end in new.placed:
            start, key = old.by_key.get(end.piece.key), end.piece.key
            resting = start and start.piece == end.piece and (start.point == end.point or not end.on_board)
            if not end.shown or (resting and key not in dropped and end.piece.id not in rolled):
                continue
            start, delay = self._origin(old, new, end), now + MOTION["stagger"] * min(8, arrivals[end.piece.place])
            if end.piece.id in rolled:
                self.tweens[key] = Tween(end, end, "roll", delay, MOTION["roll"])
            elif key in dropped:
                length = MOTION["spring" if resting else "snap"]
                self.tweens[key] = Tween(replace(dropped[key], look=end.look), end, "snap", now, length)
            elif start and (start.at.distance_to(end.at) > 10 * end.k or _turns_over(start, end)):
                self.tweens[key] = self._tween(start, end, now, delay)
            elif start and end.look.face.style == "inlay" and start.look.angle != end.look.angle:
                self.tweens[key] = Tween(start, end, "spin", now, MOTION["snap"])
            if key in self.tweens:
                arrivals[end.piece.place] += 1
        for tween in list(self.tweens.values()):  # Tokens on a figure keep step with it.
            for rider in new.riders(tween.end) if tween.end.is_figure else ():
                if own := self.tweens.get(rider.piece.key):
                    own.kind, own.begins, own.length = tween.kind, tween.begins, tween.length
        if any(tween.end.is_tile for tween in self.tweens.values()):  # What stands on a tile stays above it.
            tiles = {key: tween for key, tween in self.tweens.items() if tween.end.is_tile}
            riders = {
                p.piece.key: Tween(p, p, "slide", now, 1) for t in tiles.values() for p in new.riders(t.end) if p.shown
            }
            self.tweens = tiles | riders | self.tweens
        if len(self.tweens) > MOST_MOVING:
            self.tweens = {}

    def keep_only_dice(self) -> None:
        def is_on_stage(tween: Tween) -> bool:
            return tween.end.piece.kind == "die" and tween.start.shown

        self.tweens = {key: tween for key, tween in self.tweens.items() if is_on_stage(tween)}

    def hasten(self, now: int, factor: float) -> None:
        for tween in self.tweens.values():
            tween.begins, tween.length = (
                now + round((tween.begins - now) * factor),
                max(1, round(tween.length * factor)),
            )

    def _origin(self, old: Arrangement, new: Arrangement, end: Placed) -> Placed | None:
        known = old.by_key.get(end.piece.key) or (old.by_id.get(end.piece.id) if end.piece.component else None)
        if known is None and end.look.face.style == "die":  # split from the one that its spot names
            return old.by_id.get(end.piece.spot)
        decks = (place.id for place in new.kit.places.values() if place.deals_to == end.piece.place)
        deck = next((new.seen.inside(deck)[-1] for deck in decks if new.seen.inside(deck)), None)
        fresh = end.piece.key not in old.by_key
        if deck and fresh:  # Shuffled and dealt in one breath.
            return new.by_key[deck.key]
        if known is None and end.shown and not end.on_board and not old.seen.inside(end.piece.place):
            return end.in_window(Vector2(new.camera.window.midbottom))
        return known

    def _tween(self, start: Placed, end: Placed, now: int, delay: int) -> Tween:
        if (
            end.is_figure
            and start.on_board
            and (start.piece.place, start.piece.spot) != (end.piece.place, end.piece.spot)
        ):
            return Tween(start, end, "walk", now, MOTION["walk"])
        if end.look.face.style == "marker" and start.piece.place == end.piece.place:
            return Tween(start, end, "slide", now, MOTION["marker"] * (1 + abs(start.piece.value - end.piece.value)))
        moved = start.piece.place != end.piece.place
        return Tween(
            start,
            end,
            "slide",
            delay if moved else now,
            MOTION["flip" if _turns_over(start, end) else "slide"],
        )

    def draw(self, target: Surface, sprites: Sprites, board_k: float, now: int) -> None:
        for tween in self.tweens.values():
            tween.draw(target, sprites, board_k, now)
