"""Distances as a player judges them: with Portals, the Elevator, and doors that may have to be Forced."""

from collections.abc import Mapping

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, floor_of
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.hospital import FAR
from dreadtable.referee.play import Play

ELEVATORS = tuple(floor_plan.hall(floor, "elevator") for floor in range(len(FLOORS)))
RIDE, EACH_FLOOR, LOCK = 1.1, 0.4, 4  # in Moves


class Distances:
    def __init__(self, play: Play, who: int) -> None:
        self.play = play
        self.rides = not (who in players.living(play) and mechanism.current(play).why_on_foot(play, who))
        self.locked = set(hospital.lying(play, "lock").values())
        self._known: dict[str, Mapping[str, tuple[str, ...]]] = {}

    def paths(self, origin: str) -> Mapping[str, tuple[str, ...]]:
        if origin not in self._known:
            self._known[origin] = hospital.routes(self.play, origin, slots=True, by_portal=self.rides, locks=False)
        return self._known[origin]

    def _on_foot(self, origin: str, to: str) -> int:
        path = self.paths(origin).get(to)
        return FAR if path is None else len(path)

    def _by_elevator(self, origin: str, to: str) -> float:
        start, end = floor_of(origin), floor_of(to)
        if start == end or not self.rides or hospital.is_gone(self.play, ELEVATORS[end]):
            return FAR
        ride = RIDE + EACH_FLOOR * abs(start - end)
        return self._on_foot(origin, ELEVATORS[start]) + ride + self._on_foot(ELEVATORS[end], to)

    def distance(self, origin: str, to: str) -> float:
        if origin == to:
            return 0
        doors = len(self.locked & {origin, to})
        return min(self._on_foot(origin, to), self._by_elevator(origin, to)) + LOCK * doors

    def first_leg(self, origin: str, to: str) -> str:
        """Where to walk: there, or to the Elevator."""
        return ELEVATORS[floor_of(origin)] if self._by_elevator(origin, to) < self._on_foot(origin, to) else to
