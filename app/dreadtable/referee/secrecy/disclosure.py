"""What an action has let people learn, worked out by comparing what they saw before and after."""

from collections.abc import Collection, Iterable, Iterator

from dreadtable.errors import Refused
from dreadtable.referee.play import Play
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOX
from dreadtable.table.numbering import root_of
from dreadtable.table.sight import is_seen, is_veiled
from dreadtable.table.state import Piece, Table


class WouldDisclose(Refused):
    """The change would show another seat's secrets, so it waits until the players say that they mean it."""


def _changed(before: Table, after: Table) -> Iterator[Piece]:
    was = before.pieces.get
    return (piece for name, piece in after.pieces.items() if was(name) is not piece)


def _sees(kit: Kit, table: Table, piece: Piece | None, seat: int) -> bool:
    return piece is not None and root_of(table.pieces, piece.place) != BOX and is_seen(table.pieces, kit, piece, seat)


def discloses(play: Play, after: Table, findings: Collection[str], by_hand: bool) -> bool:
    """Whether a die was rolled, or anyone saw what they had not: undo cannot take that back."""
    kit, before = play.kit, play.before
    if play.rolls or any(after.marks.get(mark) not in (None, before.marks.get(mark)) for mark in findings):
        return True
    for table in (*(beat.table for beat in play.beats), after):
        for piece in _changed(before, table):
            old, secret = before.pieces.get(piece.id), kit.components[piece.component].secret
            from_box = old is None or root_of(before.pieces, old.place) == BOX
            if from_box and (by_hand or f"supply:{piece.component}" in kit.places):
                continue
            seats = (0, *play.seats) if secret and not is_veiled(table.pieces, kit, piece.place, 0) else (0,)
            if any(_sees(kit, table, piece, seat) and not _sees(kit, before, old, seat) for seat in seats):
                return True
    return False


def exposed(kit: Kit, seats: Iterable[int], before: Table, was: int, after: Table, now: int) -> list[int]:
    """The seats whose secrets come into sight, for someone who saw with the eyes of `was` and sees with `now`'s."""
    pieces = _changed(before, after) if was == now else after.pieces.values()
    olds = (before.pieces.get(piece.id) for piece in pieces if _sees(kit, after, piece, now))
    unseen = [old for old in olds if old and not _sees(kit, before, old, was)]
    return [seat for seat in seats if any(_sees(kit, before, old, seat) for old in unseen)]
