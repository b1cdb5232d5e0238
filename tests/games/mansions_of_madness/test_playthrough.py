"""Whole stories, played through legal answers. The dice favour the side that is to win."""

import pytest

import dreadtable
from tests.games.mansions_of_madness.player import choose
from tests.games.mansions_of_madness.stories import (
    FAIL,
    OBJECTIVES,
    PASS,
    STORIES,
    answer,
    begin,
    kind,
    mark,
    play_until,
)


def ending(game):
    view = game.view()
    assert view["mode"] == "enforce"
    return view["outcome"]["side"], view["outcome"]["ending"], view["outcome"]["text"]


def card(objective):
    story, letter = OBJECTIVES[objective]
    return STORIES[story].objectives["abc".index(letter)]


@pytest.mark.rule("end.objective")
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.long
def test_the_investigators_can_win(objective):
    game = play_until(begin(*OBJECTIVES[objective]), die=PASS)

    assert ending(game) == ("investigators", "objective", card(objective).investigators_win)
    assert not mark(game, "time-up")


@pytest.mark.rule("end.objective")
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.long
def test_the_keeper_can_win(objective):
    """Against four who stand still. He only hunts them if that is his objective, lest he win by killing them all."""
    game = begin(*OBJECTIVES[objective], investigators=4)
    goals = {goal.kind for goal in card(objective).keeper}
    hunting, mood = "kills" in goals, "idle" if goals == {"time"} else "keen"

    def spares_them(game):
        return not hunting and kind(game) in ("monster-attacks", "mythos-window", "trauma-window")

    while kind(play_until(game, spares_them, FAIL, keeper=mood, party="idle")):
        answer(game, choose(game, keeper="idle"), FAIL)

    assert ending(game) == ("keeper", "objective", card(objective).keeper_wins)


@pytest.mark.parametrize("story", STORIES)
def test_one_investigator_has_time_enough(story):
    game = play_until(begin(story, "cbbb", investigators=1), die=PASS)

    assert ending(game)[:2] == ("investigators", "objective")
    assert not mark(game, "time-up")


@pytest.mark.rule("end.time")
@pytest.mark.parametrize("objective", ["next-of-kin", "the-full-set", "what-the-dead-fear", "the-scent"])
def test_everyone_loses_if_nobody_tries(objective):
    story, letter = OBJECTIVES[objective]

    game = play_until(begin(story, letter, investigators=1), die=PASS, keeper="idle", party="idle")

    assert ending(game) == ("nobody", "time", STORIES[story].lost)
    assert mark(game, "round") == sum(event.timer for event in STORIES[story].events)


def test_the_driver_needs_nothing_but_the_save(tmp_path):
    game = play_until(begin("number-please", "a"), lambda game: kind(game) == "puzzle", keeper="keen")

    for _ in range(15):
        game.save(tmp_path / "save")
        option = choose(game, keeper="keen")
        assert choose(dreadtable.load(tmp_path / "save"), keeper="keen") == option
        game.answer(option)
