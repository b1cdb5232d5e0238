"""The keys at the table."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Vector2

from dreadtable.table.edits import AnyEdit
from dreadtable.ui.input.keys import is_modifier, key_name, meaning
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.table.commands.popups import Popup
from dreadtable.ui.table.hud import screen_prompts
from dreadtable.ui.table.input.pointer import Pointer
from dreadtable.ui.table.showing import gestures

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
        self.pointer, self.tools, self.hint, self.pause = pointer, pointer.tools, hint, pause
        self.commands, self.display, self.app = pointer.commands, pointer.display, pointer.app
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
            self.display.pan(heading * min(50, now - self._panned_at) * PAN_SPEED * self.app.brush.k)
        self._panned_at = now
        return bool(self.digits or self._panning)

    def finish_number(self) -> None:
        digits, number, self.digits, self._number = self.digits, self._number, "", None
        if digits and number and (edits := number(int(digits))):
            self.commands.edit(edits)
        self.app.dirty |= bool(digits)

    def press(self, event: Event) -> None:
        """A prompt's own keys are printed on it, so are never rebound."""
        pressed, name, display, do = key_name(event), self._meaning(event), self.display, self.commands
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
        dismissed, do.popups.current, self.tools.peeked = do.popups.current or self.tools.peeked, None, None
        prompt, was_menu = display.view.prompt, isinstance(dismissed, Popup) and dismissed.is_menu
        if event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self._command(pressed, bool(event.mod & pg.KMOD_SHIFT))
        elif name == "escape" and prompt and not dismissed and (option := gestures.for_key(prompt, name)):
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
        elif display.status.may_hold and pressed in screen_prompts.HOLD.keys and not display.story.recalling:
            do.hold()
        elif display.story.saying:
            self.commands.playback.go_on()
        elif was_menu and prompt and gestures.for_key(prompt, pressed):
            pass  # It was meant for the menu, or to close it, and must not end the turn.
        elif name == "k" and display.is_screened and not display.apart:
            do.look_as(0)
        elif name == "k" and prompt and prompt.passes:
            do.answer(screen_prompts.CURTAIN)
        elif prompt and not hasattr(event, "pad") and (option := gestures.for_key(prompt, pressed)):
            do.answer(option)
        elif name and not (prompt and prompt.secrecy == "masked" and name in PAN_KEYS):
            self._table_key(name)  # During a secret pick, a stray key must tell nothing.

    def _command(self, name: str, shift: bool) -> None:
        do = self.commands
        if name in ("z", "y"):
            (do.redo if name == "y" or shift else do.undo)()
        elif name == "v" and do.may_use_hands():
            self.tools.paste(self.app.pointer)
        elif name == "a" and do.hands_free:
            self.pointer.selection = {p.piece.key for p in self.display.table.board.placed if not p.piece.locked}
        else:
            self._piece_key(f"ctrl+{name}")

    def _table_key(self, name: str) -> None:
        display = self.display
        views = {"space": display.show_everything, "v": display.turn_view, "i": self.tools.open_box, "j": self.hint}
        if name in PAN_KEYS:
            self._panning.add(name)
            display.pan(Vector2(PAN_KEYS[name]) * FIRST_PAN * display.app.brush.k)
        elif name in views:
            views[name]()
        elif name in ("tab", "m"):
            display.ping(self.app.pointer)
        elif name == "p" and self._peek_at_hand():
            pass
        elif not self._piece_key(name) and name in ("+", "-"):
            display.zoom(1 if name == "+" else -1, Vector2(display.table.clear_area.center))

    def _piece_key(self, name: str) -> bool:
        actions = self.pointer.actions() if self.display.status.hands_allowed else None
        if name in tuple("0123456789") and (self.digits or (actions and actions.for_number(1))):
            self._number = self._number if self.digits or actions is None else actions.for_number
            self.digits, self._typed_at = (self.digits + name)[-4:], self.app.now
            return True
        action = next((action for action in actions or () if action.key == name), None)
        if action:
            action.do()
        return action is not None

    def _peek_at_hand(self) -> bool:
        pointed_at = self.display.hud.panel_at(self.app.pointer)
        seat = next((panel.seat for panel in self.display.layout.panels if panel.id == pointed_at), 0)
        if seat and self.commands.hands_free and not self.display.viewer:
            self.commands.look_as(seat)
            self._peeking = True
        return self._peeking

    def _end_peek(self) -> None:
        self.tools.peeked, self.app.dirty = None, True
        if self._peeking:
            self._peeking = False
            self.pointer.cancel()
            self.commands.look_as(0, partial(self.commands.popups.remark, "That look is in the log."))
