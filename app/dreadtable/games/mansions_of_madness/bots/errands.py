"""Where each investigator should be going. It rests on what is public, so the keeper can foresee it too."""

from functools import cached_property
from typing import Literal, NamedTuple

from dreadtable.games.mansions_of_madness import investigators, monsters, objectives, reading, rooms, spells
from dreadtable.games.mansions_of_madness.bots.survey import SHUT, Spaces, Survey, every_effect
from dreadtable.games.mansions_of_madness.pack.content import Clue, story
from dreadtable.games.mansions_of_madness.vocabulary import Ability, Goal
from dreadtable.table.words import literal

FINAL, URGENT, BRISK, IDLE = 2.2, 1.7, 1.1, 0.5  # what a step is worth


class Errand(NamedTuple):
    deed: Literal["search", "fight", "rite", "haul", "escape", "wait"]
    spaces: Spaces
    haste: float
    place: str  # to follow "the way to"


class Errands:
    def __init__(self, survey: Survey, rushing: bool = False) -> None:
        self.survey, self.play, self.rushing = survey, survey.play, rushing
        self._found: dict[int, Errand] = {}

    def of(self, who: int) -> Errand:
        if who not in self._found:
            here = self.survey.party[who]
            errand = self._seeking(who) or self._finale(who) or self._meanwhile(who)
            self._found[who] = errand or Errand("wait", (here,), 0, rooms.called(self.play, here))
        return self._found[who]

    def _to(self, spaces: Spaces, why: str) -> str:
        return f"{rooms.called(self.play, spaces[0])}, {why}"

    # The trail of clues

    @cached_property
    def clues(self) -> list[Clue]:
        """Those that have been read out, the latest in the chain first."""
        read = (self.survey.pack.items.get(name) for name in self.play.words("read"))
        return sorted((clue for clue in read if isinstance(clue, Clue)), key=lambda clue: clue.level)

    @cached_property
    def pointed_at(self) -> str:
        """The room that the latest clue, or else the prologue, describes."""
        heard = reading.page(self.play, "prologue")[1]
        answers = (answer for question in story(self.play).questions for answer in question.answers)
        hinted = [answer.leads_to for answer in answers if answer.prologue and literal(answer.prologue) in heard]
        return self.survey.plan.named(next(iter([clue.leads_to for clue in self.clues] + hinted), "")) or ""

    def _lying(self, card: str) -> str:
        """The room in which that card has been dropped."""
        for room, pile in self.survey.piles.items():
            shown = (self.survey.pack.items.get(self.play.pieces[c].component) for c in pile if self.play.pieces[c].up)
            if any(item and item.id == card for item in shown):
                return room
        return ""

    def holders(self, card: str) -> list[int]:
        return [who for who in investigators.players(self.play) if investigators.holding(self.play, who, card)]

    @cached_property
    def missing(self) -> str:
        """A card that the objective cannot be met without, and nobody holds."""
        wanted = [goal.what for goal in self.goals if goal.kind in ("bring", "escape") and goal.what]
        if self.rites and all(rite.holding for rite in self.rites):
            wanted.append(self.rites[0].holding)
        return next((card for card in wanted if not self.holders(card)), "")

    @cached_property
    def key_holders(self) -> list[int]:
        """Those who can open the room pointed at, if it seems to need a key."""
        survey, lock = self.survey, self.survey.locks.get(self.pointed_at, "")
        if bar := survey.bar(lock):
            return [who for who in survey.party if not survey.lacks_key(who, lock)] if bar.key and not bar.test else []
        if not lock or not self.clues or self.clues[0].level != 2:
            return []
        # The last key lies with the last clue but one, so whoever has the one is likely to have the other.
        keyed = [
            w for w in survey.party if any(i.types == ("key",) for i in investigators.items(self.play, w).values())
        ]
        return [who for who in keyed if who in self.holders(self.clues[0].id)] or keyed

    @cached_property
    def lead(self) -> tuple[str, str]:
        """The room that has to be searched next, and why."""
        survey, room = self.survey, self.pointed_at
        if self.missing and (dropped := self._lying(self.missing)):
            return dropped, "where the card that you need lies"
        if room not in survey.piles or (survey.objective and not self.missing and not self._is_worth_finishing()):
            return "", ""
        barring = (survey.locks.get(room, ""), survey.obstacles.get(room, ""))
        for bar in (survey.bar(c) for c in barring if all(survey.lacks_key(who, c) for who in survey.party)):
            return self._lying(bar.key) if bar else "", "where the key lies"
        if room in survey.locks and not self.key_holders and self.clues and (dropped := self._lying(self.clues[0].id)):
            return dropped, "where the last clue was dropped"
        return room, "where the clue points"

    def _is_worth_finishing(self) -> bool:
        """The last clue helps with most objectives, but not enough for a long walk."""
        survey, spaces = self.survey, self.survey.room(self.pointed_at)
        return any(survey.gap(who, survey.party[who], spaces) <= 6 for who in self.key_holders)

    @cached_property
    def seekers(self) -> list[int]:
        """Those who follow the lead, the best placed first. A puzzle may need a second head."""
        survey, (room, _) = self.survey, self.lead
        if not room:
            return []
        barred = room in survey.locks or room in survey.obstacles

        def effort(who: int) -> float:
            wits = investigators.attribute(self.play, who, "intellect") * barred
            return survey.gap(who, survey.party[who], survey.room(room)) - wits / 2

        if room == self.pointed_at and self.key_holders:
            return sorted(self.key_holders, key=effort)[:1]
        return sorted(survey.party, key=effort)[: None if self.rushing else 1 + barred]

    def _seeking(self, who: int) -> Errand | None:
        if who not in self.seekers:
            return None
        spaces = self.survey.room(self.lead[0])
        haste = FINAL if self.survey.objective else URGENT if who == self.seekers[0] else BRISK
        return Errand("search", spaces, haste, self._to(spaces, self.lead[1]))

    # The objective

    @cached_property
    def goals(self) -> list[Goal]:
        """The parts of the way to win that they are following: the first that is more than waiting."""
        ways = self.survey.objective.investigators if self.survey.objective else ()
        return list(objectives.every_goal([goal for goal in ways if goal.kind != "time"][:1]))

    @cached_property
    def tallies(self) -> set[str]:
        """The counts that they still need."""
        goals = objectives.every_goal(self.survey.objective.investigators if self.survey.objective else ())
        return {goal.what for goal in goals if goal.kind == "count" and self.survey.short(goal)}

    @cached_property
    def rites(self) -> list[Ability]:
        def helps(rite: Ability) -> bool:
            effects = every_effect(rite.effects)
            return any(e.do == "win" or (e.do == "count" and e.what in self.tallies) for e in effects)

        return list(filter(helps, self.survey.objective.rites)) if self.survey.objective else []

    @cached_property
    def quarry(self) -> list[str]:
        survey, found = self.survey, list[str]()
        for goal in self.goals:
            if goal.kind == "slain":
                found += survey.named(goal.what)
            elif goal.kind == "clear":
                there = survey.spaces(goal.at)
                found += [name for name in survey.named(goal.what) if not there or survey.monsters[name] in there]
        return found

    @cached_property
    def burns_corpses(self) -> bool:
        return any(rite.effects[0].do == "remove" and rite.effects[0].what == "corpse" for rite in self.rites)

    def _fight(self, who: int, foes: list[str], haste: float, why: str) -> Errand:
        survey, here = self.survey, self.survey.party[who]
        foe = min(foes, key=lambda name: survey.gap(who, here, (survey.monsters[name],)))
        arms = [item.weapon for item in investigators.items(self.play, who).values() if item.weapon]
        reach = [(arm.damage, arm.range) for arm in arms]
        reach += [(3, spell.range) for spell in spells.known(self.play, who).values() if spell.attack]
        most = max(reach, default=(0, 0))[1]
        spaces = tuple(space for space, steps in survey.plan.ranges(survey.monsters[foe]).items() if steps <= most)
        return Errand("fight", spaces, haste, f"{monsters.called(self.play, foe)}, {why}")

    def _haul(self, who: int, pyre: Spaces) -> Errand | None:
        survey, here, corpses = self.survey, self.survey.party[who], self.survey.marked("corpse")
        if here in corpses or not corpses:
            return None
        taken = list(survey.party.values())
        free = [each for each in corpses if len(rooms.in_space(self.play, "corpse", each)) > taken.count(each)]
        nearest = min(free or corpses, key=lambda each: survey.gap(who, here, (each,)) + survey.gap(who, each, pyre))
        return Errand("haul", (nearest,), FINAL, self._to((nearest,), "to fetch a corpse"))

    def _finale(self, who: int) -> Errand | None:
        survey = self.survey
        if self.quarry and not (self.rites and self.holders(self.rites[0].holding) == [who]):
            return self._fight(who, self.quarry, FINAL, "whom the objective wants dead")
        for spaces in filter(None, (survey.spaces(rite.at) for rite in self.rites)):
            hauling = self._haul(who, spaces) if self.burns_corpses else None
            return hauling or Errand("rite", spaces, FINAL, self._to(spaces, "where the objective can be met"))
        for goal in self.goals:
            spaces = survey.spaces(goal.at)
            if goal.kind == "escape":
                spaces = tuple(s for s in spaces if any("" in door.between for door in survey.plan.doors[s]))
            if goal.kind in ("escape", "bring") and spaces:
                leaving = goal.kind == "escape"
                why = "where you can escape" if leaving else "where you are needed"
                return Errand("escape" if leaving else "wait", spaces, FINAL, self._to(spaces, why))
        return None

    def may_leave(self, who: int) -> bool:
        """One stays behind for a card that must go too, in case its bearer falls."""
        cards = [goal.what for goal in self.goals if goal.kind == "escape" and goal.what]
        gone = {who, *map(int, self.play.words("escaped"))}
        spare = len(self.survey.party) > 2 and who not in self.seekers
        return spare or all(gone.intersection(self.holders(card)) for card in cards)

    # What the others do meanwhile

    def _meanwhile(self, who: int) -> Errand | None:
        survey, here = self.survey, self.survey.party[who]
        carriers = [
            n for n, there in survey.monsters.items() if survey.samples(n) and survey.gap(who, here, (there,)) < 5
        ]
        if carriers and not self.rushing and investigators.meets(self.play, who, ["armed"]):
            return self._fight(who, carriers, BRISK, "which is carrying off samples")
        lead = survey.room(self.lead[0]) if self.lead[0] else ()
        rivals = {other: space for other, space in survey.party.items() if other != who and other not in self.seekers}

        def trouble(room: str) -> float:
            spaces = survey.room(room)
            own = survey.gap(who, here, spaces)
            nearer = any((survey.gap(n, space, spaces), n) < (own, who) for n, space in rivals.items())
            return own + 4 * nearer + 2 * (room in survey.obstacles) + 4 * (room in survey.burning)

        left = (room for room in survey.piles if not survey.lacks_key(who, survey.obstacles.get(room, "")))
        costs = {room: trouble(room) for room in left if room != self.lead[0] and not (self.rushing and lead)}
        if costs and costs[best := min(costs, key=costs.__getitem__)] < SHUT:
            spaces = survey.room(best)
            return Errand("search", spaces, IDLE if lead else BRISK, self._to(spaces, "which is still to be searched"))
        return Errand("wait", lead, IDLE, self._to(lead, self.lead[1])) if lead else None
