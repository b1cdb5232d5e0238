"""The shipped pack: the box's counts, cards that differ and can be drawn, and what `check` says of a broken copy."""

import re
import shutil
from collections import Counter
from itertools import permutations

import pytest
from fonticon_mdi7 import MDI7
from msgspec.structs import replace

from dreadtable import cli, games
from dreadtable.art.theme import THEME
from dreadtable.folders import bundled
from dreadtable.games.coma_ward.pack.content import CLUES, Branch, Effect, Item, Part, Room
from dreadtable.games.coma_ward.rules.envelopes.opening import chart
from dreadtable.games.coma_ward.rules.phenomena.all_phenomena import MECHANISMS
from dreadtable.table.components import Drawing
from dreadtable.table.words import plain, runs

FOLDER = bundled("content") / "coma-ward"
RULES, PACK = games.rules_of("coma-ward"), games.content_of("coma-ward")
DESIGNS = list(RULES.components(PACK))
FACES = [face for design in DESIGNS for face in (design.face, design.back) if face]
CLUE_CARDS = [name for name, item in PACK.item_cards.items() if item.type == "clue"]
SIDES = [side for each in PACK.neuroses for side in (each.front, each.hidden)]
RESULTS = [result for _, results in PACK.hallucination_cards.values() for result in results]
KINDS = {
    "rooms": list(PACK.room_cards.values()),
    "items": PACK.items,
    "hallucinations": PACK.hallucinations,
    "quirks": PACK.quirks,
    "entities": PACK.entities,
}


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_the_box_is_complete():
    box = {"room": 25, "hallucination-room": 11, "hallucination": 61, "quirk": 10, "neurosis": 6, "entity": 6}
    counts = Counter(design.kind for design in DESIGNS for _ in range(design.count))
    assert {kind: counts[kind] for kind in box} == box
    assert (len(PACK.items), len(CLUE_CARDS), counts["envelope"]) == (52, 13, 13)
    assert sorted(each.mechanism for each in PACK.phenomena) == sorted(MECHANISMS) and len(MECHANISMS) == 13


def test_the_chart_makes_every_envelope_as_likely():
    opened = Counter(chart(PACK, list(clues)) for clues in permutations(CLUE_CARDS, CLUES))
    assert opened == dict.fromkeys(range(13), 12 * 11)


@pytest.mark.parametrize("kind", KINDS)
def test_no_card_is_another_under_a_new_name(kind):
    cards = [card for card in KINDS[kind] if getattr(card, "type", "") != "clue"]
    assert repeated(replace(card, id="", name="", icon="", flavour="") for card in cards) == []
    assert repeated(card.name for card in KINDS[kind]) == repeated(card.icon for card in KINDS[kind]) == []


def test_no_two_neuroses_or_quirks_work_alike():
    assert repeated(side.tiers for side in SIDES) == repeated(side.name for side in SIDES) == []
    assert repeated((quirk.deed, quirk.when, quirk.text) for quirk in PACK.quirks) == []
    for field in ("icon", "colour", "shape", "figure"):
        assert repeated(getattr(each, field) for each in PACK.neuroses) == []


def test_a_scenes_versions_and_options_lead_to_different_things():
    for scene in PACK.hallucinations:
        outcomes = [tuple(result.effects for result in version) for version in scene.versions]
        assert repeated(outcomes) == [] and not any(map(repeated, outcomes)), scene.name
    assert all(result.effects for result in RESULTS)


def test_no_prose_is_missing_or_used_twice():
    flavours = [card.flavour for kind, cards in KINDS.items() if kind != "hallucinations" for card in cards]
    prose = [*flavours, *(each.flavour for each in SIDES), *(each.text for each in RESULTS)]
    assert all(prose) and repeated([*prose, *(each.scene for each in PACK.hallucinations)]) == []


def test_every_icon_is_in_the_font():
    named = {face.icon for face in FACES if face.icon} | {room.icon for room in PACK.room_cards.values()}
    texts = [*(face.text for face in FACES), *(t.text for t in PACK.help), *(each.rules for each in PACK.phenomena)]
    named |= {run.text for text in texts for run in runs(text) if run.style == "icon"}
    assert {icon for icon in named if icon not in THEME.icons and not hasattr(MDI7, icon)} == set()


def test_rules_text_is_whole():
    assert [face.title for face in FACES if re.search(r"to None|\(\)|  |[{}*]| [.,;:]", plain(face.text))] == []


# Checking the drawings and most of the cards, for every case, would only take time.
SKETCH = Drawing("#ffffff r 4 4 8 8 0")
ENVELOPE = next(each for each in PACK.phenomena if each.fewest == 1 and each.numbers)
CROWDED = max(MECHANISMS, key=lambda name: MECHANISMS[name].fewest)
NUMBER, SIDE = next(iter(ENVELOPE.numbers)), PACK.neuroses[0].front
SMALL = replace(
    PACK,
    figures=dict.fromkeys(PACK.figures, SKETCH),
    tiles=dict.fromkeys(PACK.tiles, SKETCH),
    rooms=(replace(PACK.rooms[0], revealed=(Effect("terror"),)),),
    hallucination_rooms=PACK.hallucination_rooms[:1],
    hallucinations=PACK.hallucinations[:1],
    items=(Item(id="tea", name="Tea", type="food"), *(PACK.item_cards[name] for name in CLUE_CARDS[:CLUES])),
    phenomena=(ENVELOPE,),
)
EFFECT, ITEM, SEALED, SCENE = "rooms.0.revealed.0", "items.0", "phenomena.0", "hallucinations.0"
SLOTS, SOME = ("slot",) * 4, (Effect("terror"),)
FEWEST = {"rooms": 1, "hallucinations": 1, "items": 3, "neuroses": 6, "quirks": 6, "phenomena": 1}


def without(mapping, key):
    return {name: value for name, value in mapping.items() if name != key}


def renamed(floor, old):
    rows = {row: getattr(floor, row) for row in ("north", "south")}
    return replace(floor, **{row: tuple("closet" if n == old else n for n in names) for row, names in rows.items()})


# The part to change, its new fields, the part blamed if it is another, and words in the cause.
FAULTS = {
    **{
        f"too few {section}": ("", {section: getattr(SMALL, section)[: fewest - 1]}, section, f"at least {fewest} of")
        for section, fewest in FEWEST.items()
    },
    "an id twice": ("quirks.1", {"id": PACK.quirks[0].id}, "quirks.1.id", "used twice"),
    "a Room's id again": ("hallucination_rooms.0", {"id": PACK.rooms[0].id}, "hallucination_rooms.0.id", "used twice"),
    "a reserved role": ("neuroses.0", {"id": "random"}, "neuroses.0.id", "'random'"),
    "a reserved scenario": (SEALED, {"id": "any"}, f"{SEALED}.id", "'any'"),
    "too few Clues": ("items.1", {"type": "food"}, "items", "3 Clues"),
    "nothing for one survivor": (SEALED, {"fewest": 2}, "phenomena", "lone survivor"),
    "no patient's figure": ("neuroses.0", {"figure": "nobody"}, "figures", "no drawing 'nobody'"),
    "no Enemy's figure": ("", {"figures": without(SMALL.figures, "shadow")}, "figures", "no drawing 'shadow'"),
    "no Room's tile": ("rooms.0", {"id": "attic"}, "tiles", "no drawing 'attic'"),
    "no stairs' tile": ("", {"tiles": without(SMALL.tiles, "stairs")}, "tiles", "no drawing 'stairs'"),
    "a bad stroke": ("", {"tiles": SMALL.tiles | {"stairs": Drawing("scribble")}}, "tiles.stairs", "stroke"),
    "short Strength": ("mat", {"strength": (1,)}, "mat.strength", "5 values"),
    "short Dexterity": ("mat", {"dexterity": (1,)}, "mat.dexterity", "5 values"),
    "short Focus": ("mat", {"focus": (1,)}, "mat.focus", "11 values"),
    "an unknown printed Room": ("floors.0", {"north": ("attic", *SLOTS[1:])}, "", "no printed Room 'attic'"),
    "a short Elevator": ("floors.0", {"elevator": ("any",)}, "floors.0.elevator", "6 results"),
    "a bare Floor": ("floors.0", {"north": SLOTS, "south": SLOTS}, "", "two printed Rooms"),
    "no start": ("", {"floors": tuple(renamed(each, "nurses-station") for each in PACK.floors)}, "floors.2", "starts"),
    "no Entrance": ("", {"floors": tuple(renamed(each, "entrance") for each in PACK.floors)}, "floors", "'entrance'"),
    "a printed hallway": ("", {"printed": PACK.printed | {"hallway": "Hall"}}, "printed", "another kind"),
    "a drawn slot": ("", {"tiles": SMALL.tiles | {"slot": SKETCH}}, "printed", "another kind"),
    "no version": (SCENE, {"versions": ()}, "", "needs a version"),
    "a result missing": (SCENE, {"options": tuple("abcd"), "versions": (tuple(RESULTS[:3]),)}, "", "each option"),
    "no tiers": ("neuroses.0.front", {"tiers": ()}, "", "begin at Terror 0"),
    "a late first tier": ("neuroses.0.front", {"tiers": SIDE.tiers[1:]}, "", "begin at Terror 0"),
    "tiers that fall": ("neuroses.0.hidden", {"tiers": (*SIDE.tiers, SIDE.tiers[0])}, "", "and rise"),
    "a Quirk for nothing": ("quirks.0", {"deed": None, "when": (), "text": ""}, "", "'deed' or a 'when'"),
    "a person without text": ("quirks.0", {"deed": "person", "text": ""}, "", "'text'"),
    "text without a person": ("quirks.0", {"deed": "trade", "text": "Hum."}, "", "'text'"),
    "an Entity on itself": ("entities.0", {"effects": SOME}, "", "'chosen' or 'all'"),
    "a blank Room": ("", {"rooms": (Room(id=PACK.rooms[0].id, name="Blank"),)}, "rooms.0", "needs an effect"),
    "a harmless Weapon": (ITEM, {"type": "weapon"}, "", "'damage'"),
    "edible Clothing": (ITEM, {"type": "clothing", "effects": SOME}, "", "Only Food and Medicine"),
    "forced Food": (ITEM, {"forceable": True, "effects": SOME}, "", "forceable"),
    "a forced placebo": (ITEM, {"forceable": True, "type": "medicine"}, "", "forceable"),
    "armoured Food": (ITEM, {"armour": 1}, "", "Only Clothing"),
    "Food with a stat": (ITEM, {"stat": "focus"}, "", "Only Clothing"),
    "a needless what": (EFFECT, {"what": "focus"}, "", "not used"),
    "an unknown stat": (EFFECT, {"do": "check", "what": "luck", "passed": SOME}, "", "strength or dexterity"),
    "an unknown place": (EFFECT, {"do": "place", "what": "roof"}, "", "For 'place'"),
    "a Portal to a player": (EFFECT, {"do": "portal", "what": "player"}, "", "For 'portal'"),
    "an unknown type": (EFFECT, {"do": "drop", "what": "clue"}, "", "weapon or clothing"),
    "no amount": (EFFECT, {"amount": 0}, "", "1 or more, or negative."),
    "a negative draw": (EFFECT, {"do": "draw", "amount": -1}, "", "1 or more."),
    "a roll of four": (EFFECT, {"do": "roll", "options": (Branch(),) * 4}, "", "2, 3 or 6"),
    "a choice of one": (EFFECT, {"do": "choose", "options": (Branch(),)}, "", "a choice 2 to 6"),
    "needless options": (EFFECT, {"options": (Branch(),) * 2}, "", "other effects none"),
    "a Check for nothing": (EFFECT, {"do": "check", "what": "focus"}, "", "only a check"),
    "a result without a Check": (EFFECT, {"failed": SOME}, "", "only a check"),
    "a fault within a Check": (
        EFFECT,
        {"do": "check", "what": "focus", "failed": (Effect("draw", 0),)},
        f"{EFFECT}.failed.0",
        "1 or more",
    ),
    "taking from yourself": (EFFECT, {"do": "take"}, "", "someone else"),
    "a Room that bets": (EFFECT, {"do": "bet"}, "", "Only an Entity"),
    "a Room that swaps": (EFFECT, {"do": "swap"}, "", "no Room can 'swap'"),
    "an unknown mechanism": (SEALED, {"mechanism": "picnic"}, "", "no mechanism 'picnic'"),
    "a number too many": (SEALED, {"numbers": ENVELOPE.numbers | {"luck": (1,)}}, "", "numbers should be"),
    "no endings": (SEALED, {"endings": {}}, "", "endings should be"),
    "a part too many": (SEALED, {"parts": (*ENVELOPE.parts, Part(id="hat", name="Hat"))}, "", "parts should be"),
    "an Item too many": (SEALED, {"items": (*ENVELOPE.items, SMALL.items[0])}, "", "items should be"),
    "too few for a mechanism": (SEALED, {"mechanism": CROWDED}, "", "living players"),
    "too many for any": ("", {"phenomena": (replace(ENVELOPE, id="x", fewest=7), ENVELOPE)}, SEALED, "living players"),
    "two values": (SEALED, {"numbers": ENVELOPE.numbers | {NUMBER: (1, 2)}}, "", "one value or 6"),
    "a value of 0": (SEALED, {"numbers": ENVELOPE.numbers | {NUMBER: (0,)}}, "", "each 1 or more"),
    "an unknown number": (SEALED, {"rules": "Roll $luck dice."}, "", "no number 'luck'"),
    "one in a part": (SEALED, {"parts": (Part(id="hat", name="Hat", text="$luck"),)}, "", "no number 'luck'"),
}
# The text to change in a file, its replacement, and words in the cause.
FILE_FAULTS = {
    "pack.yaml": ("elevator: [", "elevator: [any, ", "6 results"),
    "rooms.yaml": ("what: focus", "what: luck", "For 'check'"),
    "items.yaml": ("type: weapon", "type: food\n    armour: 1", "Only Clothing"),
    "patients.yaml": ("deed: person", "deed: rummage", "'text' only if"),
    "hallucinations.yaml": ("{do: swap}", "{do: bet}", "Only an Entity"),
    "phenomena/07.yaml": ("mechanism: ", "mechanism: un", "no mechanism"),
    "phenomena/13.yaml": ("fewest: ", "fewest: a few #", ""),
}


def changed(part, path, fields):
    if not path:
        return replace(part, **fields)
    key, _, rest = path.partition(".")
    if isinstance(part, tuple):
        return tuple(changed(each, rest, fields) if n == int(key) else each for n, each in enumerate(part))
    return replace(part, **{key: changed(getattr(part, key), rest, fields)})


def faults(pack):
    return [(".".join(map(str, keys)), cause) for keys, cause in RULES.faults(pack)]


def test_the_pack_as_it_stands_is_sound(capsys):
    assert cli.main(["check", str(FOLDER)]) == 0 and "no faults" in capsys.readouterr().out


def test_the_pack_that_the_cases_break_is_sound():
    assert faults(SMALL) == []


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(fault):
    path, fields, blamed, words = FAULTS[fault]

    found = faults(changed(SMALL, path, fields))

    assert any(keys == (blamed or path) and words in cause for keys, cause in found), found


@pytest.mark.parametrize(
    "files", [["pack.yaml"], ["phenomena/13.yaml"], [*FILE_FAULTS][1:-1]], ids=["board", "shape", "cards"]
)
def test_check_gives_the_file_and_the_line(tmp_path, capsys, files):
    pack, lines = shutil.copytree(FOLDER, tmp_path / "pack"), {}
    for file in files:
        old, new, _ = FILE_FAULTS[file]
        text = (pack / file).read_text(encoding="utf-8")
        lines[file] = text[: text.index(old)].count("\n") + 1
        (pack / file).write_text(text.replace(old, new, 1), encoding="utf-8")

    assert cli.main(["check", str(pack)]) != 0

    told = "".join(capsys.readouterr()).replace("\\", "/")
    for file, line in lines.items():
        found = re.search(rf"{re.escape(file)}:(\d+): .*{re.escape(FILE_FAULTS[file][2])}", told)
        assert found and 0 <= line - int(found[1]) < 10, told
