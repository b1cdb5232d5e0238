"""Share out the Allies, and lead them upstairs."""

from dreadtable.games.coma_ward import envelope
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.patient import Patient
from dreadtable.games.coma_ward.phenomena import flood


class Rescuer(Patient):
    def _waiting(self) -> list[str]:
        led = [ally for who in self.living for ally in flood.following(self.play, who)]
        allies = envelope.placed(self.play, "ally").items()
        return [space for ally, space in allies if ally not in led and space != flood.refuge(self.play)]

    def _fetch(self, space: str) -> Aim:
        refuge = flood.refuge(self.play)
        if flood.following(self.play, self.seat):
            return Aim(refuge, f"The one whose hand you hold is safe only in {self.called(refuge)}.", post=True)
        if not self._waiting():
            return Aim(refuge, "Nobody is left to fetch, so keep above the water.")
        return Aim(space, f"Someone waits in {self.called(space)} for a hand to hold.", ("main:coax",))

    def rush(self) -> Aim:
        return self._fetch(self.nearest(self._waiting()))

    def pursue(self) -> Aim:
        free = [who for who in self.living if not flood.following(self.play, who)]
        waiting = self._waiting()
        return self._fetch(self.share(waiting, free) if waiting else self.here)
