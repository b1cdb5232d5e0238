"""Brace one Room together, leave a bait in it, and shut the door."""

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import hospital
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.phenomena import matron


class MatronBot(PatientBot):
    def _her(self) -> str:
        return next(iter(self.placed("matron")), "")

    def _trap(self, seats: list[int]) -> str:
        braces = self.placed("brace")

        def cost(room: str) -> tuple[int, float]:
            own = hospital.room(self.play, room)
            awkward = 6 if own and (own.turn_end or own.stop) else 0
            if room in (self._her(), *self.distances.locked):
                awkward += 20
            return -braces.count(room), awkward + sum(self.distance(room, self.space(who)) for who in seats)

        return min(braces or self.rooms, key=cost)

    def _work(self, trap: str) -> Goal | None:
        """Whatever needs no bait."""
        ready, doors = (
            matron.braces(self.play, trap) >= self.number("braces"),
            hospital.neighbours(self.play, trap, False),
        )
        if trap != self._her():
            return None if ready else Goal(trap, f"{self.called(trap)} needs more braces.", ("main:brace",), True)
        if ready:
            door = min(doors, key=lambda door: (door not in self.reach, -[*map(self.space, self.others)].count(door)))
            return Goal(door, f"She is in {self.called(trap)}: shut her in from outside.", ("main:slam",), True)
        away = min((room for room in self.rooms if room != trap), key=lambda room: self.distance(room, trap))
        space = doors[0] if self.seat == self.living[0] else away
        return Goal(space, "She must be drawn out before the Room can be braced.", must_stay=True)

    def rush(self) -> Goal:
        trap = self._trap([self.seat])
        return self._work(trap) or Goal(
            trap, "She comes for someone who is alone, so wait in the trap.", must_stay=True
        )

    def pursue(self) -> Goal:
        trap = self._trap(self.living)
        if work := self._work(trap):
            return work
        bait = min(self.living, key=lambda who: (self.distance(trap, self.space(who)), -self.health(who)))
        if bait == self.seat or not self._her():
            return Goal(trap, "You are the bait: be alone in the braced Room.", must_stay=True)
        return Goal(
            self._hideout(trap),
            f"Leave {self.name(bait)} as the bait, and do not slow her by watching.",
            must_stay=True,
        )

    def _hideout(self, trap: str) -> str:
        """Near the trap. Whoever hides alone must be farther from her than the bait is."""
        routes = hospital.routes(self.play, self._her(), locks=False)
        way = [space for space in routes.get(trap, ()) if not sight.sees(self.play, space, trap)]

        def cost(space: str) -> float:
            lures = len(self.living) == 2 and len(routes.get(space, ())) <= len(routes.get(trap, ()))
            watched = sum(sight.sees(self.play, space, each) for each in way)
            return (20 if lures else 0) + 3 * watched + self.distance(space, trap)

        return min(
            (space for space in routes if space != trap and self.distance(space, trap) < 9), key=cost, default=trap
        )
