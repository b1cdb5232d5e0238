"""Text that wraps. It never shrinks: it takes more lines instead."""

from functools import lru_cache
from typing import Literal

from pygame import Surface, Vector2

from dreadtable.art import lettering, theme
from dreadtable.art.brush import Brush
from dreadtable.art.lettering import Line
from dreadtable.art.pixels import put
from dreadtable.ui.toolkit.widget import Size, Widget

LEADING = 1.25
LONGEST_WORD = 9  # in ems. A longer one is broken when room is short.


@lru_cache(maxsize=2048)
def _laid_out(markup: str, size: int, face: str, room: int, most_lines: int) -> tuple[tuple[Line, ...], int]:
    """Its lines, and how wide they are."""
    lines = lettering.wrapped(markup, size, room, face)
    if most_lines and len(lines) > most_lines:
        return (*lines[: most_lines - 1], lettering.with_ellipsis(lines[most_lines - 1], size, face, room)), room
    return lines, max(lettering.line_width(line, size, face) for line in lines)


class Text(Widget):
    def __init__(
        self, markup: str, style: str = "body", colour: str = "", align: Literal["left", "centre", "right"] = "left",
        lines: int = 0, grow: float = 0,
    ) -> None:  # fmt: skip
        """`style` and `colour` are the theme's. With `lines`, what does not fit in so many ends in an ellipsis."""
        super().__init__(grow=grow)
        self.markup, self.style, self.align, self.most_lines = markup, theme.THEME.text[style], align, lines
        self.colour = theme.colour(colour or self.style.colour)

    def lines(self, b: Brush, width: int) -> tuple[Line, ...]:
        return _laid_out(self.markup, b.px(self.style.size), self.style.face, width, self.most_lines)[0]

    def _pitch(self, b: Brush) -> int:
        return b.px(self.style.size * LEADING)

    def measure(self, b: Brush, room: int) -> Size:
        lines, width = _laid_out(self.markup, b.px(self.style.size), self.style.face, room, self.most_lines)
        return width, self._pitch(b) * len(lines)

    def narrowest(self, b: Brush) -> int:
        size = b.px(self.style.size)
        return min(size * LONGEST_WORD, lettering.widest_word(self.markup, size, self.style.face))

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        lines, pitch, rect = self.lines(b, self.rect.w), self._pitch(b), self.rect
        anchor, x = {
            "left": ("midleft", rect.x),
            "centre": ("center", rect.centerx),
            "right": ("midright", rect.right),
        }[self.align]
        for row, line in enumerate(lines):
            y = rect.centery + (row - (len(lines) - 1) / 2) * pitch
            if line and self.clip.top - pitch < y < self.clip.bottom + pitch:
                put(
                    target,
                    lettering.set_line(line, b.px(self.style.size), self.colour, self.style.face),
                    (x, y),
                    anchor,
                )
