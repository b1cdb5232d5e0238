"""The panels, and what each holds."""

from collections.abc import Iterator

from dreadtable.games.lobotomy_2.display.glossary import GLOSSARY
from dreadtable.games.lobotomy_2.pack.components import COUNTERS, DECKS, DICE
from dreadtable.games.lobotomy_2.pack.content import DISORDERS, TRACK, Content
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, Caption, Layout, Lighting, Panel, Place

PHASES = ("Players", "Hunt", "Monsters")
ITEMS = ("weapon", "equipment", "basic-weapon", "basic-equipment")
FAILING_BULBS = Lighting(dim="#505850", room="#687064", lamp="#989860", reach=260)


def layout(pack: Content, setup: Setup) -> Layout:
    panels = (
        *(Panel(f"board:{who.number}", "seat", seat=who.number) for who in setup.cast),
        Panel("track", "enemy"),
        Panel("story", "story", "The story"),
        Panel("stock", "stock", "Decks and supplies"),
    )
    captions = (
        *(Caption(f"insanity:{who.number}", f"board:{who.number}") for who in setup.cast),
        Caption("hunt", "track"),
        Caption("memories", "track"),
        Caption("goals", "story"),
    )
    places = (*(place for who in setup.cast for place in _character(who)), *_track(), *_stock(pack))
    return Layout(
        panels, places, captions, PHASES, "steel", FAILING_BULBS, zoom=1.75, wounds=("wound",), glossary=GLOSSARY
    )


def _character(who: Seat) -> Iterator[Place]:
    n, panel, whose = who.number, f"board:{who.number}", f"{who.name}'s"
    marks = ("wound", "insanity", "condition", "attribute", "spike", "first-character")
    yield Place(f"sheet:{n}", f"{whose} card", panel, "single", ("character",), shown="portrait")
    yield Place(f"tokens:{n}", f"{whose} tokens", panel, "groups", marks, heading="Tokens")
    yield Place(f"loadout:{n}", f"{whose} loadout", panel, "slots", ITEMS, heading="Loadout", shown="hand")
    yield Place(f"pack:{n}", f"{whose} other items", panel, "slots", ITEMS, heading="Other items")
    disorders = (*DISORDERS, "memory")
    yield Place(f"mind:{n}", f"{whose} disorders", panel, "slots", disorders, heading="Disorders", shown="hand")
    small = ("junk", "med", "scenario-token")
    yield Place(f"pouch:{n}", f"{whose} junk and meds", panel, "groups", small, heading="Junk and meds")


def _deck(kind: str, label: str, panel: str) -> Iterator[Place]:
    """A deck, and its discards."""
    yield Place(
        f"deck:{kind}", label, panel, "pile", (kind,), heading=label, face_down=True, deals_to=f"discard:{kind}"
    )
    yield Place(f"discard:{kind}", f"the {label} discards", panel, "pile", (kind,))


def _track() -> Iterator[Place]:
    for step in range(TRACK + 1):
        label, heading = f"step {step} of the Hunt", "" if step else "The Hunt"
        yield Place(f"hunt:{step}", label, "track", "single", ("hunt-event", "hunt-marker"), heading=heading)
    yield from _deck("spawn", "Spawn", "track")
    yield Place("nightmares", "the Nightmares", "story", "slots", ("nightmare", "memory-token"), heading="Nightmares")
    cards = ("scenario-card", "nightmare-goal")
    yield Place("goals", "the cards in play", "story", "slots", cards, heading="Cards in play")
    yield Place("difficulty", "the difficulty cards", "story", "slots", ("difficulty",), heading="Difficulty")
    for row, label in (("attack", "Attack"), ("softened", "Softened"), ("defence", "Defence")):
        yield Place(f"dice:{row}", label, DICE_TRAY, "dice", ("die",))


def _stock(pack: Content) -> Iterator[Place]:
    bosses = [(f"{boss.id}-card", boss.name.removeprefix("The ")) for boss in pack.monsters if boss.deck]
    names = {"anxiety": "Anxiety", "scenario-card": "Scenario"}
    decks = [(kind, names.get(kind, DECKS[kind][0])) for kind in ("weapon", "equipment", *DISORDERS, "scenario-card")]
    for kind, label in (*decks, *bosses[:2]):
        yield from _deck(kind, label, "stock")
    for kind, label in (("basic-weapon", "Basic"), ("memory", "Memory"), ("nightmare", "Nightmare")):  # no discards
        yield Place(f"deck:{kind}", label, "stock", "pile", (kind,), heading=label, face_down=kind != "basic-weapon")
    loose = [name for name in COUNTERS if COUNTERS[name][4] > 1 and name != "memory-token"]
    attributes, dice = (f"attribute-{name}" for name in ATTRIBUTES), (f"die-{colour}" for colour in DICE)
    for index, name in enumerate((*loose, "upgrade", *attributes, "door", "wall", *dice, "d6")):
        label = f"the {name.replace('-', ' ')} supply"
        yield Place(f"supply:{name}", label, "stock", "supply", (name,), heading="" if index else "Supplies")
    for index, name in enumerate(("junk", "med", "locker")):
        heading = "" if index else "Bags"
        yield Place(f"bag:{name}", f"the {name} bag", "stock", "supply", (name,), heading=heading, face_down=True)
    cards, figures = (tuple(f"{rank}-{what}" for rank in ("basic", "elite", "boss")) for what in ("card", "monster"))
    yield Place("bestiary", "the monsters' cards", "stock", "slots", cards, heading="Monster cards")
    yield Place("pool", "the monster pool", "stock", "groups", figures, heading="Spare figures")
