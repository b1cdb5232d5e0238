"""A change that the players make to a pool, an allowance, a cost or damage."""

from msgspec import Struct

from dreadtable.table.words import literal

ANYONE = -1


class Adjustment(Struct, frozen=True):
    amount: str  # one of the game's `amounts`
    label: str
    change: int
    seat: int = ANYONE  # 0 is the referee's own side
    card: str = ""  # it lasts while this piece lies in `place`; with none, it is used once
    place: str = ""

    def __str__(self) -> str:
        return f"{literal(self.label)} *{self.change:+}*"
