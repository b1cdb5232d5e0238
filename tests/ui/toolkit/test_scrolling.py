from functools import partial

import pygame as pg
import pytest
from pygame import Vector2

from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition

ROWS = [f"Row {n}" for n in range(40)]


@pytest.fixture
def person(show):
    """At a long list, with one button under it. `person.pressed` are the labels of those that were pressed."""
    position, pressed = ScrollPosition(), []

    def button(label):
        return Button(label, partial(pressed.append, label))

    person = show(lambda: Column(Scroll(Column(*map(button, ROWS)), position), button("Done")))
    person.pressed = pressed
    return person


def the_list(person):
    return next(each for each in person.scene.root.walk() if isinstance(each, Scroll))


def offset(person):
    return the_list(person).position.offset


def test_the_wheel_scrolls_as_far_as_each_end(person):
    found = []
    for notches in (-1, -100, 100):
        person.wheel(the_list(person).rect.center, notches)
        found.append(offset(person))
    assert 0 < found[0] < found[1]
    assert found[1:] == [the_list(person).hidden, 0]


def test_the_bar_is_dragged(person):
    bar = the_list(person).bar(person.app.brush)
    person.drag(bar.midtop, bar.midbottom)
    assert (offset(person), person.pressed) == (the_list(person).hidden, [])


def test_a_drag_scrolls_and_presses_nothing(person):
    start = Vector2(person.scene.buttons[10].rect.center)
    person.drag(start, start - (0, 200))
    assert (offset(person), person.pressed) == (200, [])


def test_a_press_that_wanders_a_little_is_still_a_press(person):
    start = Vector2(person.scene.buttons[10].rect.center)
    person.drag(start, start - (0, 4))
    assert (offset(person), person.pressed) == (0, ["Row 10"])


def test_what_is_scrolled_out_of_sight_cannot_be_pressed(person):
    person.wheel(the_list(person).rect.center, -1)
    person.click(person.scene.buttons[-1].rect.center)
    assert person.pressed == ["Done"]


def test_the_page_keys_scroll_and_the_place_is_kept_when_the_page_is_built_again(person):
    person.key(pg.K_PAGEDOWN)
    scrolled = offset(person)
    person.scene.arrange()
    assert offset(person) == scrolled > the_list(person).rect.h / 2
    person.key(pg.K_PAGEUP)
    assert offset(person) == 0


def test_the_arrows_go_through_a_whole_list_before_leaving_it(person):
    person.scene.draw = lambda target: None
    visited = []
    for _ in range(len(ROWS) + 1):
        person.key(pg.K_DOWN)
        visited.append(person.scene.focused().name)
    person.key(pg.K_RETURN)
    assert (visited, person.pressed) == ([*ROWS, "Done"], ["Done"])


def test_the_focus_stays_on_its_button_when_the_scale_changes(person):
    person.pad(*["DPAD_DOWN"] * 15)
    person.app.settings.text_size = 200
    person.app.apply_settings()
    assert person.scene.focused().name == "Row 14"


def test_a_controller_reads_a_long_text(person):
    person.app.push(Notice(person.app, "Long", "A line.\n" * 80))
    person.pad("DPAD_DOWN", "DPAD_DOWN")
    assert (offset(person) > 0, person.scene.focused().name) == (True, "OK")
