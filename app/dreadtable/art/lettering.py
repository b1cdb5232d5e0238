"""Sets marked-up text, in pixels: one line, a line made to fit, or a paragraph."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files

import pygame as pg
from fonticon_mdi7 import MDI7
from pygame import Surface

from dreadtable.art import scripts
from dreadtable.art.pixels import blank, mix, put, rasterise
from dreadtable.art.theme import BRASS, THEME
from dreadtable.table.words import Run, runs

FONTS = {
    "title": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "text": ("font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    "bold": ("font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
    "italic": ("font_source_sans_pro", "files/SourceSansPro-It.ttf"),
    "icon": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
LEADING = 1.28
Line = tuple[Run, ...]


@cache
def _path(face: str) -> str:
    package, name = FONTS[face]
    return str(files(package) / name)


@lru_cache(maxsize=128)
def font(face: str, size: int) -> pg.Font:
    return pg.Font(_path(face), max(4, size))


def _is_latin(text: str) -> bool:
    return all(ord(letter) < 0x180 for letter in text)


def _title_font(size: int) -> pg.Font:
    """Cinzel opens at its lightest weight, so it is thickened at triple size and then shrunk."""
    large = font("title", size * 3)
    large.bold = True
    return large


def render(text: str, size: int, colour: str, face: str = "text") -> Surface:
    """With no markup. A font refuses text that has no width, such as a joiner alone."""
    if not font(face, size).size(text)[0]:
        return blank((0, size))
    if face == "title" and _is_latin(text):
        return pg.transform.smoothscale_by(_title_font(size).render(text, True, colour), 1 / 3)
    face = "bold" if face == "title" else face  # The title face is Latin only.
    if scripts.is_foreign(_path(face), text):
        return scripts.render(_path(face), text, max(4, size), colour)
    return font(face, size).render(text, True, colour)


@lru_cache(maxsize=8192)
def span(text: str, size: int, face: str = "text") -> int:
    if face == "title" and _is_latin(text):
        return _title_font(size).size(text)[0] // 3
    face = "bold" if face == "title" else face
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


def _face_of(run: Run, face: str) -> str:
    return "bold" if run.style == "bold" and face != "title" else face


def _width(run: Run, size: int, face: str) -> int:
    if run.style == "icon":
        return icon(run.text, round(size * 1.1), BRASS).width + size // 6
    return span(run.text, size, _face_of(run, face))


def _merged(parts: Sequence[Run]) -> Line:
    merged: list[Run] = []
    for run in parts:
        if merged and run.style == merged[-1].style != "icon":
            merged[-1] = Run(run.style, merged[-1].text + run.text)
        else:
            merged.append(run)
    return tuple(merged)


def line_width(parts: Sequence[Run], size: int, face: str) -> int:
    return sum(_width(run, size, face) for run in _merged(parts))


@lru_cache(maxsize=600)
def set_line(merged: Line, size: int, colour: str, face: str) -> Surface:
    surface, x = blank((sum(_width(run, size, face) for run in merged) + 1, size * 1.4), colour[:7] + "00"), 0
    on_paper = pg.Color(colour).hsla[2] < 35
    for run in merged:
        width = _width(run, size, face)
        if run.style == "icon":
            ink = mix(icon_colour(run.text), "#000000", 0.6 if on_paper else 0)
            put(surface, icon(run.text, round(size * 1.1), ink), (x + width / 2, surface.height / 2 + size / 20))
        elif width:
            words = render(run.text, size, colour, _face_of(run, face))
            put(surface, words, (x, surface.height / 2), "midleft")
        x += width
    return surface


def _printable(markup: str) -> list[Run]:
    return list(runs(re.sub(r"[\x00-\x09\x0b-\x1f]", " ", markup)))


@lru_cache(maxsize=600)
def line(markup: str, size: int, colour: str, face: str = "text", width: int = 0) -> Surface:
    """With a `width`, a long line shrinks by over a third, and then ends in an ellipsis."""
    parts = _printable(markup.replace("\n", " "))
    least = round(size * 0.62)
    while width and size > least and line_width(parts, size, face) > width:
        size -= 1
    if width and line_width(parts, size, face) > width:
        return set_line(with_ellipsis(parts, size, face, width), size, colour, face)
    return set_line(_merged(parts), size, colour, face)


def with_ellipsis(whole: Sequence[Run], size: int, face: str, width: int) -> Line:
    """As much as fits, and then the sign that there is more."""
    parts = [*whole, Run("text", "…")]
    while len(parts) > 1 and line_width(parts, size, face) > width:
        last = parts.pop(-2)
        if last.style != "icon" and len(last.text) > 1:
            parts.insert(-1, Run(last.style, last.text[: -1 - len(last.text) // 20]))
    return _merged(parts)


@lru_cache(maxsize=1024)
def _words(markup: str) -> tuple[Line, ...]:
    """Each with the space or line break after it. An icon stays with its number and with the word after it."""
    words: list[list[Run]] = [[]]
    for run in _printable(re.sub(r"\b(\d+|an?) (?=\{)", "\\1\u00a0", markup)):
        for bit in [run.text] if run.style == "icon" else re.findall(r"\n| +|[^ \n]+", run.text):
            glued = bit[0] == " " and bool(words[-1]) and words[-1][-1].style == "icon"
            words[-1].append(Run(run.style, bit))
            if bit[0] in " \n" and not glued:
                words.append([])
    return tuple(tuple(word) for word in words if word)


def _trimmed(parts: Sequence[Run]) -> Sequence[Run]:
    return parts[:-1] if parts and not parts[-1].text.strip() else parts


@lru_cache(maxsize=2048)
def widest_word(markup: str, size: int, face: str = "text") -> int:
    return max((line_width(_trimmed(word), size, face) for word in _words(markup)), default=0)


def _broken(word: Line, size: int, face: str, width: int) -> Iterator[Line]:
    """A word that is wider than the line, in parts that are not."""
    part: list[Run] = []
    for run in word:
        for letter in [run] if run.style == "icon" else [Run(run.style, each) for each in run.text]:
            if part and letter.text.strip() and line_width([*part, letter], size, face) > width:
                yield tuple(part)
                part = []
            part.append(letter)
    yield tuple(part)


@lru_cache(maxsize=1024)
def _unwrapped(markup: str, size: int, face: str) -> tuple[tuple[Line, ...], int]:
    lines: list[list[Run]] = [[]]
    for word in _words(markup):
        lines[-1] += word
        if word[-1].text == "\n":
            lines.append([])
    merged = tuple(_merged(_trimmed(parts)) for parts in lines)
    return merged, max(line_width(line, size, face) for line in merged)


@lru_cache(maxsize=8192)
def _word_widths(word: Line, size: int, face: str) -> tuple[int, int]:
    """Without the space after it, and with."""
    return line_width(_trimmed(word), size, face), line_width(word, size, face)


@lru_cache(maxsize=2048)
def wrapped(markup: str, size: int, width: int, face: str = "text") -> tuple[Line, ...]:
    whole, widest = _unwrapped(markup, size, face)
    if widest <= width:
        return whole
    lines: list[list[Run]] = [[]]
    used = 0
    for word in _words(markup):
        for part in _broken(word, size, face, width) if _word_widths(word, size, face)[0] > width else (word,):
            bare, spaced = _word_widths(part, size, face)
            # Words set together differ a little from their sum, so a close thing is measured as it will be set.
            is_close = abs(used + bare - width) < size
            needed = line_width([*lines[-1], *_trimmed(part)], size, face) if is_close else used + bare
            if lines[-1] and needed > width:
                lines.append([])
                used = 0
            lines[-1] += part
            used += spaced
        if word[-1].text == "\n":
            lines.append([])
            used = 0
    return tuple(_merged(_trimmed(parts)) for parts in lines)


def fitted(markup: str, size: int, width: int, height: int = 0, face: str = "text") -> tuple[int, tuple[Line, ...]]:
    """For what is printed on a piece: the type shrinks until it fits. A word is broken only once it is very small."""
    least = max(9, size // 2)
    while size > least and widest_word(markup, size, face) > width:
        size -= 1
    while size > 6 and height and round(size * LEADING) * len(wrapped(markup, size, width, face)) > height:
        size -= 1
    return size, wrapped(markup, size, width, face)


@lru_cache(maxsize=256)
def paragraph(
    markup: str, size: int, colour: str, width: int, height: int = 0, face: str = "text", centred: bool = False
) -> Surface:
    size, rows = fitted(markup, size, width, height, face)
    lines = [set_line(parts, size, colour, face) for parts in rows]
    pitch, widest = round(size * LEADING), max(each.width for each in lines)
    surface = blank((widest, pitch * (len(lines) - 1) + lines[-1].height), colour[:7] + "00")
    for row, each in enumerate(lines):
        surface.blit(each, ((widest - each.width) // 2 if centred else 0, row * pitch))
    return surface


def forget() -> None:
    set_line.cache_clear()
    line.cache_clear()
    paragraph.cache_clear()
