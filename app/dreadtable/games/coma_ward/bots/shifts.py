"""Claim the Rooms that swing a Floor."""

from dreadtable.games.coma_ward import hospital, pools
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.patient import Patient
from dreadtable.games.coma_ward.phenomena import shifts


class Claimer(Patient):
    def stance(self, who: int) -> float:
        return 1 if shifts.team_of(self.play, who) == shifts.team_of(self.play, self.seat) else -1

    def _unheld(self) -> list[str]:
        ours = self.placed(shifts.team_of(self.play, self.seat))
        return [room for room in self.rooms if room not in ours]

    def _claim(self, room: str) -> Aim:
        return Aim(room, f"Claiming {self.called(room)} does most for your shift.", ("main:claim",))

    def rush(self) -> Aim:
        return self._claim(self.nearest(self._unheld()))

    def pursue(self) -> Aim:
        team = shifts.team_of(self.play, self.seat)
        ours, theirs = self.placed(team), self.placed(shifts.TEAMS[team == shifts.TEAMS[0]])
        floors = [[*map(hospital.floor_of, side)] for side in (ours, theirs)]
        dice, least = pools.pool(self.play, self.seat, "focus"), self.number("least")

        def lead(own: int, other: int) -> int:
            return (own >= least and own > other) - (other >= least and other > own)

        def merit(room: str) -> float:
            own, other = (side.count(hospital.floor_of(room)) for side in floors)
            taken, needed = room in theirs, shifts.needed_in(self.play, self.seat, room)
            swing = 1 + taken + 0.7 * (lead(own + 1, other - taken) - lead(own, other))
            gain = swing * pools.chance(dice, needed) + 0.1 * self.comfort(room)
            return gain / (1 + self.delay(room)) - 0.01 * self.far(room)

        return self._claim(max(self._unheld(), key=merit, default=self.here))
