"""Pages that lie over another scene, which is dimmed."""

from collections.abc import Sequence
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.art.pixels import dim
from dreadtable.ui.app import App
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

Answer = tuple[str, Action | None]
MARGIN, LEAST_BUTTON = 14, 170


class Dialog(Page):
    """A title, its `content`, and a row of buttons. It is as tall as its content, which scrolls if it must."""

    width: float = 800  # if the window has room
    fills_height = False  # for content that has lists of its own to scroll

    def __init__(self, app: App, title: str) -> None:
        super().__init__(app)
        self.title, self.position = title, ScrollPosition()
        self._beneath, self._beneath_brush = Surface((0, 0)), app.brush

    def content(self) -> Widget:
        raise NotImplementedError

    def pinned(self) -> Widget | None:
        """What stays in sight under the content, however that is scrolled."""
        return None

    def footer(self) -> Sequence[Button]:
        return [Button("Back", self.leave, "primary")]

    def build(self) -> Widget:
        content = self.content().growing() if self.fills_height else Scroll(self.content(), self.position)
        buttons = [Sized(each, least=LEAST_BUTTON) for each in self.footer()]
        column = Column(
            Text(self.title, "title", align="centre") if self.title else None,
            content,
            self.pinned(),
            Row(*buttons, justify="centre", align="stretch", wrap=True) if buttons else None,
            gap=16,
        )
        sheet = Sized(Box(column, "dialog", (28, 20)), self.width, grow=1 if self.fills_height else 0)
        return Box(Column(sheet, align="centre", justify="centre"), padding=MARGIN)

    def draw_background(self, target: Surface) -> None:
        below = self.app.scenes[self.app.scenes.index(self) - 1]
        if self._beneath.size != target.size or self._beneath_brush != self.app.brush or below.lacks_art:
            self._beneath, self._beneath_brush = Surface(target.size, 0, target), self.app.brush
            below.draw(self._beneath)
            dim(self._beneath)
            self.app.dirty |= below.lacks_art
        target.blit(self._beneath)

    def leave(self, then: Action | None = None) -> None:
        self.app.pop()
        if then:
            then()

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.leave()


class Notice(Dialog):
    """A message or a question. The first answer is the one that Enter gives."""

    takes_keys = False  # or the side with the keyboard could agree for the others

    def __init__(self, app: App, title: str, text: str, answers: Sequence[Answer] = (("OK", None),)) -> None:
        super().__init__(app, title)
        self.text, self.answers = text, answers

    def content(self) -> Widget:
        return Text(self.text, align="centre")

    def footer(self) -> Sequence[Button]:
        return [
            Button(label, partial(self.leave, then), "plain" if index else "primary")
            for index, (label, then) in enumerate(self.answers)
        ]

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()
        else:
            super().key(event)
