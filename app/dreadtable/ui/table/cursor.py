"""Answers a prompt with the keys alone, by moving the window's pointer from one choice to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.offers import Offers
from dreadtable.ui.table.stage import Fan
from dreadtable.ui.toolkit import focus
from dreadtable.ui.toolkit.focus import NOWHERE, Stop


class Controls(NamedTuple):
    buttons: Sequence[Button]
    offers: Offers
    fan: Fan
    numbers: Sequence[Rect] = ()  # captions and tracks, to be read


class Cursor:
    def __init__(self, conduct: Conduct, controls: Callable[[], Controls]) -> None:
        self.conduct, self.shown, self.app, self._controls = conduct, conduct.shown, conduct.app, controls
        self.at: Stop | None = None
        self.held = ""  # a piece that has been picked, and has yet to be told where to go

    def clear(self) -> None:
        self.at, self.held, self.app.pointer = None, "", Vector2(NOWHERE)

    def carry_over(self) -> None:
        """To the next prompt. If it is much like the last, the cursor stays about where it was."""
        last, self.held = self.at, ""
        if last is None:
            return
        same = [stop for stop in self.stops() if stop.name == last.name]
        table = self.shown.table
        near = [stop for stop in self.stops() if table.is_on_board(last.name) and table.is_on_board(stop.name)]
        if last.choose and (same or near) and self.shown.view.prompt:
            self.go(min(same or near, key=lambda stop: Vector2(last.rect.center).distance_to(stop.rect.center)))
        else:
            self.clear()

    def _moves(self) -> list[tuple[Option, Gesture]]:
        prompt = self.shown.view.prompt
        options = prompt.options if prompt else ()
        return [(option, move) for option in options for move in option.gestures if move.target or not option.card]

    def _pieces(self) -> Iterator[Stop]:
        table, found = self.shown.table, dict[str, list[Option]]()
        for option, move in self._moves():
            if not self.held or (move.piece == self.held and move.target):
                answers = found.setdefault(move.target if self.held else move.piece, [])
                answers += [option] * (option not in answers and bool(self.held or not move.target))
        dragged = {move.piece for _, move in self._moves() if move.target and not self.held}
        for name, options in found.items():
            if rect := table.area_of(name):
                yield Stop(name, rect, partial(self._pick, name, options, name in dragged))

    def _pick(self, name: str, options: list[Option], may_move: bool) -> None:
        if may_move and not options:
            self._hold(name)
        else:
            self.conduct.answer_one_of(options, partial(self._hold, name) if may_move else None)

    def _hold(self, name: str) -> None:
        self.conduct.popup, self.held, start = None, name, self.app.pointer
        self.go(min(self.stops(), key=lambda stop: start.distance_to(stop.rect.center), default=None))

    @property
    def is_masked(self) -> bool:
        """A ring on a card would tell everyone the pick."""
        prompt = self.shown.view.prompt
        return prompt is not None and prompt.secrecy == "masked" and not self.shown.is_trusted

    def stops(self) -> list[Stop]:
        buttons, offers, fan, _ = self._controls()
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
        fanned = (
            Stop(o.id, fan.rect_of(o), partial(self.conduct.answer, o)) for o in fan.options if not self.is_masked
        )
        return [*cards, *fanned, *pieces, *(Stop(each.label, each.rect, each.action) for each in buttons)]

    def _readable(self) -> list[Stop]:
        table = self.shown.table
        pieces = (each for each in table.placed if each.shown and not each.is_tile and table.is_readable(each))
        cards = (Stop(p.piece.id, p.rect) for p in pieces if p.printed.face.style != "token" or p.on_board)
        return [*cards, *(Stop("", rect) for rect in self._controls().numbers)]

    def go(self, stop: Stop | None) -> None:
        table = self.shown.table
        if stop and table.is_on_board(stop.name) and not table.frame.board.collidepoint(stop.rect.center):
            self.shown.fit()
            stop = stop._replace(rect=self.shown.table.area_of(stop.name) or stop.rect)
        self.at, self.app.dirty = stop, True
        if stop:
            self.app.pointer = Vector2(stop.rect.center)

    def first(self, stops: Sequence[Stop]) -> Stop | None:
        piece = next(self._pieces(), None)  # Options come with the likeliest first.
        return next((stop for stop in stops if piece and stop.name == piece.name), next(iter(stops), None))

    def _current(self) -> Stop | None:
        """What was pointed at may have gone, as when a popup has come or been closed."""
        return next((stop for stop in self.stops() if self.at and stop[:2] == self.at[:2]), None)

    def press(self, name: str, shift: bool) -> bool:
        """Returns whether the key was one of its own."""
        if self.conduct.popup and not self.conduct.popup.buttons and name != "escape":
            self.conduct.popup = None
        if name in ARROWS:
            stops = self._readable() if shift else self.stops()
            self.go((focus.towards(stops, self.at.rect, name) or self.at) if self.at else self.first(stops))
        elif name == "tab":
            self.go(focus.after(self.stops(), self.at, shift))
        elif name == "return" and self.at:
            if (stop := self._current()) and stop.choose:
                stop.choose()
            if not stop or (self.conduct.popup and self.conduct.popup.buttons):
                self.go(self.first(self.stops()))
        elif name == "escape" and (self.at or self.conduct.popup):
            self.conduct.popup = None
            self.clear()
        else:
            return False
        return True

    def draw(self, target: Surface) -> None:
        b = self.app.old_brush
        if self.held:
            for stop in self.stops():
                pg.draw.aacircle(target, "#a8f0d8", stop.rect.center, b.px(7))
        for rect in (self.shown.table.area_of(self.held), self.at.rect if self.at else None):
            if rect:
                focus.draw_ring(target, b, rect)
