"""A table made from one seat's view and nothing else, which a game's own readings can be run on."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, cycle

from dreadtable.table.chance import Chance
from dreadtable.table.draft import Kit
from dreadtable.table.layout import BOX
from dreadtable.table.plain import UNKNOWN
from dreadtable.table.sight import SeenPiece
from dreadtable.table.state import Mark, Piece, Table


def is_guess(piece: str) -> bool:
    return piece.startswith("?")


class KnownPieces(dict[str, Piece]):
    """One that is asked for by name, and is nowhere in sight, is taken to be in the box."""

    def __missing__(self, name: str) -> Piece:
        return Piece(name, name.partition("#")[0], 0, BOX)


def _guesses(kit: Kit, kind: str, seen: Counter[str | None], chance: Chance) -> Iterator[str]:
    designs = kit.designs.get(kind, ())
    unseen = [design.id for design in designs for _ in range(design.count - seen[design.id])]
    cut = chance.below(len(unseen) or 1)
    return chain(unseen[cut:], unseen[:cut], cycle([design.id for design in designs] or [UNKNOWN]))


def known_table(seen: Sequence[SeenPiece], marks: Mapping[str, Mark], kit: Kit, chance: Chance) -> Table:
    """A hidden piece keeps its opaque id, and is given a design of its kind that is not in sight: a guess.

    The box, and whatever is veiled from the seat, are absent.
    """
    in_sight = Counter([each.component for each in seen])
    guesses: dict[str, Iterator[str]] = {}
    pieces: dict[str, Piece] = {}
    places: dict[str, list[str]] = {}
    for p in seen:
        design = p.component
        if design is None:
            if p.kind not in guesses:
                guesses[p.kind] = _guesses(kit, p.kind, in_sight, chance)
            design = next(guesses[p.kind])
        pieces[p.id] = Piece(p.id, design, p.key, p.place, p.x, p.y, p.spot, p.angle, p.up, p.value, p.tags, p.text)
        places.setdefault(p.place, []).append(p.id)
    return Table(pieces, {place: tuple(names) for place, names in places.items()}, marks)
