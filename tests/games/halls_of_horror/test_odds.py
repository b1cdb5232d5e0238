"""The odds shown, against how often the referee's own rolls and draws come out so."""

from collections import Counter

import pytest
from msgspec.structs import replace

from dreadtable.games.halls_of_horror.rules import killer
from dreadtable.games.halls_of_horror.rules.combat import fighters
from dreadtable.games.halls_of_horror.rules.participants import held, hp
from tests.games.halls_of_horror.scene import HERE, PAUSE, Scene, fight, search

TRIALS, TOLERANCE = 400, 0.065


def frequencies(match, trial):
    state, prompt, seen = match.state, match.prompt, Counter()
    for seed in range(TRIALS):
        match.state, match.prompt = replace(state, table=replace(state.table, seed=seed)), prompt
        seen.update(what for what, happened in trial().items() if happened)
    return {what: count / TRIALS for what, count in seen.items()}


def fight_on(match, option):
    """Seat 1 takes its best weapon, and re-rolls until it leads. Anyone else Attacks, and accepts."""
    before = match.play()
    match.answer(option)
    while (prompt := match.prompt) and match.play().number("turn") == before.number("turn"):
        play, options = match.play(), [each.id for each in prompt.options]
        if prompt.kind == "halls.reroll":
            best = max(fighters.score(play, foe) for foe in fighters.fighters(play) if foe != 1)
            behind = prompt.seat == 1 and fighters.score(play, 1) <= best and "reroll" in options
            match.answer("reroll" if behind else "accept")
        elif prompt.kind in ("halls.choose-card", "halls.declare"):
            match.answer(options[0])  # Attack, and the weapon before bare hands
        else:
            break
    play = match.play()
    # A blow lands on every other fighter, so one of them tells.
    was, now = (killer.hp(each) if killer.in_combat(before) else hp(each, 2) for each in (before, play))
    return {
        "Hit": now < was,
        "Kill": now == 0,
        "Be hurt": hp(play, 1) < hp(before, 1),
        "Get away": bool(prompt) and (prompt.kind, prompt.seat) == ("halls.flee", 1),
    }


def assert_agrees(match, option, trial):
    chances = dict(match.odds(option, 0).chances)
    seen = frequencies(match, trial)
    assert chances == pytest.approx({what: seen.get(what, 0) for what in chances}, abs=TOLERANCE)
    assert any(0.1 < chance < 0.9 for chance in chances.values())


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("attack", {"killer": HERE, "killer_hp": 3, "has": {1: "knife resolve resolve"}}),
        ("escape", {"killer": HERE, "rage": 2, "has": {1: "panic resolve"}}),
        ("attack", {"at": {2: HERE}, "killer": HERE, "killer_hp": 1, "has": {1: "resolve", 2: "knife panic"}}),
    ],
)
@pytest.mark.long
def test_the_odds_of_a_card_in_combat(card, position):
    match = Scene(cards=PAUSE, **position).game._match
    assert_agrees(match, card, lambda: fight_on(match, card))


def test_the_odds_of_a_weapon():
    match = fight("attack escape", hp={2: 4}, has={1: "shotgun shell"}).game._match
    assert_agrees(match, "shotgun", lambda: fight_on(match, "shotgun"))


def test_the_odds_of_a_reroll():
    match = fight("attack", 1, [5, 5, 1], killer=True, has={1: "resolve resolve"}).game._match
    assert dict(match.odds("accept", 0).chances) == {"Hit": 0, "Be hurt": 1}
    # Two more from three dice, or one and then the single die that the second Resolve buys.
    assert dict(match.odds("reroll", 0).chances)["Hit"] == pytest.approx(7 / 27 + 12 / 27 / 3)
    assert_agrees(match, "reroll", lambda: fight_on(match, "reroll"))


def test_the_odds_of_a_search():
    match = Scene(room="room-6a", reshuffle="always", cards=PAUSE).game._match

    def trial():
        while match.prompt.kind == "halls.choose-card" and match.play().number("turn") == 1:
            match.answer("search" if match.prompt.seat == 1 else match.prompt.options[0].id)
        play = match.play()
        return {"{key_variant}": held(play, 1, "key"), "{pistol}": held(play, 1, "pistol"), "{water}": hp(play, 1) < 10}

    assert_agrees(match, "search", trial)


def test_the_odds_of_a_pair_after_drawing_more():
    match = search("exit-1", "melee key ammo panic", has="key key resolve").game._match
    drawn = len(match.play().inside("drawn"))
    left, fresh = 21 - drawn, 3 * (7 - drawn)
    ((_, chance),) = match.odds("spend", 0).chances
    assert chance == pytest.approx(1 - fresh / left * (fresh - 3) / (left - 1))
