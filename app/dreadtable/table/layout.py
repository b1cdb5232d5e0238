"""What lies off the board: a game's panels, and the places and captions that each holds. The screen lays them out."""

from typing import Literal

from msgspec import Struct

BOARD = "board"
BOX = "box"
TILE_GAP = 8  # between tiles that lie edge to edge
STAGE, DICE_TRAY = "stage", "tray"  # Every table has these two panels: where the hand is shown, and the dice.
ROUND, GOAL = "round", "goal"  # and these two captions, along the top

Arrangement = Literal["pile", "supply", "row", "groups", "slots", "single", "track", "dice", "board"]
# Everything is on its panel's full sheet. What is `always` shown is also on the small panel that floats over the board.
# The cards of a `hand` are laid out to be read while their seat is acting. A `portrait` is its panel's picture.
Shown = Literal["sheet", "always", "hand", "portrait"]
Bearing = Literal["", "north", "east", "south", "west"]


class Place(Struct, frozen=True):
    id: str
    label: str  # as the log names it
    panel: str
    arrangement: Arrangement
    accepts: tuple[str, ...] = ()  # component kinds or ids; none listed means any
    owner: int = 0  # the seat that alone sees what lies here
    heading: str = ""  # With none, it shares the shelf of the place before it, as discards do their deck's.
    shown: Shown = "sheet"
    face_down: bool = False  # a piece that a player drops here is turned face down
    deals_to: str = ""
    cells: tuple[int, int] = (0, 0)  # a track's first and last number
    colour: str = ""
    icon: str = ""  # printed faintly on it
    bearing: Bearing = ""  # it lies on that side of its shelf's first piece, as on a compass
    shared_with: tuple[int, ...] = ()  # other seats that see what its owner does
    veiled: bool = False  # other seats see nothing here, not even backs. A veiled board is its owner's hidden map

    @property
    def staged(self) -> bool:
        return self.panel == STAGE


class Caption(Struct, frozen=True):
    """A line of the game's running commentary. Its words come with each view."""

    id: str
    panel: str
    # The `acting` seat's panel is large, and shows more than the others do.
    shown: Literal["sheet", "acting", "always"] = "always"
    colour: str = "bone"


class Panel(Struct, frozen=True):
    """A `seat`, an `enemy` and a `track` are always in sight. The `story` opens from the goal, `stock` on demand."""

    id: str
    style: Literal["seat", "enemy", "track", "story", "stock"]
    title: str = ""
    seat: int = 0  # whose it is, among the roles


class Lighting(Struct, frozen=True):
    """Colours that the board's own are multiplied by, and the light that a player's figure adds."""

    dim: str = "#ffffff"  # the table, and rooms that nobody has explored
    room: str = "#ffffff"
    lit: str = "#ffffff"
    dark: str = "#ffffff"
    lamp: str = "#000000"
    reach: int = 0  # of the lamp
    torch: bool = False  # it also throws a cone, the way that the figure last went


class Layout(Struct, frozen=True):
    panels: tuple[Panel, ...]
    places: tuple[Place, ...]
    captions: tuple[Caption, ...] = ()
    phases: tuple[str, ...] = ()
    surface: Literal["wood", "steel", "baize", "hull", "lino"] = "wood"
    lighting: Lighting = Lighting()
    zoom: float = 0  # how near the camera follows the action. With none, it keeps the whole board in sight
    floors: tuple[tuple[str, ...], ...] = ()  # the pieces that make each. The acting floor is shown large
    wounds: tuple[str, ...] = ()  # the tokens on a figure that its health bar stands for
    glossary: tuple[tuple[str, str], ...] = ()  # a word or {icon}, and what to say of it beside a card that has it
    screened: tuple[int, ...] = ()  # the seats of the hidden side, such as the keeper or Evil
    notes: int = 0  # a seat that may always write notes
    replays: bool = False  # a finished game can be watched as the screened side saw it
