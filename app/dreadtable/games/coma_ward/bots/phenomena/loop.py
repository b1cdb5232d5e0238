"""Man the switches, throw the order so far, and try those that could come next."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import marks
from dreadtable.games.coma_ward.rules.phenomena import loop


class LoopBot(PatientBot):
    @cached_property
    def spaces(self) -> dict[str, str]:
        return {name: space for name, (_, space) in loop.switches(self.play).items()}

    @cached_property
    def known(self) -> list[str]:
        cards = zip(loop.order(self.play), self.play.inside("sealed"), strict=True)
        return [name for name, card in cards if card.up and name in self.spaces]

    @cached_property
    def untried(self) -> list[str]:
        """For the first place in the order that is not known."""
        rest = [name for name in self.spaces if name not in self.known]
        return [name for name in rest if f"{len(self.known)} {name}" not in marks.WRONG_SWITCHES.get(self.play)] or rest

    @cached_property
    def ahead(self) -> list[str]:
        return self.known[loop.thrown(self.play) :]

    def _throw(self) -> Goal:
        space = self.nearest(self.spaces[name] for name in self.ahead[:1] or self.untried)
        sure = "is" if self.ahead or len(self.untried) == 1 else "could be"
        return Goal(space, f"The switch in {self.called(space)} {sure} the next in the order.", ("main:throw",), True)

    def rush(self) -> Goal:
        return self._throw()

    def pursue(self) -> Goal:
        throw = self._throw()
        if not self.turns_away(throw.space) or not self.spaces:
            return throw

        def gap(name: str) -> float:
            return min(self.distance(self.spaces[name], self.space(who)) for who in self.living)

        rest = (name for name in self.spaces if name not in self.known)
        wanted = dict.fromkeys([*self.ahead, *sorted(self.untried, key=gap), *rest])
        space = self.share([self.spaces[name] for name in wanted][: len(self.living)], self.living)
        if space == throw.space:
            return throw
        return Goal(space, f"Someone should be ready at the switch in {self.called(space)}.", must_stay=True)
