"""Presses physical keys in a real window, under each keyboard layout. Needs an X display of its own.

    xvfb-run -a uv run python -m tests.real_keys

It needs xdotool and setxkbmap. Keys are sent as X keycodes, so the layout alone decides what they type.
"""

import os
import subprocess
import tempfile
import time
from typing import NamedTuple

import pygame as pg

from dreadtable import matches
from dreadtable.table.words import plain
from dreadtable.ui.input import keys
from dreadtable.ui.input.keyboard_layout import current_layout
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.menus.piece_browser import PieceBrowser
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.system.file_dialogs import FileRequest, PathQuestion
from tests.playing import GAME
from tests.ui.person import Person

SHIFT, CTRL, ALTGR, ESCAPE, BACKSPACE, ENTER, SPACE, F12 = 50, 37, 108, 9, 22, 36, 65, 96
F, C, V = 41, 54, 55
SYMBOL_KEYCODES = (*range(10, 22), 34, 35, 47, 48, 51, *range(58, 62))
PATIENCE_SECONDS = 20


class Keys(NamedTuple):
    """Where a person would press, on that keyboard."""

    search: str
    minus: str
    plus: str
    question: str
    six: str
    z: int
    a: int
    f_types: str
    caps: str


LAYOUTS = {
    "us": Keys("61", "20", "50+21", "50+61", "15", 52, 38, "f", "F Ctrl+Z"),
    "de": Keys("50+16", "61", "35", "50+20", "15", 29, 38, "f", "F Strg+Z"),
    "fr": Keys("50+60", "15", "50+21", "50+58", "50+15", 25, 24, "f", "F Ctrl+Z"),
    "ru": Keys("50+51", "20", "50+21", "50+16", "15", 52, 38, "\u0430", "F/\u0410 Ctrl+Z/Я"),
    "gr": Keys("61", "20", "50+21", "50+61", "15", 52, 38, "φ", "F/Φ Ctrl+Z/\u0396"),
}
OTHER_LAYOUTS = (
    "gb",
    "ch",
    "be",
    "ca",
    "es",
    "latam",
    "it",
    "pt",
    "se",
    "no",
    "dk",
    "fi",
    "cz",
    "sk",
    "hu",
    "hr",
    "tr",
    "jp",
)


class Typist(Person):
    def xdotool(self, *words):
        """Returns the events, after the window has had them. F12 marks their end."""
        subprocess.run(["xdotool", *map(str, words), "key", str(F12)], check=True)
        events, deadline = [], time.monotonic() + PATIENCE_SECONDS
        while not any(event.type == pg.KEYUP and event.key == pg.K_F12 for event in events):
            assert time.monotonic() < deadline, "The window is not getting the keys."
            events += pg.event.get()
            time.sleep(0.005)
        events = [event for event in events if getattr(event, "key", 0) != pg.K_F12]
        self.send(*events)
        return events

    def tap(self, *chords):
        return self.xdotool("key", "--delay", 2, *chords)

    def hold(self, keycode, until):
        subprocess.run(["xdotool", "keydown", str(keycode)], check=True)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not until() and time.monotonic() < deadline:
            self.send(*pg.event.get())
            time.sleep(0.01)
        self.xdotool("keyup", keycode)

    def point_at(self, point):
        x, y = pg.Vector2(point) + self.app.window.position
        self.xdotool("mousemove", round(x), round(y))

    def switch_to(self, layout):
        subprocess.run(["setxkbmap", layout], check=True)
        self.tap(SHIFT)

    def count(self, place):
        return len(self.match.state.table.places[place])


def check_table(person, where):
    table, camera = person.scene, person.table.camera
    assert plain(keys.named({}, "<f> <ctrl+z>")) == where.caps
    person.rest()
    person.point_at(person.at("rewards"))
    cards, k = person.count("rewards"), camera.k

    person.tap(where.search)
    assert isinstance(person.scene, PieceBrowser), "/ searches the deck"
    assert not person.scene.field.text
    person.app.pop()
    person.tap(where.minus, ENTER)
    assert (camera.k < k, person.count("rewards")) == (True, cards), "- zooms out, and draws nothing"
    k = camera.k
    person.tap(where.plus)
    assert camera.k > k, "+ zooms in"
    person.tap(where.six, ENTER)
    assert person.count("rewards") == cards - 6, "6 draws six"
    person.tap(f"{CTRL}+{ALTGR}+{where.z}", f"{ALTGR}+{where.z}")
    assert person.count("rewards") == cards - 6, "AltGr is not Ctrl"
    undo(person, where)
    assert person.count("rewards") == cards, "Ctrl+Z undoes"

    person.tap(SPACE)
    person.rest()
    person.point_at(person.at("figure-mia"))
    up = person.piece("figure-mia").up
    events = person.tap(F)
    assert person.piece("figure-mia").up != up, "F flips"
    assert pg.TEXTINPUT not in [event.type for event in events], "text input is off"
    person.tap(where.question)
    assert isinstance(person.scene, ControlsScene), "? lists the controls"
    person.tap(f"{ESCAPE:02}")  # xdotool reads a single digit as that digit's key
    assert person.scene is table


def undo(person, where):
    person.tap(f"{CTRL}+{where.z}")
    if person.scene is not person.app.scenes[0]:  # It asks before crossing a reveal.
        person.tap(ENTER)


def check_field(person, where):
    person.app.push(PathQuestion(person.app, FileRequest("file", "Where?", print)))
    person.wait(0)
    person.tap(F, where.search, where.six)
    person.tap(*(f"{CTRL}+{key}" for key in (where.a, C, V, V)))
    assert person.scene.field.text == f"{where.f_types}/6" * 2, person.scene.field.text
    person.app.pop()
    person.wait(0)


def check_repeat(person):
    person.app.push(question := TextQuestion(person.app, "Name", "Wren and Otto", 24, print))
    person.wait(0)
    person.hold(BACKSPACE, until=lambda: not question.field.text)
    assert not question.field.text, "a held Backspace repeats"
    person.app.pop()
    person.wait(0)
    assert pg.key.get_repeat() == (0, 0)


def check_wheel(person):
    person.point_at(person.table.clear_area.center)
    person.match.set_mode("enforce", restart=True)
    person.look_again()
    while not person.scene.display.story.saying:
        person.scene.commands.answer(person.table.view.prompt.options[0])
    person.time -= 250  # No time passes, so only a click could end the message.
    saying, k = person.scene.display.story.saying, person.table.camera.k
    person.xdotool("click", 4)
    assert (person.scene.display.story.saying, person.table.camera.k > k) == (saying, True), (
        "a notch zooms and skips nothing"
    )


def check_symbols(person):
    """Our list of shifted symbols, against what the system types."""
    person.app.push(TextQuestion(person.app, "Name", "", 240, print))
    person.wait(0)
    chords = [each for code in SYMBOL_KEYCODES for each in (code, SPACE, f"{SHIFT}+{code}", SPACE)]
    found, name = set(), ""
    for event in person.tap(*chords):
        if event.type == pg.KEYDOWN:
            name = current_layout().name(event.scancode, event.mod)
        elif event.type == pg.TEXTINPUT and event.text == {"=": "+"}.get(name, name):
            found.add(event.text)
    person.app.pop()
    assert found >= set("/?+-"), f"{set('/?+-') - found} cannot be typed"


def main():
    person = Typist(matches.start(GAME, seed=3, mode="sandbox"))
    person.app.window.position = (0, 0)
    person.send(*pg.event.get())
    person.app.window.focus()
    person.point_at((100, 100))
    for layout, where in LAYOUTS.items():
        print(layout, end=" ", flush=True)
        person.switch_to(layout)
        check_table(person, where)
        check_field(person, where)
        check_symbols(person)
    for layout in OTHER_LAYOUTS:
        print(layout, end=" ", flush=True)
        person.switch_to(layout)
        check_symbols(person)
    person.switch_to("us")
    check_repeat(person)
    check_wheel(person)
    print("\nEvery key did what is printed on it.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DREADTABLE_HOME=home, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        main()
