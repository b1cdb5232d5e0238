"""Finds what is clipped, overlapping or too small in a tree of widgets."""

from itertools import combinations

import pygame as pg

from dreadtable.ui.toolkit.containers import Layers
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text

SIZES = ((1280, 720), (1280, 800), (1920, 1080), (2560, 1080), (3840, 2160))
SCALES = (100, 150, 200)
SMALLEST_TEXT = 18
LONGEST_NAMES = ("Wilhelmina Featherstone", "W" * 24, "Maximilian-Bartholomew II", "Anastasia Vandermolen", "M" * 24)


def _called(widget):
    words = (each.markup for each in widget.walk() if isinstance(each, Text))
    return f"{type(widget).__name__} {widget.name or next(words, '')[:40]!r} at {tuple(widget.rect)}"


def _faults_of(widget, b):
    width, height = widget.size(b, widget.rect.w)
    if isinstance(widget, Text):
        if widget.style.size < SMALLEST_TEXT:
            yield f"{_called(widget)} is too small to read"
        if width > widget.rect.w or height > widget.rect.h:
            yield f"{_called(widget)} is clipped"
    elif not widget.children and widget.narrowest(b) > widget.rect.w + 1:
        yield f"{_called(widget)} is squeezed"
    shown = [child for child in widget.children if child.rect.w and child.rect.h]
    if isinstance(widget, Scroll):
        if widget.rect.h < widget.shortest(b, widget.rect.w):
            yield f"{_called(widget)} has no room to scroll in"
    else:
        outside = (child for child in shown if not widget.rect.contains(child.rect))
        yield from (f"{_called(child)} runs out of {_called(widget)}" for child in outside)
    if not isinstance(widget, Layers) and len(shown) < 80:
        touching = (pair for pair in combinations(shown, 2) if pair[0].rect.colliderect(pair[1].rect))
        yield from (f"{_called(one)} overlaps {_called(other)}" for one, other in touching)


def faults(root, b):
    return [fault for widget in root.walk() for fault in _faults_of(widget, b)]


def at_every_size(app):
    """Lays the top scene out at each size and scale. Nothing is drawn, so the window itself need not change."""

    surface, size, scale = app.surface, app.size, app.settings.text_size
    try:
        for app.size in SIZES:
            app.surface = pg.Surface(app.size, 0, 8)
            for app.settings.text_size in SCALES:
                app.scene.arrange()
                yield f"{app.size[0]}x{app.size[1]} at {app.settings.text_size}%"
    finally:
        app.surface, app.size, app.settings.text_size = surface, size, scale
        app.scene.arrange()


def faults_at_every_size(app):
    return [f"{where}: {fault}" for where in at_every_size(app) for fault in faults(app.scene.root, app.brush)]
