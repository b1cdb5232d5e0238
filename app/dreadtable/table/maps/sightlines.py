"""Exact line of sight from any point of some cells.

A line that heads right and down is (1 - t) * y - t * x = c, so a sheaf of such lines is a polygon of points (t, c).
Each cell splits a sheaf at its far corner, into the lines that leave by either edge. A sheaf with no area is dropped:
a line that has to pass through a corner shows nothing.
"""

import heapq
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise
from typing import Literal

from dreadtable.table.maps.floorplan import Point

Passage = Literal["wall", "shut", "portal", "open"]  # a portal, an open door or a breach, shows one space and no more
Sheaf = list[tuple[float, float]]
NOTHING = 1e-9


def _area(sheaf: Sheaf) -> float:
    return abs(sum(t0 * c1 - t1 * c0 for (t0, c0), (t1, c1) in pairwise([*sheaf, *sheaf[:1]]))) / 2


def _split(sheaf: Sheaf, x: int, y: int) -> tuple[Sheaf, Sheaf]:
    """The lines that pass above the corner, and those that pass below it."""
    above: Sheaf = []
    below: Sheaf = []
    sides = [(t, c, y - t * (x + y) - c) for t, c in sheaf]
    for (t0, c0, s0), (t1, c1, s1) in pairwise([*sides, sides[0]]):
        if s0 > -NOTHING:
            above.append((t0, c0))
        if s0 < NOTHING:
            below.append((t0, c0))
        if min(s0, s1) < -NOTHING and max(s0, s1) > NOTHING:
            share = s0 / (s0 - s1)
            for part in (above, below):
                part.append((t0 + (t1 - t0) * share, c0 + (c1 - c0) * share))
    return above, below


def _hull(points: Sheaf) -> Sheaf:
    def half(ordered: Sheaf) -> Sheaf:
        kept: Sheaf = []
        for t, c in ordered:
            while len(kept) > 1:
                (t0, c0), (t1, c1) = kept[-2:]
                if (t1 - t0) * (c - c0) - (c1 - c0) * (t - t0) > NOTHING:
                    break
                kept.pop()
            kept.append((t, c))
        return kept[:-1]

    ordered = sorted((round(t, 12), round(c, 12)) for t, c in points)
    return half(ordered) + half(ordered[::-1])


def _gather(sheaves: list[Sheaf], sheaf: Sheaf) -> None:
    """Sheaves that parted and met again are joined, or an open hall would multiply them."""
    for index, other in enumerate(sheaves):
        joined = _hull(other + sheaf)
        if abs(_area(joined) - _area(other) - _area(sheaf)) < NOTHING:
            del sheaves[index]
            _gather(sheaves, joined)
            return
    sheaves.append(sheaf)


def edges_met(cells: Collection[Point], edges: Mapping[Point, Passage]) -> Iterator[tuple[Point, Point]]:
    """Each edge that a line from `cells` reaches, with the cell beyond it. An edge that is not listed is clear."""
    for across, down in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        own = {(x * across, y * down) for x, y in cells}
        waiting: dict[Point, list[Sheaf]] = {
            (x, y): [[(0, y - 1), (0, y + 1), (1, 1 - x), (1, -1 - x)]] for x, y in own
        }
        queue = sorted(own)
        while queue:
            x, y = heapq.heappop(queue)
            for sheaf in waiting.pop((x, y)):
                for part, (right, lower) in zip(_split(sheaf, x + 1, y + 1), ((1, 0), (0, 1)), strict=True):
                    edge, beyond = ((x + right) * across, (y + lower) * down), (x + 2 * right, y + 2 * lower)
                    if beyond in own or _area(part) < NOTHING:
                        continue
                    if edge in edges:
                        yield edge, (beyond[0] * across, beyond[1] * down)
                    if edges.get(edge, "open") == "open":
                        if beyond not in waiting:
                            heapq.heappush(queue, beyond)
                        _gather(waiting.setdefault(beyond, []), part)
