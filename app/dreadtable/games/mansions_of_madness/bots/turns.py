"""Plans what is left of an investigator's turn: the best order of steps and one Action."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from dreadtable.games.mansions_of_madness import (
    abilities,
    bars,
    deeds,
    frights,
    investigators,
    monsters,
    rooms,
    spells,
)
from dreadtable.games.mansions_of_madness.bots.appraisal import Appraisal
from dreadtable.games.mansions_of_madness.bots.survey import BARRIER, LOCK, SHUT, gaps, steps
from dreadtable.games.mansions_of_madness.causes import Cause
from dreadtable.games.mansions_of_madness.chances import UNARMED
from dreadtable.games.mansions_of_madness.turn import FIRE_DAMAGE
from dreadtable.games.mansions_of_madness.vocabulary import Ability
from dreadtable.table.words import bold

LEAD, ESCAPE, LEAST = 14.0, 30.0, 0.1
NEARNESS: dict[float, float] = {0: 0.4, 1: 0.3, 2: 0.25}  # the share of a monster's damage to expect, by distance
EFFORT = 0.02  # of a step, so that nobody walks for nothing


class Deed(NamedTuple):
    worth: float
    option: str
    why: str
    purpose: str  # to follow "you can"


class Plan(NamedTuple):
    worth: float
    path: tuple[str, ...] = ()  # as far as the deed, if there is one
    deed: Deed | None = None


class Planner:
    def __init__(self, appraisal: Appraisal, who: int, options: Collection[str]) -> None:
        self.appraisal, self.errands, self.survey = appraisal, appraisal.errands, appraisal.survey
        self.play, self.who, self.options = appraisal.play, who, options
        self.here, self.errand, self.careful = self.survey.party[who], self.errands.of(who), not self.errands.rushing
        self.room_of, self.going = self.survey.plan.room_of, self.survey.going(who)
        self.gaps, self.steps = gaps(self.going, self.errand.spaces), steps(self.going)
        self.lit = bool(investigators.change(self.play, who, "light"))
        self.runs = not investigators.barred_by(self.play, who, "running")
        self.crowded = set(self.survey.monsters.values())
        self._plans: dict[tuple[str, int, bool, bool], Plan] = {}
        self._deeds: dict[str, Deed | None] = {}
        self._strikes: dict[str, list[tuple[int, Deed]]] = {}
        self._dangers: dict[str, float] = {}
        self._evasions: dict[str, tuple[float, float]] = {}
        self._entries: dict[str, float] = {}

    def plan(self) -> Plan:
        return self._from(self.here, deeds.moves_left(self.play, self.who), not self.play.number("acted"), False)

    def _from(self, space: str, moves: int, action: bool, evaded: bool) -> Plan:
        key = space, moves, action, evaded and space in self.crowded
        if key not in self._plans:
            self._plans[key] = max(self._ways_on(*key), key=lambda plan: plan.worth)
        return self._plans[key]

    def _ways_on(self, space: str, moves: int, action: bool, evaded: bool) -> Iterator[Plan]:
        yield Plan(self.resting(space))
        if self.careful and space in self.crowded and space not in self._evasions:
            self._evasions[space] = self._evading(space)
        evading, survival = (0, 1) if evaded else self._evasions.get(space, (0, 1))
        if (moves or action) and self._can_escape(space):
            yield Plan(ESCAPE + moves, (), Deed(ESCAPE, "escape", "The way out is open, so take it.", "escape"))
        if action and (deed := self._deed(space)):
            left = moves - (deed.option == "explore" and self._is_dark(space))
            fighting = deed.purpose.startswith("attack")
            if left >= 0:
                after = self._from(space, left, False, evaded or not fighting).worth
                # It is done at the first chance, since the keeper may interfere.
                worth = deed.worth if fighting else deed.worth * survival - evading
                yield Plan(worth + after + moves * EFFORT, (), deed)
        if moves or (action and self.runs):
            for other, cost in self.steps[space].items():
                entry = self._entering(other) if self.room_of[other] != self.room_of[space] else 0
                if entry < SHUT and (cost < 1 + BARRIER or not self.survey.plan.ways(space).get(other)):
                    rest = self._from(other, max(0, moves - 1), action and moves > 0, False)
                    yield Plan(rest.worth - entry - evading - EFFORT, (other, *rest.path), rest.deed)

    # What places cost

    def resting(self, space: str) -> float:
        """The worth of ending the turn there."""
        if space not in self._dangers:
            self._dangers[space] = self._danger(space) if self.careful else 0
        return -self.errand.haste * self.gaps[space] - self._dangers[space]

    def _is_dark(self, space: str) -> bool:
        return self.room_of[space] in self.survey.dark and not self.lit

    def _danger(self, space: str) -> float:
        survey, appraisal = self.survey, self.appraisal
        danger = appraisal.damage(self.who, FIRE_DAMAGE) * 1.3 if self.room_of[space] in survey.burning else 0
        for name, bite in self._bites.items():
            gap = survey.gap(monsters.kind_of(self.play, name).breed, space, (survey.monsters[name],))
            danger += min(4, bite) * NEARNESS.get(gap, 0)
        return danger + 4 * (appraisal.dark_is_deadly and self._is_dark(space))

    @cached_property
    def _bites(self) -> dict[str, float]:
        survey = self.survey
        near = (name for name, there in survey.monsters.items() if survey.gap("beast", self.here, (there,)) <= 5)
        return {
            name: self.appraisal.damage(self.who, survey.bite(name)) for name in near if not survey.is_stunned(name)
        }

    def _evading(self, space: str) -> tuple[float, float]:
        """What it costs, and the chance of living through it."""
        names = [n for n in monsters.in_space(self.play, space) if f"{self.who}:{n}" not in self.play.words("evaded")]
        totals = {0.0: 1.0}  # The blows add up, and it is the sum that kills.
        for name, check in zip(names, frights.evasions(self.play, self.who, names), strict=True):
            chance, bite, before, totals = check.chance(self.play), self.survey.bite(name), totals, defaultdict(float)
            for total, share in before.items():
                totals[total] += share * chance
                totals[total + bite] += share * (1 - chance)
        health = investigators.health(self.play, self.who)
        cost = sum(share * self.appraisal.damage(self.who, total) for total, share in totals.items() if total)
        return cost, sum(share for total, share in totals.items() if total < health)

    def _entering(self, space: str) -> float:
        play, who, room = self.play, self.who, self.room_of[space]
        if room not in self._entries:
            lock = self.survey.locks.get(room, "")
            # A lock's toll is in the distances too. It is paid here at a discount, so that meeting it is progress.
            cost = 0.0 if not lock else SHUT if bars.why_futile(play, who, lock) else LOCK * self.errand.haste * 0.8
            if self.careful and (self.crowded or self.survey.burning):
                tests = frights.horrors(play, who, frights.to_face(play, who, room))
                failures = sum(1 - each.chance(play) for each in tests) + 0.4 * (room in self.survey.burning)
                cost += min(3, failures * self.appraisal.horror(who, 1)) if failures else 0
            self._entries[room] = cost
        return self._entries[room]

    # What can be done where

    def _can_escape(self, space: str) -> bool:
        there = self.errand.deed == "escape" and space in self.errand.spaces and self.errands.may_leave(self.who)
        return there and (space != self.here or "escape" in self.options)

    def _deed(self, space: str) -> Deed | None:
        if space not in self._deeds:
            found = [*self._searches(space), *self._rites(space), *self._attacks(space)]
            if space == self.here:
                found = [deed for deed in (*found, *self._others()) if deed.option in self.options]
            self._deeds[space] = max((deed for deed in found if deed.worth > LEAST), default=None)
        return self._deeds[space]

    def _searches(self, space: str) -> Iterator[Deed]:
        survey, room = self.survey, self.room_of[space]
        pile = [card for card in survey.piles.get(room, ()) if card != survey.locks.get(room)]
        obstacle = survey.obstacles.get(room, "")
        if not pile or (pile[0] == obstacle and bars.why_futile(self.play, self.who, obstacle)):
            return
        if room == self.errands.lead[0]:
            yield Deed(LEAD, "explore", f"Search here: this is {self.errands.lead[1]}.", "search")
        elif self.errand.deed == "search" and space in self.errand.spaces:
            yield Deed(3, "explore", "Search here, for whatever may help.", "search")
        elif self.careful:
            shown = (self.play.pieces[card] for card in pile if self.play.pieces[card].up)
            items = (survey.pack.items.get(card.component) for card in shown)
            worth = sum(min(4, self.appraisal.item(item, self.who)) for item in items if item)
            if not obstacle and not self.play.pieces[pile[-1]].up:
                worth += 0.9 + 0.8 * (len(pile) > 1) + 0.6 * (not investigators.meets(self.play, self.who, ["armed"]))
            yield Deed(worth, "explore", "There may be something of use here, and it is on your way.", "search")

    def _may_perform(self, rite: Ability, space: str) -> bool:
        survey, play = self.survey, self.play
        if rite.at and space not in (survey.spaces(rite.at) or [self.here]):
            return False
        if rite.holding and not investigators.holding(play, self.who, rite.holding):
            return False
        company = set(investigators.in_room(play, space)) - {self.who}
        corpse = not self.errands.burns_corpses or {space, self.here}.intersection(survey.marked("corpse"))
        return bool(corpse and (company or "together" not in rite.when))

    def _rites(self, space: str) -> Iterator[Deed]:
        objective = self.survey.objective
        for n, rite in enumerate(objective.rites if objective else (), 1):
            if rite in self.errands.rites and self._may_perform(rite, space):
                worth = 1 + self.appraisal.of(rite.effects, Cause(rite.name, self.who, chooser=self.who))
                why = f"{bold(rite.name or 'The rite')} brings the objective nearer."
                yield Deed(worth, f"use:rite-{n}", why, "work on the objective")

    def _attacks(self, space: str) -> Iterator[Deed]:
        for name, there in self.survey.monsters.items():
            away = self.survey.plan.ranges(there).get(space)
            if away is not None and away <= self._reach and (self.careful or name in self.errands.quarry):
                if name not in self._strikes:
                    self._strikes[name] = list(self._means(name))
                yield from (deed for reach, deed in self._strikes[name] if away <= reach)

    @cached_property
    def _reach(self) -> int:
        arms = (item.weapon.range for item in investigators.items(self.play, self.who).values() if item.weapon)
        return max((0, *arms, *(spell.range for spell in spells.known(self.play, self.who).values())))

    def _means(self, name: str) -> Iterator[tuple[int, Deed]]:
        play, who, appraisal, foe = self.play, self.who, self.appraisal, monsters.called(self.play, name)
        held = {} if investigators.barred_by(play, who, "weapons") else investigators.items(play, who)
        arms = [(card, item.weapon, bold(item.name)) for card, item in held.items() if item.weapon]
        breed, purpose = monsters.kind_of(play, name).breed, f"attack {foe}"
        for card, weapon, means in (*arms, (UNARMED, None, "A bare-handed attack")):
            dealt = appraisal.blow(who, weapon, breed, self.survey.life(name))
            worth = dealt * appraisal.per_wound(name)
            why = f"{means} is your best chance to hurt {foe}."
            yield weapon.range if weapon else 0, Deed(worth, f"attack:{card}:{name}", why, purpose)
        for spell in spells.known(play, who).values() if not investigators.barred_by(play, who, "spells") else ():
            if spell.target == "monster":
                worth = appraisal.spell(spell, Cause(spell.name, who, name, who))
                why = f"{bold(spell.name)} is your best chance against {foe}."
                yield spell.range, Deed(worth, f"cast:{spell.id}", why, purpose)

    def powers(self, free: bool) -> Iterator[Deed]:
        """Less the worth of keeping what can be used only once."""
        for key, power in abilities.powers(self.play, self.who).items() if self.careful else ():
            ability = power.ability
            if ability.free == free and f"use:{key}" in self.options and not key.startswith("rite-"):
                worth = self.appraisal.of(ability.effects, Cause(power.name, self.who, chooser=self.who))
                once = ability.discard or self.play.component(power.card).kind == "trait"
                keeping = (1.2 if self.survey.objective else 1.9) * once
                why = f"This is a good moment for {bold(power.name)}."
                yield Deed(worth - keeping, f"use:{key}", why, f"use {bold(power.name)}")

    def _others(self) -> Iterator[Deed]:
        play, who, here = self.play, self.who, self.here
        yield from self.powers(False)
        for spell in spells.known(play, who).values() if self.careful else ():
            for ally in investigators.in_room(play, here) if spell.target != "monster" else ():
                worth = self.appraisal.spell(spell, Cause(spell.name, who, chooser=who), ally)
                why = f"{investigators.called(play, ally)} needs {bold(spell.name)}."
                yield Deed(worth, f"cast:{spell.id}", why, "cast a spell")
        if self.careful and "burn" in self.options and not self.errands.burns_corpses:
            worth = 1.2 * len(rooms.in_space(play, "corpse", here))
            yield Deed(worth, "burn", "A corpse that is burnt cannot rise.", "burn a corpse")
        for other, barrier in self.survey.plan.ways(here).items():
            if barrier and self.gaps[other] + BARRIER < self.gaps[here]:
                yield Deed(BARRIER + 3, f"unbar:{barrier}", "The barrier is in your way.", "unbar the door")
        if self.errand.deed == "escape" and here in self.errand.spaces and not deeds.exits(play, who):
            for door in self.survey.plan.doors[here]:
                yield Deed(LEAD, f"unbar:{door.barrier}", "The barrier blocks the way out.", "unbar the door")
