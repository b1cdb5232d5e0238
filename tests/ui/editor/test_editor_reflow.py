"""The editor's and the importers' screens, at their fullest, in every window and at every scale."""

import pytest

from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.pack_editor import PackEditor
from dreadtable.ui.system.file_dialogs import NO_DIALOGUE, FileRequest, PathQuestion, SystemDialog
from dreadtable.workshop import installed_packs
from dreadtable.workshop.pack_draft import PackDraft
from tests.boxes import COLOURS, picture, sheet, write
from tests.playing import GAME
from tests.ui.editor.test_own_box import checked, drop, fill, press
from tests.ui.layout_faults import faults_at_every_size

LONG_NAME, SENTENCES = "W" * 60, "Something long is said about it here. " * 12


def editing(sit, game):
    person = sit(menu=True)
    person.app.push(PackEditor(person.app, PackDraft(installed_packs.create(game, LONG_NAME).path), print))
    return person


def chooser(app, count):
    return Chooser(app, LONG_NAME, [Choice(LONG_NAME, print, SENTENCES)] * count, SENTENCES)


def job(app):
    made = Job(app, "Importing", lambda heard: heard(SENTENCES, 5, 100_000), print)
    made.thread.join()
    return made


DIALOGUES = {
    "lines": lambda app: Lines(app, LONG_NAME, [(LONG_NAME, [SENTENCES] * 9)] * 3, [("Bring it in anyway", None)] * 3),
    "few choices": lambda app: chooser(app, 2),
    "many choices": lambda app: chooser(app, 17),
    "job": job,
    "waiting": lambda app: SystemDialog(app, FileRequest("folder", "Where are its pictures?", print)),
    "path": lambda app: PathQuestion(app, FileRequest("save", "Where?", print, [".zip"], LONG_NAME), NO_DIALOGUE),
}


@pytest.mark.parametrize("name", DIALOGUES)
def test_a_dialogue(sit, name):
    app = sit(menu=True).app
    app.push(DIALOGUES[name](app))
    assert faults_at_every_size(app) == []


def test_the_list_of_packs(sit):
    person = sit(menu=True)
    press(person, "Your own box")
    assert faults_at_every_size(person.app) == []
    packs = {f"{n}/pack.yaml": f"game: {GAME}\nname: {LONG_NAME}\nabout: {SENTENCES[:200]}" for n in range(9)}
    write(installed_packs.folder(), packs | {"broken.zip": b"PK"})
    installed_packs.remove(installed_packs.folder() / "0")
    assert faults_at_every_size(person.app) == []


def test_the_previews_of_pictures(sit, tmp_path):
    scans = {f"scans/{name}.png": picture() for name in ("ceremony-card-back", *(f"{LONG_NAME}{n}" for n in range(8)))}
    write(tmp_path, scans | {"farm.png": sheet(COLOURS, 3)})
    person = sit(menu=True)
    drop(person, tmp_path / "scans")
    press(person, "Halls of Horror")
    assert faults_at_every_size(person.app) == []
    press(person, "Cancel")
    for _ in ("faces", "backs"):
        drop(person, tmp_path / "farm.png")
    assert person.scene.backs
    assert faults_at_every_size(person.app) == []


def test_a_form_with_faults_and_a_list(sit):
    person = editing(sit, GAME)
    assert faults_at_every_size(person.app) == []
    press(person, "Ceremony", "Add")
    fill(person, "Name", LONG_NAME)
    fill(person, "Symbols", LONG_NAME)
    assert checked(person)
    assert faults_at_every_size(person.app) == []
    press(person, "Back")
    assert faults_at_every_size(person.app) == []


@pytest.mark.long
def test_the_tile_and_map_editors(sit):
    person = editing(sit, "lobotomy-2")
    press(person, "New tile")
    assert faults_at_every_size(person.app) == []
    press(person, "Draw spaces")
    assert faults_at_every_size(person.app) == []
    press(person, "Back", "This pack", "New scenario", "Lay out", "Add a tile", "New tile", "State Trooper")
    person.scene.draft.put((*person.scene.keys[:2], "name"), LONG_NAME)
    checked(person)
    assert faults_at_every_size(person.app) == []


def test_at_the_largest_scale_the_sections_are_in_a_list_of_their_own(sit):
    person = editing(sit, GAME)
    person.app.settings.text_size = 200
    person.app.apply_settings()
    press(person, "Sections", "Ceremony", "Add")
    fill(person, "Name", "Dead Air")
    assert (checked(person), person.scene.design.face.title) == ([], "Dead Air")
