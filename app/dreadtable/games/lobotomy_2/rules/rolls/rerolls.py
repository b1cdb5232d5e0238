"""Re-rolls: what gives them, and which of those a throw uses up."""

from collections.abc import Sequence
from itertools import combinations

from dreadtable.games.lobotomy_2.rules import marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.rolls.dice import MOST_DICE, Pool
from dreadtable.referee.play import Play


def _unspent(play: Play, who: int, pools: Sequence[Pool]) -> dict[str, int]:
    """How many dice each source lets the character re-roll, by its name in `marks.REROLLS_SPENT`.

    Any number of dice may be rerolled in an attack against a Stunned monster (Special Effects and Keywords). A card
    gives as many as it says. Each source is good for one throw, before or after any med.
    """
    spent = marks.REROLLS_SPENT.get(play)
    if str(who) in spent:
        return {}
    sources = {f"{who}/{number}": part.bonus.rerolls for number, part in enumerate(pools[0].parts)}
    foes = (foe for pool in pools if pool.roll == "attack" for foe in pool.figures if monsters.is_monster(play, foe))
    if any(tokens.count(play, foe, "stun") for foe in foes):
        sources[f"{who}/stun"] = MOST_DICE
    return {source: count for source, count in sources.items() if count and source not in spent}


def available(play: Play, who: int, pools: Sequence[Pool]) -> int:
    return min(MOST_DICE, sum(_unspent(play, who, pools).values()))


def spend(play: Play, who: int, pools: Sequence[Pool], count: int) -> None:
    """Uses up the least that covers so many dice."""
    sources = _unspent(play, who, pools)

    def total(chosen: tuple[str, ...]) -> int:
        return sum(sources[source] for source in chosen)

    choices = (chosen for size in range(1, len(sources) + 1) for chosen in combinations(sources, size))
    for source in min((chosen for chosen in choices if total(chosen) >= count), key=total, default=tuple(sources)):
        marks.REROLLS_SPENT.add(play, source)
