import pygame as pg
import pytest
from pygame import Vector2

from dreadtable.table import draft
from dreadtable.table.edits import Take
from dreadtable.ui.menus.piece_browser import PieceBrowser


def test_a_box_selects_and_the_selection_drags_as_one_undo(empty):
    tokens = [empty.take("key", x, 200) for x in (200, 280)]
    outside = empty.take("key", 600, 200)
    before = empty.match.state
    empty.drag(empty.spot(150, 150), empty.spot(330, 250))
    empty.drag(empty.at(tokens[0]), empty.spot(200, 400))
    assert [round(empty.piece(name).y, -1) for name in (*tokens, outside)] == [400, 400, 200]
    empty.key(pg.K_z, pg.KMOD_CTRL)
    assert empty.match.state == before


def test_a_locked_piece_stays_put_until_it_is_freed(empty):
    knife = empty.take("knife", 200, 200)
    empty.over(knife, pg.K_l)
    empty.drag(empty.at(knife), empty.spot(500, 200))
    empty.over(knife, pg.K_e, pg.K_DELETE)
    assert (empty.piece(knife).x, empty.piece(knife).angle, empty.piece(knife).place) == (200, 0, "board")
    empty.over(knife, pg.K_l, pg.K_DELETE)
    assert empty.piece(knife).place == "box"


def test_pieces_are_raised_lowered_and_copied(empty):
    low, high = empty.take("knife", 200, 200), empty.take("vest", 250, 200)
    empty.over(low, pg.K_PAGEUP)
    assert empty.table.under(empty.spot(225, 200))[0].piece.id == low
    empty.over(low, pg.K_PAGEDOWN)
    assert empty.table.under(empty.spot(225, 200))[0].piece.id == high
    empty.move(empty.at(high))
    empty.key(pg.K_c, pg.KMOD_META)
    empty.move(empty.spot(600, 400))
    empty.key(pg.K_v, pg.KMOD_CTRL)
    assert [p.piece.component for p in empty.table.under(empty.spot(600, 400))] == ["vest"]


@pytest.mark.parametrize(("shift", "x"), [(0, 440), (pg.KMOD_SHIFT, 400)])
def test_a_tile_snaps_edge_to_edge_unless_shift_is_held(empty, shift, x):
    room = empty.take("room-2a", 0, 0)
    empty.press(empty.table.by_id[room].at)
    empty.move(empty.spot(400, 192))
    empty.key(pg.K_LSHIFT, shift)
    empty.release(empty.spot(400, 192))
    assert abs(empty.piece(room).x - x) <= 2


@pytest.mark.parametrize("carrier", ["room-2a", "knife"])
def test_what_stands_on_a_tile_or_card_moves_and_turns_with_it(empty, carrier):
    under, key = empty.take(carrier, 220, 192), empty.take("key", 600, 500)
    empty.drag(empty.at(key), empty.spot(220, 222))
    empty.drag(empty.spot(220, 150), empty.spot(440, 150))
    empty.move(empty.spot(440, 150))
    empty.key(pg.K_e)
    assert empty.piece(key).place == under
    assert empty.table.by_id[key].point.distance_to((410, 192)) < 5


@pytest.mark.parametrize("crowd", [2, 5, 12])
def test_figures_sharing_a_space_can_each_be_picked(empty, crowd):
    empty.take("room-2a", 220, 192)
    figures = [empty.take("figure-mia", 700, 500) for _ in range(crowd)]
    for _ in figures:
        empty.drag(empty.spot(700, 470), empty.spot(220, 192))
    assert len({tuple(empty.at(figure)) for figure in figures}) == crowd
    assert {empty.piece(figure).place for figure in figures} == {empty.inside("board")[0].id}


def test_the_wheel_turns_what_is_held(empty):
    knife = empty.take("knife", 200, 200)
    empty.press(empty.at(knife))
    empty.wheel(empty.spot(400, 200), -1)
    empty.release(empty.spot(400, 200))
    assert empty.piece(knife).angle == 90


def test_dice_are_rolled_together_totalled_and_rolled_again_singly(empty):
    for n, design in enumerate(("plain-d6", "plain-d20", "plain-symbol-die")):
        empty.take(design, 200 + n * 80, 200)
    empty.drag(empty.spot(140, 140), empty.spot(420, 260))
    empty.match.dice += [4, 17, 6, 2]
    empty.key(pg.K_t)
    assert empty.said().endswith("Rolled 4 and 17: 21, 1 skull.")
    empty.click(empty.spot(0, 0))
    empty.click(empty.at("plain-d20"))
    empty.key(pg.K_r)
    empty.over("plain-d6", pg.K_ESCAPE, pg.K_3, pg.K_RETURN)
    assert [die.value for die in empty.inside("dice:table")] == [3, 2, 6]


def test_a_counter_changes_by_click_wheel_typing_and_the_pad(empty):
    counter, values = empty.take("plain-counter", 200, 200), []
    for change in (
        lambda: empty.click(empty.spot(160, 200)),
        lambda: empty.wheel(empty.at(counter), 3),
        lambda: (empty.over(counter, pg.K_4, pg.K_2), empty.wait(1000)),
        lambda: (empty.menu(counter, "Set to…"), [empty.push(key) for key in ("-", "7", "OK")]),
    ):
        change()
        values.append(empty.piece(counter).value)
    assert values == [-1, 2, 42, -7]


def test_the_box_is_searched_by_name_and_holds_every_component(empty):
    empty.key(pg.K_i)
    assert isinstance(empty.scene, PieceBrowser)
    titles = {entry.title for entry in empty.scene.entries}
    assert {each.face.title for each in empty.match.rules.components(empty.match.content)} <= titles
    empty.type("NOTE")
    empty.key(pg.K_RETURN)
    empty.click(empty.at("note"))
    empty.type("Bring *the* {lamp}")
    empty.push("OK")
    assert empty.piece("note").text == "Bring *the* {lamp}"


def test_past_the_limit_more_pieces_are_refused_with_a_message(empty, monkeypatch):
    assert draft.MOST_PIECES >= 20_000
    monkeypatch.setattr(draft, "MOST_PIECES", len(empty.match.state.table.pieces) + 1)
    empty.take("bag", 0, 0)
    before = empty.match.state
    empty.scene.commands.edit([Take("bag")])
    assert empty.match.state == before
    assert "pieces" in empty.remark()


def test_picking_a_piece_looks_only_at_its_neighbours(empty):
    empty.scene.commands.edit([Take("key", n % 50 * 50, n // 50 * 50) for n in range(2000)])
    empty.key(pg.K_SPACE)
    assert len(empty.table.board.near(pg.Rect(empty.spot(500, 500), (1, 1)))) < 40
    assert empty.table.under(empty.spot(500, 500))[0].point == Vector2(500, 500)


def test_a_tile_that_hides_another_shows_a_count(sandbox):
    sandbox.drag(sandbox.spot(220, 192), sandbox.spot(440, 192))
    assert sandbox.table.under(sandbox.spot(440, 192))[0].count == 2
