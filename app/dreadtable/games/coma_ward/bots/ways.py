"""Distances as a player judges them: with Portals, the Elevator, and doors that may have to be Forced."""

from collections.abc import Mapping

from dreadtable.games.coma_ward import envelope, hospital, players
from dreadtable.games.coma_ward.hospital import FAR, FLOORS, floor_of
from dreadtable.referee.play import Play

LIFTS = tuple(hospital.hall(floor, "elevator") for floor in range(len(FLOORS)))
RIDE, EACH_FLOOR, LOCK = 1.1, 0.4, 4  # in Moves


class Ways:
    def __init__(self, play: Play, who: int) -> None:
        self.play = play
        self.rides = not (who in players.living(play) and envelope.current(play).on_foot(play, who))
        self.locked = set(hospital.lying(play, "lock").values())
        self._known: dict[str, Mapping[str, tuple[str, ...]]] = {}

    def paths(self, origin: str) -> Mapping[str, tuple[str, ...]]:
        if origin not in self._known:
            self._known[origin] = hospital.routes(self.play, origin, slots=True, own_ways=self.rides, locks=False)
        return self._known[origin]

    def _on_foot(self, origin: str, to: str) -> int:
        path = self.paths(origin).get(to)
        return FAR if path is None else len(path)

    def _by_elevator(self, origin: str, to: str) -> float:
        start, end = floor_of(origin), floor_of(to)
        if start == end or not self.rides or hospital.is_gone(self.play, LIFTS[end]):
            return FAR
        ride = RIDE + EACH_FLOOR * abs(start - end)
        return self._on_foot(origin, LIFTS[start]) + ride + self._on_foot(LIFTS[end], to)

    def far(self, origin: str, to: str) -> float:
        if origin == to:
            return 0
        doors = (origin in self.locked) + (to in self.locked)
        return min(self._on_foot(origin, to), self._by_elevator(origin, to)) + LOCK * doors

    def first_leg(self, origin: str, to: str) -> str:
        """Where to walk: there, or to the Elevator."""
        return LIFTS[floor_of(origin)] if self._by_elevator(origin, to) < self._on_foot(origin, to) else to
