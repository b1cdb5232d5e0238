"""Which way out of the known Sectors leads to something unseen, going by the Locate answers.

A guess is a way out and a point beyond it. It weighs more the better it explains every answer, and the straighter the
corridors that it supposes.
"""

from functools import cached_property
from typing import NamedTuple

from dreadtable.games.alone.bots.own_map import Clue, Node, OwnMap
from dreadtable.games.alone.pack.compass import COMPASS, SHAPES, SIDE, STAIRS, turned
from dreadtable.games.alone.rules.board.hero_view import next_to
from dreadtable.games.alone.rules.board.labyrinth import Point
from dreadtable.table.maps.search import distances

OPEN = 0.55  # that a corridor goes on a step in a given direction
DETOUR = {0: 1.0, 2: 0.4, 4: 0.25, 6: 0.15, 8: 0.08}  # by the steps that it adds
SHORT_CUT = 0.3  # that an answer came by some way not yet seen
FITS_NO_GUESS = 0.004  # that it fits no guess: the other Level's corridors can be a short cut too
THROUGH = 0.5  # that a Room has another way out
ROOMS = 0.25  # the share of Sectors that are Rooms


class Lead(NamedTuple):
    chance: float
    beyond: float  # the steps to expect after it


class UnexploredSearch:
    def __init__(self, own_map: OwnMap) -> None:
        self.own_map, near = own_map, own_map.steps(own_map.at)
        self.exits = [node for node in near if node not in own_map.sectors and node[0] == own_map.patch]

    @cached_property
    def _unknown(self) -> dict[Point, float]:
        """Each point that the Level's sheet may cover, and the chance that it does."""
        own_map = self.own_map
        points = [point for patch, point in own_map.links if patch == own_map.patch]

        def covered(line: tuple[int, ...]) -> dict[int, float]:
            low, high = min(line), max(line)
            slack = max(1, SIDE - (high - low))
            return {n: 1 - max(0, low - n, n - high) / slack for n in range(low - slack + 1, high + slack)}

        across, down = map(covered, zip(*points, strict=True))
        cells = (((x, y), p * q) for x, p in across.items() for y, q in down.items())
        return {point: chance for point, chance in cells if (own_map.patch, point) not in own_map.sectors}

    def _is_room(self, node: Node) -> bool:
        """A way out of a corridor has a Door only if a Room lies there."""
        sectors = self.own_map.sectors
        return any(
            turned(way, 180) in sectors[near].doors and sectors[near].kind in SHAPES
            for way, near in self.own_map.links[node].items()
        )

    @cached_property
    def _reach(self) -> dict[Node, dict[Point, int]]:
        """From each way out, were there no walls in the unknown."""
        beside = {p: [to for way in COMPASS if (to := next_to(p, way)) in self._unknown] for p in self._unknown}
        return {node: distances(node[1], beside.__getitem__) for node in self.exits}

    def _priors(self, target: str) -> dict[Point, float]:
        share = ROOMS if target.startswith("tile-") else 1 - ROOMS
        priors = {point: chance * share for point, chance in self._unknown.items()}
        for node in self.exits:
            is_room = self._is_room(node)
            may_be_there = is_room if target.startswith("tile-") else not (is_room and target == STAIRS)
            priors[node[1]] = 1 if may_be_there else 0
        return priors

    def leads(self, target: str, clues: list[tuple[Node, Clue]]) -> dict[Node, Lead]:
        """For something on this Level. The clues come latest first."""
        priors, weights = self._priors(target), {}
        heard = [
            (self.own_map.steps(node), clue) for node, clue in clues if self.own_map.at in self.own_map.steps(node)
        ]
        for node, reach in self._reach.items():
            guesses = [(far, priors[point] * OPEN**far) for point, far in reach.items() if priors[point]]
            if self._is_room(node):
                guesses = [(far, weight * (THROUGH if far else 1)) for far, weight in guesses]
            blind = sum(weight for _, weight in guesses)
            weight, beyond = FITS_NO_GUESS * blind, FITS_NO_GUESS * sum(far * weight for far, weight in guesses)
            if heard:
                left = heard[0][1].steps - heard[0][0][node]
                fit = sum(w * DETOUR.get(left - far, 0) * (min(far, 3) / 3 if left > far else 1) for far, w in guesses)
                fit *= self._agreement(node, left, heard[1:])
                weight, beyond = weight + fit, beyond + fit * left
            weights[node] = weight, beyond / (weight or 1)
        total = sum(weight for weight, _ in weights.values())
        return {node: Lead(weight / total, beyond) for node, (weight, beyond) in weights.items() if weight}

    @staticmethod
    def _agreement(node: Node, left: int, earlier: list[tuple[dict[Node, int], Clue]]) -> float:
        fit = 1.0
        for steps, clue in earlier:
            longer = steps[node] + left - clue.steps
            fit *= 1 if not longer else SHORT_CUT if longer > 0 else FITS_NO_GUESS
        return fit
