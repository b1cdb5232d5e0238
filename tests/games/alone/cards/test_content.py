"""The shipped pack: the box's counts, and cards that differ, fit and can be drawn."""

import re
from collections import Counter

import pytest
from fonticon_mdi7 import MDI7
from msgspec.structs import replace

from dreadtable.art.theme import THEME
from dreadtable.games import content_of, rules_of
from dreadtable.games.alone.pack.content import ABILITIES, ACTIONS, TRACKS
from dreadtable.games.alone.pack.map_sheets import printed
from dreadtable.table.words import plain, runs

PACK = content_of("alone")
DESIGNS = list(rules_of("alone").components(PACK))
FACES = [face for design in DESIGNS for face in (design.face, design.back) if face]
SIDES = [side for sheet in PACK.sheets for side in sheet]
KINDS = {
    "reactions": PACK.reactions,
    "items": PACK.item_cards,
    "missions": PACK.missions,
    "conditions": PACK.condition_cards,
}
CARDS = [card for kind in KINDS.values() for card in kind.values()]
BOX = {"reaction": 104, "mission": 24, "item": 21, "character": 4, "companion": 4, "creature": 15, "boss": 2, "die": 8}


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_the_box_is_complete():
    counts = Counter()
    for design in DESIGNS:
        counts[design.kind] += design.count
    assert {kind: counts[kind] for kind in BOX} == BOX
    assert [sum(card.count for card in deck.cards) for deck in PACK.decks] == [26] * 4
    assert (len(PACK.starting_missions), len(PACK.final_missions)) == (16, 8)


def test_each_matrix_has_seven_items_and_one_is_bullets():
    matrices = ("chemical", "electrical", "mechanical")
    assert Counter(item.matrix for item in PACK.items) == dict.fromkeys(matrices, 7)
    assert Counter(item.matrix for item in PACK.items if item.bullets) == dict.fromkeys(matrices, 1)
    assert all(any(use.advanced for use in item.uses) for item in PACK.items)


def test_five_creatures_teach_the_five_abilities_and_each_boss_has_a_mission():
    assert sorted(each.ability for each in PACK.creatures if each.ability) == sorted(ABILITIES)
    bosses = sorted(each.id for each in PACK.creatures if not each.ability)
    assert len(bosses) == 2 and sorted(each.boss for each in PACK.final_missions if each.boss) == bosses


@pytest.mark.parametrize("side", SIDES, ids=lambda side: side.name)
def test_a_sheet_has_twenty_sectors_or_so_and_loops(side):
    sectors = list(printed(side))
    loops = sum(len(each.ways) for each in sectors) // 2 - len(sectors) + 1
    assert 20 <= len(sectors) <= 24 and loops >= 2
    assert sum(bool(each.room) for each in sectors) == 5


def test_no_sheet_is_another_turned_round():
    def shape(side, angle):
        return frozenset((each.column, each.row, frozenset(each.ways)) for each in printed(side, angle))

    assert repeated(each for side in SIDES for each in {shape(side, angle) for angle in (0, 90, 180, 270)}) == []


@pytest.mark.parametrize("deck", PACK.decks, ids=lambda deck: deck.id)
def test_a_deck_can_answer_anything_and_bring_creatures(deck):
    triggers = Counter(trigger for card in deck.cards for trigger in card.triggers * card.count)
    assert min(triggers[action] for action in ACTIONS) >= 4 and min(triggers[track] for track in TRACKS) >= 2
    assert {effect.do for card in deck.cards for effect in card.effects} >= {"spawn", "prowl"}


def test_no_card_is_another_under_a_new_name():
    """The Bullets are alike, as in the box."""
    assert repeated(replace(card, id="x", name="x", icon="x", flavour="") for card in CARDS) == []
    assert repeated(item.uses for item in PACK.items if not item.bullets) == []
    for part in ("power", "companion", "sacrifice"):
        assert repeated(getattr(each, part) for each in PACK.characters) == []
    for deck in PACK.decks:
        assert repeated((card.moment, card.effects) for card in deck.cards) == []
        assert repeated((card.moment, card.dangerous) for card in deck.cards) == []


def test_danger_and_upgrades_change_a_card():
    assert [card.id for card in PACK.reactions.values() if card.effects == card.dangerous] == []
    assert [item.id for item in PACK.items if repeated(use.effects for use in item.uses)] == []


def test_every_starting_mission_pays_and_every_final_one_has_an_epilogue():
    assert all(each.reward for each in PACK.starting_missions) and all(each.epilogue for each in PACK.final_missions)
    assert {room for mission in PACK.missions.values() for room in mission.rooms} == set(PACK.rooms)


def test_no_name_or_line_is_used_twice():
    everything = (*CARDS, *PACK.decks, *PACK.characters, *PACK.creatures)
    assert repeated(each.name for each in everything) + repeated(each.flavour for each in everything) == []


def test_names_and_flavour_fit_a_card():
    assert [card.id for card in CARDS if len(card.name) > 22 or not 0 < len(card.flavour) <= 90] == []


def test_every_icon_exists():
    named = {icon for face in FACES for icon in (face.icon, *(i for b in face.badges for i in b.icon.split())) if icon}
    texts = [*(face.text for face in FACES), *(topic.text for topic in PACK.help)]
    named |= {run.text for text in texts for run in runs(text) if run.style == "icon"}
    named |= {deck.icon for deck in PACK.decks}
    assert {icon for icon in named if icon not in THEME.icons and not hasattr(MDI7, icon)} == set()


@pytest.mark.parametrize("kind", KINDS)
def test_icons_tell_cards_of_a_kind_apart(kind):
    assert repeated(card.icon for card in KINDS[kind].values()) == []


def test_rules_text_is_whole():
    texts = [plain(face.text) for face in FACES if face.style in ("card", "portrait")]
    assert [text for text in texts if not text or re.search(r"None|\.\.|: \.|\w  \w| [.,]|[{}*]", text)] == []
