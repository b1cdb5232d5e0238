"""The house as one seat sees it: who is where, and how far it is from one space to another."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import msgspec

from dreadtable.games.mansions_of_madness.pack.content import LockOrObstacle, content
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect, Effects, Goal
from dreadtable.games.mansions_of_madness.rules import hidden_possibilities
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import locks_and_obstacles
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.table.maps.house import House, house
from dreadtable.table.maps.search import cheapest_first

FAR = 99.0
BARRIER, FIRE, LOCK, SHUT = 2, 1, 3, 30  # in steps
Spaces = tuple[str, ...]


class Mover(NamedTuple):
    """How one kind of figure gets about."""

    plan: House
    links: Spaces = ()  # ladders or vents
    entry_costs: tuple[tuple[str, int], ...] = ()  # for entering a room
    sides: Spaces | None = None  # where barriers can be shifted from, for those who cannot force them


@lru_cache(maxsize=256)
def steps(mover: Mover) -> dict[str, dict[str, int]]:
    """From each space to the next, with the cost."""
    plan, entry_costs = mover.plan, dict(mover.entry_costs)
    found: dict[str, dict[str, int]] = {}
    for space in plan.areas:
        ways = plan.ways(space) | {other: "" for other in mover.links if space in mover.links and other != space}
        found[space] = {
            other: 1 + (BARRIER if barrier else 0) + (entry_costs.get(room, 0) if room != plan.room_of[space] else 0)
            for other, barrier in ways.items()
            if (room := plan.room_of[other]) and (not barrier or mover.sides is None or space in mover.sides)
        }
    return found


@lru_cache(maxsize=4096)
def distances(mover: Mover, goals: Spaces) -> dict[str, float]:
    """From every space to the nearest of the goals."""
    onward, beside = steps(mover), steps(Mover(mover.plan, mover.links))

    def backward(cost: float, there: str) -> list[tuple[float, str]]:
        return [(cost + onward[other][there], other) for other in beside[there] if there in onward[other]]

    starts: list[tuple[float, str]] = [(0, goal) for goal in goals if goal in onward]
    return dict.fromkeys(onward, FAR) | dict(cheapest_first(starts, backward))


@lru_cache(maxsize=512)
def _decoded(effects: str) -> Effects:
    return msgspec.json.decode(effects, type=Effects)


def effect_in(facts: Facts) -> tuple[Effect, Cause]:
    """The effect that a prompt is about. It undoes `card_effects.as_facts`."""
    fields: dict[str, Any] = {name: facts[name] for name in Cause.__struct_fields__}
    return _decoded(str(facts["effects"]))[0], Cause(**fields)


def every_effect(effects: Effects) -> Iterable[Effect]:
    for effect in effects:
        yield effect
        yield from every_effect((*effect.passed, *effect.failed, *effect.then))
        yield from every_effect(tuple(each for branch in effect.options for each in branch.effects))


class Board:
    def __init__(self, play: Play, seat: int) -> None:
        self.play, self.seat, self.pack, self.plan = play, seat, content(play), house(play)
        self.party, self.monsters = investigators.present(play), dict(sorted(monsters.on_map(play).items()))
        self.objective = objectives.known(play)
        self._movers: dict[int | str, Mover] = {}

    def spaces(self, name: str) -> Spaces:
        return tuple(rooms.spaces_named(self.play, name))

    def room(self, space: str) -> Spaces:
        return tuple(self.plan.rooms[self.plan.room_of[space]])

    def named(self, what: str) -> list[str]:
        return [name for name in self.monsters if monsters.matches(self.play, name, what)]

    def marked(self, marker: str) -> Spaces:
        return tuple(sorted(set(rooms.markers(self.play, marker).values())))

    @cached_property
    def burning(self) -> set[str]:
        return {self.plan.room_of[space] for space in self.marked("fire")}

    @cached_property
    def dark(self) -> set[str]:
        return {self.plan.room_of[space] for space in self.marked("darkness")}

    @cached_property
    def piles(self) -> dict[str, list[str]]:
        """Each room's cards, from the top."""
        found: dict[str, list[str]] = {}
        for card, space in rooms.everything(self.play).get("card", {}).items():
            found.setdefault(self.plan.room_of[space], []).insert(0, card)
        return found

    @cached_property
    def locks(self) -> dict[str, str]:
        return self._first("lock")

    @cached_property
    def obstacles(self) -> dict[str, str]:
        return self._first("obstacle")

    def _first(self, kind: str) -> dict[str, str]:
        piles = self.piles.items()
        return {room: card for room, pile in piles for card in pile[::-1] if self.play.component(card).kind == kind}

    def lock_or_obstacle(self, card: str) -> LockOrObstacle | None:
        """A lock or an obstacle, if the investigators have turned it up."""
        return locks_and_obstacles.printed(self.play, card) if card and self.play.pieces[card].up else None

    def lacks_key(self, who: int, card: str) -> bool:
        lock_or_obstacle = self.lock_or_obstacle(card)
        return bool(
            lock_or_obstacle
            and lock_or_obstacle.key
            and not (
                lock_or_obstacle.test
                or lock_or_obstacle.puzzle
                or investigators.holding(self.play, who, lock_or_obstacle.key)
            )
        )

    def mover(self, who: int | str) -> Mover:
        """For an investigator, or a class of monster."""
        if who not in self._movers:
            if isinstance(who, str):
                marker = {"humanoid": "ladder", "beast": "vent"}.get(who)
                self._movers[who] = Mover(self.plan, self.marked(marker) if marker else ())
            else:
                entry_costs = dict.fromkeys(self.burning, FIRE)
                entry_costs |= {room: SHUT if self.lacks_key(who, card) else LOCK for room, card in self.locks.items()}
                sides = self.marked("barrier")
                self._movers[who] = Mover(self.plan, self.marked("ladder"), tuple(sorted(entry_costs.items())), sides)
        return self._movers[who]

    def distance(self, who: int | str, space: str, goals: Spaces) -> float:
        return distances(self.mover(who), goals)[space]

    def health_left(self, name: str) -> float:
        """The health that a monster has left, on average."""
        backs = hidden_possibilities.possible_tokens(self.play, name, self.seat)
        extra = self.play.pieces[name].value - monsters.count(self.play, name, "damage")
        return max(1, sum(back.health for back in backs) / len(backs) + extra)

    def damage_of(self, name: str) -> float:
        backs = hidden_possibilities.possible_tokens(self.play, name, self.seat)
        return sum(back.damage for back in backs) / len(backs)

    def samples(self, name: str) -> int:
        return monsters.count(self.play, name, "sample")

    def is_stunned(self, name: str) -> bool:
        return monsters.count(self.play, name, "stun") > 0

    def shortfall(self, goal: Goal) -> int:
        return max(0, objectives.needed(self.play, goal) - objectives.progress(self.play, goal))
