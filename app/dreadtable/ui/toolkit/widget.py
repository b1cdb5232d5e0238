"""A part of a screen. It says how large it would like to be, is then given a rectangle, and draws itself there.

Arguments are lengths of a 1920x1080 window at 100%. The brush turns them into the pixels that all else is in.
"""

from collections.abc import Iterator
from typing import Self

from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush

Size = tuple[int, int]


class Widget:
    def __init__(self, *children: "Widget | None", grow: float = 0) -> None:
        """A child that is None is left out. `grow` is its share of the room that its row or column has to spare."""
        self.children, self.grow = [child for child in children if child], grow
        self.name = ""
        self.rect, self.clip = Rect(), Rect()
        self._sizes: list[tuple[float, int, Size]] = []

    def named(self, name: str) -> Self:
        """So that a lesson, a tip or a test can find it."""
        self.name = name
        return self

    def growing(self, share: float = 1) -> Self:
        self.grow = share
        return self

    # What each kind of widget says for itself

    def measure(self, b: Brush, room: int) -> Size:
        """Its natural size, when it can be at most `room` wide."""
        sizes = [child.size(b, room) for child in self.children]
        return max((w for w, _ in sizes), default=0), max((h for _, h in sizes), default=0)

    def narrowest(self, b: Brush) -> int:
        return max((child.narrowest(b) for child in self.children), default=0)

    def shortest(self, b: Brush, width: int) -> int:
        """Less than its natural height, if something in it can scroll."""
        return max((child.shortest(b, width) for child in self.children), default=self.size(b, width)[1])

    def place_children(self, b: Brush) -> None:
        for child in self.children:
            child.place(b, self.rect, self.clip)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        for child in self.children:
            if child.rect.colliderect(child.clip):
                child.draw(target, b, pointer)

    # Laying out

    def size(self, b: Brush, room: int) -> Size:
        for k, measured_in, size in self._sizes:
            if k == b.k and (size[0] <= room <= measured_in or room == measured_in):  # Room that it left is not missed.
                return size
        size = self.measure(b, room)
        self._sizes.append((b.k, room, size))
        return size

    def place(self, b: Brush, rect: Rect, clip: Rect) -> None:
        """`clip` is the part of the window in which it can be seen."""
        self.rect, self.clip = rect, clip
        self.place_children(b)

    def float_at(self, b: Brush, inside: Rect, widest: int, **anchor: tuple[float, float]) -> Self:
        """Takes its natural size at an anchor, such as `midbottom=(x, y)`, and keeps within `inside`."""
        width, height = self.size(b, min(widest, inside.w))
        self.place(b, Rect(0, 0, width, min(height, inside.h)).move_to(**anchor).clamp(inside), inside)
        return self

    # Finding

    @property
    def visible(self) -> Rect:
        return self.rect.clip(self.clip)

    def is_at(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and self.clip.collidepoint(point)

    def walk(self) -> Iterator["Widget"]:
        """Itself and all that it holds, in the order of drawing."""
        waiting = [self]
        while waiting:
            yield (widget := waiting.pop())
            waiting += widget.children[::-1]

    def under(self, point: Vector2) -> Iterator["Widget"]:
        """Those of `walk` that are at a point."""
        if self.is_at(point):
            yield self
            for child in self.children:
                yield from child.under(point)

    def find(self, name: str) -> "Widget | None":
        return next((each for each in self.walk() if each.name == name), None)


class Spacer(Widget):
    """Takes up the room that is left over."""

    def __init__(self, grow: float = 1) -> None:
        super().__init__(grow=grow)
