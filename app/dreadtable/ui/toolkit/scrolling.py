"""Shows part of what is too tall for its room."""

from dataclasses import dataclass

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.ui.toolkit.widget import Size, Widget

BAR, LEAST_HEIGHT, NOTCH = 14, 48, 70
END = 10**9


@dataclass
class ScrollPosition:
    """A scene keeps one for each list, so that the list stays where it was when the scene is built again."""

    offset: int = 0
    k: float = 0  # the scale at which `offset` was measured


class Scroll(Widget):
    def __init__(
        self, child: Widget, position: ScrollPosition | None = None, tallest: float = 0, grow: float = 0
    ) -> None:
        super().__init__(child, grow=grow)
        self.child, self.position, self.tallest = child, position or ScrollPosition(), tallest
        self.hidden = 0  # how much taller its child is

    def measure(self, b: Brush, room: int) -> Size:
        width, height = self.child.size(b, room)
        if self.tallest and height > b.px(self.tallest):
            return min(room, width + b.px(BAR)), b.px(self.tallest)
        return width, height

    def shortest(self, b: Brush, width: int) -> int:
        return min(self.size(b, width)[1], b.px(LEAST_HEIGHT))

    def place_children(self, b: Brush) -> None:
        inner = self.rect.copy()
        if self.child.size(b, inner.w)[1] > inner.h:
            inner.w -= b.px(BAR)
            inner.h = max(inner.h, self.child.size(b, inner.w)[1])
        self.hidden = inner.h - self.rect.h
        offset = round(self.position.offset * b.k / (self.position.k or b.k))
        self.position.offset, self.position.k = max(0, min(self.hidden, offset)), b.k
        self.child.place(b, inner.move(0, -self.position.offset), self.visible)

    def scroll_by(self, b: Brush, pixels: float) -> None:
        self.position.offset += round(pixels)
        self.place_children(b)

    def reveal(self, b: Brush, rect: Rect) -> None:
        """Scrolls as little as will bring part of its child into sight."""
        above, below = rect.top - self.rect.top, rect.bottom - self.rect.bottom
        if above < 0 or below > 0:
            self.scroll_by(b, above if above < 0 else min(above, below))

    def bar(self, b: Brush) -> Rect:
        return Rect(self.rect.right - b.px(BAR), self.rect.y, b.px(BAR), self.rect.h) if self.hidden else Rect()

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        before = target.get_clip()
        target.set_clip(self.visible.clip(before))
        super().draw(target, b, pointer)
        if self.hidden:
            groove = self.bar(b).inflate(-b.px(BAR / 2), 0).move_to(right=self.rect.right)
            thumb = groove.move_to(h=max(b.px(24), groove.h * groove.h // (groove.h + self.hidden)))
            thumb.y += (groove.h - thumb.h) * self.position.offset // self.hidden
            pg.draw.rect(target, theme.THEME.boxes["field"].border, groove.inflate(b.px(2) - groove.w, 0))
            pg.draw.rect(target, theme.BRASS, thumb, border_radius=groove.w // 2)
        target.set_clip(before)


def scrolls_round(root: Widget, widget: Widget) -> list[Scroll]:
    """Those that hold it, from the innermost."""
    scrolls = (each for each in root.walk() if isinstance(each, Scroll) and each.hidden)
    return [each for each in scrolls if widget in each.walk()][::-1]


def reveal(root: Widget, b: Brush, widget: Widget) -> None:
    for scroll in scrolls_round(root, widget):
        scroll.reveal(b, widget.rect)
