"""What a hand can do at the table. Each edit checks itself, applies operations, and says what it did."""

from msgspec import Struct

from dreadtable.errors import Refused
from dreadtable.table.draft import Draft
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.sight import is_seen
from dreadtable.table.words import bold, counted, listed, literal

REACH = 100_000  # how far from the middle of the table a piece may lie


def find(draft: Draft, name: str) -> str:
    """A piece by its id, or by the opaque id that a view gave it."""
    if name in draft.pieces:
        return name
    for piece in draft.pieces.values():
        if name == f"?{piece.alias}":
            return piece.id
    raise Refused("That piece is not on the table. It may have been shuffled since.")


def called(draft: Draft, piece: str) -> str:
    """A piece's name, as far as everyone at the table knows it."""
    printed, lying = draft.component(piece), draft.pieces[piece]
    if is_seen(draft.kit, lying, 0) or printed.back is None:
        return bold(printed.showing(lying.up).title)
    return f"a face-down {literal(printed.back.title)}"


def _place_name(draft: Draft, place: str) -> str:
    if place in draft.pieces:
        return called(draft, place)
    return {BOARD: "the table", BOX: "the box"}.get(place) or literal(draft.kit.places[place].label)


def _destination(draft: Draft, piece: str, to: str) -> str:
    if to in (BOARD, BOX):
        return to
    if to not in draft.kit.places:
        return find(draft, to)
    place, printed = draft.kit.places[to], draft.component(piece)
    if place.accepts and printed.kind not in place.accepts and printed.id not in place.accepts:
        raise Refused(f"That does not belong in {place.label}.")
    return to


class Edit(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    def apply(self, draft: Draft) -> str:
        raise NotImplementedError

    def rolled(self, draft: Draft) -> tuple[str, ...]:
        return ()


class Move(Edit, frozen=True, tag="move"):
    piece: str
    to: str
    x: int = 0
    y: int = 0
    spot: str = ""
    under: bool = False

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        to = _destination(draft, piece, self.to)
        if max(abs(self.x), abs(self.y)) > REACH:
            raise Refused("That is beyond the edge of the table.")
        name, source = called(draft, piece), draft.pieces[piece].place
        was_private = not is_seen(draft.kit, draft.pieces[piece], 0) and draft.pieces[piece].up
        draft.move(piece, to, self.x, self.y, self.spot, self.under)
        place = draft.kit.places.get(to)
        if to in draft.kit.private or (place and place.arrangement == "supply" and not place.face_down):
            draft.flip(piece, True)
        elif draft.component(piece).secret and (was_private or (place and place.face_down)):
            draft.flip(piece, False)
        stock, printed = draft.kit.places.get(source), draft.component(piece)
        if stock and stock.arrangement == "supply" and not stock.face_down and source not in draft.places:
            draft.add(printed.id, source)
        return f"Moved {name} to {_place_name(draft, to)}."


class Turn(Edit, frozen=True, tag="turn"):
    piece: str
    steps: int = 1  # clockwise, by the piece's natural step

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        draft.turn(piece, draft.pieces[piece].angle + self.steps * draft.component(piece).turn_step)
        return f"Turned {called(draft, piece)}."


class Flip(Edit, frozen=True, tag="flip"):
    piece: str
    up: bool | None = None

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        if draft.component(piece).back is None:
            raise Refused("That piece is the same on both sides.")
        before = called(draft, piece)
        draft.flip(piece, not draft.pieces[piece].up if self.up is None else self.up)
        return f"Flipped {called(draft, piece) if draft.pieces[piece].up else before}."


class Shuffle(Edit, frozen=True, tag="shuffle"):
    place: str

    def apply(self, draft: Draft) -> str:
        if self.place not in draft.kit.places:
            raise Refused("Only a deck, a pile or a hand can be shuffled.")
        draft.shuffle(self.place)
        return f"Shuffled {_place_name(draft, self.place)}."


class Draw(Edit, frozen=True, tag="draw"):
    place: str
    to: str
    count: int = 1

    def apply(self, draft: Draft) -> str:
        if self.place not in draft.kit.places or self.place not in draft.places or self.count < 1:
            raise Refused("There is nothing there to draw.")
        drawn = draft.places[self.place][::-1][: self.count]
        for piece in drawn:
            Move(piece, self.to).apply(draft)
            if not (self.to in draft.kit.places and draft.kit.places[self.to].face_down):
                draft.flip(piece, True)
        return f"Drew {counted(len(drawn), 'card')} from {_place_name(draft, self.place)}."


class Roll(Edit, frozen=True, tag="roll"):
    pieces: tuple[str, ...]

    def apply(self, draft: Draft) -> str:
        dice = self.rolled(draft)
        if not dice or any(draft.component(die).face.style != "die" for die in dice):
            raise Refused("Only dice can be rolled.")
        return f"Rolled {listed([f'*{draft.roll(die)}*' for die in dice])}."

    def rolled(self, draft: Draft) -> tuple[str, ...]:
        return tuple(find(draft, piece) for piece in self.pieces)


class Count(Edit, frozen=True, tag="count"):
    piece: str
    value: int

    def apply(self, draft: Draft) -> str:
        piece = find(draft, self.piece)
        if draft.component(piece).values is None:
            raise Refused("That piece has no number to set.")
        return f"Set {called(draft, piece)} to *{draft.count(piece, self.value)}*."


AnyEdit = Move | Turn | Flip | Shuffle | Draw | Roll | Count
