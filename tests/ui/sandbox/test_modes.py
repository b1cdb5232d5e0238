import pygame as pg
from pygame import Vector2

from dreadtable.ui.toolkit.dialogs import Notice


def tile(sandbox, x, y):
    return next(p.piece.id for p in sandbox.table.placed if p.is_tile and (p.piece.x, p.piece.y) == (x * 220, y * 192))


def test_a_figure_goes_anywhere_and_a_token_to_a_seat(sandbox):
    sandbox.drag(sandbox.at("figure-mia"), sandbox.at(tile(sandbox, 3, 2)))
    sandbox.drag(sandbox.at("supply:key"), sandbox.table.hud.panels["seat:2"].center)
    assert sandbox.table.by_id["figure-mia"].piece.place == tile(sandbox, 3, 2)
    assert len(sandbox.match.play().copies("belongings:2", "key")) == 1


def test_keys_flip_and_turn_what_is_under_the_pointer(sandbox):
    sandbox.over(tile(sandbox, 1, 1), pg.K_f)
    sandbox.key(pg.K_e)
    room = sandbox.piece(tile(sandbox, 1, 1))
    assert (room.up, room.angle) == (True, 90)


def test_a_deck_shuffles_and_deals(sandbox):
    order = sandbox.match.state.table.places["rewards"]
    sandbox.over("rewards", pg.K_r)
    assert sandbox.match.state.table.places["rewards"] != order
    sandbox.key(pg.K_4)
    sandbox.wait(1000)
    assert len(sandbox.inside("drawn")) == 4


def test_the_menu_rolls_a_row_of_dice(sandbox):
    sandbox.match.dice += [1, 2, 3, 4]
    sandbox.click(sandbox.at(sandbox.inside("dice:1")[0].id), button=3)
    sandbox.push("Roll the row")
    assert [die.value for die in sandbox.inside("dice:1")] == [1, 2, 3, 4]


def test_a_marker_counts_by_drag_and_wheel_and_undo_takes_each_back(sandbox):
    track = sandbox.table.zones["hp:1"]
    sandbox.drag(sandbox.at("hp#1"), Vector2(track.x + track.width * 4.5 / 11, track.centery))
    sandbox.wheel(sandbox.at("hp#1"), -1)
    values = [sandbox.piece("hp#1").value]
    for _ in range(2):
        sandbox.key(pg.K_z, pg.KMOD_CTRL)
        values.append(sandbox.piece("hp#1").value)
    assert values == [3, 4, 10]


def test_coming_back_offers_continue_or_restart(sandbox):
    sandbox.drag(sandbox.at("killer"), sandbox.at(tile(sandbox, 1, 2)))
    sandbox.set_mode("Enforce")
    assert isinstance(sandbox.scene, Notice)
    assert [button.label for button in sandbox.scene.buttons] == ["Continue", "Restart this turn"]
    sandbox.push("Continue")
    assert (sandbox.match.mode, sandbox.match.prompt.kind) == ("enforce", "halls.choose-card")
