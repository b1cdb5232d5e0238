"""Run the tests and weigh who was at each, or spoil them and shift the blame."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import marks
from dreadtable.games.coma_ward.rules.option_ids import Attack, MainAction
from dreadtable.games.coma_ward.rules.phenomena import impostor
from dreadtable.referee.bots import Choice

BLUFF = 0.3  # how often an Impostor is thought to hand in a true sample
SURE = 0.6


class ImpostorBot(PatientBot):
    @cached_property
    def is_impostor(self) -> bool:
        return self.role == "impostor"

    @cached_property
    def suspicion(self) -> dict[int, float]:
        """Of each other seat that was dealt a Role, as a Patient would judge it from the tests."""
        weights = {
            who: 1.0 for who in self.play.seats if who != self.seat and self.play.of_kind(f"secrets:{who}", "role")
        }
        for result, *donors in map(str.split, marks.TEST_RESULTS.get(self.play)):
            for who in weights:
                there = str(who) in donors
                weights[who] *= (1 if there else 0.001) if result == "spoiled" else (BLUFF if there else 1)
        for who in weights:
            weights[who] *= 5 if any(self.has_attacked(who, other) for other in self.play.seats) else 1
        return {who: weight / sum(weights.values()) for who, weight in weights.items()}

    @cached_property
    def suspect(self) -> int:
        return max(self.others, key=lambda who: self.suspicion.get(who, 0), default=0)

    @cached_property
    def last_chance(self) -> bool:
        return marks.SPOILED_TESTS.get(self.play) >= self.number("tests") - 1

    def stance(self, who: int) -> float:
        return 1 if who == self.seat else -1 if self.is_impostor else 1 - 2 * self.suspicion.get(who, 0)

    def _bench(self, *actions: str) -> Goal:
        bench = impostor.bench_room(self.play) or self.here
        why = "A test that you are at is one that you can spoil." if self.is_impostor else ""
        return Goal(bench, why or f"The next test needs enough of you in {self.called(bench)}.", actions, True)

    def rush(self) -> Goal:
        return self._bench("main:test")

    def _vote(self, why: str) -> Goal:
        bench = impostor.bench_room(self.play) or self.here
        stop = min(self.reach, key=lambda space: self.distance(bench, space))
        return Goal(stop, why, (MainAction.of("vote", str(self.suspect)).id,))

    def pursue(self) -> Goal:
        doubt, spoiled = self.suspicion.get(self.suspect, 0), marks.SPOILED_TESTS.get(self.play)
        may_vote = bool(self.suspect and spoiled and impostor.may_call_vote(self.play, self.seat))
        if self.is_impostor:
            if marks.BARRED_PLAYER.get(self.play) == self.seat and self.others:
                prey = min(self.others, key=lambda who: (self.turns_away(self.space(who)), -self.gain_by_attack(who)))
                return self.attack_or_arm(prey, f"You are barred, but a wound would slow {self.name(prey)} down.")
            if may_vote and doubt >= SURE:
                return self._vote(f"The tests look as bad for {self.name(self.suspect)} as for you: accuse first.")
            return self._bench("main:test")
        if may_vote and (doubt >= SURE or self.last_chance):
            return self._vote(f"The tests point to {self.name(self.suspect)} more than to anyone.")
        risk = sum(self.suspicion.get(who, 0) for who in impostor.donors(self.play))
        pressed = self.rounds_left < 2 * (self.number("tests") - marks.CLEAN_TESTS.get(self.play)) - 1
        if risk > SURE and self.last_chance and not pressed:
            blow = [Attack(str(self.suspect)).id] if doubt >= SURE else []
            return self._bench(*blow)._replace(why="One more spoiled test would lose, and a suspect is at the bench.")
        return self._bench("main:test")

    def on_sample(self) -> Choice:
        if not self.is_impostor:
            return Choice("true-sample", "Your samples are always true.")
        exposed = len(impostor.donors(self.play)) < len(self.living) and not marks.BARRED_PLAYER.get(self.play)
        early = not marks.CLEAN_TESTS.get(self.play) and not self.last_chance
        if exposed and early and not self.rushing and self.chance.happens(BLUFF):
            return Choice("true-sample", "With so few at the bench, a clean test now buys you trust.")
        return Choice("false-sample", "A false sample spoils the test.")

    def on_vote(self) -> Choice:
        accused = int(str(self.facts["what"]))
        if self.is_impostor:
            return Choice("yes", "Once someone else is barred, you cannot be.")
        doubt, most = self.suspicion.get(accused, 0), max(self.suspicion.values(), default=0)
        if self.rushing or (marks.SPOILED_TESTS.get(self.play) and doubt >= (0.9 * most if self.last_chance else SURE)):
            return Choice("yes", f"The tests point to {self.name(accused)} as much as to anyone.")
        return Choice("no", f"The tests do not yet single out {self.name(accused)}.")
