"""A page of a story, to be read out."""

from functools import lru_cache

from pygame import Surface

from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import light
from dreadtable.ui.theme import BLOOD, INK

WIDTH, MARGIN, TOP, GAP = 800, 56, 104, 14


@lru_cache(maxsize=1)
def page(b: Brush, heading: str, text: str, tallest: float) -> Surface:
    parts = [part for part in text.split("\n") if part.strip()]
    for size in range(23, 9, -1):
        paragraphs = [b.paragraph(part, size, INK, (WIDTH - 2 * MARGIN, 0)) for part in parts]
        height = TOP + sum(each.height / b.k + GAP for each in paragraphs) + 34
        if height <= tallest - 50:
            break
    sheet = light(b.framed((WIDTH, height), "#f0e3c4", "#5a402080", 10), "#ffffff", "#d8c6a4")
    b.put(sheet, b.text(heading, 30, BLOOD, "title", WIDTH - 2 * MARGIN), (WIDTH / 2, 54))
    sheet.fill("#8a7450", b.rect(WIDTH / 2 - 90, 84, 180, 1.5))
    top: float = TOP
    for each in paragraphs:
        top += b.put(sheet, each, (MARGIN, top), "topleft").height / b.k + GAP
    canvas = b.blank((WIDTH + 90, height + 90))
    b.lay(canvas, sheet, (WIDTH / 2 + 45, height / 2 + 40), 14, 1)
    return canvas
