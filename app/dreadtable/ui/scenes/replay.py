"""A finished game, an action at a time, as the screened side saw it."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.referee.sitting import Sitting
from dreadtable.ui.app import App, Scene
from dreadtable.ui.art import furniture
from dreadtable.ui.settings import PACES
from dreadtable.ui.tabletop import stage
from dreadtable.ui.tabletop.hover import Hover
from dreadtable.ui.tabletop.presenter import Presenter
from dreadtable.ui.theme import BRASS
from dreadtable.ui.widgets import Button

STEP_MS, LEAP = 1100, 10


class ReplayScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.shown, self.hover = sitting, Presenter(app, sitting), Hover(app, lambda _: None)
        told = ((number, sitting.journal.events(number)) for number in range(sitting.journal.cursor + 1))
        self.actions = [(number, events) for number, events in told if events or not number]
        self.index, self.playing, self._due = 0, True, 0
        self._still = Surface((0, 0))
        self.go(0)

    def go(self, index: int, playing: bool = True) -> None:
        self.index = max(0, min(len(self.actions) - 1, index))
        self.playing = playing and self.index < len(self.actions) - 1
        table = self.sitting.journal.state(self.actions[self.index][0]).table
        log = [event for _, events in self.actions[: self.index + 1] for event in events]
        self.shown.present(self.sitting.view_over(table, self.sitting.layout.screened[0]), log)
        self._due = self.app.now + round(STEP_MS * max(0.4, PACES[self.app.settings.pace]))
        self._dress()

    def _step(self, by: int) -> None:
        self.go(self.index + by, False)

    def _toggle(self) -> None:
        self.go(self.index if self.index < len(self.actions) - 1 else 0, not self.playing)

    def _dress(self) -> None:
        controls: tuple[tuple[str, Callable[[], None]], ...] = (
            ("{skip_backward} Start", partial(self._step, -len(self.actions))),
            (f"{{rewind}} {LEAP} back", partial(self._step, -LEAP)),
            ("{step_backward} Back", partial(self._step, -1)),
            ("{pause} Pause" if self.playing else "{play} Play", self._toggle),
            ("{step_forward} Next", partial(self._step, 1)),
            (f"{{fast_forward}} {LEAP} on", partial(self._step, LEAP)),
            ("Leave", self.app.pop),
        )
        area, b = self.shown.frame.stage, self.app.brush
        width = area.w // len(controls)
        self.buttons = [
            Button(pg.Rect(area.x + n * width, area.y + b.px(20), width - b.px(8), b.px(64)), label, action)
            for n, (label, action) in enumerate(controls)
        ]

    def arrange(self) -> None:
        self._still = Surface(self.app.size, 0, self.app.surface)
        self.shown.fit()
        self._dress()

    def key(self, event: Event) -> None:
        steps = {pg.K_LEFT: -1, pg.K_RIGHT: 1, pg.K_UP: -LEAP, pg.K_DOWN: LEAP}
        if event.key in steps:
            self._step(steps[event.key])
        elif event.key in (pg.K_SPACE, pg.K_ESCAPE):
            self._toggle() if event.key == pg.K_SPACE else self.app.pop()

    def update(self) -> bool:
        if self.playing and self.app.now >= self._due:
            self.go(self.index + 1)
        table = self.shown.table
        waiting = self.hover.update(table, next(iter(table.under(self.app.pointer)), None), False)
        return self.shown.update() or self.playing or waiting

    def draw(self, target: Surface) -> None:
        shown, b = self.shown, self.app.brush
        if shown.paint(self._still):
            b.put(
                self._still,
                b.text(f"{self.sitting.rules.title}: what was there", 30, BRASS, "title"),
                (24, 28),
                "midleft",
            )
            words = " ".join(event.text for event in self.actions[self.index][1][-2:])
            stage.draw_prompt(self._still, shown.frame, None, words, BRASS, shown.frame.prompt.right)
            count = furniture.chip(b, f"{self.index + 1} of {len(self.actions)}", BRASS)
            b.put(self._still, count, (shown.frame.stage.centerx / b.k, shown.frame.stage.y / b.k + 116))
        target.blit(self._still)
        shown.draw_moving(target)
        self.draw_buttons(target)
        self.hover.draw(target, shown.table, None, False)
