"""Many games by random seats, on every core."""

import os
import signal
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from tqdm import tqdm

from dreadtable import sittings
from dreadtable.errors import RuleFailed
from dreadtable.games import rules_of
from dreadtable.referee.rules import Outcome
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.steps import step_types, tag_of
from dreadtable.saves.reading import SUFFIX
from dreadtable.simulate.meddling import meddle
from dreadtable.table.chance import Chance

MOST_DECISIONS = 10_000
MOST_ERRORS = 20


@dataclass(frozen=True)
class Plan:
    game: str
    content: object
    seats: int | None = None
    scenario: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    meddle: float = 0
    save_dir: Path | None = None

    def start(self, seed: int) -> Sitting:
        return sittings.start(self.game, self.seats, self.scenario, self.options, seed, content=self.content)


@dataclass
class Played:
    outcome: Outcome | None = None
    decisions: int = 0
    errors: list[str] = field(default_factory=list)
    reached: set[str] = field(default_factory=set)


def play_out(plan: Plan, seed: int) -> Played:
    sitting, played = plan.start(seed), Played()
    choices, whims = Chance.stream(seed, "bot"), Chance.stream(seed, "meddle")
    while (sitting.prompt or sitting.failed) and played.decisions < MOST_DECISIONS and len(played.errors) < MOST_ERRORS:
        try:
            if sitting.failed:
                sitting.done_by_hand()
                continue
            if plan.meddle and whims.happens(plan.meddle):
                meddle(sitting, whims)
                sitting.view()
            if sitting.prompt:
                played.decisions += 1
                sitting.answer(choices.choice(sitting.prompt.options).id)
        except RuleFailed as failure:
            played.errors.append(f"seed {seed}, decision {played.decisions}: {failure.__cause__!r}")
    if plan.save_dir:
        sittings.store_of(sitting).write(plan.save_dir / f"{plan.game}-{seed}{SUFFIX}", follow=False)
    played.outcome, played.reached = sitting.outcome, sitting.reached
    return played


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _results(plan: Plan, seeds: range, jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from map(partial(play_out, plan), seeds)
        return
    pool = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(partial(play_out, plan), seeds, chunksize=max(1, min(10, len(seeds) // jobs)))
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(plan: Plan, games: int, seed: int, jobs: int) -> tuple[dict[str, object], list[str]]:
    """The report, and a line for each error. Game N has the seed `seed + N`, however many jobs share the work."""
    began = time.perf_counter()
    plan.start(seed)  # Bad options are reported here, not by every worker.
    rules = rules_of(plan.game)
    unreached = {*map(tag_of, step_types(rules.tag_prefix)), *rules.cards(plan.content)}
    wins, endings, errors, decisions = Counter[str](), Counter[str](), [], 0
    results = _results(plan, range(seed, seed + games), min(jobs, games))
    for played in tqdm(results, total=games, unit="game", delay=1, mininterval=0.5):
        decisions += played.decisions
        errors += played.errors
        unreached -= played.reached
        if played.outcome:
            wins[played.outcome.side] += 1
            endings[played.outcome.ending] += 1
    report = {
        "games": games,
        "finished": endings.total(),
        "errors": len(errors),
        "decisions": decisions,
        "wins": dict(sorted(wins.items())),
        "endings": dict(sorted(endings.items())),
        "unreached": sorted(unreached),
        "seconds": round(time.perf_counter() - began, 2),
    }
    return report, errors
