"""Measures what grows with a game: the cost of an action, of opening its save, its size, and memory over ten games."""

import os
import resource
import statistics
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmark import timed

from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.referee.attempts import Attempt
from dreadtable.referee.journal import State
from dreadtable.referee.match import Match
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.ui import launch
from dreadtable.ui.app import App
from dreadtable.ui.hosting.hosted import HostedGame
from dreadtable.ui.menus.main_menu import play
from dreadtable.ui.table.scene import TableScene

LONG, SHORT, SAMPLE = 5000, 500, 60
THREE_HOURS = 3600  # actions, at one every three seconds


def lengthen(match: Match, length: int, rng: Random) -> None:
    """No random game lasts so long, so one that ends is set up afresh in the same save."""

    def afresh(table: Play, agenda: list[Step]) -> Steps:
        agenda.clear()
        table.clear()
        return match.rules.set_up(table)

    while match.journal.length < length:
        if match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
        else:
            match.commit(Attempt(afresh, by_hand=True))


def _action_cost(match: Match, early: list[State]) -> float:
    """The same actions wherever it is measured, since some cost far more than others."""
    times = []
    for seed, state in enumerate(early):
        match.commit(Attempt(partial(_restore, state), by_hand=True))
        if match.prompt:
            times.append(timed(partial(match.answer, Random(seed).choice(match.prompt.options).id)))
    return statistics.mean(times)


def _restore(state: State, table: Play, agenda: list[Step]) -> Steps:
    table.clear()
    table.pieces.update(state.table.pieces)
    table.places.update(state.table.places)
    table.marks.update(state.table.marks)
    table.chance.draws, agenda[:] = state.table.draws, state.agenda
    return ()


def _opening(app: App, path: Path) -> tuple[float, float]:
    """Reading and checking the save, and all the way to its first frame."""

    def to_table() -> None:
        play(app, matches.load(path), path)
        app.step([])

    loading = statistics.median(timed(partial(matches.load, path)) for _ in range(5))
    times = []
    for _ in range(3):
        times.append(timed(to_table))
        app.clear()
    return loading, statistics.median(times)


def measures(app: App, game: str, folder: Path) -> Iterator[tuple[str, float, float]]:
    match, rng, path = matches.start(game, seed=0), Random(0), folder / "long.dread"
    matches.autosave(match, path)
    lengthen(match, 50, rng)
    early = [match.journal.state(n % 49) for n in range(SAMPLE)]
    _action_cost(match, early)  # which warms every cache
    first = _action_cost(match, early)
    lengthen(match, SHORT, rng)
    matches.store_of(match).write(folder / "short.dread")
    lengthen(match, THREE_HOURS, rng)
    yield "a three-hour save (MB)", path.stat().st_size / 1e6, 10
    lengthen(match, LONG, rng)
    yield "action 5,000, as a multiple of action 50", _action_cost(match, early) / first, 1.5
    matches.store_of(match).close()
    short, long = _opening(app, folder / "short.dread"), _opening(app, path)
    yield "opening ten times the length, as a multiple", long[1] / short[1], 2
    yield "the same, for reading and checking alone", long[0] / short[0], 10


def resident() -> float:
    """In MB. Only Linux tells what is in use now, and not the peak."""
    if (statm := Path("/proc/self/statm")).exists():
        return int(statm.read_text().split()[1]) * resource.getpagesize() / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def ten_games(app: App) -> list[float]:
    """Each game twice, shown after every tenth answer."""
    used = []
    for seed, game in enumerate(game_ids() * 2):
        match, rng = matches.start(game, seed=seed), Random(seed)
        play(app, match)
        scene = app.scene
        assert isinstance(scene, TableScene) and isinstance(scene.owner, HostedGame)
        while match.prompt:
            match.answer(rng.choice(match.prompt.options).id)
            if match.journal.length % 10 == 0:
                scene.owner.host.look_again()
                scene.commands.host.listen()
                scene.commands.playback.skip()
                scene.draw(app.surface)
        used.append(resident())
    return used


def main() -> int:
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or Xvfb's software OpenGL is counted as our memory
    app = App(launch.open_window((1920, 1080)), muted=True)
    used = ten_games(app)
    app.clear()
    results = [("Memory, the most over ten games (MB)", max(used), 350.0)]
    results.append(("Memory, the second five as a multiple of the first", max(used[5:]) / max(used[:5]), 1.1))
    for game in game_ids():
        with tempfile.TemporaryDirectory() as folder:
            results += [(f"{game}: {name}", n, limit) for name, n, limit in measures(app, game, Path(folder))]
    for name, value, limit in results:
        print(f"{name:68}{value:8.2f}   at most {limit}{'' if value <= limit else '   MISSED'}")
    return any(value > limit for _, value, limit in results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        sys.exit(main())
