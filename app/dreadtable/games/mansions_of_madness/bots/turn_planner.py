"""Plans what is left of an investigator's turn: the best order of steps and one Action."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import NamedTuple

from dreadtable.games.mansions_of_madness.bots.board import BARRIER, LOCK, SHUT, distances, steps
from dreadtable.games.mansions_of_madness.bots.evaluation import Evaluator
from dreadtable.games.mansions_of_madness.pack.vocabulary import Ability
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests, horror_tests
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.combat.combat_cards import UNARMED
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.features_and_statuses.fire import FIRE_DAMAGE
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities, locks_and_obstacles, turn_steps
from dreadtable.games.mansions_of_madness.rules.option_ids import AttackWith, CastOption, UnbarDoor, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.story import escaping
from dreadtable.table.words import bold

LEAD, ESCAPE, LEAST = 14.0, 30.0, 0.1
NEARNESS: dict[float, float] = {0: 0.4, 1: 0.3, 2: 0.25}  # the share of a monster's damage to expect, by distance
EFFORT = 0.02  # of a step, so that nobody walks for nothing


class Action(NamedTuple):
    worth: float
    option: str
    why: str
    purpose: str  # to follow "you can"


class Plan(NamedTuple):
    worth: float
    path: tuple[str, ...] = ()  # as far as the action, if there is one
    action: Action | None = None


class Planner:
    def __init__(self, evaluator: Evaluator, who: int, options: Collection[str]) -> None:
        self.evaluator, self.tasks, self.board = evaluator, evaluator.tasks, evaluator.board
        self.play, self.who, self.options = evaluator.play, who, options
        self.here, self.task, self.careful = self.board.party[who], self.tasks.of(who), not self.tasks.rushing
        self.room_of, self.mover = self.board.plan.room_of, self.board.mover(who)
        self.distances, self.steps = distances(self.mover, self.task.spaces), steps(self.mover)
        self.lit = bool(investigators.change(self.play, who, "light"))
        self.runs = not investigators.forbidden_by(self.play, who, "running")
        self.crowded = set(self.board.monsters.values())
        self._plans: dict[tuple[str, int, bool, bool], Plan] = {}
        self._actions: dict[str, Action | None] = {}
        self._attacks_on: dict[str, list[tuple[int, Action]]] = {}
        self._dangers: dict[str, float] = {}
        self._evasions: dict[str, tuple[float, float]] = {}
        self._entries: dict[str, float] = {}

    def plan(self) -> Plan:
        return self._from(
            self.here, turn_steps.moves_left(self.play, self.who), not marks.ACTION_USED.get(self.play), False
        )

    def _from(self, space: str, moves: int, has_action: bool, evaded: bool) -> Plan:
        key = space, moves, has_action, evaded and space in self.crowded
        if key not in self._plans:
            self._plans[key] = max(self._ways_on(*key), key=lambda plan: plan.worth)
        return self._plans[key]

    def _ways_on(self, space: str, moves: int, has_action: bool, evaded: bool) -> Iterator[Plan]:
        yield Plan(self.resting(space))
        if self.careful and space in self.crowded and space not in self._evasions:
            self._evasions[space] = self._evading(space)
        evading, survival = (0, 1) if evaded else self._evasions.get(space, (0, 1))
        if (moves or has_action) and self._can_escape(space):
            yield Plan(ESCAPE + moves, (), Action(ESCAPE, "escape", "The way out is open, so take it.", "escape"))
        if has_action and (action := self._action(space)):
            left = moves - 1 if action.option == "explore" and self._is_dark(space) else moves
            fighting = action.purpose.startswith("attack")
            if left >= 0:
                after = self._from(space, left, False, evaded or not fighting).worth
                # It is done at the first chance, since the keeper may interfere.
                worth = action.worth if fighting else action.worth * survival - evading
                yield Plan(worth + after + moves * EFFORT, (), action)
        if moves or (has_action and self.runs):
            for other, cost in self.steps[space].items():
                entry = self._entering(other) if self.room_of[other] != self.room_of[space] else 0
                if entry < SHUT and (cost < 1 + BARRIER or not self.board.plan.ways(space).get(other)):
                    rest = self._from(other, max(0, moves - 1), has_action and moves > 0, False)
                    yield Plan(rest.worth - entry - evading - EFFORT, (other, *rest.path), rest.action)

    # What places cost

    def resting(self, space: str) -> float:
        """The worth of ending the turn there."""
        if space not in self._dangers:
            self._dangers[space] = self._danger(space) if self.careful else 0
        return -self.task.urgency * self.distances[space] - self._dangers[space]

    def _is_dark(self, space: str) -> bool:
        return self.room_of[space] in self.board.dark and not self.lit

    def _danger(self, space: str) -> float:
        board, evaluator = self.board, self.evaluator
        danger = evaluator.damage(self.who, FIRE_DAMAGE) * 1.3 if self.room_of[space] in board.burning else 0
        for name, damage_of in self._damage_nearby.items():
            distance = board.distance(monsters.kind_of(self.play, name).breed, space, (board.monsters[name],))
            danger += min(4, damage_of) * NEARNESS.get(distance, 0)
        return danger + (4 if evaluator.dark_is_deadly and self._is_dark(space) else 0)

    @cached_property
    def _damage_nearby(self) -> dict[str, float]:
        board = self.board
        near = (name for name, there in board.monsters.items() if board.distance("beast", self.here, (there,)) <= 5)
        return {
            name: self.evaluator.damage(self.who, board.damage_of(name)) for name in near if not board.is_stunned(name)
        }

    def _evading(self, space: str) -> tuple[float, float]:
        """What it costs, and the chance of living through it."""
        names = [n for n in monsters.in_space(self.play, space) if not marks.EVADE_TESTED.has(self.play, self.who, n)]
        totals = {0.0: 1.0}  # The blows add up, and it is the sum that kills.
        for name, pending in zip(names, evade_tests.pending(self.play, self.who, names), strict=True):
            chance, damage_of, before, totals = (
                pending.chance(self.play),
                self.board.damage_of(name),
                totals,
                defaultdict(float),
            )
            for total, share in before.items():
                totals[total] += share * chance
                totals[total + damage_of] += share * (1 - chance)
        health = investigators.health(self.play, self.who)
        cost = sum(share * self.evaluator.damage(self.who, total) for total, share in totals.items() if total)
        return cost, sum(share for total, share in totals.items() if total < health)

    def _entering(self, space: str) -> float:
        play, who, room = self.play, self.who, self.room_of[space]
        if room not in self._entries:
            lock = self.board.locks.get(room, "")
            # A lock's cost is in the distances too. It is paid here at a discount, so that meeting it is progress.
            cost = (
                0.0
                if not lock
                else SHUT
                if locks_and_obstacles.why_futile(play, who, lock)
                else LOCK * self.task.urgency * 0.8
            )
            if self.careful and (self.crowded or self.board.burning):
                tests = horror_tests.pending(play, who, horror_tests.to_test_against(play, who, room))
                failures = sum(1 - each.chance(play) for each in tests) + (0.4 if room in self.board.burning else 0)
                cost += min(3, failures * self.evaluator.horror(who, 1)) if failures else 0
            self._entries[room] = cost
        return self._entries[room]

    # What can be done where

    def _can_escape(self, space: str) -> bool:
        there = self.task.action == "escape" and space in self.task.spaces and self.tasks.may_leave(self.who)
        return there and (space != self.here or "escape" in self.options)

    def _action(self, space: str) -> Action | None:
        if space not in self._actions:
            found = [*self._searches(space), *self._rites(space), *self._attacks(space)]
            if space == self.here:
                found = [action for action in (*found, *self._others()) if action.option in self.options]
            self._actions[space] = max((action for action in found if action.worth > LEAST), default=None)
        return self._actions[space]

    def _searches(self, space: str) -> Iterator[Action]:
        board, room = self.board, self.room_of[space]
        pile = [card for card in board.piles.get(room, ()) if card != board.locks.get(room)]
        obstacle = board.obstacles.get(room, "")
        if not pile or (pile[0] == obstacle and locks_and_obstacles.why_futile(self.play, self.who, obstacle)):
            return
        if room == self.tasks.lead[0]:
            yield Action(LEAD, "explore", f"Search here: this is {self.tasks.lead[1]}.", "search")
        elif self.task.action == "search" and space in self.task.spaces:
            yield Action(3, "explore", "Search here, for whatever may help.", "search")
        elif self.careful:
            shown = (self.play.pieces[card] for card in pile if self.play.pieces[card].up)
            items = (board.pack.items.get(card.component) for card in shown)
            worth = sum(min(4, self.evaluator.item(item, self.who)) for item in items if item)
            if not obstacle and not self.play.pieces[pile[-1]].up:
                armed = investigators.meets(self.play, self.who, ["armed"])
                worth += 0.9 + (0.8 if len(pile) > 1 else 0) + (0 if armed else 0.6)
            yield Action(worth, "explore", "There may be something of use here, and it is on your way.", "search")

    def _may_perform(self, rite: Ability, space: str) -> bool:
        board, play = self.board, self.play
        if rite.at and space not in (board.spaces(rite.at) or [self.here]):
            return False
        if rite.holding and not investigators.holding(play, self.who, rite.holding):
            return False
        company = set(investigators.in_room(play, space)) - {self.who}
        corpse = not self.tasks.burns_corpses or {space, self.here}.intersection(board.marked("corpse"))
        return bool(corpse and (company or "together" not in rite.when))

    def _rites(self, space: str) -> Iterator[Action]:
        objective = self.board.objective
        for n, rite in enumerate(objective.rites if objective else (), 1):
            if rite in self.tasks.rites and self._may_perform(rite, space):
                worth = 1 + self.evaluator.of(rite.effects, Cause(rite.name, self.who, chooser=self.who))
                why = f"{bold(rite.name or 'The rite')} brings the objective nearer."
                yield Action(worth, UseCard(card_abilities.rite_key(n)).id, why, "work on the objective")

    def _attacks(self, space: str) -> Iterator[Action]:
        for name, there in self.board.monsters.items():
            away = self.board.plan.ranges(there).get(space)
            if away is not None and away <= self._reach and (self.careful or name in self.tasks.wanted_dead):
                if name not in self._attacks_on:
                    self._attacks_on[name] = list(self._means(name))
                yield from (action for reach, action in self._attacks_on[name] if away <= reach)

    @cached_property
    def _reach(self) -> int:
        arms = (item.weapon.range for item in investigators.items(self.play, self.who).values() if item.weapon)
        return max((0, *arms, *(spell.range for spell in spells.known(self.play, self.who).values())))

    def _means(self, name: str) -> Iterator[tuple[int, Action]]:
        play, who, evaluator, foe = self.play, self.who, self.evaluator, monsters.called(self.play, name)
        held = {} if investigators.forbidden_by(play, who, "weapons") else investigators.items(play, who)
        arms = [(card, item.weapon, bold(item.name)) for card, item in held.items() if item.weapon]
        breed, purpose = monsters.kind_of(play, name).breed, f"attack {foe}"
        for card, weapon, means in (*arms, (UNARMED, None, "A bare-handed attack")):
            dealt = evaluator.average_damage(who, weapon, breed, self.board.health_left(name))
            worth = dealt * evaluator.per_wound(name)
            why = f"{means} is your best chance to hurt {foe}."
            yield weapon.range if weapon else 0, Action(worth, AttackWith(card, name).id, why, purpose)
        for spell in spells.known(play, who).values() if not investigators.forbidden_by(play, who, "spells") else ():
            if spell.target == "monster":
                worth = evaluator.spell(spell, Cause(spell.name, who, name, who))
                why = f"{bold(spell.name)} is your best chance against {foe}."
                yield spell.range, Action(worth, CastOption(spell.id).id, why, purpose)

    def abilities(self, free: bool) -> Iterator[Action]:
        """Less the worth of keeping what can be used only once."""
        for key, usable in card_abilities.abilities_of(self.play, self.who).items() if self.careful else ():
            ability = usable.ability
            if ability.free == free and UseCard(key).id in self.options and not usable.is_rite:
                worth = self.evaluator.of(ability.effects, Cause(usable.name, self.who, chooser=self.who))
                once = ability.discard or self.play.component(usable.card).kind == "trait"
                keeping = 0 if not once else 1.2 if self.board.objective else 1.9
                why = f"This is a good moment for {bold(usable.name)}."
                yield Action(worth - keeping, UseCard(key).id, why, f"use {bold(usable.name)}")

    def _others(self) -> Iterator[Action]:
        play, who, here = self.play, self.who, self.here
        yield from self.abilities(False)
        for spell in spells.known(play, who).values() if self.careful else ():
            for ally in investigators.in_room(play, here) if spell.target != "monster" else ():
                worth = self.evaluator.spell(spell, Cause(spell.name, who, chooser=who), ally)
                why = f"{investigators.called(play, ally)} needs {bold(spell.name)}."
                yield Action(worth, CastOption(spell.id).id, why, "cast a spell")
        if self.careful and "burn" in self.options and not self.tasks.burns_corpses:
            worth = 1.2 * len(rooms.in_space(play, "corpse", here))
            yield Action(worth, "burn", "A corpse that is burnt cannot rise.", "burn a corpse")
        for other, barrier in self.board.plan.ways(here).items():
            if barrier and self.distances[other] + BARRIER < self.distances[here]:
                yield Action(BARRIER + 3, UnbarDoor(barrier).id, "The barrier is in your way.", "unbar the door")
        if self.task.action == "escape" and here in self.task.spaces and not escaping.exits(play, who):
            for door in self.board.plan.doors[here]:
                yield Action(LEAD, UnbarDoor(door.barrier).id, "The barrier blocks the way out.", "unbar the door")
