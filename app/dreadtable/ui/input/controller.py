"""Game controllers, as the keys that they stand for. Such an event's `pad` names its button."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import pygame as pg
from pygame import Event
from pygame._sdl2 import controller

BUTTONS = {
    pg.CONTROLLER_BUTTON_DPAD_LEFT: ("left", pg.K_LEFT),
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: ("right", pg.K_RIGHT),
    pg.CONTROLLER_BUTTON_DPAD_UP: ("up", pg.K_UP),
    pg.CONTROLLER_BUTTON_DPAD_DOWN: ("down", pg.K_DOWN),
    pg.CONTROLLER_BUTTON_A: ("A", pg.K_RETURN),
    pg.CONTROLLER_BUTTON_B: ("B", pg.K_ESCAPE),
    pg.CONTROLLER_BUTTON_X: ("X", pg.K_F1),
    pg.CONTROLLER_BUTTON_Y: ("Y", pg.K_j),
    pg.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", pg.K_PAGEUP),
    pg.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", pg.K_PAGEDOWN),
    pg.CONTROLLER_BUTTON_BACK: ("Back", pg.K_z),
    pg.CONTROLLER_BUTTON_START: ("Start", pg.K_ESCAPE),
    pg.CONTROLLER_BUTTON_LEFTSTICK: ("LS", pg.K_SPACE),
}
AXES = {  # the key at each end
    pg.CONTROLLER_AXIS_LEFTX: ("stick", pg.K_LEFT, pg.K_RIGHT),
    pg.CONTROLLER_AXIS_LEFTY: ("stick", pg.K_UP, pg.K_DOWN),
    pg.CONTROLLER_AXIS_RIGHTX: ("read", pg.K_LEFT, pg.K_RIGHT),
    pg.CONTROLLER_AXIS_RIGHTY: ("read", pg.K_UP, pg.K_DOWN),
    pg.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", 0, pg.K_MINUS),
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", 0, pg.K_EQUALS),
}
MODIFIERS = {"Back": pg.KMOD_CTRL, "read": pg.KMOD_SHIFT}
PUSHED, RELEASED = 20_000, 10_000  # of 32,767; the gap stops a stick from chattering
FIRST_REPEAT_MS, REPEAT_MS = 420, 150


def _tap(pad: str, key: int, **more: bool) -> Iterator[Event]:
    yield Event(pg.KEYDOWN, {"key": key, "mod": MODIFIERS.get(pad, 0), "pad": pad, **more})
    yield Event(pg.KEYUP, key=key, mod=0, pad=pad)


class Controllers:
    def __init__(self) -> None:
        self._open: list[controller.Controller] = []
        self._held: dict[tuple[int, int], tuple[str, int, int]] = {}  # by device and axis: name, key, when it repeats

    def listen(self) -> None:
        """Those already plugged in then announce themselves."""
        with suppress(pg.error):
            controller.init()

    def translated(self, events: Iterable[Event], now: int) -> Iterator[Event]:
        for event in events:
            if event.type == pg.CONTROLLERDEVICEADDED:
                with suppress(pg.error):
                    self._open.append(controller.Controller(event.device_index))
            elif event.type == pg.CONTROLLERDEVICEREMOVED:
                self._open, self._held = [each for each in self._open if each.attached()], {}
            elif event.type == pg.CONTROLLERBUTTONDOWN and event.button in BUTTONS:
                yield from _tap(*BUTTONS[event.button])
            elif event.type == pg.CONTROLLERAXISMOTION and event.axis in AXES:
                yield from self._tilt(event, now)
            else:
                yield event
        for axis, (pad, key, due) in self._held.items():
            if now >= due:
                self._held[axis] = pad, key, now + REPEAT_MS
                yield from _tap(pad, key, repeated=True)

    def _tilt(self, event: Event, now: int) -> Iterator[Event]:
        (pad, *ends), axis = AXES[event.axis], (event.instance_id, event.axis)
        key, held = ends[event.value > 0], self._held.get(axis)
        if held and (abs(event.value) < RELEASED or held[1] != key):
            del self._held[axis]
        if key and abs(event.value) > PUSHED and axis not in self._held:
            self._held[axis] = pad, key, now + FIRST_REPEAT_MS
            yield from _tap(pad, key)
