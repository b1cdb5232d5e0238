"""A turn, and the questions that cards ask, as they are in the Prologue and in every Phenomenon."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import cached_property

from msgspec import json

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import numbered
from dreadtable.games.coma_ward.bots.items import ItemsBot
from dreadtable.games.coma_ward.bots.navigation import Goal
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import SEARCH, Effect, Effects, content
from dreadtable.games.coma_ward.rules import card_conditions, hospital, marks, option_ids, players
from dreadtable.games.coma_ward.rules.card_effects import CARDS, NO_EFFECT, Cause
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.combat import elimination
from dreadtable.games.coma_ward.rules.envelopes import epilogue, mechanism
from dreadtable.games.coma_ward.rules.option_ids import ForceDoor, MainAction, MoveTo, UseItem
from dreadtable.games.coma_ward.rules.searching import room_effects, rummaging
from dreadtable.referee.bots import Choice
from dreadtable.table.words import bold

ITEM, HALLUCINATION = 1.5, -0.9  # what each is worth, on the whole
FLIP = Choice("flip", "The hidden side has more Adrenaline, and you may not be this calm again.")


def _is_price(effect: Effect) -> bool:
    return effect.who == "you" and (effect.do, effect.amount > 0) in (("terror", True), ("health", False))


class PatientBot(ItemsBot):
    @abstractmethod
    def pursue(self) -> Goal:
        """Where to go and what to do there. It is asked at any prompt, so it reads the table and not the options."""

    @abstractmethod
    def rush(self) -> Goal:
        """Straight to the nearest thing that their goal calls for."""

    @cached_property
    def goal(self) -> Goal:
        if not self.here:
            return Goal(hospital.start(self.play), "")
        return self.rush() if self.rushing else self.pursue()

    def wait(self, why: str) -> Goal:
        return Goal(self.here, why)

    def choose(self) -> Choice:
        return self.by_kind() or Choice(self.offered("go-on") or next(iter(self.options)), "Play goes on from here.")

    # The turn

    def _on_offer(self, wanted: str) -> str:
        """That option or, for a Phenomenon's action that is named with no target, the first with any."""
        if wanted in self.options:
            return wanted
        return next((each.id for each in MainAction.among(self.options) if MainAction(each.name).id == wanted), "")

    def on_turn(self) -> Choice:
        goal, arrived = self.goal, self.goal.space == self.here
        deed = next(filter(None, map(self._on_offer, goal.actions)), "") if arrived else ""
        act = Choice(deed, goal.why) if deed else self.go(goal)
        if not self.rushing:
            act = self.use_adrenaline() or self.upkeep() or self._hurry() or act or self._spare_action()
            act = act and (self._prepare(act.option) or act)
        idle = marks.MAIN_ACTION_TAKEN.get(self.play) or not arrived
        return act or Choice("end", "You have done all that you can this turn." if idle else goal.why)

    @cached_property
    def _can_use_neurosis(self) -> bool:
        """Whether it is on offer, and more would come of it than its price in Terror or Health."""
        if "neurosis" not in self.options:
            return False
        ability = players.tier(self.play, self.seat).ability
        benefits = [each for each in ability if not _is_price(each)]
        return CARDS.is_useful(self.play, benefits or ability, Cause("", self.seat))

    def _free_effects(self) -> Iterator[tuple[str, str, Effects, float]]:
        """The Neurosis and the Items that can be used: each option, its name, its effects, and what it uses up."""
        if self._can_use_neurosis:
            name = bold(players.side(self.play, self.seat).name)
            yield "neurosis", name, players.tier(self.play, self.seat).ability, 0
        for card, item in self.items.items():
            if self.can_use(card):
                yield UseItem(card).id, stock.called(self.play, card), item.effects, self.value(card)

    def upkeep(self) -> Choice | None:
        """A free action that is worth taking whatever the goal."""
        if "flip" in self.options:
            return FLIP
        lasting = [each for each in players.tier(self.play, self.seat).ability if each.do not in ("dice", "step")]
        if self._can_use_neurosis and self.gain(lasting) > 0.5:
            return Choice("neurosis", "Your Neurosis does you more good than harm just now.")
        return self.use_item() or self.deal()

    def _landings(self, effect: Effect) -> list[str]:
        floor = floor_plan.floor_of(self.here)
        if effect.what in ("stairs", "elevator"):
            return [floor_plan.hall(floor, effect.what)]
        places = {"room": self.rooms, "player": [*map(self.space, self.others)], "start": [hospital.start(self.play)]}
        return places.get(effect.what, []) if self.distances.rides else []

    def _saving(self, effect: Effect) -> float:
        """In Moves, on the way to their goal."""
        if effect.do == "place" and self.distances.rides:
            gaps = (self.distance(self.goal.space, each) for each in self._landings(effect))
            return self.distance(self.goal.space) - min(gaps, default=self.distance(self.goal.space))
        return effect.amount if effect.do in ("moves", "step") else 0

    def _hurry(self) -> Choice | None:
        """A free action that gets them to their goal sooner."""
        short = self.distance(self.goal.space) - self.moves
        if short <= 0 or marks.MAIN_ACTION_TAKEN.get(self.play) or self.here in self.distances.locked:
            return None
        for option, name, effects, price in self._free_effects():
            own = [each for each in effects if each.who in ("you", "chosen")]
            saving = sum(self._saving(each) for each in own if card_conditions.meets(self.play, self.seat, each.when))
            rest = self.gain(each for each in effects if each.do not in ("place", "step"))
            if saving > 0 and 0.3 * saving + (1 if saving >= short else 0) + rest > price:
                return Choice(option, f"{name} gets you to {self.called(self.goal.space)} sooner.")
        return None

    def _check_of(self, option: str) -> tuple[str, int] | None:
        """The Check that an option leads to. A fight counts as Strength 2+."""
        move, added = MoveTo.match(option), MainAction.match(option)
        if option == "rummage" or (move and hospital.is_empty(self.play, move.space)):
            return "focus", SEARCH
        if ForceDoor.match(option) or option_ids.is_attack(option) or (added and added.name == "smash"):
            return "strength", 2
        return mechanism.current(self.play).check(self.play, self.seat, added.name) if added else None

    def _prepare(self, coming: str) -> Choice | None:
        """Dice for the roll that is about to be made."""
        if not (check := self._check_of(coming)):
            return None
        stake = 4 if coming == "rummage" or MoveTo.match(coming) else 8
        for option, name, effects, price in self._free_effects():
            if any(each.do == "dice" and each.amount > 0 for each in effects):
                better = check_odds.passing_after(self.play, self.seat, *check, effects) - self.chance_of(*check)
                rest = self.gain(each for each in effects if each.do != "dice" or each.who != "you")
                if stake * better + rest > 0.7 * price:
                    return Choice(option, f"{name} adds dice to a roll that is about to be made.")
        return None

    def search_gain(self, space: str) -> float:
        if not hospital.is_room(self.play, space) or rummaging.rummage_marks(self.play, self.seat, space):
            return 0
        room = players.items_over_limit(self.play, self.seat) < 0
        frail = {0: 4, 1: 4, 2: 2}.get(self.health(self.seat), 1)
        return self._searching * ITEM * (1 if room else 0.4) + (1 - self._searching) * HALLUCINATION * frail

    @cached_property
    def _searching(self) -> float:
        return self.chance_of("focus", SEARCH)

    def room_worth(self, space: str) -> float:
        """What its Room would do to them, if their turn ended there."""
        if (room := hospital.room(self.play, space)) is None:
            return 0
        arriving = room_effects.on_stopping(self.play, self.seat, space) if space != self.here else ()
        company = any(self.space(who) == space for who in self.others)
        there = {"company": company, "alone": not company} | ({"still": False} if space != self.here else {})
        return sum(
            self.gain_on(self.seat, effect)
            for effect in (*room.turn_end, *arriving)
            if effect.who in ("you", "here", "all")
            and all(there.get(each, card_conditions.meets(self.play, self.seat, [each])) for each in effect.when)
        )

    def attack_or_arm(self, who: int, why: str) -> Goal:
        """Attack, unless the odds are so poor that it is better to look for a Weapon first."""
        rooms = [room for room in self.reach if self.search_gain(room) > 0]
        if rooms and self.gain_by_attack(who) < 0:
            why = f"{self.name(who)} is too strong for you as you are, so look for a Weapon."
            return Goal(min(rooms, key=lambda room: self.distance(room, self.space(who))), why, ("rummage",))
        return self.chase(who, "attack", why)

    def _spare_action(self) -> Choice | None:
        if "pick-up" in self.options and self.pile_gain(self.here) > 0.4:
            return Choice("pick-up", "Your main action is free, and this is worth having.")
        if "rummage" in self.options and not self.goal.must_stay and self.search_gain(self.here) > 0:
            return Choice("rummage", "Your main action is free, and an Item is likelier than a fright.")
        return None

    # What cards ask

    def on_read(self) -> Choice:
        return Choice("go-on", "Go on once everyone has heard it.")

    def on_look(self) -> Choice:
        return Choice("go-on", "Go on once you have read it.")

    def on_count_quirk(self) -> Choice:
        return Choice("go-on", "Count only what you really did.")

    def on_flip(self) -> Choice:
        if self.rushing:
            return Choice("keep", "Your Neurosis is no part of your plan.")
        return FLIP

    def on_extra_moves(self) -> Choice:
        return self.go(self.goal) or Choice("stay", "There is nowhere that you would rather be.")

    def on_hallucination(self) -> Choice:
        return Choice(self.chance.choice(list(self.options)), "Only the Narrator knows the results, so follow a whim.")

    @cached_property
    def effect(self) -> Effect:
        return json.decode(str(self.facts["effect"]), type=Effect)

    def on_choose(self) -> Choice:
        best = max(self.options, key=lambda option: self.gain(numbered(self.effect.options)[option].effects))
        return Choice(best, "As you are now, it does you the most good, or the least harm.")

    def threat(self, who: int) -> float:
        """How near they look to winning, from 0 to 1."""
        return self.health(who) / 5

    def _aimed(self, who: int, effect: Effect) -> float:
        if effect.do == "bet":  # Their own side's win is theirs already.
            placed = self.seat in epilogue.bets(self.play)
            return 0 if placed else max(0, -self.stance(who)) * (1 + self.threat(who))
        if effect.do == "step":
            return 0.3 if who == self.seat else -0.2 * self.stance(who) * (1 + self.threat(who))
        return self.gain_on(who, effect) * (1 + self.threat(who) if self.stance(who) < 0 else 1)

    def on_do(self) -> Choice:
        def merit(who: int) -> float:
            return 0 if self.options[str(who)].odds == NO_EFFECT else self._aimed(who, self.effect)

        who = max(map(int, self.options), key=merit)
        whom = "yourself" if who == self.seat else self.name(who)
        return Choice(str(who), f"It serves you best to use it on {whom}.")

    def on_entity(self) -> Choice:
        effects = (
            content(self.play)
            .entity_cards[self.play.pieces[elimination.entity_card(self.play, self.seat)].component]
            .effects
        )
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
        """Where each option leads. Some prompts offer Moves, and others bare spaces."""
        leads_to = {move.id: move.space for move in MoveTo.among(self.options)} | {"stay": staying}
        return {option: leads_to.get(option, option) for option in self.options}

    def landmarks(self) -> list[str]:
        """Where anyone can tell that a player wants to be."""
        return list(mechanism.current(self.play).goal_spaces(self.play))

    def on_step(self) -> Choice:
        who = int(str(self.facts.get("subject", self.seat)))
        if who == self.seat:
            return self.on_place()
        if self.stance(who) >= 0:
            return Choice("stay", f"{self.name(who)} knows best where to stand.")
        spaces, goals = self._spaces(self.space(who)), self.landmarks() or [self.space(who)]
        best = max(spaces, key=lambda option: min(self.distance(goal, spaces[option]) for goal in goals))
        return Choice(best, f"It puts {self.name(who)} farthest out of the way.")

    def on_place(self) -> Choice:
        spaces = self._spaces(self.here)
        best = min(spaces, key=lambda option: (self.distance(self.goal.space, spaces[option]), option != "stay"))
        return Choice(best, f"It leaves you nearest to {self.called(self.goal.space)}, where you want to be.")

    on_ride = on_portal = on_step_away = on_place

    def on_unlock(self) -> Choice:
        best = min(
            self.options, key=lambda room: (not players.on(self.play, room), self.distance(room, self.goal.space))
        )
        return Choice(best, "It is the locked Room that is most in the way.")
