"""Which way out of the known Sectors leads to something unseen, going by the Locate answers.

A guess is a way out and a point beyond it. It weighs more the better it explains every answer, and the straighter the
corridors that it supposes.
"""

from functools import cached_property
from typing import NamedTuple

from dreadtable.games.alone.bots.atlas import Atlas, Clue, Node
from dreadtable.games.alone.compass import COMPASS, SHAPES, SIDE, STAIRS, turned
from dreadtable.games.alone.labyrinth import Point
from dreadtable.games.alone.shown import next_to

OPEN = 0.55  # that a corridor goes on a step in a given direction
DETOUR = {0: 1.0, 2: 0.4, 4: 0.25, 6: 0.15, 8: 0.08}  # by the steps that it adds
SHORT_CUT = 0.3  # that an answer came by some way not yet seen
FLUKE = 0.004  # that it fits no guess: the other Level's corridors can be a short cut too
THROUGH = 0.5  # that a Room has another way out
ROOMS = 0.25  # the share of Sectors that are Rooms


class Lead(NamedTuple):
    chance: float
    beyond: float  # the steps to expect after it


class Search:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas, near = atlas, atlas.steps(atlas.at)
        self.exits = [node for node in near if node not in atlas.sectors and node[0] == atlas.patch]

    @cached_property
    def _unknown(self) -> dict[Point, float]:
        """Each point that the Level's sheet may cover, and the chance that it does."""
        atlas = self.atlas
        points = [point for patch, point in atlas.links if patch == atlas.patch]

        def covered(line: tuple[int, ...]) -> dict[int, float]:
            low, high = min(line), max(line)
            slack = max(1, SIDE - (high - low))
            return {n: 1 - max(0, low - n, n - high) / slack for n in range(low - slack + 1, high + slack)}

        across, down = map(covered, zip(*points, strict=True))
        cells = (((x, y), p * q) for x, p in across.items() for y, q in down.items())
        return {point: chance for point, chance in cells if (atlas.patch, point) not in atlas.sectors}

    def _is_room(self, node: Node) -> bool:
        """A way out of a corridor has a Door only if a Room lies there."""
        sectors = self.atlas.sectors
        return any(
            turned(way, 180) in sectors[near].doors and sectors[near].kind in SHAPES
            for way, near in self.atlas.links[node].items()
        )

    @cached_property
    def _reach(self) -> dict[Node, dict[Point, int]]:
        """From each way out, were there no walls in the unknown."""
        beside = {p: [to for way in COMPASS if (to := next_to(p, way)) in self._unknown] for p in self._unknown}
        reach = {}
        for node in self.exits:
            found, queue = {node[1]: 0}, [node[1]]
            for at in queue:
                for to in beside[at]:
                    if to not in found:
                        found[to] = found[at] + 1
                        queue.append(to)
            reach[node] = found
        return reach

    def _priors(self, target: str) -> dict[Point, float]:
        share = ROOMS if target.startswith("tile-") else 1 - ROOMS
        priors = {point: chance * share for point, chance in self._unknown.items()}
        for node in self.exits:
            is_room = self._is_room(node)
            priors[node[1]] = is_room if target.startswith("tile-") else not is_room if target == STAIRS else 1
        return priors

    def leads(self, target: str, clues: list[tuple[Node, Clue]]) -> dict[Node, Lead]:
        """For something on this Level. The clues come latest first."""
        priors, weights = self._priors(target), {}
        heard = [(self.atlas.steps(node), clue) for node, clue in clues if self.atlas.at in self.atlas.steps(node)]
        for node, reach in self._reach.items():
            guesses = [(far, priors[point] * OPEN**far) for point, far in reach.items() if priors[point]]
            if self._is_room(node):
                guesses = [(far, weight * (THROUGH if far else 1)) for far, weight in guesses]
            blind = sum(weight for _, weight in guesses)
            weight, beyond = FLUKE * blind, FLUKE * sum(far * weight for far, weight in guesses)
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
            fit *= 1 if not longer else SHORT_CUT if longer > 0 else FLUKE
        return fit
