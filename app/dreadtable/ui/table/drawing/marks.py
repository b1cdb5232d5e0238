"""What is painted on the board besides pieces. Each is a plain value, so that a change in them is easy to find.

Their rectangles are in pixels, from the board's origin.
"""

from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from dreadtable.art.brush import Brush
from dreadtable.ui.table.pieces.highlights import draw_outline

Area = tuple[int, int, int, int]


def scaled(upright: FRect, k: float) -> Rect:
    """Neighbours meet exactly."""
    left, top, right, bottom = (round(side * k) for side in (upright.left, upright.top, upright.right, upright.bottom))
    return Rect(left, top, right - left, bottom - top)


def area_of(rect: Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h


class Stamp(NamedTuple):
    area: Area
    picture: Surface
    blend: int = 0

    def draw(self, target: Surface, origin: Vector2) -> None:
        target.blit(self.picture, origin + self.area[:2], special_flags=self.blend)


def stamp(picture: Surface, at: Point, anchor: str = "center", blend: int = 0) -> Stamp:
    return Stamp(area_of(picture.get_rect(**{anchor: (round(at[0]), round(at[1]))})), picture, blend)


class Fill(NamedTuple):
    area: Area
    colour: str
    blend: int = 0

    def draw(self, target: Surface, origin: Vector2) -> None:
        if inside := Rect(self.area).move(origin).clip(target.get_clip()):
            target.fill(self.colour, inside, self.blend)


class Outline(NamedTuple):
    area: Area  # with room for its glow
    b: Brush
    colour: str
    strong: bool
    is_round: bool

    def draw(self, target: Surface, origin: Vector2) -> None:
        rect = Rect(self.area).move(origin).inflate(-self.b.px(12), -self.b.px(12))
        draw_outline(target, self.b, rect, self.colour, self.strong, self.is_round)


def outline(rect: Rect, b: Brush, colour: str, strong: bool, is_round: bool = False) -> Outline:
    return Outline(area_of(rect.inflate(b.px(12), b.px(12))), b, colour, strong, is_round)


Mark = Stamp | Fill | Outline
