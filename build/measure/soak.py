"""Plays games with hand edits, undo, mode switches and reloads, then feeds the real scenes random input.

It exits 1 on any error, on a piece that is not in exactly one place, or on a game with no way forward.
"""

import argparse
import os
import sys
import tempfile
import time
import traceback
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random

import pygame as pg
from pygame import Event
from tqdm import tqdm

from dreadtable import matches
from dreadtable.errors import Refused
from dreadtable.folders import home
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.protocol.view import MODES
from dreadtable.referee.match import Match
from dreadtable.simulate.games import cores
from dreadtable.simulate.meddling import meddle
from dreadtable.table.chance import Chance
from dreadtable.table.layout import BOARD, BOX
from dreadtable.ui import launch
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.hosting.hosted import HostedGame
from dreadtable.ui.input.controller import BUTTONS
from dreadtable.ui.menus.main_menu import MenuScene, play
from dreadtable.ui.system.file_dialogs import FileQuestion
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.page import Page

MOST_ACTIONS, EVENTS_A_RUN, SIZE = 10_000, 1000, (1280, 720)
KEYS = [*range(pg.K_a, pg.K_z + 1), *range(pg.K_0, pg.K_9 + 1), pg.K_RETURN, pg.K_SPACE, pg.K_ESCAPE, pg.K_TAB]
KEYS += [pg.K_DELETE, pg.K_BACKSPACE, pg.K_LEFT, pg.K_UP, pg.K_PAGEUP, pg.K_SLASH, pg.K_MINUS, pg.K_EQUALS, pg.K_LALT]
KEYS += [pg.K_RIGHT, pg.K_DOWN, pg.K_PAGEDOWN, pg.K_F1]
KEYS += [pg.K_y] * 3  # which lifts a curtain


def check(match: Match) -> None:
    table = match.state.table
    lying = [(piece, place) for place, pieces in table.places.items() for piece in pieces]
    assert len(lying) == len(table.pieces) == len(dict(lying)), "a piece is in two places, or in none"
    assert all(table.pieces[piece].place == place for piece, place in lying), "a piece is not where it says"
    assert not table.places.keys() - table.pieces.keys() - match.kit.places.keys() - {BOARD, BOX}, "no such place"
    assert not match.failed, "a rule failed"
    # An empty table has nothing to undo: the way on is to lay it out, by hand or with Set up afresh.
    waiting = match.problems and match.hands_allowed and (match.can_undo() or match.setup.empty)
    onward = (match.prompt and match.prompt.options) or match.mode == "sandbox" or waiting or match.outcome
    assert onward, "there is no way forward"


def _start(seed: int, rng: Random) -> Match:
    rules = rules_of(game_ids()[seed % len(game_ids())])
    scenario = rng.choice(rules.scenarios(content_of(rules.id)))
    return matches.start(
        rules.id, rng.randint(max(rules.seat_range[0], scenario.fewest), rules.seat_range[1]), scenario.id, seed=seed
    )


def soak_game(seed: int) -> int:
    """Returns how many actions it took."""
    rng, random_choices, path = Random(seed), Chance.stream(seed, "meddle"), home() / f"soak-{seed}.dread"
    match = _start(seed, rng)
    for actions in range(MOST_ACTIONS):
        if match.outcome:
            return actions
        roll = rng.random()
        if roll < 0.03:
            meddle(match, random_choices)
        elif roll < 0.06:
            with suppress(Refused):
                match.undo() if roll < 0.05 else match.redo()
        elif roll < 0.07 or match.mode == "sandbox":
            match.set_mode(rng.choice(MODES))
        elif roll < 0.074:
            matches.store_of(match).write(path)
            before, match = match, matches.load(path)
            path.unlink()
            assert match.state == before.state, "the save differs from the game"
        elif match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
        else:  # Undo or redo has come back to a table that a hand spoilt.
            match.set_mode("advise")
            match.undo()
        check(match)
    raise AssertionError(f"it did not end in {MOST_ACTIONS} actions")


def _gesture(app: App, rng: Random) -> Iterator[Event]:
    def point() -> tuple[float, float]:
        """Mostly on something, or it would seldom hit anything."""
        pieces = (
            [p.handle or p.rect for p in app.scene.display.table.placed if p.shown]
            if isinstance(app.scene, TableScene)
            else []
        )
        buttons = app.scene.buttons if isinstance(app.scene, TableScene | Page) else []
        rects = rng.choice([[button.rect for button in buttons], pieces, pieces, []])
        return rng.choice(rects).center if rects else (rng.uniform(-20, SIZE[0] + 20), rng.uniform(-20, SIZE[1] + 20))

    kind, at, button = rng.random(), point(), rng.choice([1, 1, 1, 1, 2, 3])
    if rng.random() < 0.1:  # A controller, with no pointer's motion to take its cursor away.
        for _ in range(rng.randint(1, 6)):
            yield Event(pg.CONTROLLERBUTTONDOWN, button=rng.choice([*BUTTONS, pg.CONTROLLER_BUTTON_A]), instance_id=0)
        return
    yield Event(pg.MOUSEMOTION, pos=at, rel=(1, 1), buttons=(0, 0, 0))
    if kind < 0.6:
        yield Event(pg.MOUSEBUTTONDOWN, pos=at, button=button)
        if kind < 0.25:
            yield Event(pg.MOUSEMOTION, pos=(at := point()), rel=(1, 1), buttons=(1, 0, 0))
        if rng.random() < 0.95:
            yield Event(pg.MOUSEBUTTONUP, pos=at, button=button)
    elif kind < 0.92:
        key, mod = (
            rng.choice([*KEYS, *[pg.K_j] * 12]),
            rng.choice([0, 0, 0, 0, pg.KMOD_CTRL, pg.KMOD_SHIFT]),
        )
        for _ in range(1 + (key == pg.K_j)):  # The second press takes the hint, so that the game moves on.
            yield Event(pg.KEYDOWN, key=key, mod=mod, unicode="")
        typed = rng.choice("a*{\\é7字")
        if rng.random() < 0.3:
            yield Event(pg.TEXTINPUT, text=typed)
        yield Event(pg.KEYUP, key=key, mod=0)
    else:
        yield Event(pg.MOUSEWHEEL, x=0, y=rng.choice([-1, 1])) if kind < 0.99 else Event(pg.WINDOWFOCUSLOST)


def soak_scenes(seed: int, events: int = EVENTS_A_RUN) -> int:
    """Most runs begin at a table well into a game, and the rest at the menu. Every other round of games is at 200%."""
    rng, now, sent = Random(seed), 0, 0
    app, match = App(launch.open_window(SIZE), lambda: now, muted=True), _start(seed, rng)
    app.settings.text_size = 200 if seed // len(game_ids()) % 2 else 100
    for _ in range(rng.choice([0, 10, 60, 150])):
        if match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
    match.set_mode(rng.choice(MODES))
    match.set_players([rng.choice(["person", "person", "smart"]) for _ in match.setup.seats])
    app.only(MenuScene(app)) if seed % 7 == 6 else play(app, match)
    reports = set(home().glob("reports/*"))
    try:
        while sent < events:
            for event in _gesture(app, rng):
                now, sent = now + rng.choice([16, 16, 120, 700]), sent + 1
                app.step([event])
                if isinstance(app.scene, FileQuestion):  # It could write anywhere on this computer.
                    app.pop()
                elif isinstance(app.scene, Job):
                    app.scene.thread.join()
            if isinstance(app.scenes[0], TableScene) and isinstance(app.scenes[0].owner, HostedGame):
                check(app.scenes[0].owner.match)
        written = set(home().glob("reports/*")) - reports
        assert not written, "".join(path.read_text(encoding="utf-8") for path in written)
    finally:
        app.clear()
        app.window.destroy()
    return sent


def _guarded(kind: str, seed: int) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DREADTABLE_HOME"] = folder
        try:
            return (soak_game if kind == "game" else soak_scenes)(seed), ""
        except Exception:
            return 0, f"{kind} {seed} ({game_ids()[seed % len(game_ids())]}): {traceback.format_exc(-6)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game, and of the first run of input")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments, began, errors = parser.parse_args(), time.monotonic(), 0
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for kind, count, unit in (
            ("game", arguments.games, "actions"),
            ("input", arguments.events // EVENTS_A_RUN, "events"),
        ):
            seeds, total = range(arguments.seed, arguments.seed + count), 0
            for done, error in tqdm(pool.map(partial(_guarded, kind), seeds), total=count, leave=False, disable=None):
                total, errors = total + done, errors + bool(error)
                print(error, end="", file=sys.stderr, flush=True)
            print(f"{count} {kind} runs, {total} {unit}", flush=True)
    print(f"{errors} errors, in {(time.monotonic() - began) / 60:.0f} minutes")
    return bool(errors)


if __name__ == "__main__":
    sys.exit(main())
