"""Public remarks on the table, which a game works out on reading: its sheets, captions, labels and light."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

Light = Literal["lit", "dim", "dark"]


class Meter(Struct, frozen=True, array_like=True):
    """A number out of a total, shown as a bar."""

    id: str  # by which the guide explains it
    label: str
    icon: str
    value: int
    most: int
    colour: str = "health"


class Sheet(Struct, frozen=True, omit_defaults=True):
    """The numbers on a panel."""

    character: str = ""  # the name that the log calls them by
    status: str = ""
    meters: tuple[Meter, ...] = ()
    attributes: tuple[tuple[str, int], ...] = ()
    has_had_turn: bool = False  # this round, where the players choose who goes next


class Health(Struct, frozen=True, array_like=True):
    """A monster's. Where its health is secret `most` is 0, and only the damage is shown."""

    damage: int
    most: int = 0


class Commentary(Struct, frozen=True, omit_defaults=True):
    captions: Mapping[str, str]
    phase: int = 0
    good: tuple[str, ...] = ()  # pieces to tick: successes, the cards that count
    idle: tuple[str, ...] = ()  # pieces to dim
    notes: Mapping[str, str] = {}  # a word to pin on a piece
    focus: str = ""  # the piece to show enlarged when nothing else claims the space
    sought: tuple[str, ...] = ()  # the pieces and spaces that the players' goals concern
    details: Mapping[str, str] = {}  # what a piece says when enlarged, where that has changed in play
    closeup: str = ""  # a piece that has the board's place, with all that rests on it
    pins: Mapping[str, tuple[str, str]] = {}  # a colour and a few words, for a label on a piece
    acting: int = 0  # the role whose turn it is, where turns are taken one at a time
    sheets: Mapping[str, Sheet] = {}  # by panel
    health: Mapping[str, Health] = {}  # by figure
    prey: Mapping[str, tuple[str, ...]] = {}  # by monster, the figures that it would go for as things stand
    tension: int = 0  # how far the game's clock has run, from 0 to 100
    light: Mapping[str, Light] = {}  # by tile or space, where it is not that of an ordinary room
