"""How many dice a Check has, and how they may fall."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.games.coma_ward.rules import marks, players
from dreadtable.protocol.odds import PARTS, percent
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

if TYPE_CHECKING:
    from icepool import Die

GRAIN = 10**12  # 4s can split for ever, so a chance is kept to this many parts
SPLITTING = "5 and 6 succeed, and each 4 splits in two."
Terms = list[tuple[str, int]]


class State(NamedTuple):
    """What a card can change of a player's pools."""

    health: int
    terror: int
    bonus: int


class Roll(NamedTuple):
    dice: int = 0  # still to be thrown
    scored: int = 0  # already on the table, or printed


@cache
def _successes(dice: int) -> "Die[int]":
    """One die's generating function is g = 1/2 + z/3 + g²/6, so g = 3 - √(6 - 2z). These are its terms."""
    from icepool import Die  # It takes a tenth of a second to load.

    if dice > 1:
        total = _successes(dice // 2) + _successes(dice - dice // 2)
        odds = {n: ways / total.denominator() for n, ways in total.items()}
    elif dice:
        odds = {0: 3 - 6**0.5, 1: 6**-0.5}
        while odds[n := len(odds) - 1] * GRAIN > 1:
            odds[n + 1] = odds[n] * (n - 0.5) / (3 * n + 3)
    else:
        odds = {0: 1}
    return Die({n: ways for n, share in odds.items() if (ways := round(share * GRAIN))})


@cache
def margins(one: Roll, other: Roll) -> tuple[tuple[int, float], ...]:
    """Each number of successes by which one roll may beat the other, with its chance."""
    gap = _successes(one.dice) - _successes(other.dice)
    return tuple((n + one.scored - other.scored, ways / gap.denominator()) for n, ways in gap.items())


@cache
def chance(dice: int, needed: int) -> float:
    """Of at least so many successes."""
    return sum(share for scored, share in margins(Roll(dice), Roll()) if scored >= needed)


@remembered
def state(play: Play, who: int) -> State:
    bonus = len(play.copies(f"tokens:{who}", "boon")) - len(play.copies(f"tokens:{who}", "bane"))
    return State(players.health(play, who), players.terror(play, who), bonus)


def terms(play: Play, who: int, stat: str, supposing: State | None = None) -> Terms:
    """Where a Check's dice come from. Adrenaline Bonuses add dice to Checks of one statistic, and every other modifier
    is extra dice too (Making a Check; Neurosis and Adrenaline).
    """
    health, terror, bonus = supposing or state(play, who)
    side = players.side(play, who)
    triggered = side.stat == stat and who not in marks.ADRENALINE_HELD_BACK.get(play)
    adrenaline = players.tier_at(side, terror).adrenaline if triggered else 0
    worn = [(item.name, item.dice) for item in players.items(play, who, "clothing").values() if item.stat == stat]
    return [
        (stat.title(), players.stat_at(play, stat, health, terror)),
        ("Adrenaline", adrenaline),
        *worn,
        ("Bonus", bonus),
    ]


def pool(play: Play, who: int, stat: str, extra: int = 0, supposing: State | None = None) -> int:
    """How many dice would be rolled. We rule that it is never fewer than one."""
    own = sum(dice for _, dice in terms(play, who, stat, supposing))
    return max(1, preview_adjusted(play, "dice", who, max(0, own + extra)))


def source(parts: Terms) -> str:
    (name, base), *more = parts
    return f"{name} {base}" + "".join(f", {dice:+} {each}" for each, dice in more if dice)


def passing(play: Play, who: int, stat: str, needed: int) -> float:
    return chance(pool(play, who, stat), needed)


def label(play: Play, who: int, stat: str, needed: int) -> str:
    return f"{stat.title()} {needed}+{PARTS}{percent(passing(play, who, stat, needed))}"
