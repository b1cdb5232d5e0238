"""The pieces as one seat sees them. Seat 0 is the public: the screen that everyone shares."""

from msgspec import Struct

from dreadtable.table.draft import Kit
from dreadtable.table.layout import BOX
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


def is_seen(kit: Kit, piece: Piece, seat: int) -> bool:
    if not kit.components[piece.component].secret:
        return True
    if piece.place in kit.private:
        return piece.up and kit.places[piece.place].owner == seat
    return piece.up and piece.place != BOX


def seen_id(table: Table, kit: Kit, name: str, seat: int) -> str:
    """What a seat calls a piece. Places keep their names."""
    piece = table.pieces.get(name)
    return name if piece is None or is_seen(kit, piece, seat) else f"?{piece.alias}"


def seen_pieces(table: Table, kit: Kit, seat: int) -> tuple[SeenPiece, ...]:
    """Everything out of the box, each place from bottom to top, in an order that tells nothing."""
    seen = []
    for place, real in sorted((seen_id(table, kit, place, seat), place) for place in table.places if place != BOX):
        for name in table.places[real]:
            p = table.pieces[name]
            kind = kit.components[p.component].kind
            if is_seen(kit, p, seat):
                shown = SeenPiece(
                    p.id, p.alias, kind, p.component, place, p.x, p.y, p.spot, p.angle, p.up, p.value, p.tags
                )
            else:
                shown = SeenPiece(f"?{p.alias}", p.alias, kind, None, place, p.x, p.y, p.spot, p.angle, False, 0, ())
            seen.append(shown)
    return tuple(seen)
