"""Fetch the keepsake, find the kin by trading, and rob a pair that is about to leave."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.envelopes import envelope, roles
from dreadtable.games.coma_ward.rules.option_ids import StealFrom
from dreadtable.games.coma_ward.rules.phenomena import kin
from dreadtable.referee.bots import Choice


class KinBot(PatientBot):
    @cached_property
    def is_orphan(self) -> bool:
        return self.role not in kin.FAMILIES

    @cached_property
    def partner(self) -> int:
        """If a trade has shown them."""
        card = roles.role_card(self.play, self.seat)
        return card.value if card else 0

    @cached_property
    def candidates(self) -> list[int]:
        """Who may yet be their kin. Someone who has fetched only another family's half is unlikely to be."""
        if self.partner or self.is_orphan:
            return [who for who in self.others if who == self.partner]
        unmet = [who for who in self.others if kin.meeting(self.seat, who) not in marks.PAIRS_MET.get(self.play)]
        likely = [who for who in unmet if self._halves(who) or not players.items(self.play, who, "special")]
        return sorted(likely or unmet, key=lambda who: -self._halves(who))

    def _halves(self, who: int) -> int:
        return 0 if self.is_orphan else kin.keepsakes(self.play, who, self.role)

    def stance(self, who: int) -> float:
        return 1 if who in (self.seat, self.partner) else 0 if self.is_orphan or who in self.candidates else -1

    def needs_for_goal(self, card: str) -> bool:
        return self.play.pieces[card].component == envelope.design(self.play, f"half-{self.role}")

    def value(self, card: str) -> float:
        is_half = self.item(card).type == "special" and not self.is_orphan
        return super().value(card) + (4 if is_half else 0)

    def goodwill(self, other: int) -> float:
        """Even a half may go to one who holds its like."""
        if other not in self.candidates:
            return 0
        return 20 if other == self.partner or self._halves(other) else 3

    def offer_to(self, other: int) -> tuple[str, str]:
        """The least Item that either has room for. A half goes only to whoever holds its like."""
        if self.partner or other not in self.candidates:
            return super().offer_to(other)
        gifts = [(card, other) for card in self.items] + [(card, self.seat) for card in players.items(self.play, other)]
        for card, taker in sorted(
            gifts, key=lambda gift: (self.value(gift[0]) > 4, gift[1] != other, self.value(gift[0]))
        ):
            if self.fits(card, taker) and (
                self.item(card).type != "special" or (self.needs_for_goal(card) and self._halves(taker))
            ):
                return card, f"Any trade shows whether {self.name(other)} is your kin."
        return "", ""

    def on_turn(self) -> Choice:
        return (self.deal() if self.rushing else None) or super().on_turn()

    def _fetch(self, space: str) -> Goal:
        return Goal(space, f"Half of your keepsake lies in {self.called(space)}.", ("pick-up",))

    def _leave(self, *actions: str) -> Goal:
        door = kin.door(self.play)
        return Goal(door, f"Your kin must meet you in {self.called(door)}.", actions, True)

    def rush(self) -> Goal:
        if self.is_orphan:
            return self.wait("You need only stay alive.")
        lying = self.placed(f"half-{self.role}")
        return self._fetch(self.nearest(lying)) if lying else self._leave()

    def pursue(self) -> Goal:
        if self.is_orphan:
            space = max(
                self.reach,
                key=lambda each: (
                    self.room_worth(each) - len(players.on(self.play, each)) + (1.1 if each == self.here else 0)
                ),
            )
            return Goal(space, "You need only stay alive, so keep out of trouble.", must_stay=True)
        lying, own, door = self.placed(f"half-{self.role}"), self._halves(self.seat), kin.door(self.play)
        if lying:
            space = self.nearest(lying)
            idle = [who for who in self.candidates if not players.items(self.play, who, "special")]
            if not own or not any(self.distance(space, self.space(who)) < self.distance(space) for who in idle):
                return self._fetch(space)
        for who in self.others:
            if self._halves(who) and who not in self.candidates:
                return self.chase(who, "steal", f"{self.name(who)} is no kin of yours, but has half of your keepsake.")
        rivals = [who for who in self.others if self.stance(who) < 0 and players.items(self.play, who, "special")]
        victims = [who for who in rivals if self.space(who) == door == self.here]
        if victims and not self.fight_odds(victims[0], "steal").dies:
            return Goal(
                door,
                f"Without that half, {self.name(victims[0])} cannot leave first.",
                (StealFrom(victims[0]).id,),
                True,
            )
        if self.here != door and not hospital.is_gone(self.play, door):
            return self._leave()._replace(must_stay=False)
        return self._leave()
