"""Steps through a game, an action at a time. Once it is over, any seat's secrets can be seen."""

from collections.abc import Callable, Collection
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import furniture
from dreadtable.art.pixels import put
from dreadtable.art.theme import ASH, BRASS
from dreadtable.protocol.commands import AskMoment
from dreadtable.protocol.updates import Reply
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.input.event_filter import swipe_distance
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.settings import PACES
from dreadtable.ui.table import stage
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.hover import Hover
from dreadtable.ui.table.presenter import Presenter
from dreadtable.ui.toolkit.dialogs import Notice

STEP_MS, LEAP = 1100, 10


class TimelineScene(Scene):
    def __init__(self, app: App, conduct: Conduct) -> None:
        super().__init__(app)
        self.conduct, self.mirror = conduct, conduct.mirror
        self.shown, self.hover = Presenter(app, self.mirror), Hover(app, lambda _: None)
        self.over = self.mirror.view.outcome is not None
        self.seat = next(iter(self.mirror.layout.screened), 0) if self.over else self.mirror.status.home
        self.index, self.count, self.words = 0, 1, ""
        self.playing, self._due, self._scrubbing, self._fitted = False, 0, False, self.seat
        self._still, self._bar = Surface((0, 0)), Rect()
        self._ask(0 if self.over else -1, self.over)

    def go(self, index: int, playing: bool = False) -> None:
        self.index = max(0, min(self.count - 1, index))
        self._ask(self.index, playing)

    def _ask(self, index: int, playing: bool) -> None:
        self.playing = False  # until it has come
        self.conduct.ask(AskMoment(index, self.seat), partial(self._show, playing))

    def _show(self, playing: bool, reply: Reply) -> None:
        assert reply.moment
        moment = reply.moment
        self.index, self.count, self.playing = moment.index, moment.count, playing and moment.index < moment.count - 1
        self.words = " ".join(event.text for event in moment.log[len(moment.log) - min(2, moment.new_lines) :])
        self.shown.present(moment.view, list(moment.log))
        if self._fitted != moment.view.seat:
            self._fitted = moment.view.seat
            self.shown.fit()
        self._due = self.app.now + round(STEP_MS * max(0.4, PACES[self.app.settings.pace]))
        self._dress()

    @property
    def is_waiting(self) -> bool:
        return self.mirror.is_waiting

    def _step(self, by: int) -> None:
        self.go(self.index + by)

    def _toggle(self) -> None:
        self.go(self.index if self.index < self.count - 1 else 0, not self.playing)

    def _look_as(self, seat: str) -> None:
        self.seat = int(seat)
        self.go(self.index)

    def _branch(self) -> None:
        start = partial(self.conduct.owner.branch, self.index)
        self.go(self.index)
        text = "It starts from this moment, with the same cards and dice to come. This game stays in *Saved games*."
        self.app.push(Notice(self.app, "Branch a new game?", text, [("Branch", start), ("Not now", None)]))

    def _dress(self) -> None:
        controls: tuple[tuple[str, Callable[[], None]], ...] = (
            ("{skip_backward} Start", partial(self._step, -self.count)),
            (f"{{rewind}} {LEAP} back", partial(self._step, -LEAP)),
            ("{step_backward} Back", partial(self._step, -1)),
            ("{pause} Pause" if self.playing else "{play} Play", self._toggle),
            ("{step_forward} Next", partial(self._step, 1)),
            (f"{{fast_forward}} {LEAP} on", partial(self._step, LEAP)),
        )
        b, frame, right = self.app.old_brush, self.shown.frame, self.app.old_extent.x
        self._panel = Rect(frame.prompt.x, frame.prompt.bottom + b.px(6), frame.prompt.w, b.px(164))
        area = self._panel.inflate(-b.px(40), 0)
        self._bar, width = Rect(area.x, area.y + b.px(52), area.w, b.px(12)), area.w // len(controls)
        self.buttons = [
            Button(Rect(area.x + n * width, area.y + b.px(88), width - b.px(8), b.px(58)), label, action)
            for n, (label, action) in enumerate(controls)
        ]
        self.buttons += [
            Button(
                b.rect(right - 400, 7, 250, 40),
                "{source_branch} Branch from here",
                self._branch,
            ),
            Button(b.rect(right - 140, 7, 124, 40), "Leave", self.app.pop, "primary"),
        ]
        if self.over:
            seats = [("0", "Everyone"), *((str(seat.number), seat.name) for seat in self.mirror.view.seats)]
            wide = min(900, 140 * len(seats))
            self.buttons += choices(
                b.rect(right - 420 - wide, 9, wide, 36), seats, str(self.seat), self._look_as, size=16
            )

    def arrange(self) -> None:
        self._still = Surface(self.app.size, 0, self.app.surface)
        self.shown.fit()
        self._dress()

    def handle(self, event: Event) -> bool:
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            grip = self._bar.inflate(self._bar.h * 2, self._bar.h * 3)
            self._scrubbing = event.type == pg.MOUSEBUTTONDOWN and grip.collidepoint(self.app.pointer)
            if self._scrubbing:
                self._scrub()
        elif event.type == pg.MOUSEWHEEL and self.shown.frame.board.collidepoint(self.app.pointer):
            if event.trackpad and not self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META):
                self.shown.pan(swipe_distance(event) * self.shown.frame.b.k)
            else:
                self.shown.zoom(event.y, self.app.pointer)
        elif event.type == pg.MOUSEWHEEL:
            self.shown.scroll_log(event.y)
        return super().handle(event)

    def _scrub(self) -> None:
        share = max(0, min(1, (self.app.pointer.x - self._bar.x) / self._bar.w))
        if (index := round(share * (self.count - 1))) != self.index or self.playing:
            self.go(index)

    def own_keys(self) -> Collection[str]:
        return tuple(ARROWS)

    def key(self, event: Event) -> None:
        whole = self.count
        steps = {pg.K_LEFT: -1, pg.K_RIGHT: 1, pg.K_UP: -LEAP, pg.K_DOWN: LEAP, pg.K_HOME: -whole, pg.K_END: whole}
        if event.key in steps:
            self._step(steps[event.key])
        elif event.key in (pg.K_SPACE, pg.K_ESCAPE):
            self._toggle() if event.key == pg.K_SPACE else self.app.pop()

    def update(self) -> bool:
        if self._scrubbing and not self.is_waiting:
            self._scrub()
        elif self.playing and self.app.now >= self._due:
            self.go(self.index + 1, True)
        table = self.shown.table
        over = None if self._panel.collidepoint(self.app.pointer) else next(iter(table.under(self.app.pointer)), None)
        return self.shown.update() | self.playing | self._scrubbing | self.hover.update(table, over, False)

    def _paint(self) -> None:
        shown, b, still = self.shown, self.app.old_brush, self._still
        title = literal(self.mirror.welcome.title)
        b.put(still, b.text(title, 30, BRASS, "title", 460), (24, 28), "midleft")
        stage.draw_prompt(still, shown.frame, None, self.words, BRASS, shown.frame.prompt.right)
        still.blit(furniture.plate(b, shown.frame.units(self._panel), "#0f1418", 14, BRASS + "90"), self._panel)
        pg.draw.rect(still, "#3a342e", self._bar, border_radius=self._bar.h // 2)
        knob = self._bar.x + self._bar.w * self.index / max(1, self.count - 1)
        pg.draw.rect(
            still, BRASS, (*self._bar.topleft, knob - self._bar.x, self._bar.h), border_radius=self._bar.h // 2
        )
        pg.draw.aacircle(still, "#f0d8a0", (knob, self._bar.centery), b.px(12))
        note = "Secrets stay hidden until the game ends." if not self.over else "Choose whose secrets to see, above."
        top = self._panel.y + b.px(22)
        put(still, b.text(f"*{self.index + 1}* of {self.count}", 19), (self._bar.x, top), "midleft")
        put(still, b.text(note, 17, ASH), (self._bar.right, top), "midright")

    def draw(self, target: Surface) -> None:
        if self.shown.paint(self._still):
            self._paint()
        target.blit(self._still)
        self.shown.draw_moving(target)
        self.draw_buttons(target)
        self.hover.draw(target, self.shown.table, None, False)
