"""Gathers another tabletop's pieces into a sandbox game, and tells the ledger of whatever had to be cut to fit."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from dreadtable.games.sandbox.pack.components import SMALLEST
from dreadtable.games.sandbox.pack.content import LONGEST, MOST_COPIES, Piece
from dreadtable.packs import limits, trees
from dreadtable.packs.fields import Topic
from dreadtable.table.edits.base import REACH
from dreadtable.table.layout import BOARD
from dreadtable.table.setups import Laid, SetUp
from dreadtable.table.words import literal
from dreadtable.workshop import holdings, sheets
from dreadtable.workshop.decks import RESERVED_IDS
from dreadtable.workshop.ledger import Item
from dreadtable.workshop.workbook import Workbook

LONGEST_NAME, LONGEST_TEXT, LONGEST_TOPIC = 60, 1200, 20_000

JOINERS = "\u200c\u200d"  # Python calls them unprintable, but Persian and joined emoji need them.
UNREADABLE = "a picture could not be read, so a stand-in shows"
UNSHOWN = "no piece that came in shows this picture"


def tidied(text: object, longest: int = LONGEST_NAME, lines: bool = False) -> str:
    """Without what could not be printed, or written as YAML."""
    if not isinstance(text, str):
        return ""
    allowed = JOINERS + "\n" if lines else JOINERS
    kept = "".join(c if c.isprintable() or c in allowed else " " for c in text.lstrip()[: longest * 4])
    return re.sub(r" +", " ", kept).strip()[:longest].strip()


def shortened(item: Item, what: str, text: object, longest: int = LONGEST_NAME, lines: bool = False) -> str:
    kept = tidied(text, longest, lines)
    if isinstance(text, str) and kept != tidied(text, len(text), lines):
        item.change(f"its {what} is cut to {longest:,} characters")
    return kept


def clamped(item: Item, what: str, value: int, least: int, most: int) -> int:
    kept = max(least, min(most, value))
    if kept != value:
        item.change(f"its {what} is {kept:,}, not {value:,}")
    return kept


def number(value: Any, otherwise: float = 0) -> float:
    try:
        found = float(value)
    except (TypeError, ValueError, OverflowError):
        return otherwise
    return found if abs(found) < 1e18 else otherwise


def sized(item: Item, piece: Piece, width: float, height: float) -> Piece:
    """In millimetres. With 0 for both, it has the usual size of its kind."""
    if round(longest := max(width, height)) > LONGEST:
        item.change(f"it is shrunk to {LONGEST:,} mm, the most that a piece may be")
        width, height = width * LONGEST / longest, height * LONGEST / longest
    if longest and min(width, height) < SMALLEST:
        item.change(f"it is enlarged to {SMALLEST} mm, the least that a piece may be")
        width, height = max(SMALLEST, width), max(SMALLEST, height)
    return replace(piece, width=min(LONGEST, round(width, 1)), height=min(LONGEST, round(height, 1)))


def placed(item: Item, laid: Laid, x: float, y: float) -> Laid:
    if max(abs(x), abs(y)) > REACH:
        item.change("it lay beyond the table, and is now at its edge")
    return replace(laid, x=round(max(-REACH, min(REACH, x))), y=round(max(-REACH, min(REACH, y))))


def cause_of(error: Exception, file: object) -> str:
    return str(error).removeprefix(f"{file}: ")


def spaced(name: str) -> str:
    """A program's name for something, as words."""
    return tidied(re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", name))


class GameBuilder:
    """Collects designs and help, and writes them to the pack with one set-up."""

    def __init__(self, book: Workbook, origin: object) -> None:
        self.book, self.origin = book, origin
        self._ids: dict[Piece, str] = {}
        self._designs: dict[str, Piece] = {}
        self._topics: list[Topic] = []
        self._taken, self._numbers, self._count = set(RESERVED_IDS), dict[str, int](), 0

    def add(self, item: Item, piece: Piece) -> str:
        """One copy. Returns its id. Pieces that are alike share a design, until it has all the copies that it may."""
        self._count += 1
        limits.check_pieces(self.origin, self._count)
        name = self._ids.get(piece)
        if name is None or self._designs[name].count == MOST_COPIES:
            name = self._ids[piece] = sheets.free_id(piece.name, self._taken, self._numbers)
        count = self._designs[name].count + 1 if name in self._designs else 1
        self._designs[name] = replace(piece, id=name, count=count)
        item.became(holdings.piece(name))
        return name

    def add_topic(self, item: Item, heading: str, text: str) -> None:
        heading = shortened(item, "heading", heading) or "Notes"
        self._topics.append(Topic(heading, literal(shortened(item, "text", text, LONGEST_TOPIC, True))))
        item.became(holdings.topic(heading))

    def finish(self, table: list[Laid]) -> None:
        set_ups = [SetUp("imported", "As it was saved", {BOARD: tuple(table)})] if table else []
        for section, entries in (("pieces", [*self._designs.values()]), ("help", self._topics), ("setups", set_ups)):
            if entries:
                self.book.put((section,), trees.plain_tree(msgspec.to_builtins(entries)))
