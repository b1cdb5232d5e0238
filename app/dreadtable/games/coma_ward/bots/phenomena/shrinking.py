"""Keep ahead of the closures, gather what helps, and pick the fights that pay."""

from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules import hospital, marks
from dreadtable.games.coma_ward.rules.combat import enemies
from dreadtable.games.coma_ward.rules.option_ids import Attack


class ShrinkingBot(PatientBot):
    alone = True

    def _heart(self) -> str:
        return floor_plan.hall(marks.HEART_FLOOR.get(self.play), "h3")

    def landmarks(self) -> list[str]:
        return [self._heart()]

    def rush(self) -> Goal:
        attacks = tuple(attack.id for attack in Attack.among(self.options))
        return Goal(self._heart(), "The middle of the hospital closes last.", attacks)

    def pursue(self) -> Goal:
        heart, doomed, shadows = self._heart(), self.placed("notice"), enemies.shadows(self.play)
        fall = worth.of_health(self.play, self.seat, -self.number("fall"))
        standing = list(hospital.routes(self.play, heart, slots=True, locks=False))
        lasting = standing[: max(1, len(standing) - 2 * self.number("spaces"))]  # after next round, too
        edge = self.distance(lasting[-1], heart)
        if all(space in doomed for space in self.reach) and self.here != heart:
            return Goal(heart, "This part of the hospital is about to close.")

        def safety(space: str) -> float:
            stranded = self.distance(heart, space) - edge > self.pace(self.seat)
            hunted = sum(self.distance(space, each) <= self.number("moves") for each in shadows.values())
            falls = (1 if space in doomed else 0) + (0.7 if stranded else 0)
            return fall * falls - 0.2 * hunted - 0.03 * self.distance(heart, space)

        plans = []
        for space in self.reach:
            name, base = self.called(space), safety(space) + self.room_worth(space)
            plans += [
                (base, Goal(space, f"{name} is the safest place in reach.", must_stay=True)),
                (
                    base + self.search_gain(space) - 0.01,
                    Goal(space, f"{name} is safe for now, and may hold an Item.", ("rummage",)),
                ),
                (
                    base + self.pile_gain(space) - 0.01,
                    Goal(space, f"What lies in {name} is worth having.", ("pick-up",)),
                ),
            ]
            for who in (each for each in self.others if self.space(each) == space):
                gain = self.gain_by_attack(who) / len(self.others) ** 0.5
                plans.append((base + gain, self.chase(who, "attack", f"A fight with {self.name(who)} favours you.")))
            for figure in (each for each, where in shadows.items() if where == space):
                plans.append(
                    (base + 0.3, Goal(space, "This Figure will attack unless it is put down.", (Attack(figure).id,)))
                )
        return max(plans, key=lambda plan: plan[0])[1]
