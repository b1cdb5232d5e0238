"""What the host keeps for each client."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dreadtable.protocol import changes
from dreadtable.protocol.events import Event
from dreadtable.protocol.updates import Notice, Status
from dreadtable.protocol.view import Seen
from dreadtable.referee.history import History
from dreadtable.referee.play import Beat
from dreadtable.table.state import Table


@dataclass
class LookingAway:
    """The others are looking away from the shared screen, and will be told what they missed."""

    table: Table  # as they last saw it
    for_a_card: bool  # The screened side stopped a countdown, and has not taken a turn.
    briefed: bool = False  # It has cards_seen its secrets, so the others have been away for a while.
    missed: list[tuple[int, Beat]] = field(default_factory=list)  # each with its state's number


@dataclass
class Sent:
    """The client's own copy, as far as the host has told it."""

    number: int = 0
    seen: Seen = changes.NOTHING
    log: list[Event] = field(default_factory=list)
    status: Status = field(default_factory=Status)
    designs: set[str] = field(default_factory=set)
    portraits: set[str] = field(default_factory=set)
    searched: frozenset[str] = frozenset()  # the pieces that its last search found
    shown_in: int = 0  # the last update that gave it something to watch
    shown_by: int = 0  # when that must be over, however slowly it is watched
    overtaken_in: int = 0  # the last update that told of a change by someone else


@dataclass(eq=False)
class Client:
    send: Callable[[bytes], None]
    claimed: frozenset[int]
    shared: bool  # It is the screen that everyone sees, and holds whichever seats no other client has claimed.
    viewer: int = 0  # the seat whose secrets it is sent
    looking_away: LookingAway | None = None
    recalled: LookingAway | None = None  # one that has just ended
    briefing: bool = False
    away: bool = False
    paused: bool = False
    paused_at: int = 0
    last_message: int = 0
    reached: int = 0  # the update whose last event it has begun to show
    finished: int = 0
    notices: list[Notice] = field(default_factory=list)
    history: tuple[object, History] | None = None  # with what it was made for
    sent: Sent = field(default_factory=Sent)
