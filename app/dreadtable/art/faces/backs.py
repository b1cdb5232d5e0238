"""The backs of cards and tiles, in their game's pattern."""

from itertools import product

from pygame import Surface

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light, mix
from dreadtable.guides.card_art import art_of
from dreadtable.table.components import Face

REPEAT, BORDER = 28, 10
KEYHOLE = "M9 25a13 13 0 1 1 12 0l7 29H2z"


def back(b: Brush, size: tuple[int, int], face: Face) -> Surface:
    (w, h), frame = size, art_of(face.game).frame
    sheet, radius = b.framed(size, face.colour, frame.trim + "90"), min(size) * 0.27
    field, motif = b.blank((w - 2 * BORDER, h - 2 * BORDER)), b.vector((REPEAT, REPEAT), frame.pattern)
    starts = ((side // 2 - BORDER) % REPEAT - REPEAT * 3 // 2 for side in size)
    for corner in product(*(range(start, side, REPEAT) for start, side in zip(starts, size, strict=True))):
        b.put(field, motif, corner, "topleft")
    b.put(sheet, field, (w / 2, h / 2))
    ring, inner = f"o 0 0 {radius} {radius}", f"o 0 0 {radius - 5} {radius - 5}"
    seal = f"{mix(face.colour, '#000000', 0.5)} {ring}|{frame.trim}/2 {ring}|{frame.trim}60/1 {inner}"
    b.lay(sheet, b.vector(size, seal, f"translate({w / 2} {h / 2})"), (w / 2, h / 2), 2)
    if face.icon == "keyhole":
        mark = b.vector((30, 56), f"{frame.trim} {KEYHOLE}")
    else:
        mark = b.icon(face.icon, radius * 1.2, frame.trim).copy()
    b.put(sheet, b.bevel(mark), (w / 2, h / 2))
    return light(sheet, "#ffffff", "#98949c")
