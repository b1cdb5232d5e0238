import random

import pygame as pg
import pytest

from build.measure import soak
from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.referee.history import History
from dreadtable.saves import files, saved_games
from dreadtable.table.words import plain
from dreadtable.ui import launch
from dreadtable.ui.toolkit.dialogs import Notice
from tests.playing import GAME, take_places
from tests.saves.test_faults import full_disk
from tests.ui.editor.test_own_box import drop, press


def advanced(game=GAME, answers=40, **arguments):
    match, rng = matches.start(game, 3, seed=2, **arguments), random.Random(2)
    for _ in range(answers):
        if match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
    return match


def at_saved_table(sit, match):
    matches.autosave(match)
    person = sit(match)
    person.rest()
    return person


def test_a_save_is_listed_renamed_and_copied(sit):
    person = at_saved_table(sit, match := advanced())
    person.to_menu()
    press(person, "Saved games")
    (saved,) = person.scene.showing
    names = tuple(seat.name for seat in match.setup.seats)
    assert (saved.name, saved.summary.players, saved.summary.round) == (
        "Halls of Horror",
        names,
        match.play().number("turn"),
    )
    assert saved.thumbnail.startswith(b"\xff\xd8")
    press(person, "Rename")
    person.type(" at Zoë's")
    press(person, "OK", "Copy")
    both = ["Halls of Horror at Zoë's, copy", "Halls of Horror at Zoë's"]
    assert [each.name for each in person.scene.showing] == both


def test_a_deleted_save_comes_back_at_once_or_from_the_bin(sit):
    at_saved_table(sit, match := advanced()).to_menu()
    press(person := sit(menu=True), "Saved games")
    for way_back in (["Put back"], ["Deleted games", "Restore", "Saved games"]):
        person.push("Delete")
        assert person.scene.showing == []
        press(person, *way_back)
    person.push("Open")
    assert person.match.state == match.state


def test_a_dropped_save_joins_the_list_and_its_own_file_is_left_alone(sit, tmp_path):
    matches.store_of(match := advanced()).write(path := tmp_path / "from a friend.dread")
    before = path.read_bytes()
    drop(person := sit(menu=True), path)
    assert person.match.state == match.state
    assert (len(saved_games.paths_in(saved_games.folder())), path.read_bytes()) == (1, before)


def test_a_damaged_save_is_recovered_from_a_backup(sit):
    person = at_saved_table(sit, take_places(advanced(answers=0)))
    first_card = person.match.journal.cursor + 1
    for _ in person.match.setup.seats:
        person.pick(person.facing.prompt.options[0].id)
    state = person.match.journal.state(first_card)
    person.to_menu()
    (path,) = saved_games.paths_in(saved_games.folder())
    path.write_bytes(b"torn")
    press(person, "Saved games", "Recover", "Round 1")
    assert (person.match.state, path.read_bytes()) == (state, b"torn")


def test_the_players_are_told_when_saving_stops_and_when_it_resumes(sit, monkeypatch):
    person = at_saved_table(sit, advanced(answers=0))
    with full_disk():
        person.pick(person.match.prompt.options[0].id)
        person.wait(0)
    assert person.scene.title == "This game is not being saved"
    monkeypatch.setattr(files, "RETRY_SECONDS", 0)
    person.push("OK")
    person.wait(5000)
    assert person.scene.popups.current
    assert matches.load(saved_games.paths_in(saved_games.folder())[0]).state == person.match.state


def test_an_unexpected_error_saves_the_game_and_says_where_all_went(sit, home):
    person = sit(match := advanced())
    launch.recover(person.app, ValueError("oh"))
    (save,), (report,) = saved_games.paths_in(saved_games.folder()), (home / "reports").iterdir()
    assert isinstance(person.scene, Notice)
    assert str(save) in plain(person.scene.text)
    assert str(report) in plain(person.scene.text)
    assert (matches.load(save).state, "ValueError: oh" in report.read_text()) == (match.state, True)


def test_the_timeline_steps_back_and_branches_leaving_the_game_as_it_was(sit):
    person = at_saved_table(sit, match := advanced())
    person.key(pg.K_ESCAPE)
    press(person, "Timeline", "10 back")
    number = History(match, match.journal.story(), 0).moments[person.scene.index].number
    assert 0 < number < match.journal.cursor
    press(person, "Branch from here")
    person.key(pg.K_RETURN)
    assert (person.match.state, person.match.can_redo()) == (match.journal.state(number), False)
    assert {matches.load(path).journal.cursor for path in saved_games.paths_in(saved_games.folder())} == {
        number,
        match.journal.cursor,
    }


@pytest.mark.parametrize("game", game_ids())
def test_the_timeline_keeps_secrets_until_the_game_ends(game):
    for answers in (60, 10_000):
        match = advanced(game, answers)
        story = matches.store_of(match).story()
        told, secrets = History(match, story, 0).log, [event for _, event in story if event.seat]
        assert [event for event in told if event.seat] == (secrets if match.outcome else [])
        assert match.outcome or [e for e in told if e.text][-20:] == match.log(0, 10_000)[-20:]


def test_the_timeline_does_not_give_the_hero_back_a_forgotten_map():
    match = advanced("alone", 0)
    while not any(event.cue == "forget" for event in match.log(1, 50)):
        match.answer(random.Random(match.revision).choice(match.prompt.options).id)
    story = matches.store_of(match).story()
    assert [History(match, story, seat).moments[0].number for seat in (0, 2)] == [match.journal.cursor, 0]


def test_the_scenes_survive_random_input():
    assert soak.soak_scenes(2, 200) >= 200
