"""The Hero's own map, drawn from the Labyrinth as it goes by, and kept in the seat's memory.

Each climb begins a new patch, since nothing says where the Stairs come out. Two patches of a Level are joined when both
show the same Room or Stairs.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import SHAPES, SIDE, STAIRS, turned
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules.actions.locating import steps_and_level
from dreadtable.games.alone.rules.board.hero_view import Spot, hero_view, next_to
from dreadtable.games.alone.rules.board.labyrinth import Point
from dreadtable.referee.play import Play
from dreadtable.table.maps.search import cheapest_first, distances

Node = tuple[int, Point]  # a patch, by the number of climbs before it, and a point in it
LIT = "lit"


class Sector(Struct, frozen=True, array_like=True):
    point: Point
    kind: str
    ways: tuple[str, ...]
    doors: tuple[str, ...]
    blocked: tuple[str, ...]
    things: tuple[str, ...]  # the designs of what lay there, and perhaps LIT
    seen: int  # by the Hero's clock

    @property
    def landmarks(self) -> list[str]:
        stairs = [each for each in self.things if each.startswith(STAIRS)]
        return stairs if self.kind in SHAPES else [self.kind, *stairs]


class Clue(Struct, frozen=True, array_like=True):
    """A Locate answer, and where it was given."""

    point: Point
    target: str
    steps: int
    level: str  # "same" or "other", or "" if there is none on the Map
    given: int


class Patch(Struct, array_like=True):
    sectors: list[Sector] = []
    clues: list[Clue] = []


class Route(NamedTuple):
    cost: float
    ways: tuple[str, ...]


def _noted(spot: Spot, now: int) -> Sector:
    things = sorted(piece.component for piece in spot.things if not piece.component.startswith("hero-"))
    doors = tuple(sorted(spot.doors))
    blocked = tuple(way for way in doors if not spot.doors[way])
    return Sector(
        spot.point, spot.kind, tuple(spot.ways), doors, blocked, (*things, LIT) if spot.lit else tuple(things), now
    )


def _agree(old: dict[Point, Sector], new: dict[Point, Sector]) -> bool:
    """Whether both can be parts of one Level."""
    both = old | new
    landmarks = [mark for sector in both.values() for mark in sector.landmarks]
    return (
        all((both[point].kind, both[point].ways) == (each.kind, each.ways) for point, each in old.items())
        and len(landmarks) == len(set(landmarks))
        and all(max(line) - min(line) < SIDE for line in zip(*both, strict=True))
    )


class OwnMap:
    def __init__(self, play: Play, memory: dict[str, Any]) -> None:
        self.now, self.patch, seen = hero.clock(play), marks.LEVEL_CHANGES.get(play), hero_view(play)
        self.at: Node = (self.patch, seen.here.point)
        try:
            patches = msgspec.convert(memory.get("atlas", {}), dict[int, Patch], str_keys=True)
        except msgspec.ValidationError:
            patches = {}
        patches = {number: each for number, each in patches.items() if number <= self.patch}
        self._update(patches, {point: _noted(spot, self.now) for point, spot in seen.spots.items()})
        self._hear(patches[self.patch], marks.LOCATE_ANSWERS.get(play))
        memory["atlas"] = msgspec.to_builtins(patches, str_keys=True)
        self.sectors = {(n, each.point): each for n, patch in patches.items() for each in patch.sectors}
        clues = (((n, each.point), each) for n, patch in patches.items() for each in patch.clues)
        self.clues = sorted(clues, key=lambda pair: -pair[1].given)  # the latest first
        self.links: dict[Node, dict[str, Node]] = {node: {} for node in self.sectors}
        self._join()
        self._steps: dict[Node, dict[Node, int]] = {}

    def _update(self, patches: dict[int, Patch], in_view: dict[Point, Sector]) -> None:
        """What contradicts the table is forgotten: a hand has changed the Map, or the memory is another's."""
        own = patches.pop(self.patch, Patch())
        known = {each.point: each for each in own.sectors}
        known, clues = (known | in_view, own.clues) if _agree(known, in_view) else (in_view, [])
        for number in sorted((n for n in patches if n % 2 == self.patch % 2), reverse=True):
            landmarks = {mark: point for point, each in known.items() for mark in each.landmarks}
            shared = (
                (each.point, landmarks[m]) for each in patches[number].sectors for m in each.landmarks if m in landmarks
            )
            if pair := next(shared, None):
                old, (across, down) = patches.pop(number), (pair[1][0] - pair[0][0], pair[1][1] - pair[0][1])
                moved = [replace(each, point=(each.point[0] + across, each.point[1] + down)) for each in old.sectors]
                if _agree(theirs := {each.point: each for each in moved}, known):
                    known = theirs | known
                    clues += [replace(c, point=(c.point[0] + across, c.point[1] + down)) for c in old.clues]
        patches[self.patch] = Patch(list(known.values()), clues)

    def _hear(self, patch: Patch, answers: tuple[str, ...]) -> None:
        for target, said, climbs, x, y, given in map(str.split, answers):
            steps, level = steps_and_level(said)
            clue = Clue((int(x), int(y)), target, steps, level, int(given))
            if int(climbs) == self.patch and clue not in patch.clues:
                patch.clues.append(clue)

    def _join(self) -> None:
        """An Unrevealed Sector is a node too, linked to the ways out that lead to it."""
        ends: dict[str, dict[int, Node]] = {}
        for node, sector in self.sectors.items():
            for way in sector.ways:
                to = self.links[node][way] = (node[0], next_to(node[1], way))
                if to not in self.sectors:
                    self.links.setdefault(to, {})[turned(way, 180)] = node
            for stairs in (each for each in sector.things if each.startswith(STAIRS)):
                ends.setdefault(stairs, {})[node[0] % 2] = node
        for number, by_level in enumerate(ends.values()):
            for level, node in by_level.items():
                to = self.links[node][STAIRS] = by_level.get(1 - level, (-1 - level, (number, 0)))
                self.links.setdefault(to, {STAIRS: node})

    def is_on_this_level(self, node: Node) -> bool:
        return node[0] % 2 == self.patch % 2

    def find(self, room: str) -> Node | None:
        return next((node for node, sector in self.sectors.items() if sector.kind == room), None)

    def steps(self, start: Node) -> dict[Node, int]:
        """By known ways, as Locate counts them."""
        if start not in self._steps:
            self._steps[start] = distances(start, lambda at: self.links.get(at, {}).values())
        return self._steps[start]

    def routes(self, toll: Callable[[Node, str, Node], float]) -> dict[Node, Route]:
        """From the Hero, cheapest first. `toll` is what a step costs beyond its Action."""
        found: dict[Node, Route] = {}

        def onward(route: Route, at: Node) -> Iterator[tuple[Route, Node]]:
            for way, to in self.links.get(at, {}).items():
                if to not in found:
                    yield Route(route.cost + 1 + toll(at, way, to), (*route.ways, way)), to

        for node, route in cheapest_first([(Route(0, ()), self.at)], onward):
            found[node] = route
        return found
