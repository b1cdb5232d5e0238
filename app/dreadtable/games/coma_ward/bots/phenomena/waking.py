"""Gather Terror on the way to the secret Room, take the last fright there, and sedate whoever is ahead."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import card_conditions, players
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.option_ids import ForceMedicine, UseItem
from dreadtable.games.coma_ward.rules.phenomena import waking
from dreadtable.games.coma_ward.rules.searching import rummaging
from dreadtable.referee.bots import Choice

READY = 3  # Terror short of death, at which the last look is worth taking


class WakingBot(PatientBot):
    alone = True

    @cached_property
    def bed(self) -> str:
        return waking.bed_of(self.play, self.seat) or self.here

    @cached_property
    def short(self) -> int:
        return waking.fatal_terror(self.play, self.seat)

    @cached_property
    def fresh(self) -> list[str]:
        looked = waking.looked(self.play, self.seat).values()
        return [room for room in self.rooms if room not in looked]

    def threat(self, who: int) -> float:
        return 1 / max(1, waking.fatal_terror(self.play, who))

    def gain_on(self, who: int, effect: Effect) -> float:
        """Here Terror is progress, and so is lost Health, short of dying in the wrong place."""
        nearer = {"terror": effect.amount, "health": -effect.amount}.get(effect.do)
        if nearer is None:
            return 0.3 * super().gain_on(who, effect)
        left = waking.fatal_terror(self.play, who) if effect.do == "terror" else self.health(who)
        wakes = who == self.seat and effect.do == "terror" and self.here == self.bed
        return self.stance(who) * (nearer if nearer < left or wakes else -20)

    def search_gain(self, space: str) -> float:
        return 0

    def needs_for_goal(self, card: str) -> bool:
        return self.play.pieces[card].component == envelope.design(self.play, "sedative")

    def use_item(self) -> Choice | None:
        for use in UseItem.among(self.options):
            if self.gain(self.item(use.card).effects) > 0.5:
                return Choice(use.id, "It brings you nearer to the fright that will wake you.")
        return None

    def _fatal(self, room: str) -> float:
        return pools.chance(waking.stare_dice(self.play, self.seat, room), self.short - 1)

    def _last_look(self) -> Goal:
        if self.bed in self.fresh:
            return Goal(
                self.bed, f"A fright in {self.called(self.bed)}, your Room, could wake you.", ("main:stare",), True
            )
        if self.short == 1 and not self.rushing and not rummaging.rummage_marks(self.play, self.seat, self.bed):
            return Goal(
                self.bed, "You have looked here, but any Hallucination may be fright enough.", ("rummage",), True
            )
        sedatives = [UseItem(card).id for card in self.items if self.needs_for_goal(card)]
        return Goal(self.bed, "Only being sedated lets you look in your Room again.", (*sedatives, "main:doze"), True)

    def _look(self, room: str) -> Goal:
        return Goal(room, f"A look in {self.called(room)} adds Terror, on the way to your own Room.", ("main:stare",))

    def rush(self) -> Goal:
        rooms = [room for room in self.fresh if room != self.bed]
        return self._look(self.nearest(rooms)) if rooms and self.short > READY else self._last_look()

    def _sedate(self) -> Goal | None:
        needle = next(filter(self.needs_for_goal, self.items), "")
        for who in sorted(self.others, key=self.threat, reverse=True) if needle else ():
            ahead = waking.fatal_terror(self.play, who) <= min(READY, self.short - 2)
            if ahead and self.space(who) in self.reach and self.fight_odds(who, needle).wins > 0.25:
                return Goal(
                    self.space(who), f"{self.name(who)} is about to wake first.", (ForceMedicine(who, needle).id,)
                )
        return None

    def pursue(self) -> Goal:
        if sedate := self._sedate():
            return sedate
        rooms = [room for room in self.fresh if room != self.bed]
        hurried = (
            self.rounds_left <= self.turns_away(self.bed)
            and players.terror(self.play, self.seat) > card_conditions.SCARED
        )
        if self.short <= READY or hurried or not rooms or self.bed not in self.fresh:
            return self._last_look()
        urgency = 4 / self.short

        def cost(room: str) -> float:
            homeward = self.distance(self.bed, room) / self.pace(self.seat)
            return self.turns_away(room) + urgency * homeward + 6 * self._fatal(room) - 0.4 * self.room_worth(room)

        return self._look(min(rooms, key=lambda room: cost(room) + 0.01 * self.distance(room)))
