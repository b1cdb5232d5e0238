"""`check` passes our pack, and names the place and the cause of each fault in a broken one."""

import re
import shutil

import pytest
from msgspec.structs import replace

from dreadtable import cli, games
from dreadtable.folders import bundled
from dreadtable.games.alone.pack.content import Effect, Task, Use

FOLDER = bundled("content") / "alone"
RULES, PACK = games.rules_of("alone"), games.content_of("alone")
# Checking the drawings and most of the cards, for every case, would only take time.
SKETCH = min((*PACK.figures.values(), *PACK.tiles.values()), key=lambda drawing: len(repr(drawing)))
SMALL = replace(
    PACK,
    figures=dict.fromkeys(PACK.figures, SKETCH),
    tiles=dict.fromkeys(PACK.tiles, SKETCH),
    decks=tuple(replace(deck, cards=deck.cards[:2]) for deck in PACK.decks[:2]),
    starting_missions=tuple(
        replace(PACK.starting_missions[n], tasks=(Task(room),)) for n, room in enumerate(list(PACK.rooms)[:2])
    ),
    final_missions=(replace(PACK.final_missions[0], tasks=(Task(list(PACK.rooms)[2]),), boss="", lair=""),),
)
BEAST, BOSS = (next(each.id for each in PACK.creatures if bool(each.ability) == kind) for kind in (True, False))
ROOM, SIDE = next(iter(PACK.rooms)), PACK.sheets[0][0]
CARD, ITEM, FIRST, FINAL = "decks.0.cards.0", "items.0", "starting_missions.0", "final_missions.0"
USE, EFFECT, SHEET = f"{ITEM}.uses.0", f"{CARD}.effects.0", "sheets.0.0"


def without(mapping, key):
    return {name: value for name, value in mapping.items() if name != key}


def plan(*rows, rooms=None):
    return {"plan": "\n".join(rows), "rooms": rooms or {"A": ROOM, "B": list(PACK.rooms)[1]}}


def reaction(verb, moment, *triggers):
    return {"moment": moment, "triggers": triggers, "effects": (Effect(verb),), "dangerous": (Effect(verb, 2),)}


def effect(verb, **fields):
    return {"do": verb, "amount": 1, "what": "", "at": None} | fields


def use(verb, **occasion):
    return {"action": None, "trigger": None, "effects": (Effect(verb),)} | occasion


# By name: the part to change, its new fields, the part blamed (the same, if none is given), and words in the cause.
FAULTS = {
    "one deck": ("", {"decks": SMALL.decks[:1]}, "decks", "at least 2"),
    "no items": ("", {"items": ()}, "items", "at least 1"),
    "an item twice": ("items.1", {"id": PACK.items[0].id}, "items.1.id", "used twice"),
    "a final mission named as a starting one": (FINAL, {"id": PACK.starting_missions[0].id}, f"{FINAL}.id", "twice"),
    "a character named as a creature": ("characters.0", {"id": BEAST}, "characters.0.id", "used twice"),
    "a reserved id": ("decks.0", {"id": "random"}, "decks.0.id", "used twice"),
    "a reaction twice": ("decks.0.cards.1", {"id": PACK.decks[0].cards[0].id}, "decks", "same id"),
    "a figure undrawn": ("", {"figures": without(SMALL.figures, BEAST)}, "figures", f"no drawing '{BEAST}'"),
    "a room undrawn": ("", {"tiles": without(SMALL.tiles, ROOM)}, "tiles", f"no drawing '{ROOM}'"),
    "a room named as a corridor": ("", {"rooms": PACK.rooms | {"tee": "Tee"}}, "rooms.tee", "corridor's name"),
    "a bad stroke": ("", {"tiles": SMALL.tiles | {ROOM: replace(SKETCH, strokes="x")}}, f"tiles.{ROOM}", "stroke 'x'"),
    "a die of two faces": ("numbers", {"die": ("hit", "miss")}, "numbers.die", "six faces"),
    "a first round off the track": ("numbers", {"first_round": 99}, "numbers.first_round", "Round spaces"),
    "no pool at no health": ("numbers", {"adrenaline": ((1, 3),)}, "numbers.adrenaline", "0 health"),
    "danger off the track": ("numbers", {"danger_slots": (99,)}, "numbers.danger_slots", "slots"),
    "a wide plan": (SHEET, plan("A-o-o-o-o-B"), "", "5 by 5"),
    "a tall plan": (SHEET, plan(*"A|o|o|o|o|B"), "", "5 by 5"),
    "a stray letter": (SHEET, plan("A-x-B"), "", "'x' in row 1, column 3"),
    "a way to nowhere": (SHEET, plan("A-o-B", "  |"), "", "'|' in row 2, column 3"),
    "a dead end": (SHEET, plan("A-o-o"), "", "row 1, column 5 of the plan has too few ways"),
    "a room off a room": (SHEET, plan("A-B"), "", "opens on another Room"),
    "a misspelt room": (SHEET, plan("A-o-B", rooms={"A": ROOM, "B": ROOM[:-1]}), "", f"Did you mean '{ROOM}'"),
    "a boss spawned": (EFFECT, effect("spawn", what=BOSS), "", "For 'spawn', 'what' is"),
    "damage to nothing": (EFFECT, effect("damage"), "", "'what' is life or control"),
    "a needless what": (EFFECT, effect("draw", what="life"), "", "'what' is not used"),
    "a wrong at": (EFFECT, effect("seal", at="sight"), "", "'at' is any or hero"),
    "a needless at": (EFFECT, effect("draw", at="hero"), "", "'at' is not used"),
    "no amount": (EFFECT, effect("draw", amount=0), "", "1 or more"),
    "no adrenaline": (EFFECT, effect("adrenaline", amount=0), "", "1 or more"),
    "too many targets": (f"{USE}.effects.0", effect("locate", amount=11), "", "at most 10 targets"),
    "dice with no roll": (CARD, reaction("cancel", "end", "move"), "", "just been rolled"),
    "a roll within a roll": (CARD, reaction("attack", "rolled", "fight"), "", "cannot interrupt"),
    "worse with no damage": (CARD, reaction("worsen", "end", "move"), "", "damage that is due"),
    "a late lie": (CARD, reaction("lie", "resolved", "locate"), "", "when locate is declared"),
    "a spoilt move": (CARD, reaction("spoil", "declared", "scavenge", "move"), "", "no other Action"),
    "a step in a fight": (CARD, reaction("draw", "step", "fight"), "", "triggers are among: move"),
    "no trigger": (CARD, reaction("draw", "end"), "", "triggers are among"),
    "nothing dangerous": (CARD, {"dangerous": ()}, "", "'dangerous' ones"),
    "a kind reaction": (CARD, reaction("items", "end", "move"), "", "'items' is the Hero's"),
    "a use with no occasion": (USE, use("items"), "", "either an action or a trigger"),
    "a use with two": (USE, use("items", action="move", trigger="turn"), "", "either an action or a trigger"),
    "an evil use": (USE, use("spawn", action="move"), "", "'spawn' is Evil's"),
    "an action out of turn": (USE, use("action", trigger="turn"), "", "only follow an Action"),
    "an early prevention": (USE, use("prevent", trigger="turn"), "", "damage that is due"),
    "only advanced uses": (ITEM, {"uses": (Use((Effect("items"),), "move", advanced=True),)}, "", "not advanced"),
    "a pack of bosses": ("creatures.0", {"ability": None, "count": 3}, "", "its count is 1"),
    "an untimely sacrifice": ("characters.0", {"sacrifice": (Effect("dice"),)}, "", "just been rolled"),
    "an untimely condition": ("conditions.0", {"on_entry": (Effect("worsen"),)}, "", "damage that is due"),
    "nothing to do": (FIRST, {"tasks": ()}, "", "tasks or a Boss"),
    "two tasks in a room": (FIRST, {"tasks": (Task(ROOM), Task(ROOM, 2))}, "", "Room of its own"),
    "a task nowhere": (f"{FIRST}.tasks.0", {"room": "attic"}, "", "no Room 'attic'"),
    "an untimely task": (f"{FIRST}.tasks.0", {"effects": (Effect("dice"),)}, "", "just been rolled"),
    "an untimely reward": (FIRST, {"reward": (Effect("prevent"),)}, "", "damage that is due"),
    "a common boss": (FINAL, {"boss": BEAST, "lair": ROOM}, "", f"no Boss '{BEAST}'"),
    "a boss with no lair": (FINAL, {"boss": BOSS}, "", "no Room ''"),
    "an early boss": (FIRST, {"boss": BOSS, "lair": ROOM}, "", "Only a Final Mission"),
    "an island": (SHEET, plan("A-o-B", "", "o-o", "| |", "o-o"), "", "cannot be reached"),
    "stairs too far apart": ("numbers", {"stairs_apart": 30}, SHEET, "30 steps apart"),
    "too many LCUs": ("numbers", {"lcus": 25}, SHEET, "too small"),
    "a room missing": (
        SHEET,
        {"rooms": dict.fromkeys(SIDE.rooms, list(SIDE.rooms.values())[-1])},
        "sheets",
        "has 0 of",
    ),
    "a room repeated": (SHEET, {"rooms": dict.fromkeys(SIDE.rooms, ROOM)}, "sheets", f"has 5 of '{ROOM}'"),
    "no start far enough": ("numbers", {"start_distance": 30}, FIRST, "no start far enough"),
    "missions that overlap": (FINAL, {"tasks": (Task(ROOM),)}, "", "Rooms overlap"),
    "no bullets": ("", {"items": tuple(item for item in PACK.items if not item.bullets)}, "items", "'bullets'"),
}
# The file, the text to change, its replacement, and words in the cause.
FILE_FAULTS = {
    "a check": ("reactions.yaml", "what: worm}", "what: wurm}", "For 'spawn', 'what' is"),
    "a missing drawing": ("tiles.yaml", "  radar:", "  sonar:", "no drawing 'radar'"),
    "a proof": ("pack.yaml", "lcus: ", "lcus: 2", "too small"),
}


def changed(part, path, fields):
    if not path:
        return replace(part, **fields)
    key, _, rest = path.partition(".")
    if isinstance(part, tuple):
        return tuple(changed(each, rest, fields) if n == int(key) else each for n, each in enumerate(part))
    return replace(part, **{key: changed(getattr(part, key), rest, fields)})


def faults(pack):
    """As `check` finds them."""
    found = list(RULES.faults(pack)) or RULES.unplayable(pack)
    return [(".".join(map(str, keys)), cause) for keys, cause in found]


def test_the_pack_as_it_stands_is_sound(capsys):
    assert cli.main(["check", str(FOLDER)]) == 0 and "no faults" in capsys.readouterr().out


def test_the_pack_that_the_cases_break_is_sound():
    assert faults(SMALL) == []


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(fault):
    path, fields, blamed, words = FAULTS[fault]

    found = faults(changed(SMALL, path, fields))

    assert any(keys == (blamed or path) and words in cause for keys, cause in found), found


@pytest.mark.parametrize("fault", FILE_FAULTS)
def test_check_gives_the_file_and_the_line(tmp_path, capsys, fault):
    file, old, new, words = FILE_FAULTS[fault]
    pack = shutil.copytree(FOLDER, tmp_path / "pack")
    text = (pack / file).read_text(encoding="utf-8")
    assert old in text
    (pack / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    assert cli.main(["check", str(pack)]) != 0

    assert re.search(rf"\.yaml:\d+: .*{re.escape(words)}", "".join(capsys.readouterr()))
