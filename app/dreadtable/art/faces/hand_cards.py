"""Cards that can be read where they lie: a name, a picture and rules, none of it under 18 px."""

from functools import lru_cache

from pygame import Surface

from dreadtable.art import lettering, scans
from dreadtable.art.brush import Brush
from dreadtable.art.faces import cards
from dreadtable.art.lettering import Line
from dreadtable.art.pixels import light, multiply, put
from dreadtable.art.theme import BONE
from dreadtable.table.components import UNBOUGHT, Face
from dreadtable.table.words import literal

Size = tuple[int, int]
BORDER, INSET = 4, 9
TITLE, RULES, SMALLEST, LEADING = 19, 20, 18, 1.16
LEAST_PICTURE, MOST_PICTURE = 52, 150
WIDEST_IN_HAND = 260
NARROW, NARROW_TITLE = 112, 15  # Only a large interface scale has such cards. A longer word would be broken.
WITHOUT_RULES = 118  # A card as low as this has only its name and picture.


def _title_size(width: int) -> int:
    return TITLE if width > NARROW else NARROW_TITLE


def _title_lines(b: Brush, face: Face, width: int) -> tuple[str, tuple[Line, ...]]:
    """A card in the hand is too narrow for most names in the title face."""
    type_face = "title" if width > WIDEST_IN_HAND else "bold"
    return type_face, lettering.wrapped(
        literal(face.title), b.px(_title_size(width)), b.px(width - 2 * INSET), type_face
    )[:2]


def title_height(face: Face, width: int) -> int:
    return 12 + (_title_size(width) + 3) * len(_title_lines(Brush(1), face, width)[1])


def rules_of(face: Face) -> str:
    """A Ceremony card's symbols are part of its rules."""
    symbols = "".join(f"{{{badge.icon}}}" for badge in face.badges if face.style == "story")
    in_force = (line for line in face.text.split("\n") if not line.startswith(UNBOUGHT))
    return "\n".join(filter(None, (*in_force, symbols)))


def _rules_height(face: Face, width: int, size: int) -> int:
    if not rules_of(face):
        return 0
    return round(len(lettering.wrapped(rules_of(face), size, width - 2 * INSET)) * size * LEADING) + 12


def _least_picture(face: Face) -> int:
    return LEAST_PICTURE + (cards.NUMBERS if face.numbers else 0)


@lru_cache(maxsize=1024)
def height_needed(face: Face, width: int) -> int:
    return title_height(face, width) + _least_picture(face) + _rules_height(face, width, SMALLEST)


def _draw_lines(card: Surface, lines: tuple[Line, ...], size: int, face: str, ink: str, middle: float) -> None:
    for row, line in enumerate(lines):
        y = middle + (row - (len(lines) - 1) / 2) * size * LEADING
        put(card, lettering.set_line(line, size, ink, face), (card.width / 2, y))


def _draw_rules(b: Brush, card: Surface, face: Face, size: Size, top: int, type_size: int) -> None:
    """What does not fit ends in an ellipsis. Pointing at the card shows it whole."""
    (w, h), room, frame = size, b.px(size[0] - 2 * INSET), cards.frame_of(face)
    sheet = b.weather(b.blank((w - 2 * BORDER, h - top - BORDER), frame.paper), (1.5, 1.5), 14)
    light(sheet, "#ffffff", "#e6dcd0")
    b.put(card, sheet, (BORDER, top), "topleft")
    lines = lettering.wrapped(rules_of(face), b.px(type_size), room)
    most = max(1, int((h - top - 6) / (type_size * LEADING)))
    if len(lines) > most:
        lines = (*lines[: most - 1], lettering.with_ellipsis(lines[most - 1], b.px(type_size), "text", room))
    _draw_lines(card, lines, b.px(type_size), "text", frame.ink, (top + h - BORDER) / 2 * b.k)


def hand_card(b: Brush, size: Size, face: Face, printed_size: Size) -> Surface:
    (w, h), band = size, title_height(face, size[0])
    card, frame = b.blank(size, cards.stock_of(face)), cards.frame_of(face)
    if scans.is_there(face) and not face.text:
        b.put(card, scans.within(b, size, face.picture), (w / 2, h / 2))
    else:
        type_size = (
            RULES if band + LEAST_PICTURE + _least_picture(face) + _rules_height(face, w, RULES) <= h else SMALLEST
        )
        tall = max(_least_picture(face), h - band - _rules_height(face, w, type_size))
        has_rules = bool(rules_of(face)) and h > WITHOUT_RULES
        tall = min(tall, MOST_PICTURE * w // 170) if has_rules else h - band - BORDER
        b.put(card, cards.illustration(b, (w - 2 * BORDER, tall), face, printed_size), (BORDER, band), "topleft")
        if has_rules:
            _draw_rules(b, card, face, size, band + tall, type_size)
        card.fill(frame.trim, b.rect(BORDER, band - 1, w - 2 * BORDER, 1.5))
        type_face, lines = _title_lines(b, face, w)
        _draw_lines(card, lines, b.px(_title_size(w)), type_face, BONE, (band + 2) / 2 * b.k)
    card.blit(b.plate(size, "#00000000", frame.radius, frame.edge, BORDER))
    card.blit(b.plate(size, "#00000000", frame.radius, frame.trim + "c0", 1.2))
    return multiply(card, b.plate(size, "#ffffff", frame.radius, "#ffffff"))
