"""Decides which keys and controller buttons at the table are the cursor's."""

from collections.abc import Callable

import pygame as pg
from pygame import Event

from dreadtable.protocol.view import View
from dreadtable.ui.input.keys import ARROWS, key_name
from dreadtable.ui.table import answers
from dreadtable.ui.table.coach import Coach
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.cursor import Controls, Cursor


class Steering:
    def __init__(
        self, conduct: Conduct, coach: Coach, controls: Callable[[], Controls], pause: Callable[[], None]
    ) -> None:
        self.conduct, self.shown, self.app, self.coach = conduct, conduct.shown, conduct.app, coach
        self._controls, self.cursor = controls, Cursor(conduct, controls)
        self._pause = pause
        self._aimed_at: View | None = None

    def let_go(self) -> None:
        self.cursor.at, self.cursor.held = None, ""

    def settle(self) -> None:
        if self._aimed_at is not self.shown.view and not self.shown.saying:
            self._aimed_at = self.shown.view
            self.cursor.carry_over()

    def press(self, event: Event) -> bool:
        """Whether it took the key."""
        name, pad, shift = key_name(event), getattr(event, "pad", ""), bool(event.mod & pg.KMOD_SHIFT)
        cursor, prompt, popup = self.cursor, self.shown.view.prompt, self.conduct.popup
        if pad == "Start":
            self._pause()
        elif pad == "A" and self.shown.status.may_hold and cursor.at is None:
            self.conduct.hold()
        elif event.mod & (pg.KMOD_CTRL | pg.KMOD_META) or self.shown.saying:
            return False
        elif (
            name == "return"
            and self.coach.lesson
            and not (popup or (self.coach.rect.collidepoint(self.app.pointer) and cursor.at))
        ):
            self.coach.finish()
        elif prompt and prompt.secrecy == "masked" and (pick := self._controls().fan.by_pad().get(pad)):
            if not hasattr(event, "repeated"):  # or a trigger that is still held would pick for the next seat
                self.conduct.answer(pick)
        elif prompt and name in ARROWS and not (pad or shift) and answers.for_key(prompt, name):
            return False
        elif pad == "A" and cursor.at is None:
            self._begin()
        elif pad or self.shown.apart or cursor.at or (name in ARROWS and (shift or popup)):
            return cursor.press(name, shift) or (name == "escape" and self.shown.apart)
        else:
            return (
                name == "tab"
                and (self.shown.view.mode != "sandbox" or bool(prompt or popup))
                and cursor.press(name, shift)
            )
        return True

    def _begin(self) -> None:
        """With nothing to choose between, one press is enough."""
        prompt = self.shown.view.prompt
        if prompt and len(prompt.options) == 1 and not self.conduct.popup:
            self.conduct.answer(prompt.options[0])
        else:
            self.cursor.go(self.cursor.first(self.cursor.stops()))
