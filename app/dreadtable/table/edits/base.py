"""What the edits share: finding and naming pieces, and setting one down."""

import math
from typing import ClassVar

from msgspec import Struct

from dreadtable.errors import Refused
from dreadtable.table.common_pieces import BAG, ENDLESS, PILE
from dreadtable.table.draft import Draft
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.sight import is_seen
from dreadtable.table.words import bold, literal

REACH = 100_000  # how far from the middle of the table a piece may lie
DEEPEST = 12  # pieces resting on pieces


class Edit(Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    harmless: ClassVar[bool] = False  # so that Enforce allows it
    only_points: ClassVar[bool] = False  # its one effect on a hidden card is to show where it lies

    def names(self) -> list[str]:
        """The pieces and places that it names."""
        single = (getattr(self, field, "") for field in ("piece", "place", "to"))
        return [*filter(None, single), *getattr(self, "pieces", ())]

    def apply(self, draft: Draft) -> str:
        raise NotImplementedError

    def rolled(self, draft: Draft) -> tuple[str, ...]:
        return ()


def find(draft: Draft, name: str) -> str:
    """A piece by its id, or by an opaque id that a view gave it before this action began."""
    piece = name if name in draft.pieces else draft.opaque_ids.get(name)
    if piece is None or piece not in draft.pieces:
        raise Refused("That piece is not on the table. It may have been shuffled since.")
    return piece


def unlocked(draft: Draft, name: str) -> str:
    piece = find(draft, name)
    if draft.pieces[piece].locked:
        raise Refused("That piece is locked in place. Unlock it first.")
    return piece


def is_a(draft: Draft, piece: str, component: str) -> bool:
    return piece in draft.pieces and draft.pieces[piece].component == component


def is_public(draft: Draft, piece: str) -> bool:
    return is_seen(draft.pieces, draft.kit, draft.pieces[piece], 0)


def called(draft: Draft, piece: str) -> str:
    """A piece's name, as far as everyone at the table knows it."""
    printed, lying = draft.component(piece), draft.pieces[piece]
    if lying.component == PILE:
        return "a pile"
    if is_public(draft, piece):
        named = lying.text if lying.component == BAG else ""
        return bold(named or printed.showing(lying.up, lying.value).title)
    if printed.secret and printed.back and not is_a(draft, lying.place, BAG):
        return f"a face-down {literal(printed.back.title)}"
    return "a hidden piece"


def place_name(draft: Draft, place: str) -> str:
    if place in draft.pieces:
        return called(draft, place)
    return {BOARD: "the table", BOX: "the box"}.get(place) or literal(draft.kit.places[place].label)


def stack(draft: Draft, name: str) -> str:
    """A deck, a hand, a pile or a bag."""
    if name in draft.kit.places or is_a(draft, name, PILE) or is_a(draft, name, BAG):
        return name
    raise Refused("That is not a deck, a pile, a bag or a hand.")


def position(draft: Draft, piece: str) -> tuple[int, int]:
    """Where on the board a piece is, whatever it rests on."""
    x = y = 0.0
    while piece in draft.pieces:
        lying = draft.pieces[piece]
        turn = math.radians(lying.angle)
        x, y = lying.x + x * math.cos(turn) - y * math.sin(turn), lying.y + x * math.sin(turn) + y * math.cos(turn)
        piece = lying.place
    return round(x), round(y)


def _is_slotted(draft: Draft, place: str) -> bool:
    """Cards in slots lie side by side, so tokens can rest on them."""
    return place in draft.kit.places and draft.kit.places[place].arrangement == "slots"


def is_board(draft: Draft, place: str) -> bool:
    return place == BOARD or (place in draft.kit.places and draft.kit.places[place].arrangement == "board")


def destination(draft: Draft, to: str, x: int = 0, y: int = 0) -> str:
    if max(abs(x), abs(y)) > REACH:
        raise Refused("That is beyond the edge of the table.")
    if to in (BOARD, BOX) or to in draft.kit.places:
        return draft.floor if to == BOARD else to
    carrier, depth = find(draft, to), 0
    while carrier in draft.pieces:
        carrier, depth = draft.pieces[carrier].place, depth + 1
        if is_a(draft, carrier, PILE) or is_a(draft, carrier, BAG):
            raise Refused("Nothing can rest on a piece that is in a pile or a bag.")
    if (not is_board(draft, carrier) and not (depth == 1 and _is_slotted(draft, carrier))) or depth > DEEPEST:
        raise Refused("Nothing more can rest on that.")
    return find(draft, to)


def _shed(draft: Draft, rider: str) -> None:
    """What rested on a piece goes back to its supply, if it has one, or else stays on the table."""
    component = draft.pieces[rider].component
    supplies = (p.id for p in draft.kit.places.values() if p.arrangement == "supply" and component in p.accepts)
    supply = None if draft.component(draft.pieces[rider].place).face.style == "room" else next(supplies, None)
    if supply:
        set_down(draft, rider, supply)
    else:
        floor = rider
        while floor in draft.pieces:
            floor = draft.pieces[floor].place
        draft.move(rider, floor if is_board(draft, floor) else BOARD, *position(draft, rider))


def set_down(
    draft: Draft, piece: str, to: str, x: int = 0, y: int = 0, spot: str = "", index: int | None = None
) -> None:
    """Moves a piece as a player would: a pile is added card by card, and what is private stays face down."""
    place, printed, source = draft.kit.places.get(to), draft.component(piece), draft.pieces[piece].place
    contained = (
        (place is not None and not is_board(draft, to)) or to == BOX or is_a(draft, to, PILE) or is_a(draft, to, BAG)
    )
    if piece == to:
        raise Refused("A piece cannot rest on itself.")
    if contained and (printed.id == PILE or (printed.id == BAG and to == BOX)):
        for offset, card in enumerate(draft.places.get(piece, ())):
            set_down(draft, card, to, index=None if index is None else index + offset)
        if printed.id == PILE:
            return
    if source != to != BOX and is_a(draft, source, BAG) and ENDLESS in draft.pieces[source].tags:
        copy_of(draft, piece, source)
    if contained and printed.id == BAG and to != BOX and not is_a(draft, to, BAG):
        raise Refused("A bag stays on the table.")
    if place and place.accepts and printed.kind not in place.accepts and printed.id not in place.accepts:
        raise Refused(f"That does not belong in {place.label}.")
    if contained:
        for rider in () if _is_slotted(draft, to) or printed.id == BAG else draft.places.get(piece, ()):
            if not draft.component(rider).slotted or draft.component(piece).face.plan:
                _shed(draft, rider)
        draft.turn(piece, 0)
        draft.change(piece, locked=False)
        x, y, spot = 0, 0, ""
    was_private = source in draft.kit.private and not is_public(draft, piece)
    draft.move(piece, to, x, y, spot, index)
    open_supply = place is not None and place.arrangement == "supply" and not place.face_down
    if to in draft.kit.private or open_supply or (is_a(draft, source, BAG) and not contained):
        draft.flip(piece, True)
    elif printed.secret and (was_private or is_a(draft, to, BAG) or (place and place.face_down)):
        draft.flip(piece, False)
    elif printed.secret and place and place.arrangement in ("slots", "groups"):
        draft.flip(piece, True)
    if is_a(draft, to, BAG) or (place and place.arrangement == "supply" and place.face_down):
        # Mixed as it goes in, so that the top piece is a blind draw.
        draft.shuffle(to)
    stock = draft.kit.places.get(source)
    if stock and stock.arrangement == "supply" and not stock.face_down and source not in draft.places:
        draft.add(printed.id, source)


def copy_of(draft: Draft, piece: str, to: str) -> str:
    """With all that it carries."""
    old, carried = draft.pieces[piece], draft.places.get(piece, ())
    copy = draft.add(old.component, to)
    draft.change(copy, x=old.x, y=old.y, spot=old.spot, angle=old.angle, up=old.up, value=old.value, text=old.text)
    draft.change(copy, tags=tuple(tag for tag in old.tags if tag in ("spread", ENDLESS)))
    for rider in carried:
        copy_of(draft, rider, copy)
    return copy


def tidy(draft: Draft) -> None:
    """Removes piles that are down to one card or none."""
    for pile in [piece for piece in draft.pieces.values() if piece.component == PILE]:
        cards = draft.places.get(pile.id, ())
        if len(cards) < 2:
            for card in cards:
                draft.move(card, pile.place, pile.x, pile.y, index=draft.places[pile.place].index(pile.id))
                draft.turn(card, pile.angle)
            draft.remove(pile.id)
