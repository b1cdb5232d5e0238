"""Steps through a game, an action at a time. Once it is over, any seat's secrets can be seen."""

from collections.abc import Collection
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.protocol.commands import AskSnapshot
from dreadtable.protocol.updates import Reply
from dreadtable.table.words import literal
from dreadtable.ui.input.event_filter import swipe_distance
from dreadtable.ui.input.keys import ARROWS
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.drawing.renderer import Renderer
from dreadtable.ui.table.help.hover import Hover
from dreadtable.ui.table.hud import top_bar
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit.buttons import Action, Button, choices
from dreadtable.ui.toolkit.containers import Box, Column, EvenRow, Row, Sized
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

STEP_MS, LEAP, WIDTH, LOW_WIDTH = 1100, 10, 960, 560
BAR = "timeline"


class TimelineScene(Page):
    def __init__(self, commands: Commands) -> None:
        super().__init__(commands.app)
        self.commands, self.mirror = commands, commands.mirror
        self.over = self.mirror.view.outcome is not None
        self.seat = next(iter(self.mirror.layout.screened), 0) if self.over else self.mirror.status.home
        self.index, self.count, self.words = 0, 1, ""
        self.playing, self._due, self._scrubbing = False, 0, False
        self.display = Display(self.app, self.mirror, is_replay=True)
        self.display.open(self, commands.display.view)
        self.renderer, self.hover = Renderer(self.display), Hover(self.display, lambda _: None)
        self._ask(0 if self.over else -1, self.over)

    # Going through the game

    def go(self, index: int, playing: bool = False) -> None:
        self.index = max(0, min(self.count - 1, index))
        self._ask(self.index, playing)

    def _ask(self, index: int, playing: bool) -> None:
        self.playing = False  # until it has come
        self.commands.host.ask(AskSnapshot(index, self.seat), partial(self._show, playing))

    def _show(self, playing: bool, reply: Reply) -> None:
        assert reply.snapshot
        snapshot, story = reply.snapshot, self.display.story
        self.index, self.count, self.playing = (
            snapshot.index,
            snapshot.count,
            playing and snapshot.index < snapshot.count - 1,
        )
        told = len(snapshot.log) - min(2, snapshot.new_lines)
        story.log, self.words = snapshot.log[:told], " ".join(event.text for event in snapshot.log[told:])
        story.saying, story.dice_matter = (
            snapshot.log[-1] if snapshot.log else None,
            any(e.cue == "roll" for e in snapshot.log[told:]),
        )
        self.display.show(snapshot.view)
        self._due = self.app.now + round(STEP_MS * max(0.4, PACES[self.app.settings.pace]))
        self._take_widgets()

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
        start = partial(self.commands.owner.branch, self.index)
        self.go(self.index)
        text = "It starts from this moment, with the same cards and dice to come. This game stays in *Saved games*."
        self.app.push(Notice(self.app, "Branch a new game?", text, [("Branch", start), ("Not now", None)]))

    # Its controls, in the table's own frame

    def top_bar(self, now: Situation) -> Widget:
        buttons = [Button("{source_branch} Branch from here", self._branch), Button("Leave", self.app.pop, "primary")]
        return top_bar.top_bar(now, None, literal(self.mirror.welcome.title), buttons)

    def is_prompt_wide(self, now: Situation) -> bool:
        return True

    def _paint_bar(self, target: Surface, b: Brush, rect: Rect) -> None:
        groove = rect.inflate(-b.px(24), -b.px(14))
        knob = groove.x + groove.w * self.index / max(1, self.count - 1)
        pg.draw.rect(target, theme.THEME.boxes["well"].border, groove, border_radius=groove.h // 2)
        pg.draw.rect(target, theme.BRASS, groove.move_to(w=knob - groove.x), border_radius=groove.h // 2)
        pg.draw.aacircle(target, theme.BONE, (knob, groove.centery), b.px(12))

    def prompt(self, now: Situation) -> Widget:
        steps: tuple[tuple[str, Action], ...] = (
            ("{skip_backward} Start", partial(self._step, -self.count)),
            (f"{{rewind}} {LEAP} back", partial(self._step, -LEAP)),
            ("{step_backward} Back", partial(self._step, -1)),
            ("{pause} Pause" if self.playing else "{play} Play", self._toggle),
            ("{step_forward} Next", partial(self._step, 1)),
            (f"{{fast_forward}} {LEAP} on", partial(self._step, LEAP)),
        )
        seats = [("0", "Everyone"), *((str(seat.number), seat.name) for seat in self.mirror.view.seats)]
        secrets = Row(Text("See as", "label"), choices(seats, str(self.seat), self._look_as, grow=1))
        column = Column(
            Text(now.names.together(self.words), "prompt" if now.is_roomy else "body", lines=2),
            secrets if self.over else Text("Secrets stay hidden until the game ends.", "label"),
            Row(Picture((0, 26), self._paint_bar, grow=1).named(BAR), Text(f"*{self.index + 1}* of {self.count}")),
            EvenRow(*(Button(label, action, padding=(6, 4), style="tag") for label, action in steps), gap=4),
            gap=6,
        )
        panel = Box(Scroll(column, now.choices.scrolls["prompt"]), "panel", (14, 10)).named("panel:prompt")
        return Sized(panel, WIDTH if now.is_roomy else LOW_WIDTH)

    def _take_widgets(self) -> None:
        self.root, self.buttons = self.display.hud.root, self.display.hud.buttons

    def arrange(self) -> None:
        self.display.refit()
        self._take_widgets()

    # Input and frames

    def _bar(self) -> Rect:
        bar = self.root.find(BAR)
        assert bar
        return bar.rect

    def handle(self, event: Event) -> bool:
        display, point = self.display, self.app.pointer
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self._scrubbing = event.type == pg.MOUSEBUTTONDOWN and self._bar().collidepoint(point)
            if self._scrubbing:
                self._scrub()
                return True
        elif event.type == pg.MOUSEWHEEL and display.table.is_board_at(point):
            if event.trackpad and not self.app.mods & (pg.KMOD_CTRL | pg.KMOD_META):
                display.pan(swipe_distance(event) * self.app.brush.k)
            else:
                display.zoom(event.y, point)
        used = super().handle(event)
        display.hud_is_stale |= used
        self._take_widgets()
        return used

    def _scrub(self) -> None:
        groove = self._bar().inflate(-self.app.brush.px(24), 0)
        share = max(0, min(1, (self.app.pointer.x - groove.x) / groove.w))
        if (index := round(share * (self.count - 1))) != self.index or self.playing:
            self.go(index)

    def own_keys(self) -> Collection[str]:
        return tuple(ARROWS)

    def key(self, event: Event) -> None:
        whole = self.count
        steps = {pg.K_LEFT: -1, pg.K_RIGHT: 1, pg.K_UP: -LEAP, pg.K_DOWN: LEAP, pg.K_HOME: -whole, pg.K_END: whole}
        if event.key in steps:
            self._step(steps[event.key])
        elif event.key == pg.K_SPACE:
            self._toggle()
        elif event.key == pg.K_ESCAPE:
            self.app.pop()

    def reveal(self, widget: Widget) -> None:
        super().reveal(widget)
        self.display.hud_is_stale = True

    def update(self) -> bool:
        if self._scrubbing and not self.is_waiting:
            self._scrub()
        elif self.playing and self.app.now >= self._due:
            self.go(self.index + 1, True)
        self._take_widgets()
        over = next(iter(self.display.table.under(self.app.pointer)), None)
        is_busy = self.display.update() | self.renderer.update() | self.hover.update(over, zoomed=False)
        return is_busy or self.playing or self._scrubbing

    @property
    def lacks_art(self) -> bool:
        return self.renderer.lacks_art

    def draw(self, target: Surface) -> None:
        self.renderer.draw_still(target)
        self.renderer.draw_moving(target)
        self.hover.draw(target)
