"""A table made from one seat's view and nothing else, which a game's own readings can be run on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, cycle
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.table.chance import Chance
from dreadtable.table.common_pieces import UNKNOWN
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOX
from dreadtable.table.sight import Row
from dreadtable.table.state import Mark, Piece, Table


class KnownPieces(dict[str, Piece]):
    """One that is asked for by name, and is nowhere in sight, is taken to be in the box."""

    def __missing__(self, name: str) -> Piece:
        return Piece(name, name.partition("#")[0], 0, BOX)


def _guesses(kit: Kit, kind: str, seen: Counter[str], chance: Chance) -> Iterator[str]:
    designs = kit.designs.get(kind, ())
    unseen = [design.id for design in designs for _ in range(design.count - seen.get(design.id, 0))]
    cut = chance.below(len(unseen) or 1)
    return chain(unseen[cut:], unseen[:cut], cycle([design.id for design in designs] or [UNKNOWN]))


class _Rebuilt(NamedTuple):
    row: Row
    pieces: dict[str, Piece]
    names: tuple[str, ...]
    designs: list[str]  # of those in sight
    hidden: list[tuple[str, Piece]]  # with their kinds


def _rebuilt(row: Row) -> _Rebuilt:
    pieces = {
        p.id: Piece(p.id, p.component or "", p.key, p.place, p.x, p.y, p.spot, p.angle, p.up, p.value, p.tags, p.text)
        for p in row
    }
    hidden = [(p.kind, pieces[p.id]) for p in row if p.component is None]
    return _Rebuilt(row, pieces, tuple(pieces), [p.component for p in row if p.component], hidden)


class Knowledge:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._kept: dict[tuple[int, str], _Rebuilt] = {}

    def table(self, seat: int, rows: Iterable[Row], marks: Mapping[str, Mark], chance: Chance) -> Table:
        """A hidden piece keeps its opaque id, and is given a design of its kind that is not in sight: a guess.

        The box, and whatever is veiled from the seat, are absent.
        """
        pieces: dict[str, Piece] = {}
        places: dict[str, tuple[str, ...]] = {}
        designs, hidden = list[str](), list[tuple[str, Piece]]()
        for row in rows:
            kept = self._kept.get((seat, row[0].place))
            if kept is None or kept.row is not row:
                kept = self._kept[seat, row[0].place] = _rebuilt(row)
            pieces |= kept.pieces
            places[row[0].place] = kept.names
            designs += kept.designs
            hidden += kept.hidden
        in_sight, guesses = Counter(designs), dict[str, Iterator[str]]()
        for kind, piece in hidden:
            if kind not in guesses:
                guesses[kind] = _guesses(self.kit, kind, in_sight, chance)
            pieces[piece.id] = replace(piece, component=next(guesses[kind]))
        return Table(pieces, places, marks)
