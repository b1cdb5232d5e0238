"""Buttons and a one-line text field."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import furniture
from dreadtable.art.brush import MOST_FOR_A_LINE, Brush
from dreadtable.art.pixels import mix, put
from dreadtable.art.theme import ASH, BONE, BRASS, FAINT, INK, LEGAL
from dreadtable.table.words import literal, one_line
from dreadtable.ui.app import App

Kind = Literal["plain", "primary", "flat", "legal", "barred", "entry", "row"]
STYLES = {  # fill, border, ink
    "plain": ("#2c2422", BRASS + "90", BONE),
    "primary": (BRASS, "#f0d8a0", INK),
    "flat": ("#171211", "#00000000", BONE),
    "entry": ("#171211", "#00000000", BONE),
    "row": ("#241d1b", "#6a605490", BONE),
    "legal": ("#16241f", LEGAL, BONE),
    "barred": ("#1c1817", "#6a6054", FAINT),
}
NOTES = {"primary": "#3a2810", "legal": LEGAL}


@dataclass
class Button:
    rect: Rect
    label: str
    action: Callable[[], object]
    kind: Kind = "plain"
    note: str = ""
    size: int = 19
    enabled: bool = True
    hint: str = ""
    option: str = ""  # that it answers with

    def draw(self, target: Surface, b: Brush, hovered: bool = False) -> None:
        lit = hovered and self.enabled
        target.blit(
            _button(b, self.rect.size, self.label, self.note, self.kind, self.size, lit, self.enabled), self.rect
        )


@lru_cache(maxsize=96)
def _button(
    b: Brush, pixels: tuple[int, int], label: str, note: str, kind: Kind, size: int, lit: bool, on: bool
) -> Surface:
    kind = "barred" if kind == "primary" and not on else kind
    fill, border, ink = STYLES[kind]
    w, h = pixels[0] / b.k, pixels[1] / b.k
    bare = kind in ("flat", "entry")
    face = b.plate((w, h), mix(fill, "#ffffff", 0.12) if lit else "#00000000" if bare else fill, min(h / 2, 10), border)
    if not bare and kind != "row":
        b.bevel(b.weather(face, (40, 2), 22), 1, "#fff3d830", "#00000060")
    ink, small = ink if on else FAINT, 16 * min(b.text_scale, MOST_FOR_A_LINE)
    if kind in ("entry", "row"):
        b.put(face, b.text(label, size, ink, width=w - (110 if note else 24)), (12, h / 2), "midleft")
        b.put(face, b.text(note, 16, ASH, width=104), (w - 12, h / 2), "midright")
        return face
    lines = b.paragraph(
        label,
        size,
        ink,
        (w - (14 * b.text_scale if w < 200 else 28), max(size * 1.3, h - (small + 12 if note else 6))),
        "bold",
        True,
    )
    if label[:1] + label[-1:] == "{}" and label.count("{") == 1:
        lines = b.icon(label[1:-1], size + 7, ink)
    b.put(face, lines, (w / 2, h / 2 - (small * 0.7 if note else 0)))
    if note:
        tone = NOTES.get(kind, ASH)
        b.put(
            face, b.text(note, 16, tone, width=w - 14), (w / 2, h / 2 + lines.height / b.k / 2 - 1 + (small - 16) / 4)
        )
    return face


def choices(
    rect: Rect,
    labels: Sequence[tuple[str, str]],
    current: str,
    pick: Callable[[str], object],
    hint: str = "",
    size: int = 17,
) -> list[Button]:
    """A row of buttons, one of them chosen."""
    step = rect.width / len(labels)
    return [
        Button(
            Rect(rect.x + round(index * step), rect.y, round(step) - rect.height // 10, rect.height),
            literal(label),
            lambda value=value: pick(value),  # type: ignore[misc]
            "primary" if value == current else "plain",
            size=size,
            hint=hint,
        )
        for index, (value, label) in enumerate(labels)
    ]


@dataclass
class TextField:
    longest: int
    text: str = ""
    caret: int = 0

    def insert(self, text: str) -> None:
        """An accent that is typed after its letter joins it."""
        text, rest = one_line(text), self.text[self.caret :]
        before = unicodedata.normalize("NFC", self.text[: self.caret] + text)[: self.longest - len(rest)]
        self.text, self.caret = before + rest, len(before)

    def press(self, key: int, modifiers: int) -> None:
        if key == pg.K_v and modifiers & (pg.KMOD_CTRL | pg.KMOD_META):
            self.insert(pg.scrap.get_text())
        elif key == pg.K_BACKSPACE and self.caret:
            self.text, self.caret = self.text[: self.caret - 1] + self.text[self.caret :], self.caret - 1
        elif key == pg.K_DELETE:
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        else:
            moves = {pg.K_LEFT: self.caret - 1, pg.K_RIGHT: self.caret + 1, pg.K_HOME: 0, pg.K_END: len(self.text)}
            self.caret = max(0, min(len(self.text), moves.get(key, self.caret)))

    def draw(self, target: Surface, b: Brush, rect: Rect, placeholder: str, focused: bool) -> None:
        size = (rect.width / b.k, rect.height / b.k)
        target.blit(furniture.plate(b, size, "#0f0c0c", 6, BRASS if focused else "#6a6054"), rect)
        ink, face = (BONE, "bold") if self.text else (FAINT, "italic")
        words = b.text(literal(self.text or placeholder), 21, ink, face, size[0] - 24)
        shown = put(target, words, (rect.x + b.px(12), rect.centery), "midleft")
        if focused:
            before, whole = (
                b.text(literal(part), 21, ink, face).width for part in (self.text[: self.caret], self.text)
            )
            target.fill(
                BRASS,
                (
                    shown.x + shown.width * before / whole * bool(self.text),
                    rect.y + b.px(9),
                    b.px(2),
                    rect.height - b.px(18),
                ),
            )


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
