"""A message or a question, over whatever was on screen."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.ui.app import App
from dreadtable.ui.art import furniture
from dreadtable.ui.scene import Scene
from dreadtable.ui.theme import BONE, BRASS
from dreadtable.ui.widgets import Button

Answer = tuple[str, Callable[[], object] | None]


class Overlay(Scene):
    """A scene in a panel, with the one beneath dimmed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._beneath: Surface | None = None
        self.opened = app.now

    def draw_panel(self, target: Surface, size: tuple[float, float], title: str) -> None:
        if self._beneath is None or self._beneath.size != target.size:
            self._beneath = Surface(target.size)
            self.app.scenes[self.app.scenes.index(self) - 1].draw(self._beneath)
            self._beneath.fill((80, 76, 82), special_flags=pg.BLEND_RGB_MULT)
        b, middle = self.brush, self.extent / 2
        target.blit(self._beneath)
        b.put(target, furniture.panel(b, "seat", size, BRASS, True), middle)
        b.put(target, b.text(title, 34, BRASS, "title", size[0] - 80), (middle.x, middle.y - size[1] / 2 + 56))

    def leave(self, then: Callable[[], object] | None = None) -> None:
        self.app.pop()
        if then:
            then()

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.leave()


class Notice(Overlay):
    """The first answer is the one that Enter gives."""

    takes_keys = False  # or the side with the keyboard could agree for the others

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = (("OK", None),)) -> None:
        super().__init__(app)
        self.title, self.text, self.answers = title, text, answers

    @property
    def room(self) -> tuple[float, float]:
        return 800, 300 + len(self.text) // 3

    def _words(self) -> Surface:
        return self.brush.paragraph(self.text, 21, BONE, (700, 600), centred=True)

    def arrange(self) -> None:
        b, middle = self.brush, self.extent / 2
        self.size = (800, self._words().height / b.k + 220)
        left, top = middle.x - len(self.answers) * 120 + 6, middle.y + self.size[1] / 2 - 88
        self.buttons = [
            Button(b.rect(left + n * 240, top, 228, 54), label, partial(self.leave, then), "plain" if n else "primary")
            for n, (label, then) in enumerate(self.answers)
        ]

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()
        else:
            super().key(event)

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.size, self.title)
        middle = self.extent / 2
        self.brush.put(target, self._words(), (middle.x, middle.y - 8))
        self.draw_buttons(target)
