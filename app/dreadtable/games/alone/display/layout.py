"""The panels and places round the Labyrinth."""

from collections.abc import Iterator

from dreadtable.games.alone.pack.components import CYAN, HIDDEN, ORANGE, SUPPLIES
from dreadtable.games.alone.pack.content import ABILITIES, EVIL, HERO, Content
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES
from dreadtable.games.alone.rules.board.hidden_map import MAP, RESERVE
from dreadtable.games.alone.rules.board.labyrinth import SECRETS
from dreadtable.games.alone.rules.missions import SLOTS
from dreadtable.referee.play import Setup
from dreadtable.table.layout import Caption, Layout, Panel, Place

GLOSSARY = (
    ("Dangerous", "*Dangerous:* its Action was taken in a Sector with Danger."),
    ("Fright", "*Fright:* Self Control lost on meeting a Creature that was Unrevealed."),
    ("Noise", "*Noise:* the Hero is told which way it came from."),
    ("Upgraded", "*Upgrade* during any Scavenge, with a Charge from another Item."),
)
BEARINGS = {
    "north": (72, 16),
    "east": (128, 72),
    "south": (72, 128),
    "west": (16, 72),
    "stairs": (12, 170),
    "other": (12, 208),
}


def layout(pack: Content, setup: Setup) -> Layout:
    evil = tuple(seat.number for seat in setup.seats[1:])
    height = 56 if len(evil) > 1 else 104
    panels = (
        Panel("hero", "left", "seat", 306, HERO, (102, 26)),
        Panel("gear", "left", "plaque", 300),
        Panel("radar", "left", "plaque", 0),
        Panel("track", "far", "enemy", 0),
        Panel("missions", "right", "plaque", 236),
        *(Panel(f"evil:{n}", "right", "seat", height, n, (22, 28)) for n in evil),
        Panel("log", "right", "log", 0, page="Log"),
        Panel("stock", "right", "plaque", 0, page="Decks and supplies", by_hand=True),
        Panel("tray", "right", "tray", 116),
        Panel("stage", "near", "stage", 0),
    )
    team = evil if setup.options["hands"] == "open" else ()
    hands = (place for n in evil for place in _hand(n, height, team))
    places = (*_hero(pack), *_gear(), *_track(pack), *hands, *_stock(), *_screened(evil))
    return Layout(panels, places, tuple(_captions()), (), (384, 400), "hull", True, GLOSSARY, evil, True, HERO, True)


def _captions() -> Iterator[Caption]:
    yield Caption("status", "hero", 370, 26, 146, 17, "ash", align="right")
    yield Caption("power", "hero", 94, 44, 280, 16, "ash", height=56)
    for name, x, y in (("life", 14, 112), ("control", 14, 162), ("round", 14, 212), ("adrenaline", 200, 212)):
        yield Caption(name, "hero", x, y, 180, 16)
    yield Caption("cap", "hero", 370, 112, 180, 16, "ash", align="right")
    yield Caption("turns", "hero", 14, 278, 56, 16)
    yield Caption("items", "gear", 14, 18, 260, 16, "brass")
    yield Caption("companion", "gear", 284, 18, 88, 16, "brass")
    for index, ability in enumerate(ABILITIES):
        yield Caption(ability, "gear", 12 + index * 73, 240, 66, 15)
    yield Caption("records", "radar", 172, 12, 204, 16, height=276)
    yield Caption("by-stairs", "radar", 50, 186, 112, 15, "ash")
    yield Caption("other-level", "radar", 50, 224, 112, 15, "ash")
    yield Caption("notes", "radar", 14, 292, 358, 16, CYAN, "italic", height=66)
    yield Caption("reactions", "track", 20, 14, 170, 17, height=54)
    yield Caption("earning", "track", 850, 14, 196, 17, height=54)
    for index, slot in enumerate(SLOTS):
        yield Caption(slot, "missions", 66, 12 + index * 73, 324, 16, height=68)


def _hero(pack: Content) -> Iterator[Place]:
    health, rounds = (0, pack.numbers.health), (0, len(pack.numbers.caps) - 1)
    yield Place("character", "the Hero's character", "hero", (13, 13, 72, 84), "single", ("character",))
    for name, label, rect, cells, colour in (
        ("life", "Life", (14, 123, 356, 26), health, "blood"),
        ("control", "Self Control", (14, 173, 356, 26), health, "#5a3a9a"),
        ("round", "Rounds left", (14, 223, 168, 26), rounds, "#1f6a7a"),
    ):
        yield Place(f"track:{name}", label, "hero", rect, "track", (f"{name}-marker",), cells=cells, colour=colour)
    yield Place("adrenaline", "Adrenaline", "hero", (196, 214, 178, 46), "row", ("adrenaline",))
    yield Place("turns", "the Turn tokens", "hero", (66, 254, 308, 48), "row", ("turn",))
    yield Place("radar", "the Radar", "radar", (12, 12, 150, 150), "single", ("radar",))
    for bearing, (x, y) in BEARINGS.items():
        yield Place(f"radar:{bearing}", "the Radar", "radar", (x, y, 32, 32), "groups", ("noise",))
    for index, slot in enumerate(SLOTS):
        yield Place(slot, "the Missions", "missions", (10, 18 + index * 73, 50, 50), "slots", ("mission",))
    yield Place("dice:roll", "Dice", "tray", (0, 0, 0, 0), "dice", ("die",))


def _gear() -> Iterator[Place]:
    yield Place(
        "items", "the Inventory", "gear", (10, 28, 266, 200), "slots", ("item",), icon="toolbox", full_size=True
    )
    rect = (282, 28, 92, 124)
    yield Place("companion", "the Companion", "gear", rect, "slots", ("companion",), icon="account", full_size=True)
    for index, ability in enumerate(ABILITIES):
        rect = (12 + index * 73, 252, 68, 38)
        yield Place(f"xp:{ability}", ABILITY_NAMES[ability], "gear", rect, "groups", ("charge",), icon="school")


def _track(pack: Content) -> Iterator[Place]:
    count = pack.numbers.slots
    pitch = min(66, 640 // count)
    for slot in range(1, count + 1):
        icon, colour = ("alert", ORANGE) if slot in pack.numbers.danger_slots else ("cards", "")
        rect = (520 - count * pitch // 2 + (slot - 1) * pitch, 14, 48, 50)
        yield Place(
            f"slot:{slot}",
            "the Reaction track",
            "track",
            rect,
            "slots",
            ("reaction", "cover"),
            colour=colour,
            icon=icon,
        )


def _hand(seat: int, height: int, team: tuple[int, ...]) -> Iterator[Place]:
    panel, tall = f"evil:{seat}", height > 60
    rect = (100, 10, 290, 84) if tall else (178, 6, 214, 44)
    yield Place(f"hand:{seat}", "an Evil hand", panel, rect, "slots", ("reaction",), seat, shared_with=team)
    yield Place(
        f"leader:{seat}", "an Evil seat", panel, (24, 56, 32, 32) if tall else (142, 12, 32, 32), "groups", ("leader",)
    )


def _stock() -> Iterator[Place]:
    for index, (name, label) in enumerate((("items", "Items"), ("1", "First deck"), ("2", "Second deck"))):
        kind, x = "item" if name == "items" else "reaction", 14 + index * 130
        yield Place(f"deck:{name}", label, "stock", (x, 12, 50, 70), "pile", (kind,), labelled=True, face_down=True)
        rect = (x + 58, 12, 50, 70)
        yield Place(f"discard:{name}", f"{label} discards", "stock", rect, "pile", (kind,), face_down=kind != "item")
    for index, name in enumerate(SUPPLIES):
        yield Place(f"supply:{name}", f"the {name} supply", "stock", (16 + index * 54, 118, 42, 42), "supply", (name,))
    yield Place("survivors", "the survivors", "stock", (12, 174, 376, 46), "slots", ("companion",), icon="account")


def _screened(evil: tuple[int, ...]) -> Iterator[Place]:
    kinds = tuple(HIDDEN + kind for kind in ("creature", "boss", "danger", "condition"))
    yield Place(
        RESERVE, "Evil's reserve", "stock", (12, 228, 376, 92), "groups", kinds, EVIL, shared_with=evil, veiled=True
    )
    yield Place(MAP, "the Map", "", (0, 0, 0, 0), "board", (), EVIL, shared_with=evil, veiled=True)
    yield Place(SECRETS, "the screen", "", (0, 0, 0, 0), "single", ("bearings",), EVIL, shared_with=evil, veiled=True)
