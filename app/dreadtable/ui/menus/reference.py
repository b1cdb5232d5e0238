"""A game's rules in our own words, to search and to follow links through."""

from collections.abc import Sequence
from functools import partial

import pygame as pg
from pygame import Event

from dreadtable.art.theme import RULING
from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, Section, guide_of
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.input import keys
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.page import PAGING
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Widget

LIST_WIDTH, LIST_SHARE = 400, 0.3  # of a narrow window
MOST_LINKS, MOST_ICONS = 5, 4
STEPS = {pg.K_UP: -1, pg.K_DOWN: 1, pg.K_PAGEUP: -10, pg.K_PAGEDOWN: 10}


def _ruling(text: str) -> Widget:
    mark = Picture((5, 0), lambda target, b, rect: target.fill(RULING, rect))
    return Row(mark, Text(f"{{scale_balance}} *Our ruling.* {text}", "reading", "ruling"), gap=14, align="stretch")


class ReferenceScene(Dialog):
    """`about` are the entries that it was opened for."""

    width, fills_height = 1500, True

    def __init__(
        self, app: App, game: str, title: str, topics: Sequence[tuple[str, str]], about: Sequence[Entry] = ()
    ) -> None:
        super().__init__(app, f"How to play {literal(title)}")
        self.guide = guide_of(game)
        brief = tuple(Entry(f"help-{n}", head, text) for n, (head, text) in enumerate(topics))
        own = [*self.guide.sections, Section("In brief", brief)]
        self.entries = [entry for section in own for entry in section.entries]
        self.sections = [Section("About this", tuple(dict.fromkeys(about))), *own]
        self.entry = next(iter([*about, *self.entries]), None)
        self.field = TextEditor(placeholder="Type to search", longest=40, changed=self._search)
        self.edit(self.field)
        self._page = Scroll(Widget())

    def rows(self) -> list[Entry | str]:
        """The list at the side: entries, and headings among them."""
        if self.field.text.strip():
            return [*reference.search(self.entries, self.field.text)] or ["Nothing has all those words"]
        rows: list[Entry | str] = []
        for section in self.sections:
            if section.entries:
                rows += [section.title, *section.entries]
        return rows

    def content(self) -> Widget:
        rows = Scroll(Column(*map(self._row, self.rows()), gap=0), self.position, grow=1)
        side = Sized(Column(self.field, rows), min(LIST_WIDTH, self.window_lengths.x * LIST_SHARE))
        self._page = Scroll(self._text_of(self.entry) if self.entry else Widget(), self._page.position)
        return Row(side, Box(self._page, "paper", (32, 22), grow=1), gap=20, align="stretch")

    def _row(self, row: Entry | str) -> Widget:
        if isinstance(row, str):
            return Box(Text(literal(row), "heading"), padding=(2, 8))
        turn, title = partial(self.turn_to, row), literal(row.title)
        if row == self.entry:
            return Button(title, turn, "chosen", content=Text(title, "button")).named("open entry")
        return Button(title, turn, "entry")

    def _text_of(self, entry: Entry) -> Widget:
        paragraphs = keys.named(self.app.settings.keys, entry.text).split("\n")
        signs = [f"{{{icon}}} {sign.says}" for icon, sign in self.guide.icons.items() if sign.entry == entry.id]
        return Column(
            Text(literal(entry.title), "title", "blood"),
            *(Text(paragraph, "reading") for paragraph in paragraphs if paragraph.strip()),
            _ruling(entry.ruling) if entry.ruling else None,
            Text("\n".join(signs[:MOST_ICONS]), colour="ink") if signs else None,
            self._see_also(entry),
            gap=18,
        )

    def _see_also(self, entry: Entry) -> Widget | None:
        named = dict.fromkeys(reference.for_words(self.guide, f"{entry.text} {entry.ruling}"))
        links = [Button(literal(each.title), partial(self.turn_to, each)) for each in named if each != entry]
        return Row(Text("See also", "aside", "ink"), *links[:MOST_LINKS], gap=8, wrap=True) if links else None

    def turn_to(self, entry: Entry | None) -> None:
        self.entry, self._page.position = entry, ScrollPosition()
        self.arrange()
        rows = [each for each in self.buttons if each.name == "open entry"]
        if rows and not any(each.visible == each.rect for each in rows):
            self.reveal(rows[-1])

    def _listed(self) -> list[Entry]:
        return list(dict.fromkeys(row for row in self.rows() if isinstance(row, Entry)))

    def _step(self, by: int) -> None:
        if entries := self._listed():
            here = entries.index(self.entry) if self.entry in entries else -1
            self.turn_to(entries[max(0, min(len(entries) - 1, here + by))])

    def _search(self) -> None:
        self.position.offset = 0
        self.turn_to(next(iter(self._listed()), self.entry))

    def steer(self, event: Event) -> bool:
        """Up and down turn the pages, for a controller too. The page keys first scroll a long page to its end."""
        if event.key not in STEPS:
            return super().steer(event)
        self.app.steer_to(None)
        page, before = self._page, self._page.position.offset
        if event.key in PAGING:
            page.scroll_by(self.app.brush, PAGING[event.key] * page.rect.h)
        if page.position.offset == before:
            self._step(STEPS[event.key])
        return True
