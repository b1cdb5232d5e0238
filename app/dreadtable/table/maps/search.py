"""The graph search that every game's moves, ranges and computer seats use. A node is any hashable value."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, Protocol, TypeVar


class Comparable(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


Node = TypeVar("Node", bound=Hashable)
Cost = TypeVar("Cost", bound=Comparable)


def distances(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> dict[Node, int]:
    """The fewest steps to each node that can be reached, nearest first."""
    found, queue = {start: 0}, [start]
    for node in queue:
        steps = found[node] + 1
        for other in neighbours(node):
            if other not in found:
                found[other] = steps
                queue.append(other)
    return found


def routes(start: Node, neighbours: Callable[[Node], Iterable[Node]], most: int) -> dict[Node, tuple[Node, ...]]:
    """A shortest route of up to `most` steps to each node, nearest first. A route leaves out the start."""
    found: dict[Node, tuple[Node, ...]] = {start: ()}
    queue = [start]
    for node in queue:
        if len(found[node]) < most:
            for other in neighbours(node):
                if other not in found:
                    found[other] = (*found[node], other)
                    queue.append(other)
    return found


def cheapest_first(
    starts: Iterable[tuple[Cost, Node]], onward: Callable[[Cost, Node], Iterable[tuple[Cost, Node]]]
) -> Iterator[tuple[Node, Cost]]:
    """Dijkstra's search, for steps that cost different amounts. It yields each node once, with its least cost.

    `onward` is given a node's cost, and gives each neighbour's total. A cost may be a tuple: its later members break
    ties, and can carry a route. Equal costs are taken in the order in which they were found.
    """
    queue: list[tuple[Cost, int, Node]] = []
    settled: set[Node] = set()
    found, order = starts, 0
    while True:
        for cost, node in found:
            if node not in settled:
                order += 1
                heappush(queue, (cost, order, node))
        while queue and queue[0][2] in settled:
            heappop(queue)
        if not queue:
            return
        cost, _, node = heappop(queue)
        settled.add(node)
        yield node, cost
        found = onward(cost, node)
