"""Which Mission the Hero is after, where that leads next, and when to stop and Locate."""

from functools import cached_property
from typing import Any, NamedTuple

from dreadtable.games.alone.bots.own_map import LIT, Clue, Node, OwnMap
from dreadtable.games.alone.bots.unexplored import UnexploredSearch
from dreadtable.games.alone.pack.compass import COMPASS, STAIRS
from dreadtable.games.alone.pack.content import Task, content
from dreadtable.games.alone.rules import missions
from dreadtable.games.alone.rules.board.lights import LCU_REACH
from dreadtable.referee.play import Play
from dreadtable.table.words import literal

UNKNOWN_ROOM, NEXT_ROOM, NO_LAMP, LOYALTY = 11, 8, 14, 2  # in Actions
ACTIONS_PER_UNKNOWN_STEP = 1.4  # Actions to a step, where the way has to be found
SURE = 0.65  # of a direction, below which it is worth asking again
ASK_AFTER = 3  # steps from the last answer
STALE = 5  # Turns, after which a Creature may be anywhere


class Heading(NamedTuple):
    ways: tuple[str, ...]  # as far as they are known
    effort: float  # the Actions to expect, to the very end
    why: str
    ask: str = ""  # a target that it would pay to Locate first
    ends_unexplored: bool = False  # the ways end in the unknown
    sure: bool = True  # of the first step
    arrives: bool = False  # the ways probably end at the very thing


class MissionPlan(NamedTuple):
    card: str
    task: Task | None  # none for a Boss
    heading: Heading
    effort: float  # for the whole Mission
    guard: float  # the harm to expect from the Creatures last seen in the task's Room


class MissionPlans:
    def __init__(self, play: Play, memory: dict[str, Any], has_lamp: bool, wary: bool) -> None:
        self.play, self.memory, self.has_lamp, self.pack = play, memory, has_lamp, content(play)
        self.own_map, self.wary = OwnMap(play, memory), wary
        self.search = UnexploredSearch(self.own_map)
        self.routes = self.own_map.routes(self._toll if wary else lambda *_: 0)

    def _is_blocked(self, at: Node, way: str) -> bool:
        return at in self.own_map.sectors and way in self.own_map.sectors[at].blocked

    def _toll(self, at: Node, way: str, to: Node) -> float:
        toll = 1.0 if self._is_blocked(at, way) else 0.0
        if sector := self.own_map.sectors.get(to):
            fresh = self.own_map.now - sector.seen <= STALE
            for thing in sector.things:
                if thing == "danger":
                    toll += 0.3
                elif fresh and thing in self.pack.condition_cards:
                    toll += 1
                elif fresh and thing in self.pack.creature_cards:
                    toll += 1.5
        return toll

    def clues(self, target: str) -> list[tuple[Node, Clue]]:
        roams = target in self.pack.creature_cards
        found = [(node, clue) for node, clue in self.own_map.clues if clue.target == target and clue.level]
        return [each for each in found[:1] if self.own_map.now - each[1].given <= STALE] if roams else found

    def _is_below(self, node: Node, clue: Clue) -> bool:
        return self.own_map.is_on_this_level(node) != (clue.level == "same")

    def _seek(self, target: str, name: str) -> Heading:
        """Something on this Level, so far as is known."""
        clues = self.clues(target)
        clues = [each for each in clues if self.own_map.is_on_this_level(each[0])] or (
            [] if target == STAIRS else clues
        )
        if not (leads := self.search.leads(target, clues)):
            return self._wander(name)
        best = max(leads, key=lambda node: leads[node].chance / (self.routes[node].cost + 1.5))
        route, walked = self.routes[best], self.own_map.steps(self.own_map.at)
        moved = min((walked.get(n, ASK_AFTER) for n, _ in clues if self.own_map.is_on_this_level(n)), default=ASK_AFTER)
        share = sum(lead.chance for node, lead in leads.items() if self.routes[node].ways[0] == route.ways[0])
        unsure = share < SURE and moved >= ASK_AFTER
        effort = sum(
            lead.chance * (self.routes[node].cost + ACTIONS_PER_UNKNOWN_STEP * lead.beyond)
            for node, lead in leads.items()
        )
        why = f"By your Locate answers, it is the likeliest way to the {name}."
        why = why if clues else f"It leads to unexplored Sectors, and you have yet to find the {name}."
        arrives = leads[best].beyond < 0.5 and leads[best].chance > 0.3 and target != STAIRS
        asks = unsure or (not clues and target != STAIRS)
        return Heading(
            route.ways, effort if clues else UNKNOWN_ROOM, why, target if asks else "", True, share >= SURE, arrives
        )

    def _wander(self, name: str) -> Heading:
        """The answers and the map disagree, or all that could be reached has been seen."""
        sectors = self.own_map.sectors
        others = [node for node in self.routes if node != self.own_map.at]
        node = min(others, key=lambda node: sectors[node].seen if node in sectors else -1, default=self.own_map.at)
        return Heading(
            self.routes[node].ways, 2 * UNKNOWN_ROOM, f"The {name} must be somewhere that you have not been."
        )

    def _climb(self, name: str, steps: int) -> Heading:
        effort = ACTIONS_PER_UNKNOWN_STEP * steps + 2
        below = next((node for node in self.routes if not self.own_map.is_on_this_level(node)), None)
        if below is None:
            return self._seek(STAIRS, f"Stairs, as the {name} is on the other Level")._replace(effort=effort)
        return Heading(
            self.routes[below].ways, effort, f"The {name} is on the other Level, and the Stairs are that way."
        )

    def _go(self, node: Node, why: str) -> Heading:
        return Heading(self.routes[node].ways, self.routes[node].cost, why, arrives=True)

    def to_room(self, room: str) -> Heading:
        name, node = literal(self.pack.rooms[room]), self.own_map.find(room)
        if node and node in self.routes:
            return self._go(node, f"It is the best way that you know to the {name}.")
        clues = self.clues(f"tile-{room}")
        if (node and not self.own_map.is_on_this_level(node)) or (not node and clues and self._is_below(*clues[0])):
            return self._climb(name, clues[0][1].steps if clues else UNKNOWN_ROOM)
        return self._seek(f"tile-{room}", name)

    def to_boss(self, boss: str, lair: str) -> Heading:
        own_map, design = self.own_map, f"creature-{boss}"
        name, clues = literal(self.pack.creature_cards[design].name), self.clues(design)
        met = [(s.seen, node) for node, s in own_map.sectors.items() if design in s.things and node in self.routes]
        if met and max(met)[0] >= max([own_map.now - STALE, *(clue.given for _, clue in clues)]):
            return self._go(max(met)[1], f"That is where you last saw the {name}.")
        woke, den = self.memory.setdefault("woke", own_map.now), own_map.find(lair)
        if not (clues or met) and (den is None or own_map.sectors[den].seen < woke):
            return self.to_room(lair)
        if not clues:
            return self._wander(name)._replace(ask=design)
        if self._is_below(*clues[0]):
            return self._climb(name, clues[0][1].steps)
        steps, clue = own_map.steps(clues[0][0]), clues[0][1]
        for node in (node for node in self.routes if steps.get(node) == clue.steps and own_map.is_on_this_level(node)):
            if node not in own_map.sectors or own_map.sectors[node].seen < clue.given:
                return self._go(node, f"By your Locate answer, the {name} may be there.")
        return self._seek(design, name)

    def switch_for(self, room: Node) -> tuple[Node, str] | None:
        """The nearest known LCU that can light it, and the way to point it."""
        links = self.own_map.links
        for node in (n for n in self.routes if n in self.own_map.sectors and "lcu" in self.own_map.sectors[n].things):
            for way in (way for way in COMPASS if way in links[node]):
                line = [node]
                while len(line) <= LCU_REACH and way in links[line[-1]] and not self._is_blocked(line[-1], way):
                    line.append(links[line[-1]][way])
                if room in line:
                    return node, way
        return None

    def is_dark(self, task: Task | None) -> bool:
        room = self.own_map.find(task.room) if task else None
        return bool(task and task.needs == "light" and not (room and LIT in self.own_map.sectors[room].things))

    def _to_task(self, task: Task) -> Heading:
        heading = self.to_room(task.room)
        if not self.is_dark(task) or self.has_lamp:
            return heading
        room = self.own_map.find(task.room)
        if switch := room and self.switch_for(room):
            heading = self._go(
                switch[0], f"A light control that way can light the {literal(self.pack.rooms[task.room])}."
            )
        return heading._replace(effort=heading.effort + (LCU_REACH + 1 if switch else NO_LAMP))

    def _guard_damage(self, task: Task) -> float:
        room = self.own_map.find(task.room)
        guards = sum(thing in self.pack.creature_cards for thing in self.own_map.sectors[room].things) if room else 0
        return guards * (5 if task.needs == "quiet" else 1 + task.interacts * 0.7)

    def _loyalty(self, task: Task | None) -> float:
        """The task in hand seems that much nearer, so that the Hero does not keep changing their mind."""
        return LOYALTY if task and self.memory.get("room") == task.room else 0

    def _plan_for(self, card: str) -> MissionPlan:
        mission, tasks = missions.dealt(self.play)[card], missions.tasks_left(self.play, card)
        if not tasks:
            heading = self.to_boss(mission.boss, mission.lair) if mission.boss else self._wander("way on")
            return MissionPlan(card, None, heading, heading.effort + 3, 0)
        firsts = [(task, self._to_task(task)) for task in (tasks[:1] if mission.ordered else tasks)]
        task, heading = min(firsts, key=lambda pair: pair[1].effort - self._loyalty(pair[0]))
        done = missions.progress(self.play, card)
        work = sum(each.interacts - done[each.room] for each in tasks) + NEXT_ROOM * (len(tasks) - 1)
        return MissionPlan(card, task, heading, heading.effort + work, self._guard_damage(task))

    @cached_property
    def all(self) -> list[MissionPlan]:
        """The one in hand first."""
        cards = list(missions.open_ones(self.play))
        found = map(self._plan_for, [card for card in cards if missions.is_final(self.play, card)] or cards)

        def effort(mission_plan: MissionPlan) -> float:
            return mission_plan.effort + (mission_plan.guard if self.wary else 0) - self._loyalty(mission_plan.task)

        ranked = sorted(found, key=effort)
        if ranked[0].task and not ranked[0].heading.ask:
            self.memory["room"] = ranked[0].task.room
        return ranked

    def questions(self) -> list[str]:
        """What is worth Locating, the most useful first."""
        rooms = [each.task.room for each in self.all if each.task] + missions.rooms_wanted(self.play)
        rooms += [room for mission in missions.unfinished(self.play).values() for room in mission.rooms]
        walked = self.own_map.steps(self.own_map.at)
        answered = {clue.target for node, clue in self.own_map.clues if walked.get(node, ASK_AFTER) < ASK_AFTER - 1}
        unfound = [f"tile-{room}" for room in rooms if not self.own_map.find(room) and f"tile-{room}" not in answered]
        lost = not any(STAIRS in ways for ways in self.own_map.links.values())
        asked = [each.heading.ask for each in self.all if each.heading.ask]
        return list(dict.fromkeys([*asked, *unfound[:1], *([STAIRS] if lost else []), *unfound, "creature", STAIRS]))
