"""Which Missions can be drawn together."""

from collections.abc import Iterator
from itertools import combinations

from dreadtable.games.alone.pack.content import Content, Mission


def draws(pack: Content, final: Mission) -> Iterator[tuple[Mission, ...]]:
    """Every three Missions whose Rooms all differ."""
    for pair in combinations(pack.starting_missions, 2):
        rooms = [room for mission in (*pair, final) for room in set(mission.rooms)]
        if len(rooms) == len(set(rooms)):
            yield *pair, final
