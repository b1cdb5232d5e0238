"""The panels, and what each holds."""

from collections.abc import Iterator

from dreadtable.games.alone.pack.components import CYAN, HIDDEN, ORANGE, SUPPLIES
from dreadtable.games.alone.pack.content import ABILITIES, EVIL, HERO, Content
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES
from dreadtable.games.alone.rules.board.hidden_map import MAP, RESERVE
from dreadtable.games.alone.rules.board.labyrinth import SECRETS
from dreadtable.games.alone.rules.missions import SLOTS
from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, Caption, Layout, Lighting, Panel, Place

GLOSSARY = (
    ("Dangerous", "*Dangerous:* its Action was taken in a Sector with Danger."),
    ("Fright", "*Fright:* Self Control lost on meeting a Creature that was Unrevealed."),
    ("Noise", "*Noise:* the Hero is told which way it came from."),
    ("Upgraded", "*Upgrade* during any Scavenge, with a Charge from another Item."),
)
ROUNDS = "#1f6a7a"
ONE_TORCH = Lighting(dim="#606878", room="#788098", lit="#f0f0e8", lamp="#b0a880", reach=150, torch=True)


def layout(pack: Content, setup: Setup) -> Layout:
    evil = tuple(seat.number for seat in setup.seats[1:])
    panels = (
        Panel("hero", "seat", seat=HERO),
        *(Panel(f"evil:{n}", "seat", seat=n) for n in evil),
        Panel("track", "enemy"),
        Panel("radar", "track"),
        Panel("missions", "story", "Missions"),
        Panel("stock", "stock", "Decks and supplies"),
    )
    team = evil if setup.options["hands"] == "open" else ()
    hands = (place for n in evil for place in _hand(n, team))
    places = (*_hero(pack), *_radar(), *_track(pack), *hands, *_stock(), *_screened(evil))
    return Layout(
        panels, places, tuple(_captions()), (), "hull", ONE_TORCH, zoom=1.6, glossary=GLOSSARY, screened=evil,
        notes=HERO, replays=True,
    )  # fmt: skip


def _captions() -> Iterator[Caption]:
    yield Caption("turns", "hero", "acting")
    yield Caption("power", "hero", "sheet")
    yield Caption("cap", "hero", "sheet", "ash")
    yield Caption("abilities", "hero", "acting", "brass")
    yield Caption("latest-records", "radar")
    yield Caption("records", "radar", "sheet")
    yield Caption("notes", "radar", colour=CYAN)
    yield Caption("reactions", "track")
    yield from (Caption(slot, "missions") for slot in SLOTS)


def _hero(pack: Content) -> Iterator[Place]:
    health, rounds = (0, pack.numbers.health), (0, len(pack.numbers.caps) - 1)
    yield Place("character", "the Hero's character", "hero", "single", ("character",), shown="portrait")
    for name, label, cells, colour in (
        ("life", "Life", health, "health"),
        ("control", "Self Control", health, "sanity"),
        ("round", "Rounds left", rounds, ROUNDS),
    ):
        yield Place(f"track:{name}", label, "hero", "track", (f"{name}-marker",), 0, label, cells=cells, colour=colour)
    yield Place("adrenaline", "Adrenaline", "hero", "row", ("adrenaline",), heading="Adrenaline")
    yield Place("turns", "the Turn tokens", "hero", "row", ("turn",), heading="Turns")
    yield Place("items", "the Inventory", "hero", "slots", ("item",), heading="Items", shown="hand")
    yield Place("companion", "the Companion", "hero", "slots", ("companion",), heading="Companion", shown="hand")
    for ability in ABILITIES:
        name = ABILITY_NAMES[ability]
        yield Place(f"xp:{ability}", name, "hero", "groups", ("charge",), heading=name, icon="school")
    for index, slot in enumerate(SLOTS):
        yield Place(slot, "the Missions", "missions", "slots", ("mission",), heading="" if index else "Cards")
    yield Place("dice:roll", "Dice", DICE_TRAY, "dice", ("die",))


def _radar() -> Iterator[Place]:
    yield Place("radar", "the Radar", "radar", "single", ("radar",), shown="always")
    for bearing in ("north", "east", "south", "west"):
        yield Place(f"radar:{bearing}", "the Radar", "radar", "groups", ("noise",), shown="always", bearing=bearing)
    for name, heading in (("stairs", "By the Stairs"), ("other", "Other Level")):
        yield Place(f"radar:{name}", "the Radar", "radar", "groups", ("noise",), heading=heading, shown="always")


def _track(pack: Content) -> Iterator[Place]:
    for slot in range(1, pack.numbers.slots + 1):
        icon, colour = ("alert", ORANGE) if slot in pack.numbers.danger_slots else ("cards", "")
        heading, cards = "Reaction track" if slot == 1 else "", ("reaction", "cover")
        yield Place(
            f"slot:{slot}",
            "the Reaction track",
            "track",
            "slots",
            cards,
            0,
            heading,
            "always",
            colour=colour,
            icon=icon,
        )


def _hand(seat: int, team: tuple[int, ...]) -> Iterator[Place]:
    panel = f"evil:{seat}"
    yield Place(f"hand:{seat}", "an Evil hand", panel, "slots", ("reaction",), seat, "Hand", "hand", shared_with=team)
    yield Place(f"leader:{seat}", "an Evil seat", panel, "groups", ("leader",), heading="Leader")


def _stock() -> Iterator[Place]:
    for name, label in (("items", "Items"), ("1", "First deck"), ("2", "Second deck")):
        kind = "item" if name == "items" else "reaction"
        yield Place(f"deck:{name}", label, "stock", "pile", (kind,), heading=label, face_down=True)
        yield Place(f"discard:{name}", f"{label} discards", "stock", "pile", (kind,), face_down=kind != "item")
    for index, name in enumerate(SUPPLIES):
        yield Place(f"supply:{name}", f"the {name} supply", "stock", "supply", (name,), 0, "" if index else "Supplies")
    yield Place("survivors", "the survivors", "stock", "slots", ("companion",), heading="Survivors")


def _screened(evil: tuple[int, ...]) -> Iterator[Place]:
    kinds = tuple(HIDDEN + kind for kind in ("creature", "boss", "danger", "condition"))
    yield Place(RESERVE, "Evil's reserve", "stock", "groups", kinds, EVIL, "Reserve", shared_with=evil, veiled=True)
    yield Place(MAP, "the Map", "", "board", (), EVIL, shared_with=evil, veiled=True)
    yield Place(SECRETS, "the screen", "", "single", ("bearings",), EVIL, shared_with=evil, veiled=True)
