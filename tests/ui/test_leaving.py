"""Nothing of the players' is dropped unasked: a game that could not be saved, or a text that was refused."""

import pygame as pg
import pytest
from pygame import Event

from dreadtable import matches
from dreadtable.saves import files, saved_games, store
from dreadtable.table.common_pieces import NOTE
from dreadtable.ui.hosting.unsaved import UnsavedNotice
from dreadtable.ui.menus.main_menu import MenuScene
from dreadtable.ui.menus.questions import TextQuestion
from tests.playing import GAME
from tests.ui.editor.test_own_box import drop, press
from tests.ui.test_saved_games import advanced, at_saved_table

PERSIAN, FAMILY = "می\u200cروم", "👩\u200d👩\u200d👧"


@pytest.fixture
def unsaved(sit, monkeypatch):
    """At a table whose folder has stopped taking writes, a move after the warning."""
    person, write_whole = at_saved_table(sit, advanced()), files.write_atomically
    file = matches.store_of(person.match).file

    def write_elsewhere(database, path):
        if path.parent == saved_games.folder():
            raise OSError(28, "No space left on device")
        write_whole(database, path)

    for module in (files, store):
        monkeypatch.setattr(module, "write_atomically", write_elsewhere)
    file.connection.execute("PRAGMA query_only = ON")
    person.pick(person.match.prompt.options[0].id)
    person.wait(0)
    person.push("OK")
    person.rest()
    return person


def from_pause(*labels):
    def leave(person):
        person.key(pg.K_ESCAPE)
        press(person, *labels)

    return leave


def branch(person):
    from_pause("Timeline", "10 back", "Branch from here")(person)
    person.key(pg.K_RETURN)


def from_result(person):
    while person.match.prompt:
        person.match.answer(person.match.prompt.options[person.match.revision % len(person.match.prompt.options)].id)
    person.look_again()
    person.rest()
    person.push("Main menu")


WAYS = {
    "menu": from_pause("Main menu"),
    "quit": from_pause("Quit"),
    "close": lambda person: person.send(Event(pg.WINDOWCLOSE, window=person.app.window), Event(pg.QUIT)),
    "drop": lambda person: drop(person, saved_games.paths_in(saved_games.folder())[0]),
    "branch": branch,
    "result": from_result,
}


def has_left(person, table):
    return not person.app.running or person.app.scenes[0] is not table


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.long
def test_every_way_of_leaving_asks_once(unsaved, way):
    table = unsaved.scene
    WAYS[way](unsaved)
    assert [type(scene) for scene in unsaved.app.scenes].count(UnsavedNotice) == 1
    assert not has_left(unsaved, table)
    unsaved.push("Leave anyway")
    assert has_left(unsaved, table)


def test_the_players_can_stay(unsaved):
    WAYS["close"](unsaved)
    unsaved.push("Keep playing")
    assert (unsaved.app.running, len(unsaved.app.scenes)) == (True, 1)


def test_it_is_saved_elsewhere_before_leaving_and_asks_again_if_that_fails(unsaved, tmp_path):
    state = unsaved.match.state
    WAYS["menu"](unsaved)
    for place in (saved_games.folder(), tmp_path):
        assert isinstance(unsaved.scene, UnsavedNotice)
        press(unsaved, "Save elsewhere…")
        unsaved.type(str(place / "spare"))
        unsaved.key(pg.K_RETURN)
    assert "spare.dread" in unsaved.scene.text
    unsaved.push("Leave")
    assert isinstance(unsaved.scene, MenuScene)
    assert matches.load(tmp_path / "spare.dread").state == state


def test_reopening_a_game_that_can_be_saved_again_loses_nothing(unsaved, monkeypatch, home):
    state = unsaved.match.state
    monkeypatch.undo()
    monkeypatch.setenv("DREADTABLE_HOME", str(home))
    WAYS["drop"](unsaved)
    assert unsaved.match.state == state


def test_a_save_that_was_deleted_is_written_again_on_leaving(sit):
    person = at_saved_table(sit, match := advanced())
    (path,) = saved_games.paths_in(saved_games.folder())
    path.unlink()
    WAYS["menu"](person)
    assert matches.load(path).state == match.state


def test_continue_outlasts_any_number_of_finished_games(sit):
    matches.store_of(advanced()).write(older := saved_games.new_path(GAME))
    finished = matches.store_of(advanced(answers=10_000))
    for _ in range(12):
        finished.write(saved_games.new_path(GAME))
    menu = sit(menu=True).scene
    assert (menu.buttons[0].label, [each.path for each in menu.unfinished]) == ("Continue", [older])


def write_note(person):
    note = person.take(NOTE, 0, 0)
    person.scene.tools.write(next(each for each in person.table.board.placed if each.piece.id == note))
    return note


@pytest.mark.parametrize("text", [PERSIAN, FAMILY, "\u200c", "\u00ad", "雪\u3000夜\u00a0!", "\U0001fae8"])
def test_a_note_takes_anyones_writing(empty, text):
    note = write_note(empty)
    empty.type(text)
    empty.push("OK")
    empty.over(note)
    empty.rest()
    assert empty.piece(note).text == text


def test_a_refused_note_stays_in_its_field(sandbox):
    write_note(sandbox)
    sandbox.type("A long thought")
    sandbox.match.mode = "enforce"
    sandbox.push("OK")
    assert isinstance(sandbox.scene, TextQuestion)
    assert (sandbox.scene.field.text, "enforcing" in sandbox.scene.refusal) == ("A long thought", True)


def test_a_refused_name_for_a_save_stays_in_its_field(sit):
    matches.store_of(advanced()).write(path := saved_games.new_path(GAME))
    person = sit(menu=True)
    press(person, "Saved games", "Rename")
    person.type(PERSIAN)
    with files.locked(path):
        person.push("OK")
    assert "another window" in person.scene.refusal
    person.push("OK")
    assert saved_games.describe(path).name.endswith(PERSIAN)
