"""Pieces laid out to be searched by name and taken: the box, or the inside of a deck."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

import pygame as pg
from pygame import Event, Surface, Vector2

from dreadtable.art.figures import FOOT
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BONE
from dreadtable.table.words import literal, plain
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, TextField

COLUMNS, ROWS, CELL = 11, 4, (140, 172)
PAGE = COLUMNS * ROWS


class Entry(NamedTuple):
    title: str
    words: str  # what else a search may match
    look: Look
    take: Callable[[], object]


class Drawer(Overlay):
    SIZE = (1640, 960)

    def __init__(self, app: App, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self.title, self.entries, self.page = title, entries, 0
        self.field = TextField(40)
        self.found: list[Entry] = []

    def arrange(self) -> None:
        words = self.field.text.casefold().split()
        self.found = [
            e for e in self.entries if all(word in plain(f"{e.title} {e.words}").casefold() for word in words)
        ]
        self.found.sort(key=lambda entry: not all(word in entry.title.casefold() for word in words))
        self.page = max(0, min(self.page, (len(self.found) - 1) // PAGE))
        b, middle = self.app.old_brush, self.app.old_extent / 2
        left, top = middle.x - COLUMNS * CELL[0] / 2, middle.y - 320
        self.buttons = [
            Button(
                b.rect(left + n % COLUMNS * CELL[0], top + n // COLUMNS * CELL[1], *CELL),
                "",
                partial(self.leave, entry.take),
                "flat",
            )
            for n, entry in enumerate(self._showing())
        ]
        more = (self.page + 1) * PAGE < len(self.found)
        self.buttons += [
            Button(
                b.rect(middle.x - 220, middle.y + 392, 80, 54),
                "{chevron_left}",
                partial(self._turn, -1),
                enabled=self.page > 0,
            ),
            Button(
                b.rect(middle.x + 140, middle.y + 392, 80, 54), "{chevron_right}", partial(self._turn, 1), enabled=more
            ),
            Button(b.rect(middle.x + 590, middle.y + 392, 180, 54), "Close", self.leave, "primary"),
        ]
        self.app.dirty = True

    def _showing(self) -> list[Entry]:
        return self.found[self.page * PAGE : (self.page + 1) * PAGE]

    def _turn(self, pages: int) -> None:
        self.page += pages
        self.arrange()

    def handle(self, event: Event) -> bool:
        # The key that opened the drawer also arrives as text, in the same instant.
        if event.type == pg.TEXTINPUT and self.app.now > self.opened:
            self.field.insert(event.text)
            self._turn(-self.page)
        elif event.type == pg.MOUSEWHEEL:
            self._turn(-event.y)
        return super().handle(event)

    @property
    def is_typing(self) -> bool:
        return True

    def own_keys(self) -> Collection[str]:
        return "left", "right"

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN and self.found:
            self.buttons[0].action()
        elif event.key == pg.K_ESCAPE:
            self.leave()
        else:
            self.field.press(event.key, event.mod)
            self.arrange()

    def draw(self, target: Surface) -> None:
        b, middle = self.app.old_brush, self.app.old_extent / 2
        self.draw_panel(target, self.SIZE, self.title)
        self.field.draw(target, b, b.rect(middle.x - 300, middle.y - 386, 600, 48), "Type to search", True)
        self.draw_buttons(target)
        for entry, button in zip(self._showing(), self.buttons, strict=False):
            look, centre = entry.look, Vector2(button.rect.center) / b.k
            scale = min(1.3, 124 / look.size[0], 110 / look.size[1])
            foot = look.size[1] * (FOOT - 0.5) * scale if look.face.style == "figure" else 0
            self.app.sprites.get(look, b.k * scale).draw(target, b.at((centre.x, centre.y - 24 + foot)))
            b.put(
                target, b.paragraph(literal(entry.title), 16, BONE, (132, 42), centred=True), (centre.x, centre.y + 62)
            )
        pages = f"Page {self.page + 1} of {-(-len(self.found) // PAGE)}" if self.found else "Nothing matches"
        b.put(target, b.text(pages, 20), (middle.x, middle.y + 419))
        b.put(
            target,
            b.text("Click a piece to put it on the table.", 19, ASH),
            (middle.x - 770, middle.y + 419),
            "midleft",
        )
