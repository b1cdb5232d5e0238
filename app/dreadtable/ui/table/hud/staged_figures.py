"""A staged figure, with its name and bars: it steps in, strikes, is struck, or falls."""

import math
from functools import lru_cache, partial

from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pieces import Look
from dreadtable.art.pixels import put
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Figure
from dreadtable.table.words import literal
from dreadtable.ui.table.hud import blows
from dreadtable.ui.table.hud.situation import Situation, Staged
from dreadtable.ui.table.hud.timed import Timed, share
from dreadtable.ui.toolkit.containers import Column, Sized
from dreadtable.ui.toolkit.focus import NOWHERE
from dreadtable.ui.toolkit.pictures import Bar
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Size, Widget

HEIGHTS = (740, 540, 400, 290, 210, 150, 100)  # A figure is drawn at one of these, so that it is seldom drawn again.
WIDTH = 0.72  # of its height
STEP_IN, LUNGE, SHAKE, BAR_WIDTH = 90, 70, 14, 230


def colour_of(now: Situation, figure: Figure) -> str:
    return theme.ENEMY if figure.is_enemy else now.seen.kit.components[figure.design].face.colour


GLOW_STEP = 60


@lru_cache(maxsize=1)
def _lying(sprite: Surface, angle: int) -> Surface:
    return blows.toppled(sprite, angle)


class Body(Timed):
    def __init__(self, now: Situation, staged: Staged, figure: Figure, inwards: int, tallest: int) -> None:
        """`inwards` is 1 if the middle of the stage is to its right, and otherwise -1."""
        super().__init__(grow=1)
        self.now, self.staged, self.figure, self.inwards, self.tallest = now, staged, figure, inwards, tallest

    def measure(self, b: Brush, room: int) -> Size:
        return min(room, b.px(self.tallest * WIDTH)), b.px(HEIGHTS[-1])

    def _height(self, b: Brush) -> int:
        room = min(self.tallest, self.rect.h / b.k, self.rect.w / b.k / WIDTH * 1.2)
        return next((height for height in HEIGHTS if height <= room), HEIGHTS[-1])

    def _shift(self, age: float) -> float:
        """Towards the middle."""
        moment, figure = self.staged.moment, self.figure
        if figure.fate in ("struck", "shaken"):
            return math.sin(age / 22) * SHAKE * (1 - share(age, 120, 480)) if age > 120 else 0
        if moment.kind == "blow" and any(each.fate == "struck" for each in moment.figures):
            return math.sin(share(age, 0, 280) * math.pi) * LUNGE
        return -STEP_IN * (1 - share(age, 0, 220)) ** 2 if self.staged.is_opening else 0

    def draw_at(self, target: Surface, b: Brush, age: float) -> None:
        figure, height = self.figure, self._height(b)
        face = self.now.seen.kit.components[figure.design].face
        sprite = self.now.sprites.soon(Look(face, (round(height * WIDTH), height), "staged"), b.k)
        foot = Vector2(self.rect.midbottom) + b.at((self._shift(age) * self.inwards, 0))
        middle = foot - b.at((0, height / 2))
        if figure.fate != "falls":
            sprite.draw(target, middle)
        elif sprite.surface.width:
            fallen = share(age, 60, 520) ** 2 if self.staged.moment.kind in ("fall", "death") else 1
            lying = _lying(sprite.surface, round(fallen * 13) * 6 * self.inwards)
            put(target, lying, middle + b.at((0, height * 0.22 * fallen)))
        if figure.fate == "struck" and age > 90:
            blows.draw_slash(target, b, middle, height, self.inwards, share(age, 90, 220))
        if figure.harm and age > 140:
            number = blows.number(b.times(min(1, height / 320)), figure.harm, figure.fate == "shaken")
            rise = height * (0.22 + 0.16 * (1 - (1 - share(age, 140, 650)) ** 2))
            at = middle + b.at((height * 0.3 * -self.inwards, -rise))
            target.blit(number, number.get_rect(center=at).clamp(self.now.window))


class DroppingBar(Timed):
    def __init__(self, meter: Meter, was: int) -> None:
        words = f"{{{meter.icon}}} {meter.label} {meter.value} / {meter.most}"
        self.bar, self.meter, self.was = Bar(0, theme.colour(meter.colour), words), meter, was
        super().__init__(self.bar)

    def draw_at(self, target: Surface, b: Brush, age: float) -> None:
        value = self.was + (self.meter.value - self.was) * share(age, 200, 600)
        self.bar.share = max(0, min(1, value / max(1, self.meter.most)))
        self.bar.draw(target, b, Vector2(NOWHERE))


def _name(now: Situation, figure: Figure, style: str) -> Widget:
    role = next((each for each in now.view.roles if now.names.character(each) == figure.name), None)
    return Text(
        now.names.of(role) if role and not figure.is_enemy else literal(figure.name), style, "bone", "centre", 2
    )


def staged_figure(now: Situation, staged: Staged, figure: Figure, inwards: int, tallest: int) -> Widget:
    was = {meter.id: meter.value for meter in staged.before.get(figure.key, figure).meters}
    bars = (Sized(DroppingBar(meter, was.get(meter.id, meter.value)), BAR_WIDTH) for meter in figure.meters)
    is_named = literal(figure.name) not in staged.moment.title or not staged.moment.is_major
    return Column(
        Body(now, staged, figure, inwards, tallest),
        _name(now, figure, "heading" if now.is_roomy else "tag") if is_named else None,
        *bars,
        Text(figure.status, "small", "ash", "centre") if figure.status else None,
        gap=4,
        align="centre",
        grow=1,
    )


def draw_glow(target: Surface, now: Situation, rect: Rect, colour: str) -> None:
    """It is too large to make within a frame, so it may come a moment late. Few sizes mean few to make."""
    step = now.b.px(GLOW_STEP)
    size = min(rect.w * 2, now.b.px(1100)) // step * step, min(rect.h * 5 // 4, now.b.px(900)) // step * step
    if glow := now.sprites.picture(("glow", size, colour), partial(blows.glow, size, colour)):
        put(target, glow, rect.center)
