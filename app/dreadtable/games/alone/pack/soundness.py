"""Proves that every pairing of map sheets can hold a game of every Mission."""

from collections.abc import Iterator
from itertools import combinations, product

from dreadtable.games.alone.pack.compass import WAYS
from dreadtable.games.alone.pack.content import Content, Side
from dreadtable.games.alone.pack.map_sheets import Printed, printed
from dreadtable.games.alone.pack.mission_draws import draws
from dreadtable.packs.faults import Faults
from dreadtable.table.maps.search import distances


def _steps(side: Side) -> dict[Printed, dict[Printed, int]]:
    """From each Sector to each."""
    sectors = {(each.column, each.row): each for each in printed(side)}

    def neighbours(at: Printed) -> list[Printed]:
        return [sectors[at.column + WAYS[way][0], at.row + WAYS[way][1]] for way in at.ways]

    return {start: distances(start, neighbours) for start in sectors.values()}


def _side(pack: Content, side: Side) -> Iterator[str]:
    steps, numbers = _steps(side), pack.numbers
    corridors = [sector for sector in steps if not sector.room]
    if not steps or any(len(reached) < len(steps) for reached in steps.values()):
        yield f"Some Sectors of {side.name} cannot be reached from the others."
    elif not any(steps[one][other] >= numbers.stairs_apart for one, other in combinations(corridors, 2)):
        yield f"{side.name} has no two corridors {numbers.stairs_apart} steps apart, for its Stairs."
    elif len(corridors) < 3 or len(steps) < numbers.lcus + 1:
        yield f"{side.name} is too small for its Stairs, its LCUs and the Hero."


def _has_start(pack: Content, pair: tuple[Side, ...], rooms: list[str]) -> bool:
    """Wherever Evil puts the Stairs. Some Level must offer a start, however near its Stairs bring the other's Rooms."""
    least = pack.numbers.start_distance
    for near, far in (pair, pair[::-1]):
        steps, below = _steps(near), any(room in far.rooms.values() for room in rooms)
        corridors, goals = [s for s in steps if not s.room], [s for s in steps if s.room in rooms]
        starts = [s for s in corridors if all(steps[s][goal] >= least for goal in goals)]
        stairs = (ends for ends in combinations(corridors, 2) if steps[ends[0]][ends[1]] >= pack.numbers.stairs_apart)
        # A Room on the other Level is at least two steps beyond this Level's end of the Stairs.
        apart = max(1, least - 2) if below else 1
        if all(any(min(steps[start][end] for end in ends) >= apart for start in starts) for ends in stairs):
            return True
    return False


def faults(pack: Content) -> Faults:
    sides = [(("sheets", n, m), side) for n, sheet in enumerate(pack.sheets) for m, side in enumerate(sheet)]
    if found := [(keys, cause) for keys, side in sides for cause in _side(pack, side)]:
        yield from found
        return
    sections = (("starting_missions", pack.starting_missions), ("final_missions", pack.final_missions))
    for pair in product(*pack.sheets):
        named, present = f"{pair[0].name} with {pair[1].name}", [s.room for side in pair for s in printed(side)]
        if wrong := [room for room in pack.rooms if present.count(room) != 1]:
            yield ("sheets",), f"{named} should have each Room once, and has {present.count(wrong[0])} of '{wrong[0]}'."
            continue
        for section, cards in sections:
            for index, card in enumerate(cards):
                if not _has_start(pack, pair, card.rooms):
                    yield (section, index), f"On {named}, the Stairs can leave no start far enough from its Rooms."
    for index, final in enumerate(pack.final_missions):
        if not draws(pack, final):
            yield ("final_missions", index), "No two Starting Missions can be drawn with it: their Rooms overlap."
    if not any(item.bullets for item in pack.items):
        yield ("items",), "Easy difficulty needs an Item with 'bullets'."
