import pygame as pg
import pytest
from pygame import Vector2

from dreadtable.ui.scenes.notice import Notice


@pytest.fixture
def person(sit):
    return sit(mode="sandbox")


def tile(person, x, y):
    return next(p.piece.id for p in person.table.placed if p.is_tile and (p.piece.x, p.piece.y) == (x * 220, y * 192))


def hover_key(person, name, key):
    person.move(person.at(name))
    person.key(key)


def test_a_figure_goes_anywhere_and_a_token_to_a_seat(person):
    person.drag(person.at("figure-mia"), person.at(tile(person, 3, 2)))
    person.drag(person.at("supply:key"), person.table.frame.panels["seat:2"].center)
    assert person.table.by_id["figure-mia"].piece.place == tile(person, 3, 2)
    assert len(person.sitting.play().copies("belongings:2", "key")) == 1


def test_keys_flip_and_turn_what_is_under_the_pointer(person):
    hover_key(person, tile(person, 1, 1), pg.K_f)
    person.key(pg.K_e)
    room = person.piece(tile(person, 1, 1))
    assert (room.up, room.angle) == (True, 90)


def test_a_deck_shuffles_and_deals(person):
    order = person.sitting.state.table.places["rewards"]
    hover_key(person, "rewards", pg.K_r)
    assert person.sitting.state.table.places["rewards"] != order
    person.key(pg.K_4)
    person.wait(1000)
    assert len(person.table.contents["drawn"]) == 4


def test_the_menu_rolls_a_row_of_dice(person):
    person.sitting.dice += [1, 2, 3, 4]
    person.click(person.at(person.table.contents["dice:1"][0].id), button=3)
    person.push("Roll the row")
    assert [die.value for die in person.table.contents["dice:1"]] == [1, 2, 3, 4]


def test_a_marker_counts_by_drag_and_wheel_and_undo_takes_each_back(person):
    track = person.table.zones["hp:1"]
    person.drag(person.at("hp#1"), Vector2(track.x + track.width * 4.5 / 11, track.centery))
    person.wheel(person.at("hp#1"), -1)
    values = [person.piece("hp#1").value]
    for _ in range(2):
        person.key(pg.K_z, pg.KMOD_CTRL)
        values.append(person.piece("hp#1").value)
    assert values == [3, 4, 10]


def test_coming_back_offers_continue_or_restart(person):
    person.drag(person.at("killer"), person.at(tile(person, 1, 2)))
    person.push("Enforce")
    assert isinstance(person.scene, Notice)
    assert [button.label for button in person.scene.buttons] == ["Continue", "Restart this turn"]
    person.push("Continue")
    assert (person.sitting.mode, person.sitting.prompt.kind) == ("enforce", "halls.choose-card")
