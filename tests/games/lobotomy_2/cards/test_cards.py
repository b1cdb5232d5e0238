"""Plays every shipped card. The bench asserts each action against a forecast; these set the scenes that matter."""

import pytest
from fonticon_mdi7 import MDI7

from dreadtable.games.lobotomy_2.pack.content import LEVELS
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, Bonus, Stats
from tests.games.lobotomy_2.cards.bench import Bench
from tests.games.lobotomy_2.cards.dummies import ALLY, COMBAT, LINE, OTHER, PACK
from tests.games.lobotomy_2.cards.proofs import (
    arrange,
    assert_felt,
    effects_in,
    fresh,
    is_limited,
    is_live,
    outcomes,
    prime,
    prove_ability,
    prove_boosts,
    prove_health,
    prove_perk,
    prove_roll,
    prove_stat,
    prove_weapon_range,
    provoke,
    roller,
    scenes,
)

DECKS = {"weapons": PACK.weapons, "equipment": PACK.equipment, "memories": PACK.memories, **PACK.disorders}
HELD = {name: card for name, card in PACK.cards.items() if name not in PACK.handouts}
FORMS = {
    f"{monster.id}-{side}": (monster, side)
    for monster in PACK.monsters
    for side in ("normal", "empowered")
    if getattr(monster, side)
}


def cases(names, found):
    return pytest.mark.parametrize(names, found.values(), ids=list(found))


# Scenes


# Proofs


# The decks


def test_the_decks_are_full():
    sizes = {"weapons": 33, "equipment": 30, "memories": 12} | dict.fromkeys(PACK.disorders, 20)
    assert {name: len(cards) for name, cards in DECKS.items()} == sizes


@cases("cards", DECKS)
def test_a_deck_has_no_two_cards_with_one_icon_or_name(cards):
    assert len({card.icon for card in cards}) == len({card.name for card in cards}) == len(cards)
    assert [card.icon for card in cards if not hasattr(MDI7, card.icon)] == []


def test_every_card_has_something_to_play_and_none_can_be_used_without_end():
    for name, card in HELD.items():
        assert card.abilities or card.key or card.defence, name
        for ability in (ability for ability in card.abilities if ability.type != "passive"):
            spends = any(getattr(ability.cost, each) for each in ability.cost.__struct_fields__)
            assert is_limited(ability) or spends or any(effect.do == "remove" for effect in ability.effects), name


# Items, disorders and memories


@cases("name", {name: name for name, item in PACK.items.items() if item.key})
def test_weapon(name):
    b, item = fresh(), PACK.items[name]
    b.give(name)
    prove_weapon_range(b)
    b.place(b.foe, LINE[item.range[1]])
    prove_roll(b, b.hero, "attack", item.attack or Bonus(), roller(b, b.hero, "attack"))


@cases("name", {name: name for name, item in PACK.items.items() if item.defence})
def test_defence_of_an_item(name):
    b = fresh()
    b.give(name)
    prove_roll(b, b.hero, "defence", PACK.items[name].defence, roller(b, b.hero, "defence"))


@cases("name, row", {f"{name}-{n + 1}": (name, n) for name, it in PACK.items.items() for n in range(len(it.upgrades))})
def test_upgrade(name, row):
    b, item = fresh(), PACK.items[name]
    upgrade = item.upgrades[row]
    b.upgrade(b.give(name), row)
    if upgrade.attack:
        b.place(b.foe, LINE[item.range[1]])
    for skill in (item.threshold, item.threshold - 1) if upgrade.skilled else (None,):
        with b.trying():
            if skill is not None:
                b.boost(b.hero, stats=Stats(**{each: skill - getattr(b.side(b.hero), each) for each in COMBAT}))
            for holds in scenes(b, b.hero, upgrade.when):
                prove_perk(b, b.hero, upgrade, holds and skill != item.threshold - 1)


@cases("name, place", {f"{name}-{n}": (name, n) for name, card in HELD.items() for n in range(len(card.abilities))})
def test_ability_of_a_card(name, place):
    b = fresh()
    prove_ability(b, b.hero, b.give(name), place)


COOLING = {
    name: (name, ability)
    for name, card in HELD.items()
    for ability in card.abilities
    if ability.type == "passive" and any(other.cooldown for other in card.abilities)
}


@cases("name, ability", COOLING)
def test_a_passive_is_lost_while_its_card_cools(name, ability):
    b = fresh()
    b.set(b.give(name), "cooldown", 1)
    for condition in ability.when:
        arrange(b, b.hero, condition, True)
    if ability.on:
        provoke(b, b.hero, ability.on, False)
        assert b.felt.isdisjoint(ability.effects)
    else:
        assert not is_live(b, b.hero, ability)
        prove_perk(b, b.hero, ability, False)


@cases("name", {name: name for name, item in PACK.items.items() if item.untap})
def test_untapping(name):
    b = fresh()
    b.give(name)
    assert f"untap:{name}" not in b.options
    b.edit(lambda play: play.turn(name, 90))
    b.untap(name)


# Characters

SIDES = {f"{who.id}-{side}": (who, side) for who in PACK.characters for side in ("blue", "red")}


def turned(who, side):
    b = fresh(who.id)
    if side == "red":
        b.flip(f"character-{who.id}")
    assert b.side(b.hero) == getattr(who, side)
    return b


@cases("who, side", SIDES)
def test_scores_of_a_character(who, side):
    b = turned(who, side)
    for which in (*ATTRIBUTES, "health"):
        prove_stat(b, b.hero, which)


@cases(
    "who, side, place",
    {f"{name}-{n}": (*two, n) for name, two in SIDES.items() for n in range(len(getattr(*two).abilities))},
)
def test_innate_ability(who, side, place):
    b = turned(who, side)
    prove_ability(b, b.hero, f"character-{who.id}", place)


# Monsters


def facing(monster, side, bare=False):
    b = Bench()
    if side == "empowered":
        b.flip(f"card-{monster.id}")
    b.foe = b.add(monster.id, bare=bare)
    known = (*getattr(monster, side).attacks, *monster.deck)
    b.choose_assault(b.foe, min(known, key=lambda assault: (not assault.attack, len(effects_in(assault)))))
    return b


ASSAULTS = {
    f"{name}-{assault.id or n}": (monster, side, assault)
    for name, (monster, side) in FORMS.items()
    for n, assault in enumerate((*getattr(monster, side).attacks, *monster.deck))
}


@cases("monster, side, assault", ASSAULTS)
def test_attack_of_a_monster(monster, side, assault):
    b, (least, most) = facing(monster, side), assault.range
    b.choose_assault(b.foe, assault)
    prime(b, b.foe, effects_in(assault.before))
    if assault.everyone:
        b.place(ALLY, LINE[0])
    distances = {max(0, least - 1), least, most, most + 1, *((2, 5) if assault.before else ())}
    for distance in sorted(distances):
        with b.trying():
            b.place(b.foe, LINE[distance])
            if distance == least and assault.attack:
                prove_roll(b, b.foe, "attack", assault.attack, roller(b, b.foe, "attack"), assault.effects)
            else:
                b.attack(b.foe, b.hero)
                if distance == 0:
                    prove_boosts(b, assault.before)
    assert_felt(b, assault, *effects_in(assault))


@cases("monster, side", FORMS)
def test_defence_health_and_movement_of_a_monster(monster, side):
    b = facing(monster, side)
    prove_roll(b, b.foe, "defence", getattr(monster, side).defence, roller(b, b.foe, "defence"))
    b = facing(monster, side, bare=True)
    with b.trying():
        prove_health(b, b.foe)
    prove_stat(b, b.foe, "movement")


@cases("monster, side", {name: two for name, two in FORMS.items() if getattr(*two).movement})
def test_prey_of_a_monster(monster, side):
    """The hero is nearest. Far down the line is an ally who is foremost in just the way that this monster hunts by."""
    b, prey = facing(monster, side, bare=True), getattr(monster, side).prey
    for name, space in ((OTHER, LINE[0]), (b.foe, LINE[2]), (ALLY, LINE[5])):
        b.place(name, space)
    b.set(ALLY, "wound", 40 if prey == "weakest" else 0)
    b.set(ALLY, "insanity", 6 if prey == "most-insanity" else 0)
    if prey != "most-junk":
        b.stock(*["junk-wood"] * 5)
    b.run_phase("bosses" if monster.rank == "boss" else "moves")
    assert (LINE.index(b.space(b.foe)) > 2) == (prey != "nearest")
    assert b.space(b.foe) != LINE[2]


@cases("monster, side", FORMS)
def test_fleeing_a_monster(monster, side):
    b, flee = facing(monster, side), getattr(monster, side).flee
    if flee is None:
        assert f"move:{LINE[1]}" not in b.options
        return
    for score in (flee.least, flee.least - 1) if flee.attribute else (None,):
        with b.trying():
            if score is not None:
                b.boost(b.hero, stats=Stats(**{flee.attribute: score - getattr(b.side(b.hero), flee.attribute)}))
            b.walk()
    assert_felt(b, *flee.price)


@cases(
    "monster, side, place",
    {f"{name}-{n}": (*two, n) for name, two in FORMS.items() for n in range(len(getattr(*two).abilities))},
)
def test_ability_of_a_monster(monster, side, place):
    b = facing(monster, side)
    prove_ability(b, b.foe, b.foe, place)


# The Hunt and difficulty


@cases("name, event", {name: (name, event) for name, event in PACK.events.items()})
def test_hunt_event(name, event):
    b, effects = fresh(), effects_in(event.effects)

    def stack(play):
        for card in play.of_kind("hunt:3", "hunt-event"):
            play.move(card.id, "box")
        play.move(name, "hunt:3")
        play.flip(name, False)

    b.edit(stack)
    b.add("brute-boss", LINE[3])
    if any(effect.who == "loners" for effect in effects):
        b.place(ALLY, LINE[0])
    prime(b, b.hero, effects)
    for _ in outcomes(b, effects):
        b.phase("hunt", event)
        assert b.play.pieces[name].up
        prove_boosts(b, effects)
    assert_felt(b, *effects)


@cases("name, level", {f"{name}-{level}": (name, level) for name in PACK.difficulty_cards for level in LEVELS})
def test_difficulty(name, level):
    b, card = fresh(), PACK.difficulty_cards[name]
    chosen = getattr(card, level)
    b.mark("difficulty", level)
    b.edit(lambda play: play.move(name, "difficulty"))
    assert chosen.effects or chosen.abilities
    with b.trying():
        prime(b, b.hero, chosen.effects)
        b.begin_game(chosen.effects, card.name)
    assert_felt(b, *chosen.effects)
    for place in range(len(chosen.abilities)):
        prove_ability(b, "difficulty", name, place)
