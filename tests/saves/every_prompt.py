"""Opens saves of format 1 that stopped at each kind of prompt, and plays on from each through a host.

    uv run python -m tests.saves.every_prompt

Each save has a file beside it with what the release that wrote it showed every seat.
"""

import json
import os
import tarfile
import tempfile
from pathlib import Path
from random import Random

from dreadtable import Game, matches
from tests.host.party import Party

ARCHIVE = Path(__file__).parent / "kept" / "format-1-prompts.tar.xz"


def unpack(folder):
    with tarfile.open(ARCHIVE) as archive:
        for member in archive:
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return sorted(folder.glob("*.dread"))


def with_keepers_open_places(game, seen):
    """Those releases hid Mansions' threat and Keeper Action cards. Now every seat sees them as the keeper did."""
    if game != "mansions-of-madness":
        return seen

    def opened(rows):
        keepers = iter(row for row in seen[1] if row[-3] in ("threat", "actions"))
        return [next(keepers) if row[-3] in ("threat", "actions") else row for row in rows]

    return [opened(rows) for rows in seen]


def check(save):
    facts, match = json.loads(save.with_suffix(".json").read_text()), matches.load(save)
    views = [Game(match).view(seat or None) for seat in range(len(facts["seen"]))]
    seen = with_keepers_open_places(match.setup.game, facts["seen"])
    fields = ("id", "component", "place", "up", "value")
    assert [[[piece[field] for field in fields] for piece in view["pieces"]] for view in views] == seen
    assert (views[0]["log"], match.journal.length) == (facts["log"], facts["length"])
    assert (match.prompt.kind, match.prompt.seat) == (facts["kind"], facts["seat"])
    assert set(facts["options"]) <= {option.id for option in (*match.prompt.options, *match.prompt.passes)}
    state, rng = match.state, Random(0)
    match.set_players(["person"] * len(match.setup.seats))
    party = Party(match)
    for _ in range(12):
        if match.prompt:
            party.step(rng.choice)
    assert match.state != state and not match.failed
    assert match.journal.state(facts["length"] - 1) == state


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DREADTABLE_HOME"] = home
        saves = unpack(Path(home))
        for each in saves:
            print(each.stem, flush=True)
            check(each)
        print(f"{len(saves)} saves open whole and play on.")
