"""Plays the contests listed in build/balance/, and prints the manual's table. It exits 1 if a bound is missed.

Each finished game is kept in .balance_cache/, so a run that is stopped resumes. Any change to a game starts it afresh.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec import Struct
from tqdm import tqdm

from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.protocol.odds import percent
from dreadtable.simulate.games import Plan, cores, reachable, results

ROOT = Path(__file__).parent.parent
CACHE = ROOT / ".balance_cache"
Z = 1.96


class Figure(Struct, forbid_unknown_fields=True):
    """The share of games that were won by a side or a seat, or came to an ending."""

    side: str = ""
    seat: int = 0
    ending: str = ""
    fairest: bool = False  # instead, the most that any seat or character won, as a multiple of its share
    least: float = 0
    most: float = math.inf
    above: str = ""  # the title of an earlier contest, whose first figure this must exceed


class Contest(Struct, forbid_unknown_fields=True):
    title: str
    figures: list[Figure]
    bot: str = "smart"
    scenarios: list[str] = []  # taken in turn
    seats: list[int] = []  # likewise
    options: dict[str, str] = {}
    games: int = 200
    pool: str = ""  # its games also count towards the contest that is `of` this
    of: str = ""


class Result(Struct, array_like=True):
    seed: int
    side: str
    ending: str
    winners: tuple[int, ...]
    roles: tuple[str, ...]
    mishaps: list[str]
    reached: set[str]


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle, spread = won + Z * Z / 2, Z * math.sqrt(won * (games - won) / games + Z * Z / 4)
    return max(0, (middle - spread) / (games + Z * Z)), min(1, (middle + spread) / (games + Z * Z))


def cache_of(game: str, contest: Contest) -> Path:
    digest = blake2b(msgspec.json.encode([contest.bot, contest.scenarios, contest.seats, contest.options]))
    source = ROOT / "app" / "dreadtable"
    core = (source / layer for layer in ("table", "referee", "gamekit", "simulate"))
    for folder in (*core, source / "games" / game.replace("-", "_"), ROOT / "content" / game):
        for path in sorted(each for each in folder.rglob("*") if each.suffix in (".py", ".yaml")):
            digest.update(path.read_bytes())
    return CACHE / f"{game}-{digest.hexdigest()[:16]}.jsonl"


def play(game: str, contest: Contest, games: int, jobs: int) -> list[Result]:
    path, done = cache_of(game, contest), dict[int, Result]()
    CACHE.mkdir(exist_ok=True)
    for line in path.read_bytes().splitlines() if path.exists() else ():
        if line.endswith(b"]]"):  # or it was cut short
            kept = msgspec.json.decode(line, type=Result)
            done[kept.seed] = kept
    tables = [(scenario, seats) for seats in contest.seats or [0] for scenario in contest.scenarios or [""]]
    with path.open("ab", buffering=0) as file, tqdm(desc=contest.title, total=games, leave=False, disable=None) as bar:
        for turn, (scenario, seats) in enumerate(tables):
            seeds = [seed for seed in range(turn, games, len(tables)) if seed not in done]
            plan = Plan(game, content_of(game), seats or None, scenario or None, contest.options, bot=contest.bot)
            for seed, played in zip(seeds, results(plan, seeds, jobs if seeds else 1), strict=True):
                end, mishaps = played.outcome, played.errors + played.stumped
                side, ending, winners = (end.side, end.ending, end.winners) if end else ("", "", ())
                if end is None:
                    mishaps.append(f"seed {seed} did not finish")
                done[seed] = Result(seed, side, ending, winners, played.roles, mishaps, played.reached)
                file.write(b"\n" + msgspec.json.encode(done[seed]))
                bar.update()
    return [done[seed] for seed in range(games)]


def luckiest(played: Sequence[Result]) -> tuple[str, float, str]:
    """A fair share is the winners of each game, spread evenly over its seats."""
    wins, sat, due = Counter[str](), Counter[str](), dict[str, float]()
    for each in played:
        for seat, role in enumerate(each.roles, 1):
            for who in filter(None, (f"seat {seat}", role)):
                wins[who] += seat in each.winners
                sat[who] += 1
                due[who] = due.get(who, 0) + len(each.winners) / len(each.roles)
    who = max(due, key=lambda who: wins[who] / (due[who] or 1))
    low, high = (bound * sat[who] / (due[who] or 1) for bound in interval(wins[who], sat[who]))
    times = wins[who] / (due[who] or 1)
    return f"the most wins: {who}", times, f"{times:.2f} of a share ({low:.2f}-{high:.2f})"


def measure(figure: Figure, played: Sequence[Result]) -> tuple[str, float, str]:
    if figure.fairest:
        return luckiest(played)
    won = sum(
        figure.seat in each.winners or figure.side == (each.side or None) or figure.ending == (each.ending or None)
        for each in played
    )
    low, high = interval(won, len(played))
    what = figure.side or figure.ending or f"seat {figure.seat}"
    return what, won / len(played), f"{percent(won / len(played))} ({low * 100:.0f}-{high * 100:.0f})"


def rows(game: str, arguments: argparse.Namespace, missed: list[str]) -> Iterator[str]:
    rules, first = rules_of(game), dict[str, float]()
    unreached = reachable(rules, content_of(game))
    contests = msgspec.yaml.decode((ROOT / "build" / "balance" / f"{game}.yaml").read_bytes(), type=list[Contest])
    for contest in (each for each in contests if arguments.only.lower() in each.title.lower()):
        parts = [each for each in contests if each.pool == contest.of] if contest.of else [contest]
        played = [
            result for part in parts for result in play(game, part, arguments.games or part.games, arguments.jobs)
        ]
        told = []
        missed += [f"{contest.title}: {mishap}" for each in played for mishap in each.mishaps][:3]
        unreached.difference_update(*(each.reached for each in played))
        for figure in contest.figures:
            what, value, text = measure(figure, played)
            first.setdefault(contest.title, value)
            told.append(f"{what} {text}")
            if not figure.least <= value <= figure.most or value <= first.get(figure.above, -1):
                missed.append(f"{rules.title}, {contest.title}: {what} {text}")
        yield f"| {rules.title} | {contest.title} | {len(played)} | {'; '.join(dict.fromkeys(told))} |"
    if unreached and not arguments.only:
        missed.append(f"{rules.title} never reached: {', '.join(sorted(unreached))}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=game_ids())
    parser.add_argument("--only", default="", metavar="WORDS", help="the contests with these in their title")
    parser.add_argument(
        "--games",
        type=int,
        metavar="N",
        help="for every contest: fewer for a rough look, or more for narrower intervals",
    )
    parser.add_argument("--jobs", type=int, default=cores(), metavar="N")
    arguments, missed = parser.parse_args(), list[str]()
    print("| Game | Contest | Games | Won by (95% interval) |\n|---|---|---|---|")
    for game in [arguments.game] if arguments.game else game_ids():
        for row in rows(game, arguments, missed):
            print(row, flush=True)
    for miss in missed:
        print(f"Missed: {miss}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
