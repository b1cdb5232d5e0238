"""The mats and the other panels, and what each holds."""

from collections.abc import Iterator

from dreadtable.games.coma_ward.pack.components import SUPPLIES
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR, Content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, SPACES
from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, Caption, Layout, Lighting, Panel, Place

GLOSSARY = (
    ("+ (", "*Focus 2+* is a Check: roll that many dice, for 2 successes. 5 and 6 succeed, and a 4 splits in two."),
    ("In Sight", "*In Sight:* along the hallway, or through a door from just outside or opposite."),
    ("Terror", "*Terror* lowers Focus. Past 10, it costs Health."),
)
DECKS = {
    "room": "Rooms",
    "hallucination-room": "Unreal Rooms",
    "item": "Items",
    "hallucination": "Hallucinations",
    "entity": "Entities",
}
PHASES = ("Prologue", "Phenomenon")
STRIP_LIGHTS = Lighting(dim="#747088", room="#8c98a0", dark="#585078", lamp="#708868", reach=200)


def layout(pack: Content, setup: Setup) -> Layout:
    seats = [seat.number for seat in setup.seats]
    panels = (
        *(Panel(f"mat:{n}", "seat", seat=n) for n in seats),
        Panel("story", "story", "The story"),
        Panel("stock", "stock", "Decks and supplies"),
    )
    captions = (
        *(Caption(f"neurosis:{n}", f"mat:{n}", "acting", "ash") for n in seats),
        Caption("act", "story", colour="brass"),
        Caption("goals", "story"),
    )
    places = (*(place for seat in setup.seats for place in _mat(seat.number, seat.name)), *_shared(setup))
    return Layout(
        panels, places, captions, PHASES, "lino", STRIP_LIGHTS, zoom=1.6, floors=_floors(), wounds=("counter",),
        glossary=GLOSSARY,
    )  # fmt: skip


def _floors() -> tuple[tuple[str, ...], ...]:
    """From the top floor down."""
    return tuple(
        (f"sign-{name}", *(space.id for space in SPACES.values() if space.floor == floor))
        for floor, name in reversed([*enumerate(FLOORS)])
    )


def _mat(n: int, name: str) -> Iterator[Place]:
    panel, whose = f"mat:{n}", f"{name}'s"
    for track, most, colour in (("health", MOST_HEALTH, "health"), ("terror", MOST_TERROR, "sanity")):
        label, slider = f"{whose} {track.title()}", (f"{track}-slider",)
        yield Place(f"{track}:{n}", label, panel, "track", slider, 0, track.title(), cells=(0, most), colour=colour)
    yield Place(f"neurosis:{n}", f"{whose} Neurosis", panel, "slots", ("neurosis",), 0, "Neurosis", "hand")
    yield Place(f"secrets:{n}", f"{whose} secrets", panel, "slots", ("quirk", "role", "evidence"), n, "Secrets", "hand")
    yield Place(f"items:{n}", f"{whose} Items", panel, "slots", ("item", "entity"), heading="Items", shown="hand")
    yield Place(f"tokens:{n}", f"{whose} counters", panel, "groups", ("counter", "boon"), 0, "Counters", "always")


def _shared(setup: Setup) -> Iterator[Place]:
    yield Place("clues", "the Clues", "story", "slots", ("item",), heading="Clues")
    yield Place("dice:check", "Check", DICE_TRAY, "dice", ("die",))
    yield Place("dice:defence", "Defence", DICE_TRAY, "dice", ("die",))
    for kind, label in DECKS.items():
        yield Place(f"deck:{kind}", label, "stock", "pile", (kind,), heading=label, face_down=True)
        if kind in ("item", "hallucination"):
            yield Place(f"discard:{kind}", f"{label} discards", "stock", "pile", (kind,), face_down=kind != "item")
    yield Place("envelope", "Envelope", "stock", "pile", heading="Envelope", face_down=True)
    yield Place("sealed", "the sealed answer", "stock", "pile", heading="Sealed", face_down=True)
    yield Place("shown", "the cards shown", "story", "slots", ("quirk", "evidence"), heading="Cards shown")
    for index, name in enumerate((*SUPPLIES, "shadow", "die", *(f"pill-{seat.role}" for seat in setup.seats))):
        label = f"the {name.partition('-')[0]} supply"
        yield Place(f"supply:{name}", label, "stock", "supply", (name,), heading="" if index else "Supplies")
