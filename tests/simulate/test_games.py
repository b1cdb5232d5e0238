import pytest

from dreadtable.games import content_of
from dreadtable.games.halls_of_horror.rules import moving
from dreadtable.simulate import games
from tests.playing import GAME


def run(count, jobs=1, **plan):
    return games.simulate(games.Plan(GAME, content_of(GAME), **plan), count, 0, jobs)[0] | {"seconds": 0}


@pytest.mark.parametrize(("seats", "meddle"), [(2, 0), (3, 0.1), (4, 0)])
@pytest.mark.long
def test_random_games_finish_without_error(seats, meddle):
    report = run(8, seats=seats, meddle=meddle, options={"powers": "on", "rooms": "paired", "blunder": "on"})
    assert (report["finished"], report["errors"], sum(report["wins"].values())) == (8, 0, 8)


def test_the_report_does_not_depend_on_the_number_of_jobs():
    assert run(4, jobs=2, seats=2) == run(4, seats=2)


def test_a_rolled_back_step_counts_as_an_error(monkeypatch):
    monkeypatch.setattr(moving.ShutTraps, "run", lambda self, play: 1 / 0)
    assert run(1)["errors"] > 0


def test_a_game_cut_off_is_not_finished_and_leaves_things_unreached(monkeypatch):
    monkeypatch.setattr(games, "MOST_DECISIONS", 3)
    report = run(2)
    assert (report["finished"], report["decisions"]) == (0, 6)
    assert {"halls.fight", "mc-goad"} <= set(report["unreached"])
    assert "halls.choose-start" not in report["unreached"]
