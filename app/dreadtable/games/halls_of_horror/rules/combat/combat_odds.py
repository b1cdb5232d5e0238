"""Exact chances in combat. A fighter is taken to re-roll while behind, for as long as Resolve lasts."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.gamekit.dice import dice_in_words
from dreadtable.gamekit.odds import successes
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import AMMO, WEAPONS, content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.combat import fighters
from dreadtable.games.halls_of_horror.rules.combat.damage_and_escapes import resolve
from dreadtable.games.halls_of_horror.rules.combat.fighters import KILLER
from dreadtable.games.halls_of_horror.rules.option_ids import Quarterback, RerollDie
from dreadtable.games.halls_of_horror.rules.participants import has_power, held, hp, living_in, room_of
from dreadtable.protocol.odds import Odds
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, listed

if TYPE_CHECKING:
    from icepool import Die

Scores = tuple[tuple[int, float], ...]


class Roller(NamedTuple):
    dice: int
    needed: int
    panicked: bool
    score: int = -1  # of dice that have been rolled
    rerolls: int = 0
    many: bool = True  # whether the next re-roll takes every failed die
    calm: bool = False


class CombatChances(NamedTuple):
    hits: float
    kills: float
    flees: float
    hurt: float
    loss: float  # the HP that it costs on average


def _successes(dice: int, needed: int) -> "Die[int]":
    return successes(dice, 7 - needed)


def _spread(die: "Die[int]") -> Scores:
    return tuple((score, float(die.probability(score))) for score in die.outcomes())


@lru_cache(maxsize=4096)
def _settled(roller: Roller, target: int) -> "Die[int]":
    from icepool import Die

    if roller.score < 0:
        return _successes(roller.dice, roller.needed).map(lambda score: _settled(roller._replace(score=score), target))
    if roller.rerolls and roller.score < min(roller.dice, target):
        again = _successes(roller.dice - roller.score if roller.many else 1, roller.needed)
        return again.map(
            lambda more: _settled(
                roller._replace(score=roller.score + more, rerolls=roller.rerolls - 1, many=roller.calm), target
            )
        )
    return (
        _successes(1, roller.needed) + (roller.score - 1) if roller.panicked and roller.score else Die([roller.score])
    )


@lru_cache(maxsize=4096)
def _final(roller: Roller, target: int) -> Scores:
    return _spread(_settled(roller, min(target, roller.dice)))


def _foe(roller: Roller) -> list[tuple[int, int, float]]:
    """Its score before and after Panic, which comes once everyone has accepted."""
    first = _final(roller._replace(panicked=False), 0)
    return [(seen, last, p * q) for seen, p in first for last, q in _final(roller._replace(score=seen), 0)]


def usable(play: Play, seat: int) -> list[str]:
    loaded = (w for w in WEAPONS if held(play, seat, w) and (w not in AMMO or held(play, seat, AMMO[w])))
    return ["unarmed", *loaded]


def best_weapon(play: Play, seat: int) -> str:
    return max(usable(play, seat), key=lambda w: (-fighters.needed_with(play, seat, w), fighters.deals(play, seat, w)))


def rerolls(play: Play, seat: int) -> int:
    return min(12, len(held(play, seat, "resolve")) // max(1, preview_adjusted(play, "resolve", seat, 1)))


def roller_for(play: Play, fighter: int, how: str, rolled: bool) -> Roller:
    panicked, needed = bool(fighter and held(play, fighter, "panic")), fighters.needed_with(play, fighter, how)
    if rolled:
        dice = play.inside(fighters.tray(fighter))
        return Roller(len(dice), needed, panicked, sum(die.value >= needed for die in dice))
    printed = fighters.DICE if fighter else killer.strength(play).dice
    return Roller(preview_adjusted(play, "dice", fighter, printed), needed, panicked)


def with_resolve(play: Play, seat: int, mine: Roller, spent: int = 0) -> Roller:
    calm = has_power(play, seat, "calm")
    many = calm or mine.score < 0 or seat not in marks.HAVE_REROLLED.get(play)
    return mine._replace(rerolls=max(0, rerolls(play, seat) - spent), many=many, calm=calm)


def stances(play: Play, seat: int, how: str, begun: bool) -> dict[int, str]:
    """Whoever has yet to say is taken to Attack with their best weapon."""
    room = room_of(play, seat)
    present = fighters.fighters(play) if begun else living_in(play, room)
    if not begun and killer.is_hunting_in(play, room):
        present.append(KILLER)
    said = {each: marks.STANCE.of(each).get(play) if begun else "" for each in present}
    return {each: said[each] or (best_weapon(play, each) if each else "unarmed") for each in present} | {seat: how}


def _loss(play: Play, target: int, damage: int) -> int:
    if target != KILLER and held(play, target, "vest"):
        return 0
    if target != KILLER and has_power(play, target, "tough"):
        damage = max(damage - 1, min(damage, int(play.option("tough-floor"))))
    return preview_adjusted(play, "taken", target, damage)


@lru_cache(maxsize=512)
def _leaders(seat: int, rollers: tuple[tuple[int, Roller], ...]) -> dict[tuple[int, ...], float]:
    """The chance of each set of fighters having the best score."""
    stands: dict[tuple[int, int, tuple[int, ...]], float] = {(0, -1, ()): 1}  # the score to beat, the best, and whose
    for fighter, roller in sorted(rollers, key=lambda each: each[0] == seat):
        before, stands, rolls = stands, defaultdict(float), _foe(roller) if fighter != seat else []
        for (to_beat, best, top), chance in before.items():
            for seen, score, p in rolls or [(0, score, p) for score, p in _final(roller, to_beat + 1)]:
                leading = top if score < best else (*top, fighter) if score == best else (fighter,)
                stands[max(to_beat, seen), max(best, score), leading] += chance * p
    tops = defaultdict[tuple[int, ...], float](float)
    for (_, _, top), chance in stands.items():
        tops[tuple(each for each, _ in rollers if each in top)] += chance
    return tops


def chances_of(play: Play, seat: int, how: Mapping[int, str], rollers: Mapping[int, Roller]) -> CombatChances:
    escapers = [each for each in how if how[each] in fighters.ESCAPES]
    damages = {each: 0 if each in escapers else fighters.deals(play, each, how[each]) for each in how}
    health = {each: hp(play, each) if each else killer.hp(play) for each in how}
    if len(escapers) == len(how):
        return CombatChances(0, 0, 1, 0, 0)
    lenient, totals = play.option("group-escape") == "flees", [0.0] * 5
    for top, chance in _leaders(seat, tuple(rollers.items())).items():
        hits, fleeing = resolve(list(how), top, escapers, damages, lenient)
        lost = [(a, t, _loss(play, t, preview_adjusted(play, "dealt", a, damage))) for a, t, damage in hits]
        taken = sum(damage for _, target, damage in lost if target == seat)
        dealt = [damage >= health[target] for attacker, target, damage in lost if attacker == seat]
        happened = (bool(dealt), any(dealt), seat in fleeing and taken < health[seat], taken > 0, taken)
        totals = [total + chance * each for total, each in zip(totals, happened, strict=True)]
    return CombatChances(*totals)


def before_rolling(play: Play, seat: int, how: Mapping[int, str]) -> CombatChances:
    rollers = {each: roller_for(play, each, how[each], False) for each in how}
    return chances_of(play, seat, how, rollers | {seat: with_resolve(play, seat, rollers[seat])})


def after_rolling(play: Play, seat: int, option: str, picked: int) -> CombatChances:
    """Of one of a Reroll's options. `picked` is how many dice a re-roll takes."""
    how = stances(play, seat, "acrobatic" if option == "acrobatic" else fighters.stance(play, seat), True)
    rollers = {each: roller_for(play, each, how[each], True) for each in how}
    if option == "accept":
        return chances_of(play, seat, how, rollers)
    mine = rollers[seat] = with_resolve(play, seat, rollers[seat], 1)
    cases = [(rollers, 1.0)]
    if option == "reroll" or RerollDie.match(option):
        more = _final(Roller(picked, mine.needed, False), 0)
        cases = [(rollers | {seat: mine._replace(score=mine.score + n, many=mine.calm)}, p) for n, p in more]
    elif tackle := Quarterback.match(option):
        foe = rollers[tackle.fighter]
        kept = _final(Roller(1, foe.needed, False), 0)
        cases = [(rollers | {tackle.fighter: foe._replace(score=foe.score - 1 + n)}, p) for n, p in kept]
    weighted = [[p * part for part in chances_of(play, seat, how, case)] for case, p in cases]
    return CombatChances(*map(sum, zip(*weighted, strict=True)))


def explained(
    play: Play, seat: int, how: Mapping[int, str], chances: CombatChances, rerolls_left: int, guessed: bool
) -> Odds:
    def side(fighter: int) -> str:
        dice = dice_in_words(roller_for(play, fighter, how[fighter], False).dice)
        panic = ", with Panic" if fighter and held(play, fighter, "panic") else ""
        return f"{fighters.name(play, fighter)}: {dice} on {fighters.needed_with(play, fighter, how[fighter])}+{panic}."

    ends = [("Get away", chances.flees)] if how[seat] in fighters.ESCAPES else [("Hit", chances.hits)]
    if chances.kills > 0:
        ends.append(("Kill", chances.kills))
    ends.append(("Be hurt", chances.hurt))
    reasons = [side(fighter) for fighter in how]
    if rerolls_left:
        resolve_spent = rules_text.thing(content(play), "resolve")
        reasons.append(f"Counts up to {counted(rerolls_left, 're-roll')}, for {resolve_spent} each, until you lead.")
    if rivals := [play.name(each) for each in how if each not in (seat, KILLER)]:
        attack, spend = ("Attacks", "spends") if len(rivals) == 1 else ("Attack", "spend")
        supposed = f"{attack}, and {spend}" if guessed else spend
        reasons.append(f"If {listed(rivals)} {supposed} no Resolve.")
    return Odds(tuple(ends), tuple(reasons))
