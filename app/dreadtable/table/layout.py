"""Where things lie: the board, which pans and zooms, and the panels round it.

Lengths are pixels of a 1920x1080 window. A rectangle is (left, top, width, height) in its panel.
"""

from typing import Literal

from msgspec import Struct

BOARD = "board"
BOX = "box"
TILE_GAP = 8  # between tiles that lie edge to edge

Rectangle = tuple[int, int, int, int]
Arrangement = Literal["pile", "supply", "row", "groups", "slots", "single", "track", "dice", "board"]


class Place(Struct, frozen=True):
    id: str
    label: str
    panel: str
    rect: Rectangle
    arrangement: Arrangement
    accepts: tuple[str, ...] = ()  # component kinds or ids; none listed means any
    owner: int = 0  # the seat that alone sees what lies here
    labelled: bool = False
    face_down: bool = False  # a piece that a player drops here is turned face down
    deals_to: str = ""
    staged: bool = False  # shares the stage, the space under the prompt, with other such places
    cells: tuple[int, int] = (0, 0)  # a track's first and last number
    colour: str = ""
    icon: str = ""  # printed faintly on it
    shared_with: tuple[int, ...] = ()  # other seats that see what its owner does
    veiled: bool = False  # other seats see nothing here, not even backs. A veiled board is its owner's hidden map
    full_size: bool = False  # slots whose cards show at their full size


class Caption(Struct, frozen=True):
    """Where a line of the game's running commentary goes. Its words come with each view."""

    id: str
    panel: str
    x: int
    y: int
    width: int
    size: int = 17
    colour: str = "bone"
    face: str = "text"
    align: Literal["left", "right"] = "left"
    height: int = 0  # with one, the words wrap, and hang from `y`


class Panel(Struct, frozen=True):
    id: str
    dock: Literal["left", "right", "near", "far"]
    style: Literal["seat", "enemy", "log", "preview", "tray", "bare", "stage", "plaque"]
    length: int  # along its dock; 0 takes what is left
    seat: int = 0  # whose it is, among the roles
    name_at: tuple[int, int] = (118, 30)
    page: str = ""  # the panels of a dock that have one share a space, and show one at a time
    by_hand: bool = False  # the page that Sandbox opens


class Layout(Struct, frozen=True):
    panels: tuple[Panel, ...]
    places: tuple[Place, ...]
    captions: tuple[Caption, ...]
    phases: tuple[str, ...] = ()
    widths: tuple[int, int] = (332, 416)  # of the left and right docks
    surface: Literal["wood", "steel", "baize", "hull", "lino"] = "wood"
    named_dice: bool = False  # the tray prints each die's text under it
    glossary: tuple[tuple[str, str], ...] = ()  # a word or {icon}, and what to say of it beside a card that has it
    screened: tuple[int, ...] = ()  # the seats of the hidden side, such as the keeper or Evil
    follows: bool = False  # the view is fitted again whenever the board grows or shrinks
    notes: int = 0  # a seat that may always write notes
    replays: bool = False  # a finished game can be watched as the screened side saw it
