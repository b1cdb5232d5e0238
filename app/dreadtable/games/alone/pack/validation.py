"""What can be wrong with a pack whose shape is right."""

from collections.abc import Collection
from typing import get_args

from msgspec import Struct

from dreadtable.gamekit.pack_checks import in_layers, in_parts, repeats, too_few
from dreadtable.games.alone.pack.compass import SHAPES, SIDE, WAYS
from dreadtable.games.alone.pack.content import (
    ACTIONS,
    TRACKS,
    Character,
    Condition,
    Content,
    Creature,
    Effect,
    Effects,
    EvilVerb,
    HeroVerb,
    Item,
    Mission,
    Reaction,
    Side,
    Task,
    Use,
)
from dreadtable.games.alone.pack.map_sheets import letter_at, printed
from dreadtable.packs.faults import Causes, Faults, Keys, unknown

_SECTIONS = {  # and the fewest that a game needs
    "creatures": 1,
    "characters": 1,
    "items": 1,
    "conditions": 0,
    "decks": 2,
    "starting_missions": 2,
    "final_missions": 1,
}
_EVIL_AT, _HERO_AT = ("any", "hero", "adjacent", "unrevealed"), ("hero", "adjacent", "sight")
_AT: dict[str, tuple[str, ...]] = (
    dict.fromkeys(("teleport", "danger", "condition", "darken"), _EVIL_AT)
    | dict.fromkeys(("seal", "unseal"), ("any", "hero"))
    | dict.fromkeys(("light", "clear"), _HERO_AT)
    | dict.fromkeys(("fight", "wound"), ("hero", "sight"))
)
_DICE = ("dice", "reroll", "cancel")
_ROLLING = ("attack", "prowl", "teleport", "shove", "spawn", "move", "fight", "action")  # each may roll the dice afresh
_TRIGGERS = {"step": ("move",), "rolled": ("fight",), "damage": TRACKS}


def faults(pack: Content) -> Faults:
    return in_layers(pack, _box, _numbers, _parts)


def _box(pack: Content) -> Faults:
    yield from too_few(pack, _SECTIONS)
    for section in _SECTIONS:
        taken = [each.id for each in pack.starting_missions if section == "final_missions"]
        taken += [each.id for each in pack.creatures if section == "characters"]
        yield from repeats((section,), "id", getattr(pack, section), [*taken, "random", "evil"])
    if len(pack.reactions) != sum(len(deck.cards) for deck in pack.decks):
        yield ("decks",), "Two Reactions have the same id."
    for name in (*(each.id for each in pack.characters), *(each.id for each in pack.creatures), "evil"):
        yield from ((("figures",), cause) for cause in unknown("drawing", name, pack.figures))
    for name in (*SHAPES, *pack.rooms, "radar"):
        yield from ((("tiles",), cause) for cause in unknown("drawing", name, pack.tiles))
    for name in pack.rooms:
        if name in SHAPES or name == "boss" or not name.replace("-", "").isalnum():
            yield ("rooms", name), "A Room's id is letters, digits and hyphens, and not a corridor's name or 'boss'."


def _numbers(pack: Content) -> Faults:
    numbers = pack.numbers
    if len(numbers.die) != 6:
        yield ("numbers", "die"), "A die has six faces."
    if numbers.first_round >= len(numbers.caps):
        yield ("numbers", "first_round"), f"There are only {len(numbers.caps)} Round spaces, counted from 0."
    if not any(least == 0 for least, _ in numbers.adrenaline):
        yield ("numbers", "adrenaline"), "One pair must give the pool at 0 health."
    if any(slot > numbers.slots for slot in numbers.danger_slots):
        yield ("numbers", "danger_slots"), f"The track has only {numbers.slots} slots."


def _parts(pack: Content) -> Faults:
    yield from in_parts(pack, _part)


def _part(pack: Content, keys: Keys, part: Struct) -> Causes:
    match part:
        case Side():
            yield from _side(pack, part)
        case Effect():
            yield from _effect(pack, part)
        case Reaction():
            yield from _reaction(part)
        case Use():
            yield from _use(part)
        case Mission():
            yield from _mission(pack, part, keys[0] == "final_missions")
        case Task():
            yield from iter([*unknown("Room", part.room, pack.rooms), *_timely(part.effects)])
        case Character():
            yield from _timely((*part.sacrifice, *part.each_round))
        case Condition():
            yield from _timely(part.on_entry)
        case Item() if not part.manual and all(use.advanced for use in part.uses):
            yield "An Item needs 'manual', or one of its 'uses' that is not advanced."
        case Creature() if part.ability is None and part.count != 1:
            yield "A Creature with no ability is a Boss, and its count is 1."


def _side(pack: Content, side: Side) -> Causes:
    rows = side.rows
    if len(rows) >= 2 * SIDE or any(len(row.rstrip()) >= 2 * SIDE for row in rows):
        yield f"A plan is at most {SIDE} by {SIDE} Sectors."
        return
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            allowed = [f"o{''.join(side.rooms)}", "-", "|", ""][x % 2 + y % 2 * 2]
            ends = [letter_at(rows, x + n * (x % 2), y + n * (y % 2)) for n in (-1, 1)]
            if letter != " " and (letter not in allowed or " " in ends):
                yield f"The '{letter}' in row {y + 1}, column {x + 1} of the plan is out of place, or joins nothing."
                return
    sectors = {(each.column, each.row): each for each in printed(side)}
    for (column, row_number), (_, _, room, ways) in sectors.items():
        where = f"in row {row_number * 2 + 1}, column {column * 2 + 1} of the plan"
        if len(ways) < (1 if room else 2):
            yield f"The Sector {where} has too few ways out."
        elif room and any(sectors[column + WAYS[way][0], row_number + WAYS[way][1]].room for way in ways):
            yield f"The Room {where} opens on another Room."
    for room in side.rooms.values():
        yield from unknown("Room", room, pack.rooms)


def _effect(pack: Content, effect: Effect) -> Causes:
    kinds = [each.id for each in pack.creatures if each.ability or effect.do != "spawn"]
    whats: dict[str, Collection[str]] = dict.fromkeys(("spawn", "prowl", "teleport", "mend"), ("", *kinds)) | {
        "condition": [each.id for each in pack.conditions],
        "damage": TRACKS,
        "heal": (*TRACKS, "either"),
        "reroll": ("hits", "misses"),
        "action": ("", *ACTIONS),
    }
    if effect.what not in (known := whats.get(effect.do, ("",))):
        yield f"For '{effect.do}', 'what' is {' or '.join(filter(None, known)) or 'not used'}."
    if effect.at and effect.at not in _AT.get(effect.do, ()):
        yield f"For '{effect.do}', 'at' is {' or '.join(_AT.get(effect.do, ())) or 'not used'}."
    if effect.amount < 1 and not (effect.do == "adrenaline" and effect.amount):
        yield "The amount should be 1 or more."
    if effect.do == "locate" and effect.amount > len(pack.rooms):
        yield f"A Locate can name at most {len(pack.rooms)} targets."


def _timely(effects: Effects, moment: str = "", triggers: Collection[str] = ()) -> Causes:
    """Some verbs mean something only at one moment."""
    for verb in (effect.do for effect in effects):
        if verb in _DICE and moment not in ("rolled", "attack"):
            yield f"'{verb}' needs dice that have just been rolled."
        elif verb in _ROLLING and moment in ("rolled", "attack"):
            yield f"'{verb}' cannot interrupt a roll of the dice."
        elif verb in ("worsen", "prevent") and moment != "damage":
            yield f"'{verb}' needs damage that is due."
        elif (action := {"lie": "locate", "spoil": "scavenge"}.get(verb)) and (moment, *triggers) != (
            "declared",
            action,
        ):
            yield f"'{verb}' is played when {action} is declared, and no other Action."


def _reaction(card: Reaction) -> Causes:
    allowed = _TRIGGERS.get(card.moment, ACTIONS)
    if not card.triggers or any(each not in allowed for each in card.triggers):
        yield f"At the moment '{card.moment}', the triggers are among: {', '.join(allowed)}."
    if not (card.manual or (card.effects and card.dangerous)):
        yield "A Reaction needs 'effects' and 'dangerous' ones, or 'manual'."
    effects = (*card.effects, *card.dangerous)
    yield from (f"'{each.do}' is the Hero's." for each in effects if each.do in get_args(HeroVerb))
    yield from _timely(effects, card.moment, card.triggers)


def _use(use: Use) -> Causes:
    if bool(use.action) == bool(use.trigger) or not use.effects:
        yield "A use has effects, and either an action or a trigger."
    yield from (f"'{each.do}' is Evil's." for each in use.effects if each.do in get_args(EvilVerb))
    if use.trigger and any(each.do == "action" for each in use.effects):
        yield "An extra Action can only follow an Action."
    yield from _timely(use.effects, "damage" if use.trigger in TRACKS else use.trigger or "")


def _mission(pack: Content, card: Mission, final: bool) -> Causes:
    if not (card.tasks or card.boss):
        yield "A Mission needs tasks or a Boss."
    if len({task.room for task in card.tasks}) != len(card.tasks):
        yield "Each task needs a Room of its own."
    if card.boss or card.lair:
        yield from unknown("Boss", card.boss, [each.id for each in pack.creatures if not each.ability])
        yield from unknown("Room", card.lair, pack.rooms)
        if not final:
            yield "Only a Final Mission has a Boss."
    yield from _timely((*card.each_round, *card.reward))
