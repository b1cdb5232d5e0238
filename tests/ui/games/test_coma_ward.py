"""Coma Ward on the screen."""

import pygame as pg
from pygame import Vector2

from dreadtable import Game, matches
from dreadtable.art.theme import EMBER, LEGAL
from dreadtable.ui.table.showing import gestures


def ward(seats=6, **arguments):
    return matches.start("coma-ward", seats, options={"quirks": "off"}, seed=1, **arguments)


def test_all_four_floors_and_six_mats_are_in_view(sit):
    table = sit(ward()).table
    spaces = [each for each in table.board.placed if each.piece.kind == "space"]
    assert len(spaces) == 64
    assert all(table.clear_area.contains(each.rect) for each in spaces)
    assert all(pg.Rect(0, 0, 1280, 720).contains(table.hud.panels[f"mat:{n}"]) for n in range(1, 7))


def test_a_drag_shows_what_it_costs_and_warns_of_isolation(sit):
    person = sit(ward())
    figure = person.table.by_id[f"patient-{person.match.setup.seats[0].role}"]
    lights = {light.name: (light.note, light.colour) for light in gestures.highlights(person.table, figure)}
    assert lights["space-2-h2"] == ("1", LEGAL)
    assert lights["space-2-h5"] == ("3{eye_off}", EMBER)


def test_a_four_slides_apart_into_two_dice_which_are_then_rolled(sit):
    person = sit(ward())
    person.match.dice += [4, 1, 1, 1, 1, 1, 5, 6]
    person.push("Rummage")
    shown, slides, rolls = person.scene.display, [], []
    while shown.story.saying and len(rolls) < 2:
        tweens = [each for each in shown.motion.tweens.values() if each.end.piece.kind == "die"]
        slides += [
            (each.start.piece.value, each.end.piece.value)
            for each in tweens
            if each.end.piece.spot and each.kind == "slide"
        ]
        rolled = [each.end.piece.value for each in tweens if each.kind == "roll"]
        if rolled and rolled not in rolls:
            rolls.append(rolled)
        person.wait(100)
    assert set(slides) == {(4, 4)}
    assert rolls == [[4, 1, 1, 1, 1, 1], [5, 6]]


def test_a_tile_dropped_on_a_slot_by_hand_becomes_its_room(sit):
    person = sit(ward(mode="sandbox"))
    person.drag(Vector2(person.table.zones["deck:room"].center), person.at("space-b-n1"))
    (tile,) = person.match.play().of_kind("space-b-n1", "room")
    assert tile.spot == "room"
    person.match.set_mode("enforce")
    assert not person.match.problems


def test_one_click_on_another_patient_only_offers_the_attack(sit):
    person = sit(ward(2))
    state = person.match.state
    person.click(person.at(f"patient-{person.match.setup.seats[1].role}"))
    assert [each.label for each in person.scene.popups.current.buttons] == ["Attack Patient 2"]
    assert person.match.state == state


def test_a_click_on_a_weapon_or_the_terror_marker_offers_the_rarer_choices(sit):
    match = ward(2, mode="sandbox")
    game = Game(match)
    game.edit("move", piece="item-broom", to="items:1")
    game.edit("flip", piece="item-broom", up=True)
    game.edit("count", piece="terror-slider#1", value=5)
    game.set_mode("enforce")
    for piece, label in (
        ("item-broom", "Fight with other Weapons, or none"),
        ("terror-slider#1", "Hold back Adrenaline"),
    ):
        person = sit(match)
        person.click(person.at(piece))
        assert [each.label for each in person.scene.popups.current.buttons] == [label]
