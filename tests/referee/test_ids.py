"""Ids tell nothing, and an answer is given once."""

import pytest

import dreadtable
from dreadtable import Refused
from dreadtable.games.alone.rules.actions.locating import CheckMap
from dreadtable.referee.attempts import Attempt
from tests.games.coma_ward.ward import Ward
from tests.games.halls_of_horror.scene import Scene
from tests.playing import asked, inside, new_game, play_on


def test_an_answer_is_not_taken_twice_even_after_a_save(tmp_path):
    game = Scene(4).game
    prompt = asked(game)
    game.save(tmp_path / "before")
    assert asked(dreadtable.load(tmp_path / "before"))["id"] == prompt["id"]
    game.answer("search", prompt=prompt["id"])
    game.save(tmp_path / "after")
    with pytest.raises(Refused, match="already been answered"):
        dreadtable.load(tmp_path / "after").answer("search", prompt=prompt["id"])


def test_an_answer_takes_the_public_id_or_the_asked_seats_and_no_other():
    game = Scene(4).game
    seat = game.view()["prompt"]["seat"]
    with pytest.raises(Refused):
        game.answer("search", prompt=game.view(seat % 4 + 1)["prompt"]["id"])
    game.answer("search", prompt=game.view(seat)["prompt"]["id"])
    game.answer("search", prompt=game.view()["prompt"]["id"])


@pytest.mark.parametrize("do", ["lock", "turn", "restack"])
def test_an_edit_cannot_point_out_a_hidden_card_by_its_name(do):
    game = new_game(mode="advise")
    with pytest.raises(Refused, match="hidden"):
        game.edit(do, piece="mc-goad#1")


def test_picking_a_hidden_card_out_by_name_is_logged_for_good_and_it_keeps_its_name():
    game = new_game(mode="sandbox")
    game.edit("move", piece="reward-melee#3", to="board")
    game.edit("flip", piece="reward-melee#3")
    assert "reward-melee#3" in [piece["id"] for piece in inside(game, "board")]
    game.undo()
    game.undo()
    assert "Someone picks out a hidden piece by its name." in " ".join(game.view()["log"])


def test_like_copies_are_numbered_in_the_order_that_they_come_into_sight():
    game = new_game(mode="sandbox")
    game.edit("draw", place="rewards", to="board", count=21)
    drawn = [piece["id"] for piece in inside(game, "board") if piece["component"] == "reward-melee"]
    assert drawn == [f"reward-melee#{number}" for number in range(1, len(drawn) + 1)] and len(drawn) > 2


def test_undo_and_redo_never_drop_what_can_be_redone():
    game = new_game(mode="sandbox")
    for value in (0, 8):
        game.edit("count", piece="hp#1", value=value)
    game.set_mode("enforce")
    play_on(game, 15)
    end, undone = game._match.state, 0
    while game._match.can_undo():
        game.undo()
        undone += 1
    for mode in ("advise", "enforce"):
        game.set_mode(mode)
    for _ in range(undone):
        game.redo()
    assert undone >= 17 and game._match.state == end


def test_undoing_a_silent_choice_shows_the_others_nothing():
    game = dreadtable.start("alone", 2, seed=1)
    while game.view()["prompt"]["kind"] != "alone.window":
        game.answer(game.view()["prompt"]["options"][0]["id"])
    before = game.view(), game.view(1)
    game.answer("page:arm")
    assert (game.view(), game.view(1)) == before
    game.undo()
    assert (game.view(), game.view(1)) == before


def test_an_evil_that_is_passing_still_chooses_its_lie():
    game = dreadtable.start("alone", 2, seed=1)

    def locate(play, _):
        play.mark("passing", "round")
        play.mark("lies", 1)
        return [CheckMap(("stairs",))]

    game._match.commit(Attempt(locate))
    assert "truth" in [option["id"] for option in game.view(2)["prompt"]["options"]]


def test_a_spare_copy_of_a_unique_card_leaves_the_table_whole():
    table = Ward(9).match.state.table
    assert sum(piece.component == "envelope-9-sedative" for piece in table.pieces.values()) > 1
    assert all(name == piece.id and name in table.places[piece.place] for name, piece in table.pieces.items())
