"""What an event shows, as data, so that any client can stage it without knowing the game."""

from typing import Literal, get_args

from msgspec import Struct

from dreadtable.protocol.commentary import Meter

# One figure picks out another, on the board.
Routine = Literal["aim"]
# A roll or a fight. `throw` has dice and no verdict yet, `rethrow` a few more, and `roll` both at once.
Notable = Literal["declare", "throw", "rethrow", "split", "note", "roll", "verdict", "blow", "fall"]
Major = Literal[
    "sighting", "ambush", "boss", "curse", "hunt", "clue", "hallucination", "envelope", "spoiled", "betrayal", "death",
    "chapter",
]  # fmt: skip
Kind = Routine | Notable | Major


class Figure(Struct, frozen=True, omit_defaults=True):
    design: str
    name: str
    piece: str = ""  # on the board, to tell it from others of its design
    is_enemy: bool = False
    meters: tuple[Meter, ...] = ()
    status: str = ""
    harm: str = ""  # the number that rises from it
    fate: Literal["", "struck", "shaken", "falls"] = ""

    @property
    def key(self) -> str:
        return self.piece or self.design


class Die(Struct, frozen=True, array_like=True):
    piece: str
    worth: str  # what it counts for, in a word or two
    counts: bool


class Throw(Struct, frozen=True, omit_defaults=True):
    """One roller's dice."""

    place: str
    dice: tuple[Die, ...]
    label: str = ""
    total: str = ""


class Moment(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    title: str = ""
    figures: tuple[Figure, ...] = ()  # whoever acts is first
    story: str = ""
    throws: tuple[Throw, ...] = ()
    needed: str = ""
    scale: tuple[int, int] | None = None  # for one die: its highest face, and the highest that passes
    verdict: str = ""
    is_good: bool = False  # for whoever is not an enemy, or else for the one who acts
    card: str = ""  # a design
    picture: str = ""  # a name in the game's art

    @property
    def is_major(self) -> bool:
        return self.kind in get_args(Major)

    @property
    def designs(self) -> list[str]:
        return [*(figure.design for figure in self.figures), *filter(None, [self.card])]
