"""The one text editor: a line or many, with a selection, copy and paste. Its text is shown as typed, with no markup."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache

import pygame as pg
from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from dreadtable.art import lettering, theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.table.words import one_line
from dreadtable.ui.toolkit.widget import Size, Widget

COMMAND = pg.KMOD_CTRL | pg.KMOD_META
PITCH, INSET, NATURAL_WIDTH, LETTER_WIDTH = 28, 10, 300, 16
LONGEST = 20_000
WORD = re.compile(r"\w+")


def _span(b: Brush, text: str, fixed_width: bool) -> int:
    return len(text) * b.px(LETTER_WIDTH) if fixed_width else lettering.span(text, b.px(theme.THEME.text["body"].size))


def _rendered(b: Brush, text: str) -> Surface:
    size = b.px(theme.THEME.text["body"].size)
    return lettering.render(text, size, theme.BONE)


@lru_cache(maxsize=64)
def _line_starts(b: Brush, text: str, room: int, fixed_width: bool) -> tuple[int, ...]:
    found = [0]
    for word in re.finditer(r"\n|[^ \n]{1,8} *(?=[^ \n]{16})|[^ \n]+ *| +", text):
        if word[0] == "\n":
            found.append(word.end())
        elif word.start() > found[-1] and _span(b, text[found[-1] : word.end()].rstrip(), fixed_width) > room:
            found.append(word.start())
    return tuple(found)


class TextEditor(Widget):
    def __init__(
        self, text: str = "", placeholder: str = "", *, longest: int = LONGEST, most_lines: int = 1,
        line_breaks: bool = False, fixed_width: bool = False, changed: Callable[[], object] | None = None,
        grow: float = 0,
    ) -> None:  # fmt: skip
        """A scene keeps it from one build to the next. It wraps and grows up to `most_lines`, and then scrolls.

        With `line_breaks`, Enter begins a new line. With `fixed_width`, every letter is as wide, as for a plan.
        """
        super().__init__(grow=grow)
        self.text, self.placeholder, self.longest, self.most_lines = text, placeholder, longest, most_lines
        self.line_breaks, self.fixed_width, self.changed = line_breaks, fixed_width, changed
        self.caret = self.anchor = len(text)
        self.focused = False
        self.border = ""  # a colour, to mark a fault
        self._b, self._first_row, self._shift = Brush(1), 0, 0

    # Editing

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    def set_text(self, text: str) -> None:
        self.text, self.caret, self.anchor = text, len(text), len(text)

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        for word in WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.anchor, self.caret = word.span()
                return

    def insert(self, text: str) -> None:
        """In place of the selection. An accent that is typed after its letter joins it."""
        (start, end), was = self.selection, self.text
        lines = map(one_line, re.split(r"\r\n?|\n", text))
        typed, rest = ("\n" if self.line_breaks else " ").join(lines), was[end:]
        joined = max(0, start - 1) if typed else start
        before = was[:joined] + unicodedata.normalize("NFC", was[joined:start] + typed)
        before = before[: max(start, self.longest - len(rest))]
        self.text, self.caret, self.anchor = before + rest, len(before), len(before)
        if self.changed and self.text != was:
            self.changed()

    def press(self, key: int, modifiers: int) -> bool:
        """Whether the key was one of its own."""
        (start, end), command = self.selection, bool(modifiers & COMMAND)
        if command and key in (pg.K_c, pg.K_x):
            if end > start:
                pg.scrap.put_text(self.text[start:end])
            if key == pg.K_x:
                self.insert("")
        elif command and key == pg.K_a:
            self.select_all()
        elif command and key == pg.K_v:
            if pasted := pg.scrap.get_text():
                self.insert(pasted)
        elif key in (pg.K_BACKSPACE, pg.K_DELETE):
            if start == end:
                self.anchor = self._destinations(modifiers)[pg.K_LEFT if key == pg.K_BACKSPACE else pg.K_RIGHT]
            self.insert("")
        elif key in (pg.K_RETURN, pg.K_KP_ENTER) and self.line_breaks and not command:
            self.insert("\n")
        elif key in (pg.K_LEFT, pg.K_RIGHT) and end > start and not modifiers & pg.KMOD_SHIFT:
            self.caret = self.anchor = start if key == pg.K_LEFT else end
        elif key in (destinations := self._destinations(modifiers)):
            self._move(destinations[key], extend=bool(modifiers & pg.KMOD_SHIFT))
        else:
            return False
        return True

    def point_at(self, point: Vector2, extend: bool = False) -> None:
        inner = self._inner()
        row = self._first_row + int((point.y - inner.y) // self._b.px(PITCH))
        self._move(self._index(row, point.x - inner.x + self._shift), extend)

    def _move(self, to: int, extend: bool) -> None:
        self.caret = to
        self.anchor = self.anchor if extend else to

    def _destinations(self, modifiers: int) -> dict[int, int]:
        """Where each key would take the caret. With Ctrl, or Option on a Mac, it goes by words."""
        row, x = self._caret_at()
        starts, whole = self._starts(), len(self.text)
        found = {pg.K_LEFT: max(0, self.caret - 1), pg.K_RIGHT: min(whole, self.caret + 1)}
        found |= {pg.K_HOME: starts[row], pg.K_END: self._row_end(row)}
        if modifiers & (COMMAND | pg.KMOD_ALT):
            words = [word.span() for word in WORD.finditer(self.text)]
            found[pg.K_LEFT] = max((start for start, _ in words if start < self.caret), default=0)
            found[pg.K_RIGHT] = min((end for _, end in words if end > self.caret), default=whole)
            found |= {pg.K_HOME: 0, pg.K_END: whole}
        if len(starts) > 1:
            found |= {pg.K_UP: self._index(row - 1, x), pg.K_DOWN: self._index(row + 1, x)}
        return found

    # Where the letters lie

    def _inner(self) -> Rect:
        return self.rect.inflate(-2 * self._b.px(INSET), -2 * self._b.px(INSET))

    def _starts(self) -> tuple[int, ...]:
        if self.most_lines == 1:
            return (0,)
        return _line_starts(self._b, self.text, self._inner().w, self.fixed_width)

    def _line(self, row: int) -> str:
        starts = self._starts()
        return self.text[starts[row] : starts[row + 1] if row + 1 < len(starts) else None].rstrip("\n")

    def _row_end(self, row: int) -> int:
        """The last place for the caret in a row. One further on, it would be shown at the start of the next."""
        starts = self._starts()
        return starts[row + 1] - 1 if row + 1 < len(starts) else len(self.text)

    def _width(self, text: str) -> int:
        return _span(self._b, text, self.fixed_width)

    def _caret_at(self) -> tuple[int, int]:
        """Its row, and how far along that it is."""
        row = bisect_right(self._starts(), self.caret) - 1
        return row, self._width(self.text[self._starts()[row] : self.caret])

    def _index(self, row: int, x: float) -> int:
        row = max(0, min(len(self._starts()) - 1, row))
        line = self._line(row)
        after = bisect_right(range(len(line) + 1), x, key=lambda n: self._width(line[:n]))
        nearest = min({max(0, after - 1), min(len(line), after)}, key=lambda n: abs(self._width(line[:n]) - x))
        return min(self._starts()[row] + nearest, self._row_end(row))

    # As a widget

    def size(self, b: Brush, room: int) -> Size:
        """Never remembered, since its text changes."""
        rows = len(_line_starts(b, self.text, room - 2 * b.px(INSET), self.fixed_width)) if self.most_lines > 1 else 1
        width = room if self.most_lines > 1 else min(room, b.px(NATURAL_WIDTH))
        return width, min(self.most_lines, rows) * b.px(PITCH) + 2 * b.px(INSET)

    def narrowest(self, b: Brush) -> int:
        return b.px(NATURAL_WIDTH / 3)

    def place_children(self, b: Brush) -> None:
        self._b = b

    def _keep_caret_in_sight(self, rows: int) -> None:
        row, x = self._caret_at() if self.focused else (0, 0)
        self._first_row = max(0, min(self._first_row, row, len(self._starts()) - rows), row - rows + 1)
        self._shift = max(min(self._shift, x), x - self._inner().w + self._b.px(2), 0)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        field, inner, before = theme.THEME.boxes["field"], self._inner(), target.get_clip()
        draw_box(target, b, replace(field, border="brass" if self.focused else self.border or field.border), self.rect)
        rows = max(1, inner.h // b.px(PITCH))
        self._keep_caret_in_sight(rows)
        target.set_clip(inner.clip(before))
        if not self.text:
            words = b.text(self.placeholder, theme.THEME.text["aside"].size, theme.FAINT, "italic")
            target.blit(words, inner.move(b.px(4), 0))  # clear of the caret
        for row in range(self._first_row, min(len(self._starts()), self._first_row + rows)):
            self._draw_row(target, row, Vector2(inner.x - self._shift, inner.y + (row - self._first_row) * b.px(PITCH)))
        target.set_clip(before)

    def _draw_row(self, target: Surface, row: int, corner: Vector2) -> None:
        b, line, start = self._b, self._line(row), self._starts()[row]
        left, right = (self._width(line[: max(0, end - start)]) for end in self.selection)
        if self.focused and right > left:
            pg.draw.rect(target, theme.colour("selection"), (corner.x + left, corner.y, right - left, b.px(PITCH)))
        shown = re.sub(r"[\x00-\x1f]", " ", line)
        if self.fixed_width:
            for column, letter in enumerate(_rendered(b, each) for each in shown):
                target.blit(letter, (corner.x + (column + 0.5) * b.px(LETTER_WIDTH) - letter.width / 2, corner.y))
        else:
            target.blit(_rendered(b, shown), corner)
        if self.focused and row == self._caret_at()[0]:
            target.fill(theme.BRASS, (corner.x + self._caret_at()[1], corner.y, b.px(2), b.px(PITCH)))
