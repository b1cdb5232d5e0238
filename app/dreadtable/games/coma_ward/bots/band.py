"""Get the band, and keep it out of everyone's reach."""

from dreadtable.games.coma_ward import fighters, players
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.patient import Patient
from dreadtable.games.coma_ward.fighters import Fight
from dreadtable.games.coma_ward.phenomena import band


class Runner(Patient):
    alone = True

    def threat(self, who: int) -> float:
        return band.stamps(self.play).get(who, 0) / max(1, self.number("stamps")) + (who == band.holder(self.play))

    def dread_of(self, fight: Fight, damage: int) -> float:
        return 10 if fight.aim == "steal" and band.holder(self.play) == self.seat else super().dread_of(fight, damage)

    def rush(self) -> Aim:
        holder = band.holder(self.play)
        if holder == self.seat:
            return Aim(self.here, "Ending your turn with the band earns a stamp.", post=True)
        if holder:
            return self.chase(holder, "steal", f"{self.name(holder)} has the band, and you can Steal it.")
        space = self.nearest(self.placed("band"))
        return Aim(space, f"The band lies in {self.called(space)}.", ("pick-up",))

    def _danger(self, space: str) -> float:
        """From those who could get there, by their dice. Beyond their reach, farther is still better."""
        total = 0.0
        for who in self.others:
            spare = self.far(space, self.space(who)) - self.pace(who)
            dice = players.stat(self.play, who, "strength") + fighters.best_dice(self.play, who)
            total += dice * (1 if spare <= 0 else 0.5 / spare)
        return total - self.comfort(space)

    def pursue(self) -> Aim:
        holder = band.holder(self.play)
        if holder == self.seat:
            space = min(self.reach, key=self._danger)
            return Aim(space, "It is where the band is hardest for the others to get at.", post=True)
        if holder and self.space(holder) in self.reach:
            theft, blow = self.prospect(holder, "steal"), self.prospect(holder)
            if blow.kills >= theft.wins * 0.9:
                return self.chase(holder, "attack", f"One blow would finish {self.name(holder)}, who has the band.")
        return self.rush()
