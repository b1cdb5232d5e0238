"""The panels and places round the board."""

from collections.abc import Iterator

from dreadtable.games.lobotomy_2.display.glossary import GLOSSARY
from dreadtable.games.lobotomy_2.pack.components import COUNTERS, DECKS, DICE
from dreadtable.games.lobotomy_2.pack.content import DISORDERS, TRACK, Content
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Setup
from dreadtable.table.layout import Caption, Layout, Panel, Place

PHASES = ("Players", "Hunt", "Monsters")
ITEMS = ("weapon", "equipment", "basic-weapon", "basic-equipment")
_TRAY = (0, 0, 0, 0)  # the screen sizes the rows of dice


def layout(pack: Content, setup: Setup) -> Layout:
    panels = (
        *(Panel(f"board:{who.number}", "left", "seat", 189, who.number, (102, 26)) for who in setup.cast),
        Panel("track", "far", "plaque", 0),
        Panel("story", "right", "plaque", 150),
        Panel("log", "right", "log", 0, page="Log"),
        Panel("stock", "right", "plaque", 0, page="Decks and supplies", by_hand=True),
        Panel("tray", "right", "tray", 256),
        Panel("stage", "near", "stage", 0),
    )
    captions = [caption for who in setup.cast for caption in _captions(who)]
    captions += [
        Caption("goals", "story", 16, 10, 368, 18, height=88),
        Caption("hunt", "track", 14, 8, 76, 17, "brass", height=60),
    ]
    captions += [Caption(name, "stock", 12, y, 200, 16, "brass") for name, y in (("bestiary", 356), ("pool", 454))]
    places = (*(place for who in setup.cast for place in _character(who)), *_track(), *_stock(pack))
    return Layout(panels, places, tuple(captions), PHASES, (384, 400), "steel", named_dice=True, glossary=GLOSSARY)


def _captions(who: Seat) -> Iterator[Caption]:
    n, panel = who.number, f"board:{who.number}"
    yield Caption(f"status:{n}", panel, 370, 26, 150, 17, "ash", align="right")
    yield Caption(f"vitals:{n}", panel, 94, 56, 176, 19)
    yield Caption(f"scores:{n}", panel, 94, 83, 176, 19)


def _character(who: Seat) -> Iterator[Place]:
    n, panel, whose = who.number, f"board:{who.number}", f"{who.name}'s"
    marks = ("wound", "insanity", "condition", "attribute", "spike", "first-character")
    yield Place(f"sheet:{n}", f"{whose} card", panel, (13, 13, 72, 84), "single", ("character",))
    yield Place(f"tokens:{n}", f"{whose} tokens", panel, (272, 42, 102, 56), "groups", marks)
    yield Place(
        f"loadout:{n}",
        f"{whose} loadout",
        panel,
        (12, 100, 122, 38),
        "slots",
        ITEMS,
        icon="hand_back_right",
        colour="brass",
    )
    yield Place(f"pack:{n}", f"{whose} other items", panel, (138, 100, 234, 38), "slots", ITEMS, icon="bag_personal")
    yield Place(
        f"mind:{n}", f"{whose} disorders", panel, (12, 140, 164, 38), "slots", (*DISORDERS, "memory"), icon="head"
    )
    yield Place(
        f"pouch:{n}",
        f"{whose} junk and meds",
        panel,
        (180, 140, 192, 38),
        "groups",
        ("junk", "med", "scenario-token"),
        icon="sack",
    )


def _deck(kind: str, label: str, panel: str, rect: tuple[int, int, int, int], labelled: bool = True) -> Iterator[Place]:
    """A deck, with its discards on its right."""
    x, y, w, h = rect
    yield Place(
        f"deck:{kind}",
        label,
        panel,
        rect,
        "pile",
        (kind,),
        labelled=labelled,
        face_down=True,
        deals_to=f"discard:{kind}",
    )
    yield Place(f"discard:{kind}", f"the {label} discards", panel, (x + w + 4, y, w, h), "pile", (kind,))


def _track() -> Iterator[Place]:
    for step in range(TRACK + 1):
        rect, label = (92 + step * 50, 9, 44, 60), f"step {step} of the Hunt"
        yield Place(
            f"hunt:{step}", label, "track", rect, "single", ("hunt-event", "hunt-marker"), icon="" if step else "bugle"
        )
    yield from _deck("spawn", "Spawn", "track", (764, 9, 44, 60), False)
    yield Place("nightmares", "the Nightmares", "track", (868, 18, 170, 42), "slots", ("nightmare", "memory-token"))
    yield Place(
        "goals",
        "the cards in play",
        "story",
        (12, 102, 250, 40),
        "slots",
        ("scenario-card", "nightmare-goal"),
        icon="book_open_variant",
    )
    yield Place(
        "difficulty", "the difficulty cards", "story", (266, 102, 122, 40), "slots", ("difficulty",), icon="tune"
    )
    for row, label in (("attack", "Attack"), ("softened", "Softened"), ("defence", "Defence")):
        yield Place(f"dice:{row}", label, "tray", _TRAY, "dice", ("die",))


def _stock(pack: Content) -> Iterator[Place]:
    bosses = [(f"{boss.id}-card", boss.name.removeprefix("The ")) for boss in pack.monsters if boss.deck]
    names = {"anxiety": "Anxiety", "scenario-card": "Scenario"}
    decks = [(kind, names.get(kind, DECKS[kind][0])) for kind in ("weapon", "equipment", *DISORDERS, "scenario-card")]
    single = {"basic-weapon": "Basic", "memory": "Memory", "nightmare": "Nightmare"}  # these have no discards
    for index, (kind, label) in enumerate([*decks, *bosses[:2], *single.items()]):
        rect = (12 + index % 4 * 96, 12 + index // 4 * 82, 42, 58)
        if kind in single:
            yield Place(f"deck:{kind}", label, "stock", rect, "pile", (kind,), 0, True, kind != "basic-weapon")
        else:
            yield from _deck(kind, label, "stock", rect)
    loose = [name for name in COUNTERS if COUNTERS[name][4] > 1 and name != "memory-token"]
    stocked = [
        *loose,
        "upgrade",
        *(f"attribute-{a}" for a in ATTRIBUTES),
        "door",
        "wall",
        *(f"die-{c}" for c in DICE),
        "d6",
    ]
    for index, name in enumerate((*stocked, "junk", "med", "locker")):
        rect, bag = (10 + index % 11 * 35, 266 + index // 11 * 42, 31, 31), name not in stocked
        label = f"the {name.replace('-', ' ')} {'bag' if bag else 'supply'}"
        yield Place(f"{'bag' if bag else 'supply'}:{name}", label, "stock", rect, "supply", (name,), face_down=bag)
    cards, figures = (tuple(f"{rank}-{what}" for rank in ("basic", "elite", "boss")) for what in ("card", "monster"))
    yield Place("bestiary", "the monsters' cards", "stock", (10, 364, 380, 76), "slots", cards)
    yield Place("pool", "the monster pool", "stock", (10, 462, 380, 50), "groups", figures)
