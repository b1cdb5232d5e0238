"""Whom a patient is for and against, and how they fight."""

from functools import cached_property
from typing import ClassVar

import msgspec

from dreadtable.games.coma_ward import fighters
from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.bearings import Aim, Bearings
from dreadtable.games.coma_ward.fighters import Fight, Prospect
from dreadtable.referee.bots import Choice


class Fighting(Bearings):
    alone: ClassVar[bool] = False  # everyone else is a rival

    def stance(self, who: int) -> float:
        """From 1, for one whose good is their own, to -1."""
        return 1 if who == self.seat else -1 if self.alone or self.has_struck(who, self.seat) else 1

    def holds_ground(self) -> bool:
        """Whether the step that a Dodge forces would be a loss."""
        return False

    def dread_of(self, fight: Fight, damage: int) -> float:
        """What losing it would cost."""
        if fight.aim != "attack":
            return 2
        return -worth.of_health(self.play, self.seat, -fighters.harm_done(self.play, self.seat, damage, 1))

    def prospect(self, who: int, aim: str = "attack") -> Prospect:
        """Against their better defence, and with the risk of a Counter-Attack."""
        fight = Fight(self.seat, who, aim=aim)
        attack = fighters.attacking(self.play, fight)
        dodged, countered = (
            fighters.prospect(self.play, fight, attack, fighters.defending(self.play, fight, response))
            for response in ("dodge", "counter")
        )
        return Prospect(
            min(dodged.wins, countered.wins), min(dodged.kills, countered.kills), countered.loses, countered.dies
        )

    def gain_by_attack(self, who: int) -> float:
        likely = self.prospect(who)
        dealt, taken = (
            fighters.harm_done(self.play, victim, max(fighters.grips(self.play, other).values())[1], 1)
            for victim, other in ((who, self.seat), (self.seat, who))
        )
        risk = 0.6 * likely.loses * worth.of_health(self.play, self.seat, -taken)  # They often Dodge instead.
        return likely.wins * min(8, -worth.of_health(self.play, who, -dealt)) + risk

    def chase(self, who: int, deed: str, why: str) -> Aim:
        return Aim(self.space(who), why, (f"{deed}:{who}",))

    @cached_property
    def fight(self) -> Fight:
        return msgspec.convert(self.facts, Fight)

    def on_wield(self) -> Choice:
        fight, countering = self.fight, self.fight.attacker != self.seat

        def merit(name: str) -> float:
            grip = fighters.grips(self.play, self.seat)[name]
            attack = fighters.attacking(self.play, fight, grip, countering)
            defence = fighters.defending(self.play, fight, fight.response, grip if countering else None)
            likely = fighters.prospect(self.play, fight, attack, defence)
            if countering:
                return likely.loses * grip[1] + 2 * likely.dies - 2 * likely.wins
            return likely.wins * max(1, attack.damage) + 2 * likely.kills

        return Choice(max(self.options, key=merit), "It is the best balance of dice and damage for this blow.")

    def on_respond(self) -> Choice:
        fight = self.fight
        attack = fighters.attacking(self.play, fight, rolled=self.play.option("defence") == "seen")
        dodge, counter = (
            fighters.prospect(self.play, fight, attack, fighters.defending(self.play, fight, response))
            for response in ("dodge", "counter")
        )
        hurts = self.stance(fight.attacker) < 0 if fight.attacker else fighters.full_health(self.play, fight.figure) > 0
        dread, stays = self.dread_of(fight, attack.damage), self.holds_ground()
        for_dodging = dodge.loses * (-1.5 if stays else 0.2) - dodge.wins * dread
        for_countering = hurts * (1.2 * counter.loses + 2 * counter.dies) - counter.wins * dread
        if self.rushing or for_dodging >= for_countering:
            return Choice("dodge", "A Dodge is the surest way to come to no harm.")
        if stays:
            return Choice("counter", "A Dodge could take you off this space, where you are needed.")
        return Choice("counter", "You stand a good enough chance of beating this attack outright.")
