"""The keeper's evaluation: it knows his objective, and where his monsters would best stand."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.bots.board import Spaces, distances, every_effect
from dreadtable.games.mansions_of_madness.bots.evaluation import Evaluator
from dreadtable.games.mansions_of_madness.bots.tasks import Tasks
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, MOST_CARDS, Monster
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import horror_tests
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.features_and_statuses.fire import FIRE_DAMAGE
from dreadtable.games.mansions_of_madness.rules.investigator_turn import card_abilities, movement
from dreadtable.games.mansions_of_madness.rules.keeper_turn import placing_monsters
from dreadtable.games.mansions_of_madness.rules.option_ids import CastOption, UseCard
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import objectives

MISSION, SAMPLE, APPROACH = 2.5, 3.5, 0.6  # the first and last are for a step


class Difficulty(NamedTuple):
    """How hard a keeper tries."""

    actions: int = 20  # a turn. There is always a limit, since an owner's card may be free
    busy: float = 1  # the share of his turns in which he takes any, and does not hoard
    alert: float = 1  # the share of turns in which he remembers his Mythos and trauma cards
    plans: bool = True  # he works for his objective before it is revealed
    pursues: bool = True  # he works for it afterwards
    thrifty: bool = True  # he keeps threat back for something better
    cruel: bool = True  # he picks on the weak and on whoever matters most


class KeeperEvaluator(Evaluator):
    """Rates are still the investigators'. Whatever is called its worth to him has the other sign."""

    def __init__(self, tasks: Tasks, difficulty: Difficulty) -> None:
        super().__init__(tasks)
        self.difficulty = difficulty
        self._attack_worths: dict[tuple[int, float], float] = {}
        self._missions: dict[str, tuple[Spaces, float]] = {}

    @cached_property
    def keepers_goals(self) -> list[Goal]:
        objective = objectives.current(self.play) if self.difficulty.plans else self.board.objective
        return list(every_goal(objective.keeper)) if objective and self.difficulty.pursues else []

    @cached_property
    def dark_is_deadly(self) -> bool:
        objective = objectives.current(self.play) if self.keepers_goals else None
        return bool(objective and any("dark" in effect.when for effect in every_effect(objective.each_round)))

    def damage(self, who: int, amount: float) -> float:
        return 1.3 * super().damage(who, amount) if self.difficulty.cruel else 0.7 * amount

    def horror(self, who: int, amount: float) -> float:
        return 1.4 * super().horror(who, amount) if self.difficulty.cruel else 0.5 * amount

    # Where monsters stand

    @cached_property
    def samples_to_take(self) -> int:
        return max(0, self.keeper_wants("samples") - sum(map(self.board.samples, self.board.monsters)))

    def mission(self, name: str) -> tuple[Spaces, float]:
        """Where the objective wants a monster, if anywhere, and what a step that way is worth."""
        if name not in self._missions:
            board, carried = self.board, self.board.samples(name)
            goals = (g for g in self.keepers_goals if g.kind == "reaches" and monsters.matches(self.play, name, g.what))
            spaces = tuple(space for goal in goals for space in board.spaces(goal.at))
            self._missions[name] = spaces, MISSION
            if not spaces and carried and self.keeper_wants("samples"):
                distance = board.distance("humanoid", board.monsters[name], tuple(board.party.values()))
                hunting = self.samples_to_take and carried < 4 and distance <= (4 if carried < 2 else 2)
                self._missions[name] = () if hunting else board.marked("altar"), 0.5 + 0.6 * carried
        return self._missions[name]

    def attack_worth(self, who: int, damage_of: float) -> float:
        """The worth of a monster's attack on them."""
        if (who, damage_of) not in self._attack_worths:
            hiding = 0.3 if investigators.hiding_place(self.play, who) else 1
            self._attack_worths[who, damage_of] = hiding * (0.7 + 0.9 * self.damage(who, damage_of))
        return self._attack_worths[who, damage_of]

    def _hunting(self, kind: Monster, damage_of: float, space: str) -> float:
        board, found = self.board, [-APPROACH * 20]
        for who, there in board.party.items():
            distance = board.distance(kind.breed, space, (there,))
            # Beside them it can at least be walked into, or follow next turn.
            found.append(
                0.5 + self.attack_worth(who, damage_of) + (2 if self.samples_to_take else 0)
                if distance == 0
                else -APPROACH * distance
            )
        burns = board.plan.room_of[space] in board.burning
        return max(found) - (0.6 * FIRE_DAMAGE if burns else 0)

    def _horror_worth(self, kind: Monster, party: list[int]) -> float:
        return sum((1 - horror_tests.horror_test(who, kind).chance(self.play)) * self.horror(who, 1) for who in party)

    def position_worth(self, name: str, space: str) -> float:
        """The worth to him of a monster's being there, and of the horror tests that it causes on arriving."""
        board, kind, (goals, urgency) = self.board, monsters.kind_of(self.play, name), self.mission(name)
        hunting = self._hunting(kind, board.damage_of(name), space)
        worth = max(0, hunting) / 4 - urgency * board.distance(kind.breed, space, goals) if goals else hunting
        room_of = board.plan.room_of
        if room_of[space] != room_of[board.monsters[name]] and room_of[space] in self._occupied:
            worth += self._horror_worth(kind, horror_tests.witnesses(self.play, name, space))
        return worth

    @cached_property
    def _occupied(self) -> set[str]:
        return {self.board.plan.room_of[space] for space in self.board.party.values()}

    def newcomer(self, kind: Monster, space: str) -> float:
        """The worth to him of another monster there. Each adds less, since he can pay to move only so many."""
        health, damage_of = (
            sum(getattr(b, stat) for b in kind.backs) / len(kind.backs) for stat in ("health", "damage")
        )
        crowd = len(self.board.monsters) / (len(self.play.seats) - 1)
        worth = (5.4 + 0.5 * health + 0.8 * damage_of + (1.6 if self.samples_to_take else 0)) / (1 + 0.3 * crowd)
        if self.keeper_wants("reaches", kind.id):
            worth += 3
        horror_worth = self._horror_worth(kind, investigators.in_room(self.play, space))
        return worth + max(-2.0, self._hunting(kind, damage_of, space) * 0.8) + horror_worth

    def spare(self, name: str) -> float:
        """What he would lose by killing a monster to use its figure again."""
        board, kind = self.board, monsters.kind_of(self.play, name)
        hurt = monsters.count(self.play, name, "damage")
        return self.newcomer(kind, board.monsters[name]) - 0.4 * hurt + SAMPLE * board.samples(name)

    def rate_prowl(self, effect: Effect, cause: Cause) -> float:
        if cause.chooser != KEEPER:
            return super().rate_prowl(effect, cause)
        name, here = cause.it, self.board.monsters[cause.it]
        near = distances(self.board.mover(monsters.kind_of(self.play, name).breed), (here,))
        reach = [space for space, distance in near.items() if distance <= effect.amount]
        reach += [space for space, barrier in self.board.plan.ways(here).items() if barrier]
        return self.position_worth(name, here) - max(self.position_worth(name, space) for space in reach)

    def rate_send(self, effect: Effect, cause: Cause) -> float:
        best = max(
            self.position_worth(cause.it, space) for space in placing_monsters.destinations(self.play, effect, cause)
        )
        return self.position_worth(cause.it, self.board.monsters[cause.it]) - best

    def rate_spawn(self, effect: Effect, cause: Cause) -> float:
        kind = self.board.pack.monster_types[effect.what]
        best = max(self.newcomer(kind, space) for space in placing_monsters.destinations(self.play, effect, cause))
        spent = []
        if not self.play.copies("pool", kind.id):
            spent = [self.spare(name) for name in self.board.named(kind.id) if not self.play.pieces[name].text]
            if not spent:  # He will not give up a named monster.
                return 0
        return (min(spent, default=0) - best) * effect.amount + (
            2 if effect.do == "raise" and self._needs_corpses else 0
        )

    rate_raise = rate_spawn

    def victims(self, name: str) -> dict[int, float]:
        there = investigators.in_space(self.play, self.board.monsters[name])
        return {who: self.attack_worth(who, self.board.damage_of(name)) for who in there}

    def rate_attack(self, effect: Effect, cause: Cause) -> float:
        return -1.3 * max(self.victims(cause.it).values())

    def rate_sample(self, effect: Effect, cause: Cause) -> float:
        """The samples go on one monster, and a sturdy one."""
        safety = 0.2 * self.board.samples(cause.it) + 0.05 * self.board.health_left(cause.it)
        return -(SAMPLE + safety) if self.samples_to_take else 0

    def rate_deliver(self, effect: Effect, cause: Cause) -> float:
        return -(SAMPLE + 1) * self.board.samples(cause.it) if self.keeper_wants("samples") else 0

    def rate_daze(self, effect: Effect, cause: Cause) -> float:
        """One with nobody in reach loses nothing by it."""
        return super().rate_daze(effect, cause) * (1 if self.victims(cause.it) else 0.2)

    # Corpses

    @cached_property
    def _needs_corpses(self) -> bool:
        return any(goal.kind == "corpses" for goal in self.keepers_goals) and not self.keeper_wants("reaches")

    @cached_property
    def _raised_type(self) -> Monster | None:
        """What this story's corpses can be raised as, while there is a figure for it."""
        pack = self.board.pack
        cards = (pack.actions[f"action-{name}"] for name in story(self.play).actions)
        kinds = (effect.what for card in cards for effect in every_effect(card.effects) if effect.do == "raise")
        return next((pack.monster_types[kind] for kind in kinds if self.play.copies("pool", kind)), None)

    def marker(self, what: str, space: str) -> float:
        board = self.board
        if what != "corpse":
            return 0.7 * super().marker(what, space) if self.difficulty.pursues else 0
        if rooms.in_room(self.play, "fire", space):
            return 0
        if self.tasks.burns_corpses:
            far = board.distance("humanoid", space, board.spaces(self.tasks.rites[0].at))
            return min(far, 8) * 0.4 - 1.5 + (1.5 if self.keeper_wants("corpses") else 0)
        if self._raised_type is None:
            return 0
        laid = max((self.newcomer(self._raised_type, each) for each in board.marked("corpse")), default=0)
        return min(self.newcomer(self._raised_type, space) / 2, self.newcomer(self._raised_type, space) - laid)

    # Cards

    def rate_draw(self, effect: Effect, cause: Cause) -> float:
        """A Mythos card is little use without the threat to play it."""
        held, players = len(keeper.hand(self.play, effect.what)), len(self.play.seats) - 1
        room = max(0, 1 - held / MOST_CARDS)
        each = 0.55 if effect.what == "trauma" else 0.22 * players
        return -effect.amount * room * each if self.difficulty.pursues else 0

    def setback(self, who: int, space: str) -> float:
        """The worth to him of an investigator's being put there."""
        board, task = self.board, self.tasks.of(who)
        here, room = board.party[who], board.plan.room_of[space]
        lost = board.distance(who, space, task.spaces) - board.distance(who, here, task.spaces)
        worth = 0.8 * min(8, lost) * (task.urgency if self.difficulty.cruel else 0.5) + (
            1.2 if room in board.burning else 0
        )
        damages = (board.damage_of(name) for name in monsters.in_space(self.play, space) if space != here)
        return (
            worth
            + sum(self.attack_worth(who, damage_of) for damage_of in damages)
            + (3 if self.dark_is_deadly and room in board.dark else 0)
        )

    def rate_move(self, effect: Effect, cause: Cause) -> float:
        spaces = (self.board.party[cause.you], *movement.routes(self.play, cause.you, effect.amount, forced=True))
        return self.setback(cause.you, spaces[0]) - max(self.setback(cause.you, space) for space in spaces)

    def forced_uses(self, who: int) -> dict[str, float]:
        """By option: the worth to them of being made to use each card now."""
        found, held = {}, investigators.items(self.play, who)
        for key, usable in card_abilities.abilities_of(self.play, who).items():
            if key in held and not card_abilities.why_not(self.play, who, usable, forced=True)[0]:
                spent = 0.7 + self.item(held[key], who) if usable.ability.discard else 0
                found[UseCard(key).id] = self.of(usable.ability.effects, Cause(usable.name, who)) - spent
        for spell in spells.known(self.play, who).values():
            if spell.target != "monster" and not spells.why_not(self.play, who, spell)[0]:
                found[CastOption(spell.id).id] = self.spell(spell, Cause(spell.name, who))
        return found

    def rate_compel(self, effect: Effect, cause: Cause) -> float:
        return min(self.forced_uses(cause.you).values(), default=1)

    def card(self, card: str, who: int) -> float:
        """A Mythos card or a trauma, played on them now."""
        pack, design = self.board.pack, self.play.pieces[card].component
        if trauma := pack.traumas.get(design):
            old = investigators.traumas(self.play, who, trauma.kind)
            now = self.of(trauma.effects, Cause(trauma.name, who))
            return now + self.trauma(trauma, who) - sum(self.held(each, who) for each in old)
        mythos = pack.mythos_cards[design]
        # A face-down card's victim has a turn in which to get round its condition.
        effects = [replace(each, when=()) for each in mythos.effects] if mythos.face_down else mythos.effects
        dodged = mythos.face_down and any(each.when for each in mythos.effects)
        return self.of(effects, Cause(mythos.name, who)) * (0.6 if dodged else 1)
