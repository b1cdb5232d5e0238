"""Buttons, and rows of them of which one is chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from msgspec.structs import replace
from pygame import Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import mix
from dreadtable.table.words import literal
from dreadtable.ui.toolkit.containers import Box, Column, EvenRow, Row
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Size, Widget

Kind = Literal["plain", "primary", "chosen", "flat", "legal", "barred", "entry", "row", "panel", "enemy"]
Action = Callable[[], object]
LEAST = 44  # a finger's width
LIT = "#ffffff22"  # a clear button, while it is pointed at


class Button(Box):
    def __init__(
        self, label: str, action: Action, kind: Kind = "plain", note: str = "", *, enabled: bool = True, hint: str = "",
        style: str = "button", content: Widget | None = None, padding: tuple[float, float] = (14, 6), border: str = "",
        grow: float = 0,
    ) -> None:  # fmt: skip
        """`note` is a smaller line under the label, or beside it in a list. `hint` is said while it is pointed at.

        With `content`, that is shown in place of both, and the label only names it.
        """
        self.label, self.action, self.kind, self.note = label, action, kind, note
        self.enabled, self.hint = enabled, hint
        self.option = ""  # the prompt's option that it answers with
        look = "barred" if not enabled and kind in ("primary", "legal") else kind
        super().__init__(content or self._words(theme.THEME.boxes[look], style), look, padding, border, grow)

    def _words(self, look: theme.BoxStyle, style: str) -> Widget:
        ink = look.ink if self.enabled else "faint"
        if self.kind in ("entry", "row"):
            label = Text(self.label, "body" if style == "button" else style, ink, grow=1)
            return Row(label, Text(self.note, "label", align="right") if self.note else None, gap=18)
        note = Text(self.note, "small", look.note, "centre") if self.note else None
        return Column(Text(self.label, style, ink, "centre"), note, gap=0, justify="centre")

    def measure(self, b: Brush, room: int) -> Size:
        width, height = super().measure(b, room)
        return max(width, min(room, b.px(LEAST))), max(height, b.px(LEAST))

    def shortest(self, b: Brush, width: int) -> int:
        return max(super().shortest(b, width), b.px(LEAST))

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        assert self.style
        style = self.style
        if self.enabled and self.is_at(pointer):
            fill = theme.colour(style.fill)
            style = replace(style, fill=LIT if fill.endswith("00") else mix(fill, "#ffffff", 0.12))
        draw_box(target, b, style, self.rect)
        self.child.draw(target, b, pointer)


def choices(
    labels: Sequence[tuple[str, str]], current: str, pick: Callable[[str], object], hint: str = "", grow: float = 0
) -> Row:
    """A button for each value and its label, with the `current` one marked."""
    buttons = (
        Button(
            literal(label), partial(pick, value), "chosen" if value == current else "plain", hint=hint, padding=(10, 6)
        )
        for value, label in labels
    )
    return EvenRow(*buttons, gap=6, grow=grow)
