"""Gathers another tabletop's pieces into a sandbox game."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from dreadtable.games.sandbox.content import LONGEST, MOST_COPIES, Piece
from dreadtable.packs import limits, trees
from dreadtable.table.edits.base import REACH
from dreadtable.table.layout import BOARD
from dreadtable.table.setups import Laid, SetUp
from dreadtable.workshop import sheets
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.decks import RESERVED_IDS
from dreadtable.workshop.workbook import Workbook

NOUNS = {"die": "die|dice"}
LONGEST_TEXT = 1200


def tidied(text: object, longest: int = 60, lines: bool = False) -> str:
    """Without what could not be printed, or written as YAML."""
    kept = (
        "".join(c if c.isprintable() or (lines and c == "\n") else " " for c in text[: longest * 4])
        if isinstance(text, str)
        else ""
    )
    return re.sub(r" +", " ", kept).strip()[:longest].strip()


def number(value: Any, otherwise: float = 0) -> float:
    try:
        found = float(value)
    except (TypeError, ValueError, OverflowError):
        return otherwise
    return found if abs(found) < 1e9 else otherwise


def along(length: float) -> int:
    return round(max(-REACH, min(REACH, length)))


def millimetres(length: float) -> float:
    return round(max(0, min(LONGEST, length)), 1)


class Haul:
    def __init__(self, book: Workbook, origin: object, account: Account) -> None:
        self.book, self.origin, self.account = book, origin, account
        self._designs: dict[Piece, tuple[str, int]] = {}
        self._taken, self._numbers, self._count = set(RESERVED_IDS), dict[str, int](), 0

    def count(self, noun: str, pieces: int = 1) -> None:
        self._count += pieces
        limits.check_pieces(self.origin, self._count)
        if noun:
            self.account.came_in[NOUNS.get(noun, noun)] += pieces

    def add(self, piece: Piece, copies: int = 1, noun: str | None = None) -> str:
        """Returns its id. Pieces that are alike become copies of one design."""
        self.count(piece.kind if noun is None else noun, copies)
        name, count = self._designs.get(piece) or (sheets.free_id(piece.name, self._taken, self._numbers), 0)
        self._designs[piece] = name, count + copies
        return name

    def finish(self, table: list[Laid]) -> None:
        pieces = [replace(each, id=name, count=min(n, MOST_COPIES)) for each, (name, n) in self._designs.items()]
        self.book.put(("pieces",), trees.plain_tree(msgspec.to_builtins(pieces)))
        if table:
            kept = SetUp("imported", "As it was saved", {BOARD: tuple(table)})
            self.book.put(("setups",), trees.plain_tree(msgspec.to_builtins([kept])))
