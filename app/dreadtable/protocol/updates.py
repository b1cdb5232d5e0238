"""What a host sends a client: all that the client needs, and only what its seats may know."""

from typing import Literal

from msgspec import Struct

from dreadtable.protocol.adjustments import Adjustment
from dreadtable.protocol.changes import ViewChange
from dreadtable.protocol.chores import ChoreOffer
from dreadtable.protocol.events import Event
from dreadtable.protocol.moments import Moment
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.view import View
from dreadtable.table.components import Component, Face
from dreadtable.table.layout import Layout
from dreadtable.table.sight import SeenPiece

LOG_DEPTH = 400  # the lines that a client keeps


class Welcome(Struct, frozen=True):
    """What stays the same through a game."""

    game: str
    title: str
    layout: Layout
    shared: bool  # this client is the screen that everyone sees
    refereed: bool
    has_plans: bool  # its tiles have spaces and lines of sight
    largest: int  # the longest side of any piece
    help: tuple[tuple[str, str], ...]
    chore_classes: tuple[tuple[str, str], ...]  # ids and labels
    amounts: tuple[tuple[str, str], ...]
    own_side: str
    kinds_of_player: tuple[tuple[tuple[str, str], ...], ...]  # for each seat


class Design(Struct, frozen=True):
    order: int  # where the box lists it
    component: Component


class Timer(Struct, frozen=True):
    id: str
    ms: int  # left, when it last started or stopped
    running: bool


class DiceRequest(Struct, frozen=True):
    dice: tuple[tuple[str, Component], ...]  # whose each is, and its design
    story: tuple[str, ...]  # what has happened up to the roll


class Proposal(Struct, frozen=True):
    """An undo that waits for agreement."""

    id: int
    text: str
    yours_to_answer: bool


class Status(Struct, frozen=True, omit_defaults=True):
    """Where a client stands, besides what it sees on the table."""

    seats: tuple[int, ...] = ()  # that it holds
    players: tuple[str, ...] = ()
    home: int = 0  # the seat whose view it rests on
    trusted: bool = False  # nobody at this screen has a secret from another
    may_answer: bool = False
    thinking: bool = False  # the computer is to answer
    stalled: bool = False  # the computer waits, so that redo stays possible
    waiting: tuple[int, ...] = ()  # of the seats that choose together, those that have yet to
    hand_to: int = 0  # the seat that may lift the curtain, to decide or to ask for a hint
    curtain: bool = False  # play cannot go on until it does
    briefing: bool = False  # the screened side is looking over its secrets
    secret_hint: bool = False  # a hint needs the curtain
    hands: tuple[int, ...] = ()  # the other seats whose secrets it may turn to
    countdown: Timer | None = None
    may_hold: bool = False
    held: bool = False
    clock: Timer | None = None  # the prompt's own time limit
    hands_allowed: bool = False
    failed: bool = False  # a rule has stumbled
    can_undo: bool = False
    can_redo: bool = False
    undo_barred: str = ""
    undo_discloses: bool = False
    proposal: Proposal | None = None
    dice: DiceRequest | None = None
    chores: tuple[ChoreOffer, ...] = ()
    adjustments: tuple[Adjustment, ...] = ()
    usable: tuple[str, ...] = ()  # an owner's cards that may be used now
    saved: bool = False
    warning: str = ""  # why it is not


class Frame(Struct, frozen=True, omit_defaults=True):
    """One event to play, with the table as it left it."""

    event: Event
    change: ViewChange | None = None
    rolled: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    by_hand: bool = False
    moment: Moment | None = None
    # The others have been looking away. What follows waits a moment for them, or until they say that they are back.
    recall: Literal["", "moment", "click"] = ""


class Notice(Struct, frozen=True):
    kind: Literal["stumbled", "stumped", "declined"]
    text: str


class Refusal(Struct, frozen=True, omit_defaults=True):
    text: str
    rule: str = ""
    unsure: bool = False  # It would show another seat's secrets, and is carried out if it is sent again as `sure`.


class Hint(Struct, frozen=True):
    option: str
    why: str


class Found(Struct, frozen=True):
    piece: SeenPiece
    holds: int  # how many pieces rest on it


class Snapshot(Struct, frozen=True):
    index: int
    count: int
    view: View
    log: tuple[Event, ...]
    new_lines: int  # at the end of the log


class Reply(Struct, frozen=True, omit_defaults=True):
    to: int  # the message's id, or 0 if it could not be read
    refusal: Refusal | None = None
    odds: Odds | None = None
    hint: Hint | None = None
    found: tuple[Found, ...] = ()
    box: tuple[str, ...] = ()
    snapshot: Snapshot | None = None
    log: tuple[Event, ...] = ()


class Update(Struct, frozen=True, omit_defaults=True):
    number: int  # from 1, for each client
    welcome: Welcome | None = None
    designs: tuple[Design, ...] = ()  # those seen for the first time, or given a new picture
    portraits: dict[str, Face] = {}  # by role
    frames: tuple[Frame, ...] = ()
    change: ViewChange | None = None  # from the last frame to the table at rest
    log: tuple[Event, ...] = ()
    new_log: bool = False  # `log` replaces what the client had
    status: Status | None = None
    notices: tuple[Notice, ...] = ()
    reply: Reply | None = None
