"""The camera follows the action, gives way to the players, and tells no secret."""

import pygame as pg
import pytest
from pygame import Vector2

from dreadtable import matches
from dreadtable.ui.table.pieces.camera import Camera, Shot
from dreadtable.ui.table.showing import subjects
from tests.ui.table.touring import Tour, full_table

MANSIONS, LOBOTOMY = "mansions-of-madness", "lobotomy-2"


def where(camera):
    return camera.shot.level, tuple(camera.shot.centre)


def at_a_turn(game, turns=1, **arguments):
    tour = Tour(full_table(game, **arguments))
    list(zip(range(turns), tour.ordinary_turns(turns), strict=False))
    return tour


def play_on(tour, until):
    """Through the screen, an event at a time. Yields each table that is shown."""
    while not until():
        tour.answer_on_screen()
        while tour.display.story.saying:
            yield tour.table
            tour.next_event()


def test_each_monster_is_in_sight_as_it_moves():
    with at_a_turn(LOBOTOMY, scenario="hundred") as tour:
        before, followed = tour.table.seen, set()
        for table in play_on(tour, lambda: tour.match.play().number("round") > 3):
            moved = [
                name for name in subjects.changed_on_board(before, table.seen) if name in table.view.commentary.health
            ]
            for name in moved:
                assert table.is_in_sight(table.camera.in_window(table.extent_of(name), table.camera.shot)), name
                followed.add(where(table.camera))
            before = table.seen
        assert len(followed) > 2


def test_once_a_player_pans_it_stays_until_the_next_turn():
    with at_a_turn(LOBOTOMY, scenario="hundred") as tour:
        tour.display.pan(Vector2(700, 500))
        theirs, acting = where(tour.display.camera), tour.table.view.commentary.acting
        tables = play_on(tour, lambda: tour.table.view.commentary.acting != acting)
        during = [where(table.camera) for table in tables if table.view.commentary.acting == acting]
        assert during and set(during) == {theirs}
        tour.scene.playback.skip()
        assert tour.table.is_in_sight(tour.table.by_id[tour.table.board.emphasis.acting].rect)


def test_one_key_shows_everything_and_then_goes_back():
    with at_a_turn(MANSIONS) as tour:
        near, display = tour.display.camera.k, tour.display
        display.show_everything()
        display.finish_moving()
        assert tour.table.is_in_sight(display.camera.in_window(tour.table.bounds))
        display.show_everything()
        display.finish_moving()
        assert display.camera.k == near


def test_turned_off_it_keeps_the_whole_board_in_sight():
    with at_a_turn(LOBOTOMY, scenario="hundred") as tour:
        tour.app.settings.camera_follows = False
        tour.display.refit()
        for table in play_on(tour, lambda: tour.match.play().number("round") > 1):
            assert (
                table.is_in_sight(table.camera.in_window(table.bounds, table.camera.shot)) or table.hud.now.is_staging
            )


@pytest.mark.parametrize("game", [MANSIONS, "alone"])
def test_where_the_hidden_side_looked_leaves_no_trace(game):
    def public_picture(meddle):
        with Tour(matches.start(game, 2, seed=3)) as tour:
            while not (tour.match.prompt.passes and tour.match.play().number("round")):
                tour.answer()
            tour.scene.commands.look_as(0)
            tour.catch_up(behind_curtain=False)
            tour.scene.commands.look_as(tour.display.status.hand_to)
            assert tour.display.is_private
            meddle(tour.display)
            tour.scene.commands.look_as(0)
            tour.scene.playback.skip()
            tour.scene.draw(tour.app.surface)
            return pg.image.tobytes(tour.app.surface, "RGB")

    def look_round(display):
        display.turn_view()
        display.zoom(3, Vector2(300, 300))
        display.pan(Vector2(400, -200))
        display.hud.now.toggle("stock")

    assert public_picture(look_round) == public_picture(lambda _: None)


def test_a_change_of_turn_is_announced_by_player_and_character():
    with at_a_turn(LOBOTOMY) as tour:
        acting = tour.table.view.commentary.acting
        list(play_on(tour, lambda: tour.table.view.commentary.acting not in (0, acting)))
        role = tour.display.hud.now.large
        assert tour.display.turns.banner == (role.number, True)
        assert tour.display.hud.now.names.of(role) == f"{role.name} ({tour.table.view.seats[role.player - 1].name})"


def test_a_glide_that_was_put_off_and_then_skipped_does_not_delay_the_next():
    camera = Camera()
    camera.glide_to(Shot(0, Vector2(100, 0)), now=0, length=400)
    camera.put_off_glide(now=0)
    camera.cut_to(camera.shot)
    camera.glide_to(Shot(0, Vector2(300, 0)), now=5000, length=400)
    for now in (5000, 5200):
        camera.update(now)
    assert camera.centre == (200, 0)
