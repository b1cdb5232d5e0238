"""Smash the anchors or, as the Dreamer, set the Figures on whoever is best at it."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import hospital, marks
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.combat import combat_odds, enemies, fighters
from dreadtable.games.coma_ward.rules.combat.fighters import Fight
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.referee.bots import Choice


class PuppeteerBot(PatientBot):
    @cached_property
    def dreamer(self) -> int:
        return marks.DREAMER.get(self.play)

    def stance(self, who: int) -> float:
        return 1 if (who == self.dreamer) == (self.seat == self.dreamer) else -1

    def _dice(self, who: int) -> int:
        return pools.pool(self.play, who, "strength", fighters.best_dice(self.play, who))

    def threat(self, who: int) -> float:
        return min(1, self._dice(who) / 10)

    def _smash(self, space: str) -> Goal:
        return Goal(space, f"What lies in {self.called(space)} must be smashed.", ("main:smash",))

    def rush(self) -> Goal:
        if self.seat != self.dreamer or not self.others:
            return self._smash(self.nearest(self.placed("anchor")))
        prey = min(self.others, key=lambda who: self.distance(self.space(who)))
        return self.chase(prey, "attack", f"{self.name(prey)} is the nearest of those who would wake you.")

    def pursue(self) -> Goal:
        if self.seat == self.dreamer:
            return self._hinder() if self.others else self.wait("Nobody is left to wake you.")
        anchors, band = envelope.placed(self.play, "anchor"), [who for who in self.living if who != self.dreamer]
        if not anchors or self.here in anchors.values():
            return self._smash(self.here)
        work = {space: self.number("toughness") - envelope.tokens(self.play, each) for each, space in anchors.items()}
        for who in band:  # What those already there will have done before help could come.
            if self.space(who) in work:
                work[self.space(who)] -= self._dice(who) * (1 + self.turns_away(self.space(who))) // 2
        wanted = [space for space, left in work.items() if left > 0] or list(work)
        unmanned = [space for space in wanted if space not in map(self.space, band)]
        return self._smash(self.share(unmanned or wanted, [who for who in band if self.space(who) not in work]))

    def _prize(self, who: int) -> float:
        """Of one wound: the nearer it brings a good smasher to death, the better."""
        return (0.5 + self.threat(who)) / max(1, self.health(who))

    def _hinder(self) -> Goal:
        def merit(who: int) -> float:
            return self.fight_odds(who).wins * self._prize(who) / (1 + 2 * self.turns_away(self.space(who)))

        prey = max(self.others, key=merit)
        if fighters.best_dice(self.play, prey) >= 3 and self.health(prey) > 2:
            return self.chase(prey, "steal", f"Without a Weapon, {self.name(prey)} would smash far more slowly.")
        return self.attack_or_arm(prey, f"A wound takes Strength and Moves from {self.name(prey)}.")

    def _worth_attacking(self, figure: str, who: int) -> float:
        fight = Fight(0, who, figure)
        attack = combat_odds.attacking(self.play, fight)
        defences = (combat_odds.defending(self.play, fight, response) for response in combat_odds.responses(fight))
        wins = min(combat_odds.of_fight(self.play, fight, attack, defence).wins for defence in defences)
        return wins * self._prize(who)

    def on_victim(self) -> Choice:
        who = max(map(int, self.options), key=lambda who: self._worth_attacking(str(self.facts["figure"]), who))
        return Choice(str(who), f"{self.name(who)} is the one it can hurt most.")

    def on_command(self) -> Choice:
        figure, victims = str(self.facts["figure"]), dict[str, int]()
        for who in enemies.prey(self.play, self.dreamer):
            stands = self.space(who) == hospital.space_of(self.play, figure)
            victims.setdefault("stay" if stands else self.space(who), who)

        def merit(option: str) -> float:
            return self._worth_attacking(figure, victims[option])

        best = max((option for option in victims if option in self.options), key=merit, default="")
        if self.rushing or not best:
            return Choice("hunt", "It goes for whoever is nearest.")
        return Choice(best, f"{self.name(victims[best])} is the one it can hurt most.")
