"""The pieces as one seat sees them. Seat 0 is the public: the screen that everyone shares."""

from collections.abc import Mapping

from msgspec import Struct

from dreadtable.table.draft import Kit
from dreadtable.table.layout import BOX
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


def is_seen(pieces: Mapping[str, Piece], kit: Kit, piece: Piece, seat: int) -> bool:
    if piece.place in kit.private:
        place = kit.places[piece.place]
        if not (seat and seat in (place.owner, place.confidant)) and "shown" not in piece.tags:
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


def seen_pieces(table: Table, kit: Kit, seat: int) -> tuple[SeenPiece, ...]:
    """Everything out of the box, each place from bottom to top, in an order that tells nothing."""
    pieces = table.pieces
    return tuple(
        uncovered(kit, piece, place) if is_seen(pieces, kit, piece, seat) else _covered(table, kit, piece, place)
        for place, real in sorted((seen_id(table, kit, place, seat), place) for place in table.places if place != BOX)
        if real not in pieces or pieces[real].place != BOX
        for piece in map(pieces.__getitem__, table.places[real])
    )
