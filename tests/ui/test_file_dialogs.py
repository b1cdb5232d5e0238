"""Choosing files, with a stand-in for the library that opens the system's dialogue."""

import sys
from threading import Event
from types import SimpleNamespace

import pygame as pg
import pytest

from dreadtable.ui.menus.main_menu import MenuScene
from dreadtable.ui.settings import read_settings
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.system.file_dialogs import PathQuestion, SystemDialog
from tests.boxes import pack
from tests.ui.editor.test_own_box import drop, patiently, press


@pytest.fixture
def system(monkeypatch):
    """Each dialogue takes the next of `answers`, which may be an error to raise or a function to call."""
    system = SimpleNamespace(answers=[], asked=[])

    def ask(*arguments):
        system.asked.append(arguments)
        answer = system.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        return answer() if callable(answer) else answer and str(answer)

    library = SimpleNamespace(open_file=ask, choose_folder=ask, save_file=ask)
    monkeypatch.setattr(file_dialogs, "_library", lambda: library)
    monkeypatch.setattr(file_dialogs, "QUICKEST_CANCEL", 0)
    monkeypatch.setenv("FILEDIALOG_CWD", "")
    return system


def test_a_folder_is_brought_in_and_the_next_dialogue_opens_beside_it(sit, system, tmp_path):
    system.answers = [pack(tmp_path / "Harder", "name: Harder"), ""]
    person = sit(menu=True)
    press(person, "Your own box", "Bring in", "A folder", "OK", "Bring in", "A file")
    assert [each.name for each in person.scene.packs] == ["Harder"]
    assert system.asked[1][1] == read_settings().folder == str(tmp_path)


@pytest.mark.parametrize("cancel", ["", None, RuntimeError("execution error: User canceled. (-128)")])
def test_each_systems_cancel_chooses_nothing(sit, system, cancel):
    system.answers, person, chosen = [cancel], sit(menu=True), []
    file_dialogs.open_file(person.app, "Which?", chosen.append, [".jpg"])
    patiently(person)
    assert (type(person.scene), chosen, system.asked[0][2]) == (MenuScene, [], ["*.jpg", "*.JPG"])


def test_the_window_takes_a_drop_while_the_dialogue_is_open_and_its_late_answer_is_ignored(sit, system, tmp_path):
    closed, person, chosen = Event(), sit(menu=True), []
    system.answers = [lambda: closed.wait(20) and "late.png"]
    file_dialogs.open_file(person.app, "Which?", chosen.append)
    person.wait(100)
    waiting = person.scene
    assert isinstance(waiting, SystemDialog)
    drop(person, tmp_path / "a.png")
    closed.set()
    waiting.thread.join()
    person.wait(100)
    assert chosen == [tmp_path / "a.png"]


def test_a_file_is_not_replaced_unasked_when_its_suffix_is_added(sit, system, tmp_path):
    (tmp_path / "mine.zip").touch()
    system.answers, person, chosen = [tmp_path / "mine"] * 2, sit(menu=True), []
    file_dialogs.save_as(person.app, "Where?", chosen.append, "pack", ".zip")
    patiently(person)
    press(person, "Keep it")
    assert chosen == []
    press(person, "Replace")
    assert chosen == [tmp_path / "mine.zip"]


@pytest.mark.parametrize("answer", ["", OSError("It would not start")])
def test_a_dialogue_that_fails_gives_way_to_typing(sit, system, monkeypatch, answer):
    monkeypatch.setattr(file_dialogs, "QUICKEST_CANCEL", 60)
    system.answers, person = [answer], sit(menu=True)
    file_dialogs.open_folder(person.app, "Which?", print)
    patiently(person)
    assert isinstance(person.scene, PathQuestion)


def test_with_no_dialogue_program_the_cure_is_named_and_a_path_can_be_typed(sit, monkeypatch, tmp_path):
    person, chosen = sit(menu=True), []
    monkeypatch.setattr(pg.display, "get_driver", lambda: "x11")
    monkeypatch.setitem(sys.modules, "crossfiledialog", None)
    file_dialogs.save_as(person.app, "Where?", chosen.append, "pack", ".zip")
    patiently(person)
    assert "Install zenity" in person.scene.why
    person.type(str(tmp_path))
    person.key(pg.K_RETURN)
    assert chosen == [tmp_path / "pack.zip"]
