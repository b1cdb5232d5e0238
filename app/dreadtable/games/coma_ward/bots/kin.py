"""Fetch the keepsake, find the kin by trading, and rob a pair that is about to leave."""

from functools import cached_property

from dreadtable.games.coma_ward import envelope, hospital, players
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.patient import Patient
from dreadtable.games.coma_ward.phenomena import kin
from dreadtable.referee.bots import Choice


class Relative(Patient):
    @cached_property
    def is_orphan(self) -> bool:
        return self.role not in kin.FAMILIES

    @cached_property
    def partner(self) -> int:
        """If a trade has shown them."""
        card = envelope.role_card(self.play, self.seat)
        return card.value if card else 0

    @cached_property
    def candidates(self) -> list[int]:
        """Who may yet be their kin. Someone who has fetched only another family's half is unlikely to be."""
        if self.partner or self.is_orphan:
            return [who for who in self.others if who == self.partner]
        unmet = [who for who in self.others if kin.meeting(self.seat, who) not in self.play.words("met")]
        likely = [who for who in unmet if self._halves(who) or not players.items(self.play, who, "special")]
        return sorted(likely or unmet, key=lambda who: -self._halves(who))

    def _halves(self, who: int) -> int:
        return 0 if self.is_orphan else kin.keepsakes(self.play, who, self.role)

    def stance(self, who: int) -> float:
        return 1 if who in (self.seat, self.partner) else 0 if self.is_orphan or who in self.candidates else -1

    def treasures(self, card: str) -> bool:
        return self.play.pieces[card].component == envelope.design(self.play, f"half-{self.role}")

    def value(self, card: str) -> float:
        return super().value(card) + 4 * (self.item(card).type == "special" and not self.is_orphan)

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
                self.item(card).type != "special" or (self.treasures(card) and self._halves(taker))
            ):
                return card, f"Any trade shows whether {self.name(other)} is your kin."
        return "", ""

    def on_turn(self) -> Choice:
        return (self.deal() if self.rushing else None) or super().on_turn()

    def _fetch(self, space: str) -> Aim:
        return Aim(space, f"Half of your keepsake lies in {self.called(space)}.", ("pick-up",))

    def _leave(self, *deeds: str) -> Aim:
        door = kin.door(self.play)
        return Aim(door, f"Your kin must meet you in {self.called(door)}.", deeds, True)

    def rush(self) -> Aim:
        if self.is_orphan:
            return self.wait("You need only stay alive.")
        lying = self.placed(f"half-{self.role}")
        return self._fetch(self.nearest(lying)) if lying else self._leave()

    def pursue(self) -> Aim:
        if self.is_orphan:
            space = max(
                self.reach,
                key=lambda each: self.comfort(each) - len(players.on(self.play, each)) + (each == self.here) * 1.1,
            )
            return Aim(space, "You need only stay alive, so keep out of trouble.", post=True)
        lying, own, door = self.placed(f"half-{self.role}"), self._halves(self.seat), kin.door(self.play)
        if lying:
            space = self.nearest(lying)
            idle = [who for who in self.candidates if not players.items(self.play, who, "special")]
            if not own or not any(self.far(space, self.space(who)) < self.far(space) for who in idle):
                return self._fetch(space)
        for who in self.others:
            if self._halves(who) and who not in self.candidates:
                return self.chase(who, "steal", f"{self.name(who)} is no kin of yours, but has half of your keepsake.")
        rivals = [who for who in self.others if self.stance(who) < 0 and players.items(self.play, who, "special")]
        marks = [who for who in rivals if self.space(who) == door == self.here]
        if marks and not self.prospect(marks[0], "steal").dies:
            return Aim(
                door, f"Without that half, {self.name(marks[0])} cannot leave first.", (f"steal:{marks[0]}",), True
            )
        if self.here != door and not hospital.is_gone(self.play, door):
            return self._leave()._replace(post=False)
        return self._leave()
