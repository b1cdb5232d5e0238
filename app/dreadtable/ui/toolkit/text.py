"""Text that wraps. It never shrinks: it takes more lines instead."""

from typing import Literal

from pygame import Surface, Vector2

from dreadtable.art import lettering, theme
from dreadtable.art.brush import Brush
from dreadtable.art.lettering import Line
from dreadtable.art.pixels import put
from dreadtable.ui.toolkit.widget import Size, Widget

LEADING = 1.25
LONGEST_WORD = 9  # in ems. A longer one is broken when room is short.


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
        size, face = b.px(self.style.size), self.style.face
        lines = lettering.wrapped(self.markup, size, width, face)
        if self.most_lines and len(lines) > self.most_lines:
            last = self.most_lines - 1
            return (*lines[:last], lettering.with_ellipsis(lines[last], size, face, width))
        return lines

    def _pitch(self, b: Brush) -> int:
        return b.px(self.style.size * LEADING)

    def measure(self, b: Brush, room: int) -> Size:
        lines, size = self.lines(b, room), b.px(self.style.size)
        width = max(lettering.line_width(line, size, self.style.face) for line in lines)
        is_cut = self.most_lines and lines != lettering.wrapped(self.markup, size, room, self.style.face)
        return room if is_cut else width, self._pitch(b) * len(lines)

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
