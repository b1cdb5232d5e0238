"""Widgets that are drawn, not written: pictures, icons, bars and rules."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from dreadtable.art import shapes, theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.ui.toolkit.containers import Box
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Size, Widget

Painter = Callable[[Surface, Brush, Rect], object]


class Picture(Widget):
    def __init__(
        self, size: tuple[float, float], paint: Painter | None = None, flexible: bool = False, grow: float = 0
    ) -> None:
        """Room that `paint` fills. If it is `flexible`, it may be given as little as a quarter of its size."""
        super().__init__(grow=grow)
        self.natural, self.paint, self.least_share = size, paint, 0.25 if flexible else 1

    def measure(self, b: Brush, room: int) -> Size:
        return max(self.narrowest(b), min(room, round(self.natural[0] * b.k))), round(self.natural[1] * b.k)

    def narrowest(self, b: Brush) -> int:
        return round(self.natural[0] * self.least_share * b.k)

    def shortest(self, b: Brush, width: int) -> int:
        return round(self.natural[1] * self.least_share * b.k)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        if self.paint:
            self.paint(target, b, self.rect)


def icon(name: str, size: float, colour: str = "bone") -> Picture:
    return Picture(
        (size, size), lambda target, b, rect: put(target, b.icon(name, size, theme.colour(colour)), rect.center)
    )


def seat_shape(name: str, colour: str, size: float = 18) -> Picture:
    return Picture((size, size), lambda target, b, rect: put(target, shapes.shape(b, name, size, colour), rect.center))


def rule() -> Picture:
    """A line across a column."""
    return Picture((0, 2), lambda target, b, rect: target.fill(theme.THEME.boxes["well"].border, rect))


def thin_bar(share: float, colour: str) -> Picture:
    def paint(target: Surface, b: Brush, rect: Rect) -> None:
        target.fill(theme.THEME.boxes["well"].border, rect)
        target.fill(colour, rect.move_to(w=round(rect.w * max(0.0, min(1.0, share)))))

    return Picture((0, 5), paint)


class Bar(Box):
    def __init__(
        self, share: float, colour: str, label: str = "", align: Literal["left", "centre"] = "left", grow: float = 0
    ) -> None:
        """Filled from the left as far as `share`, with its label on it."""
        super().__init__(Text(label or " ", "tag", "#ffffff", align), padding=(8, 0), grow=grow)
        self.share, self.colour = max(0.0, min(1.0, share)), colour

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        well = replace(theme.THEME.boxes["well"], radius=12, pen=1)
        draw_box(target, b, well, self.rect)
        if self.share:
            filled = self.rect.move_to(w=max(self.rect.h // 2, round(self.rect.w * self.share)))
            draw_box(target, b, replace(well, fill=self.colour, border=self.colour), filled)
        super().draw(target, b, pointer)
