"""The shape of a sandbox game's pack. docs/sandbox-packs.md describes it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from dreadtable.packs.box import Box
from dreadtable.packs.fields import Colour, Icon, Id, Name, Topic
from dreadtable.table.skins import Picture

MM = 1.3  # the table's lengths to a millimetre: a poker card is as wide as ours
LONGEST, MOST_SIDES, MOST_COPIES = 1500, 100, 1000

Kind = Literal["card", "tile", "board", "token", "figure", "die", "counter"]
Length = Annotated[float, Meta(ge=0, le=LONGEST, description=f"in millimetres, up to {LONGEST}")]


class State(Struct, frozen=True, omit_defaults=True):
    """Another face of a piece, or a side of a die."""

    name: Name
    face: Picture = ""
    text: str = ""


class Piece(Struct, frozen=True, omit_defaults=True):
    id: Id
    name: Name
    kind: Kind = "card"
    deck: str = ""
    count: Annotated[int, Meta(ge=1, le=MOST_COPIES, description=f"from 1 to {MOST_COPIES}")] = 1
    text: str = ""
    face: Picture = ""
    back: Picture = ""
    width: Length = 0
    height: Length = 0
    shape: Literal["box", "round", "hexagon"] = "box"
    colour: Colour = "#4b555c"
    icon: Icon | None = None
    sides: Annotated[int, Meta(ge=2, le=MOST_SIDES, description=f"from 2 to {MOST_SIDES}")] = 6
    states: tuple[State, ...] = ()


class Content(Box, frozen=True):
    game: str
    pieces: tuple[Piece, ...] = ()
    help: tuple[Topic, ...] = ()
