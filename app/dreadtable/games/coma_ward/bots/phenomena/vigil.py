"""Sit with the Sleeper and hold the Room, or seem to until the moment comes."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.combat import enemies
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.option_ids import Attack
from dreadtable.games.coma_ward.rules.phenomena import vigil


class VigilBot(PatientBot):
    @cached_property
    def sleeper(self) -> str:
        return vigil.sleeper_and_bed(self.play)[0]

    @cached_property
    def bed(self) -> str:
        return vigil.sleeper_and_bed(self.play)[1] or self.here

    @cached_property
    def is_false(self) -> bool:
        return self.role == "false-watcher"

    @cached_property
    def inside(self) -> list[str]:
        """The Figures in the Sleeper's Room, the most wounded first."""
        found = (figure for figure, space in enemies.shadows(self.play).items() if space == self.bed)
        return sorted(found, key=lambda figure: -envelope.tokens(self.play, figure))

    def _is_exposed(self, who: int) -> bool:
        return self.has_attacked(who, self.sleeper) or who in marks.BARRICADE_BREAKERS.get(self.play)

    def stance(self, who: int) -> float:
        if who == self.seat:
            return 1
        return -1 if self.is_false or self._is_exposed(who) else 1

    def holds_ground(self) -> bool:
        return self.here == self.bed and not self.is_false

    def _smother(self) -> Goal:
        return Goal(self.bed, "Alone with the Sleeper, you can attack them.", (Attack(self.sleeper).id,), True)

    def rush(self) -> Goal:
        if self.is_false:
            return self._smother()
        attacks = tuple(Attack(figure).id for figure in enemies.shadows(self.play))
        return Goal(self.bed, "The Sleeper is safe while you are not outnumbered there.", attacks, True)

    def pursue(self) -> Goal:
        if self.is_false:
            return self._betray()
        there = players.on(self.play, self.bed)
        traitors = [who for who in there if self.stance(who) < 0 and self.gain_by_attack(who) > 0]
        if self.inside:
            return Goal(self.bed, "The Figures here must not outnumber you.", (Attack(self.inside[0]).id,), True)
        if not vigil.barricade_at(self.play, self.bed):
            return Goal(self.bed, "A barricade keeps the Figures from the Sleeper.", ("main:barricade",), True)
        if traitors:
            return self.chase(
                traitors[0], "attack", f"{self.name(traitors[0])} has shown that they want the Sleeper gone."
            )
        return Goal(
            self.bed, "The Sleeper is safe while you are not outnumbered here.", must_stay=self.health(self.seat) < 4
        )

    def _betray(self) -> Goal:
        """Strike if left alone with them. Otherwise open the way for the Figures, once that will tell."""
        watchers = [who for who in self.others if self.space(who) == self.bed]
        doors = hospital.neighbours(self.play, self.bed, locks=False)
        coming = sum(
            self.distance(self.bed, each) <= self.number("moves") for each in enemies.shadows(self.play).values()
        )
        if not watchers:
            return self._smother()
        if vigil.barricade_at(self.play, self.bed) and coming > max(len(watchers), len(self.inside)):
            return Goal(
                self.bed, "Without the barricade, enough Figures get in to outnumber the rest.", ("main:clear",), True
            )
        if coming > len(watchers) and doors:
            rooms = (room for room in self.rooms if room != self.bed)
            away = min(rooms, key=lambda room: self.distance(room, self.bed), default=doors[0])
            return Goal(away, "With you gone, the Figures outnumber those who are left.")
        prey = max(watchers, key=self.gain_by_attack)
        if self._is_exposed(self.seat) and self.gain_by_attack(prey) > 0:
            return self.chase(prey, "attack", f"They know what you are, and {self.name(prey)} is in your way.")
        return Goal(self.bed, "Sit with the others, and seem to keep watch.")
