"""What a match needs of the place where its history is kept."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from dreadtable.protocol.events import Event
from dreadtable.referee.steps import Step
from dreadtable.table.state import Table


class State(Struct, frozen=True):
    table: Table
    agenda: tuple[Step, ...]  # the next thing last


class Action(Struct, frozen=True, omit_defaults=True):
    """What undo needs to know of an action."""

    disclosed: bool = False  # it rolled or revealed something
    joined: bool = False  # it belongs with the action before it
    toggle: bool = False
    binding: str = ""  # why Enforce will not undo it
    seat: int = 0  # that chose it, or whose view a hand edit was made in
    silent: bool = False  # only that seat's side could tell that it happened


class Journal(Protocol):
    """Numbered states. State 0 is the set-up, and `cursor` is the one on the table."""

    cursor: int
    length: int
    players: tuple[str, ...]  # who plays each seat; empty if people play them all
    asked: tuple[int, ...]  # how many prompts the public, and then each seat, has seen

    @property
    def warning(self) -> str:
        """Why the game is not being saved."""

    def progress(self, round_number: int, over: bool) -> None: ...

    def record(
        self, before: State, after: State, action: Action, events: Sequence[Event], mode: str, asked: tuple[int, ...]
    ) -> None:
        """Append after the cursor, forgetting whatever could have been redone."""

    def state(self, number: int) -> State: ...

    def action(self, number: int) -> Action: ...

    def actions(self, first: int, last: int) -> list[Action]: ...

    def last_unjoined(self, last: int) -> int:
        """The latest action, up to `last`, that does not belong with the one before it; or 0."""

    def count_prompts(self, asked: tuple[int, ...]) -> None: ...

    def seek(self, number: int, note: Event, asked: tuple[int, ...]) -> None: ...

    def note(self, note: Event, mode: str) -> None:
        """Log something that undo does not take back, and keep the mode."""

    def seat(self, players: tuple[str, ...], notes: Sequence[Event]) -> None: ...

    def log(self, seat: int, limit: int) -> list[Event]:
        """The latest events that a seat may read, oldest first."""
