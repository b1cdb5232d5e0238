"""Exact distributions of Hits. icepool is slow to import, so it is fetched only when first needed."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.gamekit.odds import Spread, spread_of, successes
from dreadtable.games.alone.pack.content import Effect, Effects

if TYPE_CHECKING:
    from icepool import Die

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
        return Die(
            {(hits + n, misses + count - n): ways for n, ways in successes(count, pool.hitting, pool.faces).items()}
        )

    return _tray(pool._replace(effects=pool.effects[:-1])).map(change, star=True)


@lru_cache(maxsize=1024)
def hits(pool: Pool) -> Spread:
    return spread_of(_tray(pool).marginals[0])


@lru_cache(maxsize=256)
def damage(pools: tuple[Pool, ...], each: int = 0, once: int = 0) -> Spread:
    """From attacks in turn. `each` is added to every one that hits, and `once` to the first."""
    from icepool import Die, map

    def land(so_far: tuple[int, bool], hits: int) -> tuple[int, bool]:
        total, hurt = so_far
        return (total + max(0, hits + each + (0 if hurt else once)), True) if hits else so_far

    state: Die[tuple[int, bool]] = Die([(0, False)])
    for pool in pools:
        state = map(land, state, _tray(pool).marginals[0], star=False)
    return spread_of(state.marginals[0])
