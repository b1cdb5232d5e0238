"""Long lists over another scene: lines to read, and things to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import Event

from dreadtable.table.words import literal, plain
from dreadtable.ui.app import App
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column, Grid
from dreadtable.ui.toolkit.dialogs import Answer, Dialog
from dreadtable.ui.toolkit.fill import Fill
from dreadtable.ui.toolkit.long_text import LongText
from dreadtable.ui.toolkit.paging import Pager
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget

LONGEST_LINE, LONGEST_NOTE = 2000, 160  # in letters


class Lines(Dialog):
    """Headings, each with lines of someone's own text. Enter and Escape both give the first answer."""

    width = 1200

    def __init__(
        self,
        app: App,
        title: str,
        parts: Sequence[tuple[str, Sequence[str]]],
        answers: Sequence[Answer] = (("OK", None),),
    ) -> None:
        super().__init__(app, title)
        self.parts, self.answers = parts, answers
        self._texts = [(heading, LongText([line[:LONGEST_LINE] for line in lines])) for heading, lines in parts]

    def content(self) -> Widget:
        return Column(
            *(Column(Text(literal(heading), "heading"), text, gap=4) for heading, text in self._texts), gap=18
        )

    def footer(self) -> Sequence[Button]:
        return [
            Button(label, partial(self.leave, then), "plain" if index else "primary")
            for index, (label, then) in enumerate(self.answers)
        ]

    def key(self, event: Event) -> None:
        if event.key in (pg.K_RETURN, pg.K_ESCAPE):
            self.leave(self.answers[0][1])


class Choice(NamedTuple):
    label: str
    then: Callable[[], object]
    note: str = ""


class Chooser(Dialog):
    """A long list can be searched. Enter takes the first that is found."""

    COLUMN, MOST_COLUMNS, ROWS_TO_A_COLUMN, MOST_UNSEARCHED, PAGE = 380, 3, 8, 16, 90

    def __init__(self, app: App, title: str, choices: Sequence[Choice], about: str = "") -> None:
        super().__init__(app, title)
        self.choices, self.about, self.found = choices, about, choices
        self.columns = max(1, min(self.MOST_COLUMNS, -(-len(choices) // self.ROWS_TO_A_COLUMN)))
        self.width = max(Dialog.width, self.columns * (self.COLUMN + 70))
        self.pager = Pager(self.PAGE, self.position, self.arrange)
        self.field = TextEditor(placeholder="Type to search", longest=40, changed=self._search)
        self.fills_height = len(choices) > self.MOST_UNSEARCHED  # so that the field stays put as the list shortens
        if self.fills_height:
            self.edit(self.field)

    def _search(self) -> None:
        words = self.field.text.casefold().split()
        self.found = [each for each in self.choices if all(word in plain(each.label).casefold() for word in words)]
        self.pager.show(0)
        self.arrange()

    def _button(self, choice: Choice) -> Button:
        note = choice.note if len(choice.note) <= LONGEST_NOTE else literal(plain(choice.note)[:LONGEST_NOTE]) + "…"
        return Button(choice.label, partial(self.leave, choice.then), note=note, padding=(14, 10))

    def content(self) -> Widget:
        about = Text(self.about, colour="ash", align="centre") if self.about else None
        grid = Grid(*map(self._button, self.pager.page_of(self.found)), cell=self.COLUMN, columns=self.columns)
        if not self.fills_height:
            return Column(about, grid, gap=16)
        listed = Column(
            about, grid if self.found else Text("Nothing matches.", "aside", align="centre"), self.pager.controls()
        )
        return Column(self.field, Fill(Scroll(listed, self.position)))

    def footer(self) -> Sequence[Button]:
        return [Button("Cancel", self.leave)]

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN and self.found:
            self.leave(self.found[0].then)
        else:
            super().key(event)
