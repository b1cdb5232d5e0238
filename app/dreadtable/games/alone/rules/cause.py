"""Where an effect comes from. It goes with the effect from step to step, and is saved with them."""

from msgspec import Struct, field

from dreadtable.referee.play import Play
from dreadtable.table.words import literal


class Cause(Struct, frozen=True, omit_defaults=True):
    source: str = ""  # the card's name
    card: str = ""  # to show meanwhile
    action_number: int = field(default=0, name="deed")  # which of this Turn's Actions it belongs to, from 1
    aim: str = ""  # the option named when the Action was declared
    excused: bool = False  # that option was forbidden, and done anyway
    evil: bool = False  # Evil deals its damage, and so may send it to a Companion
    auto: bool = False  # the referee chooses for Evil

    def __str__(self) -> str:
        return f" ({literal(self.source)})" if self.source else ""

    def focus(self, play: Play) -> str:
        """The card to show enlarged, if it is still on the table."""
        return self.card if self.card in play.pieces else ""
