"""Hides the table while the screen is handed to one seat."""

from functools import cache
from random import Random

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art.brush import Brush
from dreadtable.art.pieces import Look
from dreadtable.art.pixels import light, mix
from dreadtable.protocol.view import Seat
from dreadtable.table.components import Face
from dreadtable.table.words import bold, literal
from dreadtable.ui.app import App
from dreadtable.ui.input.keyboard_layout import current_layout
from dreadtable.ui.input.keys import key_name
from dreadtable.ui.toolkit.buttons import Action, Button
from dreadtable.ui.toolkit.containers import Box, Column, Sized
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.pictures import Picture, icon
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

LIFT = "y"  # No prompt has this key, so a press too many cannot lift the curtain.
WIDTH, BUTTON, PORTRAIT = 640, 92, (150, 176)


@cache
def _velvet() -> Surface:
    """It is soft enough to be stretched, and at full size would cost three screens of memory."""
    rng, folds = Random(1), Surface((61, 3))
    for x in range(folds.width):
        for y in range(folds.height):
            folds.set_at((x, y), mix("#8f1a1c", "#14040a", rng.uniform(0.6, 0.95) if x % 2 else rng.uniform(0, 0.4)))
    return light(pg.transform.smoothscale(folds, (640, 360)).convert_alpha(), "#ffffff", "#302830")


class CurtainScene(Page):
    def __init__(
        self, app: App, seat: Seat, likeness: Face | None, lift: Action, close: Action | None = None,
        advice: str = "Everyone else, look away from the screen.", character: str = "",
    ) -> None:  # fmt: skip
        """With `close`, what lies under the curtain is private too, and the way back is to close its window."""
        super().__init__(app)
        self.seat, self.likeness, self.lift, self.advice, self.character = seat, likeness, lift, advice, character
        self.back, self.back_label = close or app.pop, "Close this window" if close else "Look at the table first"
        self._pointer, self._is_swapped = app.pointer.copy(), False

    def _paint_likeness(self, target: Surface, b: Brush, rect: Rect) -> None:
        assert self.likeness
        self.app.sprites.soon(Look(self.likeness, PORTRAIT), b.k).draw(target, rect.center)

    def build(self) -> Widget:
        seat, key = self.seat, "Y" if self.app.padded else current_layout().cap(LIFT)
        show = Button(f"I am {literal(seat.name)}: show me", self._lift, "primary", f"or press {literal(key)}")
        buttons = [Sized(each, height=BUTTON) for each in (show, Button(self.back_label, self.back))]
        picture = Picture(PORTRAIT, self._paint_likeness) if self.likeness else icon("wall", 110, seat.colour)
        about = (
            None
            if self.likeness
            else Text("A screened area, for whoever keeps the game's secrets.", "aside", "bone", "centre")
        )
        playing = f" ({literal(self.character)})" if self.character not in ("", seat.name) else ""
        column = Column(
            picture if self.window_lengths.y > 600 else None,
            about,
            Text(f"For {bold(seat.name)}{playing} only", "large", seat.colour, "centre"),
            Text(self.advice, align="centre"),
            *(buttons[::-1] if self._is_swapped else buttons),
            gap=14,
        )
        return Column(Sized(Box(column, "dialog", (70, 34), seat.colour), WIDTH), align="centre", justify="centre")

    def arrange(self) -> None:
        self._is_swapped = False
        super().arrange()
        if self.buttons[0].rect.collidepoint(self._pointer):  # A click meant for what came before would lift it.
            self._is_swapped = True
            super().arrange()
            self.buttons.reverse()

    def _lift(self) -> None:
        self.app.pop()
        self.lift()

    def key(self, event: Event) -> None:
        if getattr(event, "pad", key_name(event)).lower() == LIFT and not event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self._lift()
        elif event.key == pg.K_ESCAPE:
            self.back()

    def draw_background(self, target: Surface) -> None:
        pg.transform.smoothscale(_velvet().convert(target), target.size, target)
