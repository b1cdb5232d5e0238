"""Keeps a prompt's time limit. It stands still while the table is out of sight."""

import math

from pygame import Surface, Vector2

from dreadtable.ui.art import furniture
from dreadtable.ui.art.pixels import put
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.theme import BRASS, EMBER

LONGEST_TICK_MS, HURRY = 500, 10


class Stopwatch:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.app = conduct, conduct.app
        self.left: int | None = None  # whole seconds
        self._clock, self._spent, self._then = "", 0, 0

    def update(self) -> bool:
        prompt, tick = self.conduct.shown.view.prompt, min(LONGEST_TICK_MS, self.app.now - self._then)
        self._then, before, self.left = self.app.now, self.left, None
        if prompt and prompt.clock:
            self._spent = self._spent + tick if self._clock == prompt.clock.id else 0
            self._clock, self.left = prompt.clock.id, max(0, math.ceil(prompt.clock.seconds - self._spent / 1000))
            for option in (each for each in prompt.options if each.id == prompt.clock.option and not self.left):
                self.conduct.answer(option)
        self.app.dirty |= before != self.left
        return self.left is not None

    def draw(self, target: Surface) -> None:
        if self.left is not None:
            b, board = self.app.brush.times(1.6), self.conduct.shown.frame.board
            chip = furniture.chip(b, f"{{timer_sand}} {self.left}", BRASS if self.left > HURRY else EMBER)
            put(target, chip, Vector2(board.topright) + b.at((-12, 12)), "topright")
