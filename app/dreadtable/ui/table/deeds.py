"""All that can be done to pieces without dragging them. The right-click menu and the keys both come from here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from pygame import Vector2

from dreadtable.table.common_pieces import BAG, NOTE, PILE, TRAY
from dreadtable.table.edits import (
    AnyEdit,
    Count,
    Cut,
    Draw,
    Flip,
    Gather,
    Group,
    Lock,
    Move,
    Restack,
    Roll,
    Show,
    Shuffle,
    Spread,
    Turn,
)
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.words import literal
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.drops import accepts
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.rummage import Rummage


class Deed(NamedTuple):
    label: str
    key: str
    do: Callable[[], object]


class Deeds:
    """`pointed` is the piece under the pointer, or a selection."""

    def __init__(self, table: Arrangement, pointed: Sequence[Placed], hands: Rummage) -> None:
        self.table, self.pointed, self.hands = table, pointed, hands
        self.wholes = list({whole.piece.key: whole for whole in map(table.whole, pointed)}.values())
        self.stack = table.stack_of(pointed[0]) if len(pointed) == 1 else ""

    def __iter__(self) -> Iterator[Deed]:
        yield from self._dice()
        if self.stack:
            yield from self._stack()
        yield from self._pieces()
        if len(self.pointed) == 1:
            yield from self._homes(self.pointed[0])

    def for_number(self, number: int) -> list[AnyEdit]:
        """Typed over a deck it draws that many, and over dice and markers it sets them."""
        if self.stack and not self.pointed[0].printed.values:
            return [self._draw(number)]
        return [Count(each.piece.id, number) for each in self.pointed if each.printed.values]

    def _deed(self, label: str, key: str, *edits: AnyEdit) -> Deed:
        return Deed(label, key, partial(self.hands.conduct.edit, edits))

    def _draw(self, count: int) -> Draw:
        """To where the deck deals, or else to the hand that is on screen, or else beside it."""
        table, place, first = self.table, self.table.kit.places.get(self.stack), self.pointed[0]
        hand = table.staged if table.view.seat and table.staged != self.stack else ""
        to = hand if hand and accepts(table.kit.places[hand], first) else place.deals_to if place else ""
        at = first.point + Vector2(first.look.size[0] + 16, 0) if first.on_board else table.camera.centre
        return Draw(self.stack, to, count) if to else Draw(self.stack, BOARD, count, round(at.x), round(at.y))

    def _dice(self) -> Iterator[Deed]:
        dice = tuple(each.piece.id for each in self.pointed if each.printed.face.style == "die")
        first = self.pointed[0].piece
        if dice:
            yield self._deed("Roll", "r", Roll(dice))
            row = self.table.kit.places.get(first.place)
            if row is None or row.arrangement != "dice":
                yield self._deed("Roll in the tray", "t", *(Move(die, TRAY) for die in dice), Roll(dice))
            elif len(dice) == 1 < len(self.table.contents[row.id]):
                yield self._deed("Roll the row", "t", Roll(tuple(die.id for die in self.table.contents[row.id])))
        if counted := [each.piece for each in self.pointed if each.printed.values]:
            up, down = ("Next face", "Previous face") if self.pointed[0].printed.states else ("Count up", "Count down")
            yield self._deed(up, "+", *(Count(piece.id, piece.value + 1) for piece in counted))
            yield self._deed(down, "-", *(Count(piece.id, piece.value - 1) for piece in counted))
            yield Deed("Set to…", "0-9", partial(self.hands.ask_number, "Set it to", self.for_number))

    def _stack(self) -> Iterator[Deed]:
        table, stack, top = self.table, self.stack, self.pointed[0]
        place, cards = table.kit.places.get(stack), table.contents.get(stack, [])
        pile, bagged = table.pile_of(top), top.piece.component == BAG
        if not cards or top.printed.values:
            return
        yield Deed("Draw…", "0-9", partial(self.hands.ask_number, "Draw how many?", self.for_number))
        if place and place.owner:
            shown = "shown" in cards[0].tags
            yield self._deed("Hide the hand" if shown else "Show the hand to all", "h", Show(stack, not shown))
            return
        if place and place.arrangement == "supply" and not place.face_down:
            return
        yield Deed("Deal to each hand…", "", partial(self.hands.ask_number, "Deal how many to each?", self._deal))
        yield Deed("Search", "/", partial(self.hands.search, stack))
        if bagged:
            return
        yield self._deed("Shuffle", "r", Shuffle(stack))
        yield self._deed("Cut", "c", Cut(stack))
        yield self._deed("Put the card under", "u", Move(top.piece.id, stack, under=True))
        if pile or (place and place.face_down):
            yield self._deed("Gather the discards", "b", Gather(stack))
        if place and place.arrangement == "pile" and len(cards) > 1:
            yield Deed("Spread on the table", "x", partial(self.hands.spread, [card.id for card in cards]))
        if pile:
            spread = "spread" in pile.piece.tags
            yield self._deed("Square up" if spread else "Spread", "x", Spread(stack, not spread))

    def _deal(self, count: int) -> list[AnyEdit]:
        hands = self._hands()
        cards = min(count * len(hands), len(self.table.contents[self.stack]))
        return [Draw(self.stack, hand) for hand in islice(cycle(hands.values()), max(0, cards))]

    def _pieces(self) -> Iterator[Deed]:
        first, free = self.wholes[0], [each for each in self.wholes if not each.piece.locked]
        on_board = [each.piece.id for each in free if each.on_board]
        if sided := [each for each in free if each.printed.back or each.piece.component == PILE]:
            label = ("Stand up" if first.look.face.lying else "Lay down") if first.is_figure else "Flip"
            if first.printed.barrier:
                label = f"Flip: {literal(first.printed.showing(not first.piece.up).title)}"
            yield self._deed(label, "f", *(Flip(each.piece.id) for each in sided))
        if turning := [
            each.piece.id
            for each in free
            if each.on_board and each.printed.turn_step and each.printed.face.style != "die"
        ]:
            yield self._deed("Turn left", "q", *(Turn(piece, -1) for piece in turning))
            yield self._deed("Turn right", "e", *(Turn(piece) for piece in turning))
        if len(self.pointed) == 1 and self.pointed[0].piece.component is None:
            yield Deed("Peek", "p", partial(self.hands.peek, self.pointed[0]))
        if first.piece.component == NOTE:
            yield Deed("Write…", "return", partial(self.hands.write, first))
        if len(on_board) > 1:
            yield self._deed("Make a pile", "g", Group(tuple(on_board), round(first.point.x), round(first.point.y)))
        if on_board:
            yield self._deed("Raise", "page up", *(Restack(piece) for piece in on_board))
            yield self._deed("Lower", "page down", *(Restack(piece, False) for piece in on_board))
        if first.on_board or first.piece.locked:
            yield self._deed(
                "Lock" if free else "Unlock", "l", *(Lock(each.piece.id, bool(free)) for each in self.wholes)
            )
        yield Deed("Copy", "ctrl+c", partial(self.hands.copy, self.wholes))
        if len(self.pointed) == 1 and self.hands.conduct.owner.takes_picture(self.pointed[0]):
            yield Deed("Give it a picture…", "", partial(self.hands.conduct.owner.pick_picture, self.pointed[0]))
        if free:
            yield self._deed("Put back in the box", "delete", *(Move(each.piece.id, BOX) for each in free))

    def _homes(self, placed: Placed) -> Iterator[Deed]:
        for place in self.table.kit.places.values():
            if place.id != placed.piece.place and place.accepts and accepts(place, placed) and not placed.piece.locked:
                if place.arrangement == "supply":
                    yield self._deed("Back to the supply", "", Move(placed.piece.id, place.id))
                elif place.arrangement == "pile":
                    yield self._deed(f"Onto {literal(place.label)}", "", Move(placed.piece.id, place.id))
        lying = self.table.kit.places.get(placed.piece.place)
        if lying and lying.arrangement == "single" and placed.printed.secret:
            seat = next(panel.seat for panel in self.table.frame.layout.panels if panel.id == lying.panel)
            if hand := self._hands().get(seat):
                yield self._deed("Back to the hand", "", Move(placed.piece.id, hand))

    def _hands(self) -> dict[int, str]:
        places = self.table.kit.places.values()
        return {place.owner: place.id for place in places if place.owner > 0 and not place.accepts}
