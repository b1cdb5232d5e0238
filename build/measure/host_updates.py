"""Measures the host: the time and the size of its updates with seven clients, and the countdowns in a Round."""

import statistics
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from dreadtable import matches
from dreadtable.art import theme
from dreadtable.games import game_ids
from dreadtable.host.autoplay import is_counting
from dreadtable.host.host import Host
from dreadtable.host.runners import Runner
from dreadtable.protocol.commands import USUAL_COUNTDOWN_MS, Answer
from dreadtable.protocol.mirror import Mirror
from dreadtable.referee import computer

CLIENTS, GAMES, MOST_COMMANDS = 7, 3, 400
ALONE_GAMES = 10


def serve(game: str, seed: int) -> tuple[list[float], list[int]]:
    """A saved game of random choices: the shared screen, a device for each seat, and watchers to make up the number."""
    match, rng, times, sizes = matches.start(game, seed=seed), Random(seed), [], list[int]()
    matches.autosave(match)
    runner = Runner(Host(match, countdown_ms=0))
    seats = [[seat.number] for seat in match.setup.seats]
    links = [runner.link(shared=True), *(runner.link(each) for each in [*seats, *[[]] * CLIENTS][: CLIENTS - 1])]
    mirrors = [*map(Mirror, links)]
    for _ in range(MOST_COMMANDS):
        for link, mirror in zip(links, mirrors, strict=True):
            sizes += (len(zlib.compress(update)) for update in link.unread)
            for _ in mirror.news():
                pass
        asked = [(m, m.view.prompt) for m in mirrors[1:] if m.view.prompt and m.view.prompt.options]
        if not (asked := [(mirror, prompt) for mirror, prompt in asked if not prompt.answered]):
            break
        mirror, prompt = asked[0]
        answer, began = Answer(prompt.id, prompt.seat, rng.choice(prompt.options).id), time.perf_counter()
        mirror.send(answer)
        times.append((time.perf_counter() - began) * 1000)
    matches.store_of(match).close()
    return times, sizes


def countdowns(seed: int, evil_plays: bool) -> list[int]:
    """The milliseconds that they add to each whole Round of Alone, with the computer's choices on both sides.

    Each begins with the last event before it, so what that event's cue holds for at the normal pace is left out.
    """
    match, now, rounds = matches.start("alone", 2, seed=seed), 0, Counter[int]()
    host = Host(match, lambda: now)
    host.look_again()
    state = host.state
    while prompt := match.prompt:
        option = computer.think(match, prompt.seat, "smart").choice.option
        if is_counting(state):
            shown = [theme.cue(beat.event.cue).hold for beat in match.beats if not beat.event.seat]
            rounds[match.play().number("round")] += max(0, USUAL_COUNTDOWN_MS - sum(shown[-1:]))
        if is_counting(state) and (option == prompt.usual or not evil_plays):
            now += USUAL_COUNTDOWN_MS
            host.tick()
        else:
            state.held |= state.is_window
            state.change(partial(match.answer, option))
            host.look_again()
    return [*rounds.values()][:-1]


def measures(floor_ms: float) -> Iterator[tuple[str, float, float]]:
    for evil_plays in (False, True):
        rounds = [ms for seed in range(ALONE_GAMES) for ms in countdowns(seed, evil_plays)]
        name = f"Alone: countdowns a Round, Evil {'playing' if evil_plays else 'idle'} (s)"
        yield name, statistics.median(rounds) / 1000, 45
    for game in game_ids():
        played = [serve(game, seed) for seed in range(GAMES)]
        slow = statistics.quantiles([ms for times, _ in played for ms in times], n=20, method="inclusive")[-1]
        yield f"{game}: a command, 7 clients, 95th (floors)", slow / floor_ms, 20
        yield (
            f"{game}: median update, deflated (KB)",
            statistics.median(n for _, each in played for n in each) / 1000,
            2,
        )
