"""Claim the Rooms that swing a Floor."""

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.phenomena import shifts


class ShiftsBot(PatientBot):
    def stance(self, who: int) -> float:
        return 1 if shifts.team_of(self.play, who) == shifts.team_of(self.play, self.seat) else -1

    def _unheld(self) -> list[str]:
        ours = self.placed(shifts.team_of(self.play, self.seat))
        return [room for room in self.rooms if room not in ours]

    def _claim(self, room: str) -> Goal:
        return Goal(room, f"Claiming {self.called(room)} does most for your shift.", ("main:claim",))

    def rush(self) -> Goal:
        return self._claim(self.nearest(self._unheld()))

    def pursue(self) -> Goal:
        team = shifts.team_of(self.play, self.seat)
        ours, theirs = self.placed(team), self.placed(shifts.rival_of(team))
        floors = [[*map(floor_plan.floor_of, side)] for side in (ours, theirs)]
        dice, least = pools.pool(self.play, self.seat, "focus"), self.number("least")

        def lead(own: int, other: int) -> int:
            """1 if the Floor would be this team's, and -1 if the other's."""
            if own == other or max(own, other) < least:
                return 0
            return 1 if own > other else -1

        def merit(room: str) -> float:
            own, other = (side.count(floor_plan.floor_of(room)) for side in floors)
            taken, needed = 1 if room in theirs else 0, shifts.needed_in(self.play, self.seat, room)
            swing = 1 + taken + 0.7 * (lead(own + 1, other - taken) - lead(own, other))
            gain = swing * pools.chance(dice, needed) + 0.1 * self.room_worth(room)
            return gain / (1 + self.turns_away(room)) - 0.01 * self.distance(room)

        return self._claim(max(self._unheld(), key=merit, default=self.here))
