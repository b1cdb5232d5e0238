"""Exact chances. icepool takes a tenth of a second to import, so it is fetched only when first needed."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import comb
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from icepool import Die

Spread = tuple[float, ...]  # the chance of 0, of 1, and so on
Hands = tuple[tuple[tuple[str, ...], float], ...]  # the cards drawn, with the chance of drawing just those


@lru_cache(maxsize=512)
def successes(dice: int, succeeding: int, faces: int = 6) -> "Die[int]":
    """How many of so many dice succeed, when `succeeding` of a die's faces do."""
    from icepool import Die

    return dice @ Die({1: succeeding, 0: faces - succeeding})


def at_least_one(dice: int, needed: int, faces: int = 6) -> float:
    """The chance that any of so many dice shows `needed` or more."""
    return 1 - ((needed - 1) / faces) ** dice


def spread_of(die: "Die[int]") -> Spread:
    return tuple(die.quantity(amount) / die.denominator() for amount in range(die.max_outcome() + 1))


def summed(results: Iterable[tuple[int, float]]) -> Spread:
    """From amounts with their chances, in any order and with repeats."""
    spread = [0.0]
    for amount, chance in results:
        spread += [0.0] * (amount + 1 - len(spread))
        spread[amount] += chance
    return tuple(spread)


def at_least(spread: Spread, amount: int) -> float:
    return min(1.0, sum(spread[max(0, amount) :]))


def mean(spread: Spread) -> float:
    return sum(amount * chance for amount, chance in enumerate(spread))


@lru_cache(maxsize=64)
def hands(deck: tuple[tuple[str, int], ...], count: int) -> Hands:
    """Every way to draw `count` cards from a deck that is given as its kinds of card, each with its copies."""

    def ways(kinds: int, left: int) -> Iterator[tuple[tuple[str, ...], int]]:
        if left == 0:
            yield (), 1
        elif kinds:
            kind, copies = deck[kinds - 1]
            for taken in range(min(copies, left) + 1):
                for rest, weight in ways(kinds - 1, left - taken):
                    yield (kind,) * taken + rest, weight * comb(copies, taken)

    total = sum(copies for _, copies in deck)
    count = min(count, total)
    return tuple((hand, weight / comb(total, count)) for hand, weight in ways(len(deck), count))
