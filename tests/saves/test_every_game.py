"""What goes wrong with saves, undo and automation at other tabletops, tried in each game."""

import random

import pytest

import dreadtable
from dreadtable.games import game_ids
from tests.playing import snapshot

pytestmark = pytest.mark.parametrize("name", game_ids())


def begun(name, seed=3):
    return dreadtable.start(name, 3, seed=seed, mode="advise")


def views(game):
    return [snapshot(game, seat) for seat in (None, 1, 2, 3)]


def answer(game, rng):
    if prompt := game._match.prompt:
        game.answer(rng.choice(prompt.options).id)


def play_on(game, answers, seed=0):
    rng = random.Random(seed)
    for _ in range(answers):
        answer(game, rng)
    return game


@pytest.mark.long
def test_undo_takes_back_all_that_followed_and_hides_what_was_hidden(name):
    game, seen = begun(name), {}
    for step in range(25):
        seen[game._match.journal.cursor] = views(game)
        play_on(game, 1, step)
    while game._match.journal.cursor > min(seen):
        game.undo()
        assert views(game) == seen[game._match.journal.cursor]


def test_undoing_a_card_s_return_to_an_empty_deck_sets_nothing_off(name):
    game = play_on(begun(name), 10)
    match = game._match
    deck = next(p.id for p in match.layout.places if p.face_down and match.state.table.places.get(p.id))
    game.set_mode("sandbox")
    for card in match.state.table.places[deck]:
        game.edit("move", piece=f"?{match.state.table.pieces[card].alias}", to="box")
    empty = match.state
    game.edit("move", piece=f"?{match.state.table.pieces[card].alias}", to=deck)
    game.set_mode("advise")
    while match.state.table.places.get(deck):
        game.undo()
    assert match.state == empty


def test_a_new_game_holds_nothing_of_the_last(name):
    first = begun(name)._match.state
    play_on(begun(name, seed=4), 40)
    assert begun(name)._match.state == first


@pytest.mark.long
def test_a_game_that_is_reloaded_plays_on_as_one_that_is_not(name, tmp_path):
    steady, reloaded, choices = begun(name), begun(name), [random.Random(0), random.Random(0)]
    for step in range(80):
        if step % 20 == 10:
            reloaded.save(tmp_path / f"{step}.dread")
            reloaded = dreadtable.load(tmp_path / f"{step}.dread")
        for game, rng in zip((steady, reloaded), choices, strict=True):
            answer(game, rng)
        assert reloaded._match.state == steady._match.state
