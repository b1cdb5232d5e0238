"""Many games by computer seats, on every core."""

import gc
import os
import signal
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from dreadtable import matches
from dreadtable.errors import RuleFailed
from dreadtable.gamekit.game import Game
from dreadtable.games import rules_of
from dreadtable.protocol.players import RANDOM
from dreadtable.protocol.view import Outcome
from dreadtable.referee.computer import BotFailed, Computer, line_up
from dreadtable.referee.match import Match
from dreadtable.referee.steps import tag_of
from dreadtable.saves.files import SUFFIX
from dreadtable.simulate.meddling import meddle
from dreadtable.table.chance import Chance

MOST_DECISIONS = 10_000
MOST_ERRORS = 20
GC_THRESHOLD = 50_000  # Collecting garbage less often saves nearly a tenth of the time.


@dataclass(frozen=True)
class Plan:
    game: str
    content: object
    seats: int | None = None
    scenario: str | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    meddle: float = 0
    save_dir: Path | None = None
    bot: str = RANDOM
    keeps_history: bool = True

    def start(self, seed: int) -> Match:
        match = matches.start(self.game, self.seats, self.scenario, self.options, seed, content=self.content)
        match.set_players(line_up(match.rules, len(match.setup.seats), self.bot, RANDOM))
        matches.store_of(match).keeps_history = self.keeps_history
        return match


@dataclass
class Played:
    outcome: Outcome | None = None
    decisions: int = 0
    errors: list[str] = field(default_factory=list)
    stumped: list[str] = field(default_factory=list)
    reached: set[str] = field(default_factory=set)
    roles: tuple[str, ...] = ()  # of the seats, as the game began


def play_out(plan: Plan, seed: int) -> Played:
    match, played = plan.start(seed), Played()
    choices, random_choices = Chance.stream(seed, "bot"), Chance.stream(seed, "meddle")
    computer = Computer(match, choices)
    while (match.prompt or match.failed) and played.decisions < MOST_DECISIONS and len(played.errors) < MOST_ERRORS:
        try:
            if match.failed:
                match.done_by_hand()
                continue
            if plan.meddle and random_choices.happens(plan.meddle):
                meddle(match, random_choices)
                match.view()
            if match.prompt:
                played.decisions += 1
                try:
                    computer.step()
                except BotFailed as failure:  # Chance stands in for the person who would take over.
                    played.stumped.append(f"seed {seed}, decision {played.decisions}: {failure.__cause__!r}")
                    match.answer(choices.choice(match.prompt.options).id)
        except RuleFailed as failure:
            played.errors.append(f"seed {seed}, decision {played.decisions}: {failure.__cause__!r}")
    if plan.save_dir:
        matches.store_of(match).write(plan.save_dir / f"{plan.game}-{seed}{SUFFIX}")
    played.outcome, played.reached = match.outcome, match.reached
    played.roles = tuple(seat.role for seat in match.setup.seats)
    return played


def reachable(rules: Game, content: object) -> set[str]:
    return {*(tag_of(step) for step in rules.step_types if not step.on_request), *rules.cards_to_reach(content)}


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(GC_THRESHOLD)


def results(plan: Plan, seeds: Sequence[int], jobs: int) -> Iterator[Played]:
    if jobs == 1:
        usual = gc.get_threshold()
        gc.set_threshold(GC_THRESHOLD)
        try:
            yield from map(partial(play_out, plan), seeds)
        finally:
            gc.set_threshold(*usual)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield from pool.map(partial(play_out, plan), seeds, chunksize=max(1, min(10, len(seeds) // jobs // 8)))
    finally:
        pool.shutdown(cancel_futures=True)


def simulate(plan: Plan, games: int, seed: int, jobs: int) -> tuple[dict[str, object], list[str]]:
    """The report, and a line for each mishap. Game N has the seed `seed + N`, however many jobs share the work."""
    began = time.perf_counter()
    plan = replace(plan, keeps_history=bool(plan.meddle or plan.save_dir))  # Nothing else undoes or saves.
    plan.start(seed)  # Bad options are reported here, not by every worker.
    rules = rules_of(plan.game)
    unreached = reachable(rules, plan.content)
    wins, endings, errors, decisions = Counter[str](), Counter[str](), [], 0
    seat_wins, stumped = Counter[int](), []
    for played in tqdm(
        results(plan, range(seed, seed + games), min(jobs, games)), total=games, unit="game", delay=1, mininterval=0.5
    ):
        decisions += played.decisions
        errors += played.errors
        stumped += played.stumped
        unreached -= played.reached
        if played.outcome:
            wins[played.outcome.side] += 1
            seat_wins.update(played.outcome.winners)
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
    if plan.bot != RANDOM:
        report |= {"seat_wins": {str(seat): seat_wins[seat] for seat in sorted(seat_wins)}, "handed_over": len(stumped)}
    return report, errors + stumped
