"""Adds a save of each game, in today's format, to those that the tests must always be able to open."""

import json
import lzma
import tempfile
from pathlib import Path
from random import Random

from dreadtable import matches
from dreadtable.api import Game
from dreadtable.games import game_ids
from dreadtable.saves.store import FORMAT

FOLDER = Path(__file__).parent.parent / "tests" / "saves" / "kept" / f"format-{FORMAT}"
ANSWERS = 70


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for game in (each for each in game_ids() if not (FOLDER / f"{each}.dread.xz").exists()):
        match, rng = matches.start(game, 3, seed=1), Random(1)
        for _ in range(ANSWERS):
            assert match.prompt
            match.answer(rng.choice(match.prompt.options).id)
        views = [Game(match).view(seat) for seat in (None, 1, 2, 3)]
        seen = [[[p["id"], p["place"], p["up"], p["value"]] for p in view["pieces"]] for view in views]
        facts = {"seen": seen, "marks": views[0]["marks"], "log": views[0]["log"], "asked": views[0]["prompt"]["kind"]}
        with tempfile.TemporaryDirectory() as folder:
            matches.store_of(match).write(Path(folder) / "save")
            (FOLDER / f"{game}.dread.xz").write_bytes(lzma.compress((Path(folder) / "save").read_bytes()))
        (FOLDER / f"{game}.json.xz").write_bytes(lzma.compress(json.dumps(facts).encode()))


if __name__ == "__main__":
    main()
