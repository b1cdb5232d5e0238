"""The forecast's own dice pools, causes and readings of a piece."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS_FOR
from tests.games.lobotomy_2.cards.dummies import (
    PACK,
    SUCCESSES,
)


def kind(piece):
    return piece.partition("#")[0]


def is_character(name):
    return name.startswith("figure-")


def face(colour, result):
    return PACK.dice[colour][result - 1]


def plain(roll):
    """The best result that shows nothing but successes, on both colours of a roll."""
    shown = {result: "".join(face(colour, result) for colour in COLOURS_FOR[roll]) for result in range(1, 7)}
    fitting = (result for result, symbols in shown.items() if set(symbols) <= set(SUCCESSES[roll]))
    return max(fitting, key=lambda result: len(shown[result]))


def times(bonus, x):
    return replace(
        bonus, **{name: getattr(bonus, name) * x for name in ("green", "red", "blue", "brown", "successes", "rerolls")}
    )


class Power(NamedTuple):
    card: str
    place: int
    ability: object
    source: str

    @property
    def id(self):
        return f"{self.card}:{self.place}"


class Cause(NamedTuple):
    source: str
    actor: str
    target: str = ""
    x: int = 1
    wounds: int = 0
    kill: bool = False
    hazard: bool = False


class Pool:
    def __init__(self, roll, row, parts, luck):
        """`luck` is a symbol for an attack's first die to show, or as many dice of another roll as can."""
        self.roll, self.parts = roll, list(parts)
        dice = Counter()
        for source, bonus in parts:
            for colour in COLOURS_FOR[roll]:
                first = next((each for each in dice if each[0] == colour), None)
                dice[first if getattr(bonus, colour) < 0 else (colour, source)] += getattr(bonus, colour)
        dice = [("green" if row == "softened" else colour, source) for colour, source in dice.elements()]
        self.tray = Counter((row, *die) for die in dice)
        self.results = [plain(roll)] * len(dice)
        if luck and dice:
            colour = dice[0][0] if roll == "attack" else min(colour for colour, _ in dice)
            lucky = next(result for result in range(1, 7) if luck in face(colour, result))
            self.results = [lucky, *self.results[1:]] if roll == "attack" else [lucky] * len(dice)
        self.faces = [face(colour, result) for (colour, _), result in zip(dice, self.results, strict=True)]

    def count(self, symbols):
        return sum(symbol in symbols for symbol in "".join(self.faces))

    def score(self):
        added = (b.successes + (b.bolt.successes * self.count("L") if b.bolt else 0) for _, b in self.parts)
        return max(0, self.count(SUCCESSES[self.roll]) + sum(added))

    def _live(self):
        return [*self.parts, *((source, b.bolt) for source, b in self.parts if b.bolt and self.count("L"))]

    def keywords(self):
        return {keyword for _, each in self._live() for keyword in each.keywords}

    def effects(self):
        return [(source, effect) for source, each in self._live() for effect in each.effects]

    def pierce(self):
        best = max(self.faces, key=lambda f: (f.count("H") + f.count("B"), "L" in f, "I" in f), default="")
        if set(best) & set("HB"):
            self.faces.remove(best)


def tidied(table):
    """Without the zeroes, and with monsters by kind, since a card does not say which figure spawns."""
    found = {}
    for name, state in table.items():
        found.setdefault(kind(name), []).append(sorted(f"{what}={n}" for what, n in state.items() if n))
    return {name: sorted(states) for name, states in found.items()}
