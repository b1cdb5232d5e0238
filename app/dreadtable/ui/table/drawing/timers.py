"""Shows the host's clocks: the countdown on a window, and a prompt's own time limit."""

import math

import pygame as pg
from pygame import Rect, Surface

from dreadtable.art.pixels import put
from dreadtable.art.theme import BRASS, EMBER
from dreadtable.protocol.updates import Timer
from dreadtable.ui.table.hud.prompt_panel import PROMPT
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit import labels

HURRY, LATE_MS = 10, 700


class _Clock:
    def __init__(self) -> None:
        self.timer: Timer | None = None
        self.left, self._since = 0, 0

    def follow(self, timer: Timer | None, now: int) -> None:
        if timer != self.timer:
            self.timer, self._since = timer, now
        self.left = max(0, timer.ms - (now - self._since if timer.running else 0)) if timer else 0


class Timers:
    def __init__(self, display: Display) -> None:
        self.display, self.app = display, display.app
        self.countdown, self.limit = _Clock(), _Clock()
        self.left: int | None = None  # whole seconds of the time limit
        self._lapsed_at = -LATE_MS

    @property
    def has_just_lapsed(self) -> bool:
        """A Hold that comes too late must not answer the next question."""
        return self.app.now - self._lapsed_at < LATE_MS and not self.display.status.may_hold

    @property
    def is_showing(self) -> bool:
        return self.left is not None or self.countdown.timer is not None

    def _shows(self) -> tuple[object, ...]:
        return self.left, self.countdown.timer, self.countdown.left

    def update(self) -> bool:
        status, now, before = self.display.status, self.app.now, self._shows()
        if self.countdown.timer and not (status.countdown or status.held) and self.countdown.left < LATE_MS:
            self._lapsed_at = now
        self.countdown.follow(status.countdown, now)
        self.limit.follow(status.clock, now)
        self.left = math.ceil(self.limit.left / 1000) if status.clock and not self.display.story.saying else None
        self.app.dirty |= before != self._shows()
        return any(timer and timer.running for timer in (status.countdown, status.clock))

    def draw(self, target: Surface) -> None:
        b, table, timer = self.app.brush, self.display.table, self.countdown.timer
        if self.left is not None:
            clock = labels.label(b.times(1.6), f"{{timer_sand}} {self.left}", BRASS if self.left > HURRY else EMBER)
            put(target, clock, table.clear_area.topright + b.at((-16, 16)), "topright")
        if timer and timer.running and (prompt := table.hud.panels.get(PROMPT)):
            fuse = Rect(prompt.x + b.px(14), prompt.y - b.px(6), prompt.w - b.px(28), b.px(12))
            pg.draw.rect(target, "#1a1210", fuse, border_radius=fuse.h // 2)
            fuse.w = fuse.w * self.countdown.left // timer.ms
            pg.draw.rect(target, EMBER, fuse, border_radius=fuse.h // 2)
