"""Decides which keys and controller buttons at the table are the cursor's."""

from collections.abc import Callable

import pygame as pg
from pygame import Event

from dreadtable.protocol.view import View
from dreadtable.ui.input.keys import ARROWS, key_name
from dreadtable.ui.table.help.coach import Coach
from dreadtable.ui.table.input.cursor import Cursor
from dreadtable.ui.table.showing import gestures

PAGING = {"page up": -1, "page down": 1}


class Steering:
    def __init__(self, cursor: Cursor, coach: Coach, pause: Callable[[], None]) -> None:
        self.cursor, self.coach, self._pause = cursor, coach, pause
        self.commands, self.display, self.app = cursor.commands, cursor.display, cursor.app
        self._aimed_at: View | None = None

    def let_go(self) -> None:
        self.cursor.at, self.cursor.held = None, ""

    def settle(self) -> None:
        if self._aimed_at is not self.display.view and not self.display.story.saying:
            self._aimed_at = self.display.view
            self.cursor.carry_over()
        self.cursor.keep_up()

    def press(self, event: Event) -> bool:
        """Whether it took the key."""
        name, pad, shift = key_name(event), getattr(event, "pad", ""), bool(event.mod & pg.KMOD_SHIFT)
        cursor, prompt, popup = self.cursor, self.display.view.prompt, self.commands.popups.current
        if pad == "Start":
            self._pause()
        elif pad == "A" and self.display.status.may_hold and cursor.at is None:
            self.commands.hold()
        elif event.mod & (pg.KMOD_CTRL | pg.KMOD_META) or self.display.story.saying:
            return False
        elif (
            name == "return"
            and self.coach.lesson
            and not (popup or (self.coach.card.is_at(self.app.pointer) and cursor.at))
        ):
            self.coach.finish()
        elif prompt and prompt.secrecy == "masked" and (pick := self.display.hud.hand.by_pad().get(pad)):
            if not hasattr(event, "repeated"):  # or a trigger that is still held would pick for the next seat
                self.commands.answer(pick)
        elif prompt and name in ARROWS and not (pad or shift) and gestures.for_key(prompt, name):
            return False
        elif name == "escape" and self.display.choices.opened and not popup:
            self.display.hud.now.toggle(self.display.choices.opened)
        elif (
            name in PAGING
            and not (pad and prompt and prompt.secrecy == "masked")
            and self.display.hud.turn_page(PAGING[name])
        ):
            self.display.hud_is_stale = True
        elif pad == "A" and cursor.at is None:
            self._begin()
        elif pad or self.display.apart or cursor.at or (name in ARROWS and (shift or popup)):
            return cursor.press(name, shift) or (name == "escape" and self.display.apart)
        else:
            return (
                name == "tab"
                and (self.display.view.mode != "sandbox" or bool(prompt or popup))
                and cursor.press(name, shift)
            )
        return True

    def _begin(self) -> None:
        """With nothing to choose between, one press is enough."""
        prompt = self.display.view.prompt
        if prompt and len(prompt.options) == 1 and not self.commands.popups.current:
            self.commands.answer(prompt.options[0])
        else:
            self.cursor.go(self.cursor.first(self.cursor.stops()))
