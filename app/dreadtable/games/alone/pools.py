"""Exact distributions of Hits. icepool is slow to import, so it is fetched only when first needed."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.games.alone.pack.content import Effect, Effects

if TYPE_CHECKING:
    from icepool import Die

Spread = tuple[float, ...]  # the chance of 0, of 1, and so on
DICE_VERBS = ("dice", "reroll", "cancel")


class Pool(NamedTuple):
    """The dice as they lie, and what is still to be done to them. A fresh roll is an empty tray and a `dice` effect."""

    hitting: int  # how many faces are Hits
    faces: int
    effects: Effects = ()
    hits: int = 0
    misses: int = 0

    def then(self, *effects: Effect) -> "Pool":
        return self._replace(effects=(*self.effects, *(each for each in effects if each.do in DICE_VERBS)))


@lru_cache(maxsize=256)
def _thrown(hitting: int, faces: int, count: int) -> "Die[int]":
    from icepool import Die

    return count @ Die({1: hitting, 0: faces - hitting})


@lru_cache(maxsize=1024)
def _tray(pool: Pool) -> "Die[tuple[int, int]]":
    from icepool import Die

    if not pool.effects:
        return Die([(pool.hits, pool.misses)])
    effect = pool.effects[-1]

    def change(hits: int, misses: int) -> "Die[tuple[int, int]]":
        taken = max(0, effect.amount)
        if effect.do != "dice" and effect.what == "misses":
            misses -= (taken := min(taken, misses))
        elif effect.do != "dice":
            hits -= (taken := min(taken, hits))
        count = 0 if effect.do == "cancel" else taken
        return Die({(hits + n, misses + count - n): ways for n, ways in _thrown(*pool[:2], count).items()})

    return _tray(pool._replace(effects=pool.effects[:-1])).map(change, star=True)


def _spread(die: "Die[int]") -> Spread:
    return tuple(die.quantity(n) / die.denominator() for n in range(die.max_outcome() + 1))


@lru_cache(maxsize=1024)
def hits(pool: Pool) -> Spread:
    return _spread(_tray(pool).marginals[0])


@lru_cache(maxsize=256)
def damage(pools: tuple[Pool, ...], each: int = 0, once: int = 0) -> Spread:
    """From attacks in turn. `each` is added to every one that hits, and `once` to the first."""
    from icepool import Die, map

    def land(so_far: tuple[int, bool], hits: int) -> tuple[int, bool]:
        total, hurt = so_far
        return (total + max(0, hits + each + once * (not hurt)), True) if hits else so_far

    state: Die[tuple[int, bool]] = Die([(0, False)])
    for pool in pools:
        state = map(land, state, _tray(pool).marginals[0], star=False)
    return _spread(state.marginals[0])


def mean(spread: Spread) -> float:
    return sum(n * chance for n, chance in enumerate(spread))
