"""The pointer on a tree of widgets: it presses buttons, and scrolls lists by the wheel, the bar or a drag."""

import pygame as pg
from pygame import Event, Vector2

from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.scrolling import NOTCH, Scroll
from dreadtable.ui.toolkit.widget import Widget

SLACK = 12  # a press that wanders further than this scrolls instead


def button_at(root: Widget, point: Vector2) -> Button | None:
    found = [each for each in root.under(point) if isinstance(each, Button)]
    return found[-1] if found else None


def scroll_at(root: Widget, point: Vector2) -> Scroll | None:
    found = [each for each in root.under(point) if isinstance(each, Scroll) and each.hidden]
    return found[-1] if found else None


class Presses:
    def __init__(self) -> None:
        self.scrolled = False  # by the last event
        self._button: Button | None = None
        self._scroll: Scroll | None = None
        self._last, self._on_bar, self._is_dragging = Vector2(), False, False

    @property
    def is_down(self) -> bool:
        return bool(self._button or self._scroll)

    def let_go(self) -> None:
        self._button, self._scroll, self._is_dragging = None, None, False

    def handle(self, root: Widget, b: Brush, event: Event, point: Vector2) -> bool:
        """Whether it used the event."""
        self.scrolled = False
        if event.type == pg.MOUSEWHEEL and (scroll := scroll_at(root, point)):
            scroll.scroll_by(b, -event.y * b.px(NOTCH / 2 if event.trackpad else NOTCH))
            self.scrolled = True
            return True
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self._button, self._scroll, self._last = button_at(root, point), scroll_at(root, point), point.copy()
            self._is_dragging = self._on_bar = self._scroll is not None and self._scroll.bar(b).collidepoint(point)
            self._drag(b, point)
            return self.is_down
        if event.type == pg.MOUSEMOTION:
            self._drag(b, point)
            return self.scrolled
        if event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT and self.is_down:
            pressed, under = None if self._is_dragging else self._button, button_at(root, point)
            self.let_go()
            # The tree may have been built again since the press, so a button is known by its place and label.
            if pressed and under and under.enabled and (under.rect, under.label) == (pressed.rect, pressed.label):
                under.action()
            return True
        return False

    def _drag(self, b: Brush, point: Vector2) -> None:
        scroll = self._scroll
        if scroll is None or not (self._is_dragging or abs(point.y - self._last.y) > b.px(SLACK)):
            return
        if self._on_bar:
            share = (point.y - scroll.rect.y) / scroll.rect.h
            scroll.scroll_by(b, share * (scroll.hidden + scroll.rect.h) - scroll.rect.h / 2 - scroll.position.offset)
        else:
            scroll.scroll_by(b, self._last.y - point.y)
        self._last, self._is_dragging, self.scrolled = point.copy(), True, True
