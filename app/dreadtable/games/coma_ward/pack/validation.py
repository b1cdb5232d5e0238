"""What can be wrong with a pack whose shape is right."""

from collections.abc import Collection
from functools import partial
from string import Template

from msgspec import Struct

from dreadtable.gamekit.pack_checks import in_layers, in_parts, repeats, too_few
from dreadtable.games.coma_ward.pack.content import (
    CLUES,
    MOST_HEALTH,
    MOST_TERROR,
    STATS,
    Content,
    Effect,
    Entity,
    Hallucination,
    Item,
    Phenomenon,
    Quirk,
    Room,
    Shapes,
    Side,
)
from dreadtable.games.coma_ward.pack.floor_plan import ENTRANCE, SLOT, START, START_FLOOR
from dreadtable.packs.faults import Causes, Faults, Keys, unknown

MOST_SEATS = 6
_FEWEST = {"rooms": 1, "hallucination_rooms": 0, "hallucinations": 1, "items": CLUES, "neuroses": MOST_SEATS}
_FEWEST |= {"quirks": MOST_SEATS, "entities": 0, "phenomena": 1}
_PLACES = ("start", "entrance", "stairs", "elevator", "above", "below", "basement", "room")
_TYPES = ("", "weapon", "clothing", "food", "medicine")
_WHAT: dict[str, Collection[str]] = {"check": STATS, "place": (*_PLACES, "player"), "portal": _PLACES}
_WHAT |= dict.fromkeys(("discard", "drop", "take"), _TYPES)
_SIGNED = ("health", "terror", "dice", "moves")
_RESERVED = ("random", "any", "item", "room", "space", "sign", "pill", "clue", "plain", "patient", "quirk", "entity")


def faults(shapes: Shapes, pack: Content) -> Faults:
    return in_layers(pack, _box, _board, lambda each: in_parts(each, partial(_part, shapes)))


def _box(pack: Content) -> Faults:
    yield from too_few(pack, _FEWEST)
    for section in _FEWEST:
        taken = [room.id for room in pack.rooms if section == "hallucination_rooms"]
        if section in ("neuroses", "phenomena"):
            taken += _RESERVED
        yield from repeats((section,), "id", getattr(pack, section), taken)
    if sum(item.type == "clue" for item in pack.items) < CLUES:
        yield ("items",), f"A game needs at least {CLUES} Clues."
    if pack.phenomena and not any(each.fewest == 1 for each in pack.phenomena):
        yield ("phenomena",), "One Phenomenon must be playable by a lone survivor."
    for name in (*(each.figure for each in pack.neuroses), "shadow", "matron", "ally", "sleeper"):
        yield from ((("figures",), cause) for cause in unknown("drawing", name, pack.figures))
    rooms = (room.id for room in (*pack.rooms, *pack.hallucination_rooms))
    for name in (*rooms, *pack.printed, "hallway", "stairs", "elevator"):
        yield from ((("tiles",), cause) for cause in unknown("drawing", name, pack.tiles))


def _board(pack: Content) -> Faults:
    for name, length in (("strength", MOST_HEALTH), ("dexterity", MOST_HEALTH), ("focus", MOST_TERROR + 1)):
        if len(getattr(pack.mat, name)) != length:
            yield ("mat", name), f"It should list {length} values."
    for index, floor in enumerate(pack.floors):
        for name in (*floor.north, *floor.south):
            yield from ((("floors", index), cause) for cause in unknown("printed Room", name, [*pack.printed, SLOT]))
        if len(floor.elevator) != 6:
            yield ("floors", index, "elevator"), "It should list 6 results."
        if sum(name in pack.printed for name in (*floor.north, *floor.south)) != 2:
            yield ("floors", index), "Each Floor has two printed Rooms, which the Phenomena rely on."
    if START not in (*pack.floors[START_FLOOR].north, *pack.floors[START_FLOOR].south):
        yield ("floors", START_FLOOR), f"Everyone starts in this Floor's '{START}'."
    if not any(ENTRANCE in (*floor.north, *floor.south) for floor in pack.floors):
        yield ("floors",), f"One Floor needs the '{ENTRANCE}'."
    if {SLOT, "hallway", "stairs", "elevator"} & pack.printed.keys() or SLOT in pack.tiles:
        yield ("printed",), "A printed Room or a drawing cannot be named after another kind of space."


def _part(shapes: Shapes, pack: Content, keys: Keys, part: Struct) -> Causes:
    match part:
        case Effect():
            yield from _effect(part, str(keys[0]))
        case Phenomenon():
            yield from _phenomenon(shapes, part)
        case Hallucination() if not part.versions or any(
            len(each) != max(1, len(part.options)) for each in part.versions
        ):
            yield "It needs a version, and each version a result for each option."
        case Side() if [each.terror for each in part.tiers][:1] != [0] or sorted(
            part.tiers, key=lambda t: t.terror
        ) != list(part.tiers):
            yield "Its tiers should begin at Terror 0, and rise."
        case Quirk() if not (part.deed or part.when) or (part.deed == "person") != bool(part.text):
            yield "It needs a 'deed' or a 'when', and a 'text' only if the deed is 'person'."
        case Entity() if not (part.effects or part.manual):
            yield "It needs 'effects' or 'manual'."
        case Hallucination() if not (part.manual or any(each.text or each.effects for each in part.versions[0])):
            yield "It needs 'versions' or 'manual'."
        case Entity() if any(each.who not in ("chosen", "all") for each in part.effects):
            yield "An Entity's effects fall on 'chosen' or 'all'."
        case Item():
            yield from _item(part)
        case Room() if not (
            part.revealed or part.first_time or part.stop or part.turn_end or part.flavour or part.manual
        ):
            yield "A Room needs an effect, or at least its flavour."


def _item(item: Item) -> Causes:
    if item.type == "weapon" and not item.damage:
        yield "A Weapon needs its 'damage'."
    if item.effects and item.type not in ("food", "medicine"):
        yield "Only Food and Medicine have 'effects'."
    if item.forceable and not (item.type == "medicine" and item.effects):
        yield "Only Medicine with effects can be forceable."
    if (item.armour or item.stat) and item.type != "clothing":
        yield "Only Clothing has 'armour' or a 'stat'."


def _effect(effect: Effect, section: str) -> Causes:
    if effect.what not in (known := _WHAT.get(effect.do, ("",))):
        yield f"For '{effect.do}', 'what' is {' or '.join(filter(None, known)) or 'not used'}."
    if not effect.amount or (effect.amount < 0 and effect.do not in _SIGNED):
        yield f"The amount should be 1 or more{', or negative' if effect.do in _SIGNED else ''}."
    if len(effect.options) not in {"roll": (2, 3, 6), "choose": range(2, 7)}.get(effect.do, (0,)):
        yield "A roll has 2, 3 or 6 options, a choice 2 to 6, and other effects none."
    if bool(effect.passed or effect.failed) != (effect.do == "check"):
        yield "A check, and only a check, has 'passed' or 'failed'."
    if effect.do == "take" and effect.who in ("you", "here"):
        yield "'take' needs someone else to take from."
    if (effect.do == "bet" and section != "entities") or (effect.do == "swap" and section.endswith("rooms")):
        yield "Only an Entity can 'bet', and no Room can 'swap'."


def _phenomenon(shapes: Shapes, card: Phenomenon) -> Causes:
    yield from unknown("mechanism", card.mechanism, shapes)
    if (mechanism := shapes.get(card.mechanism)) is None:
        return
    for what, given, wanted in (
        ("numbers", card.numbers, mechanism.numbers),
        ("endings", card.endings, mechanism.endings),
        ("parts", [each.id for each in card.parts], mechanism.parts),
        ("items", [each.id for each in card.items], mechanism.items),
    ):
        if sorted(given) != sorted(wanted):
            yield f"Its {what} should be: {', '.join(wanted) or 'none'}."
    if not mechanism.fewest <= card.fewest <= MOST_SEATS:
        yield f"This mechanism needs {mechanism.fewest} to {MOST_SEATS} living players."
    for name, values in card.numbers.items():
        if len(values) not in (1, MOST_SEATS) or not all(values):
            yield f"The number '{name}' should list one value or {MOST_SEATS}, each 1 or more."
    for text in (card.rules, *(each.text for each in card.parts)):
        for name in Template(text).get_identifiers():
            yield from unknown("number", name, card.numbers)
