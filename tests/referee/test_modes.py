import pytest

from dreadtable import DreadtableError, Refused
from tests.games.halls_of_horror.scene import fight
from tests.playing import asked, inside, new_game, piece, play_on, snapshot


def test_enforce_refuses_a_forbidden_option_with_its_rule():
    game = new_game()
    with pytest.raises(Refused, match="middle of the house") as refusal:
        game.answer("0,1", anyway=True)
    assert refusal.value.rule == "setup.killer"
    for act in (lambda: game.edit("flip", piece="killer"), game.done_by_hand):
        with pytest.raises(Refused, match="enforcing"):
            act()


def test_advise_gives_the_reason_and_then_allows_it():
    game = new_game(mode="advise")
    with pytest.raises(Refused, match="middle of the house"):
        game.answer("0,1")
    game.answer("0,1", anyway=True)
    room = piece(game, piece(game, "killer")["place"])
    assert (room["x"], room["y"], asked(game)["kind"]) == (0, 192, "halls.choose-card")
    assert any("bends the rules" in line for line in game.view()["log"])


def test_doing_it_anyway_keeps_the_usual_cost():
    game = fight("attack attack", 2, 3, has={1: "resolve resolve"}).game
    game.set_mode("advise")
    game.answer(asked(game)["forbidden"][0]["id"], anyway=True)
    assert len(inside(game, "belongings:1")) == 1


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_every_forbidden_option_can_be_done_anyway(seed):
    game, tried = new_game(seed, 2 + seed % 3, mode="advise", options={"powers": "on"}), set()
    for step in range(250):
        if prompt := asked(game):
            for option in prompt["forbidden"]:
                if (prompt["kind"], option["why_not"]) not in tried:
                    tried.add((prompt["kind"], option["why_not"]))
                    game.answer(option["id"], anyway=True)
                    game.undo()
            play_on(game, 1, step)
    assert len(tried) > 10


def test_a_late_answer_cannot_settle_the_next_question():
    game = play_on(new_game(), 1)
    prompt = asked(game)
    game.answer("search", prompt=prompt["id"])
    with pytest.raises(Refused, match="already been answered"):
        game.answer("search", prompt=prompt["id"])


def test_sandbox_suspends_the_turn_and_coming_back_continues_or_restarts_it():
    game = play_on(new_game(), 3)
    waiting = snapshot(game)
    game.set_mode("sandbox")
    assert game.view()["prompt"] is None
    game.set_mode("enforce")
    assert snapshot(game) == waiting
    game.set_mode("enforce", restart=True)
    assert not [seat for seat in range(1, 5) if inside(game, f"played:{seat}")]


def test_a_step_made_stale_by_hand_is_dropped():
    game = play_on(new_game(mode="advise"), 1)
    first = asked(game)["seat"]
    game.edit("count", piece=f"hp#{first}", value=0)
    assert asked(game)["seat"] == first % 4 + 1


def test_the_referee_says_what_it_cannot_work_with_and_waits():
    game = play_on(new_game(), 1)
    room = piece(game, "killer")["place"]
    game.set_mode("sandbox")
    game.edit("move", piece="killer", to="board", x=-400)
    game.set_mode("enforce")
    view = game.view()
    assert (view["prompt"], view["problems"]) == (
        None,
        [{"text": "The Killer is not in a Room.", "pieces": ["killer"]}],
    )
    game.edit("move", piece="killer", to=room)
    assert asked(game)["kind"] == "halls.choose-card"


def test_a_decision_can_be_done_by_hand():
    game = play_on(new_game(mode="advise"), 1)
    first = asked(game)["seat"]
    game.done_by_hand()
    assert asked(game)["seat"] != first


@pytest.mark.parametrize(
    "arguments",
    [
        {"seats": 5},
        {"seats": ["alone"]},
        {"seats": "ab"},
        {"mode": "lenient"},
        {"scenario": "other"},
        {"options": {"rooms": "c"}},
        {"options": {"room": "a"}},
        {"options": {"character.1": "ben", "character.2": "ben"}},
    ],
)
def test_a_bad_set_up_is_refused(arguments):
    with pytest.raises(DreadtableError):
        new_game(**arguments)
