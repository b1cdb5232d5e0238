"""What a patient sees of the table, and how they get to where they mean to be."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from dreadtable.games.coma_ward.bots.distances import Distances
from dreadtable.games.coma_ward.pack.content import Item
from dreadtable.games.coma_ward.rules import hospital, marks, players
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.games.coma_ward.rules.combat import declaring
from dreadtable.games.coma_ward.rules.envelopes import envelope, mechanism, roles
from dreadtable.games.coma_ward.rules.movement import moving
from dreadtable.games.coma_ward.rules.option_ids import ForceDoor, MoveTo
from dreadtable.protocol.players import RUSH
from dreadtable.referee.bots import Bot, Choice


class Goal(NamedTuple):
    space: str
    why: str
    actions: tuple[str, ...] = ()  # the options to take there, the best first. A Phenomenon's may leave out its target
    must_stay: bool = False  # the turn should end there, so nothing that might move them is risked


class NavigatingBot(Bot):
    @cached_property
    def rushing(self) -> bool:
        return self.level == RUSH

    @cached_property
    def here(self) -> str:
        return players.space(self.play, self.seat)

    @cached_property
    def living(self) -> list[int]:
        return players.in_order(self.play)

    @cached_property
    def others(self) -> list[int]:
        return [who for who in self.living if who != self.seat]

    @cached_property
    def items(self) -> dict[str, Item]:
        return players.items(self.play, self.seat)

    @cached_property
    def role(self) -> str:
        """Their own. Anyone else's, on this table, is a guess."""
        return roles.role(self.play, self.seat)

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.play, self.seat)

    @cached_property
    def rooms(self) -> list[str]:
        return [room for room in hospital.rooms(self.play) if not hospital.is_gone(self.play, room)]

    @cached_property
    def rounds_left(self) -> int:
        """After this one."""
        return self.number("rounds") - marks.ROUND.get(self.play)

    @cached_property
    def is_own_turn(self) -> bool:
        return marks.ACTIVE_PLAYER.get(self.play) == self.seat and not marks.TURN_ENDING.get(self.play)

    @cached_property
    def moves(self) -> int:
        """Those left or, out of turn, those that they will have."""
        return moving.moves_left(self.play, self.seat) if self.is_own_turn else self.pace(self.seat)

    @cached_property
    def reach(self) -> list[str]:
        """Where they can walk this turn, but for slots."""
        return list(hospital.routes(self.play, self.here, self.moves, by_portal=self.distances.rides))

    def pace(self, who: int) -> int:
        """A player's Moves in a turn."""
        return max(1, mechanism.current(self.play).moves(self.play, who, players.allowance(self.play, who)))

    def number(self, name: str) -> int:
        return envelope.number(self.play, name)

    def placed(self, name: str) -> list[str]:
        return list(envelope.placed(self.play, name).values())

    def space(self, who: int) -> str:
        return players.space(self.play, who)

    def health(self, who: int) -> int:
        return players.health(self.play, who)

    def name(self, who: int) -> str:
        return self.play.name(who)

    def called(self, space: str) -> str:
        return hospital.called(self.play, space)

    def chance_of(self, stat: str, needed: int) -> float:
        return pools.passing(self.play, self.seat, stat, needed)

    def distance(self, to: str, origin: str = "") -> float:
        return self.distances.distance(origin or self.here, to)

    def nearest(self, spaces: Iterable[str]) -> str:
        return min(spaces, key=self.distance, default=self.here)

    def turns_away(self, to: str) -> int:
        """The turns that would pass before the one in which they could act there."""
        return max(0, math.ceil((self.distance(to) - self.moves) / self.pace(self.seat)))

    def has_attacked(self, who: int, target: int | str) -> bool:
        return declaring.has_attacked(self.play, who, target)

    def share(self, spaces: Sequence[str], seats: Sequence[int]) -> str:
        """This seat's space, when each seat takes one: nearest pairs first, and round again for any left over."""
        pairs = sorted(
            (self.distance(space, self.space(who)), who, n) for who in seats for n, space in enumerate(spaces)
        )
        taken: dict[int, int] = {}
        for most in range(1, len(seats) + 1):
            for _, who, n in pairs:
                if who not in taken and list(taken.values()).count(n) < most:
                    taken[who] = n
        return spaces[taken[self.seat]] if self.seat in taken else self.nearest(spaces)

    def go(self, goal: Goal) -> Choice | None:
        """The next leg of the way there, if one can be taken now."""
        if goal.space == self.here:
            return None
        leg = self.distances.first_leg(self.here, goal.space)
        if leg == self.here:
            ride = self.offered("elevator")
            return Choice(ride, f"The Elevator is the quickest way to {self.called(goal.space)}.") if ride else None
        path = self.distances.paths(self.here).get(leg, ())
        if walk := self.offered(*(MoveTo(space).id for space in reversed(path))):
            return Choice(walk, goal.why)
        door = self.offered(*(ForceDoor(space).id for space in (self.here, *path[:1])))
        return Choice(door, f"This door is in the way to {self.called(goal.space)}.") if door else None
