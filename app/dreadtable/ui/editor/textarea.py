"""Text of any length, wrapped, with a caret that a click places. It is shown as typed, with no markup."""

import re
from bisect import bisect_right

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import furniture, lettering
from dreadtable.art.brush import Brush
from dreadtable.art.theme import BONE, BRASS, FAINT
from dreadtable.table.words import one_line

SIZE, PITCH, INSET, MOST_LINES = 20, 27, 10, 17
LONGEST = 20_000
COMMAND = pg.KMOD_CTRL | pg.KMOD_META


class TextArea:
    def __init__(self, b: Brush, text: str, width: float, lines: bool = False, spaced: bool = False) -> None:
        """`lines`: Enter begins a new one. `spaced`: every letter is as wide, for a plan."""
        self.b, self.text, self.width, self.lines, self.spaced = b, text, width, lines, spaced
        self.caret = self.anchor = len(text)
        self.first = 0

    def _span(self, text: str) -> int:
        return len(text) * self.b.px(15) if self.spaced else lettering.span(text, self.b.px(SIZE))

    def starts(self) -> list[int]:
        """Where each line begins."""
        found, room = [0], self.b.px(self.width - 2 * INSET)
        for word in re.finditer(r"\n|[^ \n]{1,24} *| +", self.text):
            if word[0] == "\n":
                found.append(word.end())
            elif word.start() > found[-1] and self._span(self.text[found[-1] : word.end()].rstrip()) > room:
                found.append(word.start())
        return found

    def height(self, most: int = MOST_LINES) -> float:
        return min(most, len(self.starts())) * PITCH + 15

    def _line(self, starts: list[int], row: int) -> str:
        return self.text[starts[row] : starts[row + 1] if row + 1 < len(starts) else None].rstrip("\n")

    def _index(self, row: int, x: float) -> int:
        starts = self.starts()
        row = max(0, min(len(starts) - 1, row))
        line = self._line(starts, row)
        return starts[row] + min(range(len(line) + 1), key=lambda n: abs(self._span(line[:n]) - x))

    def point(self, rect: Rect, at: Vector2, extend: bool = False) -> None:
        row = self.first + int((at.y - rect.y - self.b.px(7)) // self.b.px(PITCH))
        self.caret = self._index(row, at.x - rect.x - self.b.px(INSET))
        self.anchor = self.anchor if extend else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def insert(self, text: str) -> None:
        start, end = sorted((self.caret, self.anchor))
        lines = map(one_line, text.replace("\r\n", "\n").split("\n"))
        text = ("\n" if self.lines else " ").join(lines)[: LONGEST - len(self.text)]
        self.text = self.text[:start] + text + self.text[end:]
        self.caret = self.anchor = start + len(text)

    def press(self, key: int, modifiers: int) -> None:
        start, end = sorted((self.caret, self.anchor))
        if modifiers & COMMAND and key in (pg.K_c, pg.K_x):
            pg.scrap.put_text(self.text[start:end])
            self.insert("") if key == pg.K_x else None
        elif modifiers & COMMAND and key in (pg.K_a, pg.K_v):
            self.select_all() if key == pg.K_a else self.insert(pg.scrap.get_text())
        elif key in (pg.K_BACKSPACE, pg.K_DELETE):
            if start == end:
                self.anchor = max(0, start - 1) if key == pg.K_BACKSPACE else min(len(self.text), end + 1)
            self.insert("")
        elif key in (pg.K_RETURN, pg.K_KP_ENTER):
            self.insert("\n")
        elif (to := self._moves().get(key)) is not None:
            self.caret = max(0, min(len(self.text), to))
            self.anchor = self.anchor if modifiers & pg.KMOD_SHIFT else self.caret

    def _moves(self) -> dict[int, int]:
        starts = self.starts()
        row = bisect_right(starts, self.caret) - 1
        x = self._span(self.text[starts[row] : self.caret])
        return {
            pg.K_LEFT: self.caret - 1,
            pg.K_RIGHT: self.caret + 1,
            pg.K_UP: self._index(row - 1, x),
            pg.K_DOWN: self._index(row + 1, x),
            pg.K_HOME: starts[row],
            pg.K_END: starts[row] + len(self._line(starts, row)),
        }

    def draw(self, target: Surface, rect: Rect, placeholder: str, focused: bool, rim: str = "#6a6054") -> None:
        b, starts = self.b, self.starts()
        target.blit(furniture.plate(b, (rect.w / b.k, rect.h / b.k), "#0f0c0c", 6, BRASS if focused else rim), rect)
        shown, at = max(1, round((rect.h / b.k - 15) / PITCH)), bisect_right(starts, self.caret) - 1
        self.first = max(min(self.first, at), at - shown + 1) if focused else 0
        corner, (start, end) = Vector2(rect.topleft) + b.at((INSET, 7)), sorted((self.caret, self.anchor))
        if not self.text:
            target.blit(b.text(placeholder, 18, FAINT, "italic", self.width - 24), corner + b.at((0, 2)))
        target.set_clip(rect.inflate(-b.px(4), 0))
        for row in range(self.first, min(len(starts), self.first + shown)):
            line, top = self._line(starts, row), corner.y + (row - self.first) * b.px(PITCH)
            left, right = (corner.x + self._span(line[: max(0, n - starts[row])]) for n in (start, end))
            if focused and right > left:
                target.fill("#5a4a24", (left, top, right - left, b.px(PITCH)))
            for n, part in enumerate(line if self.spaced else [line]):
                words = lettering.render(re.sub(r"[\x00-\x1f]", " ", part), b.px(SIZE), BONE)
                target.blit(words, (corner.x + n * b.px(15) + (b.px(15) - words.width) / 2 * self.spaced, top))
            if focused and row == at:
                target.fill(BRASS, (corner.x + self._span(line[: self.caret - starts[row]]), top, b.px(2), b.px(PITCH)))
        target.set_clip(None)
