"""What is staged on the board itself: who is going for whom, and harm that comes of no roll."""

import pygame as pg
from pygame import Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.protocol.moments import Figure
from dreadtable.ui.table.hud import blows
from dreadtable.ui.table.hud.situation import Staged
from dreadtable.ui.table.hud.timed import share
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement


def _on_board(table: Arrangement, figure: Figure) -> Placed | None:
    placed = (each for each in table.board.placed if each.is_figure and each.shown)
    return next((each for each in placed if figure.key in (each.piece.id, each.piece.component)), None)


def _draw_arrow(target: Surface, b: Brush, tail: Vector2, tip: Vector2) -> None:
    if tail.distance_to(tip) < b.px(12):
        return
    along = (tip - tail).normalize() * b.k
    across, neck = along.rotate(90), tip - along * min(30, tail.distance_to(tip) / b.k * 0.6)
    side = [(tail, 3), (neck, 7), (neck, 19)]
    shape = [*(at + across * by for at, by in side), tip, *(at - across * by for at, by in side[::-1])]
    pg.draw.polygon(target, "#000000", shape, b.px(5))
    pg.draw.polygon(target, theme.EMBER, shape)


def draw(target: Surface, table: Arrangement, staged: Staged, age: float) -> None:
    b, found = table.hud.now.b, [(each, _on_board(table, each)) for each in staged.moment.figures]
    rects = [(figure, placed.rect) for figure, placed in found if placed]
    for figure, rect in rects:
        if figure.harm:
            number = blows.number(b.times(0.6), figure.harm, figure.fate == "shaken")
            put(target, number, rect.midtop + b.at((0, 20 - 44 * share(age, 0, 600))))
    for _, rect in rects[1:] if staged.moment.kind == "aim" else ():
        start = Vector2(rects[0][1].center)
        _draw_arrow(target, b, start, start.lerp(rect.center, 0.9 * share(age, 0, 250)))
