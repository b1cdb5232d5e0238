"""Pieces and places that every table has, whatever the game."""

from dreadtable.table.components import Badge, Component, Face
from dreadtable.table.layout import DICE_TRAY, STAGE, Place

PILE, BAG, NOTE, UNKNOWN = "pile", "bag", "note", "unknown"
KEEPER = -1  # stands for whoever sits behind the screen
SCREEN, TRAY = "screen", "dice:table"
CARD = (82, 114)
SUITS = {"spades": "#8fa8c8", "hearts": "#e8503c", "diamonds": "#f0a050", "clubs": "#7fd0a8"}
ENDLESS = "endless"  # the tag of a bag that replaces whatever is drawn from it
DIE_SHAPES = {4: "triangle", 8: "diamond", 10: "kite", 12: "pentagon", 20: "hexagon"}
RANKS = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")

PLACES = (
    Place(SCREEN, "the keeper's screen", STAGE, "row", owner=KEEPER),
    Place(TRAY, "the tray", DICE_TRAY, "dice", ("die",)),
)


def deck_of(kind: str) -> str:
    """Cards of one deck are of several kinds, if their backs differ."""
    return kind.partition("#")[0]


def _components() -> list[Component]:
    back = Face("back", "card", colour="#3a3050", icon="cards_playing")
    symbols = tuple(Badge(icon) for icon in ("sword", "sword", "", "", "shield", "skull"))
    bag = Face("token", "Bag", "Drop anything in. What comes out is drawn blind.", colour="#6a4a2a", icon="sack")
    cards = [
        (
            f"plain-{rank.lower()}-{suit}",
            f"{rank} of {suit}",
            colour,
            f"cards_{suit[:-1]}",
            rank[0] if rank.isalpha() else rank,
        )
        for suit, colour in SUITS.items()
        for rank in RANKS
    ]
    return [
        Component("plain-d6", "die", (56, 56), Face("die", "Six-sided die", colour="#3a6ea8"), values=(1, 6)),
        *(
            Component(
                f"plain-d{n}", "die", (56, 56), Face("die", f"d{n} die", colour="#5a4796", shape=shape), values=(1, n)
            )
            for n, shape in DIE_SHAPES.items()
        ),
        Component(
            "plain-symbol-die",
            "die",
            (56, 56),
            Face("die", "Symbol die", colour="#2f6e55", badges=symbols),
            values=(1, 6),
        ),
        Component("plain-counter", "counter", (112, 44), Face("counter", "Counter"), values=(-999, 9999), turn_step=0),
        Component(NOTE, NOTE, (180, 130), Face("note", "Note"), turn_step=15),
        Component(BAG, BAG, (84, 84), bag, turn_step=0),
        *(
            Component(name, "playing-card", CARD, Face("card", title, title, "", "", colour, icon, corner), back, True)
            for name, title, colour, icon, corner in cards
        ),
        Component(PILE, PILE, CARD, Face("back", "pile")),
        Component(UNKNOWN, UNKNOWN, CARD, back, Face("back", "piece", colour="#2c2826", icon="help"), True),
    ]


COMPONENTS = tuple(_components())
UNLISTED = (PILE, UNKNOWN)  # the table's own devices, which are not in the box
