"""Exact chances for pools of dice. It knows nothing of the table, so every answer is kept."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from dreadtable.gamekit.odds import Spread, summed
from dreadtable.games.lobotomy_2.rules.rolls.dice import SUCCESSES

if TYPE_CHECKING:
    from icepool import Die

Faces = tuple[str, ...]  # A die that has been rolled has just the one.


class Hand(NamedTuple):
    """One side of a roll, as the odds need it."""

    roll: str
    dice: tuple[Faces, ...]  # in the order in which they get the re-rolls
    rerolls: int = 0
    sure: int = 0  # automatic successes
    printed: int = 0  # those of them that Holy cancels
    per_bolt: int = 0
    keywords: frozenset[str] = frozenset()
    sparks: frozenset[str] = frozenset()  # the keywords that lightning gives
    charged: bool = False  # whether lightning does anything at all


class Terms(NamedTuple):
    """What else bears on an attack against one target."""

    immune: frozenset[str] = frozenset()
    undodgeable: bool = False
    burning: bool = False
    gang: int = 0
    fire_lands: bool = True  # before the roll, and so adds its hit
    holy_takes_dice: bool = False
    dealt: int = 0
    taken: int = 0
    keeps_lightning: bool = False  # against Pierce, when dice are tied


class PiercedDie(NamedTuple):
    """Pierce takes the greatest."""

    shields: int
    goes_first: bool  # among dice with as many shields
    successes: int
    bolts: int


NO_DIE = PiercedDie(0, False, 0, 0)


class Tally(Struct, frozen=True, order=True, gc=False):
    successes: int = 0
    bolts: int = 0  # dice with lightning. Pierce takes only one, so two are as good as more
    best: PiercedDie = NO_DIE

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.successes + other.successes, min(2, self.bolts + other.bolts), max(self.best, other.best))


class Reading(NamedTuple):
    """How faces are counted. What does not matter is left out, which keeps the outcomes few."""

    roll: str
    per_bolt: int
    charged: bool
    bolts: bool = False
    pierced: bool = False
    rolled: bool = True
    keeps_lightning: bool = False

    def tally(self, face: str) -> Tally:
        score = sum(map(face.count, SUCCESSES[self.roll]))
        successes = (score if self.rolled else 0) + self.per_bolt * face.count("L")
        lightning, best = "L" in face, NO_DIE
        if self.pierced and score:
            best = PiercedDie(score, lightning != self.keeps_lightning, successes, 1 if lightning else 0)
        return Tally(successes, 1 if self.bolts and lightning else 0, best)


def is_dud(face: str, roll: str, charged: bool) -> bool:
    """The odds suppose that these are the dice that are re-rolled."""
    return not any(symbol in face for symbol in SUCCESSES[roll] + ("L" if charged else ""))


@lru_cache(maxsize=4096)
def _thrown(dice: tuple[Faces, ...], rerolls: int, reading: Reading) -> "Die[Tally]":
    from icepool import Die  # It takes a tenth of a second to import.

    if not dice:
        return Die([Tally()])

    def then(faces: Faces, left: int) -> "Die[Tally]":
        return Die([reading.tally(face) for face in faces]) + _thrown(dice[1:], min(left, len(dice) - 1), reading)

    kept = tuple(face for face in dice[0] if not (rerolls and is_dud(face, reading.roll, reading.charged)))
    if kept == dice[0] or not kept:
        return then(dice[0], rerolls)
    return Die([then(kept, rerolls), then(dice[0], rerolls - 1)], times=[len(kept), len(dice[0]) - len(kept)])


def _tallies(
    hand: Hand, bolts: bool = False, pierced: bool = False, rolled: bool = True, keeps_lightning: bool = False
) -> list[tuple[Tally, float]]:
    reading = Reading(
        hand.roll, hand.per_bolt, hand.charged and bool(hand.rerolls), bolts, pierced, rolled, keeps_lightning
    )
    die = _thrown(hand.dice, min(hand.rerolls, len(hand.dice)), reading)
    whole = die.denominator()
    return [(tally, ways / whole) for tally, ways in die.items()]


@lru_cache(maxsize=1024)
def successes(hand: Hand) -> Spread:
    return summed((max(0, tally.successes + hand.sure), chance) for tally, chance in _tallies(hand))


def _shields(defence: Hand, keywords: frozenset[str], terms: Terms) -> Spread:
    """What is missing from the whole is the chance of a Dodge."""
    may_dodge, holy = "aoe" not in keywords and not terms.undodgeable, "holy" in keywords
    if may_dodge and "dodge" in defence.keywords:
        return ()
    if "ethereal" in keywords:
        return (1.0,)
    pierced, rolled = "pierce" in keywords, not (holy and terms.holy_takes_dice)
    nimble, sure = may_dodge and "dodge" in defence.sparks, defence.sure - (defence.printed if holy else 0)
    return summed(
        (max(0, tally.successes - tally.best.successes + sure), chance)
        for tally, chance in _tallies(defence, nimble, pierced, rolled, pierced and terms.keeps_lightning)
        if tally.bolts <= tally.best.bolts  # no lightning is left to Dodge with
    )


@lru_cache(maxsize=8192)
def wounds(attack: Hand, defence: Hand, terms: Terms) -> Spread:
    """The same sum as `attack_results`, over every way that the dice can fall."""

    def results() -> Iterator[tuple[int, float]]:
        tallies = _tallies(attack, bool(attack.sparks))
        for lit in sorted({bool(tally.bolts) for tally, _ in tallies}):
            keywords = (attack.keywords | attack.sparks if lit else attack.keywords) - terms.immune
            burning = terms.burning or (terms.fire_lands and "fire" in keywords)
            extra = terms.gang + (1 if burning else 0)
            shields, times = _shields(defence, keywords, terms), 2 if "critical" in keywords else 1
            for tally, chance in (each for each in tallies if bool(each[0].bolts) == lit):
                hits = max(0, tally.successes + attack.sure) + extra
                yield 0, chance * max(0, 1 - sum(shields))
                for stopped, likely in enumerate(shields):
                    dealt = max(0, max(0, hits - stopped) * times + terms.dealt)
                    yield max(0, dealt + terms.taken), chance * likely

    return summed(results())
