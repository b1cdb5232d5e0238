"""Share out the Allies, and lead them upstairs."""

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.phenomena import flood


class FloodBot(PatientBot):
    def _waiting(self) -> list[str]:
        led = [ally for who in self.living for ally in flood.following(self.play, who)]
        allies = envelope.placed(self.play, "ally").items()
        return [space for ally, space in allies if ally not in led and space != flood.refuge(self.play)]

    def _fetch(self, space: str) -> Goal:
        refuge = flood.refuge(self.play)
        if flood.following(self.play, self.seat):
            return Goal(refuge, f"The one whose hand you hold is safe only in {self.called(refuge)}.", must_stay=True)
        if not self._waiting():
            return Goal(refuge, "Nobody is left to fetch, so keep above the water.")
        return Goal(space, f"Someone waits in {self.called(space)} for a hand to hold.", ("main:coax",))

    def rush(self) -> Goal:
        return self._fetch(self.nearest(self._waiting()))

    def pursue(self) -> Goal:
        free = [who for who in self.living if not flood.following(self.play, who)]
        waiting = self._waiting()
        return self._fetch(self.share(waiting, free) if waiting else self.here)
