"""The shipped pack: the box's counts, and cards that differ, fit and can be drawn."""

import re
from collections import Counter

import pytest
from fonticon_mdi7 import MDI7
from msgspec.structs import replace

from dreadtable.art.theme import THEME
from dreadtable.games import content_of, rules_of
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.packs.walking import walk
from dreadtable.table.words import plain, runs

GAME = "mansions-of-madness"
PACK = content_of(GAME)
DESIGNS = list(rules_of(GAME).components(PACK))
FACES = [face for design in DESIGNS for face in (design.face, design.back) if face]
BOX = {
    "tile": 15, "character": 8, "investigator": 8, "trait": 32, "starting-item": 14, "monster": 24, "monster-token": 24,
    "exploration": 83, "lock": 12, "obstacle": 7, "spell-blight": 5, "spell-bind": 5, "spell-knit": 5, "spell-lull": 5,
    "mythos": 35, "trauma": 21, "humanoid-combat": 25, "beast-combat": 20, "eldritch-combat": 20, "event": 25,
    "objective": 15, "keeper-action": 13, "lock-piece": 15, "wiring-piece": 15,
}  # fmt: skip
FIGURES = {"cultist": 6, "zombie": 4}  # and two of each of the rest
CARDS = (
    *PACK.starting_items, *PACK.exploration, *PACK.locks_and_obstacles.values(), *PACK.spells, *PACK.mythos,
    *PACK.trauma, *PACK.keeper_actions,
)  # fmt: skip
MINDS = [mind for who in PACK.investigators for mind in who.mind]


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_the_box_is_complete():
    counts = Counter()
    for design in DESIGNS:
        counts[design.kind] += design.count
    assert {kind: counts[kind] for kind in BOX} == BOX
    assert [len(each.backs) for each in PACK.monsters] == [FIGURES.get(each.id, 2) for each in PACK.monsters]
    assert Counter(card.symbol for card in PACK.mythos) == dict.fromkeys(PACK.symbols, 7)


def test_the_values_that_the_rulebook_shows():
    zombie = PACK.monster_types["zombie"]
    assert (zombie.breed, zombie.awareness, zombie.horror, PACK.monster_types["maniac"].horror) == (
        "humanoid",
        1,
        -1,
        -1,
    )
    assert any(back.damage == 2 for back in zombie.backs)
    assert any(back.health > 4 for back in zombie.backs)


def test_each_starting_item_belongs_to_one_trait():
    gear = [body.gear for who in PACK.investigators for body in who.body]
    assert repeated(gear) == []
    assert set(gear) - {spell.id for spell in PACK.spells} == {item.id for item in PACK.starting_items}


def test_no_card_is_another_under_a_new_name():
    """Keys differ by the lock that names them."""
    cards = [card for card in CARDS if getattr(card, "types", ()) != ("key",)]
    assert repeated(replace(card, id="x", name="x", icon="x", flavour="") for card in cards) == []
    assert repeated(mind.ability for mind in MINDS) == []
    assert repeated(back.effects for back in PACK.backs.values()) == []
    assert repeated((back.passed, back.failed) for _, back in PACK.spell_backs.values()) == []
    combat_cards = PACK.combat_cards.values()
    assert repeated((card.weapon, card.top.effects, card.against, card.bottom.effects) for card in combat_cards) == []


def test_no_name_or_line_is_used_twice():
    halves = [half for card in PACK.combat_cards.values() for half in (card.top, card.bottom)]
    backs = [*PACK.backs.values(), *(back for _, back in PACK.spell_backs.values())]
    assert repeated(card.name for card in (*CARDS, *PACK.combat_cards.values(), *PACK.traits.values())) == []
    assert repeated([card.flavour for card in CARDS] + [each.text for each in (*halves, *backs)]) == []


def test_names_and_flavour_fit_a_card():
    assert [card.id for card in CARDS if len(card.name) > 22 or not 0 < len(card.flavour) <= 90] == []


@pytest.mark.parametrize("breed", PACK.combat)
def test_a_combat_deck_has_a_card_for_every_need(breed):
    deck = PACK.combat[breed]
    assert {card.weapon for card in deck} == {"unarmed", "ranged", "melee", "sharp", "blunt"}
    assert {card.against for card in deck} == {"attack", "hiding", "barrier"}
    verbs = {part.do for _, part in walk(deck) if isinstance(part, Effect)}
    assert verbs >= {"special", "expose", "smash", "shove"}


@pytest.mark.parametrize("story", PACK.stories, ids=lambda story: story.id)
def test_every_mythos_card_of_a_story_has_a_room_there(story):
    names = " ".join(room.name for laid in story.tiles for room in PACK.map_tiles[f"tile-{laid.tile}"].rooms)
    deck = [card for card in PACK.mythos if card.symbol in story.symbols]
    assert [card.id for card in deck if card.rooms and not any(part in names for part in card.rooms)] == []


def test_every_icon_exists():
    named = {icon for face in FACES for icon in (face.icon, *(i for b in face.badges for i in b.icon.split())) if icon}
    named |= {run.text for face in FACES for run in runs(face.text) if run.style == "icon"}
    assert {icon for icon in named if icon not in THEME.icons and not hasattr(MDI7, icon)} == set()


@pytest.mark.parametrize("deck", ["starting_items", "exploration", "mythos", "trauma", "keeper_actions"])
def test_icons_tell_a_deck_s_cards_apart(deck):
    assert repeated(card.icon for card in getattr(PACK, deck)) == []


def test_rules_text_is_whole():
    texts = [plain(face.text) for face in FACES if face.style in ("card", "story")]
    assert [text for text in texts if re.search(r"None|\.\.|: \.|\bthe The\b|[{}]", text)] == []
