"""Pieces laid out to be searched by name and taken: the box, or the inside of a deck."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import Look
from dreadtable.table.words import literal, plain
from dreadtable.ui.app import App
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget

PER_PAGE = 44
PICTURE, CELL_WIDTH, MOST_ENLARGED = (124, 134), 138, 1.3
LONG_TITLE = 24  # letters. It may be cut short, so it is also given as a hint.
PAGE_KEYS = {pg.K_PAGEUP: -1, pg.K_PAGEDOWN: 1}


class Entry(NamedTuple):
    title: str
    words: str  # what else a search may match
    look: Look
    take: Callable[[], object]


class PieceBrowser(Dialog):
    width, fills_height = 1640, True

    def __init__(self, app: App, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app, title)
        self.entries, self.found, self.page = entries, list(entries), 0
        self.field = TextEditor(placeholder="Type to search", longest=40, changed=self._search, grow=1)
        self.edit(self.field)

    @property
    def last_page(self) -> int:
        return max(0, len(self.found) - 1) // PER_PAGE

    def content(self) -> Widget:
        search = Row(self.field, Text("Click a piece to put it on the table.", "aside"), gap=24)
        if not self.found:
            return Column(search, Text("Nothing matches", "prompt", "ash", "centre", grow=1))
        cells = map(self._cell, self.found[self.page * PER_PAGE :][:PER_PAGE])
        return Column(search, Scroll(Row(*cells, gap=4, align="stretch", wrap=True), self.position, grow=1), gap=16)

    def _cell(self, entry: Entry) -> Widget:
        title, picture = literal(entry.title), Picture(PICTURE, partial(self._paint, entry.look))
        content = Column(picture, Text(title, "small", align="centre", lines=2), gap=6)
        take, hint = partial(self.leave, entry.take), title if len(title) > LONG_TITLE else ""
        return Sized(Button(title, take, "flat", hint=hint, content=content, padding=(4, 8)), CELL_WIDTH)

    def _paint(self, look: Look, target: Surface, b: Brush, rect: Rect) -> None:
        k = b.k * min(MOST_ENLARGED, PICTURE[0] / look.size[0], PICTURE[1] / look.size[1])
        foot = look.size[1] * (FOOT - 0.5) * k if look.face.style == "figure" else 0
        self.app.sprites.get(look, k).draw(target, (rect.centerx, rect.centery + foot))

    def footer(self) -> Sequence[Button]:
        close = Button("Close", self.leave, "primary")
        if not self.last_page:
            return [close]
        return [
            Button("{chevron_left} Previous", partial(self._turn, -1), enabled=self.page > 0),
            Button(f"Page {self.page + 1} of {self.last_page + 1}", lambda: None, "flat", enabled=False),
            Button("Next {chevron_right}", partial(self._turn, 1), enabled=self.page < self.last_page),
            close,
        ]

    def _search(self) -> None:
        """Those whose title matches come first."""
        words = self.field.text.casefold().split()

        def matches(text: str) -> bool:
            return all(word in text.casefold() for word in words)

        self.found = [entry for entry in self.entries if matches(plain(f"{entry.title} {entry.words}"))]
        self.found.sort(key=lambda entry: not matches(entry.title))
        self._turn(-self.page)

    def _turn(self, pages: int) -> None:
        self.page, self.position.offset = max(0, min(self.last_page, self.page + pages)), 0
        self.arrange()

    def handle(self, event: Event) -> bool:
        """The wheel turns the pages, unless it has a page to scroll."""
        used = super().handle(event)
        if event.type == pg.MOUSEWHEEL and not used:
            self._turn(-event.y)
            return True
        return used

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN and self.found:
            self.buttons[0].action()
        elif event.key in PAGE_KEYS:
            self._turn(PAGE_KEYS[event.key])
        else:
            super().key(event)
