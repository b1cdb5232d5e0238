"""The shipped pack, with plain characters, monsters and a straight corridor added for the bench."""

import msgspec
from msgspec.structs import replace

from dreadtable import games
from dreadtable.games.lobotomy_2.pack.content import Card, Character, Item, Monster, Scenario
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES

PACK = games.content_of("lobotomy-2", None)


# A straight corridor, in sight from end to end: LINE[n] is at range n from LINE[0].
LINE = ("tile-cells@F", "tile-cells@G", "tile-ward@D", "tile-ward@E", "tile-theatre@D", "tile-theatre@C")


START, SEALED, ASIDE = "tile-cells@A", "tile-cells@B", "tile-cells@H"  # cells next to LINE[0], out of its sight


ALLY, OTHER = "figure-ally", "figure-other"


STICK, LEVERS, UNARMED = "weapon-stick#1", "equipment-levers", "unarmed"


COMBAT = ATTRIBUTES[:3]


CONDITIONS = ("fire", "frost", "stun")


COUNTERS = ("wound", "insanity", *CONDITIONS, *(f"attribute-{each}" for each in ATTRIBUTES))


LIMITS = {"insanity": 6, "items": 6, "disorders": 4, "ap": 3, "mp": 2}


SUCCESSES = {"attack": "S", "defence": "HB", "test": "TB"}


SYMBOLS = {"lightning": "L", "insanity": "I", "blank": "-"}


PULLS = {each: {"do": "test", "attribute": each} for each in ATTRIBUTES} | {
    "insanity": {"do": "gain", "what": "insanity", "amount": 20},
    "items": {"do": "gain", "what": "weapon", "amount": 11},
    "disorders": {"do": "gain", "what": "disorder", "amount": 7},
}


def _patient(name, health):
    side = {"health": health, "strength": 3, "dexterity": 4, "wisdom": 5, "imagination": 6}
    card = {"id": name, "name": name.title(), "colour": "#808080", "shape": "circle", "disorders": ["ocd"]}
    return msgspec.convert(card | {"quest": {"deed": "death", "amount": 9}, "blue": side, "red": side}, Character)


def _dummy(name, rank, count, movement=1, attacks=({"range": [0, 1], "attack": {"green": 4, "red": 1}},)):
    form = {"health": 60, "movement": movement, "attacks": attacks, "defence": {"blue": 1, "successes": 1}, "flee": {}}
    return msgspec.convert({"id": name, "name": name.title(), "rank": rank, "count": count, "normal": form}, Monster)


def _with_dummies():
    patients = (_patient("hero", 40), _patient("ally", 70), _patient("other", 80))
    brutes = (_dummy(f"brute-{rank}", rank, 1) for rank in ("basic", "elite", "boss"))
    dummies = (*brutes, _dummy("post", "basic", 8, 0, ()))
    levers = [{"type": "active", "effects": [effect]} for effect in PULLS.values()]
    laid = {
        "tiles": [{"tile": tile, "x": x, "y": 0} for x, tile in enumerate(("cells", "ward", "theatre"))],
        "start": ["cells.A"],
        "walls": ["cells.B/cells.F"],
        "open": ["theatre.D/theatre.C"],
    }
    tale = {"id": "bench", "code": "S99", "name": "Bench", "victory": "Won.", "defeat": "Lost.", "maps": [laid]}
    chapters = {"chapters": [{"id": "A", "title": "Bench", "text": "Begin."}]}
    return replace(
        PACK,
        characters=(*PACK.characters, *patients),
        monsters=(*PACK.monsters, *dummies),
        figures=PACK.figures | {each.id: PACK.figures["huntmaster"] for each in (*patients, *dummies)},
        basic_weapons=(*PACK.basic_weapons, Item(id="stick", name="Stick", key="strength", range=(0, 1), count=3)),
        equipment=(*PACK.equipment, msgspec.convert({"id": "levers", "name": "Levers", "abilities": levers}, Item)),
        disorders=PACK.disorders | {"ocd": (*PACK.disorders["ocd"], *(Card(id=f"s{n}", name="Spare") for n in "123"))},
        campaign=(*PACK.campaign, msgspec.convert(tale | chapters, Scenario)),
    )


CONTENT = _with_dummies()
