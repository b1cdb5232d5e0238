"""The keys at the table."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Vector2

from dreadtable.table.edits import AnyEdit
from dreadtable.ui.input.keys import is_modifier, key_name, meaning
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.table import answers, asked
from dreadtable.ui.table.pointer import Pointer
from dreadtable.ui.table.popups import Popup

PAN_KEYS = {
    "left": (1, 0),
    "right": (-1, 0),
    "up": (0, 1),
    "down": (0, -1),
    "a": (1, 0),
    "d": (-1, 0),
    "w": (0, 1),
    "s": (0, -1),
}
PAN_SPEED, FIRST_PAN = 0.9, 40  # lengths a millisecond while held, and at the press
DIGIT_WAIT_MS = 1000


class Keyboard:
    def __init__(self, pointer: Pointer, hint: Callable[[], None], pause: Callable[[], None]) -> None:
        self.pointer, self.hands, self.hint, self.pause = pointer, pointer.hands, hint, pause
        self.conduct, self.shown, self.app = pointer.conduct, pointer.shown, pointer.app
        self.digits = ""
        self._typed_at = self._panned_at = 0
        self._number: Callable[[int], list[AnyEdit]] | None = None
        self._panning: set[str] = set()
        self._peeking = False

    def let_go(self) -> None:
        """Whatever was held is no longer, as when the window loses focus."""
        self._panning.clear()
        self._end_peek()

    def forget(self) -> None:
        self.digits, self._number = "", None

    def _meaning(self, event: Event) -> str:
        return key_name(event) if hasattr(event, "pad") else meaning(self.app.settings.keys, key_name(event))

    def release(self, event: Event) -> None:
        self._panning.discard(self._meaning(event))
        if self._meaning(event) == "p":
            self._end_peek()

    def update(self) -> bool:
        now = self.app.now
        if self.digits and now - self._typed_at >= DIGIT_WAIT_MS:
            self.finish_number()
        if self._panning:
            heading = sum((Vector2(PAN_KEYS[key]) for key in self._panning), Vector2())
            self.shown.pan(heading * min(50, now - self._panned_at) * PAN_SPEED * self.shown.frame.b.k)
        self._panned_at = now
        return bool(self.digits or self._panning)

    def finish_number(self) -> None:
        digits, number, self.digits, self._number = self.digits, self._number, "", None
        if digits and number and (edits := number(int(digits))):
            self.conduct.edit(edits)
        self.app.dirty |= bool(digits)

    def press(self, event: Event) -> None:
        """A prompt's own keys are printed on it, so are never rebound."""
        pressed, name, shown, do = key_name(event), self._meaning(event), self.shown, self.conduct
        if is_modifier(pressed):
            return
        if grip := self.pointer.grip:
            if name == "escape":
                self.pointer.cancel()
            elif do.hands_free:
                grip.handle({"q": -1, "e": 1}.get(name, 0), name == "f")
                grip.under ^= name == "u"
            return
        if self.digits and name not in tuple("0123456789"):
            self.digits = "" if name == "escape" else self.digits
            self.finish_number()
            if name in ("return", "escape"):
                return
        dismissed, do.popup, self.hands.peeked = do.popup or self.hands.peeked, None, None
        prompt, was_menu = shown.view.prompt, isinstance(dismissed, Popup) and dismissed.is_menu
        if event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self._command(pressed, bool(event.mod & pg.KMOD_SHIFT))
        elif name == "escape" and prompt and not dismissed and (option := answers.for_key(prompt, name)):
            do.answer(option)
        elif name == "escape":
            if not dismissed and not self.pointer.selected():
                self.pause()
            self.pointer.selection = set()
        elif isinstance(dismissed, Popup) and name and dismissed.key == name:
            dismissed.buttons[0].action()
        elif name == "?":
            self.app.push(ControlsScene(self.app))
        elif name == "f1":
            self.pointer.look_up()
        elif shown.status.may_hold and pressed in asked.HOLD.keys and not shown.recalling:
            do.hold()
        elif shown.saying:
            shown.go_on()
        elif was_menu and prompt and answers.for_key(prompt, pressed):
            pass  # It was meant for the menu, or to close it, and must not end the turn.
        elif name == "k" and shown.is_screened and not shown.apart:
            do.look_as(0)
        elif name == "k" and prompt and prompt.passes:
            do.answer(answers.CURTAIN)
        elif prompt and not hasattr(event, "pad") and (option := answers.for_key(prompt, pressed)):
            do.answer(option)
        elif name and not (prompt and prompt.secrecy == "masked" and name in PAN_KEYS):
            self._table_key(name)  # During a secret pick, a stray key must tell nothing.

    def _command(self, name: str, shift: bool) -> None:
        do = self.conduct
        if name in ("z", "y"):
            (do.redo if name == "y" or shift else do.undo)()
        elif name == "v" and do.may_use_hands():
            self.hands.paste(self.app.pointer)
        elif name == "a" and do.hands_free:
            self.pointer.selection = {p.piece.key for p in self.shown.table.board.placed if not p.piece.locked}
        else:
            self._piece_key(f"ctrl+{name}")

    def _table_key(self, name: str) -> None:
        shown = self.shown
        views = {"space": shown.fit, "v": shown.turn_view, "i": self.hands.open_box, "j": self.hint}
        if name in PAN_KEYS:
            self._panning.add(name)
            shown.pan(Vector2(PAN_KEYS[name]) * FIRST_PAN * shown.frame.b.k)
        elif name in views:
            views[name]()
        elif name in ("tab", "m"):
            shown.ping(self.app.pointer)
        elif name == "p" and self._peek_at_hand():
            pass
        elif not self._piece_key(name) and name in ("+", "-"):
            shown.zoom(1 if name == "+" else -1, Vector2(shown.frame.board.center))

    def _piece_key(self, name: str) -> bool:
        deeds = self.pointer.deeds() if self.shown.status.hands_allowed else None
        if name in tuple("0123456789") and (self.digits or (deeds and deeds.for_number(1))):
            self._number = self._number if self.digits or deeds is None else deeds.for_number
            self.digits, self._typed_at = (self.digits + name)[-4:], self.app.now
            return True
        deed = next((deed for deed in deeds or () if deed.key == name), None)
        if deed:
            deed.do()
        return deed is not None

    def _peek_at_hand(self) -> bool:
        frame = self.shown.frame
        seat = next((panel.seat for panel in frame.layout.panels if panel.id == frame.panel_at(self.app.pointer)), 0)
        if seat and self.conduct.hands_free and not self.shown.viewer:
            self.conduct.look_as(seat)
            self._peeking = True
        return self._peeking

    def _end_peek(self) -> None:
        self.hands.peeked, self.app.dirty = None, True
        if self._peeking:
            self._peeking = False
            self.pointer.cancel()
            self.conduct.look_as(0, partial(self.conduct.remark, "That look is in the log."))
