"""The mats and the panels round the hospital."""

from collections.abc import Iterator

from dreadtable.games.coma_ward.pack.components import SUPPLIES
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR, Content
from dreadtable.referee.play import Setup
from dreadtable.table.layout import Caption, Layout, Panel, Place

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


def layout(pack: Content, setup: Setup) -> Layout:
    seats = [seat.number for seat in setup.seats]
    panels = (
        *(Panel(f"mat:{n}", "left", "seat", 156, n, (24, 24)) for n in seats),
        Panel("story", "right", "plaque", 236),
        Panel("log", "right", "log", 0, page="Log"),
        Panel("stock", "right", "plaque", 0, page="Decks and supplies", by_hand=True),
        Panel("tray", "right", "tray", 196),
        Panel("stage", "near", "stage", 0),
    )
    captions = (
        *(caption for n in seats for caption in _captions(n)),
        Caption("act", "story", 16, 36, 196, 21, "brass", "title"),
        Caption("goals", "story", 16, 68, 368, 17, height=160),
    )
    places = (*(place for n in seats for place in _mat(n, setup.seats[n - 1].name)), *_shared(pack, setup))
    return Layout(panels, places, captions, ("Prologue", "Phenomenon"), (392, 400), "lino", True, GLOSSARY)


def _captions(n: int) -> Iterator[Caption]:
    yield Caption(f"stats:{n}", f"mat:{n}", 380, 24, 226, 17, align="right")
    yield Caption(f"tracks:{n}", f"mat:{n}", 14, 86, 366, 16, "ash")


def _mat(n: int, name: str) -> Iterator[Place]:
    panel, whose = f"mat:{n}", f"{name}'s"
    for track, rect, most, colour in (
        ("health", (12, 46, 126, 26), MOST_HEALTH, "blood"),
        ("terror", (146, 46, 234, 26), MOST_TERROR, "#6a3a8a"),
    ):
        label = f"{whose} {track.title()}"
        yield Place(f"{track}:{n}", label, panel, rect, "track", (f"{track}-slider",), cells=(0, most), colour=colour)
    yield Place(f"neurosis:{n}", f"{whose} Neurosis", panel, (10, 100, 44, 46), "slots", ("neurosis",))
    secrets = ("quirk", "role", "evidence")
    yield Place(f"secrets:{n}", f"{whose} secrets", panel, (56, 100, 44, 46), "slots", secrets, n, icon="eye_off")
    yield Place(
        f"items:{n}", f"{whose} Items", panel, (104, 100, 206, 46), "slots", ("item", "entity"), icon="hand_back_right"
    )
    yield Place(f"tokens:{n}", f"{whose} counters", panel, (314, 104, 70, 38), "groups", ("counter", "boon"))


def _shared(pack: Content, setup: Setup) -> Iterator[Place]:
    yield Place("clues", "the Clues", "story", (226, 12, 160, 50), "slots", ("item",), icon="magnify")
    yield Place("dice:check", "Check", "tray", (0, 0, 0, 0), "dice", ("die",))
    yield Place("dice:defence", "Defence", "tray", (0, 0, 0, 0), "dice", ("die",))
    for index, (kind, label) in enumerate(DECKS.items()):
        x, y, square = 12 + index % 3 * 128, 12 + index // 3 * 108, kind.endswith("room")
        rect = (x, y, 56, 56 if square else 78)
        yield Place(f"deck:{kind}", label, "stock", rect, "pile", (kind,), labelled=True, face_down=True)
        if kind in ("item", "hallucination"):
            rect = (x + 60, y, 56, 78)
            yield Place(
                f"discard:{kind}", f"{label} discards", "stock", rect, "pile", (kind,), face_down=kind != "item"
            )
    yield Place("envelope", "Envelope", "stock", (268, 120, 56, 78), "pile", labelled=True, face_down=True)
    yield Place("sealed", "the sealed answer", "stock", (330, 120, 56, 78), "pile", face_down=True)
    yield Place("shown", "the cards shown", "stock", (12, 340, 376, 90), "slots", ("quirk", "evidence"), icon="eye")
    for index, name in enumerate((*SUPPLIES, "shadow", "die", *(f"pill-{seat.role}" for seat in setup.seats))):
        rect = (14 + index % 8 * 47, 236 + index // 8 * 48, 40, 40)
        yield Place(f"supply:{name}", f"the {name.partition('-')[0]} supply", "stock", rect, "supply", (name,))
