"""The still board as one layer: scrolled when the view pans, stretched while it zooms, and patched when pieces lift."""

from collections.abc import Collection, Sequence

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.sprites import Look, Sprite, Sprites
from dreadtable.table.maps.floorplan import CELL
from dreadtable.ui.table import room_marks
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.lights import Light, draw_light, draw_light_note, draw_pin
from dreadtable.ui.table.painter import draw_remarks, has_remarks

STRIPS = 4
NOTE = (440, 80)  # the most that a light's note takes up


class BoardLayer:
    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self.surface = Surface((0, 0), pg.SRCALPHA)  # as large as the window, so that it shares its coordinates
        self.k, self.origin = 0.0, Vector2()
        self.pending: list[Rect] = []
        self._blits: dict[int, tuple[Surface, int, int]] = {}
        self._looks: dict[tuple[Look, float], Sprite] = {}

    def paint(
        self, table: Arrangement, size: tuple[int, int], absent: Collection[int], lights: Sequence[Light]
    ) -> None:
        if self.surface.size != size:
            self.surface = Surface(size, pg.SRCALPHA)
        self.table, self.absent, self.lights = table, absent, lights
        self.k, self.origin = table.camera.k, table.camera.origin
        self._blits, self._looks, self.pending = {}, {}, []
        self._remarked = {n for n, placed in enumerate(table.board.placed) if has_remarks(table, placed)}
        self._figures = next((n for n, p in enumerate(table.board.placed) if p.is_figure), len(table.board.placed))
        self._tiles = sum(placed.is_tile for placed in table.board.placed)
        self._washes, self._names = room_marks.washes(table), room_marks.names(table)
        self._reaches = [self._reach(light.name) for light in lights]
        self._patch(table.frame.board)

    def _reach(self, name: str) -> Rect:
        """All that a light and its note can cover, from the board's origin."""
        table = self.table
        cells = table.spaces.board_map.spaces[name] if name in table.spaces else ()
        rects = [Rect(table.spaces.to_window(cell), (1, 1)) for cell in cells] or [table.rect_of(name) or Rect()]
        margin = Vector2(CELL * 1.5 * self.k) + table.frame.b.at(NOTE)
        return rects[0].unionall(rects).inflate(margin).move(-self.origin)

    def lift(self, absent: Collection[int], area: Rect) -> None:
        """A large area is patched a strip a frame: the lifted pieces still hide where they lay."""
        self.absent, area = absent, area.clip(self.table.frame.board)
        height = max(1, self.table.frame.board.h // STRIPS + 1)
        self.pending = [Rect(area.x, y, area.w, height).clip(area) for y in range(area.y, area.bottom, height)]

    def follow(self) -> None:
        """After a pan, paint only what has come into sight."""
        camera, window = self.table.camera, self.table.frame.board
        if camera.k != self.k:
            return
        if self.pending:
            self._patch(self.pending.pop())
        across, down = map(int, camera.origin - self.origin)
        self.origin = camera.origin
        self.surface.set_clip(window)
        self.surface.scroll(across, down)
        if across:
            self._patch(
                Rect(window.x if across > 0 else window.right + across, window.y, abs(across), window.h).clip(window)
            )
        if down:
            self._patch(
                Rect(window.x, window.y if down > 0 else window.bottom + down, window.w, abs(down)).clip(window)
            )

    def draw(self, target: Surface) -> None:
        camera, window = self.table.camera, self.table.frame.board
        if camera.k == self.k:
            target.blit(self.surface, window, window)
            return
        ratio = camera.k / self.k
        source = Rect((Vector2(window.topleft) - camera.origin) / ratio + self.origin, Vector2(window.size) / ratio)
        source = source.inflate(2, 2).clip(window)
        if source.w and source.h:
            stretched = pg.transform.scale(self.surface.subsurface(source), Vector2(source.size) * ratio)
            target.set_clip(window)
            target.blit(stretched, (Vector2(source.topleft) - self.origin) * ratio + camera.origin)
            target.set_clip(None)

    def _blit(self, index: int) -> tuple[Surface, int, int]:
        placed = self.table.board.placed[index]
        key = (placed.look, placed.scale)
        sprite = self._looks.get(key) or self._looks.setdefault(key, self.sprites.get(placed.look, placed.k))
        corner = placed.at - self.origin + sprite.offset
        return self._blits.setdefault(index, (sprite.surface, round(corner.x), round(corner.y)))

    def _patch(self, area: Rect) -> None:
        table, pieces, surface = self.table, self.table.board.placed, self.surface
        surface.set_clip(area)
        surface.fill((0, 0, 0, 0))
        near = [n for n in table.board.near(area) if pieces[n].piece.key not in self.absent]
        x, y = map(int, self.origin)
        blits = [
            (image, (left + x, top + y)) for image, left, top in [self._blits.get(n) or self._blit(n) for n in near]
        ]
        flat = sum(n < self._figures for n in near)
        tiles = sum(n < self._tiles for n in near) if self._washes else 0
        surface.fblits([*blits[:tiles], *((image, round(at) + self.origin) for image, at in self._washes)])
        surface.fblits(blits[tiles:flat])
        lights = [self.lights[n] for n in area.move(-x, -y).collidelistall(self._reaches)]
        for light in lights:
            draw_light(surface, table, light)
        surface.fblits([(image, round(at) + self.origin) for image, at in self._names])
        for index in sorted(self._remarked.intersection(near)):
            draw_remarks(surface, table, pieces[index])
        surface.fblits(blits[flat:])
        for name, pin in table.view.commentary.pins.items():
            draw_pin(surface, table, name, *pin)
        for light in lights:
            draw_light_note(surface, table, light)
        surface.set_clip(None)
