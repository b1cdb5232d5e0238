"""Hides the table while the screen is handed to one seat."""

from collections.abc import Callable
from functools import cache
from random import Random

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.pixels import light, mix
from dreadtable.art.sprites import Look
from dreadtable.art.theme import BONE
from dreadtable.protocol.view import Seat
from dreadtable.table.components import Face
from dreadtable.table.words import bold, literal
from dreadtable.ui.app import App
from dreadtable.ui.input.keyboard_layout import current_layout
from dreadtable.ui.input.keys import key_name
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button

LIFT = "y"  # No prompt has this key, so a press too many cannot lift the curtain.


@cache
def _velvet() -> Surface:
    """It is soft enough to be stretched, and at full size would cost three screens of memory."""
    rng, folds = Random(1), Surface((61, 3))
    for x in range(folds.width):
        for y in range(folds.height):
            folds.set_at((x, y), mix("#8f1a1c", "#14040a", rng.uniform(0.6, 0.95) if x % 2 else rng.uniform(0, 0.4)))
    return light(pg.transform.smoothscale(folds, (640, 360)).convert_alpha(), "#ffffff", "#302830")


class CurtainScene(Scene):
    def __init__(
        self,
        app: App,
        seat: Seat,
        likeness: Face | None,
        lift: Callable[[], None],
        close: Callable[[], None] | None = None,
        advice: str = "Everyone else, look away from the screen.",
    ) -> None:
        """With `close`, what lies under the curtain is private too, and the way back is to close its window."""
        super().__init__(app)
        self.seat, self.likeness, self.lift = seat, likeness, lift
        self._pointer = app.pointer.copy()
        self.advice, self.back, self.back_label = (
            advice,
            close or app.pop,
            "Close this window" if close else "Look at the table first",
        )

    @property
    def room(self) -> tuple[float, float]:
        return 640, 560

    def arrange(self) -> None:
        b, middle = self.brush, self.extent / 2
        upper, lower = (b.rect(middle.x - 230, middle.y + top, 460, 62) for top in (104, 178))
        if upper.collidepoint(self._pointer):  # or a click that was meant for what came before would lift it
            upper, lower = lower, upper
        show, key = f"I am {literal(self.seat.name)}: show me", "Y" if self.app.padded else current_layout().cap(LIFT)
        self.buttons = [
            Button(upper, show, self._lift, "primary", f"or press {literal(key)}", 22),
            Button(lower, self.back_label, self.back),
        ]

    def _lift(self) -> None:
        self.app.pop()
        self.lift()

    def key(self, event: Event) -> None:
        if getattr(event, "pad", key_name(event)).lower() == LIFT and not event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self._lift()
        elif event.key == pg.K_ESCAPE:
            self.back()

    def draw(self, target: Surface) -> None:
        b, middle = self.brush, self.extent / 2
        pg.transform.smoothscale(_velvet().convert(target), target.size, target)
        b.put(target, furniture.panel(b, "seat", (640, 560), self.seat.colour, True), middle)
        if self.likeness:
            self.app.sprites.get(Look(self.likeness, (164, 192)), b.k).draw(target, b.at((middle.x, middle.y - 140)))
        else:
            b.put(target, b.icon("wall", 110, self.seat.colour), (middle.x, middle.y - 180))
            about = "A screened area, for whoever keeps the game's secrets."
            b.put(target, b.text(about, 20, BONE, "italic", 560), (middle.x, middle.y - 84))
        b.put(target, b.text(f"For {bold(self.seat.name)} only", 36, self.seat.colour, width=560), middle)
        b.put(target, b.text(self.advice, 22, BONE, width=600), (middle.x, middle.y + 54))
        self.draw_buttons(target)
