"""A turn, and the questions that cards ask, as they are in the Prologue and in every Phenomenon."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property

from msgspec import json

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, hospital, odds, players, review, searching
from dreadtable.games.coma_ward.bots.bearings import Aim
from dreadtable.games.coma_ward.bots.keeping import Keeping
from dreadtable.games.coma_ward.pack.content import SEARCH, Effect, Effects, content
from dreadtable.referee.bots import Choice
from dreadtable.table.words import bold

ITEM, HALLUCINATION = 1.5, -0.9  # what each is worth, on the whole
FIGHTS = ("attack", "steal", "inject", "main:smash")


class Patient(Keeping):
    @abstractmethod
    def pursue(self) -> Aim:
        """It is asked at any prompt, so it reads the table and not the options."""

    @abstractmethod
    def rush(self) -> Aim:
        """Straight to the nearest thing that their goal calls for."""

    @cached_property
    def aim(self) -> Aim:
        if not self.here:
            return Aim(hospital.start(self.play), "")
        return self.rush() if self.rushing else self.pursue()

    def wait(self, why: str) -> Aim:
        return Aim(self.here, why)

    def choose(self) -> Choice:
        return self.by_kind() or Choice(self.offered("go-on") or next(iter(self.options)), "Play goes on from here.")

    # The turn

    def on_turn(self) -> Choice:
        aim, arrived = self.aim, self.aim.space == self.here
        deed = next((option for start in aim.deeds for option in self.starting(start)), "") if arrived else ""
        act = Choice(deed, aim.why) if deed else self.go(aim)
        if not self.rushing:
            act = self.care() or self._hurry() or act or self._spare_action()
            act = act and (self._prepare(act.option) or act)
        idle = self.play.number("acted") or not arrived
        return act or Choice("end", "You have done all that you can this turn." if idle else aim.why)

    def _free_effects(self) -> Iterator[tuple[str, str, Effects, float]]:
        """The Neurosis and the Items that can be used: each option, its name, its effects, and what it uses up."""
        if "neurosis" in self.options:
            name = bold(players.side(self.play, self.seat).name)
            yield "neurosis", name, players.tier(self.play, self.seat).ability, 0
        for card, item in self.items.items():
            if f"use:{card}" in self.options and not self.treasures(card):
                yield f"use:{card}", stock.called(self.play, card), item.effects, self.value(card)

    def care(self) -> Choice | None:
        if "flip" in self.options:
            return Choice("flip", "The hidden side has more Adrenaline, and you may not be this calm again.")
        lasting = [each for each in players.tier(self.play, self.seat).ability if each.do not in ("dice", "step")]
        if "neurosis" in self.options and self.gain(lasting) > 0.5:
            return Choice("neurosis", "Your Neurosis does you more good than harm just now.")
        return self.remedy() or self.deal()

    def _landings(self, effect: Effect) -> list[str]:
        floor = hospital.floor_of(self.here)
        if effect.what in ("stairs", "elevator"):
            return [hospital.hall(floor, effect.what)]
        places = {"room": self.rooms, "player": [*map(self.space, self.others)], "start": [hospital.start(self.play)]}
        return places.get(effect.what, []) if self.ways.rides else []

    def _saving(self, effect: Effect) -> float:
        """In Moves, on the way to their aim."""
        if effect.do == "place" and self.ways.rides:
            gaps = (self.far(self.aim.space, each) for each in self._landings(effect))
            return self.far(self.aim.space) - min(gaps, default=self.far(self.aim.space))
        return effect.amount * (effect.do in ("moves", "step"))

    def _hurry(self) -> Choice | None:
        short = self.far(self.aim.space) - self.moves
        if short <= 0 or self.play.number("acted") or self.here in self.ways.locked:
            return None
        for option, name, effects, price in self._free_effects():
            own = [each for each in effects if each.who in ("you", "chosen")]
            saving = sum(self._saving(each) for each in own if players.meets(self.play, self.seat, each.when))
            rest = self.gain(each for each in effects if each.do not in ("place", "step"))
            if saving > 0 and 0.3 * saving + (saving >= short) + rest > price:
                return Choice(option, f"{name} gets you to {self.called(self.aim.space)} sooner.")
        return None

    def _check_of(self, option: str) -> tuple[str, int] | None:
        if option == "rummage" or (option.startswith("move:") and hospital.is_empty(self.play, option[5:])):
            return "focus", SEARCH
        if option.startswith(("force:", *FIGHTS)):
            return "strength", 2
        deed = option.split(":")[1] if option.startswith("main:") else ""
        return envelope.current(self.play).check(self.play, self.seat, deed) if deed else None

    def _prepare(self, coming: str) -> Choice | None:
        """Dice for the roll that is about to be made."""
        if not (check := self._check_of(coming)):
            return None
        stake = 4 if coming.startswith(("rummage", "move:")) else 8
        for option, name, effects, price in self._free_effects():
            if any(each.do == "dice" and each.amount > 0 for each in effects):
                better = odds.passing_after(self.play, self.seat, *check, effects) - self.chance_of(*check)
                rest = self.gain(each for each in effects if each.do != "dice" or each.who != "you")
                if stake * better + rest > 0.7 * price:
                    return Choice(option, f"{name} adds dice to a roll that is about to be made.")
        return None

    def search_gain(self, space: str) -> float:
        if not hospital.is_room(self.play, space) or searching.marks(self.play, self.seat, space):
            return 0
        room = players.excess(self.play, self.seat) < 0
        frail = 1 + (self.health(self.seat) < 3) + 2 * (self.health(self.seat) < 2)
        return self._searching * ITEM * (1 if room else 0.4) + (1 - self._searching) * HALLUCINATION * frail

    @cached_property
    def _searching(self) -> float:
        return self.chance_of("focus", SEARCH)

    def comfort(self, space: str) -> float:
        """What its Room would do to them, if their turn ended there."""
        if (room := hospital.room(self.play, space)) is None:
            return 0
        arriving = searching.on_stopping(self.play, self.seat, space) if space != self.here else ()
        company = any(self.space(who) == space for who in self.others)
        there = {"company": company, "alone": not company} | ({"still": False} if space != self.here else {})
        return sum(
            self.gain_on(self.seat, effect)
            for effect in (*room.turn_end, *arriving)
            if effect.who in ("you", "here", "all")
            and all(there.get(each, players.meets(self.play, self.seat, [each])) for each in effect.when)
        )

    def harry(self, who: int, why: str) -> Aim:
        """Attack, unless the odds are so poor that it is better to look for a Weapon first."""
        rooms = [room for room in self.reach if self.search_gain(room) > 0]
        if rooms and self.gain_by_attack(who) < 0:
            why = f"{self.name(who)} is too strong for you as you are, so look for a Weapon."
            return Aim(min(rooms, key=lambda room: self.far(room, self.space(who))), why, ("rummage",))
        return self.chase(who, "attack", why)

    def _spare_action(self) -> Choice | None:
        if "pick-up" in self.options and self.pile_gain(self.here) > 0.4:
            return Choice("pick-up", "Your main action is free, and this is worth having.")
        if "rummage" in self.options and not self.aim.post and self.search_gain(self.here) > 0:
            return Choice("rummage", "Your main action is free, and an Item is likelier than a fright.")
        return None

    # What cards ask

    def on_read(self) -> Choice:
        return Choice("go-on", "Go on once everyone has heard it.")

    def on_look(self) -> Choice:
        return Choice("go-on", "Go on once you have read it.")

    def on_hallucination(self) -> Choice:
        return Choice(self.chance.choice(list(self.options)), "Only the Narrator knows the results, so follow a whim.")

    @cached_property
    def effect(self) -> Effect:
        return json.decode(str(self.facts["effect"]), type=Effect)

    def on_choose(self) -> Choice:
        best = max(self.options, key=lambda option: self.gain(self.effect.options[int(option) - 1].effects))
        return Choice(best, "As you are now, it does you the most good, or the least harm.")

    def threat(self, who: int) -> float:
        """How near they look to winning, from 0 to 1."""
        return self.health(who) / 5

    def _aimed(self, who: int, effect: Effect) -> float:
        if effect.do == "bet":  # Their own side's win is theirs already.
            placed = any(bet.startswith(f"{self.seat}:") for bet in self.play.words("bets"))
            return 0 if placed else max(0, -self.stance(who)) * (1 + self.threat(who))
        if effect.do == "step":
            return 0.3 if who == self.seat else -0.2 * self.stance(who) * (1 + self.threat(who))
        return self.gain_on(who, effect) * (1 + self.threat(who) * (self.stance(who) < 0))

    def on_do(self) -> Choice:
        who = max(map(int, self.options), key=lambda who: self._aimed(who, self.effect))
        whom = "yourself" if who == self.seat else self.name(who)
        return Choice(str(who), f"It serves you best to use it on {whom}.")

    def on_entity(self) -> Choice:
        effects = content(self.play).ghosts[self.play.pieces[review.entity(self.play, self.seat)].component].effects
        gain = sum(
            max((self._aimed(who, each) for who in self.living), default=0)
            if each.who == "chosen"
            else self.gain([each])
            for each in effects
        )
        if gain > 0 and not self.rushing:
            return Choice("use", "It helps your cause, and comes back next round.")
        return Choice("round", "It would not help your cause this round.")

    def _spaces(self, staying: str) -> dict[str, str]:
        return {option: staying if option == "stay" else option.removeprefix("move:") for option in self.options}

    def landmarks(self) -> list[str]:
        """Where anyone can tell that a player wants to be."""
        return list(envelope.current(self.play).sought(self.play))

    def on_step(self) -> Choice:
        who = int(str(self.facts.get("subject", self.seat)))
        if who == self.seat:
            return self.on_place()
        if self.stance(who) >= 0:
            return Choice("stay", f"{self.name(who)} knows best where to stand.")
        spaces, goals = self._spaces(self.space(who)), self.landmarks() or [self.space(who)]
        best = max(spaces, key=lambda option: min(self.far(goal, spaces[option]) for goal in goals))
        return Choice(best, f"It puts {self.name(who)} farthest out of the way.")

    def on_place(self) -> Choice:
        spaces = self._spaces(self.here)
        best = min(spaces, key=lambda option: (self.far(self.aim.space, spaces[option]), option != "stay"))
        return Choice(best, f"It leaves you nearest to {self.called(self.aim.space)}, where you want to be.")

    on_ride = on_portal = on_step_away = on_place

    def on_unlock(self) -> Choice:
        best = min(self.options, key=lambda room: (not players.on(self.play, room), self.far(room, self.aim.space)))
        return Choice(best, "It is the locked Room that is most in the way.")
