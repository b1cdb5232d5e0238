"""Whole games in Enforce, played through legal answers. The dice favour the side that is to win."""

import pytest

import dreadtable
from dreadtable import games
from dreadtable.games.alone.rules.actions.declaring import REGULAR_ACTIONS
from dreadtable.games.alone.rules.items import using_cards
from tests.games.alone.player import choose

PACK = games.content_of("alone")
HIT, MISS = (PACK.numbers.die.index(face) + 1 for face in ("hit", "miss"))
MOST_ANSWERS = 3000


def heros_dice(game, option):
    """How many the Hero is about to roll, or has still to roll, in a Fight."""
    match = game._match
    effects = [step.effect for step in match.state.agenda if hasattr(step, "effect")]
    if option.startswith("use:"):
        effects += using_cards.chosen(match.play(), option).use.effects
    elif option.startswith("fight:") and match.prompt.kind == "alone.act":
        effects.append(REGULAR_ACTIONS["fight"])
    return sum(effect.amount for effect in effects if effect.do == "fight")


def lucky(game, option):
    return [HIT] * heros_dice(game, option) + [MISS] * 40


def luckless(game, option):
    return [MISS] * heros_dice(game, option) + [HIT] * 40


def gently(game):
    return choose(game, evil="gentle")


def play_out(game, dice, player=gently):
    for _ in range(MOST_ANSWERS):
        if not game._match.prompt:
            view = game.view()
            assert view["mode"] == "enforce" and not view["problems"]
            return view["outcome"]
        option = player(game)
        game._match.dice.clear()
        game.supply_dice(*dice(game, option))
        game.answer(option)
    raise AssertionError("The game did not end.")


@pytest.mark.rule("end.hero")
@pytest.mark.parametrize("number", range(len(PACK.final_missions)), ids=[each.id for each in PACK.final_missions])
@pytest.mark.long
def test_the_hero_can_win(number):
    """Each character takes a turn at it."""
    mission, character = PACK.final_missions[number], PACK.characters[number % len(PACK.characters)]
    game = dreadtable.start("alone", 2, scenario=mission.id, seed=number, options={"character": character.id})

    outcome = play_out(game, lucky)

    assert (outcome["side"], outcome["ending"], outcome["winners"]) == ("hero", mission.id, [1])
    assert outcome["text"] == mission.epilogue


@pytest.mark.rule("end.hero")
@pytest.mark.parametrize(
    ("difficulty", "seats"), [("easy", 2), ("normal", 3), ("nightmare", 4), ("impossible", 2)], ids=str
)
@pytest.mark.long
def test_the_hero_can_win_at_each_difficulty(difficulty, seats):
    game = dreadtable.start("alone", seats, seed=20 + seats, options={"difficulty": difficulty})

    assert play_out(game, lucky)["side"] == "hero"


def test_the_hero_can_win_on_a_map_that_an_idle_evil_builds():
    game = dreadtable.start("alone", 2, seed=3, options={"map": "evil"})

    assert play_out(game, lucky, lambda game: choose(game, evil="idle"))["side"] == "hero"
    assert not game._match.reached & PACK.reactions.keys()


@pytest.mark.rule("evil.win")
def test_evil_can_beat_a_hero_who_tries():
    boss = next(mission.id for mission in PACK.final_missions if mission.boss)
    game = dreadtable.start("alone", 4, scenario=boss, seed=1, options={"difficulty": "impossible"})

    outcome = play_out(game, luckless, choose)

    assert (outcome["side"], outcome["ending"], outcome["winners"]) == ("evil", "defeated", [2, 3, 4])
