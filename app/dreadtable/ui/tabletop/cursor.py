"""Answers a prompt with the keys alone, by moving the window's pointer from one choice to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.referee.prompts import Gesture, Option
from dreadtable.ui.tabletop.arrangement import Arrangement
from dreadtable.ui.tabletop.conduct import Conduct
from dreadtable.ui.tabletop.offers import Offers
from dreadtable.ui.widgets import Button

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
SIDEWAYS = 2.5  # how much worse it is to be off to one side than far ahead


class Stop(NamedTuple):
    name: str  # a piece, a place, an option or a button's label
    rect: Rect
    choose: Callable[[], object] | None = None


def _rect(table: Arrangement, name: str) -> Rect | None:
    if name in table.spaces:
        return Rect((0, 0), Vector2(56 * table.camera.k)).move_to(center=table.spaces.centre(name))
    return table.rect_of(name)


class Cursor:
    def __init__(self, conduct: Conduct, controls: Callable[[], tuple[Sequence[Button], Offers]]) -> None:
        self.conduct, self.shown, self.app, self._controls = conduct, conduct.shown, conduct.app, controls
        self.at: Stop | None = None
        self.held = ""  # a piece that has been picked, and has yet to be told where to go

    def clear(self) -> None:
        self.at, self.held, self.app.pointer = None, "", Vector2(-1, -1)

    def carry_over(self) -> None:
        """To the next prompt. If it is much like the last, the cursor stays about where it was."""
        last, self.held = self.at, ""
        same = [stop for stop in self.stops() if last and stop.name == last.name]
        table = self.shown.table
        near = [stop for stop in self.stops() if last and table.is_on_board(last.name) and table.is_on_board(stop.name)]
        if last and last.choose and (same or near) and self.shown.view.prompt:
            self._go(min(same or near, key=lambda stop: Vector2(last.rect.center).distance_to(stop.rect.center)))
        elif last:
            self.clear()

    def _moves(self) -> list[tuple[Option, Gesture]]:
        prompt = self.shown.view.prompt
        options = prompt.options if prompt and self.conduct.may_answer(prompt) else ()
        return [(option, move) for option in options for move in option.gestures if move.target or not option.card]

    def _pieces(self) -> Iterator[Stop]:
        table, found = self.shown.table, dict[str, list[Option]]()
        for option, move in self._moves():
            if not self.held or (move.piece == self.held and move.target):
                answers = found.setdefault(move.target if self.held else move.piece, [])
                answers += [option] * (option not in answers and bool(self.held or not move.target))
        dragged = {move.piece for _, move in self._moves() if move.target and not self.held}
        for name, options in found.items():
            if rect := _rect(table, name):
                yield Stop(name, rect, partial(self._pick, name, options, name in dragged))

    def _pick(self, name: str, options: list[Option], may_move: bool) -> None:
        if may_move and not options:
            self._hold(name)
        else:
            self.conduct.answer_one_of(options, partial(self._hold, name) if may_move else None)

    def _hold(self, name: str) -> None:
        self.conduct.popup, self.held, start = None, name, self.app.pointer
        self._go(min(self.stops(), key=lambda stop: start.distance_to(stop.rect.center), default=None))

    def stops(self) -> list[Stop]:
        buttons, offers = self._controls()
        if self.conduct.popup and self.conduct.popup.buttons:
            return [Stop(each.label, each.rect, each.action) for each in self.conduct.popup.buttons]
        if self.held:
            return list(self._pieces())
        cards = (
            Stop(option.id, offers.rect_of(option), partial(self.conduct.answer, option))
            for option in offers.options
            if not option.why_not
        )
        pieces = sorted(self._pieces(), key=lambda stop: (stop.rect.centery, stop.rect.centerx))
        return [*cards, *pieces, *(Stop(each.label, each.rect, each.action) for each in buttons)]

    def _readable(self) -> list[Stop]:
        table = self.shown.table
        pieces = (each for each in table.placed if each.shown and not each.is_tile and table.is_readable(each))
        return [
            Stop(each.piece.id, each.rect) for each in pieces if each.printed.face.style != "token" or each.on_board
        ]

    def _go(self, stop: Stop | None) -> None:
        table = self.shown.table
        if stop and table.is_on_board(stop.name) and not table.frame.board.collidepoint(stop.rect.center):
            self.shown.fit()
            stop = stop._replace(rect=_rect(self.shown.table, stop.name) or stop.rect)
        self.at, self.app.dirty = stop, True
        if stop:
            self.app.pointer = Vector2(stop.rect.center)

    def _towards(self, stops: list[Stop], heading: Vector2) -> Stop | None:
        if self.at is None:
            first = next(self._pieces(), None)  # Options come with the likeliest first.
            return next((stop for stop in stops if first and stop.name == first.name), next(iter(stops), None))
        offsets = [(Vector2(stop.rect.center) - self.at.rect.center, stop) for stop in stops]
        ahead = [
            (by.dot(heading) + SIDEWAYS * abs(by.cross(heading)), stop) for by, stop in offsets if by.dot(heading) > 4
        ]
        return min(ahead, key=lambda pair: pair[0])[1] if ahead else self.at

    def press(self, name: str, shift: bool) -> bool:
        """Returns whether the key was one of its own."""
        if name in HEADINGS:
            self._go(self._towards(self._readable() if shift else self.stops(), Vector2(HEADINGS[name])))
        elif name == "tab" and (stops := self.stops()):
            index = next((n for n, stop in enumerate(stops) if self.at and stop[:2] == self.at[:2]), -1 + shift)
            self._go(stops[(index + (-1 if shift else 1)) % len(stops)])
        elif name == "return" and self.at and self.at.choose:
            self.at.choose()
            if self.conduct.popup and self.conduct.popup.buttons:
                self._go(self.stops()[0])
        elif name == "escape" and (self.at or self.conduct.popup):
            self.conduct.popup = None
            self.clear()
        else:
            return False
        return True

    def draw(self, target: Surface) -> None:
        b = self.app.brush
        if self.held:
            for stop in self.stops():
                pg.draw.aacircle(target, "#a8f0d8", stop.rect.center, b.px(7))
        for rect in (_rect(self.shown.table, self.held), self.at.rect if self.at else None):
            for colour, grow, pen in (("#000000", 14, 9), ("#ffffff", 10, 5)) if rect else ():
                assert rect
                pg.draw.rect(target, colour, rect.inflate(b.px(grow), b.px(grow)), b.px(pen), b.px(10))
