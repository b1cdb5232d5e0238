"""The panels and places round the board."""

from collections.abc import Iterator

from dreadtable.games.halls_of_horror.pack.components import KILLER_MOST_HP, MOST_HP
from dreadtable.games.halls_of_horror.pack.content import ITEMS, TOKENS, Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Setup
from dreadtable.table.layout import Caption, Layout, Panel, Place

PHASES = ("Choose", "Act", "Ceremony")
BELONGINGS = (*TOKENS, "item", "panicked")
_STAGE = (0, 0, 0, 0)  # the screen sizes staged places and rows of dice by what else is showing


def layout(pack: Content, setup: Setup) -> Layout:
    panels = (
        *(Panel(f"seat:{seat.number}", "left", "seat", 162, seat.number) for seat in setup.seats),
        Panel("log", "left", "log", 0),
        Panel("killer", "right", "enemy", 240),
        Panel("preview", "right", "preview", 0),
        Panel("tray", "right", "tray", 218),
        Panel("decks", "near", "bare", 284),
        Panel("stage", "near", "stage", 0),
        Panel("supply", "near", "bare", 236),
    )
    captions = (
        *(
            Caption(f"status:{seat.number}", f"seat:{seat.number}", 316, 29, 92, 16, "ash", align="right")
            for seat in setup.seats
        ),
        Caption("killer-name", "killer", 148, 36, 250, 24, face="title"),
        Caption("killer-status", "killer", 148, 66, 250, colour="ember"),
        Caption("killer-roll", "killer", 148, 94, 250, 18),
        Caption("killer-note", "killer", 148, 120, 206, colour="ash", face="italic"),
        Caption("killer-hp", "killer", 16, 161, 40, colour="brass", face="bold"),
        Caption("killer-rage", "killer", 16, 206, 44, colour="brass", face="bold"),
    )
    places = (*(place for seat in setup.seats for place in _seat(seat)), *_killer(pack), *_shared(pack))
    return Layout(panels, places, captions, PHASES)


def _seat(seat: Seat) -> Iterator[Place]:
    n, panel, whose = seat.number, f"seat:{seat.number}", f"{seat.name}'s"
    actions = ("action-card", "combat-card")
    yield Place(f"sheet:{n}", f"{whose} sheet", panel, (16, 16, 82, 96), "single", ("participant-sheet",))
    yield Place(f"belongings:{n}", f"{whose} belongings", panel, (106, 46, 168, 70), "groups", BELONGINGS)
    yield Place(f"played:{n}", f"{whose} played card", panel, (276, 48, 44, 62), "single", actions)
    roles = ("first-player", "mc-role", "locked")
    yield Place(f"roles:{n}", f"{whose} duties", panel, (10, 88, 94, 30), "groups", roles)
    yield Place(
        f"hp:{n}", f"{whose} HP", panel, (15, 122, 303, 24), "track", ("hp",), cells=(0, MOST_HP), colour="blood"
    )
    yield Place(f"offer:{n}", f"{whose} Ceremony cards", "stage", _STAGE, "row", ("mc-card",), n, staged=True)
    yield Place(f"hand:{n}", f"{whose} hand", "stage", _STAGE, "row", (), n, staged=True)
    yield Place(f"dice:{n}", seat.name, "tray", _STAGE, "dice", ("die",))


def _killer(pack: Content) -> Iterator[Place]:
    hp, rage = (0, KILLER_MOST_HP), (0, len(pack.killer.rage) - 1)
    yield Place("sheet:killer", "the Killer's sheet", "killer", (16, 16, 118, 116), "single", ("killer-sheet",))
    yield Place("belongings:killer", "the Killer's Key", "killer", (360, 103, 40, 36), "groups", ("key",))
    yield Place(
        "hp:killer", "the Killer's HP", "killer", (62, 149, 338, 24), "track", ("killer-hp",), cells=hp, colour="blood"
    )
    yield Place(
        "rage:killer",
        "the Killer's Rage",
        "killer",
        (62, 194, 338, 24),
        "track",
        ("rage",),
        cells=rage,
        colour="#963c10",
    )
    yield Place("dice:killer", "Killer", "tray", _STAGE, "dice", ("die",))
    yield Place("wings", "the wings", "stage", _STAGE, "row", ("killer",), staged=True)


def _shared(pack: Content) -> Iterator[Place]:
    yield Place("drawn", "the drawn cards", "stage", _STAGE, "row", ("reward",), staged=True)
    piles = (
        ("rewards", "Rewards", "reward", "drawn"),
        ("rewards-spent", "Spent", "reward", ""),
        ("ceremony", "Ceremony", "mc-card", "ceremony-played"),
        ("ceremony-played", "Played", "mc-card", ""),
    )
    for column, (name, label, kind, deals_to) in enumerate(piles):
        rect = (column * 72, 22, 66, 92)
        yield Place(
            name, label, "decks", rect, "pile", (kind,), labelled=True, face_down=bool(deals_to), deals_to=deals_to
        )
    labels = {name: thing.name for name, thing in pack.things.items()}
    for index, name in enumerate((*TOKENS, "gift", "locked", *ITEMS, "panic", "exhausted", "die", "summary")):
        rect = (index % 6 * 39 + 1, index // 6 * 49 + 16, 37, 37)
        label = f"the {labels.get(name, name.title())} supply"
        yield Place(f"supply:{name}", label, "supply", rect, "supply", (name,), face_down=name == "gift")
