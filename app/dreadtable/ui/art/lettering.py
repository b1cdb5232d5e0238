"""Sets marked-up text, in pixels: one line, a line made to fit, or a paragraph."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files

import pygame as pg
from fonticon_mdi7 import MDI7
from pygame import Surface

from dreadtable.table.words import Run, runs
from dreadtable.ui.art import scripts
from dreadtable.ui.art.pixels import blank, mix, put, rasterise
from dreadtable.ui.theme import BRASS, THEME

FONTS = {
    "title": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "text": ("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "files/SourceSansPro-It.ttf"),
    "icon": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
LEADING = 1.28


@cache
def _path(face: str) -> str:
    package, name = FONTS[face]
    return str(files(package) / name)


@lru_cache(maxsize=128)
def font(face: str, size: int) -> pg.Font:
    return pg.Font(_path(face), max(4, size))


def render(text: str, size: int, colour: str, face: str = "text") -> Surface:
    """With no markup."""
    if scripts.is_foreign(_path(face), text):
        return scripts.render(_path(face), text, max(4, size), colour)
    return font(face, size).render(text, True, colour)


@lru_cache(maxsize=8192)
def span(text: str, size: int, face: str = "text") -> int:
    if scripts.is_foreign(_path(face), text):
        return render(text, size, BRASS, face).width
    return font(face, size).size(text)[0]


def icon_colour(name: str) -> str:
    return THEME.icon_colours.get(name, BRASS)


@lru_cache(maxsize=512)
def icon(name: str, size: int, colour: str) -> Surface:
    if name in THEME.icons:
        drawn = rasterise((size, size), f"{colour} {THEME.icons[name]}", f"scale({size / 24})")
        return drawn.subsurface(drawn.get_bounding_rect())
    glyph = getattr(MDI7, name, MDI7.help)
    drawn = font("icon", size).render((glyph if isinstance(glyph, str) else MDI7.help)[-1], True, colour)
    return drawn.subsurface(drawn.get_bounding_rect())


def _width(run: Run, size: int, face: str) -> int:
    if run.style == "icon":
        return icon(run.text, round(size * 1.1), BRASS).width + size // 6
    return span(run.text, size, "bold" if run.style == "bold" else face)


def _set(parts: Sequence[Run], size: int, colour: str, face: str) -> Surface:
    merged: list[Run] = []
    for run in parts:
        if merged and run.style == merged[-1].style != "icon":
            merged[-1] = Run(run.style, merged[-1].text + run.text)
        else:
            merged.append(run)
    surface, x = blank((sum(_width(run, size, face) for run in merged) + 1, size * 1.4), colour[:7] + "00"), 0
    on_paper = pg.Color(colour).hsla[2] < 35
    for run in merged:
        width = _width(run, size, face)
        if run.style == "icon":
            ink = mix(icon_colour(run.text), "#000000", 0.6 if on_paper else 0)
            put(surface, icon(run.text, round(size * 1.1), ink), (x + width / 2, surface.height / 2 + size / 20))
        elif width:
            words = render(run.text, size, colour, "bold" if run.style == "bold" else face)
            put(surface, words, (x, surface.height / 2), "midleft")
        x += width
    return surface


def _printable(markup: str) -> list[Run]:
    return list(runs(re.sub(r"[\x00-\x09\x0b-\x1f]", " ", markup)))


@lru_cache(maxsize=1024)
def line(markup: str, size: int, colour: str, face: str = "text", width: int = 0) -> Surface:
    """With a `width`, a long line shrinks by over a third, and then ends in an ellipsis."""
    parts = _printable(markup.replace("\n", " "))
    if face == "title":
        words = "".join(run.text for run in parts)
        if words.strip() and all(ord(letter) < 0x180 for letter in words):  # The title face is Latin only.
            return _title(words, size, colour, width)
        face = "bold"

    def wide(at: int) -> int:
        return sum(_width(run, at, face) for run in parts)

    least = round(size * 0.62)
    while width and size > least and wide(size) > width:
        size -= 1
    if width and wide(size) > width:
        parts.append(Run("text", "…"))
        while len(parts) > 1 and wide(size) > width:
            last = parts.pop(-2)
            if last.style != "icon" and len(last.text) > 1:
                parts.insert(-1, Run(last.style, last.text[: -1 - len(last.text) // 20]))
    return _set(parts, size, colour, face)


def _title(words: str, size: int, colour: str, width: int) -> Surface:
    """Cinzel opens at its lightest weight, so it is thickened at triple size."""
    large = font("title", size * 3)
    large.bold = True
    drawn = large.render(words, True, colour)
    return pg.transform.smoothscale_by(drawn, min(1 / 3, width / drawn.width if width else 1))


def _wrap(markup: str, size: int, face: str, width: int, longest: int) -> list[list[Run]]:
    # A word is a list of runs with no space in it; an icon stays with its number and the word after it.
    words: list[list[Run]] = [[]]
    for run in _printable(re.sub(r"\b(\d+|an?) (?=\{)", "\\1\u00a0", markup)):
        for bit in [run.text] if run.style == "icon" else re.findall(rf"\n| +|[^ \n]{{1,{longest}}}", run.text):
            glued = bit[0] == " " and bool(words[-1]) and words[-1][-1].style == "icon"
            words[-1].append(Run(run.style, bit))
            if (bit[0] in " \n" and not glued) or len(bit) == longest:
                words.append([])
    lines: list[list[Run]] = [[]]
    used = 0
    for word in filter(None, words):
        ends_line = word[-1].text == "\n"
        parts = word[:-1] if ends_line else word
        if lines[-1] and used + sum(_width(run, size, face) for run in parts if run.text.strip()) > width:
            lines.append([])
            used = 0
        lines[-1] += parts
        used += sum(_width(run, size, face) for run in parts)
        if ends_line:
            lines.append([])
            used = 0
    return [parts[:-1] if parts and not parts[-1].text.strip() else parts for parts in lines]


def fitted(markup: str, size: int, width: int, height: int = 0, face: str = "text") -> tuple[int, list[list[Run]]]:
    """With a `height`, the type shrinks until it fits. A word is broken only once the type is very small."""
    least, longest = max(9, size // 2), 40
    while True:
        lines = _wrap(markup, size, face, width, longest)
        widest = max(sum(_width(run, size, face) for run in parts) for parts in lines)
        if size <= 6 or (widest < width + size / 2 and (not height or round(size * LEADING) * len(lines) <= height)):
            return size, lines
        size -= 1
        longest = longest if size > least else max(2, round(width / size / 0.9))


@lru_cache(maxsize=256)
def paragraph(
    markup: str, size: int, colour: str, width: int, height: int = 0, face: str = "text", centred: bool = False
) -> Surface:
    size, wrapped = fitted(markup, size, width, height, face)
    lines = [_set(parts, size, colour, face) for parts in wrapped]
    pitch, widest = round(size * LEADING), max(each.width for each in lines)
    surface = blank((widest, pitch * (len(lines) - 1) + lines[-1].height), colour[:7] + "00")
    for row, each in enumerate(lines):
        surface.blit(each, ((widest - each.width) // 2 if centred else 0, row * pitch))
    return surface
