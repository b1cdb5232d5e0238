"""A game's rules in our own words, to search and to follow links through."""

from collections.abc import Collection, Sequence
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BLOOD, BRASS, INK, RULING
from dreadtable.guides import reference
from dreadtable.guides.guide import Entry, Section, guide_of
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.input import keys
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, Kind, Scroller, TextField

SIZE, LIST, PAGE = (1760, 1000), 470, (1170, 730)
MOST_LINKS, MOST_ICONS = 5, 4


class ReferenceScene(Overlay):
    """`about` are the entries that it was opened for."""

    def __init__(
        self, app: App, game: str, title: str, topics: Sequence[tuple[str, str]], about: Sequence[Entry] = ()
    ) -> None:
        super().__init__(app)
        self.title, self.guide = f"How to play {literal(title)}", guide_of(game)
        brief = tuple(Entry(f"help-{n}", head, text) for n, (head, text) in enumerate(topics))
        own = [*self.guide.sections, Section("In brief", brief)]
        self.entries = [entry for section in own for entry in section.entries]
        self.sections = [Section("About this", tuple(dict.fromkeys(about))), *own]
        self.field, self.scroller = TextField(40), Scroller()
        self.entry = next(iter([*about, *self.entries]), None)

    def rows(self) -> list[Entry | str]:
        if self.field.text.strip():
            return [*reference.search(self.entries, self.field.text)] or ["Nothing has all those words"]
        rows: list[Entry | str] = []
        for section in self.sections:
            rows += [section.title, *section.entries] if section.entries else []
        return rows

    def _rect(self, left: float, top: float, width: float, height: float) -> Rect:
        corner = (self.extent - SIZE) / 2
        return self.brush.rect(corner.x + left, corner.y + top, width, height)

    def _see_also(self) -> list[Entry]:
        named = reference.for_words(self.guide, f"{self.entry.text} {self.entry.ruling}") if self.entry else ()
        return [entry for entry in dict.fromkeys(named) if entry != self.entry][:MOST_LINKS]

    def arrange(self) -> None:
        rows, pitch = self.rows(), 38 * self.brush.text_scale**0.7
        shown = self.scroller.fit(self._rect(44, 168, LIST - 16, 790), len(rows), int(790 / pitch))
        self._headings, self.buttons = list[tuple[str, Rect]](), []
        for n, row in enumerate(rows[shown.start : shown.stop]):
            rect = self._rect(44, 168 + n * pitch, LIST - 16, pitch - 2)
            if isinstance(row, str):
                self._headings.append((row, rect))
            else:
                label = f"{{chevron_right}} *{literal(row.title)}*" if row == self.entry else literal(row.title)
                kind: Kind = "row" if row == self.entry else "entry"
                self.buttons.append(Button(rect, label, partial(self.turn_to, row), kind, size=20))
        self.buttons += [
            Button(
                self._rect(LIST + 70 + n * 204, 886, 196, 70),
                literal(entry.title),
                partial(self.turn_to, entry),
                size=17,
            )
            for n, entry in enumerate(self._see_also())
        ]
        self.buttons.append(Button(self._rect(SIZE[0] - 190, 886, 140, 70), "Back", self.leave, "primary", size=21))

    def turn_to(self, entry: Entry) -> None:
        self.entry = entry
        self.arrange()

    def _step(self, by: int) -> None:
        rows = self.rows()
        at = [n for n, row in enumerate(rows) if isinstance(row, Entry)]
        here = next((n for n, index in enumerate(at) if rows[index] == self.entry), -1)
        if at:
            to, scroller = at[max(0, min(len(at) - 1, here + by))], self.scroller
            scroller.first = max(min(scroller.first, to - 1), to + 1 - scroller.shown)
            self.turn_to(next(row for row in rows[to:] if isinstance(row, Entry)))

    def _searched(self) -> None:
        self.scroller.first = 0
        self.entry = next((row for row in self.rows() if isinstance(row, Entry)), self.entry)
        self.arrange()

    @property
    def is_typing(self) -> bool:
        return True

    def own_keys(self) -> Collection[str]:
        return "up", "down", "left", "right"

    def steer(self, event: Event) -> bool:
        """Up and down turn the pages, for a controller too."""
        steps = {pg.K_UP: -1, pg.K_DOWN: 1, pg.K_PAGEUP: -10, pg.K_PAGEDOWN: 10}
        if event.key in steps:
            self.app.steer_to(None)
            self._step(steps[event.key])
        return event.key in steps or super().steer(event)

    def handle(self, event: Event) -> bool:
        if event.type == pg.TEXTINPUT and self.app.now > self.opened:  # not the key that opened it
            self.field.insert(event.text)
            self._searched()
        elif self.scroller.handle(self.app, event):
            self.arrange()
        return super().handle(event)

    def key(self, event: Event) -> None:
        before = self.field.text
        self.field.press(event.key, event.mod)
        self._searched() if self.field.text != before else super().key(event)

    def draw(self, target: Surface) -> None:
        b = self.brush
        self.draw_panel(target, SIZE, self.title)
        self.field.draw(target, b, self._rect(44, 104, LIST, 50), "Type to search", True)
        for heading, rect in self._headings:
            words = b.text(literal(heading), 19, BRASS, "title", LIST - 20)
            target.blit(words, words.get_rect(midleft=rect.midleft))
        self.scroller.draw(self.app, target)
        if self._see_also():
            target.blit(b.text("See also", 17, ASH, "italic"), self._rect(LIST + 72, 856, 1, 1))
        if self.entry:
            self._draw_page(target, self.entry)
        self.draw_buttons(target)

    def _draw_page(self, target: Surface, entry: Entry) -> None:
        b, page, width = self.brush, self._rect(LIST + 70, 104, *PAGE), PAGE[0] - 100
        sheet = furniture.panel(b, "log", PAGE)
        target.blit(sheet, sheet.get_rect(center=page.center))
        target.blit(b.text(literal(entry.title), 34, BLOOD, "title", width), page.topleft + b.at((50, 28)))
        signs = [f"{{{icon}}} {sign.says}" for icon, sign in self.guide.icons.items() if sign.entry == entry.id]
        parts = [(line, INK) for line in keys.named(self.app.settings.keys, entry.text).split("\n") if line.strip()]
        parts += [(f"{{scale_balance}} *Our ruling.* {entry.ruling}", RULING)] * bool(entry.ruling)
        keyed = [*parts, ("\n".join(signs[:MOST_ICONS]), INK)] if signs and b.text_scale == 1 else parts
        for size in range(29, 8, -1):
            blocks = [
                b.paragraph(text, size - 5 * (n >= len(parts)), ink, (width, 0)) for n, (text, ink) in enumerate(keyed)
            ]
            if sum(block.height + b.px(18) for block in blocks) <= b.px(PAGE[1] - 116):
                break
        at = page.topleft + b.at((50, 98))
        for block, (_, ink) in zip(blocks, keyed, strict=True):
            if ink == RULING:
                target.fill(RULING, (at.x - b.px(18), at.y, b.px(5), block.height))
            at.y += target.blit(block, at).height + b.px(18)
