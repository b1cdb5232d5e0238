"""The still board as one picture: scrolled as the view pans, stretched as it zooms, and patched where it changes."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

import pygame as pg
from pygame import FRect, Rect, Surface, Vector2

from dreadtable.art.grounds import lay_ground
from dreadtable.art.sprites import Sprites
from dreadtable.ui.table.drawing.marks import Mark, scaled
from dreadtable.ui.table.pieces.board import Board, reach_of
from dreadtable.ui.table.pieces.camera import Camera
from dreadtable.ui.table.pieces.placed import Placed

MOST_PATCHES = 8  # More are painted as one.


@dataclass
class Painting:
    """All that the layer shows, at one scale, in the order that it is painted."""

    board: Board
    absent: set[int]  # the keys of pieces that are moving, or in a hand
    k: float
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
        self._angle, self._finished = 0, 0
        self._blits: dict[int, tuple[Surface, Vector2]] = {}  # by place in the order of drawing
        self._stand_ins: dict[Hashable, Placed] = {}

    @property
    def k(self) -> float:
        return self.painting.k if self.painting else 0

    @property
    def lacks_art(self) -> bool:
        return bool(self._stand_ins)

    def paint(self, new: Painting, camera: Camera, like: Surface) -> None:
        old, self.painting, self._blits = self.painting, new, {}
        if self.surface.size != like.size:
            self.surface, self._light, old = Surface(like.size, 0, like), Surface(like.size, 0, like), None
        same = old and (old.k, old.ground, old.darkness, self._angle) == (new.k, new.ground, new.darkness, camera.angle)
        if not (old and same):
            self.origin, self._angle, self._stand_ins = camera.origin_for(camera.centre, new.k), camera.angle, {}
            self._patch(self.surface.get_rect())
            return
        pieces = ((old.pieces.get(key) or new.pieces[key]) for key in old.pieces.keys() ^ new.pieces.keys())
        areas = [
            *(scaled(reach_of(each), new.k) for each in pieces),
            *(Rect(each.area) for each in old.marks ^ new.marks),
        ]
        self._repatch(areas)

    def _repatch(self, areas: list[Rect]) -> None:
        window = self.surface.get_rect()
        for area in _merged([inside for each in areas if (inside := each.move(self.origin).clip(window))]):
            self._patch(area)

    def take_new_art(self) -> bool:
        """Paints over the stand-ins whose sprites have come. Returns whether any had."""
        if not self._stand_ins or (self._finished == self.sprites.finished and self.sprites.is_drawing):
            return False
        self._finished, waiting = self.sprites.finished, self._stand_ins.items()
        come = {key: each for key, each in waiting if self.sprites.has(each.look, each.scale * self.k)}
        come = come if self.sprites.is_drawing else dict(waiting)
        self._stand_ins, self._blits = {key: each for key, each in waiting if key not in come}, {}
        self._repatch([scaled(reach_of(each), self.k) for each in come.values()])
        return bool(come)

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

    def draw(self, target: Surface, camera: Camera) -> None:
        assert self.painting
        if camera.k == self.k:
            target.blit(self.surface)
            return
        ratio, window = camera.k / self.k, target.get_rect()
        source = Rect(round(self.origin - camera.origin / ratio), round(Vector2(window.size) / ratio)).clip(window)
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
            sprite = self.sprites.soon(placed.look, placed.scale * painting.k)
            if self.sprites.stand_ins != given:
                self._stand_ins[placed.look, placed.scale, *placed.point] = placed
            self._blits[index] = sprite.surface, round(placed.point.rotate(self._angle) * painting.k + sprite.offset)
        image, corner = self._blits[index]
        return image, corner + self.origin

    def _draw_marks(self, target: Surface, marks: Sequence[Mark], area: Rect) -> None:
        for index in area.move(-self.origin).collidelistall([mark.area for mark in marks]):
            marks[index].draw(target, self.origin)

    def _patch(self, area: Rect) -> None:
        painting, surface = self.painting, self.surface
        assert painting
        pieces, upright = (
            painting.board.placed,
            FRect((area.topleft - self.origin) / painting.k, Vector2(area.size) / painting.k),
        )
        near = [n for n in painting.board.near(upright) if pieces[n].piece.key not in painting.absent]
        loose, standing = (
            bisect_left(near, first) for first in (painting.board.first_loose, painting.board.first_standing)
        )
        surface.set_clip(area)
        lay_ground(surface, painting.ground, area, self.origin)
        surface.fblits([self._blit(n, painting) for n in near[:loose]])
        if painting.darkness:
            self._light.set_clip(area)
            self._light.fill(painting.darkness)
            self._draw_marks(self._light, painting.light, area)
            surface.blit(self._light, area, area, pg.BLEND_RGB_MULT)
        self._draw_marks(surface, painting.washes, area)
        surface.fblits([self._blit(n, painting) for n in near[loose:standing]])  # Tokens are never lost in the dark.
        self._draw_marks(surface, painting.under_figures, area)
        surface.fblits([self._blit(n, painting) for n in near[standing:]])
        self._draw_marks(surface, painting.over_figures, area)
        surface.set_clip(None)
