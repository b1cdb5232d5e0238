"""A page of a story, to be read out."""

from functools import lru_cache

from pygame import Surface

from dreadtable.art.brush import Brush
from dreadtable.art.pixels import light
from dreadtable.art.theme import BLOOD, BONE, INK

WIDTH, MARGIN, TOP, GAP, EMBLEM = 800, 56, 104, 14, 130


@lru_cache(maxsize=2)
def page(b: Brush, tallest: float, heading: str, text: str, icon: str = "") -> Surface:
    """With an icon it is a vision, in pale ink on a bruise."""
    ink, paper, title, first = (BONE, "#2e1c3c", "#d8c0f0", TOP + EMBLEM) if icon else (INK, "#f0e3c4", BLOOD, TOP)
    parts = [part for part in text.split("\n") if part.strip()]
    for size in range(23, 9, -1):
        paragraphs = [b.paragraph(part, size + 3 * bool(icon), ink, (WIDTH - 2 * MARGIN, 0)) for part in parts]
        height = first + sum(each.height / b.k + GAP for each in paragraphs) + 34
        if height <= tallest - 50:
            break
    sheet = light(b.framed((WIDTH, height), paper, "#8a745080", 10), "#ffffff", "#e8dcc0")
    if icon:
        b.weather(sheet, (90, 60), 70)
        b.put(sheet, b.glow((WIDTH * 0.7, EMBLEM * 2), "#a070d070"), (WIDTH / 2, TOP + EMBLEM / 2 - 10))
        b.lay(sheet, b.icon(icon, EMBLEM - 24, "#b9d6c8"), (WIDTH / 2, TOP + EMBLEM / 2 - 10), 5)
    b.put(sheet, b.text(heading, 30, title, "title", WIDTH - 2 * MARGIN), (WIDTH / 2, 54))
    sheet.fill("#8a7450", b.rect(WIDTH / 2 - 90, 84, 180, 1.5))
    top: float = first
    for each in paragraphs:
        top += b.put(sheet, each, (MARGIN, top), "topleft").height / b.k + GAP
    canvas = b.blank((WIDTH + 90, height + 90))
    b.lay_sheet(canvas, sheet, (WIDTH / 2 + 45, height / 2 + 40), 14, 1)
    return canvas
