"""A message or a question, over whatever was on screen."""

from collections.abc import Callable

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import BRASS
from dreadtable.ui.app import App
from dreadtable.ui.old_scene import Scene

Answer = tuple[str, Callable[[], object] | None]


class Overlay(Scene):
    """A scene in a panel, with the one beneath dimmed."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._beneath: Surface | None = None
        self.opened = app.now

    def draw_panel(self, target: Surface, size: tuple[float, float], title: str) -> None:
        if self._beneath is None or self._beneath.size != target.size:
            self._beneath = Surface(target.size)
            self.app.scenes[self.app.scenes.index(self) - 1].draw(self._beneath)
            self._beneath.fill((80, 76, 82), special_flags=pg.BLEND_RGB_MULT)
        b, middle = self.brush, self.extent / 2
        target.blit(self._beneath)
        b.put(target, furniture.panel(b, "seat", size, BRASS, True), middle)
        b.put(target, b.text(title, 34, BRASS, "title", size[0] - 80), (middle.x, middle.y - size[1] / 2 + 56))

    def leave(self, then: Callable[[], object] | None = None) -> None:
        self.app.pop()
        if then:
            then()

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.leave()
