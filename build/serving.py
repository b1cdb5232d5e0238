"""Measures the host with seven clients: from a command to the last encoded update, and the size of an update."""

import statistics
import time
import zlib
from collections.abc import Iterator
from random import Random

from dreadtable import matches
from dreadtable.games import game_ids
from dreadtable.host.host import Host
from dreadtable.host.runners import Runner
from dreadtable.protocol.commands import Answer
from dreadtable.protocol.mirror import Mirror

CLIENTS, GAMES, MOST_COMMANDS = 7, 3, 400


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


def measures(floor_ms: float) -> Iterator[tuple[str, float, float]]:
    for game in game_ids():
        played = [serve(game, seed) for seed in range(GAMES)]
        slow = statistics.quantiles([ms for times, _ in played for ms in times], n=20, method="inclusive")[-1]
        yield f"{game}: a command, 7 clients, 95th (floors)", slow / floor_ms, 20
        yield (
            f"{game}: median update, deflated (KB)",
            statistics.median(n for _, each in played for n in each) / 1000,
            2,
        )
