"""One screen, with buttons that the pointer, the keys and a controller can all press."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg
from pygame import Event, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.ui.input.keys import ARROWS, key_name
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.scene import Scene as Base
from dreadtable.ui.toolkit import focus
from dreadtable.ui.toolkit.focus import Stop

if TYPE_CHECKING:
    from dreadtable.ui.app import App

STEERING = ("tab", "return", *ARROWS)


class Scene(Base):
    """One screen. It lays its buttons out in `arrange`, which runs again whenever the window changes size."""

    takes_keys = True  # from the second window, while it lies over the first

    def __init__(self, app: "App") -> None:
        self.app = app
        self.buttons: list[Button] = []
        self._pressed: Button | None = None
        self._hovered: Button | None = None

    @property
    def room(self) -> tuple[float, float] | None:
        """A scene that needs less than the whole window grows with the interface's scale."""
        return None

    @property
    def brush(self) -> Brush:
        whole, room = self.app.old_brush, self.room
        if room is None:
            return whole
        spare = min(self.app.old_extent.x / (room[0] + 24), self.app.old_extent.y / (room[1] + 24))
        grown = max(1, min(whole.text_scale, spare))
        return Brush(whole.k * grown, whole.text_scale / grown)

    @property
    def extent(self) -> Vector2:
        return Vector2(self.app.size) / self.brush.k

    @property
    def is_typing(self) -> bool:
        """Whether a text field has the keyboard. Only then is text input on, and do held keys repeat."""
        return False

    @property
    def question(self) -> object:
        """What input now answers. The second half of a double press does nothing once this has changed."""
        return self

    @property
    def is_waiting(self) -> bool:
        """Whether input should be kept back a moment, as what it would act on is about to change."""
        return False

    def arrange(self) -> None:
        raise NotImplementedError

    def draw(self, target: Surface) -> None:
        raise NotImplementedError

    def update(self) -> bool:
        """Whether something is moving, or about to."""
        return False

    def update_beneath(self) -> bool:
        """In place of `update`, while another scene lies over it."""
        return False

    def key(self, event: Event) -> None:
        pass

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        """Asked of the bottom scene before it is closed. One with something to lose may put `leave` off."""
        leave()

    def close(self) -> None:
        pass

    def dropped(self, paths: list[Path]) -> None:
        """Files have been dropped on the window."""

    def button_at(self, point: Vector2) -> Button | None:
        return next((button for button in reversed(self.buttons) if button.rect.collidepoint(point)), None)

    def handle(self, event: Event) -> bool:
        """Whether a button or a key took the event."""
        under = self.button_at(self.app.pointer)
        if under is not self._hovered:
            self._hovered, self.app.dirty = under, True
        if event.type == pg.KEYDOWN:
            self.key(event)
            return True
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self._pressed = under
            return under is not None
        if event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT and self._pressed:
            pressed, self._pressed = self._pressed, None
            if under and under.enabled and (under.rect, under.label) == (pressed.rect, pressed.label):
                pressed.action()
            return True
        return False

    def draw_buttons(self, target: Surface) -> None:
        under = self.button_at(self.app.pointer)
        for button in self.buttons:
            button.draw(target, self.brush, button is under)

    # Steering by keys

    def own_keys(self) -> Collection[str]:
        """Those of `STEERING` that it has a use for while no control has the focus."""
        return ()

    def stops(self) -> list[Stop]:
        return [Stop(button.label, button.rect, button.action) for button in self.buttons if button.enabled]

    def focused(self) -> Stop | None:
        stops = reversed(self.stops()) if self.app.steered else ()
        return next((stop for stop in stops if stop.rect.collidepoint(self.app.pointer)), None)

    def steer(self, event: Event) -> bool:
        """Whether the key moved the focus, or pressed what has it."""
        name, at, stops = key_name(event), self.focused(), self.stops()
        if name not in STEERING or not stops or (at is None and name in self.own_keys() and not hasattr(event, "pad")):
            return False
        if name == "return" and at and at.choose:
            at.choose()
        elif name == "return":
            return False
        else:
            backwards = name == "tab" and bool(event.mod & pg.KMOD_SHIFT)
            to = focus.towards(stops, at.rect, name) if at and name in ARROWS else focus.after(stops, at, backwards)
            self.app.steer_to(to or at)
        return True

    def draw_focus(self, target: Surface) -> None:
        if at := self.focused():
            focus.draw_ring(target, self.brush, at.rect)
