"""A hidden side and several seats at one screen: the countdown, the curtain, and input that was not meant."""

import pygame as pg
import pytest
from pygame import Event, Vector2

from dreadtable import matches
from dreadtable.games.alone.rules import evil
from dreadtable.protocol.commands import SetPlayers, Undo
from dreadtable.table.edits import Move
from dreadtable.table.words import plain
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.ui.toolkit.presses import button_at
from tests.games.halls_of_horror.scene import Scene
from tests.host.party import least
from tests.ui import aim

MANSIONS = "mansions-of-madness"


def until(match, wanted):
    while not wanted(match.prompt):
        match.answer(least([option.id for option in match.prompt.options]))
    return match


def has_card(prompt):
    return prompt.usual == "pass" and any(option.id.startswith("play:") for option in prompt.options)


def at_a_window(sit, game=MANSIONS, **more):
    scenario = "the-winter-dead" if game == MANSIONS else None
    person = sit(until(matches.start(game, 2, scenario, seed=1), has_card), **more)
    person.lift()
    return person


def quickly(person, *events):
    """As the second half of a double press."""
    person.time += 150
    person.app.step(events)


def tap(key):
    return Event(pg.KEYDOWN, key=key, mod=0)


def click(point):
    return [Event(kind, pos=tuple(point), button=1) for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)]


@pytest.mark.parametrize("game", [MANSIONS, "alone"])
def test_a_window_costs_no_input_and_a_card_three(sit, game):
    idle = at_a_window(sit, game)
    before = idle.match.revision
    idle.wait(0)
    idle.wait(2000)
    assert idle.match.revision > before

    person = at_a_window(sit, game)
    card = next(option for option in person.match.prompt.options if option.id.startswith("play:"))
    person.key(pg.K_SPACE)
    person.key(pg.K_y)
    person.click(aim.points_for(person.scene, card.id)[0])
    assert card.card in person.match.reached


def test_after_a_card_the_curtain_drops_by_itself_and_the_others_are_shown_it(sit):
    person = at_a_window(sit, "alone")
    person.key(pg.K_SPACE)
    person.key(pg.K_y)
    person.click(aim.points_for(person.scene, person.match.prompt.options[0].id)[0])
    while person.scene.display.viewer:
        person.key(pg.K_SPACE)
    told = []
    while person.scene.display.story.saying:
        told.append(plain(person.scene.display.story.saying.text))
        person.wait(500)
    assert told[:8] == ["Everyone may look again."] * 8
    assert any(" plays " in line for line in told)


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_hold_that_comes_just_too_late_answers_nothing(sit, how):
    person = at_a_window(sit)
    events = [tap(pg.K_SPACE)] if how == "key" else click(aim.button_point(person.scene, "Hold"))
    person.wait(0)
    person.wait(1990)
    person.wait(20)
    person.scene.display.zoom(2, Vector2(person.table.clear_area.center))
    state, scale = person.match.state, person.table.camera.k
    quickly(person, *events)
    assert (person.match.state, person.table.camera.k) == (state, scale)


def test_a_menu_over_the_table_stops_the_countdown(sit):
    person = at_a_window(sit)
    person.key(pg.K_ESCAPE)
    before = person.match.revision
    person.wait(60_000)
    assert person.match.revision == before


def test_a_double_click_on_pass_does_not_end_the_turn(sit):
    person = sit(until(matches.start(MANSIONS, 2, "the-winter-dead", seed=1), has_card), countdown=0)
    person.lift()
    person.key(pg.K_k)
    point = aim.button_point(person.scene, "Pass")
    person.click(point)
    state = person.match.state
    assert button_at(person.scene.root, point)
    quickly(person, *click(point + Vector2(3, 2)))
    assert person.match.state == state


@pytest.mark.parametrize("how", ["key", "click"])
def test_a_double_press_does_not_pick_the_next_seats_card(sit, how):
    person = sit(Scene(3).game)
    events = [tap(pg.K_5)] if how == "key" else click(aim.points_for(person.scene, "search")[0])
    person.send(*events)
    quickly(person, *events)
    assert len(person.host.state.ballot.votes) == 1
    person.send(*events)
    assert len(person.host.state.ballot.votes) == 2


def test_a_toggle_can_be_pressed_twice_quickly(sit):
    match = until(matches.start("alone", 2, seed=1), has_card)
    match.answer("page:arm")
    person = sit(match, countdown=0)
    person.key(pg.K_y)
    option = match.prompt.options[0]
    person.send(*(events := click(aim.points_for(person.scene, option.id)[0])))
    quickly(person, *events)
    assert [match.state.table.pieces[card].text for card in evil.hands(match.play())].count("dangerous") == 1


def test_enter_closes_an_open_menu_and_does_not_end_the_turn(sit):
    match = until(matches.start(MANSIONS, 2, seed=1, mode="advise"), lambda prompt: prompt.kind == "mansions.turn")
    figure = next(p for p in match.state.table.pieces.values() if p.id.startswith("figure-") and p.spot)
    match.edit([Move("zombie#1", figure.place, spot=figure.spot)])
    person = sit(match)
    person.click(person.at("zombie#1"), button=3)
    assert person.scene.popups.current
    state = match.state
    person.key(pg.K_RETURN)
    assert (person.scene.popups.current, match.state) == (None, state)


def test_enter_and_a_second_click_do_not_lift_the_curtain_on_a_role(sit):
    match = matches.start("coma-ward", 3, "envelope-2", {"prologue": "skipped"}, seed=1)
    person = sit(match)
    while not isinstance(person.scene, CurtainScene):
        person.key(pg.K_RETURN)
    for key in (pg.K_RETURN, pg.K_SPACE, pg.K_k):
        person.key(key)
    assert isinstance(person.scene, CurtainScene)
    person.click(spot := person.scene.buttons[0].rect.center)
    person.key(pg.K_RETURN)
    person.skip()
    assert not person.scene.buttons[0].rect.collidepoint(spot)


def test_what_was_said_behind_the_curtain_goes_with_it(sit):
    person = at_a_window(sit, "alone")
    person.key(pg.K_SPACE)
    person.key(pg.K_y)
    barred = next(option for option in person.table.view.prompt.forbidden if option.gesture)
    person.scene.commands.answer(barred)
    assert person.scene.popups.current
    person.scene.commands.look_as(0)
    assert (person.scene.popups.current, person.scene.hover.over, person.table.view.seat) == (None, None, 0)


def test_a_hint_for_a_secret_pick_is_not_given_in_public(sit):
    person = sit(Scene(3).game)
    person.key(pg.K_j)
    person.key(pg.K_j)
    assert isinstance(person.scene, CurtainScene)
    assert not person.host.state.ballot.votes


def test_enter_keeps_a_secret_hidden_when_an_edit_would_show_it(sit):
    person = sit(matches.start("alone", 2, seed=1, mode="sandbox"))
    final = person.match.state.table.places["mission:3"][0]
    person.over(final, pg.K_f)
    assert isinstance(person.scene, Notice)
    person.key(pg.K_RETURN)
    assert person.match.state.table.pieces[final].up


def test_an_undo_of_the_other_windows_choice_asks_it(sit):
    match = until(matches.start("alone", 2, seed=1), has_card)
    person = sit(match, countdown=0)
    person.key(pg.K_ESCAPE)
    person.from_menu("Open a second window")
    person.key(pg.K_y)
    before = match.state
    person.key(pg.K_SPACE)
    person.skip()
    person.push("Undo")
    if person.scene.title == "Undo what has been seen?":
        person.push("Undo")
    person.wait(0)
    assert match.state != before and person.app.second.scene.title == "Undo?"
    person.key(pg.K_RETURN)
    person.wait(0)
    assert (match.state, len(person.app.scenes)) == (before, 1)


def with_two_windows(sit):
    person = sit(until(matches.start("alone", 2, seed=1), has_card), countdown=0)
    person.key(pg.K_ESCAPE)
    person.from_menu("Open a second window")
    person.key(pg.K_y)
    return person


def test_the_side_with_the_keyboard_cannot_agree_to_its_own_undo(sit):
    person = with_two_windows(sit)
    person.match.answer("pass")
    state = person.match.state
    person.app.second.scene.host.change(Undo())
    person.wait(0)
    person.wait(0)
    assert person.scene.title == "Undo?" and "the last choice of *Evil*" in person.scene.text
    person.key(pg.K_RETURN)
    person.wait(0)
    assert (person.match.state, person.host.state.undo) == (state, None)


def test_the_second_window_closes_when_the_computer_takes_its_side(sit):
    person = with_two_windows(sit)
    person.scene.host.change_quietly(SetPlayers(("person", "steady")))
    person.wait(0)
    assert person.app.second is None


def test_hold_is_not_where_end_turn_will_be(sit):
    person = at_a_window(sit)
    hold = next(button.rect for button in person.scene.buttons if button.option == "hold")
    while person.match.prompt.kind != "mansions.turn":
        person.wait(1000)
    person.skip()
    assert not hold.colliderect(next(button.rect for button in person.scene.buttons if button.option == "end"))


def test_the_others_are_called_back_after_a_bluff_too(sit):
    person = at_a_window(sit)
    person.key(pg.K_SPACE)
    person.key(pg.K_y)
    while person.scene.display.viewer:
        person.key(pg.K_SPACE)
    assert person.scene.display.story.recalling


def test_a_card_is_picked_by_its_key_while_a_hint_is_showing(sit):
    person = sit(Scene(3).game)
    for key in (pg.K_j, pg.K_y, pg.K_5):
        person.key(key)
    assert len(person.host.state.ballot.votes) == 1
