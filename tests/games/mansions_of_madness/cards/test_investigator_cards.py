"""Plays every shipped item, trait, lock, obstacle and spell."""

import pytest

from tests.games.mansions_of_madness.cards.bench import (
    AISLE,
    ALLY,
    CLOSET,
    CONTENT,
    HERO,
    PACK,
    TRINKET,
    Bench,
    Expectation,
    bench_at,
)
from tests.games.mansions_of_madness.cards.scenes import (
    BOTH,
    ITEMS,
    branches,
    bring_foe,
    cases,
    outcomes,
    prime,
    probe_bonus,
    probe_boosts,
)

# Items and traits


def play_ability(b, card, ability):
    for option, effects in branches(ability.effects):
        with b.trying():
            has_one_use = len(effects) == 1 or effects[0].do == "remove"
            needs_target = effects[0].do in ("heal", "soothe", "cure", "remove") or effects[0].monster != "it"
            if (has_one_use and needs_target) or ability.when:
                assert f"use:{card}" not in b.options
            bring_foe(b, effects)
            if has_one_use and effects[0].monster == "target":
                with b.trying():
                    b.face("humanoid", effects[0].within + 1)
                    assert f"use:{card}" not in b.options
            prime(b, effects)
            for passing in outcomes(b, effects):
                b.use(card, ability, passing, option)
                assert f"use:{card}" not in b.options
                assert bool(b.view()["marks"].get("acted")) != ability.free
                probe_boosts(b)


@cases(ITEMS, lambda item: item.action)
def test_an_item_s_action(name):
    with bench_at("turn") as b:
        b.give(name)
        play_ability(b, name, ITEMS[name].action)


@cases(ITEMS, lambda item: item.bonus)
def test_an_item_s_bonus(name):
    with bench_at("turn") as b:
        b.give(name)
        probe_bonus(b, ITEMS[name].bonus)


@cases(ITEMS, lambda item: item.weapon)
def test_a_weapon(name):
    weapon = ITEMS[name].weapon
    with bench_at("turn") as b:
        b.give(name)
        b.face("beast", weapon.range + 1)
        assert f"attack:{name}:{b.foe}" not in b.options
        b.face("beast", weapon.range)
        b.strike(f"combat-beast-{weapon.kind}", name)


@cases(ITEMS, lambda item: item in PACK.exploration)
def test_finding_a_card(name):
    item = ITEMS[name]
    with bench_at("turn") as b:
        b.put(f"{name}#1" if item.count > 1 else name, AISLE[0], up=False)
        for passing in outcomes(b, item.found):
            expected = Expectation(b, passing)
            expected.add("aisle", name, -1)
            if item.types:
                expected.add("items:2", name)
            expected.do(item.found)
            b.check(expected, "explore")


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize("who", PACK.investigators, ids=lambda who: who.id)
def test_an_investigator_s_traits(who, n):
    b, gear, ability = Bench(who.id, n), who.body[n - 1].gear, who.mind[n - 1].ability
    held = {name: count for (place, name), count in b.recruited.items() if place.endswith(":2")}
    assert held == {"skill": who.skill, f"item-{gear}" if f"item-{gear}" in ITEMS else f"spell-{gear}": 1}
    b.go_to("turn", HERO)
    card = f"trait-{who.id}-mind-{n}"
    if ability.effects:
        play_ability(b, card, ability)
    for attribute in ability.rerolls:
        with b.trying():
            b.give(lever := f"item-lever-{attribute}")
            expected = Expectation(b)
            expected.roll(HERO, attribute, passing=False)
            expected.wish("reroll")
            expected.do(CONTENT.items[lever].action.effects)
            b.check(expected, f"use:{lever}")
            assert not Expectation(b).pieces[card]["up"]


# Locks and obstacles


@cases(PACK.locks_and_obstacles)
def test_a_lock_or_obstacle(name):
    bar, is_lock = PACK.locks_and_obstacles[name], name.startswith("lock-")
    room, deed = ("closet", f"move:{CLOSET}") if is_lock else ("aisle", "explore")

    def getting_past(expected):
        expected.add(room, name, -1)
        expected.do(bar.passed)
        if is_lock:
            expected.walk(HERO, CLOSET)
        else:
            expected.shift(TRINKET, "aisle", "items:2")
        return expected

    with bench_at("turn") as b:
        b.put(TRINKET, AISLE[0])
        b.put(name, CLOSET if is_lock else AISLE[0], up=False)
        prime(b, bar.passed)
        if bar.key or bar.puzzle:
            with b.trying():
                expected = Expectation(b, False)
                expected.wish("stop")
                if bar.test:
                    expected.roll(HERO, bar.test.attribute, bar.test.modifier)
                b.check(expected, deed)
        if bar.test:
            with b.trying():
                expected = Expectation(b)
                expected.roll(HERO, bar.test.attribute, bar.test.modifier)
                b.check(getting_past(expected), deed)
        if bar.key:
            b.give(f"item-{bar.key}")
        if bar.puzzle:
            b.pull("genius")
        for passing in outcomes(b, bar.passed):
            expected = getting_past(Expectation(b, passing))
            if bar.spends_key:
                expected.add("items:2", f"item-{bar.key}", -1)
            b.check(expected, deed)


# Spells


@cases(PACK.spell_backs)
@pytest.mark.parametrize("passing", BOTH, ids=["pass", "fail"])
def test_a_spell_s_back(name, passing):
    spell, back = PACK.spell_backs[name]
    effects = back.passed if passing else back.failed
    boosting = any(effect.do == "boost" for effect in effects)
    target = ALLY if spell.target == "ally" and not boosting else HERO
    with bench_at("turn") as b:
        b.put(name, "spells:2", up=False)
        if spell.target == "monster":
            b.face("humanoid", spell.range + 1)
            assert f"cast:{spell.id}" not in b.options
            b.face("humanoid", spell.range)
        prime(b, effects, target)
        expected = Expectation(b, passing)
        expected.wish(b.foe or target)
        expected.roll(HERO, spell.attribute, spell.modifier, "combat" if spell.attack else "")
        expected.do(effects, target if passing else HERO, b.foe)
        b.check(expected, f"cast:{spell.id}")
        assert set(effects) <= b.felt
        probe_boosts(b)
