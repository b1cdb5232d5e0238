"""The pieces as one seat sees them. Seat 0 is the public: the screen that everyone shares."""

from collections.abc import Iterator, Mapping
from itertools import chain

from msgspec import Struct

from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOX, Place
from dreadtable.table.plain import BAG, PILE, UNKNOWN
from dreadtable.table.state import Piece, Table


class SeenPiece(Struct, frozen=True, gc=False):
    id: str  # "?" and a number while hidden
    key: int  # the same before and after a flip, so that the screen can follow it
    kind: str
    component: str | None  # None while hidden
    place: str
    x: int
    y: int
    spot: str
    angle: int
    up: bool
    value: int
    tags: tuple[str, ...]
    text: str
    locked: bool


def _is_privy(place: Place, seat: int) -> bool:
    return seat != 0 and (seat == place.owner or seat in place.confidants)


def is_veiled(pieces: Mapping[str, Piece], kit: Kit, place: str, seat: int) -> bool:
    """Whether a place, or a piece and all that rests on it, is wholly out of a seat's sight."""
    while place in pieces:
        place = pieces[place].place
    return place in kit.veiled and not _is_privy(kit.places[place], seat)


def is_seen(pieces: Mapping[str, Piece], kit: Kit, piece: Piece, seat: int) -> bool:
    if kit.veiled and is_veiled(pieces, kit, piece.place, seat):
        return False
    if piece.place in kit.private:
        if not _is_privy(kit.places[piece.place], seat) and "shown" not in piece.tags:
            return False
    elif piece.place in pieces:
        if pieces[piece.place].component == BAG:
            return False
        if seat and kit.components[piece.component].known_to == seat and pieces[piece.place].component != PILE:
            return True
    return not kit.components[piece.component].secret or (piece.up and piece.place != BOX)


def seen_id(table: Table, kit: Kit, name: str, seat: int) -> str:
    """What a seat calls a piece. Places keep their names."""
    piece = table.pieces.get(name)
    return name if piece is None or is_seen(table.pieces, kit, piece, seat) else f"?{piece.alias}"


def uncovered(kit: Kit, p: Piece, place: str) -> SeenPiece:
    kind = kit.components[p.component].kind
    return SeenPiece(
        p.id, p.alias, kind, p.component, place, p.x, p.y, p.spot, p.angle, p.up, p.value, p.tags, p.text, p.locked
    )


def _covered(table: Table, kit: Kit, p: Piece, place: str) -> SeenPiece:
    """A card shows its back. Anything else out of sight, and all that is in a bag, shows nothing."""
    printed = kit.components[p.component]
    bagged = p.place in table.pieces and table.pieces[p.place].component == BAG
    kind = printed.kind if printed.secret and not bagged else UNKNOWN
    angle = 0 if bagged or p.place in kit.private else p.angle
    return SeenPiece(f"?{p.alias}", p.alias, kind, None, place, p.x, p.y, p.spot, angle, False, 0, (), "", p.locked)


Row = tuple[SeenPiece, ...]


class Sight:
    """Keeps how each place last looked to each seat, since an action changes few of them."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._kept: dict[tuple[int, str], tuple[object, Row]] = {}

    def rows(self, table: Table, seat: int) -> Iterator[Row]:
        """Every place but the box, from bottom to top, in an order that tells nothing."""
        kit, pieces = self.kit, table.pieces
        for place, real in sorted((seen_id(table, kit, place, seat), place) for place in table.places if place != BOX):
            carrier = pieces.get(real)
            if (carrier and carrier.place == BOX) or (kit.veiled and is_veiled(pieces, kit, real, seat)):
                continue
            inside = tuple(map(pieces.__getitem__, table.places[real]))
            facts, kept = (place, carrier and carrier.component, inside), self._kept.get((seat, real))
            if kept is None or kept[0] != facts:
                row = (
                    uncovered(kit, p, place) if is_seen(pieces, kit, p, seat) else _covered(table, kit, p, place)
                    for p in inside
                )
                kept = self._kept[seat, real] = facts, tuple(row)
            yield kept[1]

    def pieces(self, table: Table, seat: int) -> Row:
        return tuple(chain.from_iterable(self.rows(table, seat)))
