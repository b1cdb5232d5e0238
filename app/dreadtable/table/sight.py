"""The pieces as one seat sees them. Seat 0 is the public: the screen that everyone shares."""

from collections.abc import Mapping
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from dreadtable.table.common_pieces import BAG, PILE, UNKNOWN
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOX, Place
from dreadtable.table.numbering import root_of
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
    return seat != 0 and (seat == place.owner or seat in place.shared_with)


def is_veiled(pieces: Mapping[str, Piece], kit: Kit, place: str, seat: int) -> bool:
    """Whether a place, or a piece and all that rests on it, is wholly out of a seat's sight."""
    place = root_of(pieces, place)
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
Rows = dict[str, Row]  # by place, as the seat calls it


def flattened(rows: Rows) -> Row:
    """Every place from bottom to top, in an order that tells nothing."""
    return tuple(chain.from_iterable(map(rows.__getitem__, sorted(rows))))


def _changed_places(old: Table, new: Table) -> set[str]:
    """The places that may look different."""
    was, lay = old.pieces.get, old.places.get
    changed = [piece for name, piece in new.pieces.items() if was(name) is not piece]
    found = {place for place, inside in new.places.items() if lay(place) is not inside}
    found |= {piece.place for piece in changed} | (old.places.keys() - new.places.keys())
    carriers = [piece.id for piece in changed if piece.id in new.places]
    while carriers:
        found.add(carrier := carriers.pop())
        carriers += (rider for rider in new.places[carrier] if rider in new.places)
    return found


class _Looked(NamedTuple):
    table: Table
    rows: Rows
    names: dict[str, str]  # what the seat calls each place


class Sight:
    """Keeps how the table last looked to each seat, since an action changes little of it."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        owners = (seat for place in kit.places.values() for seat in (place.owner, *place.shared_with))
        self._privy = {*owners, *(each.known_to for each in kit.components.values())}  # The rest see what all do.
        self._looked: dict[int, _Looked] = {}
        self._step: tuple[Table, Table, set[str]] = Table(), Table(), set()

    def rows(self, table: Table, seat: int) -> Rows:
        """Every place but the box. A row that has not changed is the same object. Do not alter what it returns."""
        seat = seat if seat in self._privy else 0
        last = self._looked.get(seat) or _Looked(Table(), {}, {})
        if last.table is table:
            return last.rows
        if self._step[0] is not last.table or self._step[1] is not table:
            self._step = last.table, table, _changed_places(last.table, table)
        rows, names, maybe_revealed = last.rows.copy(), last.names, self._step[2]
        for place in maybe_revealed & names.keys():
            del rows[names.pop(place)]
        for place in maybe_revealed:
            if row := self._row(table, place, seat):
                name = names[place] = row[0].place
                rows[name] = last.rows[name] if last.rows.get(name) == row else row
        self._looked[seat] = _Looked(table, rows, names)
        return rows

    def _row(self, table: Table, place: str, seat: int) -> Row:
        kit, pieces = self.kit, table.pieces
        if root_of(pieces, place) == BOX or (kit.veiled and is_veiled(pieces, kit, place, seat)):
            return ()
        name = seen_id(table, kit, place, seat)
        return tuple(
            uncovered(kit, piece, name) if is_seen(pieces, kit, piece, seat) else _covered(table, kit, piece, name)
            for piece in map(pieces.__getitem__, table.places.get(place, ()))
        )

    def pieces(self, table: Table, seat: int) -> Row:
        return flattened(self.rows(table, seat))
