"""Letters that our fonts lack: set in one of the system's, or else shown as a box with their code."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

import pygame as pg
from pygame import Surface

from dreadtable.art.pixels import blank, put

# Those that each desktop ships for Chinese, Japanese, Korean, the scripts of India and Thailand, Arabic and Hebrew.
SYSTEM_FONTS = (
    "segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol",
    "pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems", "geezapro", "thonburi",
    "notosanscjksc", "notosanscjkjp", "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai",
    "dejavusans", "wenquanyimicrohei", "droidsansfallback", "freeserif",
)  # fmt: skip
SHAPED = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "BENGALI": "Beng", "TAMIL": "Taml", "THAI": "Thai"}
UNASSIGNED, BOX = "\U0010fffd", "box"


@lru_cache(maxsize=32)
def _font(path: str, size: int, script: str = "") -> pg.Font:
    font = pg.Font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pg.DIRECTION_RTL if script in ("Arab", "Hebr") else pg.DIRECTION_LTR)
    return font


def _has(path: str, letter: str) -> bool:
    """A font draws the same sign for every letter that it lacks."""
    try:
        drawn = [pg.image.tobytes(_font(path, 20).render(c, True, "white"), "RGBA") for c in (letter, UNASSIGNED)]
    except (pg.error, OSError):  # It has no width, or the font cannot be read.
        return unicodedata.category(letter)[0] in "MC"
    return drawn[0] != drawn[1]


@cache
def _source(own: str, letter: str) -> tuple[str, str]:
    """The font for a letter, and the script to shape it by."""
    if letter < "\u0180" or _has(own, letter):
        return own, ""
    paths = filter(None, map(pg.font.match_font, SYSTEM_FONTS))
    path = next((each for each in paths if _has(each, letter)), BOX)
    return path, SHAPED.get(unicodedata.name(letter, "").split(" ")[0], "")


def _stretches(own: str, text: str) -> Iterator[tuple[tuple[str, str], str]]:
    letters = [c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f"]
    sources = [_source(own, letter) for letter in letters]
    for n in range(1, len(letters) - 1):  # A space between words of one script is read in its direction.
        sources[n] = (
            sources[n - 1] if letters[n] == " " and sources[n - 1] == sources[n + 1] != (BOX, "") else sources[n]
        )
    for source, pairs in groupby(zip(sources, letters, strict=True), lambda pair: pair[0]):
        yield source, "".join(letter for _, letter in pairs)


def _boxed(own: str, letter: str, size: int, colour: str) -> Surface:
    code, box = f"{ord(letter):04X}", blank((size, size * 1.1), colour[:7] + "00")
    pg.draw.rect(box, colour, box.get_rect().inflate(-2, 0), max(1, size // 20))
    for half, y in ((code[: len(code) // 2], 0.3), (code[len(code) // 2 :], 0.7)):
        put(box, _font(own, max(4, size // 2)).render(half, True, colour), (box.width / 2, box.height * y))
    return box


def is_foreign(own: str, text: str) -> bool:
    return not text.isascii() and any(_source(own, letter)[0] != own for letter in text)


@lru_cache(maxsize=128)
def render(own: str, text: str, size: int, colour: str) -> Surface:
    parts: list[Surface] = []
    for (path, script), words in _stretches(own, text):
        if path == BOX:
            parts += [_boxed(own, letter, size, colour) for letter in words]
        elif _font(path, size, script).size(words)[0]:
            parts.append(_font(path, size, script).render(words, True, colour))
    surface, x = blank((sum(part.width for part in parts), size * 1.4), colour[:7] + "00"), 0
    for part in parts:
        x = put(surface, part, (x, surface.height / 2), "midleft").right
    return surface
