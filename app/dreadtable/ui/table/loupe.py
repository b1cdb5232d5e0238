"""The side panels have no room to grow with the interface's scale, so the one that is pointed at is shown larger."""

from copy import copy

import pygame as pg
from pygame import Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.painter import Painter
from dreadtable.ui.table.presenter import Presenter

LEAST_GAIN = 1.1


class Loupe:
    def __init__(self, shown: Presenter) -> None:
        self.shown, self.panel, self.rect = shown, "", Rect()
        self.drawn: tuple[tuple[Arrangement, str, int], Surface] | None = None

    def update(self, wanted: bool) -> None:
        frame = self.shown.frame
        name = frame.panel_at(self.shown.app.pointer) if wanted and frame.b.text_scale > 1 else ""
        name *= any(each.id == name and each.style not in ("stage", "preview") for each in frame.layout.panels)
        self.panel, self.shown.app.dirty = name, self.shown.app.dirty or name != self.panel

    def _paint(self, panel: Rect, room: Rect) -> Surface:
        shown, frame = self.shown, copy(self.shown.frame)
        scale = min(frame.b.text_scale, room.w / panel.w, room.h / panel.h)
        surface = Surface((panel.w * scale, panel.h * scale))
        surface.fill("#171211")
        frame.b, frame.panels = Brush(frame.b.k * scale), {self.panel: surface.get_rect()}
        table = Arrangement(shown.view, shown.kit, frame, shown.camera)
        log = shown.log[: len(shown.log) - shown.log_scroll]
        Painter(surface, shown.app.sprites, table).paint_panels((), (), log, "")
        return surface

    def draw(self, target: Surface) -> None:
        frame, wanted = self.shown.frame, (self.shown.table, self.panel, self.shown.log_scroll)
        self.rect = Rect()
        if panel := frame.panels.get(self.panel):
            if self.drawn is None or self.drawn[0] != wanted:
                self.drawn = wanted, self._paint(panel, frame.board)
            if self.drawn[1].width > panel.w * LEAST_GAIN:
                self.rect, rim = self.drawn[1].get_rect(center=panel.center).clamp(frame.board), frame.b.px(10)
                pg.draw.rect(target, "#000000", self.rect.inflate(rim, rim), border_radius=rim)
                target.blit(self.drawn[1], self.rect)
