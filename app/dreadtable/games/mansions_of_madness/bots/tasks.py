"""Where each investigator should be going. It rests on what is public, so the keeper can foresee it too."""

from functools import cached_property
from typing import Literal, NamedTuple

from dreadtable.games.mansions_of_madness.bots.board import SHUT, Board, Spaces, every_effect
from dreadtable.games.mansions_of_madness.pack.content import Clue
from dreadtable.games.mansions_of_madness.pack.vocabulary import Ability, Goal, every_goal
from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.cards import spells
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.games.mansions_of_madness.rules.story import reading_aloud
from dreadtable.table.words import literal

FINAL, URGENT, BRISK, IDLE = 2.2, 1.7, 1.1, 0.5  # what a step is worth
SHORT_HAUL = 3  # steps, to a corpse and on to the fire


class Task(NamedTuple):
    action: Literal["search", "fight", "rite", "haul", "burn", "escape", "wait"]
    spaces: Spaces
    urgency: float
    place: str  # to follow "the way to"


class Tasks:
    def __init__(self, board: Board, rushing: bool = False) -> None:
        self.board, self.play, self.rushing = board, board.play, rushing
        self._found: dict[int, Task] = {}

    def of(self, who: int) -> Task:
        if who not in self._found:
            here = self.board.party[who]
            task = self._seeking(who) or self._finale(who) or self._burning(who) or self._meanwhile(who)
            self._found[who] = task or Task("wait", (here,), 0, rooms.called(self.play, here))
        return self._found[who]

    def _to(self, spaces: Spaces, why: str) -> str:
        return f"{rooms.called(self.play, spaces[0])}, {why}"

    # The trail of clues

    @cached_property
    def clues(self) -> list[Clue]:
        """Those that have been read out, the latest in the chain first."""
        read = (self.board.pack.items.get(name) for name in marks.READ_ALOUD.get(self.play))
        return sorted((clue for clue in read if isinstance(clue, Clue)), key=lambda clue: clue.level)

    @cached_property
    def pointed_at(self) -> str:
        """The room that the latest clue, or else the prologue, describes."""
        heard = reading_aloud.page(self.play, "prologue")[1]
        answers = (answer for question in story(self.play).questions for answer in question.answers)
        hinted = [answer.leads_to for answer in answers if answer.prologue and literal(answer.prologue) in heard]
        return self.board.plan.named(next(iter([clue.leads_to for clue in self.clues] + hinted), "")) or ""

    def _lying(self, card: str) -> str:
        """The room in which that card has been dropped."""
        for room, pile in self.board.piles.items():
            shown = (self.board.pack.items.get(self.play.pieces[c].component) for c in pile if self.play.pieces[c].up)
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
        board, lock = self.board, self.board.locks.get(self.pointed_at, "")
        if lock_or_obstacle := board.lock_or_obstacle(lock):
            return (
                [who for who in board.party if not board.lacks_key(who, lock)]
                if lock_or_obstacle.key and not lock_or_obstacle.test
                else []
            )
        if not lock or not self.clues or self.clues[0].level != 2:
            return []
        # The last key lies with the last clue but one, so whoever has the one is likely to have the other.
        keyed = [w for w in board.party if any(i.types == ("key",) for i in investigators.items(self.play, w).values())]
        return [who for who in keyed if who in self.holders(self.clues[0].id)] or keyed

    @cached_property
    def lead(self) -> tuple[str, str]:
        """The room that has to be searched next, and why."""
        board, room = self.board, self.pointed_at
        if self.missing and (dropped := self._lying(self.missing)):
            return dropped, "where the card that you need lies"
        if room not in board.piles or (board.objective and not self.missing and not self._is_worth_finishing()):
            return "", ""
        barring = (board.locks.get(room, ""), board.obstacles.get(room, ""))
        for lock_or_obstacle in (
            board.lock_or_obstacle(c) for c in barring if all(board.lacks_key(who, c) for who in board.party)
        ):
            return self._lying(lock_or_obstacle.key) if lock_or_obstacle else "", "where the key lies"
        if room in board.locks and not self.key_holders and self.clues and (dropped := self._lying(self.clues[0].id)):
            return dropped, "where the last clue was dropped"
        return room, "where the clue points"

    def _is_worth_finishing(self) -> bool:
        """The last clue helps with most objectives, but not enough for a long walk."""
        board, spaces = self.board, self.board.room(self.pointed_at)
        return any(board.distance(who, board.party[who], spaces) <= 6 for who in self.key_holders)

    @cached_property
    def seekers(self) -> list[int]:
        """Those who follow the lead, the best placed first. A puzzle may need a second head."""
        board, (room, _) = self.board, self.lead
        if not room:
            return []
        barred = room in board.locks or room in board.obstacles

        def effort(who: int) -> float:
            intellect = investigators.attribute(self.play, who, "intellect") if barred else 0
            return board.distance(who, board.party[who], board.room(room)) - intellect / 2

        heads = 2 if barred else 1
        if room == self.pointed_at and self.key_holders:
            return sorted(self.key_holders, key=effort)[:1]
        return sorted(board.party, key=effort)[: None if self.rushing else heads]

    def _seeking(self, who: int) -> Task | None:
        if who not in self.seekers:
            return None
        spaces = self.board.room(self.lead[0])
        urgency = FINAL if self.board.objective else URGENT if who == self.seekers[0] else BRISK
        return Task("search", spaces, urgency, self._to(spaces, self.lead[1]))

    # The objective

    @cached_property
    def goals(self) -> list[Goal]:
        """The parts of the way to win that they are following: the first that is more than waiting."""
        ways = self.board.objective.investigators if self.board.objective else ()
        return list(every_goal([goal for goal in ways if goal.kind != "time"][:1]))

    @cached_property
    def tallies(self) -> set[str]:
        """The counts that they still need."""
        goals = every_goal(self.board.objective.investigators if self.board.objective else ())
        return {goal.what for goal in goals if goal.kind == "count" and self.board.shortfall(goal)}

    @cached_property
    def rites(self) -> list[Ability]:
        def helps(rite: Ability) -> bool:
            effects = every_effect(rite.effects)
            return any(e.do == "win" or (e.do == "count" and e.what in self.tallies) for e in effects)

        return list(filter(helps, self.board.objective.rites)) if self.board.objective else []

    @cached_property
    def wanted_dead(self) -> list[str]:
        board, found = self.board, list[str]()
        for goal in self.goals:
            if goal.kind == "slain":
                found += board.named(goal.what)
            elif goal.kind == "clear":
                there = board.spaces(goal.at)
                found += [name for name in board.named(goal.what) if not there or board.monsters[name] in there]
        return found

    @cached_property
    def burns_corpses(self) -> bool:
        return any(rite.effects[0].do == "remove" and rite.effects[0].what == "corpse" for rite in self.rites)

    def _fight(self, who: int, foes: list[str], urgency: float, why: str) -> Task:
        board, here = self.board, self.board.party[who]
        foe = min(foes, key=lambda name: board.distance(who, here, (board.monsters[name],)))
        arms = [item.weapon for item in investigators.items(self.play, who).values() if item.weapon]
        reach = [(arm.damage, arm.range) for arm in arms]
        reach += [(3, spell.range) for spell in spells.known(self.play, who).values() if spell.attack]
        most = max(reach, default=(0, 0))[1]
        spaces = tuple(space for space, steps in board.plan.ranges(board.monsters[foe]).items() if steps <= most)
        return Task("fight", spaces, urgency, f"{monsters.called(self.play, foe)}, {why}")

    def _haul(self, who: int, fire: Spaces) -> Task | None:
        board, here, corpses = self.board, self.board.party[who], self.board.marked("corpse")
        if here in corpses or not corpses:
            return None
        taken = list(board.party.values())
        free = [each for each in corpses if len(rooms.in_space(self.play, "corpse", each)) > taken.count(each)]
        nearest = min(
            free or corpses, key=lambda each: board.distance(who, here, (each,)) + board.distance(who, each, fire)
        )
        return Task("haul", (nearest,), FINAL, self._to((nearest,), "to fetch a corpse"))

    def _finale(self, who: int) -> Task | None:
        board = self.board
        if self.wanted_dead and not (self.rites and self.holders(self.rites[0].holding) == [who]):
            return self._fight(who, self.wanted_dead, FINAL, "whom the objective wants dead")
        for spaces in filter(None, (board.spaces(rite.at) for rite in self.rites)):
            hauling = self._haul(who, spaces) if self.burns_corpses else None
            return hauling or Task("rite", spaces, FINAL, self._to(spaces, "where the objective can be met"))
        for goal in self.goals:
            spaces = board.spaces(goal.at)
            if goal.kind == "escape":
                spaces = tuple(s for s in spaces if any("" in door.between for door in board.plan.doors[s]))
            if goal.kind in ("escape", "bring") and spaces:
                leaving = goal.kind == "escape"
                why = "where you can escape" if leaving else "where you are needed"
                return Task("escape" if leaving else "wait", spaces, FINAL, self._to(spaces, why))
        return None

    def may_leave(self, who: int) -> bool:
        """One stays behind for a card that must go too, in case its bearer falls."""
        cards = [goal.what for goal in self.goals if goal.kind == "escape" and goal.what]
        gone = {who, *marks.ESCAPED.get(self.play)}
        spare = len(self.board.party) > 2 and who not in self.seekers
        return spare or all(gone.intersection(self.holders(card)) for card in cards)

    # What the others do meanwhile

    def _burning(self, who: int) -> Task | None:
        """A corpse that is close to hand, and close to a camp fire, is worth burning before it can rise."""
        board, here, fires = self.board, self.board.party[who], self.board.marked("campfire")
        if self.rushing or board.objective or not fires:
            return None
        trips = {
            each: board.distance(who, here, (each,)) + board.distance(who, each, fires)
            for each in board.marked("corpse")
        }
        if not trips or trips[corpse := min(trips, key=trips.__getitem__)] > SHORT_HAUL:
            return None
        if corpse == here:
            return Task("burn", fires, BRISK, self._to(fires, "to burn the corpse"))
        return Task("haul", (corpse,), BRISK, self._to((corpse,), "to fetch a corpse"))

    def _meanwhile(self, who: int) -> Task | None:
        board, here = self.board, self.board.party[who]
        carriers = [
            n for n, there in board.monsters.items() if board.samples(n) and board.distance(who, here, (there,)) < 5
        ]
        if carriers and not self.rushing and investigators.meets(self.play, who, ["armed"]):
            return self._fight(who, carriers, BRISK, "which is carrying off samples")
        lead = board.room(self.lead[0]) if self.lead[0] else ()
        rivals = {other: space for other, space in board.party.items() if other != who and other not in self.seekers}

        def trouble(room: str) -> float:
            spaces = board.room(room)
            own = board.distance(who, here, spaces)
            nearer = any((board.distance(n, space, spaces), n) < (own, who) for n, space in rivals.items())
            drawbacks = ((4, nearer), (2, room in board.obstacles), (4, room in board.burning))
            return own + sum(steps for steps, holds in drawbacks if holds)

        left = (room for room in board.piles if not board.lacks_key(who, board.obstacles.get(room, "")))
        costs = {room: trouble(room) for room in left if room != self.lead[0] and not (self.rushing and lead)}
        if costs and costs[best := min(costs, key=costs.__getitem__)] < SHUT:
            spaces = board.room(best)
            return Task("search", spaces, IDLE if lead else BRISK, self._to(spaces, "which is still to be searched"))
        return Task("wait", lead, IDLE, self._to(lead, self.lead[1])) if lead else None
