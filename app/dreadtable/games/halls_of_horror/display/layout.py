"""The panels, and what each holds."""

from collections.abc import Iterator

from dreadtable.games.halls_of_horror.pack.components import KILLER_MOST_HP, MOST_HP
from dreadtable.games.halls_of_horror.pack.content import ITEMS, TOKENS, Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, STAGE, Caption, Layout, Lighting, Panel, Place

PHASES = ("Choose", "Act", "Ceremony")
BELONGINGS = (*TOKENS, "item", "panicked")
RAGE = "#b04a14"
CANDLES = Lighting(dim="#807884", room="#b8aca8", dark="#706880", lamp="#80602c", reach=230)


def layout(pack: Content, setup: Setup) -> Layout:
    panels = (
        *(Panel(f"seat:{seat.number}", "seat", seat=seat.number) for seat in setup.seats),
        Panel("killer", "enemy"),
        Panel("stock", "stock", "Decks and supplies"),
    )
    captions = (Caption("killer-roll", "killer"), Caption("killer-note", "killer", colour="ash"))
    places = (*(place for seat in setup.seats for place in _seat(seat)), *_killer(pack), *_shared(pack))
    return Layout(panels, places, captions, PHASES, "wood", CANDLES)


def _seat(seat: Seat) -> Iterator[Place]:
    n, panel, whose = seat.number, f"seat:{seat.number}", f"{seat.name}'s"
    yield Place(f"sheet:{n}", f"{whose} sheet", panel, "single", ("participant-sheet",), shown="portrait")
    yield Place(f"belongings:{n}", f"{whose} belongings", panel, "groups", BELONGINGS, 0, "Carries", "always")
    yield Place(f"roles:{n}", f"{whose} duties", panel, "groups", ("first-player", "mc-role", "locked"), 0, "Duties")
    yield Place(f"played:{n}", f"{whose} played card", panel, "single", ("action-card", "combat-card"), 0, "Played")
    yield Place(f"hp:{n}", f"{whose} HP", panel, "track", ("hp",), heading="HP", cells=(0, MOST_HP), colour="health")
    yield Place(f"offer:{n}", f"{whose} Ceremony cards", STAGE, "row", ("mc-card",), n)
    yield Place(f"hand:{n}", f"{whose} hand", STAGE, "row", (), n)
    yield Place(f"dice:{n}", seat.name, DICE_TRAY, "dice", ("die",))


def _killer(pack: Content) -> Iterator[Place]:
    hp, rage = (0, KILLER_MOST_HP), (0, len(pack.killer.rage) - 1)
    yield Place("sheet:killer", "the Killer's sheet", "killer", "single", ("killer-sheet",), shown="portrait")
    yield Place("belongings:killer", "the Killer's Key", "killer", "groups", ("key",), heading="Carries")
    yield Place("hp:killer", "the Killer's HP", "killer", "track", ("killer-hp",), 0, "HP", cells=hp, colour="health")
    yield Place("rage:killer", "the Killer's Rage", "killer", "track", ("rage",), 0, "Rage", cells=rage, colour=RAGE)
    yield Place("dice:killer", "Killer", DICE_TRAY, "dice", ("die",))
    yield Place("wings", "the wings", STAGE, "row", ("killer",))


def _shared(pack: Content) -> Iterator[Place]:
    yield Place("drawn", "the drawn cards", STAGE, "row", ("reward",))
    piles = (
        ("rewards", "Rewards", "reward", "drawn"),
        ("rewards-spent", "Spent", "reward", ""),
        ("ceremony", "Ceremony", "mc-card", "ceremony-played"),
        ("ceremony-played", "Played", "mc-card", ""),
    )
    for name, label, kind, deals_to in piles:
        yield Place(name, label, "stock", "pile", (kind,), heading=label, face_down=bool(deals_to), deals_to=deals_to)
    labels = {name: thing.name for name, thing in pack.things.items()}
    for index, name in enumerate((*TOKENS, "gift", "locked", *ITEMS, "panic", "exhausted", "die", "summary")):
        label, heading = f"the {labels.get(name, name.title())} supply", "" if index else "Supplies"
        yield Place(f"supply:{name}", label, "stock", "supply", (name,), heading=heading, face_down=name == "gift")
