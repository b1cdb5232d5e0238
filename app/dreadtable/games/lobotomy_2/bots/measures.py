"""Rough and quick measures of dice, perks, Health and distance."""

import math
from collections.abc import Iterable
from functools import lru_cache

from dreadtable.gamekit.odds import Spread
from dreadtable.games.lobotomy_2.pack.content import TRACK, content
from dreadtable.games.lobotomy_2.pack.vocabulary import COLOURS_FOR, Bonus, Perk
from dreadtable.games.lobotomy_2.rules import characters, marks
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.odds.dice_odds import Faces
from dreadtable.games.lobotomy_2.rules.rolls.dice import SUCCESSES
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import BoardMap

FAR = 99
KEYWORDS = {  # in successes
    "fire": 1.0, "frost": 0.2, "stun": 0.6, "aoe": 0.3, "pierce": 0.5, "lifesteal": 0.8, "ethereal": 0.6,
    "critical": 2.5, "holy": 0.2, "dodge": 1.5, "deflect": 0.6, "counterattack": 1.0,
}  # fmt: skip
STATS = {"strength": 0.4, "dexterity": 0.4, "wisdom": 0.4, "imagination": 0.2, "health": 0.3, "ap": 2.0, "mp": 1.0}


@lru_cache(maxsize=32)
def _rate(faces: Faces, symbols: str) -> float:
    return sum(face.count(symbol) for face in faces for symbol in symbols) / len(faces)


def mean(play: Play, bonuses: Iterable[Bonus | None], roll: str) -> float:
    """Successes, with something for keywords and re-rolls."""
    (weak, strong), faces = COLOURS_FOR[roll], content(play).dice
    few = many = 0
    sure = per_bolt = sparks = 0.0
    for bonus in filter(None, bonuses):
        few, many = few + getattr(bonus, weak), many + getattr(bonus, strong)
        sure += bonus.successes + 0.2 * min(3, bonus.rerolls) + sum(KEYWORDS.get(k, 0.3) for k in bonus.keywords)
        if bonus.bolt:
            per_bolt += bonus.bolt.successes
            sparks += sum(KEYWORDS.get(k, 0.3) for k in bonus.bolt.keywords)
    bolts = few * _rate(faces[weak], "L") + many * _rate(faces[strong], "L")
    rolled = few * _rate(faces[weak], SUCCESSES[roll]) + many * _rate(faces[strong], SUCCESSES[roll])
    return rolled + sure + bolts * per_bolt + min(0.6, bolts) * sparks


def perk_worth(play: Play, perk: Perk) -> float:
    """For keeping, in successes a roll. Lightning is judged on a usual handful of dice."""

    def added(bonus: Bonus | None, usual: Bonus, roll: str) -> float:
        return mean(play, (usual, bonus), roll) - mean(play, (usual,), roll) if bonus else 0

    worth = added(perk.attack, Bonus(green=4), "attack") + 1.3 * added(perk.defence, Bonus(blue=2), "defence")
    worth += 0.6 * added(perk.test, Bonus(blue=3), "test") + 0.2 * added(perk.search, Bonus(blue=3), "test")
    worth += sum(getattr(perk.stats, stat) * each for stat, each in STATS.items()) if perk.stats else 0
    worth += 0.3 * (perk.attack.reach + len(perk.attack.effects)) if perk.attack else 0
    worth += 0.15 * len(perk.immune) + 0.8 * len(perk.gait) + 0.5 * len(perk.calms) + (0.3 if perk.softens else 0)
    return worth * (0.5 if perk.when else 1)


@remembered
def time_left(play: Play) -> float:
    """From 1 at the start to nearly 0: how much good a better card can still do."""
    return 0.4 if marks.FINAL_BATTLE.get(play) else max(0.1, 1 - hunt_track.position(play) / (TRACK - 1))


def _life(left: float) -> float:
    """Each point is dearer than the one before, and the last gives the Huntmaster a step."""
    return 3.7 + 0.25 * left + 1.2 * math.log(left) if left >= 1 else 3.95 * max(0, left)


@remembered
def _stakes(play: Play, name: str) -> tuple[int, int]:
    return modifiers.remaining(play, name), 2 if marks.DEATH_IS_FINAL.get(play) else 1


def loss(play: Play, name: str, wounds: float) -> float:
    """What so many wounds to a character cost the party. Healing is a negative loss."""
    left, weight = _stakes(play, name)
    return (_life(left) - _life(left - wounds)) * weight


def likely_loss(play: Play, name: str, spread: Spread) -> float:
    return sum(chance * loss(play, name, wounds) for wounds, chance in enumerate(spread) if wounds)


def fitness(play: Play) -> float:
    """The share of its Health that the party has left."""
    names = [characters.figure(play, who) for who in characters.living(play)]
    return sum(modifiers.remaining(play, name) / modifiers.health(play, name) for name in names) / len(play.setup.cast)


@lru_cache(maxsize=256)
def distances(plan: BoardMap, start: str) -> dict[str, int]:
    """In MP, so a shut door counts."""

    def onward(cost: int, space: str) -> list[tuple[int, str]]:
        return [(cost + (2 if door else 1), other) for other, door in plan.ways.get(space, {}).items()]

    return dict(search.cheapest_first([(0, start)], onward))
