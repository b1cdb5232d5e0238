"""Standees and portraits."""

import pygame as pg
from msgspec.structs import replace
from pygame import Surface, Vector2
from pygame.typing import Point

from dreadtable.art import scans
from dreadtable.art.brush import SHAPES, Brush
from dreadtable.art.faces import counters
from dreadtable.art.pixels import light, mix, multiply, put, silhouette
from dreadtable.art.theme import BONE, BRASS
from dreadtable.table.components import Drawing, Face
from dreadtable.table.words import literal

FOOT = 0.86  # how far down a figure's height its base stands


def body(b: Brush, drawing: Drawing, depth: float = 1.5) -> Surface:
    drawn = b.weather(b.vector(drawing.size, drawing.strokes), (3, 9), 26)
    b.bevel(drawn, depth, "#ff8060a0" if drawing.lights else "#fff0d070", "#05031090")
    for point in drawing.lights:
        b.put(drawn, b.glow((18, 14), "#ff3018e0"), point)
    return drawn


def _die_cut(b: Brush, drawn: Surface, rim: str) -> Surface:
    cut = b.blank(Vector2(drawn.size) / b.k + Vector2(8, 8))
    middle = Vector2(cut.size) / b.k / 2
    for colour, reach in ((rim, 2.2), ("#120c0a", 1.1)):
        shape = silhouette(drawn, colour)
        for angle in range(0, 360, 45):
            b.put(cut, shape, middle + Vector2(reach, 0).rotate(angle))
    b.put(cut, drawn, middle)
    return cut


def standee(b: Brush, canvas: Surface, foot: Vector2, size: tuple[int, int], face: Face, shadow: bool) -> None:
    """A die-cut figure on its shaped base, standing or knocked over."""
    width, tall = size[0], size[1] * FOOT
    if scans.is_there(face):
        drawn = scans.within(b, (width * 1.3, tall), face.picture)
    elif face.drawing:
        drawn = body(b.times(tall / face.drawing.size[1]), face.drawing)
    else:
        drawn = b.plate((width, tall), mix(face.colour, "#000000", 0.3), 8)
        b.put(drawn, b.icon(face.icon, min(width, tall) * 0.6), (width / 2, tall * 0.28))
        name = b.paragraph(literal(face.title), 14, BONE, (width - 4, tall * 0.44), "bold", True)
        b.put(drawn, name, (width / 2, tall * 0.7))
    cut = _die_cut(b, drawn, "#ff6a4a" if face.drawing and face.drawing.lights else "#f3e8cf")
    strokes = f"{face.colour} {SHAPES.get(face.shape, SHAPES['circle'])}|#00000048 o 50 50 29 29"
    base = b.bevel(b.vector((width, width * 0.5), strokes, f"scale({width / 100} {width / 200})"))
    if face.lying:
        fallen = light(pg.transform.rotozoom(cut, -78, 0.8), "#d8d0d0", "#a09098")
        b.lay(canvas, pg.transform.rotozoom(base, -78, 0.75), foot + Vector2(-size[1] * 0.33, -2), 2, 2, face.colour)
        b.lay(canvas, fallen, foot + Vector2(0, -10), 3)
        return
    if shadow:
        cast = pg.transform.rotate(pg.transform.smoothscale_by(drawn, (0.8, 0.6)), -58)
        b.put(canvas, b.halo(cast, "#00000090", 3), foot + Vector2(cast.width * 0.34, -cast.height * 0.2) / b.k)
        b.put(canvas, b.glow((width * 1.6, width * 0.8), "#000000e0"), foot + Vector2(3, 8))
    b.lay(canvas, base, foot, 2, 5, mix(face.colour, "#000000", 0.1))
    b.put(canvas, cut, foot + Vector2(0, 8), "midbottom")


def medallion(b: Brush, side: float, face: Face) -> Surface:
    """A round portrait, in a ring of its seat's colour."""
    size = (side, side)
    if scans.is_there(face):
        picture = scans.card(b, size, face, "round")
    else:
        picture = portrait(b, size, replace(face, icon="") if face.drawing else face, side / 2)
    picture.blit(b.plate(size, "#00000000", side / 2, face.colour, max(3, side / 24)))
    return multiply(picture, b.plate(size, "#ffffff", side / 2, "#ffffff"))


def portrait(b: Brush, size: Point, face: Face, radius: float = 6) -> Surface:
    if face.drawing is None:
        return counters.tab(b, size[0], face.icon, face.colour)
    x, y, span = face.drawing.bust
    scale, (tall, wide) = size[1] / span, (face.drawing.size[1], face.drawing.size[0])
    picture = light(b.weather(b.blank(size, face.colour), (9, 30), 60), "#b0b0b0", "#18141c")
    middle = (size[0] / 2 + (wide / 2 - x) * scale, size[1] / 2 + (tall / 2 - y) * scale)
    b.lay(picture, body(b.times(scale), face.drawing), middle, 4)
    picture.blit(b.plate(size, "#00000000", radius, face.colour, 2))
    if face.icon:
        badge = min(22, size[0] * 0.42)
        b.lay(picture, b.icon(face.icon, badge, BRASS), (size[0] - badge * 0.64, badge * 0.64), 1)
    return multiply(picture, b.plate(size, "#ffffff", radius, "#ffffff"))


def staged(b: Brush, size: Point, face: Face) -> Surface:
    """Lit from behind, in its own colour."""
    if scans.is_there(face):
        drawn = scans.within(b, size, face.picture)
    elif face.drawing:
        scale = min(size[1] / face.drawing.size[1], size[0] * 1.25 / face.drawing.size[0])
        drawn = body(b.times(scale), face.drawing, depth=1.5 / scale**0.5)
    else:
        drawn = counters.token(b, size[0] * 0.8, face.icon, face.colour)
    lit = b.halo(drawn, ("#ff3820" if face.drawing and face.drawing.lights else face.colour) + "b0", size[1] / 50)
    put(lit, drawn, lit.get_rect().center)
    return lit
