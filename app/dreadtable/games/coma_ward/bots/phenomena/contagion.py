"""Brew the cure while clean. Once infected, keep the Medicine from the Still; as the Carrier, kiss too."""

from functools import cached_property

from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.bots.patient import PatientBot
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.phenomena import contagion
from dreadtable.referee.bots import Choice

ENOUGH_KISSES = 2  # The first may meet a Glove.


class ContagionBot(PatientBot):
    @cached_property
    def is_infected(self) -> bool:
        return contagion.is_infected(self.play, self.seat)

    @cached_property
    def still(self) -> str:
        return contagion.still_room(self.play) or self.here

    def stance(self, who: int) -> float:
        return 1 if who == self.seat else -0.5 if self.is_infected else min(0.5, super().stance(who))

    def needs_for_goal(self, card: str) -> bool:
        return self.item(card).type == "medicine" and not (self.is_infected and self.item(card).effects)

    def _medicine(self, who: int) -> int:
        return len(players.items(self.play, who, "medicine"))

    def _lying(self) -> list[str]:
        items = hospital.lying(self.play, "item").items()
        return [space for card, space in items if self.item(card).type == "medicine"]

    def _brew(self) -> Goal:
        return Goal(self.still, f"Two of you can brew Medicine in {self.called(self.still)}.", ("main:brew",), True)

    def _fetch(self, space: str) -> Goal:
        use = "must be kept from the Still" if self.is_infected else "would make a dose"
        return Goal(space, f"The Medicine in {self.called(space)} {use}.", ("pick-up",))

    def rush(self) -> Goal:
        if self.is_infected:
            return Goal(self.nearest(map(self.space, self.others)), "You can only infect someone on your space.")
        return (
            self._brew() if self._medicine(self.seat) or not self._lying() else self._fetch(self.nearest(self._lying()))
        )

    def pursue(self) -> Goal:
        if self.is_infected:
            return self._hinder()
        wanted, own = self.number("doses") - marks.DOSES.get(self.play), self._medicine(self.seat)
        carried, pace = sum(map(self._medicine, self.living)), self.pace(self.seat)
        lying = [
            space
            for space in self._lying()
            if self.turns_away(space) + self.distance(self.still, space) / pace + own <= self.rounds_left
            and self.pile_gain(space) > 1
        ]
        if self.here == self.still and own and players.others(self.play, self.seat):
            return self._brew()
        waiting = [who for who in self.others if self.space(who) == self.still and self._medicine(who)]
        at_still = [who for who in self.others if self.space(who) == self.still]
        if waiting and len(at_still) < 2 and not self.turns_away(self.still):
            return self._brew()._replace(why=f"{self.name(waiting[0])} needs a second pair of hands at the Still.")
        if lying and not own:
            return self._fetch(self.share(lying, [who for who in self.living if not self._medicine(who)]))
        if lying and carried < wanted and not self.turns_away(self.nearest(lying)):
            return self._fetch(self.nearest(lying))
        hoarders = [who for who in self.others if self._medicine(who) and self.space(who) != self.still]
        if not own and not waiting and hoarders and self.rounds_left < self.number("rounds") / 2:
            who = min(hoarders, key=lambda who: self.distance(self.space(who)))
            return self.chase(who, "steal", f"{self.name(who)} has Medicine, and is not bringing it to the Still.")
        return self._brew()

    def _kisses(self, who: int) -> int:
        return int(self.memory.get("kisses", {}).get(str(who), 0))

    def _seems_infected(self, who: int) -> bool:
        """This player has kissed them enough, or caught it from them, or has seen them set upon someone."""
        kissed = self._kisses(who) >= ENOUGH_KISSES
        return (
            kissed
            or who == self.memory.get("touched")
            or any(self.has_attacked(who, other) for other in self.play.seats)
        )

    def _would_help(self, who: int) -> bool:
        """Company at the Still is just what a brewer needs."""
        return self.space(who) == self.still and set(players.on(self.play, self.still)) <= {who, self.seat}

    def _court(self, clean: list[int]) -> Goal:
        """With no theft, since a Dodge would take them out of reach of the Kiss."""

        def cost(who: int) -> float:
            there = (each for each in players.in_order(self.play, self.seat)[1:] if self.space(each) == self.space(who))
            turns: float = self.turns_away(self.space(who))
            if next(there) not in clean:  # The Kiss would go to someone who has had enough.
                turns += 1.5
            if self._would_help(who) and self._medicine(who) and not self._kisses(who):
                turns += 1
            return turns - 0.6 * self._kisses(who) - 0.2 * self._medicine(who)

        prey = min(clean, key=cost)
        return Goal(self.space(prey), f"End your turn with {self.name(prey)}, to pass a Kiss.", must_stay=True)

    def _hinder(self) -> Goal:
        clean = [who for who in self.others if self._kisses(who) < ENOUGH_KISSES]
        if clean and self.role == "carrier":
            return self._court(clean)
        lying = [space for space in self._lying() if self.pile_gain(space) > 1]
        victims = [who for who in self.others if self._medicine(who) and not self._seems_infected(who)]
        victims = [who for who in victims if not self._would_help(who)]
        if lying and not (victims and self.turns_away(self.nearest(lying))):
            return self._fetch(self.nearest(lying))
        if victims:
            prey = min(victims, key=lambda who: self.distance(self.space(who)))
            return self.chase(prey, "steal", f"{self.name(prey)} has Medicine that must not reach the Still.")
        space = self.nearest(each for each in self.reach if each != self.still)
        return Goal(space, "Keep away from the Still, where it takes two to brew.")

    def on_touch(self) -> Choice:
        other = str(self.facts["what"])
        if not self.is_infected:
            self.memory["touched"] = int(other or 0)
            if contagion.has_tag(self.play, self.seat, contagion.GLOVE_USED):
                return Choice("bare-hand", "Your Glove is used up.")
            return Choice("glove", "You cannot tell who is infected, and the Glove keeps you clean this once.")
        if self.role != "carrier" and (len(self.living) < 5 or self.memory.get("kisses")):
            return Choice("bare-hand", "If nobody is left clean, only the Carrier wins.")
        if other:
            self.memory.setdefault("kisses", {})[other] = self._kisses(int(other)) + 1
        return Choice("kiss", "Whoever you infect stops wanting the cure.")
