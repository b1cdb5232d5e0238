"""Edits to decks, piles, bags and hands."""

from dreadtable.errors import Refused
from dreadtable.table.common_pieces import BAG, PILE, deck_of
from dreadtable.table.draft import Draft
from dreadtable.table.edits.base import Edit, destination, find, is_a, place_name, set_down, stack, unlocked
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.words import counted


class Shuffle(Edit, frozen=True, tag="shuffle"):
    place: str

    def apply(self, draft: Draft) -> str:
        draft.shuffle(stack(draft, self.place))
        return f"Shuffled {place_name(draft, self.place)}."


class Cut(Edit, frozen=True, tag="cut"):
    place: str

    def apply(self, draft: Draft) -> str:
        cards = draft.places.get(stack(draft, self.place), ())
        if len(cards) < 2:
            raise Refused("There are too few cards to cut.")
        for card in cards[: 1 + draft.chance.below(len(cards) - 1)]:
            draft.move(card, self.place)
        return f"Cut {place_name(draft, self.place)}."


class Draw(Edit, frozen=True, tag="draw"):
    """Drawn to the board, the cards lie in a row from `x`, `y`."""

    place: str
    to: str
    count: int = 1
    x: int = 0
    y: int = 0

    def apply(self, draft: Draft) -> str:
        source, to = stack(draft, self.place), destination(draft, self.to, self.x, self.y)
        if source not in draft.places or self.count < 1:
            raise Refused("There is nothing there to draw.")
        drawn, x = draft.places[source][::-1][: self.count], self.x
        for piece in drawn:
            set_down(draft, piece, to, x, self.y)
            x += draft.component(piece).size[0] + 8
            if not (to in draft.kit.places and draft.kit.places[to].face_down) and not is_a(draft, to, BAG):
                draft.flip(piece, True)
        what = counted(len(drawn), "piece" if is_a(draft, source, BAG) else "card")
        return f"Drew {what} from {place_name(draft, source)} to {place_name(draft, to)}."


class Group(Edit, frozen=True, tag="group"):
    """A new pile on the board, from the bottom up."""

    pieces: tuple[str, ...]
    x: int = 0
    y: int = 0
    spread: bool = False

    def apply(self, draft: Draft) -> str:
        pieces = list(dict.fromkeys(unlocked(draft, piece) for piece in self.pieces))
        pile = draft.add(PILE, destination(draft, BOARD, self.x, self.y))
        draft.change(pile, x=self.x, y=self.y, angle=draft.pieces[pieces[0]].angle if pieces else 0)
        draft.tag(pile, "spread", self.spread)
        for piece in pieces:
            set_down(draft, piece, pile)
        return f"Made a pile of {len(draft.places.get(pile, ()))}."


class Spread(Edit, frozen=True, tag="spread"):
    piece: str
    on: bool = True

    def apply(self, draft: Draft) -> str:
        if not is_a(draft, self.piece, PILE):
            raise Refused("Only a pile on the table can be spread.")
        draft.tag(find(draft, self.piece), "spread", self.on)
        return "Spread a pile." if self.on else "Squared a pile up."


class Gather(Edit, frozen=True, tag="gather"):
    """Shuffles a deck's cards back in from wherever they lie, but for hands, bags, the box and locked ones."""

    place: str

    def apply(self, draft: Draft) -> str:
        deck = stack(draft, self.place)
        kinds = {deck_of(draft.component(card).kind) for card in draft.places.get(deck, ())}
        kinds |= set(draft.kit.places[deck].accepts if deck in draft.kit.places else ())
        kept = {deck, BOX, *draft.kit.private}
        strays = [
            card.id
            for card in draft.pieces.values()
            if deck_of(draft.component(card.id).kind) in kinds and draft.component(card.id).face.style != "room"
            if card.place not in kept and not card.locked and not is_a(draft, card.place, BAG)
        ]
        for card in strays:
            set_down(draft, card, deck)
        for card in draft.places.get(deck, ()):
            draft.flip(card, not draft.component(card).secret)
        draft.shuffle(deck)
        return f"Gathered {counted(len(strays), 'card')} into {place_name(draft, deck)}, and shuffled."


class Show(Edit, frozen=True, tag="show"):
    """Shows a whole hand to everyone, or hides it again."""

    place: str
    on: bool = True

    def apply(self, draft: Draft) -> str:
        if self.place not in draft.kit.private:
            raise Refused("Only a hand can be shown.")
        for card in draft.places.get(self.place, ()):
            draft.tag(card, "shown", self.on)
        if not self.on:
            draft.shuffle_hand(self.place)
        return f"{'Showed' if self.on else 'Hid'} {place_name(draft, self.place)}."
