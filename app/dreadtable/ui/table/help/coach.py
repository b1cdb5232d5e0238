"""Teaches a guided game: one lesson at a time, on a card that points at the table. Play may go on under it."""

from contextlib import suppress
from functools import partial

import msgspec
from pygame import Rect, Surface

from dreadtable.guides import lessons
from dreadtable.guides.guide import TOUR, Lesson, guide_of
from dreadtable.guides.lessons import Progress
from dreadtable.table.words import literal
from dreadtable.ui.input import keys
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.help import lesson_card
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, EvenRow
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

PART, WIDTH = "lessons", 490
GOT_IT, TINT = "Got it", "#6ab4ff"


def _progress(commands: Commands) -> Progress:
    with suppress(msgspec.DecodeError, RecursionError):
        progress = msgspec.json.decode(commands.owner.kept(PART), type=Progress)
        if progress.guide in (commands.mirror.welcome.game, TOUR):
            return progress
    return Progress()


class Coach:
    def __init__(self, commands: Commands) -> None:
        self.commands, self.display, self.app = commands, commands.display, commands.app
        self.progress = _progress(commands)
        self.lesson: Lesson | None = None
        self.card, self.buttons = Widget(), list[Button]()
        self.marked: list[Rect] = []
        self._looked_at: object = None
        self._marked_for: object = None
        self._is_placed = False
        self._since = self._moment()

    def _moment(self) -> dict[str, object]:
        mode, changes = self.commands.mirror.view.mode, self.commands.host.changes
        return {"view": self.display.follower.handlings, "mode": mode, "revision": changes}

    def _is_done(self, lesson: Lesson) -> bool:
        """A lesson with no task of its own gives way to whatever the player does next."""
        now = self._moment()
        done = {name for name in now if now[name] != self._since[name]}
        if "revision" in done:
            done |= {"undo"} if self.display.status.can_redo else {event.cue for event in self.commands.mirror.log[-1:]}
        return bool(done.intersection(lesson.until or ["revision"]))

    def finish(self) -> None:
        if self.lesson:
            self.progress.taught.append(self.lesson.id)
            self.commands.owner.keep(PART, msgspec.json.encode(self.progress))
        self.lesson, self.card, self.buttons, self._looked_at, self.app.dirty = None, Widget(), [], None, True

    def stop(self) -> None:
        self.progress.guide = ""
        self.finish()

    def move(self) -> None:
        self._is_placed, self._marked_for = False, None

    def update(self) -> None:
        display, camera = self.display, self.display.camera
        if self.lesson and self._is_done(self.lesson):
            self.finish()
        is_busy = display.story.saying or display.apart or display.status.thinking or display.view.outcome
        if self.progress.guide and not (self.lesson or is_busy) and self._looked_at is not display.view:
            self._looked_at, self._since = display.view, self._moment()
            self.lesson = lessons.due(
                guide_of(self.progress.guide).lessons, self.progress.taught, display.view, self.commands.mirror.log
            )
            if self.lesson:
                self.move()
                display.frame_also(lesson_card.pieces_meant(self.lesson, display.table))
                display.finish_moving()  # The card is placed by where things are.
                self.app.sounds.play("lesson")
        if self.lesson and self._marked_for != (now := (display.table, camera.origin, camera.k)):
            self.marked, self._marked_for, self.app.dirty = lesson_card.marked_by(self.lesson, display.table), now, True
            if not self._is_placed:
                self._place(self.lesson)

    def _place(self, lesson: Lesson) -> None:
        b, window, entry = self.app.brush, self.app.surface.get_rect(), self.commands.popups.guide.entry(lesson.entry)
        self.buttons = [Button("Next" if lesson.until else GOT_IT, self.finish, "primary")]
        if entry:
            self.buttons.append(Button("Tell me more", partial(self.commands.popups.look_up, [entry]), style="tag"))
        self.buttons.append(Button("Skip all lessons", self.stop, style="tag"))
        words = Scroll(Text(keys.named(self.app.settings.keys, lesson.text)))
        column = Column(Text(literal(lesson.title), "heading"), words, EvenRow(*self.buttons, gap=6))
        self.card = Box(column, "dialog", (22, 16), TINT).float_at(
            b, window.inflate(0, -b.px(24)), b.px(WIDTH), center=window.center
        )
        self.card.place(b, lesson_card.spot_for(self.card.rect.size, self.marked, self.display.table), window)
        self._is_placed = True

    def draw(self, target: Surface) -> None:
        if self.lesson:
            lesson_card.draw_marks(target, self.app.brush, self.card.rect, self.marked)
            self.card.draw(target, self.app.brush, self.app.pointer)
