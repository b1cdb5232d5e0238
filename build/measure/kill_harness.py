"""Kills a game's process at random moments, and checks that its save has lost nothing. It exits 1 if it has."""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random

import msgspec

from dreadtable import matches
from dreadtable.errors import Refused
from dreadtable.games import game_ids
from dreadtable.referee.match import Match

LONGEST_LIFE = 0.25  # seconds, from its first action; or for one in five, from the start of opening the save


def act(match: Match, rng: Random) -> None:
    roll = rng.random()
    with suppress(Refused):
        if roll < 0.08 or match.prompt is None:
            match.undo()
        elif roll < 0.12:
            match.redo()
        elif roll < 0.15:
            match.set_mode("advise" if match.mode == "enforce" else "enforce")
        else:
            match.answer(rng.choice(match.prompt.options).id)


def account(match: Match) -> object:
    """The table, the decision, what each seat sees and has been told, and what undo can reach."""
    seats, journal = range(len(match.setup.seats) + 1), match.journal
    views = [*map(match.view, seats)]
    earlier = journal.state(max(0, journal.cursor - 1))
    logs = [match.log(seat, 20) for seat in seats]
    return msgspec.to_builtins(views), logs, match.state, earlier, journal.cursor, journal.length, match.mode


def _child(path: Path, seed: int, pipe: Connection) -> None:
    pipe.send(0)
    match, rng = matches.load(path), Random(seed)
    matches.autosave(match, path)
    for finished in range(1, 10**6):
        act(match, rng)
        pipe.send(finished)


def kill_once(path: Path, seed: int) -> tuple[int, bool]:
    """How many actions the child finished, and whether the save has them all. It may have one more."""
    twin = matches.load(path)
    context = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_child, args=(path, seed, theirs))  # type: ignore[attr-defined]
    child.start()
    finished = ours.recv()
    if seed // len(game_ids()) % 5 != 4:
        finished = ours.recv()
    time.sleep(Random(-seed).uniform(0, LONGEST_LIFE))
    child.kill()
    child.join()
    while ours.poll():
        finished = ours.recv()
    found, rng = account(matches.load(path)), Random(seed)
    for _ in range(finished):
        act(twin, rng)
    whole = found == account(twin)
    act(twin, rng)
    return finished, whole or found == account(twin)


def kills(folder: Path, count: int) -> Iterator[tuple[str, int, bool]]:
    for seed in range(count):
        game = game_ids()[seed % len(game_ids())]
        path = folder / f"{game}.dread"
        if not path.exists() or matches.load(path).outcome:
            matches.store_of(matches.start(game, seed=seed)).write(path)
        yield game, *kill_once(path, seed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DREADTABLE_HOME"] = folder
        results = list(kills(Path(folder), parser.parse_args().kills))
    lost = [f"kill {n} ({game})" for n, (game, _, whole) in enumerate(results) if not whole]
    print(f"{len(results)} kills, {sum(n for _, n, _ in results)} actions, {len(lost)} losses", *lost, sep="\n")
    return bool(lost)


if __name__ == "__main__":
    sys.exit(main())
