"""Each menu, at its fullest, fits every window at every scale, and can still be worked at 200%."""

from functools import partial

import pygame as pg
import pytest

from dreadtable import matches
from dreadtable.art.pieces import Look
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.protocol.updates import DiceRequest
from dreadtable.saves import saved_games
from dreadtable.ui import settings
from dreadtable.ui.menus.piece_browser import PER_PAGE, Entry, PieceBrowser
from dreadtable.ui.menus.questions import DiceQuestion, NumberQuestion, TextQuestion
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.menus.setup import SetupScene
from tests.playing import GAME
from tests.ui.layout_faults import LONGEST_NAMES, faults_at_every_size

LONG_TITLE = "W" * 60


@pytest.fixture
def person(sit):
    return sit(menu=True)


@pytest.fixture
def on_television(sit):
    settings.write_settings(settings.Settings(text_size=200))
    return sit(menu=True)


@pytest.fixture
def saves():
    match = matches.start(GAME, LONGEST_NAMES[:4])
    for _ in range(4):
        matches.store_of(match).write(path := saved_games.new_path(GAME))
        saved_games.rename(path, LONG_TITLE)
    (saved_games.folder() / f"{LONG_TITLE}.dread").write_bytes(b"torn")


def components(game=GAME):
    return rules_of(game).components(content_of(game))


def browser(app, taken):
    look = next(Look(each.face, each.size) for each in components() if each.face.style == "token")
    titles = [LONG_TITLE, *(f"Token {n}" for n in range(PER_PAGE * 2))]
    return PieceBrowser(app, "The box", [Entry(title, "", look, partial(taken.append, title)) for title in titles])


def reference(app):
    scene = ReferenceScene(app, GAME, LONG_TITLE, [(LONG_TITLE, "A long page.\n" * 40)])
    scene.entry = scene.entries[-1]
    return scene


@pytest.mark.parametrize(
    "labels",
    [
        (),
        ("Saved games", "Delete"),
        ("Saved games", "Delete", "Deleted games"),
        ("Controls",),
        ("Settings",),
        ("Settings", "Keys", "Zoom out, or count down:  -"),
    ],
    ids=" > ".join,
)
def test_the_main_menu_and_its_pages_fit(saves, person, labels):
    for label in labels:
        person.push(label)
    assert faults_at_every_size(person.app) == []


@pytest.mark.parametrize("game", game_ids())
def test_the_set_up_fits(person, game):
    scene = SetupScene(person.app, rules_of(game), content_of(game), print, print)
    for editor, name in zip(scene.players.names, LONGEST_NAMES, strict=False):
        editor.set_text(name)
    scene.refusal = "That cannot be played. " * 12
    person.app.push(scene)
    assert faults_at_every_size(person.app) == []
    scene.options.group = "house"
    assert faults_at_every_size(person.app) == []


def test_the_reference_fits(person):
    person.app.push(reference(person.app))
    assert faults_at_every_size(person.app) == []


def test_the_piece_browser_fits(person):
    person.app.push(browser(person.app, []))
    assert faults_at_every_size(person.app) == []


def test_the_questions_fit(person):
    die = next(each for each in components() if each.kind == "die")
    dice = DiceRequest(tuple((name, die) for name in LONGEST_NAMES for _ in range(12)), ("A long story. " * 12,) * 6)
    for question in (
        TextQuestion(person.app, LONG_TITLE, "W" * 500, 500, print, "It is refused. " * 20),
        NumberQuestion(person.app, LONG_TITLE, print),
        DiceQuestion(person.app, dice, print),
    ):
        person.app.push(question)
        assert faults_at_every_size(person.app) == []


def test_the_camera_can_be_told_to_stay_still(on_television):
    for label in ("Settings", "Stays still"):
        on_television.push(label)
    assert not settings.read_settings().camera_follows


def test_a_controller_reaches_the_last_setting(on_television):
    on_television.push("Settings")
    on_television.pad(*["DPAD_DOWN"] * 10)
    assert on_television.scene.focused().name in ("Shown", "Hidden")


def test_tab_brings_each_name_into_sight(on_television):
    on_television.push("Halls of Horror")
    for name in ("Wren", "Otto", "Imani", "Felix"):
        on_television.key(pg.K_TAB)
        on_television.type(name)
        assert on_television.scene.editing.visible == on_television.scene.editing.rect
    assert [editor.text for editor in on_television.scene.players.names] == ["Wren", "Otto", "Imani", "Felix"]


def test_a_portrait_is_enlarged_while_it_is_pointed_at(on_television):
    on_television.push("Halls of Horror")
    on_television.move((0, 0))
    before = on_television.pixels()
    on_television.move(next(iter(on_television.scene.players.portraits)).rect.center)
    assert on_television.pixels() != before
    on_television.move((0, 0))
    assert on_television.pixels() == before


def test_the_page_keys_scroll_a_long_entry_before_they_turn_to_another(on_television):
    on_television.app.push(scene := reference(on_television.app))
    on_television.pad("RIGHTSHOULDER", "LEFTSHOULDER")
    assert scene.entry == scene.entries[-1]
    on_television.pad("LEFTSHOULDER")
    assert scene.entry == scene.entries[-11]
    assert scene.root.find("open entry").visible


def test_the_piece_browser_turns_its_pages(person):
    person.app.push(browser(person.app, taken := []))
    person.wheel(person.scene.buttons[0].rect.center, -1)
    person.key(pg.K_PAGEDOWN)
    person.key(pg.K_RETURN)
    assert taken == [f"Token {PER_PAGE * 2 - 1}"]


def test_older_saved_games_are_listed_on_request(saves, person, monkeypatch):
    monkeypatch.setattr("dreadtable.ui.menus.saves.LISTED_AT_ONCE", 3)
    person.push("Saved games")
    assert len(person.scene.showing) == 3
    person.push("Show older games")
    assert len(person.scene.showing) == 5
