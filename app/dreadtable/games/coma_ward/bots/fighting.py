"""Whom a patient is for and against, and how they fight."""

from functools import cached_property
from typing import ClassVar

import msgspec

from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.navigation import Goal, NavigatingBot
from dreadtable.games.coma_ward.rules import marks
from dreadtable.games.coma_ward.rules.combat import combat_odds, fighters
from dreadtable.games.coma_ward.rules.combat.combat_odds import FightOdds
from dreadtable.games.coma_ward.rules.combat.fighters import Fight
from dreadtable.games.coma_ward.rules.option_ids import Attack, StealFrom
from dreadtable.referee.bots import Choice


class FightingBot(NavigatingBot):
    alone: ClassVar[bool] = False  # everyone else is a rival

    def stance(self, who: int) -> float:
        """How much that player's gain counts as this seat's own: from 1 for a friend to -1 for a rival."""
        return 1 if who == self.seat else -1 if self.alone or self.has_attacked(who, self.seat) else 1

    def holds_ground(self) -> bool:
        """Whether the step that a Dodge forces would be a loss."""
        return False

    def cost_of_losing(self, fight: Fight, damage: int) -> float:
        """What losing it would cost."""
        if fight.aim != "attack":
            return 2
        return -worth.of_health(self.play, self.seat, -fighters.damage_taken(self.play, self.seat, damage, 1))

    def fight_odds(self, who: int, aim: str = "attack") -> FightOdds:
        """Against their better defence, and with the risk of a Counter-Attack."""
        fight = Fight(self.seat, who, aim=aim)
        attack = combat_odds.attacking(self.play, fight)
        dodged, countered = (
            combat_odds.of_fight(self.play, fight, attack, combat_odds.defending(self.play, fight, response))
            for response in ("dodge", "counter")
        )
        return FightOdds(
            min(dodged.wins, countered.wins), min(dodged.kills, countered.kills), countered.loses, countered.dies
        )

    def gain_by_attack(self, who: int) -> float:
        likely = self.fight_odds(who)
        dealt, taken = (
            fighters.damage_taken(self.play, victim, max(fighters.grips(self.play, other).values())[1], 1)
            for victim, other in ((who, self.seat), (self.seat, who))
        )
        risk = 0.6 * likely.loses * worth.of_health(self.play, self.seat, -taken)  # They often Dodge instead.
        return likely.wins * min(8, -worth.of_health(self.play, who, -dealt)) + risk

    def chase(self, who: int, deed: str, why: str) -> Goal:
        option = StealFrom(who) if deed == "steal" else Attack(str(who))
        return Goal(self.space(who), why, (option.id,))

    @cached_property
    def fight(self) -> Fight:
        return msgspec.convert(self.facts, Fight)

    def on_wield(self) -> Choice:
        fight, countering = self.fight, self.fight.attacker != self.seat

        def merit(name: str) -> float:
            grip = fighters.grips(self.play, self.seat)[name]
            attack = combat_odds.attacking(self.play, fight, grip, countering)
            defence = combat_odds.defending(self.play, fight, fight.response, grip if countering else None)
            likely = combat_odds.of_fight(self.play, fight, attack, defence)
            if countering:
                return likely.loses * grip[1] + 2 * likely.dies - 2 * likely.wins
            return likely.wins * max(1, attack.damage) + 2 * likely.kills

        best = max(fighters.best_grips(self.play, self.seat), key=merit)
        return Choice(best, "It is the best balance of dice and damage for this blow.")

    def on_declare(self) -> Choice:
        return Choice("back", "An ordinary Attack already wields your strongest Weapons.")

    def on_forced_medicine(self) -> Choice:
        return Choice("use", "It is what you fought for.")

    def use_adrenaline(self) -> Choice | None:
        """A person may have held it back before the computer took the seat."""
        if "adrenaline" in self.options and self.seat in marks.ADRENALINE_HELD_BACK.get(self.play):
            return Choice("adrenaline", "Adrenaline only adds dice.")
        return None

    def on_respond(self) -> Choice:
        return self.use_adrenaline() or self._defence()

    def _defence(self) -> Choice:
        fight = self.fight
        attack = combat_odds.attacking(self.play, fight, rolled=self.play.option("defence") == "seen")
        dodge, counter = (
            combat_odds.of_fight(self.play, fight, attack, combat_odds.defending(self.play, fight, response))
            for response in ("dodge", "counter")
        )
        hurts = self.stance(fight.attacker) < 0 if fight.attacker else fighters.full_health(self.play, fight.figure) > 0
        dread, stays = self.cost_of_losing(fight, attack.damage), self.holds_ground()
        for_dodging = dodge.loses * (-1.5 if stays else 0.2) - dodge.wins * dread
        harm_dealt = 1.2 * counter.loses + 2 * counter.dies if hurts else 0
        for_countering = harm_dealt - counter.wins * dread
        if self.rushing or for_dodging >= for_countering:
            return Choice("dodge", "A Dodge is the surest way to come to no harm.")
        if stays:
            return Choice("counter", "A Dodge could take you off this space, where you are needed.")
        return Choice("counter", "You stand a good enough chance of beating this attack outright.")
