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
from dreadtable.ui.table.input.drops import accepts
from dreadtable.ui.table.input.sandbox_tools import SandboxTools
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement


class PieceAction(NamedTuple):
    label: str
    key: str
    do: Callable[[], object]


class PieceActions:
    """`pointed` is the piece under the pointer, or a selection."""

    def __init__(self, table: Arrangement, pointed: Sequence[Placed], tools: SandboxTools) -> None:
        self.table, self.pointed, self.tools = table, pointed, tools
        self.wholes = list({whole.piece.key: whole for whole in map(table.whole, pointed)}.values())
        self.stack = table.stack_of(pointed[0]) if len(pointed) == 1 else ""

    def __iter__(self) -> Iterator[PieceAction]:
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

    def _action(self, label: str, key: str, *edits: AnyEdit) -> PieceAction:
        return PieceAction(label, key, partial(self.tools.commands.edit, edits))

    def _draw(self, count: int) -> Draw:
        """To where the deck deals, or else to the hand that is on screen, or else beside it."""
        table, place, first = self.table, self.table.kit.places.get(self.stack), self.pointed[0]
        hand = table.hud.hand.staged if table.view.seat and table.hud.hand.staged != self.stack else ""
        to = hand if hand and accepts(table.kit.places[hand], first) else place.deals_to if place else ""
        at = (
            first.point + Vector2(first.look.size[0] + 16, 0)
            if first.on_board
            else table.camera.to_board(Vector2(table.clear_area.center))
        )
        return Draw(self.stack, to, count) if to else Draw(self.stack, BOARD, count, round(at.x), round(at.y))

    def _dice(self) -> Iterator[PieceAction]:
        dice = tuple(each.piece.id for each in self.pointed if each.printed.face.style == "die")
        first = self.pointed[0].piece
        if dice:
            yield self._action("Roll", "r", Roll(dice))
            row = self.table.kit.places.get(first.place)
            if row is None or row.arrangement != "dice":
                yield self._action("Roll in the tray", "t", *(Move(die, TRAY) for die in dice), Roll(dice))
            elif len(dice) == 1 < len(self.table.seen.inside(row.id)):
                yield self._action("Roll the row", "t", Roll(tuple(die.id for die in self.table.seen.inside(row.id))))
        if counted := [each.piece for each in self.pointed if each.printed.values]:
            up, down = ("Next face", "Previous face") if self.pointed[0].printed.states else ("Count up", "Count down")
            yield self._action(up, "+", *(Count(piece.id, piece.value + 1) for piece in counted))
            yield self._action(down, "-", *(Count(piece.id, piece.value - 1) for piece in counted))
            yield PieceAction("Set to…", "0-9", partial(self.tools.ask_number, "Set it to", self.for_number))

    def _stack(self) -> Iterator[PieceAction]:
        table, stack, top = self.table, self.stack, self.pointed[0]
        place, cards = table.kit.places.get(stack), table.seen.inside(stack)
        pile, bagged = table.pile_of(top), top.piece.component == BAG
        if not cards or top.printed.values:
            return
        yield PieceAction("Draw…", "0-9", partial(self.tools.ask_number, "Draw how many?", self.for_number))
        if place and place.owner:
            shown = "shown" in cards[0].tags
            yield self._action("Hide the hand" if shown else "Show the hand to all", "h", Show(stack, not shown))
            return
        if place and place.arrangement == "supply" and not place.face_down:
            return
        yield PieceAction(
            "Deal to each hand…", "", partial(self.tools.ask_number, "Deal how many to each?", self._deal)
        )
        yield PieceAction("Search", "/", partial(self.tools.search, stack))
        if bagged:
            return
        yield self._action("Shuffle", "r", Shuffle(stack))
        yield self._action("Cut", "c", Cut(stack))
        yield self._action("Put the card under", "u", Move(top.piece.id, stack, under=True))
        if pile or (place and place.face_down):
            yield self._action("Gather the discards", "b", Gather(stack))
        if place and place.arrangement == "pile" and len(cards) > 1:
            yield PieceAction("Spread on the table", "x", partial(self.tools.spread, [card.id for card in cards]))
        if pile:
            spread = "spread" in pile.piece.tags
            yield self._action("Square up" if spread else "Spread", "x", Spread(stack, not spread))

    def _deal(self, count: int) -> list[AnyEdit]:
        hands = self._hands()
        cards = min(count * len(hands), len(self.table.seen.inside(self.stack)))
        return [Draw(self.stack, hand) for hand in islice(cycle(hands.values()), max(0, cards))]

    def _pieces(self) -> Iterator[PieceAction]:
        first, free = self.wholes[0], [each for each in self.wholes if not each.piece.locked]
        on_board = [each.piece.id for each in free if each.on_board]
        if sided := [each for each in free if each.printed.back or each.piece.component == PILE]:
            label = ("Stand up" if first.look.face.lying else "Lay down") if first.is_figure else "Flip"
            if first.printed.barrier:
                label = f"Flip: {literal(first.printed.showing(not first.piece.up).title)}"
            yield self._action(label, "f", *(Flip(each.piece.id) for each in sided))
        if turning := [
            each.piece.id
            for each in free
            if each.on_board and each.printed.turn_step and each.printed.face.style != "die"
        ]:
            yield self._action("Turn left", "q", *(Turn(piece, -1) for piece in turning))
            yield self._action("Turn right", "e", *(Turn(piece) for piece in turning))
        if len(self.pointed) == 1 and self.pointed[0].piece.component is None:
            yield PieceAction("Peek", "p", partial(self.tools.peek, self.pointed[0]))
        if first.piece.component == NOTE:
            yield PieceAction("Write…", "return", partial(self.tools.write, first))
        if len(on_board) > 1:
            yield self._action("Make a pile", "g", Group(tuple(on_board), round(first.point.x), round(first.point.y)))
        if on_board:
            yield self._action("Raise", "page up", *(Restack(piece) for piece in on_board))
            yield self._action("Lower", "page down", *(Restack(piece, False) for piece in on_board))
        if first.on_board or first.piece.locked:
            yield self._action(
                "Lock" if free else "Unlock", "l", *(Lock(each.piece.id, bool(free)) for each in self.wholes)
            )
        yield PieceAction("Copy", "ctrl+c", partial(self.tools.copy, self.wholes))
        if len(self.pointed) == 1 and self.tools.commands.owner.takes_picture(self.pointed[0]):
            yield PieceAction(
                "Give it a picture…", "", partial(self.tools.commands.owner.pick_picture, self.pointed[0])
            )
        if free:
            yield self._action("Put back in the box", "delete", *(Move(each.piece.id, BOX) for each in free))

    def _homes(self, placed: Placed) -> Iterator[PieceAction]:
        for place in self.table.kit.places.values():
            if place.id != placed.piece.place and place.accepts and accepts(place, placed) and not placed.piece.locked:
                if place.arrangement == "supply":
                    yield self._action("Back to the supply", "", Move(placed.piece.id, place.id))
                elif place.arrangement == "pile":
                    yield self._action(f"Onto {literal(place.label)}", "", Move(placed.piece.id, place.id))
        lying = self.table.kit.places.get(placed.piece.place)
        if lying and lying.arrangement == "single" and placed.printed.secret:
            seat = next(panel.seat for panel in self.table.layout.panels if panel.id == lying.panel)
            if hand := self._hands().get(seat):
                yield self._action("Back to the hand", "", Move(placed.piece.id, hand))

    def _hands(self) -> dict[int, str]:
        places = self.table.kit.places.values()
        return {place.owner: place.id for place in places if place.owner > 0 and not place.accepts}
