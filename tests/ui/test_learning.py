"""Guided games, the tour, the reference, tips and the log."""

import pygame as pg
import pytest
from pygame import Vector2

from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.guides.guide import guide_of
from dreadtable.table.words import plain
from dreadtable.ui.menus.main_menu import learn
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.table.commands.popups import RULE
from dreadtable.ui.table.dialogs.result import ResultScene
from dreadtable.ui.table.showing import subjects
from tests.guides.test_guides import first_game
from tests.playing import GAME
from tests.ui import aim


def learner(sit, game):
    person = sit(menu=True)
    person.app.settings.pace = "instant"
    learn(person.app, game)
    person.rest()
    return person


def lesson(person):
    return person.scene.coach.lesson and person.scene.coach.lesson.id


@pytest.mark.parametrize("game", game_ids())
def test_a_guided_game_opens_with_a_lesson_that_points_and_hides_no_choice(sit, game):
    person = learner(sit, game)
    coach, panels = person.scene.coach, person.table.hud.panels
    assert lesson(person) == guide_of(game).lessons[0].id
    assert coach.marked
    assert not coach.card.rect.collideobjects([panels["prompt"], person.table.hud.hand.area])
    person.push("Got it")
    assert lesson(person) != guide_of(game).lessons[0].id


def test_lessons_resume_with_the_save_until_they_are_skipped(sit):
    later = learner(sit, GAME)
    later.push("Got it")
    later.to_menu()
    later.push("Continue")
    later.rest()
    assert lesson(later) == guide_of(GAME).lessons[1].id
    later.push("Skip all lessons")
    later.to_menu()
    later.push("Continue")
    later.rest()
    assert lesson(later) is None


def test_an_ordinary_game_has_no_lessons(sit):
    assert lesson(sit()) is None


def test_the_tour_moves_on_as_each_deed_is_done(sit):
    person = sit(menu=True)
    person.push("Sandbox tour")
    person.rest()
    figure = next(each.piece.id for each in person.table.board.placed if each.is_figure)
    spare = person.spot(-70, 500)
    die = next(each.piece.id for each in person.table.docked if each.piece.kind == "die" and each.shown)
    deeds = {
        "drag": lambda: person.drag(person.at(figure), person.table.clear_area.center + Vector2(160, 0)),
        "view": lambda: (person.wheel(person.table.clear_area.center, 1), person.key(pg.K_SPACE)),
        "shuffle": lambda: person.menu("ceremony", "Shuffle"),
        "draw": lambda: person.drag(person.at("ceremony"), spare),
        "flip": lambda: (person.move(spare), person.key(pg.K_f)),
        "roll": lambda: (person.move(person.table.by_id[die].rect.center), person.key(pg.K_r)),
        "undo": lambda: (person.push("Undo"), person.key(pg.K_RETURN) if len(person.app.scenes) > 1 else None),
        "referee": lambda: (person.set_mode("Advise"), person.push("Continue")),
    }
    for name, deed in deeds.items():
        assert (lesson(person), bool(person.scene.coach.marked)) == (name, True)
        deed()
        person.rest()
    assert lesson(person) is None


def test_a_refusal_leads_to_its_entry(sit):
    person = sit()
    barred = person.table.view.prompt.forbidden[0]
    person.scene.commands.answer(barred)
    person.wait(0)
    person.push(RULE)
    assert isinstance(person.scene, ReferenceScene)
    assert barred.rule.split(".")[0] in " ".join(person.scene.entry.rules)


def test_the_reference_is_searched_and_marks_rulings(sit):
    person = sit(matches.start("coma-ward", options={"quirks": "off"}, seed=1))
    person.push("Rules")
    person.type("RUMMAG")
    assert person.scene.entry.id == "rummage"
    for _ in "RUMMAG":
        person.key(pg.K_BACKSPACE)
    person.type("our ruling")
    assert person.scene.rows()
    assert all(entry.ruling for entry in person.scene.rows())
    person.type(" zzz")
    assert person.scene.rows() == ["Nothing has all those words"]


@pytest.mark.parametrize("game", game_ids())
def test_every_caption_and_track_explains_itself_and_leads_to_its_entry(sit, game):
    person = sit(matches.start(game, seed=1))
    explainer = person.app.scenes[0].explainer
    person.app.scenes[0].display.toggle_spread()
    assert len(explainer.signs()) > 5
    for rect, _ in explainer.signs():
        person.app.pointer = Vector2(rect.center)
        assert explainer.tip(None).text
        assert next(explainer.entries(None))


def test_a_number_has_a_tip_and_the_help_key_opens_its_entry(sit):
    person = sit(matches.start("coma-ward", options={"quirks": "off"}, seed=1))
    person.from_menu("Lay out every sheet")
    person.move(person.table.zones["terror:1"].midright - Vector2(4, 0))
    person.rest()
    assert "Focus drops" in plain(person.scene.hover.over.text)
    person.key(pg.K_F1)
    assert person.scene.entry.id == "terror"


def test_clicking_a_line_of_the_log_marks_its_pieces(sit):
    person = sit(seats=["Wren", "Otto"])
    person.pick("2,1")
    person.rest()
    person.push("Log")
    line = next(each for each in person.scene.buttons if each.name == "line" and "Killer" in each.label)
    person.move(point := aim.button_point(person.scene, line.label))
    person.click(point)
    killer = person.table.rect_of("killer").inflate(40, 40)
    marked = pg.image.tobytes(person.app.surface.subsurface(killer), "RGB")
    recalled = person.scene.display.choices.recalled
    assert "killer" in subjects.named_in(person.table, recalled)
    person.wait(1000)
    person.click(point)
    assert pg.image.tobytes(person.app.surface.subsurface(killer), "RGB") != marked
    wren = person.table.seen.figure_of(person.table.view.seats[0])
    assert list(subjects.named_in(person.table, type(recalled)("*Wren* hides."))) == [wren]


@pytest.mark.parametrize("game", game_ids())
def test_an_ending_shows_figures(sit, game):
    match = matches.branch(played := first_game(game)[0], played.journal.cursor)
    if match.prompt:
        match.answer("end")
    person = sit(match)
    person.rest()
    assert isinstance(person.scene, ResultScene)
    assert len(person.scene.figures) >= 3


def test_the_shot_widens_to_what_a_lesson_points_at_and_keeps_the_acting_figure(sit):
    person = sit(matches.start("lobotomy-2", seed=1))
    while person.table.view.prompt.kind != "lobotomy.turn":
        person.scene.commands.answer(person.table.view.prompt.options[0])
        person.rest()
    table = person.table
    far = next(each for each in table.board.placed if each.is_figure and not table.is_in_sight(each.rect))
    person.scene.display.frame_also([far.piece.id])
    person.rest()
    assert all(
        person.table.is_in_sight(person.table.by_id[name].rect) for name in (far.piece.id, table.board.emphasis.acting)
    )
