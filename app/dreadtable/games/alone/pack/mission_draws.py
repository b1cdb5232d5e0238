"""Which Missions can be drawn together."""

from itertools import combinations

from dreadtable.games.alone.pack.content import Content, Mission


def draws(pack: Content, final: Mission) -> list[tuple[Mission, ...]]:
    """Every two Starting Missions to go with a Final one. One gives a bonus, and the other is a handicap that acts each
    Round until it is completed. The Rooms of all three differ (our set-up).

    A pack that has no such pair uses any two.
    """
    found: list[tuple[Mission, ...]] = []
    for pair in combinations(pack.starting_missions, 2):
        rooms = [room for mission in (*pair, final) for room in set(mission.rooms)]
        if len(rooms) == len(set(rooms)):
            found.append((*pair, final))
    return [each for each in found if bool(each[0].each_round) != bool(each[1].each_round)] or found
