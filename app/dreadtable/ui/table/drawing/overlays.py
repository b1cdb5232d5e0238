"""Small things that are drawn over the table for as long as they apply."""

from collections.abc import Iterable
from functools import lru_cache

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import dim, put
from dreadtable.ui.app import App
from dreadtable.ui.table.hud.hand import Hand
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column
from dreadtable.ui.toolkit.text import Text

POINTER = "M2 2v23l6-5 4 10 5-2-4-10h8z"
POINTED_PANEL = theme.BoxStyle("#00000000", "bone", pen=2)


def draw_pointed_at(target: Surface, app: App, button: Button, is_panel: bool) -> None:
    target.set_clip(button.clip)
    if is_panel:
        draw_box(target, app.brush, POINTED_PANEL, button.rect)
    else:
        button.draw(target, app.brush, app.pointer)
    target.set_clip(None)


def draw_selection(target: Surface, b: Brush, selected: Iterable[Placed]) -> None:
    for placed in selected:
        pg.draw.rect(target, theme.BRASS, (placed.handle or placed.rect).inflate(4, 4), b.px(2), b.px(6))


def draw_by_pointer(target: Surface, app: App, words: str) -> None:
    if words:
        put(target, labels.label(app.brush, words, "brass"), app.pointer - app.brush.at((0, 30)))


@lru_cache(maxsize=1)
def _pointer(b: Brush) -> Surface:
    return b.vector((26, 34), f"#ffffff {POINTER}|#000000/1.5 {POINTER}")


def draw_decoys(target: Surface, app: App, hand: Hand) -> None:
    """During a secret pick, the pointer hides among copies of itself, one on each card."""
    card, pitch = hand.card_at(app.pointer), min(each.strip.w for each in hand.cards)
    along = (app.pointer.x - card.strip.x) % pitch if card else 0
    for each in hand.cards:
        target.blit(_pointer(Brush(app.window_scale)), (each.strip.x + along, app.pointer.y))


def draw_recall(target: Surface, b: Brush) -> None:
    """Large enough to be caught by someone who is turning back to the screen."""
    words = Column(
        Text("Everyone may look again", "banner", "brass", "centre"),
        Text("Click when you are all looking.", "prompt", align="centre"),
    )
    window = target.get_rect()
    dim(target)
    Box(words, "dialog", (50, 30)).float_at(b, window, window.w, center=window.center).draw(target, b, Vector2(-1))
