"""Turns the events that pygame delivers into those that the scenes read, the same on every keyboard and device."""

from collections.abc import Iterable, Iterator

import pygame as pg
from pygame import Event, Vector2

from dreadtable.ui.input.keyboard_layout import current_layout, is_altgr

REPEAT_DELAY_MS, REPEAT_INTERVAL_MS = 400, 35
REPEATING = (pg.K_BACKSPACE, pg.K_DELETE, pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN, pg.K_PAGEUP, pg.K_PAGEDOWN)
WHEEL_BUTTONS = (pg.BUTTON_WHEELUP, pg.BUTTON_WHEELDOWN)  # pygame sends each notch as a click of these too
SWIPE_GAP_MS = 200  # Scrolling that follows a trackpad's this closely is the same swipe.
TRACKPAD_PAN = 30  # design lengths a notch


def swipe_distance(event: Event) -> Vector2:
    return Vector2(-event.x, event.y) * TRACKPAD_PAN


class InputFilter:
    """A key event's `key` becomes the character that the press stands for, and a wheel event gains `trackpad`."""

    def __init__(self) -> None:
        self._held: dict[int, int] = {}  # by scancode, the key that it was pressed as
        self._in_shortcut = False  # Ctrl and a character's key are down
        self._swiped_at = -SWIPE_GAP_MS
        self._typing = True  # pygame starts with text input on
        self.set_typing(False)
        current_layout.cache_clear()

    def set_typing(self, typing: bool) -> None:
        """Outside a text field an input method must not take the keys, nor a held key repeat its action."""
        if typing == self._typing:
            return
        self._typing = typing
        if typing:
            pg.key.start_text_input()
            pg.key.set_repeat(REPEAT_DELAY_MS, REPEAT_INTERVAL_MS)
        else:
            pg.key.stop_text_input()
            pg.key.set_repeat()

    def filtered(self, events: Iterable[Event], now: int) -> Iterator[Event]:
        for event in events:
            if event.type in (pg.KEYDOWN, pg.KEYUP) and hasattr(event, "scancode"):
                if not self._is_unwanted_repeat(event):
                    yield self._key(event)
            elif event.type == pg.TEXTINPUT and self._in_shortcut:
                continue  # X11 types the letter too, where Ctrl makes no control character of it.
            elif event.type == pg.MOUSEWHEEL:
                yield self._wheel(event, now)
            elif event.type == pg.KEYMAPCHANGED:
                current_layout.cache_clear()
                yield event
            elif event.type not in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP) or event.button not in WHEEL_BUTTONS:
                yield event

    def _is_unwanted_repeat(self, event: Event) -> bool:
        """pygame repeats every key, and once more after it is told to stop: Enter would answer the next question."""
        is_repeat = event.type == pg.KEYDOWN and event.scancode in self._held
        return is_repeat and not (self._typing and event.key in REPEATING)

    def _key(self, event: Event) -> Event:
        name, key = current_layout().name(event.scancode, event.mod), event.key
        if name is not None:
            key = ord(name) if name else pg.K_UNKNOWN
        if event.type == pg.KEYDOWN:
            self._held[event.scancode] = key
        else:
            key = self._held.pop(event.scancode, key)  # Shift may have come or gone since.
        modifiers = event.mod & ~pg.KMOD_CTRL if is_altgr(event.mod) else event.mod
        is_character_press = event.type == pg.KEYDOWN and name is not None
        self._in_shortcut = is_character_press and bool(modifiers & (pg.KMOD_CTRL | pg.KMOD_META))
        return Event(event.type, event.dict | {"key": key, "mod": modifiers})

    def _wheel(self, event: Event, now: int) -> Event:
        """SDL does not say which device scrolled, but only a trackpad scrolls sideways or by fractions.

        pygame drops an event whose whole `x` and `y` are 0, so the precise values do not add up to the swipe. The
        whole ones do, because SDL carries each fraction forward.
        """
        fractional = getattr(event, "precise_y", event.y) != event.y
        trackpad = bool(event.x) or fractional or now - self._swiped_at < SWIPE_GAP_MS
        if trackpad:
            self._swiped_at = now
        return Event(event.type, event.dict | {"trackpad": trackpad})
