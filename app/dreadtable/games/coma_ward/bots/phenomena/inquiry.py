"""Gather evidence, pool it, and file the report once it is certain or time is up."""

import math
from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules import hospital
from dreadtable.games.coma_ward.rules.phenomena import inquiry
from dreadtable.referee.bots import Choice


class InquiryBot(PatientBot):
    @cached_property
    def held(self) -> list[str]:
        return [card.component for card in self.play.of_kind(f"secrets:{self.seat}", "evidence")]

    @cached_property
    def desks(self) -> list[str]:
        return hospital.printed_rooms(self.play, floor_plan.START)

    @cached_property
    def reports(self) -> int:
        """How many could still be true, for all that they know."""
        answers = (inquiry.open_answers(self.play, question) for question in inquiry.QUESTIONS)
        return math.prod(sum(name not in self.held for name in each) for each in answers)

    def _unsearched(self) -> list[str]:
        searched = self.placed("searched")
        return [room for room in self.rooms if room not in searched and self.play.places.get("envelope")]

    def _search(self, room: str) -> Goal:
        return Goal(room, f"{self.called(room)} has not yet given up its evidence.", ("main:search",))

    def _report(self, why: str) -> Goal:
        return Goal(self.nearest(self.desks), why, ("main:report",))

    def rush(self) -> Goal:
        if self._unsearched() and self.rounds_left > self.turns_away(self.nearest(self.desks)):
            return self._search(self.nearest(self._unsearched()))
        return self._report("It is time to file the report.")

    def pursue(self) -> Goal:
        desk, later = self.nearest(self.desks), self.living[self.living.index(self.seat) + 1 :]
        if self.reports <= 1:
            return self._report("Only one report can still be true.")
        filers = [
            who for who in later if min(self.distance(each, self.space(who)) for each in self.desks) < self.pace(who)
        ]
        if not self.rounds_left and not filers:
            return self._report("This is the last chance to file the report.")
        pace = self.pace(self.seat)

        def is_timely(room: str) -> bool:
            back = math.ceil(min(self.distance(each, room) for each in self.desks) / pace)
            return self.turns_away(room) + back <= self.rounds_left

        def cost(room: str) -> float:
            crowd = sum(self.distance(room, self.space(who)) < 2 for who in self.others)
            homeward = min(self.distance(each, room) for each in self.desks) / (1 + self.rounds_left)
            return 8 * self.turns_away(room) + 0.3 * self.distance(room) + crowd + homeward - self.room_worth(room)

        if rooms := [room for room in self._unsearched() if is_timely(room)]:
            return self._search(min(rooms, key=cost))
        return Goal(desk, f"Evidence can be laid out, and the report filed, in {self.called(desk)}.", must_stay=True)

    def on_turn(self) -> Choice:
        if "free:compare" in self.options:
            return Choice("free:compare", "Evidence helps only once everyone has seen it.")
        return super().on_turn()

    def on_guess(self) -> Choice:
        names = [option for option in self.options if option != "back"]
        possible = [name for name in names if name not in self.held] or names
        why = "The evidence rules out every other answer." if len(possible) == 1 else "No evidence is against it."
        return Choice(self.chance.choice(possible), why)

    def on_sign(self) -> Choice:
        if set(str(self.facts["what"]).split()) & set(self.held) and not self.rushing:
            return Choice("no", "You hold evidence against it.")
        return Choice("yes", "Nothing that you hold is against it.")

    def on_look(self) -> Choice:
        return Choice("go-on", "You may not say what it is until you can lay it out.")
