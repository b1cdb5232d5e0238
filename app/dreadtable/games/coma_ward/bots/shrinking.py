"""Keep ahead of the closures, gather what helps, and pick the fights that pay."""

from dreadtable.games.coma_ward import enemies, hospital
from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.patient import Patient


class Survivor(Patient):
    alone = True

    def _heart(self) -> str:
        return hospital.hall(self.play.number("heart"), "h3")

    def landmarks(self) -> list[str]:
        return [self._heart()]

    def rush(self) -> Aim:
        return Aim(self._heart(), "The middle of the hospital closes last.", ("attack:",))

    def pursue(self) -> Aim:
        heart, doomed, shadows = self._heart(), self.placed("notice"), enemies.shadows(self.play)
        fall = worth.of_health(self.play, self.seat, -self.number("fall"))
        standing = list(hospital.routes(self.play, heart, slots=True, locks=False))
        lasting = standing[: max(1, len(standing) - 2 * self.number("spaces"))]  # after next round, too
        edge = self.far(lasting[-1], heart)
        if all(space in doomed for space in self.reach) and self.here != heart:
            return Aim(heart, "This part of the hospital is about to close.")

        def safety(space: str) -> float:
            stranded = self.far(heart, space) - edge > self.pace(self.seat)
            hunted = sum(self.far(space, each) <= self.number("moves") for each in shadows.values())
            return fall * ((space in doomed) + 0.7 * stranded) - 0.2 * hunted - 0.03 * self.far(heart, space)

        plans = []
        for space in self.reach:
            name, base = self.called(space), safety(space) + self.comfort(space)
            plans += [
                (base, Aim(space, f"{name} is the safest place in reach.", post=True)),
                (
                    base + self.search_gain(space) - 0.01,
                    Aim(space, f"{name} is safe for now, and may hold an Item.", ("rummage",)),
                ),
                (
                    base + self.pile_gain(space) - 0.01,
                    Aim(space, f"What lies in {name} is worth having.", ("pick-up",)),
                ),
            ]
            for who in (each for each in self.others if self.space(each) == space):
                gain = self.gain_by_attack(who) / len(self.others) ** 0.5
                plans.append((base + gain, self.chase(who, "attack", f"A fight with {self.name(who)} favours you.")))
            for figure in (each for each, where in shadows.items() if where == space):
                plans.append(
                    (base + 0.3, Aim(space, "This Figure will attack unless it is put down.", (f"attack:{figure}",)))
                )
        return max(plans, key=lambda plan: plan[0])[1]
