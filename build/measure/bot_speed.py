"""The benchmark's measures of computer seats, odds and `simulate`."""

import gc
import statistics
import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from timeit import timeit

from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.protocol.players import SMART
from dreadtable.referee.computer import Computer
from dreadtable.simulate.games import Plan, cores, results

DECISIONS = 3000


def _milliseconds(game: str) -> tuple[list[float], list[float]]:
    """Of each decision, and of each option's odds, over whole games that take the scenarios in turn."""
    scenarios, decisions, odds, seed = rules_of(game).scenarios(content_of(game)), list[float](), list[float](), 0
    while len(decisions) < DECISIONS:
        match = Plan(game, content_of(game), None, scenarios[seed % len(scenarios)].id, bot=SMART).start(seed)
        computer, seed = Computer(match), seed + 1
        gc.collect()
        gc.freeze()  # as the table does
        while prompt := match.prompt:
            for option in prompt.options:
                began = time.perf_counter()
                if match.odds(option.id, prompt.seat):
                    odds.append((time.perf_counter() - began) * 1000)
            began = time.perf_counter()
            computer.decide()
            decisions.append((time.perf_counter() - began) * 1000)
            computer.step()
        gc.unfreeze()
    return decisions, odds


def _slowdown() -> float:
    plan = Plan("halls-of-horror", content_of("halls-of-horror"), bot=SMART)
    alone, shared = (timeit(partial(deque, results(plan, range(200), jobs), 0), number=1) for jobs in (1, 2))
    return shared / alone


def measures(floor: float) -> Iterator[tuple[str, float, float]]:
    for game in game_ids():
        (decisions, odds), title = _milliseconds(game), rules_of(game).title
        yield f"{title}: decision, mean (floors)", statistics.mean(decisions) / floor, 3
        yield f"{title}: 99th percentile (floors)", statistics.quantiles(decisions, n=100)[-1] / floor, 200
        yield f"{title}: slowest odds (floors)", max(odds) / floor, 20
    if cores() > 1:
        yield "simulate on two cores, as a share of one's time", _slowdown(), round(1 / 1.7, 3)
