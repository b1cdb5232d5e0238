"""Get the band, and keep it out of everyone's reach."""

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.games.coma_ward.rules.combat.fighters import Fight
from dreadtable.games.coma_ward.rules.phenomena import band


class BandBot(PatientBot):
    alone = True

    def threat(self, who: int) -> float:
        progress = band.stamps(self.play).get(who, 0) / max(1, self.number("stamps"))
        return progress + 1 if who == band.holder(self.play) else progress

    def cost_of_losing(self, fight: Fight, damage: int) -> float:
        return (
            10
            if fight.aim == "steal" and band.holder(self.play) == self.seat
            else super().cost_of_losing(fight, damage)
        )

    def rush(self) -> Goal:
        holder = band.holder(self.play)
        if holder == self.seat:
            return Goal(self.here, "Ending your turn with the band earns a stamp.", must_stay=True)
        if holder:
            return self.chase(holder, "steal", f"{self.name(holder)} has the band, and you can Steal it.")
        space = self.nearest(self.placed("band"))
        return Goal(space, f"The band lies in {self.called(space)}.", ("pick-up",))

    def _danger(self, space: str) -> float:
        """From those who could get there, by their dice. Beyond their reach, farther is still better."""
        total = 0.0
        for who in self.others:
            spare = self.distance(space, self.space(who)) - self.pace(who)
            dice = players.stat(self.play, who, "strength") + fighters.best_dice(self.play, who)
            total += dice * (1 if spare <= 0 else 0.5 / spare)
        return total - self.room_worth(space)

    def pursue(self) -> Goal:
        holder = band.holder(self.play)
        if holder == self.seat:
            space = min(self.reach, key=self._danger)
            return Goal(space, "It is where the band is hardest for the others to get at.", must_stay=True)
        if holder and self.space(holder) in self.reach:
            theft, blow = self.fight_odds(holder, "steal"), self.fight_odds(holder)
            if blow.kills >= theft.wins * 0.9:
                return self.chase(holder, "attack", f"One blow would finish {self.name(holder)}, who has the band.")
        return self.rush()
