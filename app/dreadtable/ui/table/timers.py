"""Shows the host's clocks: the countdown on a window, and a prompt's own time limit."""

import math

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture
from dreadtable.art.pixels import put
from dreadtable.art.theme import BRASS, EMBER
from dreadtable.protocol.updates import Timer
from dreadtable.ui.table.presenter import Presenter

HURRY, LATE_MS = 10, 700


class _Face:
    def __init__(self) -> None:
        self.timer: Timer | None = None
        self.left, self._since = 0, 0

    def follow(self, timer: Timer | None, now: int) -> None:
        if timer != self.timer:
            self.timer, self._since = timer, now
        self.left = max(0, timer.ms - (now - self._since) * timer.running) if timer else 0


class Timers:
    def __init__(self, shown: Presenter) -> None:
        self.shown, self.app = shown, shown.app
        self.countdown, self.limit = _Face(), _Face()
        self.left: int | None = None  # whole seconds of the time limit
        self._lapsed_at = -LATE_MS

    @property
    def has_just_lapsed(self) -> bool:
        """A Hold that comes too late must not answer the next question."""
        return self.app.now - self._lapsed_at < LATE_MS and not self.shown.status.may_hold

    def _shows(self) -> tuple[object, ...]:
        return self.left, self.countdown.timer, self.countdown.left

    def update(self) -> bool:
        status, now, before = self.shown.status, self.app.now, self._shows()
        if self.countdown.timer and not (status.countdown or status.held) and self.countdown.left < LATE_MS:
            self._lapsed_at = now
        self.countdown.follow(status.countdown, now)
        self.limit.follow(status.clock, now)
        self.left = math.ceil(self.limit.left / 1000) if status.clock and not self.shown.saying else None
        self.app.dirty |= before != self._shows()
        return any(timer and timer.running for timer in (status.countdown, status.clock))

    def draw(self, target: Surface) -> None:
        b, frame, timer = self.app.old_brush, self.shown.frame, self.countdown.timer
        if self.left is not None:
            big = b.times(1.6)
            chip = furniture.chip(big, f"{{timer_sand}} {self.left}", BRASS if self.left > HURRY else EMBER)
            put(target, chip, Vector2(frame.board.topright) + big.at((-12, 12)), "topright")
        if timer and timer.running:
            fuse = Rect(frame.prompt.x + b.px(24), frame.prompt.y - b.px(5), frame.prompt.w - b.px(48), b.px(10))
            pg.draw.rect(target, "#1a1210", fuse, border_radius=fuse.h // 2)
            fuse.w = fuse.w * self.countdown.left // timer.ms
            pg.draw.rect(target, EMBER, fuse, border_radius=fuse.h // 2)
