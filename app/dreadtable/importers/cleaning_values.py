"""Makes another tabletop's names, numbers, sizes and positions fit our limits, and reports each change."""

import re
from typing import Any

from msgspec.structs import replace

from dreadtable.games.sandbox.pack.components import SMALLEST
from dreadtable.games.sandbox.pack.content import LONGEST, Piece
from dreadtable.importers.reporting.ledger import Item
from dreadtable.table.edits.base import REACH
from dreadtable.table.setups import Laid
from dreadtable.workshop.ids_and_names import LONGEST_NAME, printable

UNREADABLE = "a picture could not be read, so a stand-in shows"
UNUSED_PICTURE = "no piece that came in shows this picture"


def shortened(item: Item, what: str, text: object, longest: int = LONGEST_NAME, lines: bool = False) -> str:
    """The text made printable and cut to `longest`. A cut is reported on `item`, as a change to its `what`."""
    kept = printable(text, longest, lines)
    if isinstance(text, str) and kept != printable(text, len(text), lines):
        item.change(f"its {what} is cut to {longest:,} characters")
    return kept


def clamped(item: Item, what: str, value: int, least: int, most: int) -> int:
    """The value brought within a range. A change is reported on `item`, as one to its `what`."""
    kept = max(least, min(most, value))
    if kept != value:
        item.change(f"its {what} is {kept:,}, not {value:,}")
    return kept


def number(value: Any, otherwise: float = 0) -> float:
    """Any value as a number, or `otherwise` if it is not one or is absurdly large."""
    try:
        found = float(value)
    except (TypeError, ValueError, OverflowError):
        return otherwise
    return found if abs(found) < 1e18 else otherwise


def sized(item: Item, piece: Piece, width: float, height: float) -> Piece:
    """The piece at that size in millimetres, within the limits. With 0 for both, it has the usual size of its kind."""
    if round(longest := max(width, height)) > LONGEST:
        item.change(f"it is shrunk to {LONGEST:,} mm, the most that a piece may be")
        width, height = width * LONGEST / longest, height * LONGEST / longest
    if longest and min(width, height) < SMALLEST:
        item.change(f"it is enlarged to {SMALLEST} mm, the least that a piece may be")
        width, height = max(SMALLEST, width), max(SMALLEST, height)
    return replace(piece, width=min(LONGEST, round(width, 1)), height=min(LONGEST, round(height, 1)))


def placed(item: Item, laid: Laid, x: float, y: float) -> Laid:
    """The piece at that position, or at the table's edge if it is beyond it."""
    if max(abs(x), abs(y)) > REACH:
        item.change("it lay beyond the table, and is now at its edge")
    return replace(laid, x=round(max(-REACH, min(REACH, x))), y=round(max(-REACH, min(REACH, y))))


def cause_of(error: Exception, file: object) -> str:
    """An error's message, without the file name that it starts with."""
    return str(error).removeprefix(f"{file}: ")


def as_words(name: str) -> str:
    """An identifier such as `SnapPoints` or `Custom_Tile`, with spaces between its words."""
    return printable(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", name))
