import pytest

from dreadtable import RuleFailed
from dreadtable.games.halls_of_horror.rules import turn
from dreadtable.games.halls_of_horror.rules.searching import search_action
from tests.playing import asked, inside, new_game, play_on, snapshot


def crash(self, play, *_):
    play.count("killer-hp", 1)
    raise ZeroDivisionError


def a_move(game):
    return next(option["id"] for option in asked(game)["options"] if option["id"] != "search")


def loop(self, play, option):
    play.count("killer-hp", 1)
    return [self]


@pytest.mark.parametrize("fault", [crash, loop])
def test_a_failing_rule_is_rolled_back_and_can_be_skipped(monkeypatch, fault):
    game = play_on(new_game(seats=2), 1)
    game.answer(a_move(game))
    before = snapshot(game)
    monkeypatch.setattr(search_action.ChooseSearch, "choose", fault)
    with pytest.raises(RuleFailed):
        game.answer("search")
    assert snapshot(game) == before
    game.done_by_hand()
    view = game.view()
    assert view["marks"] != before["marks"]
    assert inside(game, "hp:killer")[0]["value"] >= 8
    assert view["prompt"]


def test_after_a_failure_another_choice_goes_through(monkeypatch):
    game = play_on(new_game(seats=2), 1)
    game.answer(a_move(game))
    monkeypatch.setattr(search_action.ChooseSearch, "choose", crash)
    with pytest.raises(RuleFailed):
        game.answer("search")
    game.answer(a_move(game))
    assert sum("enters" in line for line in game.view()["log"]) == 2


def test_the_failed_step_can_be_carried_out_by_hand_even_in_enforce(monkeypatch):
    game = play_on(new_game(seats=2), 1)
    game.answer(a_move(game))
    monkeypatch.setattr(search_action.ChooseSearch, "choose", crash)
    with pytest.raises(RuleFailed):
        game.answer("search")
    game.edit("count", piece="hp#1", value=9)
    game.edit("count", piece="hp#2", value=9)
    game.done_by_hand()
    assert game.view()["marks"]["phase"] > 1


def test_a_failing_decision_can_be_skipped(monkeypatch):
    game = play_on(new_game(), 1)
    first = asked(game)["seat"]
    monkeypatch.setattr(turn.ChooseCard, "choose", crash)
    with pytest.raises(RuleFailed) as failure:
        game.answer("search")
    assert isinstance(failure.value.__cause__, ZeroDivisionError)
    game.done_by_hand()
    assert asked(game)["seat"] != first
