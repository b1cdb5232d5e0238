"""Thousands of lines of plain text, of which only those in sight are set."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from pygame import Surface, Vector2

from dreadtable.art import lettering, theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.table.words import literal, one_line
from dreadtable.ui.toolkit.text import LEADING
from dreadtable.ui.toolkit.widget import Size, Widget

SURELY_FITS = 0.9  # of the width. A line that is shorter need not be wrapped to be counted.


class LongText(Widget):
    def __init__(self, lines: Sequence[str], style: str = "body") -> None:
        """The lines are shown as they are, with no markup."""
        super().__init__()
        self.lines, self.style = [one_line(line) for line in lines], theme.THEME.text[style]
        self._first_rows: dict[tuple[Brush, int], list[int]] = {}

    def _wrapped(self, b: Brush, line: str, width: int) -> tuple[lettering.Line, ...]:
        return lettering.wrapped(literal(line), b.px(self.style.size), width, self.style.face)

    def _starts(self, b: Brush, width: int) -> list[int]:
        """The row on which each line begins, and then the number of rows."""

        def rows(line: str) -> int:
            if lettering.span(line, b.px(self.style.size), self.style.face) < width * SURELY_FITS:
                return 1
            return len(self._wrapped(b, line, width))

        if (b, width) not in self._first_rows:
            self._first_rows[b, width] = [0, *accumulate(map(rows, self.lines))]
        return self._first_rows[b, width]

    def measure(self, b: Brush, room: int) -> Size:
        return room, self._starts(b, room)[-1] * b.px(self.style.size * LEADING)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        starts, pitch = self._starts(b, self.rect.w), b.px(self.style.size * LEADING)
        first, last = (
            bisect_right(starts, (y - self.rect.y) // pitch) for y in (self.visible.top, self.visible.bottom)
        )
        for index in range(first - 1, min(last, len(self.lines))):
            for row, line in enumerate(self._wrapped(b, self.lines[index], self.rect.w), starts[index]):
                if line:
                    words = lettering.set_line(
                        line, b.px(self.style.size), theme.colour(self.style.colour), self.style.face
                    )
                    put(target, words, (self.rect.x, self.rect.y + (row + 0.5) * pitch), "midleft")
