"""Tiles that are one drawing, with a dark side and a lit one."""

from pygame import Surface

from dreadtable.art import scans
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light, mix, multiply
from dreadtable.table.components import Face

LIT = "#ffffff"


def _unknown(b: Brush, size: tuple[int, int], colour: str) -> Surface:
    faint = mix(colour, "#a0e0f0", 0.26)
    tile = light(b.weather(b.plate(size, colour, 6, faint), (26, 26), 90), "#ffffff", "#606070")
    b.put(tile, b.icon("help", 44, faint), (size[0] / 2, size[1] / 2))
    return tile


def sector(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    """A lit side may have an icon, so that it is not told by brightness alone."""
    w, h = size
    if scans.is_there(face):
        tile = scans.card(b, size, face)
    elif face.drawing:
        tile = b.vector(size, face.drawing.strokes, f"scale({w / face.drawing.size[0]} {h / face.drawing.size[1]})")
        b.weather(b.weather(tile, (2, 2), 22), (20, 20), 20)
    else:
        return _unknown(b, size, face.colour)
    light(tile, *(("#fffcf0", "#f0e8d4") if face.colour == LIT else ("#8898bc", "#505c80")))
    if face.icon:
        b.put(tile, b.plate((26, 26), "#100d0ce0", 13, "#ffe9a0"), (w - 18, h - 18))
        b.put(tile, b.icon(face.icon, 18, "#ffe9a0"), (w - 18, h - 18))
    return b.bevel(multiply(tile, b.plate(size, "#ffffff", 6, "#ffffff")))
