"""Cards that can be read where they lie: a name, a picture and rules, none of it under 18 px."""

from functools import lru_cache

from pygame import Surface

from dreadtable.art import cards, lettering, scans
from dreadtable.art.brush import Brush
from dreadtable.art.lettering import Line
from dreadtable.art.pixels import light, mix, multiply, put
from dreadtable.art.theme import BONE, BRASS, INK
from dreadtable.table.components import Face
from dreadtable.table.words import literal

Size = tuple[int, int]
BORDER, INSET = 4, 9
TITLE, RULES, SMALLEST, LEADING = 19, 20, 18, 1.16
LEAST_PICTURE, MOST_PICTURE = 46, 150
WITHOUT_RULES = 118  # A card as low as this has only its name and picture.
PAPER = "#ecdfbf"


def _title_lines(b: Brush, face: Face, width: int) -> tuple[str, tuple[Line, ...]]:
    """In the title face if that fits on one line, and else in the narrower bold."""
    name, room = literal(face.title), b.px(width - 2 * INSET)
    formal = lettering.wrapped(name, b.px(TITLE), room, "title")
    return ("title", formal) if len(formal) == 1 else ("bold", lettering.wrapped(name, b.px(TITLE), room, "bold")[:2])


def title_height(face: Face, width: int) -> int:
    return 12 + 22 * len(_title_lines(Brush(1), face, width)[1])


def rules_of(face: Face) -> str:
    """A Ceremony card's symbols are part of its rules."""
    symbols = "".join(f"{{{badge.icon}}}" for badge in face.badges if face.style == "story")
    return "\n".join(filter(None, (face.text, symbols)))


def _rules_height(face: Face, width: int, size: int) -> int:
    if not rules_of(face):
        return 0
    return round(len(lettering.wrapped(rules_of(face), size, width - 2 * INSET)) * size * LEADING) + 12


@lru_cache(maxsize=1024)
def height_needed(face: Face, width: int) -> int:
    return title_height(face, width) + LEAST_PICTURE + _rules_height(face, width, SMALLEST)


def _draw_lines(card: Surface, lines: tuple[Line, ...], size: int, face: str, ink: str, middle: float) -> None:
    for row, line in enumerate(lines):
        y = middle + (row - (len(lines) - 1) / 2) * size * LEADING
        put(card, lettering.set_line(line, size, ink, face), (card.width / 2, y))


def _draw_rules(b: Brush, card: Surface, face: Face, size: Size, top: int, type_size: int) -> None:
    """What does not fit ends in an ellipsis. Pointing at the card shows it whole."""
    (w, h), room = size, b.px(size[0] - 2 * INSET)
    sheet = light(b.weather(b.blank((w - 2 * BORDER, h - top - BORDER), PAPER), (1.5, 1.5), 14), "#ffffff", "#e6d8bc")
    b.put(card, sheet, (BORDER, top), "topleft")
    lines = lettering.wrapped(rules_of(face), b.px(type_size), room)
    most = max(1, int((h - top - 6) / (type_size * LEADING)))
    if len(lines) > most:
        lines = (*lines[: most - 1], lettering.with_ellipsis(lines[most - 1], b.px(type_size), "text", room))
    _draw_lines(card, lines, b.px(type_size), "text", INK, (top + h - BORDER) / 2 * b.k)


def hand_card(b: Brush, size: Size, face: Face, printed_size: Size) -> Surface:
    (w, h), band = size, title_height(face, size[0])
    card = b.blank(size, cards.STOCK.get(face.style) or mix(face.colour, "#14100e", 0.62))
    if scans.is_there(face) and not face.text:
        b.put(card, scans.within(b, size, face.picture), (w / 2, h / 2))
    else:
        type_size = RULES if band + LEAST_PICTURE * 2 + _rules_height(face, w, RULES) <= h else SMALLEST
        tall = max(LEAST_PICTURE, h - band - _rules_height(face, w, type_size))
        has_rules = bool(rules_of(face)) and h > WITHOUT_RULES
        tall = min(tall, MOST_PICTURE * w // 200) if has_rules else h - band - BORDER
        b.put(card, cards.illustration(b, (w - 2 * BORDER, tall), face, printed_size), (BORDER, band), "topleft")
        if has_rules:
            _draw_rules(b, card, face, size, band + tall, type_size)
        card.fill(BRASS, b.rect(BORDER, band - 1, w - 2 * BORDER, 1.5))
        type_face, lines = _title_lines(b, face, w)
        _draw_lines(card, lines, b.px(TITLE), type_face, BONE, (band + 2) / 2 * b.k)
    card.blit(b.plate(size, "#00000000", 10, "#0c0908", BORDER))
    card.blit(b.plate(size, "#00000000", 10, BRASS + "a0", 1.2))
    return multiply(card, b.plate(size, "#ffffff", 10, "#ffffff"))
