import pytest

from dreadtable.referee import computer
from tests.bots import assert_cannot_cheat, play_out, start
from tests.games.halls_of_horror.scene import HERE, Scene, fight, search

GAME = "halls-of-horror"


def choice(scene):
    match = scene.game._match
    return computer.hint(match, match.prompt.seat).option


def test_it_cannot_cheat():
    tried = assert_cannot_cheat(start(GAME, 4, powers="on", rooms="paired", reshuffle="when-empty"))
    assert {"halls.choose-card", "halls.weigh", "halls.use-symbol", "halls.reroll"} <= tried


@pytest.mark.parametrize(("seats", "bot", "options"), [(2, "rush", {}), (3, "smart", {"blunder": "on", "rooms": "b"})])
def test_it_plays_to_a_win(seats, bot, options):
    assert play_out(start(GAME, seats, bot, **options)).winners


def test_it_tries_an_exit_only_with_both_keys():
    assert choice(Scene(room="exit-1", has={1: "key key"})) == "search"
    assert choice(Scene(room="exit-1", has={1: "key"})) != "search"


def test_it_drops_the_card_that_stands_between_it_and_a_key():
    scene = search("room-2a", "melee key melee utility key ammo", has="resolve")
    assert choice(scene) == "spend"
    assert choice(scene.answer("spend")).startswith("drop:reward-melee")


def test_it_finishes_a_weak_killer_and_runs_from_a_strong_one():
    assert choice(Scene(killer=HERE, killer_hp=3, has={1: "shotgun shell"})) == "attack"
    assert choice(Scene(killer=HERE, rage=4)) == "escape"


def test_it_rerolls_when_behind_and_not_when_ahead():
    assert choice(fight("escape", 1, [5, 1, 1], killer=True, rage=1, has={1: "resolve"})) == "reroll"
    assert choice(fight("escape", 2, [5, 1, 1], killer=True, rage=1, has={1: "resolve"})) == "accept"


def test_it_hurts_whoever_is_nearest_to_winning():
    scene = Scene(3, cards=["loose-board"], has={3: "key key"}).turn()
    assert choice(scene) == "3"
