"""Who does what: the chores taken back from the referee, and the players' adjustments to its numbers."""

from collections.abc import Sequence
from functools import partial

from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.protocol.commands import Adjust, TakeBack
from dreadtable.protocol.prompts import BY_HAND
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.toolkit.buttons import Button, choices
from dreadtable.ui.toolkit.containers import Column, Form, Grid, Row
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

SIDES = (("referee", "Referee"), ("us", "We do"))


class ChoresScene(Dialog):
    width = 1640

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands.app, "The referee's chores")
        self.commands, self.mirror = commands, commands.mirror
        self.amounts, self.own_side = dict(self.mirror.welcome.amounts), self.mirror.welcome.own_side
        self.form = {"amount": next(iter(self.amounts)), "seat": str(ANYONE), "change": "1", "card": ""}

    def content(self) -> Widget:
        taken = self._taken()
        rows = (
            Row(Text(label, grow=1), choices(SIDES, "us" if name in taken else "referee", partial(self._assign, name)))
            for name, label in self.mirror.welcome.chore_classes
        )
        closed = Text("Switch to Advise or Sandbox to adjust the referee's numbers.", colour="ash")
        adjusting = self._adjusting() if self.mirror.status.hands_allowed else [closed]
        return Grid(
            Column(Text("Who does it", "heading"), *rows),
            Column(Text("Adjust a number", "heading"), *adjusting),
            cell=600,
            gap=40,
        )

    def footer(self) -> Sequence[Button]:
        return [Button("Back to the table", self.leave, "primary")]

    def _taken(self) -> set[str]:
        taken = self.mirror.view.marks.get(BY_HAND, ())
        return {*taken} if isinstance(taken, tuple) else set()

    def _title(self, card: str) -> str:
        designs = (piece.component for piece in self.mirror.view.pieces if piece.id == card and piece.component)
        return next((self.mirror.kit.components[design].face.title for design in designs), "a card")

    def _cards(self) -> list[SeenPiece]:
        """What the chosen seat holds in sight: one of each design."""
        seen = self.commands.display.table.seen
        panels = {each.id for each in seen.layout.panels if each.seat and str(each.seat) == self.form["seat"]}
        places = (
            each
            for each in seen.kit.places.values()
            if each.panel in panels and each.arrangement in ("groups", "slots")
        )
        held = (piece for place in places for piece in seen.inside(place.id) if piece.component)
        return list({piece.component: piece for piece in held if seen.printed(piece).face.style == "card"}.values())

    def _adjusting(self) -> list[Widget]:
        roles = ((str(role.number), role.name) for role in self.mirror.view.roles)
        fields = (
            ("amount", "What", list(self.amounts.items())),
            ("seat", "Whose", [(str(ANYONE), "Anyone"), *roles, ("0", self.own_side)]),
            ("change", "By", [(str(n), f"{n:+}") for n in (-3, -2, -1, 1, 2, 3)]),
            ("card", "Lasts", [("", "Once"), *((card.id, self._title(card.id)) for card in self._cards())]),
        )
        return [
            Form(
                *(
                    (Text(label), choices(values, self.form[key], partial(self._fill, key)))
                    for key, label, values in fields
                )
            ),
            Row(
                Text("Pick a seat to make it last while they hold one of their cards.", "label", grow=1),
                Button("Adjust", self._add, "primary"),
            ),
            *map(self._adjustment, self.mirror.status.adjustments),
        ]

    def _adjustment(self, adjustment: Adjustment) -> Widget:
        lasts = f"while {literal(self._title(adjustment.card))} is held" if adjustment.card else "once"
        return Row(Button("Remove", partial(self._change, adjustment, False)), Text(f"{adjustment}, {lasts}"))

    def _fill(self, key: str, value: str) -> None:
        self.form |= {key: value} | ({"card": ""} if key == "seat" else {})
        self.arrange()

    def _assign(self, name: str, side: str) -> None:
        taken = self._taken() - {name} | ({name} if side == "us" else set())
        self.commands.host.change_quietly(TakeBack(tuple(sorted(taken))), self.arrange)

    def _add(self) -> None:
        seat, card, amount = int(self.form["seat"]), self.form["card"], self.form["amount"]
        whose = {ANYONE: "", 0: f"{self.own_side}: "}.get(seat)
        label = (f"{self.mirror.view.roles[seat - 1].name}: " if whose is None else whose) + self.amounts[amount]
        place = next((piece.place for piece in self.mirror.view.pieces if piece.id == card), "")
        self._change(Adjustment(amount, label, int(self.form["change"]), seat, card, place), True)

    def _change(self, adjustment: Adjustment, on: bool) -> None:
        self.commands.host.change_quietly(Adjust(adjustment, on), self.arrange)
