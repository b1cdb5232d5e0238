"""Plays a game from the menu to the result with xdotool, in a real window. Needs an X display.

    xvfb-run -s "-screen 0 1920x1080x24" uv run python -m tests.real_window dist/dreadtable

`--game ID` picks the game and `--learn` its guided game. `--shots FOLDER` keeps a screenshot of each lesson and kind of
prompt. `--seed N` skips the menu, for a game that repeats exactly; any further arguments then go to `dreadtable play`.
`--countdown` leaves the hidden side's windows to the clock, where they are otherwise asked every time.
`--actions N` stops after so many actions, and `--scale 200` plays with everything twice as large.
An unseen copy of the scenes gets the same input. It says where to point, and the real game's save must keep up with it.
"""

import argparse
import math
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Vector2

from dreadtable import Game, matches
from dreadtable.errors import DreadtableError
from dreadtable.games import rules_of
from dreadtable.referee import computer
from dreadtable.ui.settings import Settings, write_settings
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.drawing.timers import LATE_MS
from dreadtable.ui.table.pieces.camera import NOTCH, STEP
from dreadtable.ui.toolkit import scrolling
from tests.games.alone import player as alone
from tests.games.coma_ward import player as coma_ward
from tests.games.halls_of_horror import player as halls
from tests.games.lobotomy_2 import player as lobotomy
from tests.games.mansions_of_madness import player as mansions
from tests.playing import GAME
from tests.ui import aim
from tests.ui.person import Person

SIZE, PATIENCE = (1920, 1080), 90  # seconds for the real window to catch up
GLIDE_SECONDS = 0.7
KEYS = {pg.K_y: "y", pg.K_k: "k", pg.K_RETURN: "Return", pg.K_TAB: "Tab"}
DRIVERS = {
    "halls-of-horror": lambda game: halls.choose(game.view(game.view()["prompt"]["seat"])),
    "lobotomy-2": lambda game: "end" if game.view()["prompt"]["kind"] == "lobotomy.onward" else lobotomy.choose(game),
    "mansions-of-madness": mansions.choose,
    "alone": alone.choose,
    "coma-ward": coma_ward.choose,
}


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True, text=True).stdout.split()


def fill_the_screen():
    """SDL may replace its window as it draws the first frame, and then the id that was found is gone."""
    for _ in range(10):
        with suppress(subprocess.CalledProcessError):
            window = xdotool("search", "--sync", "--onlyvisible", "--class", "dreadtable")[-1]
            xdotool("sleep", 2, "windowsize", window, *SIZE, "windowmove", window, 0, 0, "sleep", 2)
            xdotool("getwindowgeometry", window)
            return
    raise AssertionError("The window did not stay open.")


def gesture(points, button=1):
    (x, y), (to_x, to_y) = map(round, points[0]), map(round, points[-1])
    xdotool("mousemove", x, y, "sleep", 0.05, "mousedown", button, "sleep", 0.05, "mousemove", to_x, to_y, "sleep", 0.1)
    xdotool("mouseup", button, "sleep", 0.25)


def turn_wheel(point, notches):
    xdotool("mousemove", *map(round, point), "sleep", 0.05)
    xdotool("click", "--repeat", abs(notches), "--delay", 40, 4 if notches > 0 else 5, "sleep", 0.2)


def screenshot(folder, name):
    if folder and not (folder / f"{name}.png").exists():
        time.sleep(0.6)
        subprocess.run(["import", "-window", "root", folder / f"{name}.png"], check=True)


def start_game(game, shots):
    copy = Person(size=SIZE)
    for name, label in (("menu", rules_of(game).title), ("set-up", "Start")):
        screenshot(shots, name)
        gesture([aim.button_point(copy.scene, label)])
        if name == "menu":
            copy.push(label)
        time.sleep(2)
    copy.leave()


def start_learning(game):
    copy = Person(size=SIZE)
    labels = [button.label for button in copy.scene.buttons]
    gesture([copy.scene.buttons[labels.index(rules_of(game).title) + 1].rect.center])
    time.sleep(6)
    copy.leave()


def is_under_way(shown):
    """A countdown stands still during the hidden side's first look."""
    status = shown.status
    return shown.story.saying or status.thinking or (status.countdown and not status.briefing)


class Hands(aim.Sight):
    """Does each thing to the real window and to the copy. Nothing else may move the copy's camera or its lists."""

    def __init__(self, save, shots):
        self.save, self.shots, self.copy = save, shots, Person(matches.load(save), SIZE)
        self.done, self.repeats = [], 0  # the real half of what was last done, in case it went unheard
        self._is_steady = False
        self.copy.app.scenes[0].draw = lambda target: None  # Nobody sees it.

    def key(self, key):
        self.copy.key(key)
        self._really(xdotool, "key", KEYS[key], "sleep", 0.3)

    def drag(self, points, button=1):
        points = [round(Vector2(point)) for point in points]  # as xdotool will
        self.copy.drag(points[0], points[-1], button)
        self._really(gesture, points, button)

    def push(self, *labels):
        for label in labels:
            self.drag([aim.button_point(self.copy.scene, label, self)])

    def wheel(self, point, notches):
        point = round(Vector2(point))
        for _ in range(abs(notches)):
            self.copy.wheel(point, 1 if notches > 0 else -1)
        self._really(turn_wheel, point, notches)

    # Bringing things into sight

    def steady(self, scene):
        """Where a camera rests depends on which events it was shown, and the two windows skip different ones.

        Turned off and on, it cuts to a shot that depends only on the table, and is not gliding.
        """
        if not self._is_steady:
            self._is_steady = True
            self.push("Menu", "Camera: follows", "Camera: stays still", "Resume")

    def _pan(self, scene, extent):
        """To the middle, by drags with the middle button."""
        table = scene.display.table
        room = table.clear_area.scale_by(0.9)
        for _ in range(8):
            way = Vector2(room.center) - table.camera.in_window(extent).center
            if way.length() < 30:
                return
            self.drag([room.center, Vector2(pg.Rect(room.center + way, (0, 0)).clamp(room).topleft)], 2)

    def pan_to(self, scene, name):
        self._pan(scene, scene.display.table.extent_of(name))

    def show_both(self, scene, one, other):
        table = scene.display.table
        both, room = table.extent_of(one).union(table.extent_of(other)), table.clear_area
        too_large = max(both.w / room.w, both.h / room.h) * table.camera.k
        if too_large > 1:
            self.wheel(room.center, -math.ceil(math.log(too_large, STEP**NOTCH)))
        self._pan(scene, both)

    def scroll_to(self, scene, widget):
        """From the top, since the two windows' lists need not have been left at the same place."""
        b = scene.app.brush
        for scroll in scrolling.scrolls_round(scene.root, widget)[::-1]:
            bar, notch = scroll.bar(b).clip(scroll.clip).center, b.px(scrolling.NOTCH)
            self.wheel(bar, math.ceil(scroll.hidden / notch))
            if (below := widget.rect.centery + notch // 2 - scroll.rect.bottom) > 0:
                self.wheel(bar, -math.ceil(below / notch))

    # Keeping in step

    def _really(self, act, *arguments):
        act(*arguments)
        self.done.append(partial(act, *arguments))

    def _has_kept_up(self):
        try:
            real, copy = matches.load(self.save), self.copy.match
        except DreadtableError:  # caught in the middle of a write
            return False
        return real.state == copy.state and real.journal.kept("ballot") == copy.journal.kept("ballot")

    def settle(self):
        """Through animations, the computer's moves and countdowns, to where a person is asked."""
        copy, table = self.copy, self.copy.app.scenes[0]
        while copy.scene is table and is_under_way(table.display):
            copy.skip()
            copy.wait(1000)
        copy.wait(0)
        if table.timers.has_just_lapsed:  # A click now would be taken for a late Hold.
            copy.wait(LATE_MS)
        # Only the round's name is in one place whatever the real window is showing, and takes a click that only skips.
        line, deadline = table.root.find("caption:round").rect, time.monotonic() + PATIENCE
        while not self._has_kept_up():
            reports = [each.read_text() for each in self.save.parents[1].glob("reports/*")]
            assert not reports, f"The program reported a failure:\n{reports[0]}"
            gesture([line.move(4, 0).midleft])
            if time.monotonic() > deadline:
                self.repeats, deadline = self.repeats + 1, time.monotonic() + PATIENCE
                screenshot(self.shots, f"stuck-{self.repeats}")
                assert self.repeats < 5, "The window is not taking the gestures."
                for act in self.done:
                    act()
        for along in (50, 4):  # Two places, as the second click on one would be ignored.
            gesture([line.move(along, 0).midleft])
        self.done, self._is_steady = [], False


def open_second_window(hands):
    """To the right of the first, which keeps the focus."""
    first = set(xdotool("search", "--onlyvisible", "--class", "dreadtable"))
    hands.push("Menu", "Open a second window")
    time.sleep(5)
    (second,) = set(xdotool("search", "--onlyvisible", "--class", "dreadtable")) - first
    xdotool("windowsize", second, 1280, 720, "windowmove", second, SIZE[0], 0, "sleep", 2, "windowfocus", *first)
    hands.key(pg.K_y)


def answer(hands):
    copy, match = hands.copy, hands.copy.facing
    prompt, second = match.prompt, copy.app.second
    if len(match.people) == 1:
        choice = computer.think(match, match.people[0], "smart").choice.option
    else:
        choice = DRIVERS[match.rules.id](Game(match))
    screenshot(hands.shots, prompt.kind)
    if second and prompt.seat in match.layout.screened:
        copy.wait(round(GLIDE_SECONDS * 1000))  # The keys go from piece to piece by where they are.
        time.sleep(GLIDE_SECONDS)
        for key in aim.keys_for(second.scene, choice):
            hands.key(key)
    elif not copy.table.view.prompt.options and choice not in [each.id for each in prompt.passes]:
        hands.key(pg.K_k)
    else:
        option = aim.option_named(copy.scene, choice)
        if option.aside and option.gesture:  # bare hands, by way of their card
            option = aim.option_named(copy.scene, "aim:unarmed")
        hands.drag(
            aim.points_for(copy.scene, option.id, hands), 3 if option.gesture and option.gesture.alternate else 1
        )
        if entry := aim.menu_point(copy.scene, option):
            screenshot(hands.shots, "which")
            hands.drag([entry])


def play(home, shots, windows, most):
    (save,) = (home / "saves").glob("*.dread")
    hands, taught = Hands(save, shots), []
    copy, table = hands.copy, hands.copy.app.scenes[0]
    if windows == 2:
        open_second_window(hands)
    while True:
        hands.settle()
        outcome, actions = copy.match.outcome, copy.match.journal.cursor
        if outcome or actions >= most:
            screenshot(shots, "result")
            ending = outcome.title if outcome else "Stopped"
            return f"{ending}, after {actions} actions, {hands.repeats} sent twice, {len(taught)} lessons."
        if isinstance(copy.scene, CurtainScene):
            screenshot(shots, "curtain")
            hands.key(pg.K_y)
        elif table.display.status.briefing:
            screenshot(shots, "first-look")
            hands.key(pg.K_RETURN)
        elif lesson := table.coach.lesson:
            screenshot(shots, f"lesson-{len(taught):02}-{lesson.id}")
            taught.append(lesson.id)
            hands.key(pg.K_RETURN)
        else:
            answer(hands)


def main(program, game, shots, seed, windows, learn, countdown, actions, scale, more):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        write_settings(Settings(text_size=scale, countdown_ms=1500 if countdown else 0))
        arguments = ["play", game, "--seed", seed, *more] if seed else []
        process = subprocess.Popen([program.resolve(), *arguments], cwd=home)
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        try:
            fill_the_screen()
            if learn:
                start_learning(game)
            elif not seed:
                start_game(game, shots)
            print(play(Path(home), shots, windows, actions))
        finally:
            process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("program", type=Path)
    parser.add_argument("--shots", type=Path)
    parser.add_argument("--seed")
    parser.add_argument("--actions", type=int, default=math.inf)
    parser.add_argument("--scale", type=int, default=100)
    parser.add_argument("--learn", action="store_true")
    parser.add_argument("--countdown", action="store_true")
    parser.add_argument("--windows", type=int, choices=(1, 2), default=1)
    parser.add_argument("--game", choices=DRIVERS, default=GAME)
    known, more = parser.parse_known_args()
    main(**vars(known), more=more)
