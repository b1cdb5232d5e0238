"""Collects another tabletop's pieces and notes into a sandbox game."""

import msgspec
from msgspec.structs import replace

from dreadtable.games.sandbox.pack.content import MOST_COPIES, Piece
from dreadtable.importers.cleaning_values import shortened
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item
from dreadtable.packs import limits, trees
from dreadtable.packs.fields import Topic
from dreadtable.table.layout import BOARD
from dreadtable.table.setups import Laid, SetUp
from dreadtable.table.words import literal
from dreadtable.workshop import ids_and_names
from dreadtable.workshop.ids_and_names import RESERVED_IDS
from dreadtable.workshop.pack_draft import PackDraft

LONGEST_TEXT, LONGEST_TOPIC = 1200, 20_000


class GameBuilder:
    """Collects designs and help, and writes them to the pack with one set-up."""

    def __init__(self, draft: PackDraft, origin: object) -> None:
        self.draft, self.origin = draft, origin
        self._ids: dict[Piece, str] = {}
        self._designs: dict[str, Piece] = {}
        self._topics: list[Topic] = []
        self._taken, self._numbers, self._count = set(RESERVED_IDS), dict[str, int](), 0

    def add(self, item: Item, piece: Piece) -> str:
        """Adds one copy of a piece, and returns its design's id. Identical pieces share a design, up to MOST_COPIES."""
        self._count += 1
        limits.check_pieces(self.origin, self._count)
        name = self._ids.get(piece)
        if name is None or self._designs[name].count == MOST_COPIES:
            name = self._ids[piece] = ids_and_names.free_id(piece.name, self._taken, self._numbers)
        count = self._designs[name].count + 1 if name in self._designs else 1
        self._designs[name] = replace(piece, id=name, count=count)
        item.became(claims.piece(name))
        return name

    def add_topic(self, item: Item, heading: str, text: str) -> None:
        """Adds a part of How to play."""
        heading = shortened(item, "heading", heading) or "Notes"
        self._topics.append(Topic(heading, literal(shortened(item, "text", text, LONGEST_TOPIC, True))))
        item.became(claims.topic(heading))

    def finish(self, table: list[Laid]) -> None:
        """Puts everything in the draft, with a set-up that lays out `table`."""
        set_ups = [SetUp("imported", "As it was saved", {BOARD: tuple(table)})] if table else []
        for section, entries in (("pieces", [*self._designs.values()]), ("help", self._topics), ("setups", set_ups)):
            if entries:
                self.draft.put((section,), trees.plain_tree(msgspec.to_builtins(entries)))
