"""Plays a game from the menu to the result with xdotool, in a real window. Needs an X display.

    xvfb-run -s "-screen 0 1920x1080x24" uv run python -m tests.real_window dist/dreadtable

`--game ID` picks the game and `--learn` its guided game. `--shots FOLDER` keeps a screenshot of each lesson and kind of
prompt. `--seed N` skips the menu, for a game that repeats exactly; any further arguments then go to `dreadtable play`.
It learns what is being asked from the game's autosave, and where to point from an unseen copy of the scenes.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pygame as pg
from dreadtable.ui.table.autoplay import is_idle

from dreadtable import Game, matches
from dreadtable.errors import DreadtableError
from dreadtable.games import rules_of
from dreadtable.referee import computer
from dreadtable.ui.table import answers
from tests.games.alone import driver as alone
from tests.games.coma_ward import driver as coma_ward
from tests.games.halls_of_horror import driver as halls
from tests.games.lobotomy_2 import driver as lobotomy
from tests.games.mansions_of_madness import driver as mansions
from tests.playing import GAME
from tests.ui import aim
from tests.ui.person import Person

SIZE = (1920, 1080)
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
        window = xdotool("search", "--sync", "--onlyvisible", "--class", "dreadtable")[-1]
        with suppress(subprocess.CalledProcessError):
            xdotool("sleep", 2, "windowsize", window, *SIZE, "windowmove", window, 0, 0, "sleep", 2)
            xdotool("getwindowgeometry", window)
            return
    raise AssertionError("The window did not stay open.")


def gesture(points, button=1):
    (x, y), (to_x, to_y) = map(round, points[0]), map(round, points[-1])
    xdotool("mousemove", x, y, "sleep", 0.05, "mousedown", button, "sleep", 0.05, "mousemove", to_x, to_y, "sleep", 0.1)
    xdotool("mouseup", button, "sleep", 0.25)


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


def open_second_window(copy):
    """To the right of the first, which keeps the focus."""
    first = set(xdotool("search", "--onlyvisible", "--class", "dreadtable"))
    gesture([aim.button_point(copy.app.scenes[0], "{monitor_multiple}")])
    time.sleep(5)
    (second,) = set(xdotool("search", "--onlyvisible", "--class", "dreadtable")) - first
    xdotool("windowsize", second, 1280, 720, "windowmove", second, SIZE[0], 0, "sleep", 2)
    xdotool("windowfocus", *first, "sleep", 0.5, "key", "Return", "sleep", 1)


def type_answer(copy, choice):
    while copy.scene is not copy.app.scenes[0]:
        copy.app.pop()
    copy.push("{monitor_multiple}")
    copy.key(pg.K_RETURN)
    xdotool("key", "Escape")
    for key in aim.keys_for(copy.app.second.scene, choice):
        copy.key(key)
        xdotool("key", "Tab" if key == pg.K_TAB else "Return")
    time.sleep(0.3)


def play(home, shots, windows):
    (save,) = (home / "saves").glob("*.dread")
    copy, answered, misses, screened = Person(matches.load(save), SIZE), -1, 0, False
    taught = []
    if windows == 2:
        open_second_window(copy)
    while True:
        try:
            match = matches.load(save)
        except DreadtableError:  # caught in the middle of a write
            time.sleep(0.2)
            continue
        alone = len(match.people) == 1
        if computer.Computer(match).is_due or (alone and match.prompt and is_idle(match.prompt)):
            screenshot(shots, f"computer-{match.prompt.kind}")
            gesture([copy.table.frame.prompt.midleft])
            continue
        misses += match.journal.cursor == answered
        assert misses < 10, "The window is not taking the gestures."
        answered = match.journal.cursor
        gesture([copy.table.frame.prompt.midleft])  # skips the animation
        if match.outcome:
            screenshot(shots, "result")
            return f"{match.outcome.title}, after {answered} actions, {misses} sent twice, {len(taught)} lessons."
        copy.app.only(type(copy.app.scenes[0])(copy.app, match, copy.to_menu))
        copy.wait(0)
        if lesson := copy.app.scenes[0].coach.lesson:
            screenshot(shots, f"lesson-{answered:03}-{lesson.id}")
            xdotool("key", "Return", "sleep", 0.3)
            answered, taught = -1, [*taught, lesson.id]
            assert taught.count(lesson.id) < 5, "A lesson will not go."
            continue
        prompt = match.prompt
        if alone:
            choice = computer.think(match, match.people[0], "smart").choice.option
        else:
            choice = DRIVERS[match.rules.id](Game(match))
        if windows == 2 and prompt.seat in match.layout.screened:
            screenshot(shots, f"{prompt.kind}-apart")
            type_answer(copy, choice)
            continue
        screened &= prompt.seat in match.layout.screened and not (prompt.reading or prompt.watched)
        if screened:
            copy.app.scenes[0].conduct.look_as(prompt.seat)
            while copy.scene is not copy.app.scenes[0]:
                copy.app.pop()
            copy.wait(0)
        elif prompt.secrecy == "private" and not alone and choice not in [each.id for each in prompt.passes]:
            if prompt.passes:
                screenshot(shots, f"{prompt.kind}-open")
                gesture([aim.button_point(copy.scene, "Behind the curtain")])
                copy.push("Behind the curtain")
            screenshot(shots, "curtain")
            gesture([copy.scene.buttons[0].rect.center])
            copy.click(copy.scene.buttons[0].rect.center)
            screened = prompt.seat in match.layout.screened
        screenshot(shots, prompt.kind)
        option = aim.option_named(copy.scene, choice)
        if option.aside:  # bare hands, by way of their card
            option = aim.option_named(copy.scene, "aim:unarmed")
        points = aim.points_for(copy.scene, option.id)
        gesture(points, 3 if option.gesture and option.gesture.alternate else 1)
        meant = answers.for_click(copy.table.view.prompt, copy.table, points[0]) if len(points) == 1 else []
        if len(meant) > 1 or any(each.grave for each in meant):
            copy.click(points[0])
            screenshot(shots, "which")
            gesture([aim.menu_point(copy.scene, option)])


def main(program, game, shots, seed, windows, learn, more):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        arguments = ["play", game, "--seed", seed, *more] if seed else []
        process = subprocess.Popen([program.resolve(), *arguments], cwd=home)
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        try:
            fill_the_screen()
            if learn:
                start_learning(game)
            elif not seed:
                start_game(game, shots)
            print(play(Path(home), shots, windows))
        finally:
            process.terminate()


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("program", type=Path)
    parser.add_argument("--shots", type=Path)
    parser.add_argument("--seed")
    parser.add_argument("--learn", action="store_true")
    parser.add_argument("--windows", type=int, choices=(1, 2), default=1)
    parser.add_argument("--game", choices=DRIVERS, default=GAME)
    known, more = parser.parse_known_args()
    main(**vars(known), more=more)
