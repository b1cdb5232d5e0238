"""Puts events into SDL's queue as a driver does, so that they pass through pygame's filter.

pygame.event.post goes round that filter, and delivers events that no device can.
"""

import ctypes
import math
import struct
import sys
from pathlib import Path

import pygame as pg

EVENT_BYTES = 56
# Elsewhere, a library's handle finds the symbols of the libraries that it links to.
SDL = ctypes.CDLL(str(Path(pg.__file__).parent / "SDL2.dll") if sys.platform == "win32" else pg.base.__file__)


def _push(layout, *fields):
    SDL.SDL_PushEvent(ctypes.create_string_buffer(struct.pack(layout, *fields), EVENT_BYTES))


def key(kind, scancode, keycode, modifiers=0):
    _push("=IIIBBxxiiH", kind, 0, 0, kind == pg.KEYDOWN, 0, scancode, keycode, modifiers)


def text(typed):
    _push("=III32s", pg.TEXTINPUT, 0, 0, typed.encode())


def scroll(steps):
    """Each is an (x, y) in notches. Its fractions are carried forward, as SDL_SendMouseWheel carries them."""
    carried = [0.0, 0.0]
    for step in steps:
        whole = [math.trunc(before + now) for before, now in zip(carried, step, strict=True)]
        carried = [before + now - sent for before, now, sent in zip(carried, step, whole, strict=True)]
        _push("=IIIIiiIff", pg.MOUSEWHEEL, 0, 0, 0, *whole, 0, *step)
