"""Light and dark, and that painting only what changed gives the picture that painting it all would."""

import gc
import time

import pygame as pg
import pytest
from pygame import Vector2

from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.ui.app import App
from dreadtable.ui.table.drawing.renderer import Renderer
from tests.ui.table.touring import Tour, full_table

SIZE = (1280, 720)


def picture(tour, renderer):
    surface = tour.app.surface.copy()
    renderer.draw_still(surface)
    return surface


def afresh(tour):
    tour.display.repaint()
    return picture(tour, Renderer(tour.display))


def is_same(one, other):
    return pg.image.tobytes(one, "RGB") == pg.image.tobytes(other, "RGB")


@pytest.mark.parametrize("game", game_ids())
def test_patches_and_scrolling_leave_nothing_behind(game):
    with Tour(full_table(game), SIZE) as tour:
        for number, _ in enumerate(tour.ordinary_turns(9)):
            tour.time = tour.app.now = tour.time + 1000
            picture(tour, tour.scene.renderer)
            tour.display.pan(Vector2(37, -23))
            patched = picture(tour, tour.scene.renderer)
            assert number % 4 or is_same(patched, afresh(tour)), number


def test_with_art_drawn_off_the_frame_the_picture_ends_the_same():
    with Tour(full_table("mansions-of-madness"), SIZE) as tour:
        next(tour.ordinary_turns(1))
        expected, thresholds = afresh(tour), gc.get_threshold()
        tour.app.sprites.forget()
        tour.app.use_threads()
        tour.display.repaint()
        for _ in range(3000):
            tour.time += 100
            if not tour.app.step([]):
                break
            time.sleep(0.005)
        gc.set_threshold(*thresholds)
        assert tour.app.sprites.stand_ins > 0
        assert is_same(tour.app.surface, expected)


def brightness(tour, space):
    table = tour.table
    return sum(pg.transform.average_color(afresh(tour), table.camera.in_window(table.extent_of(space)))[:3])


def test_a_figure_lights_its_room_and_unexplored_rooms_are_dim_but_legible():
    with Tour(full_table("mansions-of-madness"), SIZE) as tour:
        table = next(tour.ordinary_turns(1))
        here = table.spaces.of(table.by_id[table.board.emphasis.acting])
        far = max(
            table.view.commentary.light,
            key=lambda space: table.spaces.centre(space).distance_to(table.spaces.centre(here)),
        )
        tour.display.show_everything()
        tour.display.finish_moving()
        at_night = {space: brightness(tour, space) for space in (here, far)}
        tour.match.set_mode("sandbox")
        tour.catch_up(behind_curtain=False)
        share = {space: at_night[space] / brightness(tour, space) for space in (here, far)}
        assert share[here] > 0.8
        assert 0.25 < share[far] < 0.6


def test_beats_that_take_two_frames_are_all_told_and_end_on_the_same_table(sit, monkeypatch):
    def play(has_time):
        person, lines, splits = sit(matches.start("lobotomy-2", 1, seed=1)), [], 0
        scene, story = person.scene, person.scene.display.story
        monkeypatch.setattr(App, "has_time", has_time)
        for _ in range(6):
            options = scene.display.view.prompt.options
            scene.commands.answer(next((each for each in options if each.id == "end"), options[0]))
            while story.saying or scene.playback.is_unfinished:
                splits += scene.is_waiting
                scene.playback.finish()
                lines.append(story.saying and story.saying.text)
                person.app.now = scene.playback.beat_ends
                scene.playback.update()
        return splits, ([line for line in lines if line], scene.display.view, scene.display.hud.panels)

    (never, at_once), (often, spread) = play(has_time=True), play(has_time=False)
    assert never == 0 < often
    assert spread == at_once


@pytest.mark.parametrize("game", ["lobotomy-2", "mansions-of-madness", "coma-ward"])
def test_a_drag_leaves_no_trail_and_is_not_cut_off(game):
    with Tour(full_table(game), SIZE) as tour:
        table, app, scene = next(tour.ordinary_turns(1)), tour.app, tour.scene
        start = Vector2(table.by_id[table.board.emphasis.acting].rect.center)
        tour.time += 5000
        app.step([pg.Event(pg.MOUSEMOTION, pos=start)])
        app.step([pg.Event(pg.MOUSEBUTTONDOWN, pos=start, button=1)])
        for turn in range(1, 13):
            tour.time += 200
            app.step([pg.Event(pg.MOUSEMOTION, pos=start + Vector2(40 + turn * 12, 0).rotate(turn * 50))])
            whole = app.surface.copy()
            scene.renderer.draw_still(whole)
            scene.pointer.grip.draw(whole, app.sprites, tour.table, app.now)
            assert is_same(app.surface, whole), turn
