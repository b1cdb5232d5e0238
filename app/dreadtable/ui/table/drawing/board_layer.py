"""The still board as one picture: scrolled as the view pans, stretched as it zooms, and patched where it changes."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import pygame as pg
from pygame import FRect, Rect, Surface, Vector2

from dreadtable.art.grounds import lay_ground
from dreadtable.art.pieces import Look, Sprite
from dreadtable.art.sprites import Sprites
from dreadtable.ui.table.drawing.marks import Mark, scaled
from dreadtable.ui.table.pieces.board import Board, reach_of
from dreadtable.ui.table.pieces.camera import Camera
from dreadtable.ui.table.pieces.placed import Placed

MOST_PATCHES = 8  # More are painted as one.
STRIPS, LARGE = 8, 400  # A whole window is painted in so many steps. A sprite this wide is a step of its own.


@dataclass
class Painting:
    """All that the layer shows, at one scale, in the order that it is painted."""

    board: Board
    absent: set[int]  # the keys of pieces that are moving, or in a hand
    k: float
    angle: int
    ground: Surface
    darkness: str  # with none, it is daylight
    washes: Sequence[Mark]
    light: Sequence[Mark]
    under_figures: Sequence[Mark]
    over_figures: Sequence[Mark]

    @cached_property
    def pieces(self) -> dict[Hashable, Placed]:
        """By all that decides their pixels. Like pieces that swap over look the same, but unlike ones do not."""
        found: dict[Hashable, Placed] = {}
        below: Hashable = None
        for each in self.board.placed:
            if each.shown and each.piece.key not in self.absent:
                is_loose = each.piece.place == "board" and not each.is_figure
                key = each.look, each.scale, *each.point
                found[key, below if is_loose else None] = each
                below = key if is_loose else below
        return found

    @property
    def marks(self) -> set[Mark]:
        return {*self.washes, *self.light, *self.under_figures, *self.over_figures}


def _merged(areas: list[Rect]) -> list[Rect]:
    found: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(found)) >= 0:
            area = area.union(found.pop(index))
        found.append(area)
    return [found[0].unionall(found)] if len(found) > MOST_PATCHES else found


class BoardLayer:
    def __init__(self, sprites: Sprites) -> None:
        self.sprites, self.origin = sprites, Vector2()
        self.surface = self._light = Surface((0, 0))
        self.painting: Painting | None = None
        self._finished = 0
        self._stale: list[Rect] = []  # what has yet to be painted, from the board's origin
        self._blits: dict[int, tuple[Surface, Vector2]] = {}  # by place in the order of drawing
        self._stand_ins: dict[Hashable, Placed] = {}
        self._in_sight: dict[tuple[Look, float], Sprite] = {}  # held, since drawing ahead may push them from the cache

    @property
    def k(self) -> float:
        return self.painting.k if self.painting else 0

    @property
    def is_painted(self) -> bool:
        return not self._stale

    @property
    def lacks_art(self) -> bool:
        return bool(self._stand_ins)

    def begin(self, painting: Painting, camera: Camera, like: Surface) -> None:
        """Afresh, at the painting's scale. `work` does the painting."""
        if self.surface.size != like.size:
            self.surface, self._light = (
                Surface(like.size, 0, like),
                Surface((like.width, like.height // STRIPS + 1), 0, like),
            )
        self.painting, self.origin = painting, camera.origin_for(camera.centre, painting.k)
        self._blits, self._stand_ins, self._stale = {}, {}, [self.surface.get_rect().move(-self.origin)]
        self._in_sight = {}

    def forget(self) -> None:
        self.painting, self._blits, self._stand_ins, self._stale = None, {}, {}, []
        self._in_sight = {}

    def change_to(self, new: Painting) -> None:
        """Another at the same scale. Only what differs is painted again."""
        old, self.painting = self.painting, new
        assert old
        if old.board is new.board:  # Pieces have only been lifted or put down, so none need be compared.
            keys = old.absent ^ new.absent
            pieces = [each for each in new.board.placed if each.piece.key in keys] if keys else []
        else:
            self._forget_sprites(new)
            pieces = [old.pieces.get(key) or new.pieces[key] for key in old.pieces.keys() ^ new.pieces.keys()]
        areas = [
            *(scaled(reach_of(each), new.k) for each in pieces),
            *(Rect(each.area) for each in old.marks ^ new.marks),
        ]
        self._make_stale(areas if old.darkness == new.darkness else [self.surface.get_rect().move(-self.origin)])

    def _forget_sprites(self, new: Painting) -> None:
        """All but the tiles that stay in sight."""
        self._blits = {}
        near = (new.board.placed[index] for index in self._near(self.surface.get_rect(), new))
        self._in_sight = {
            key: self._in_sight[key]
            for each in near
            if each.is_tile and (key := (each.look, each.scale)) in self._in_sight
        }

    def _make_stale(self, areas: list[Rect]) -> None:
        window = self.surface.get_rect().move(-self.origin)
        self._stale = _merged([inside for each in (*self._stale, *areas) if (inside := each.clip(window))])

    def take_new_art(self) -> None:
        """Has the stand-ins painted over whose sprites have come."""
        if not self._stand_ins or (self._finished == self.sprites.finished and self.sprites.is_drawing):
            return
        self._finished, waiting = self.sprites.finished, self._stand_ins.items()
        come = {key: each for key, each in waiting if self.sprites.has(each.look, each.scale * self.k)}
        come = come if self.sprites.is_drawing else dict(waiting)
        if come:
            self._stand_ins, self._blits = {key: each for key, each in waiting if key not in come}, {}
            self._make_stale([scaled(reach_of(each), self.k) for each in come.values()])

    def work(self) -> None:
        """Paints a strip of what is stale, or gets one large sprite ready for it."""
        painting, area = self.painting, self._stale[-1]
        assert painting
        strip = area.move_to(h=min(area.h, self._light.height))
        for index in self._near(strip.move(self.origin), painting):
            if index not in self._blits:
                given = self.sprites.stand_ins
                if self._blit(index, painting)[0].width > LARGE and self.sprites.stand_ins != given:
                    return
        self._stale[-1:] = [Rect(area.x, strip.bottom, area.w, area.h - strip.h)] if strip.h < area.h else []
        self._patch(strip.move(self.origin))

    def follow(self, camera: Camera) -> None:
        """After a pan, paints only what has come into sight."""
        origin, window = camera.origin_for(camera.centre, self.k), self.surface.get_rect()
        (across, down), self.origin = map(int, origin - self.origin), origin
        if abs(across) * window.h + abs(down) * window.w >= window.w * window.h:
            self._patch(window)
            return
        self.surface.scroll(across, down)
        if across:
            self._patch(Rect(0 if across > 0 else window.w + across, 0, abs(across), window.h))
        if down:
            self._patch(Rect(0, 0 if down > 0 else window.h + down, window.w, abs(down)))

    def _seen_by(self, camera: Camera) -> Rect:
        ratio = camera.k / self.k
        return Rect(round(self.origin - camera.origin / ratio), round(Vector2(self.surface.size) / ratio))

    def covers(self, camera: Camera) -> bool:
        """Whether it has all that the camera sees, as it does while that closes in."""
        return self.surface.get_rect().contains(self._seen_by(camera))

    def draw(self, target: Surface, camera: Camera) -> None:
        assert self.painting
        if camera.k == self.k:
            target.blit(self.surface)
            return
        ratio, window = camera.k / self.k, target.get_rect()
        source = self._seen_by(camera).clip(window)
        to = Rect((source.topleft - self.origin) * ratio + camera.origin, Vector2(source.size) * ratio)
        to = window if to.inflate(8 * ratio, 8 * ratio).contains(window) else to.clip(window)
        if to != window:
            for rim in (
                (0, 0, window.w, to.top),
                (0, to.bottom, window.w, window.h),
                (0, to.top, to.left, to.h),
                (to.right, to.top, window.w, to.h),
            ):
                target.fill(self.surface.get_at((0, 0)).lerp("#000000", 0.5), rim)
        if source and to:
            pg.transform.scale(self.surface.subsurface(source), to.size, target.subsurface(to))

    def _blit(self, index: int, painting: Painting) -> tuple[Surface, Vector2]:
        if index not in self._blits:
            placed, given = painting.board.placed[index], self.sprites.stand_ins
            key = placed.look, placed.scale
            sprite = self._in_sight.get(key) or self.sprites.soon(placed.look, placed.scale * painting.k)
            if self.sprites.stand_ins != given:
                self._stand_ins[*key, *placed.point] = placed
            elif placed.is_tile:
                self._in_sight[key] = sprite
            self._blits[index] = sprite.surface, round(placed.point.rotate(painting.angle) * painting.k + sprite.offset)
        image, corner = self._blits[index]
        return image, corner + self.origin

    def _draw_marks(self, target: Surface, marks: Sequence[Mark], area: Rect, origin: Vector2) -> None:
        for index in area.move(-self.origin).collidelistall([mark.area for mark in marks]):
            marks[index].draw(target, origin)

    def _near(self, area: Rect, painting: Painting) -> list[int]:
        pieces, upright = (
            painting.board.placed,
            FRect((area.topleft - self.origin) / painting.k, Vector2(area.size) / painting.k),
        )
        return [n for n in painting.board.near(upright) if pieces[n].piece.key not in painting.absent]

    def _shade(self, area: Rect, painting: Painting) -> None:
        """The light is put together on a sheet of its own, a strip at a time, and the board is multiplied by it."""
        for top in range(area.top, area.bottom, self._light.height):
            strip = Rect(area.x, top, area.w, min(self._light.height, area.bottom - top))
            sheet = self._light.subsurface((0, 0), strip.size)
            sheet.fill(painting.darkness)
            self._draw_marks(sheet, painting.light, strip, self.origin - strip.topleft)
            self.surface.blit(sheet, strip, special_flags=pg.BLEND_RGB_MULT)

    def _patch(self, area: Rect) -> None:
        painting, surface, area = self.painting, self.surface, area.clip(self.surface.get_rect())
        assert painting
        near = self._near(area, painting)
        loose, standing = (
            bisect_left(near, first) for first in (painting.board.first_loose, painting.board.first_standing)
        )
        surface.set_clip(area)
        lay_ground(surface, painting.ground, area, self.origin)
        surface.fblits([self._blit(n, painting) for n in near[:loose]])
        if painting.darkness:
            self._shade(area, painting)
        self._draw_marks(surface, painting.washes, area, self.origin)
        surface.fblits([self._blit(n, painting) for n in near[loose:standing]])  # Tokens are never lost in the dark.
        self._draw_marks(surface, painting.under_figures, area, self.origin)
        surface.fblits([self._blit(n, painting) for n in near[standing:]])
        self._draw_marks(surface, painting.over_figures, area, self.origin)
        surface.set_clip(None)
