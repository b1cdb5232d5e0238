"""One action in progress: the table being changed, who sits at it, and what is said meanwhile."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from types import MappingProxyType
from typing import Any, NamedTuple

from msgspec import Struct, field

from dreadtable.protocol.events import Event
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.view import Seat
from dreadtable.table.components import Component
from dreadtable.table.draft import Draft
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOX
from dreadtable.table.numbering import Names, renamed, renamed_table
from dreadtable.table.sight import is_seen
from dreadtable.table.state import Table
from dreadtable.table.words import bold

CONSULTED = "consulted"  # the mark that lists the manual cards which have had their say in the step at hand
_CHANGING = (
    "pieces",
    "places",
    "marks",
    "chance",
    "dice",
    "unsupplied",
    "beats",
    "needs_alias",
    "maybe_revealed",
    "names",
)


class Setup(Struct, frozen=True):
    """What was settled before the game began."""

    game: str
    scenario: str
    seats: tuple[Seat, ...]
    options: Mapping[str, str]
    empty: bool = False  # everything began in the box
    guests: tuple[Component, ...] = ()  # other games' pieces, which an empty table can take
    cast: tuple[Seat, ...] = ()  # where a seat may play several roles
    seen: tuple[str, ...] = ()  # the sealed things that these players have opened in earlier games
    bot_seed: int = field(default=0, name="whims")  # seeds the computer seats, apart from the table's own chance
    saved_set_up: str = field(default="", name="kept")  # the pack's set-up that the table began as
    seating_seed: int = field(
        default=0, name="lots"
    )  # seeded the drawing of roles, and tells nothing of the table's own chance

    @property
    def roles(self) -> tuple[Seat, ...]:
        return self.cast or self.seats


class Beat(NamedTuple):
    """An event with the table as it left it, so that the screen can show an action a step at a time.

    A private event keeps the table of the event before it.
    """

    event: Event
    table: Table
    rolled: tuple[str, ...]
    unsupplied: int  # how many dice had been rolled at random by then
    by_hand: bool = False  # the players did it, so they need no telling
    about: tuple[str, ...] = ()  # figures to ring, or a face-up card to show enlarged, meanwhile
    names: Names = MappingProxyType({})  # the ids that like copies had taken by then
    moment: Moment | None = None

    def as_seen(self) -> "Beat":
        names = self.names
        if not names:
            return self
        table, rolled, about = renamed_table(self.table, names), renamed(self.rolled, names), renamed(self.about, names)
        return self._replace(table=table, rolled=rolled, about=about, names={})


class NumberDue(Exception):
    """A manual card may adjust a number that a step is about to use."""

    def __init__(self, design: str, seat: int, base: int) -> None:
        super().__init__(design, seat, base)
        self.design, self.seat, self.base = design, seat, base


class Play(Draft):
    amounts: Mapping[str, str] = {}  # the game's, with their labels
    holders: Mapping[str, int] = {}  # the role that each of its own panels belongs to
    onlookers: Sequence[int] = ()  # the seats that are not behind a screen
    verbs: Mapping[str, Any] = {}  # `Rules.verbs`
    hooks: object = None  # `Rules.hooks`
    counts_down = False  # the host gives the screened side's windows a countdown, so none may be skipped
    is_watched = False  # a host has clients to stage its events for
    is_passing = False  # the table is one event of several, too brief to be pointed at

    def __init__(self, table: Table, kit: Kit, setup: Setup, content: object, dice: Iterable[int] = ()) -> None:
        super().__init__(table, kit, dice)
        self.setup = setup
        self.content = content
        self.seats = range(1, len(setup.seats) + 1)
        self.beats: list[Beat] = []
        self.reached: set[str] = set()  # the steps and cards that ran
        self.played: list[str] = []  # the cards that ran in the step at hand
        self.abandoned = False  # set by a step after which nothing else on the agenda makes sense
        self.binding = ""  # why the rules forbid taking this action back

    def scratch(self) -> "Play":
        """A copy to try something on, which nobody sees and nothing keeps."""
        other = Play(self.unseen_table(), self.kit, self.setup, self.content)
        other.verbs, other.hooks = self.verbs, self.hooks
        return other

    def say(
        self,
        text: str,
        cue: str = "",
        rolled: Iterable[str] = (),
        seat: int = 0,
        about: Iterable[str] = (),
        fades: bool = False,
        moment: Moment | None = None,
    ) -> None:
        """Call it after the operations that it tells of. With no text it only paces the animation."""
        if seat:
            table, names = (self.beats[-1].table, self.beats[-1].names) if self.beats else (self.before, {})
        else:
            table, names = self.table(), self.names.copy()
        event = Event(text, cue, seat, fades)
        self.beats.append(Beat(event, table, tuple(rolled), len(self.unsupplied), False, tuple(about), names, moment))

    def name(self, seat: int) -> str:
        return bold(self.setup.seats[seat - 1].name)

    def role_name(self, role: int) -> str:
        return bold(self.setup.roles[role - 1].name)

    def option(self, key: str) -> str:
        return self.setup.options[key]

    def ran(self, design: str) -> None:
        self.reached.add(design)
        self.played.append(design)

    def holder(self, place: str) -> int:
        return self.holders.get(self.kit.places[place].panel, 0) if place in self.kit.places else 0

    def in_play(self, moment: str) -> list[tuple[str, int]]:
        """The manual cards of that moment that lie face up, out of the decks, each with its holder or 0."""
        kit, found = self.kit, []
        for piece in self.pieces.values():
            if piece.component in kit.manuals and kit.manuals[piece.component].moment == moment:
                place = kit.places.get(piece.place)
                stowed = piece.place == BOX or (place and place.arrangement in ("pile", "supply"))
                if not stowed and is_seen(self.pieces, kit, piece, 0):
                    found.append((piece.component, self.holder(piece.place)))
        return found

    def consult(self, amount: str, seat: int, base: int) -> None:
        for design, holder in self.in_play(amount) if self.kit.manuals else ():
            if holder in (0, seat) and f"{design} {seat}" not in self.words(CONSULTED):
                raise NumberDue(design, seat, base)

    def checkpoint(self) -> dict[str, object]:
        return {name: copy(value) if name in _CHANGING else value for name, value in vars(self).items()}

    def restore(self, checkpoint: dict[str, object]) -> None:
        vars(self).update(checkpoint, readings={})
