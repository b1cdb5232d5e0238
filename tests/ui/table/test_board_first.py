"""At 1920x1080 with the most seats, the board is the screen."""

import pytest

from dreadtable.games import game_ids
from dreadtable.ui.table.drawing.board_labels import BoardLabels
from dreadtable.ui.table.showing import gestures
from tests.ui.table.touring import Tour, full_table

HALLS = "halls-of-horror"
FULLER = {"lobotomy-2": {"scenario": "hundred"}}


def turn_faults(table):
    panels, window = table.hud.panels, table.camera.window
    covered = sum(rect.w * rect.h for rect in panels.values()) / (window.w * window.h)
    if covered > 0.3:
        yield f"the panels cover {covered:.1%}: {panels}"
    acting = table.seen.figure_of(table.view.asked)
    lit = [each.name for each in gestures.highlights(table, None) if not each.is_goal]
    tiles = [each.piece.id for each in table.board.placed if each.is_tile] if table.view.game == HALLS else []
    for name in filter(table.is_on_board, (acting, *lit, *tiles)):
        if not table.is_in_sight(table.camera.in_window(table.extent_of(name))):
            yield f"{name} is under a panel, or out of the window"
    if acting and table.view.game != HALLS and table.by_id[acting].rect.h < 130:
        yield f"the acting figure is {table.by_id[acting].rect.h} px tall"


def faults_in(game, seed, turns):
    with Tour(full_table(game, seed=seed, **FULLER.get(game, {}))) as tour:
        return [
            f"seed {seed}, turn {n}: {fault}"
            for n, table in enumerate(tour.ordinary_turns(turns))
            for fault in turn_faults(table)
        ]


@pytest.mark.parametrize("game", game_ids())
def test_panels_cover_little_and_nothing_lit_and_the_acting_figure_is_large(game):
    assert faults_in(game, 1, 40) == []


@pytest.mark.long
@pytest.mark.parametrize("game", game_ids())
def test_that_holds_through_whole_games(game):
    assert [fault for seed in (2, 3, 4) for fault in faults_in(game, seed, 250)] == []


def test_halls_grid_is_whole_at_200_percent_while_cards_are_chosen():
    with Tour(full_table(HALLS), scale=200) as tour:
        table = next(tour.ordinary_turns(1))
        assert all(table.is_in_sight(each.rect) for each in table.board.placed if each.is_tile)


@pytest.mark.parametrize("game", [each for each in game_ids() if each != HALLS])
def test_everything_grows_with_the_scale(game):
    sizes = {}
    for scale in (100, 200):
        with Tour(full_table(game), scale=scale) as tour:
            table = next(tour.ordinary_turns(1))
            figure = table.by_id[table.seen.figure_of(table.view.asked)]
            sizes[scale] = figure.rect.h, table.hud.buttons[0].rect.h
    assert all(large > small for small, large in zip(sizes[100], sizes[200], strict=True)), sizes


@pytest.mark.parametrize("game", ["lobotomy-2", "mansions-of-madness"])
def test_every_room_is_named_where_the_camera_follows(game):
    with Tour(full_table(game)) as tour:
        table = next(tour.ordinary_turns(1))
        rooms = table.spaces.house.rooms if table.spaces.house else table.spaces.board_map.spaces
        assert len(list(BoardLabels(table, table.camera.k).names())) == len(rooms)
