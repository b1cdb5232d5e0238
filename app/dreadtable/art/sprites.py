"""Pieces with their shadows, drawn once for each scale into a bounded cache."""

import math
import time
from collections import OrderedDict
from typing import Literal, NamedTuple

import pygame as pg
from pygame import Surface, Vector2
from pygame.typing import Point

from dreadtable.art import cards, counters, figures, furniture, plans, rooms, scans, sectors
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import mix
from dreadtable.art.theme import PAPER
from dreadtable.table.components import Face

MOST_BYTES = 80_000_000  # enough for all that a 3840x2160 window shows at once
LARGE_BYTES = 600_000
CHIP, PIP = 42, 30
Form = Literal["plain", "chip", "tab", "pip", "fixed", "lifted", "enlarged"]


class Look(NamedTuple):
    """All that decides a piece's pixels, but for scale. A `fixed` token is on its spot, and shows its drawing."""

    face: Face
    size: tuple[int, int]
    form: Form = "plain"
    value: int = 0
    angle: float = 0
    depth: int = 0  # of the pile under it
    dim: bool = False


class Sprite(NamedTuple):
    surface: Surface
    offset: Vector2  # from the piece's position to the surface's top left

    def draw(self, target: Surface, at: Point) -> None:
        target.blit(self.surface, (round(at[0] + self.offset.x), round(at[1] + self.offset.y)))

    def turned(self, angle: float) -> "Sprite":
        surface = pg.transform.rotozoom(self.surface, -angle, 1)
        middle = (self.offset + Vector2(self.surface.size) / 2).rotate(angle)
        return Sprite(surface, middle - Vector2(surface.size) / 2)

    def scaled(self, across: float, down: float) -> "Sprite":
        size = (max(1, round(self.surface.width * across)), max(1, round(self.surface.height * down)))
        return Sprite(pg.transform.scale(self.surface, size), Vector2(self.offset.x * across, self.offset.y * down))


def _flat(b: Brush, look: Look) -> tuple[Surface, float, float, str]:
    """The face, then its height above the table, its thickness and the colour of its edge."""
    face, size = look.face, look.size
    if look.form == "enlarged":
        return cards.enlarged(b, face, size), 8, 1, "#6b5a42"
    if look.form == "pip":
        return counters.pip(b, PIP, face, look.value), 1, 1, PAPER
    if face.style != "room" and face.style != "die" and (face.style == "flat" or scans.is_there(face)):
        small, coin = look.form in ("chip", "tab"), look.form == "chip" or face.style == "token"
        if face.style == "flat" and not small:
            return scans.flat(b, size, face), 2, 2 + look.depth, "#6b5a42"
        if face.picture:
            return scans.card(b, (CHIP, CHIP) if small else size, face, "round" * coin), 3, 1 + coin + look.depth, PAPER
    if look.form in ("chip", "tab") and face.style in ("figure", "portrait"):
        return figures.portrait(b, (CHIP, CHIP), face, CHIP / 2 if look.form == "chip" else 5), 2, 2, PAPER
    if look.form == "tab" and face.style != "token":
        return counters.tab(b, CHIP, face.icon, face.colour), 2, 1, PAPER
    if look.form in ("chip", "tab") or (face.style == "token" and face.icon != "sack"):
        mark = face.shape * (face.style == "token")
        return (
            counters.token(b, CHIP if look.form in ("chip", "tab") else size[0], face.icon, face.colour, mark),
            2,
            3 + look.depth,
            mix(face.colour, PAPER, 0.3),
        )
    match face.style:
        case "door":
            return plans.door(b, size, face), 2, 0, PAPER
        case "wall" | "rubble":
            return plans.wall(b, size, face), 1, 0, PAPER
        case "boards":
            return plans.boards(b, size, face), 2, 1, "#3a2616"
        case "inlay":
            return counters.inlay(b, size, face), 2, 2, "#3a2c1c"
        case "cabinet":
            return plans.cabinet(b, size, face), 3, 3, "#3a4442"
        case "room" if face.scenery is None:
            return sectors.sector(b, size, face), 3, 3 * bool(face.drawing), "#2c3c4c"
        case "room":
            return rooms.room(b, size, face), 4, 4, "#a08a64"
        case "back":
            return rooms.back(b, size, face), 4, 4 if min(size) > 150 else 1 + look.depth, PAPER
        case "portrait":
            return figures.portrait(b, size, face), 2, 0, PAPER
        case "die" if face.shape == "flat":
            return scans.die(b, face), 3, 4, mix(face.colour, "#000000", 0.3)
        case "die":
            return (counters.polyhedron if face.shape else counters.die)(b, look.value, face, look.angle), 3, 0, PAPER
        case "counter":
            return counters.counter(b, size, look.value), 2, 3, "#6b5a42"
        case "token":
            return counters.sack(b, size[0], face), 2, 3 + look.depth, mix(face.colour, PAPER, 0.3)
        case "sign":
            return counters.sign(b, size, face), 2, 1, "#3a4442"
        case "note":
            return cards.note(b, size, face), 3, 0, PAPER
        case "marker":
            return counters.marker(b, size, face, look.value), 2, 3, "#6b5a42"
        case _:
            return cards.small(b, size, face), 3, 1 + look.depth, PAPER


def _draw(look: Look, k: float) -> Sprite:
    b, face = Brush(k), look.face
    if face.plan:
        canvas, rect = plans.tile(b, face, look.value, look.angle)
        return Sprite(canvas, -Vector2(rect.center))
    if face.style == "board" and look.form != "enlarged":  # too large for a soft shadow
        sheet = scans.flat(b, look.size, face)
        if look.angle:
            sheet = (
                pg.transform.rotozoom(sheet, -look.angle, 1)
                if look.angle % 90
                else pg.transform.rotate(sheet, -look.angle)
            )
        return Sprite(sheet, -Vector2(sheet.size) / 2)
    if face.style == "figure" and look.form not in ("enlarged", "chip", "tab"):
        span = Vector2(look.size[1] * 2.4)
        canvas = b.blank(span)
        figures.standee(b, canvas, span / 2, look.size, face, shadow=look.form != "lifted")
    else:
        turned = look.angle and face.style != "die"
        crisp = 2 if turned and look.angle % 90 else 1  # drawn large, so that it stays sharp when turned
        flat, height, thickness, core = _flat(b.times(crisp), look)
        if turned:
            flat = (
                pg.transform.rotozoom(flat, -look.angle, 0.5) if crisp == 2 else pg.transform.rotate(flat, -look.angle)
            )
        if look.dim:
            flat = flat.copy()
            flat.fill((105, 100, 105, 255), special_flags=pg.BLEND_RGBA_MULT)
        chained = look.form == "fixed" and face.drawing
        span = Vector2(flat.size) / k + Vector2(150 if chained else 60)
        canvas = b.blank(span)
        for angle in (39, -39) if chained and face.drawing else ():
            assert face.drawing
            links = b.vector(
                span, face.drawing.strokes, f"translate({span.x / 2} {span.y / 2}) rotate({angle}) scale(.62)"
            )
            b.lay(canvas, b.bevel(links), span / 2, 2)
        is_mat = face.style == "inlay" and counters.is_mat(look.size)
        oblong = (look.form == "enlarged" or face.style == "room" or is_mat) and not (look.angle % 90 or face.picture)
        (b.lay_sheet if oblong else b.lay)(canvas, flat, span / 2, height, thickness, core)
    used = canvas.get_bounding_rect(2)
    return Sprite(canvas.subsurface(used).copy(), Vector2(used.topleft) - Vector2(canvas.size) / 2)


def _stand_in(look: Look, k: float) -> Sprite:
    """A tile or an enlarged card shows bare. Anything smaller is simply a frame or two late."""
    if look.form == "enlarged":
        width, height = cards.ENLARGED
    elif look.face.style == "room" and look.form == "plain":
        width, height = look.size[::-1] if look.angle % 180 else look.size
    else:
        width, height = 0, 0
    sheet = Brush(k).blank((width, height), plans.BARE if width else "#00000000")
    return Sprite(sheet, -Vector2(sheet.size) / 2)


def _weight(sprite: Sprite) -> int:
    return sprite.surface.width * sprite.surface.height * 4


class Sprites:
    def __init__(self) -> None:
        self._drawn: OrderedDict[tuple[Look, float], Sprite] = OrderedDict()
        self._latest: dict[Look, float] = {}
        self._bytes = 0
        self._seconds = math.inf
        self._is_busy = False
        self.unfinished = False  # whether some sprite given out since `allow` was a stand-in

    def forget(self) -> None:
        """The next game has other art."""
        self._drawn.clear()
        self._latest.clear()
        self._bytes = 0
        plans.forget()
        rooms.forget()
        scans.forget()
        furniture.tabletop.cache_clear()
        furniture.panel.cache_clear()

    def allow(self, seconds: float, is_busy: bool = False) -> None:
        """Once this long has gone on drawing, give stand-ins: a sprite of another scale stretched, or a bare one.

        A frame that `is_busy` with other work leaves a new enlarged card, which is slow to draw, to the next.
        """
        self._seconds, self._is_busy, self.unfinished = seconds, is_busy and seconds < math.inf, False

    def allow_all(self) -> None:
        self._seconds, self._is_busy = math.inf, False

    def _paint_tile(self, look: Look, k: float) -> bool:
        """Paints for as long as this frame has time. Returns whether the tile is finished."""
        finished = False
        while self._seconds > 0 and not finished:
            began = time.perf_counter()
            finished = plans.paint_a_little(Brush(k), look.face, look.value)
            self._seconds -= time.perf_counter() - began
        return finished

    def get(self, look: Look, k: float) -> Sprite:
        key = (look, round(k, 3))
        if sprite := self._drawn.get(key):
            self._drawn.move_to_end(key)
            return sprite
        other = self._latest.get(look, 0)
        in_time = self._paint_tile(look, key[1]) if look.face.plan else self._seconds > 0
        if not in_time and (look, other) in self._drawn:
            self.unfinished = True
            return self._drawn[look, other].scaled(k / other, k / other)
        if not in_time or (look.form == "enlarged" and self._is_busy):
            self.unfinished = True
            return _stand_in(look, k)
        began = time.perf_counter()
        sprite = self._drawn[key] = _draw(*key)
        self._seconds -= time.perf_counter() - began
        if (
            (old := self._drawn.get((look, other)))
            and other != key[1]
            and look.form != "enlarged"
            and _weight(old) > LARGE_BYTES
        ):
            self._bytes -= _weight(self._drawn.pop((look, other)))  # or each zoom step would crowd out the panels
        self._latest[look] = key[1]
        self._bytes += _weight(sprite)
        while self._bytes > MOST_BYTES and len(self._drawn) > 1:
            self._bytes -= _weight(self._drawn.popitem(last=False)[1])
        return sprite
