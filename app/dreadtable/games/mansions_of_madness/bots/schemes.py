"""The keeper's appraisal: it knows his objective, and where his monsters would best stand."""

from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import (
    abilities,
    frights,
    investigators,
    keeper,
    monsters,
    moving,
    objectives,
    prowling,
    rooms,
    spells,
)
from dreadtable.games.mansions_of_madness.bots.appraisal import Appraisal
from dreadtable.games.mansions_of_madness.bots.errands import Errands
from dreadtable.games.mansions_of_madness.bots.survey import Spaces, every_effect, gaps
from dreadtable.games.mansions_of_madness.causes import Cause
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Monster, story
from dreadtable.games.mansions_of_madness.turn import FIRE_DAMAGE
from dreadtable.games.mansions_of_madness.vocabulary import Effect, Goal

MISSION, SAMPLE, APPROACH = 2.5, 3.5, 0.6  # the first and last are for a step


class Temper(NamedTuple):
    """How hard a keeper tries."""

    actions: int = 20  # a turn. There is always a limit, since an owner's card may be free
    busy: float = 1  # the share of his turns in which he takes any, and does not hoard
    alert: float = 1  # the share of turns in which he remembers his Mythos and trauma cards
    plans: bool = True  # he works for his objective before it is revealed
    pursues: bool = True  # he works for it afterwards
    thrifty: bool = True  # he keeps threat back for something better
    cruel: bool = True  # he picks on the weak and on whoever matters most


class Scheme(Appraisal):
    """Rates are still the investigators'. Whatever is called its worth to him has the other sign."""

    def __init__(self, errands: Errands, temper: Temper) -> None:
        super().__init__(errands)
        self.temper = temper
        self._prizes: dict[tuple[int, float], float] = {}
        self._missions: dict[str, tuple[Spaces, float]] = {}

    @cached_property
    def keepers_goals(self) -> list[Goal]:
        objective = objectives.current(self.play) if self.temper.plans else self.survey.objective
        return list(objectives.every_goal(objective.keeper)) if objective and self.temper.pursues else []

    @cached_property
    def dark_is_deadly(self) -> bool:
        objective = objectives.current(self.play) if self.keepers_goals else None
        return bool(objective and any("dark" in effect.when for effect in every_effect(objective.each_round)))

    def damage(self, who: int, amount: float) -> float:
        return 1.3 * super().damage(who, amount) if self.temper.cruel else 0.7 * amount

    def horror(self, who: int, amount: float) -> float:
        return 1.4 * super().horror(who, amount) if self.temper.cruel else 0.5 * amount

    # Where monsters stand

    @cached_property
    def samples_to_take(self) -> int:
        return max(0, self.keeper_wants("samples") - sum(map(self.survey.samples, self.survey.monsters)))

    def mission(self, name: str) -> tuple[Spaces, float]:
        """Where the objective wants a monster, if anywhere, and what a step that way is worth."""
        if name not in self._missions:
            survey, carried = self.survey, self.survey.samples(name)
            goals = (g for g in self.keepers_goals if g.kind == "reaches" and monsters.matches(self.play, name, g.what))
            spaces = tuple(space for goal in goals for space in survey.spaces(goal.at))
            self._missions[name] = spaces, MISSION
            if not spaces and carried and self.keeper_wants("samples"):
                gap = survey.gap("humanoid", survey.monsters[name], tuple(survey.party.values()))
                hunting = self.samples_to_take and carried < 4 and gap <= 2 + 2 * (carried < 2)
                self._missions[name] = () if hunting else survey.marked("altar"), 0.5 + 0.6 * carried
        return self._missions[name]

    def prize(self, who: int, bite: float) -> float:
        """The worth of a monster's attack on them."""
        if (who, bite) not in self._prizes:
            hiding = 0.3 if investigators.hiding_place(self.play, who) else 1
            self._prizes[who, bite] = hiding * (0.7 + 0.9 * self.damage(who, bite))
        return self._prizes[who, bite]

    def _hunting(self, kind: Monster, bite: float, space: str) -> float:
        survey, found = self.survey, [-APPROACH * 20]
        for who, there in survey.party.items():
            gap = survey.gap(kind.breed, space, (there,))
            # Beside them it can at least be walked into, or follow next turn.
            found.append(0.5 + self.prize(who, bite) + 2 * bool(self.samples_to_take) if gap == 0 else -APPROACH * gap)
        burns = survey.plan.room_of[space] in survey.burning
        return max(found) - 0.6 * FIRE_DAMAGE * burns

    def _fright(self, kind: Monster, party: list[int]) -> float:
        return sum((1 - frights.horror_test(who, kind).chance(self.play)) * self.horror(who, 1) for who in party)

    def post(self, name: str, space: str) -> float:
        """The worth to him of a monster's being there, and of the fright that it gives on arriving."""
        survey, kind, (goals, haste) = self.survey, monsters.kind_of(self.play, name), self.mission(name)
        hunting = self._hunting(kind, survey.bite(name), space)
        worth = max(0, hunting) / 4 - haste * survey.gap(kind.breed, space, goals) if goals else hunting
        room_of = survey.plan.room_of
        if room_of[space] != room_of[survey.monsters[name]] and room_of[space] in self._occupied:
            worth += self._fright(kind, frights.witnesses(self.play, name, space))
        return worth

    @cached_property
    def _occupied(self) -> set[str]:
        return {self.survey.plan.room_of[space] for space in self.survey.party.values()}

    def newcomer(self, kind: Monster, space: str) -> float:
        """The worth to him of another monster there. Each adds less, since he can pay to move only so many."""
        health, bite = (sum(getattr(b, stat) for b in kind.backs) / len(kind.backs) for stat in ("health", "damage"))
        crowd = len(self.survey.monsters) / (len(self.play.seats) - 1)
        worth = (5.4 + 0.5 * health + 0.8 * bite + 1.6 * bool(self.samples_to_take)) / (1 + 0.3 * crowd)
        worth += 3 * bool(self.keeper_wants("reaches", kind.id))
        fright = self._fright(kind, investigators.in_room(self.play, space))
        return worth + max(-2.0, self._hunting(kind, bite, space) * 0.8) + fright

    def spare(self, name: str) -> float:
        """What he would lose by killing a monster to use its figure again."""
        survey, kind = self.survey, monsters.kind_of(self.play, name)
        hurt = monsters.count(self.play, name, "damage")
        return self.newcomer(kind, survey.monsters[name]) - 0.4 * hurt + SAMPLE * survey.samples(name)

    def rate_prowl(self, effect: Effect, cause: Cause) -> float:
        if cause.chooser != KEEPER:
            return super().rate_prowl(effect, cause)
        name, here = cause.it, self.survey.monsters[cause.it]
        near = gaps(self.survey.going(monsters.kind_of(self.play, name).breed), (here,))
        reach = [space for space, gap in near.items() if gap <= effect.amount]
        reach += [space for space, barrier in self.survey.plan.ways(here).items() if barrier]
        return self.post(name, here) - max(self.post(name, space) for space in reach)

    def rate_send(self, effect: Effect, cause: Cause) -> float:
        best = max(self.post(cause.it, space) for space in prowling.landings(self.play, effect, cause))
        return self.post(cause.it, self.survey.monsters[cause.it]) - best

    def rate_spawn(self, effect: Effect, cause: Cause) -> float:
        kind = self.survey.pack.bestiary[effect.what]
        best = max(self.newcomer(kind, space) for space in prowling.landings(self.play, effect, cause))
        spent = [] if self.play.copies("pool", kind.id) else [self.spare(name) for name in self.survey.named(kind.id)]
        return (min(spent, default=0) - best) * effect.amount + 2 * (effect.do == "raise" and self._needs_corpses)

    rate_raise = rate_spawn

    def victims(self, name: str) -> dict[int, float]:
        there = investigators.in_space(self.play, self.survey.monsters[name])
        return {who: self.prize(who, self.survey.bite(name)) for who in there}

    def rate_attack(self, effect: Effect, cause: Cause) -> float:
        return -1.3 * max(self.victims(cause.it).values())

    def rate_sample(self, effect: Effect, cause: Cause) -> float:
        """The samples go on one monster, and a sturdy one."""
        safety = 0.2 * self.survey.samples(cause.it) + 0.05 * self.survey.life(cause.it)
        return -(SAMPLE + safety) * bool(self.samples_to_take)

    def rate_deliver(self, effect: Effect, cause: Cause) -> float:
        return -(SAMPLE + 1) * self.survey.samples(cause.it) * bool(self.keeper_wants("samples"))

    def rate_daze(self, effect: Effect, cause: Cause) -> float:
        """One with nobody in reach loses nothing by it."""
        return super().rate_daze(effect, cause) * (1 if self.victims(cause.it) else 0.2)

    # Corpses

    @cached_property
    def _needs_corpses(self) -> bool:
        return any(goal.kind == "corpses" for goal in self.keepers_goals) and not self.keeper_wants("reaches")

    @cached_property
    def _risen(self) -> Monster | None:
        """What this story's corpses can be raised as, while there is a figure for it."""
        pack = self.survey.pack
        cards = (pack.actions[f"action-{name}"] for name in story(self.play).actions)
        kinds = (effect.what for card in cards for effect in every_effect(card.effects) if effect.do == "raise")
        return next((pack.bestiary[kind] for kind in kinds if self.play.copies("pool", kind)), None)

    def marker(self, what: str, space: str) -> float:
        survey = self.survey
        if what != "corpse":
            return 0.7 * super().marker(what, space) * self.temper.pursues
        if rooms.in_room(self.play, "fire", space):
            return 0
        if self.errands.burns_corpses:
            far = survey.gap("humanoid", space, survey.spaces(self.errands.rites[0].at))
            return min(far, 8) * 0.4 - 1.5 + 1.5 * bool(self.keeper_wants("corpses"))
        if self._risen is None:
            return 0
        laid = max((self.newcomer(self._risen, each) for each in survey.marked("corpse")), default=0)
        return min(self.newcomer(self._risen, space) / 2, self.newcomer(self._risen, space) - laid)

    # Cards

    def rate_draw(self, effect: Effect, cause: Cause) -> float:
        """A Mythos card is little use without the threat to play it."""
        held, players = len(keeper.hand(self.play, effect.what)), len(self.play.seats) - 1
        room = max(0, 1 - held / keeper.MOST_CARDS)
        return -effect.amount * self.temper.pursues * room * (0.55 if effect.what == "trauma" else 0.22 * players)

    def setback(self, who: int, space: str) -> float:
        """The worth to him of an investigator's being put there."""
        survey, errand = self.survey, self.errands.of(who)
        here, room = survey.party[who], survey.plan.room_of[space]
        lost = survey.gap(who, space, errand.spaces) - survey.gap(who, here, errand.spaces)
        worth = 0.8 * min(8, lost) * (errand.haste if self.temper.cruel else 0.5) + 1.2 * (room in survey.burning)
        bites = (survey.bite(name) for name in monsters.in_space(self.play, space) if space != here)
        return worth + sum(self.prize(who, bite) for bite in bites) + 3 * (self.dark_is_deadly and room in survey.dark)

    def rate_move(self, effect: Effect, cause: Cause) -> float:
        spaces = (self.survey.party[cause.you], *moving.routes(self.play, cause.you, effect.amount, forced=True))
        return self.setback(cause.you, spaces[0]) - max(self.setback(cause.you, space) for space in spaces)

    def compulsions(self, who: int) -> dict[str, float]:
        """By option: the worth to them of being made to use each card now."""
        found, held = {}, investigators.items(self.play, who)
        for key, power in abilities.powers(self.play, who).items():
            if key in held and not abilities.why_not(self.play, who, power):
                spent = (0.7 + self.item(held[key], who)) * power.ability.discard
                found[f"use:{key}"] = self.of(power.ability.effects, Cause(power.name, who)) - spent
        for spell in spells.known(self.play, who).values():
            if spell.target != "monster" and not spells.why_not(self.play, who, spell)[0]:
                found[f"cast:{spell.id}"] = self.spell(spell, Cause(spell.name, who))
        return found

    def rate_compel(self, effect: Effect, cause: Cause) -> float:
        return min(self.compulsions(cause.you).values(), default=1)

    def card(self, card: str, who: int) -> float:
        """A Mythos card or a trauma, played on them now."""
        pack, design = self.survey.pack, self.play.pieces[card].component
        if trauma := pack.traumas.get(design):
            old = investigators.traumas(self.play, who, trauma.kind)
            now = self.of(trauma.effects, Cause(trauma.name, who))
            return now + self.trauma(trauma, who) - sum(self.held(each, who) for each in old)
        omen = pack.omens[design]
        # A face-down card's victim has a turn in which to get round its condition.
        effects = [replace(each, when=()) for each in omen.effects] if omen.face_down else omen.effects
        dodged = omen.face_down and any(each.when for each in omen.effects)
        return self.of(effects, Cause(omen.name, who)) * (0.6 if dodged else 1)
