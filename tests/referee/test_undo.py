import pytest

import dreadtable
from dreadtable import Refused, matches
from dreadtable.simulate.meddling import any_edit
from dreadtable.table.chance import Chance
from tests.games.halls_of_horror.scene import fight
from tests.playing import GAME, asked, new_game, play_on, snapshot


@pytest.mark.long
def test_undo_walks_back_to_the_set_up_and_redo_returns():
    game = dreadtable.start(GAME, 4, seed=1)
    seen = [snapshot(game)] + [snapshot(play_on(game, 1, step)) for step in range(120)]
    for earlier in seen[-2::-1]:
        game.undo()
        assert snapshot(game) == earlier
    with pytest.raises(Refused, match="nothing to undo"):
        game.undo()
    for later in seen[1:]:
        game.redo()
        assert snapshot(game) == later


def test_the_same_choice_repeats_the_same_roll_and_the_log_tells():
    game = fight("attack attack", 0, 4, has={1: "resolve resolve"}).game
    game.answer("reroll")
    rolled = snapshot(game)
    game.undo()
    assert game.view()["log"][-1] == "Undid the last action, across a roll or a reveal."
    game.answer("reroll")
    assert snapshot(game) == rolled
    assert "Undid the last action, across a roll or a reveal." in game.view()["log"]


def test_toggles_and_their_confirmation_are_one_undo():
    game = fight("attack attack", 0, 4, has={1: "resolve resolve"}).game
    before = snapshot(game)
    for toggle in [option["id"] for option in asked(game)["options"] if option["toggle"]][:2]:
        game.answer(toggle)
    game.answer("reroll")
    after = snapshot(game)
    game.undo()
    assert snapshot(game) == before
    game.redo()
    assert snapshot(game) == after


def test_a_new_action_ends_redo():
    game = play_on(new_game(), 5)
    game.undo()
    play_on(game, 1)
    with pytest.raises(Refused, match="nothing to redo"):
        game.redo()


def test_the_same_seed_and_answers_give_the_same_game():
    first, again, other = (play_on(new_game(seed), 60).view() for seed in (4, 4, 5))
    assert first == again != other


@pytest.mark.parametrize("mode", ["advise", "sandbox"])
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.long
def test_meddling_is_survivable(mode, seed, tmp_path):
    match, chance = matches.start(GAME, seed=seed, mode=mode), Chance(seed)
    for step in range(200):
        before, cursor = match.state, match.journal.cursor
        try:
            if match.prompt and chance.happens(0.6):
                match.answer(chance.choice([option.id for option in match.prompt.options if not option.toggle]))
            else:
                match.edit([any_edit(match, chance)])
        except Refused:
            assert (match.state, match.journal.cursor) == (before, cursor)
            continue
        after = match.state
        homes = {piece: place for place, pieces in after.table.places.items() for piece in pieces}
        assert sum(map(len, after.table.places.values())) == len(homes)
        assert homes == {piece.id: piece.place for piece in after.table.pieces.values()}
        match.undo()
        assert match.state == before
        if not match.can_redo() or step % 40 == 0:
            matches.store_of(match).write(tmp_path / "game")
            match = matches.load(tmp_path / "game")
        match.redo()
        assert match.state == after
        if match.problems:
            match.undo()
