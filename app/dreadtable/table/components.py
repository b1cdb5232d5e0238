"""What is printed on the pieces. A game describes its faces here as data, and the screen draws them."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

Frame = Literal["none", "square", "octagon"]
Floor = Literal["boards", "tiles", "checks", "flags", "concrete", "padded", "lino", "grating", "earth"]
Shape = Literal["circle", "square", "hexagon", "diamond", "triangle", "cross", "shield", "pentagon", "drop"]
Style = Literal[
    "room", "back", "card", "story", "token", "figure", "portrait", "die", "marker", "counter", "note",
    "door", "wall", "rubble", "cabinet", "inlay", "boards", "sign", "flat", "board",
]  # fmt: skip
UNBOUGHT = "{checkbox_blank_outline}"  # begins a line of rules that is not yet in force, which a small card leaves out
BARRIER = "barrier"  # what the spots on a plan's edges accept
BADGE_PITCH, BADGE_Y = 35, 60  # a Room's badges are printed in a row, this far apart and this far below its centre


class Drawing(Struct, frozen=True):
    """Vector art. docs/packs.md gives the stroke syntax."""

    strokes: str
    size: tuple[int, int] = (140, 140)
    flat: bool = False
    lights: tuple[tuple[float, float], ...] = ()
    bust: tuple[float, float, float] = (50, 32, 54)  # centre and height of a figure's portrait


class Prop(Struct, frozen=True):
    drawing: Drawing
    x: int
    y: int
    angle: int = 0


class Scenery(Struct, frozen=True):
    floor: Floor
    colour: str
    light: str
    props: tuple[Prop, ...]
    stained: bool = False


class Badge(Struct, frozen=True):
    icon: str
    amount: int = 1
    frame: Frame = "none"
    note: str = ""


class Area(Struct, frozen=True):
    id: str  # its letter in the plan
    name: str
    scenery: Scenery
    sign: Badge | None = None  # printed on its floor
    sign_colour: str = ""
    room: str = ""  # in a house, the room that it is part of
    dotless: bool = False


class Plan(Struct, frozen=True, dict=True, cache_hash=True):
    """A tile of several spaces. docs/lobotomy-2-packs.md gives the syntax of its rows."""

    rows: tuple[str, ...]
    areas: tuple[Area, ...]
    props: tuple[Prop, ...] = ()

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset(area.id for area in self.areas)

    @property
    def has_rooms(self) -> bool:
        return any(area.room for area in self.areas)


class Face(Struct, frozen=True, cache_hash=True):
    style: Style
    title: str = ""
    text: str = ""
    flavour: str = ""
    caption: str = ""
    colour: str = "#4b555c"
    icon: str = ""
    corner: str = ""
    shape: str = ""
    lying: bool = False
    badges: tuple[Badge, ...] = ()
    drawing: Drawing | None = None
    scenery: Scenery | None = None
    plan: Plan | None = None
    picture: str = ""  # an owner's, by its key in the gallery
    numbers: tuple[Badge, ...] = ()  # a card's, each an icon and a note, which have a row of their own
    game: str = ""  # with `deck`, whose frame and pictures a card has
    deck: str = ""


class Manual(Struct, frozen=True):
    """A card's text that the players carry out. docs/packs.md lists the moments."""

    text: str
    moment: str = "played"


class Spot(Struct, frozen=True):
    """A point on a piece where pieces of one kind snap, measured from its centre."""

    id: str
    x: int
    y: int
    accepts: str
    scale: float = 1
    angle: int = 0
    length: int = 0  # that a barrier stretches to


class Component(Struct, frozen=True):
    """One design in the box. `secret` means that its back hides which design it is.

    With a `count` of 0 it is only a face, for a prompt to offer.
    """

    id: str
    kind: str
    size: tuple[int, int]
    face: Face
    back: Face | None = None
    secret: bool = False
    count: int = 1
    values: tuple[int, int] | None = None
    turn_step: int = 90
    spots: tuple[Spot, ...] = ()
    back_spots: tuple[Spot, ...] = ()
    barrier: tuple[str, ...] = ()  # what its face and its back make of an edge: wall, breach, shut or ajar
    sealed: bool = False  # the box does not show it, since it would spoil a story
    known_to: int = 0  # the seat that knows it face down, while it rests on another piece
    slotted: bool = False  # it stays with the piece that it rests on, even off the board
    wash: str = ""  # the colour that it casts over its room
    manual: Manual | None = None
    states: tuple[Face, ...] = ()  # further faces, which its value picks from 2 on
    seated: bool = False  # copy N belongs to seat N, so it keeps its number
    hidden_back: bool = False  # nobody may read its back until it is turned over

    def showing(self, up: bool, value: int = 1) -> Face:
        if not up and self.back:
            return self.back
        return self.states[value - 2] if 2 <= value < len(self.states) + 2 else self.face
