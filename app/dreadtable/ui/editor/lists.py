"""Long lists over another scene: lines to read, and things to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art.theme import ASH, BONE, BRASS
from dreadtable.table.words import literal, plain
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, TextField
from dreadtable.ui.toolkit.dialogs import Answer


class Scroller:
    """Which of some rows are in sight. The wheel, the page keys and a click or drag on its bar move it."""

    def __init__(self) -> None:
        self.first = self.total = self.shown = 0
        self.area = Rect()
        self._held = False

    def fit(self, area: Rect, total: int, shown: int) -> range:
        self.area, self.total, self.shown = area, total, shown
        self.first = max(0, min(self.first, total - shown))
        return range(self.first, min(total, self.first + shown))

    def _bar(self, app: App) -> Rect:
        return Rect(self.area.right + app.old_brush.px(4), self.area.y, app.old_brush.px(10), self.area.h)

    def handle(self, app: App, event: Event) -> bool:
        """Whether it moved."""
        before, over = self.first, self.area.union(self._bar(app)).collidepoint(app.pointer)
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self._held = event.type == pg.MOUSEBUTTONDOWN and self._bar(app).inflate(10, 0).collidepoint(app.pointer)
        if self._held:
            self.first = round((app.pointer.y - self.area.y) / self.area.h * self.total - self.shown / 2)
        elif event.type == pg.MOUSEWHEEL and over:
            self.first -= event.y * 2
        elif (
            event.type == pg.KEYDOWN
            and (over or app.steered or app.padded)
            and event.key in (pg.K_PAGEUP, pg.K_PAGEDOWN)
        ):
            self.first += max(1, self.shown - 1) * (1 if event.key == pg.K_PAGEDOWN else -1)
        self.first = max(0, min(self.first, self.total - self.shown))
        app.dirty |= self.first != before
        return self.first != before

    def draw(self, app: App, target: Surface) -> None:
        if self.total > self.shown:
            bar = self._bar(app)
            pg.draw.rect(target, "#0f0c0c", bar, border_radius=bar.w // 2)
            height = max(bar.w * 3, bar.h * self.shown / self.total)
            top = bar.y + (bar.h - height) * self.first / (self.total - self.shown)
            pg.draw.rect(target, "#a08a64", (bar.x, top, bar.w, height), border_radius=bar.w // 2)


def answer_row(scene: Overlay, answers: Sequence[Answer], top: float) -> list[Button]:
    b, left = scene.app.old_brush, scene.app.old_extent.x / 2 - len(answers) * 130 + 6
    return [
        Button(b.rect(left + n * 260, top, 248, 54), label, partial(scene.leave, then), "plain" if n else "primary")
        for n, (label, then) in enumerate(answers)
    ]


class Lines(Overlay):
    """Headings, each with lines of someone's own text."""

    WIDTH, PITCH, MOST_SHOWN, LETTERS = 1400, 28, 27, 145

    def __init__(
        self,
        app: App,
        title: str,
        parts: Sequence[tuple[str, Sequence[str]]],
        answers: Sequence[Answer] = (("OK", None),),
    ) -> None:
        super().__init__(app)
        self.title, self.answers, self.scroller = title, answers, Scroller()
        self.lines = [
            (piece, n == 1)
            for heading, lines in parts
            for n, line in enumerate(("", heading, *lines))
            for piece in wrap(line[:2000], self.LETTERS, subsequent_indent="    ", break_on_hyphens=False) or [""]
        ][1:]

    def arrange(self) -> None:
        middle, shown = self.app.old_extent / 2, min(self.MOST_SHOWN, len(self.lines))
        self.height = shown * self.PITCH + 220
        area = self.app.old_brush.rect(middle.x - 650, middle.y - self.height / 2 + 104, 1290, shown * self.PITCH)
        self.rows = self.scroller.fit(area, len(self.lines), shown)
        self.buttons = answer_row(self, self.answers, middle.y + self.height / 2 - 88)

    def handle(self, event: Event) -> bool:
        if self.scroller.handle(self.app, event):
            self.arrange()
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key in (pg.K_RETURN, pg.K_ESCAPE):
            self.buttons[0].action()

    def draw(self, target: Surface) -> None:
        b, area = self.app.old_brush, self.scroller.area
        self.draw_panel(target, (self.WIDTH, self.height), self.title)
        for row, (text, heading) in enumerate(self.lines[n] for n in self.rows):
            words = (
                b.text(literal(text), 21, BRASS, "title") if heading else b.text(literal(text), 19, BONE, width=1260)
            )
            indent = 0 if heading else 24
            b.put(target, words, (area.x / b.k + indent, area.y / b.k + (row + 0.5) * self.PITCH), "midleft")
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)


class Choice(NamedTuple):
    label: str
    then: Callable[[], object]
    note: str = ""


class Chooser(Overlay):
    """A long list can be searched."""

    PITCH, PITCH_WITH_NOTES, MOST_ROWS, COLUMN = 62, 72, 10, 440

    def __init__(self, app: App, title: str, choices: Sequence[Choice], about: str = "") -> None:
        super().__init__(app)
        self.title, self.choices, self.about = title, choices, about
        self.scroller, self.field = Scroller(), TextField(40)
        self.columns = min(3, 1 + (len(choices) - 1) // 8) if choices else 1
        self.searched = len(choices) > 16
        self.pitch = self.PITCH_WITH_NOTES if any(each.note for each in choices) else self.PITCH

    def arrange(self) -> None:
        b, middle, words = self.app.old_brush, self.app.old_extent / 2, self.field.text.casefold().split()
        self.found = [c for c in self.choices if all(word in plain(c.label).casefold() for word in words)]
        shown = min(self.MOST_ROWS, -(-len(self.choices) // self.columns))
        head, width = 104 + self._about_height, max(680, self.columns * self.COLUMN)
        if self.searched:
            head += 60
        self.size = (width + 110, head + shown * self.pitch + 104)
        left, top, step = middle.x - width / 2, middle.y - self.size[1] / 2 + head, width / self.columns
        rows = self.scroller.fit(
            b.rect(left, top, width, shown * self.pitch), -(-len(self.found) // self.columns), shown
        )
        self.buttons = [
            Button(
                b.rect(left + n % self.columns * step, top + n // self.columns * self.pitch, step - 8, self.pitch - 6),
                each.label,
                partial(self.leave, each.then),
                note=each.note,
            )
            for n, each in enumerate(self.found[rows.start * self.columns : rows.stop * self.columns])
        ]
        self.buttons.append(
            Button(b.rect(middle.x - 114, middle.y + self.size[1] / 2 - 84, 228, 54), "Cancel", self.leave)
        )

    @property
    def _about_height(self) -> int:
        return 64 if self.about else 0

    @property
    def is_typing(self) -> bool:
        return self.searched

    def handle(self, event: Event) -> bool:
        if event.type == pg.TEXTINPUT and self.searched:
            self.field.insert(event.text)
        if self.scroller.handle(self.app, event) or event.type == pg.TEXTINPUT:
            self.arrange()
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN and self.found:
            self.leave(self.found[0].then)
        elif event.key == pg.K_ESCAPE:
            self.leave()
        elif self.searched:
            self.field.press(event.key, event.mod)
            self.arrange()

    def draw(self, target: Surface) -> None:
        b, middle = self.app.old_brush, self.app.old_extent / 2
        top = middle.y - self.size[1] / 2 + 96
        self.draw_panel(target, self.size, self.title)
        if self.about:
            b.put(
                target, b.paragraph(self.about, 19, ASH, (self.size[0] - 110, 56), centred=True), (middle.x, top + 26)
            )
        if self.searched:
            self.field.draw(
                target, b, b.rect(middle.x - 260, top + self._about_height, 520, 48), "Type to search", True
            )
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)
