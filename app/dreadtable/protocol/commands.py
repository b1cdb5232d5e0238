"""What a client may ask of its host."""

from typing import Annotated

from msgspec import Meta, Struct

from dreadtable.protocol.adjustments import Adjustment
from dreadtable.table.edits import AnyEdit

Name = Annotated[str, Meta(max_length=400)]
Number = Annotated[int, Meta(ge=-1, le=10**12)]
SHORTEST_COUNTDOWN_MS, USUAL_COUNTDOWN_MS, LONGEST_COUNTDOWN_MS = 1500, 2000, 10_000


class Command(Struct, frozen=True, tag_field="command", forbid_unknown_fields=True, omit_defaults=True):
    pass


# Playing


class Answer(Command, frozen=True, tag="answer"):
    prompt: Number
    seat: Number  # the prompt's, since seats that choose together may share a screen, and so an id
    option: Name
    anyway: bool = False


class Hold(Command, frozen=True, tag="hold"):
    """Stops the countdown."""

    prompt: Number


class SupplyDice(Command, frozen=True, tag="supply-dice"):
    faces: tuple[Number, ...]


class DoneByHand(Command, frozen=True, tag="done-by-hand"):
    prompt: Number  # 0 if there is none


class UseCard(Command, frozen=True, tag="use-card"):
    piece: Name


class HandEdits(Command, frozen=True, tag="edit"):
    edits: tuple[AnyEdit, ...]
    sure: bool = False  # even if it shows another seat's secrets


class DoChore(Command, frozen=True, tag="chore"):
    chore: Name


class Undo(Command, frozen=True, tag="undo"):
    pass


class Redo(Command, frozen=True, tag="redo"):
    pass


class Agree(Command, frozen=True, tag="agree"):
    """To another's undo. Whoever asked for it can take it back by not agreeing."""

    proposal: Number
    yes: bool


class PlayOn(Command, frozen=True, tag="play-on"):
    """Lets the computer move, though what could have been redone is then lost."""


# How the table is run


class SetMode(Command, frozen=True, tag="set-mode"):
    mode: Name
    restart: bool = False
    sure: bool = False


class SetPlayers(Command, frozen=True, tag="set-players"):
    players: tuple[Name, ...]
    sure: bool = False


class SetCountdown(Command, frozen=True, tag="set-countdown"):
    ms: Number  # 0 asks every time


class TakeBack(Command, frozen=True, tag="take-back"):
    classes: tuple[Name, ...]


class Adjust(Command, frozen=True, tag="adjust"):
    adjustment: Adjustment
    on: bool = True


# The client itself


class LookAs(Command, frozen=True, tag="look-as"):
    """Lifts the curtain for a seat or, with 0, drops it."""

    seat: Number


class Watching(Command, frozen=True, tag="watching"):
    """The screen has reached the last event of that update, or has `finished` showing it."""

    update: Number
    finished: bool


class Pause(Command, frozen=True, tag="pause"):
    """The table is out of sight on the shared screen, so clocks and computer seats wait."""

    on: bool


class Away(Command, frozen=True, tag="away"):
    on: bool


# Requests, which change nothing but the log


class AskOdds(Command, frozen=True, tag="odds"):
    prompt: Number
    option: Name


class AskHint(Command, frozen=True, tag="hint"):
    prompt: Number


class Peek(Command, frozen=True, tag="peek"):
    piece: Name


class Search(Command, frozen=True, tag="search"):
    place: Name


class OpenBox(Command, frozen=True, tag="open-box"):
    pass


class AskSnapshot(Command, frozen=True, tag="snapshot"):
    index: Number  # -1 is the latest
    seat: Number


class AskLog(Command, frozen=True, tag="log"):
    """The whole public log."""


AnyCommand = (
    Answer | Hold | SupplyDice | DoneByHand | UseCard | HandEdits | DoChore | Undo | Redo | Agree | PlayOn
    | SetMode | SetPlayers | SetCountdown | TakeBack | Adjust | LookAs | Watching | Pause | Away
    | AskOdds | AskHint | Peek | Search | OpenBox | AskSnapshot | AskLog
)  # fmt: skip


class Message(Struct, frozen=True, forbid_unknown_fields=True):
    id: Number  # greater than that of the client's last, so that a repeat does nothing twice
    after: Number  # the last update that the client had
    command: AnyCommand
