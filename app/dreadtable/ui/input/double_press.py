"""Tells the second half of a double click, tap or key press from a press that is meant."""

from typing import NamedTuple

import pygame as pg
from pygame import Event, Vector2

from dreadtable.ui.input.keys import is_modifier, key_name

DOUBLE_PRESS_MS = 500  # as desktops have it
SAME_SPOT = 28  # design lengths: a finger's second tap lands near its first


class _Press(NamedTuple):
    key: int | str | None
    at: Vector2
    question: object
    when: int


class StrayGuard:
    def __init__(self) -> None:
        self._last: _Press | None = None

    def is_stray(self, event: Event, at: Vector2, question: object, now: int) -> bool:
        """`at` is the pointer, in design lengths. Shortcuts with Ctrl are meant to be repeated."""
        if event.type == pg.KEYDOWN and (event.mod & (pg.KMOD_CTRL | pg.KMOD_META) or is_modifier(key_name(event))):
            return False
        if event.type not in (pg.KEYDOWN, pg.MOUSEBUTTONDOWN):
            return False
        press, last = _Press(getattr(event, "pad", getattr(event, "key", None)), at, question, now), self._last
        repeats = last and last.key == press.key and (press.key is not None or last.at.distance_to(at) <= SAME_SPOT)
        if last and repeats and last.question != question and now - last.when < DOUBLE_PRESS_MS:
            return True
        self._last = press
        return False
