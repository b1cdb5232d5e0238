"""Answers a prompt with the keys alone, by moving the window's pointer from one choice to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art.theme import LEGAL
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.help.explainer import Explainer
from dreadtable.ui.toolkit import focus
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.focus import NOWHERE, Stop
from dreadtable.ui.toolkit.widget import Widget


class Cursor:
    def __init__(
        self,
        commands: Commands,
        buttons: Callable[[], list[Button]],
        explainer: Explainer,
        reveal: Callable[[Widget], None],
    ) -> None:
        self.commands, self.display, self.app = commands, commands.display, commands.app
        self._buttons, self._explainer, self._reveal = buttons, explainer, reveal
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
        table = self.display.table
        near = [stop for stop in self.stops() if table.is_on_board(last.name) and table.is_on_board(stop.name)]
        if last.choose and (same or near) and self.display.view.prompt:
            self.go(min(same or near, key=lambda stop: Vector2(last.rect.center).distance_to(stop.rect.center)))
        else:
            self.clear()

    def _moves(self) -> list[tuple[Option, Gesture]]:
        prompt = self.display.view.prompt
        options = prompt.options if prompt else ()
        return [(option, move) for option in options for move in option.gestures if move.target or not option.card]

    def _pieces(self) -> Iterator[Stop]:
        table, found = self.display.table, dict[str, list[Option]]()
        for option, move in self._moves():
            if not self.held or (move.piece == self.held and move.target):
                answers = found.setdefault(move.target if self.held else move.piece, [])
                if option not in answers and (self.held or not move.target):
                    answers.append(option)
        dragged = {move.piece for _, move in self._moves() if move.target and not self.held}
        for name, options in found.items():
            if rect := table.area_of(name):
                yield Stop(name, rect, partial(self._pick, name, options, name in dragged))

    def _pick(self, name: str, options: list[Option], may_move: bool) -> None:
        if may_move and not options:
            self._hold(name)
        else:
            self.commands.answer_one_of(options, partial(self._hold, name) if may_move else None)

    def _hold(self, name: str) -> None:
        self.commands.popups.current, self.held, start = None, name, self.app.pointer
        self.go(min(self.stops(), key=lambda stop: start.distance_to(stop.rect.center), default=None))

    @property
    def is_masked(self) -> bool:
        """A ring on a card would tell everyone the pick."""
        prompt = self.display.view.prompt
        return prompt is not None and prompt.secrecy == "masked" and not self.display.status.trusted

    def _offered_buttons(self) -> list[Button]:
        popup = self.commands.popups.current
        return popup.buttons if popup and popup.buttons else self._buttons()

    def stops(self) -> list[Stop]:
        hand, popup = self.display.hud.hand, self.commands.popups.current
        buttons = [Stop(each.label, each.rect, each.action) for each in self._offered_buttons()]
        if popup and popup.buttons:
            return buttons
        if self.held:
            return list(self._pieces())
        playable = [] if self.is_masked else [each for each in hand.options if hand.is_secret_pick or not each.why_not]
        cards = (Stop(each.id, hand.rect_of(each), partial(self.commands.answer, each)) for each in playable)
        pieces = sorted(self._pieces(), key=lambda stop: (stop.rect.centery, stop.rect.centerx))
        return [*cards, *pieces, *buttons]

    def _readable(self) -> list[Stop]:
        table, hand = self.display.table, self.display.hud.hand
        pieces = (each for each in table.placed if each.shown and not each.is_tile and table.is_readable(each))
        cards = [Stop(p.piece.id, p.handle or p.rect) for p in pieces if p.printed.face.style != "token" or p.on_board]
        offers = (Stop("", card.strip) for card in hand.cards if card.placed.piece.id not in table.by_id)
        return [*cards, *(() if self.is_masked else offers), *(Stop("", rect) for rect, _ in self._explainer.signs())]

    def go(self, stop: Stop | None) -> None:
        """Whatever it goes to is brought into sight."""
        if stop and (button := next((each for each in self._offered_buttons() if each.rect is stop.rect), None)):
            self._reveal(button)
            stop = stop._replace(rect=button.rect)
        elif stop and self.display.table.area_of(stop.name) == stop.rect:
            self.display.bring_into_sight(stop.name)
            stop = stop._replace(rect=self.display.table.area_of(stop.name) or stop.rect)
        self.at, self.app.dirty = stop, True
        if stop:
            self.app.pointer = Vector2(stop.rect.center)

    def keep_up(self) -> None:
        """With the camera, while it is on the board."""
        table = self.display.table
        if self.at and table.is_on_board(self.at.name) and (rect := table.area_of(self.at.name)):
            self.at, self.app.pointer = self.at._replace(rect=rect), Vector2(rect.center)

    def first(self, stops: Sequence[Stop]) -> Stop | None:
        piece = next(self._pieces(), None)  # Options come with the likeliest first.
        return next((stop for stop in stops if piece and stop.name == piece.name), next(iter(stops), None))

    def _current(self) -> Stop | None:
        """What was pointed at may have gone, as when a popup has come or been closed."""
        return next((stop for stop in self.stops() if self.at and stop[:2] == self.at[:2]), None)

    def press(self, name: str, shift: bool) -> bool:
        """Returns whether the key was one of its own."""
        if self.commands.popups.current and not self.commands.popups.current.buttons and name != "escape":
            self.commands.popups.close()
        if name in ARROWS:
            stops = self._readable() if shift else self.stops()
            self.go((focus.towards(stops, self.at.rect, name) or self.at) if self.at else self.first(stops))
        elif name == "tab":
            self.go(focus.after(self.stops(), self.at, shift))
        elif name == "return" and self.at:
            if (stop := self._current()) and stop.choose:
                stop.choose()
            if not stop or (self.commands.popups.current and self.commands.popups.current.buttons):
                self.go(self.first(self.stops()))
        elif name == "escape" and (self.at or self.commands.popups.current):
            self.commands.popups.close()
            self.clear()
        else:
            return False
        return True

    def draw(self, target: Surface) -> None:
        b = self.app.brush
        if self.held:
            for stop in self.stops():
                pg.draw.aacircle(target, LEGAL, stop.rect.center, b.px(7))
        for rect in (self.display.table.area_of(self.held), self.at.rect if self.at else None):
            if rect:
                focus.draw_ring(target, b, rect)
