"""The odds shown, against how often the referee's own rolls and draws come out so."""

from collections import Counter

import pytest
from msgspec.structs import replace

from dreadtable.games.halls_of_horror import fighters, killer
from dreadtable.games.halls_of_horror.participants import held, hp
from tests.games.halls_of_horror.scene import HERE, PAUSE, Scene, fight, search

TRIALS, TOLERANCE = 400, 0.065


def frequencies(sitting, trial):
    state, prompt, seen = sitting.state, sitting.prompt, Counter()
    for seed in range(TRIALS):
        sitting.state, sitting.prompt = replace(state, table=replace(state.table, seed=seed)), prompt
        seen.update(what for what, happened in trial().items() if happened)
    return {what: count / TRIALS for what, count in seen.items()}


def fight_on(sitting, option):
    """Seat 1 takes its best weapon, and re-rolls until it leads. Anyone else Attacks, and accepts."""
    before = sitting.play()
    sitting.answer(option)
    while (prompt := sitting.prompt) and sitting.play().number("turn") == before.number("turn"):
        play, options = sitting.play(), [each.id for each in prompt.options]
        if prompt.kind == "halls.reroll":
            best = max(fighters.score(play, foe) for foe in fighters.fighters(play) if foe != 1)
            behind = prompt.seat == 1 and fighters.score(play, 1) <= best and "reroll" in options
            sitting.answer("reroll" if behind else "accept")
        elif prompt.kind in ("halls.choose-card", "halls.declare"):
            sitting.answer(options[0])  # Attack, and the weapon before bare hands
        else:
            break
    play = sitting.play()
    # A blow lands on every other fighter, so one of them tells.
    was, now = (killer.hp(each) if killer.in_combat(before) else hp(each, 2) for each in (before, play))
    return {
        "Hit": now < was,
        "Kill": now == 0,
        "Be hurt": hp(play, 1) < hp(before, 1),
        "Get away": bool(prompt) and (prompt.kind, prompt.seat) == ("halls.flee", 1),
    }


def assert_agrees(sitting, option, trial):
    chances = dict(sitting.odds(option, 0).chances)
    seen = frequencies(sitting, trial)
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
def test_the_odds_of_a_card_in_combat(card, position):
    sitting = Scene(cards=PAUSE, **position).game._sitting
    assert_agrees(sitting, card, lambda: fight_on(sitting, card))


def test_the_odds_of_a_weapon():
    sitting = fight("attack escape", hp={2: 4}, has={1: "shotgun shell"}).game._sitting
    assert_agrees(sitting, "shotgun", lambda: fight_on(sitting, "shotgun"))


def test_the_odds_of_a_reroll():
    sitting = fight("attack", 1, [5, 5, 1], killer=True, has={1: "resolve resolve"}).game._sitting
    assert dict(sitting.odds("accept", 0).chances) == {"Hit": 0, "Be hurt": 1}
    # Two more from three dice, or one and then the single die that the second Resolve buys.
    assert dict(sitting.odds("reroll", 0).chances)["Hit"] == pytest.approx(7 / 27 + 12 / 27 / 3)
    assert_agrees(sitting, "reroll", lambda: fight_on(sitting, "reroll"))


def test_the_odds_of_a_search():
    sitting = Scene(room="room-6a", reshuffle="always", cards=PAUSE).game._sitting

    def trial():
        while sitting.prompt.kind == "halls.choose-card" and sitting.play().number("turn") == 1:
            sitting.answer("search" if sitting.prompt.seat == 1 else sitting.prompt.options[0].id)
        play = sitting.play()
        return {"{key_variant}": held(play, 1, "key"), "{pistol}": held(play, 1, "pistol"), "{water}": hp(play, 1) < 10}

    assert_agrees(sitting, "search", trial)


def test_the_odds_of_a_pair_after_drawing_more():
    sitting = search("exit-1", "melee key ammo panic", has="key key resolve").game._sitting
    drawn = len(sitting.play().inside("drawn"))
    left, fresh = 21 - drawn, 3 * (7 - drawn)
    ((_, chance),) = sitting.odds("spend", 0).chances
    assert chance == pytest.approx(1 - fresh / left * (fresh - 3) / (left - 1))
