"""The chances of a Fight, and of Evil's attacks, from the Labyrinth alone. Cards are choices, and not counted."""

from collections.abc import Sequence
from typing import NamedTuple

from dreadtable.games.alone import hero, pools
from dreadtable.games.alone.chart import creature
from dreadtable.games.alone.pack.content import HERO, TRACKS, Effect, Effects, numbers
from dreadtable.games.alone.pools import Pool, Spread
from dreadtable.games.alone.shown import Spot, shown
from dreadtable.games.alone.wording import SKILL_NAMES
from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.protocol.odds import PARTS, Odds, percent
from dreadtable.referee.adjustments import adjustments, foreseen
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, literal

TRAY = "dice:roll"
REROLLS = {"precision": Effect("reroll", what="misses"), "dexterity": Effect("reroll", what="hits")}
MOST_TOLD = 3  # damage from here up is told as one chance
_UNCOUNTED = "Cards and Items yet to be played are not counted."


class Needs(NamedTuple):
    """The damage that Wounds a Creature, and that kills it. They are the same once it is Wounded."""

    wound: int
    kill: int


class Attack(NamedTuple):
    dice: int
    where: Spot
    told: str


def needs(play: Play, piece: str) -> Needs:
    wound, kill = creature(play, piece).life
    return Needs(wound, wound + kill) if play.pieces[piece].up else Needs(kill, kill)


def empty_tray(play: Play, specials: object) -> Pool:
    die = numbers(play).die
    return Pool(die.count("hit") + die.count("special") * bool(specials), len(die))


def tray(play: Play) -> Pool:
    """The dice just rolled."""
    here, die = shown(play).here, numbers(play).die
    specials = here.lit if play.word("roller") == "hero" else bool(here.all("danger"))
    faces = [die[play.pieces[each].value - 1] for each in play.copies(TRAY, "die")]
    hits = faces.count("hit") + faces.count("special") * specials
    return empty_tray(play, specials)._replace(hits=hits, misses=len(faces) - hits)


def ability(play: Play, skill: str) -> Effects:
    return (REROLLS[skill],) if skill in REROLLS and hero.knows(play, skill) else ()


def _adjusting(play: Play, amount: str, seat: int) -> list[Adjustment]:
    return [each for each in adjustments(play) if each.amount == amount and each.seat in (ANYONE, seat)]


def _abilities(pool: Pool, skill: str) -> list[str]:
    what = "Miss" if skill == "precision" else "Hit"
    return [f"*{SKILL_NAMES[skill]}* re-rolls a {what}."] if skill and pool.effects[-1:] == (REROLLS[skill],) else []


# The Hero's dice


def blow(play: Play, effect: Effect, lit: bool) -> Pool:
    """Of a `fight` or a `wound`."""
    if effect.do == "wound":
        return empty_tray(play, lit)._replace(hits=effect.amount)
    return empty_tray(play, lit).then(
        Effect("dice", foreseen(play, "dice", HERO, effect.amount)), *ability(play, "precision")
    )


def kill_and_wound(play: Play, pool: Pool, target: Needs) -> tuple[float, float]:
    dealt = [(foreseen(play, "dealt", HERO, n), chance) for n, chance in enumerate(pools.hits(pool))]
    kill = sum(chance for n, chance in dealt if n >= target.kill)
    return kill, sum(chance for n, chance in dealt if target.wound <= n < target.kill)


def _results(play: Play, pool: Pool, target: Needs, whom: str = "") -> list[tuple[str, float]]:
    kill, wound = kill_and_wound(play, pool, target)
    return [(f"Kill{whom}", kill), *[(f"Wound{whom}", wound)] * (target.wound < target.kill)]


def _needed(target: Needs) -> str:
    return f"{target.wound} to Wound, " * (target.wound < target.kill) + f"{target.kill} to kill."


def _hitting(pool: Pool, place: str) -> str:
    return f"a Hit on {pool.hitting} faces of {pool.faces} {place}"


def _light(play: Play) -> str:
    return "in the light" if shown(play).here.lit else "in the dark"


def fight(play: Play, effect: Effect, figures: Sequence[str]) -> Odds | None:
    """Against each of the figures that could be picked."""
    pool, chances, reasons = blow(play, effect, shown(play).here.lit), [], []
    kinds = {("Wounded " * (not play.pieces[f].up) + literal(creature(play, f).name)): needs(play, f) for f in figures}
    for name, target in kinds.items():
        chances += _results(play, pool, target, f" {name}" * (len(kinds) > 1))
        reasons.append(f"{name}: {_needed(target)}")
    if effect.do == "wound":
        reasons.append(f"{effect.amount} damage, with no roll.")
    else:
        reasons.append(f"{counted(pool.effects[0].amount, 'die', 'dice')}: {_hitting(pool, _light(play))}.")
        reasons += [*_abilities(pool, "precision"), *map(str, _adjusting(play, "dice", HERO)), _UNCOUNTED]
    return Odds(tuple(chances), (*reasons, *map(str, _adjusting(play, "dealt", HERO)))) if kinds else None


def in_brief(odds: Odds | None) -> str:
    return PARTS.join(f"{what} {percent(chance)}" for what, chance in odds.chances) if odds else ""


# Evil's dice


def opportunity(play: Play) -> list[Attack]:
    here = shown(play).here
    count = len(here.all("creature"))
    return [Attack(count - here.lit, here, "Attack of Opportunity")] * bool(count)


def attacks(play: Play, where: Spot, pieces: Sequence[str] = (), when: str = "") -> list[Attack]:
    """By the Creatures in that Sector, or else by the `pieces`."""
    pieces = pieces or [each.id for each in where.all("creature")]
    found = [
        Attack(hero.stats(play, piece).dice[where.lit], where, literal(creature(play, piece).name) + when)
        for piece in sorted(pieces, key=lambda piece: creature(play, piece).id)
    ]
    if play.option("attacks") == "pooled" and found:
        return [Attack(sum(each.dice for each in found), where, f"The Creatures{when}")]
    return found


def closing(play: Play, where: Spot | None, pieces: Sequence[str] = ()) -> list[Attack]:
    return attacks(play, where, pieces, ", as the Turn ends") if where else []


def _damage(play: Play, rolled: Sequence[Pool], reasons: Sequence[str]) -> Odds:
    changes = _adjusting(play, "taken", HERO)
    each, once = (sum(a.change for a in changes if bool(a.card) == lasting) for lasting in (True, False))
    spread: Spread = pools.damage(tuple(rolled), each, once)
    chances = [(f"{n} damage" if n else "Unhurt", chance) for n, chance in enumerate(spread[:MOST_TOLD])]
    chances += [(f"{MOST_TOLD} or more", sum(spread[MOST_TOLD:]))]
    chances += [("Fatal", sum(spread[sum(hero.health(play, track) for track in TRACKS) :]))]
    return Odds(tuple(each for each in chances if each[1]), (*reasons, *map(str, changes), _UNCOUNTED))


def harm(play: Play, coming: Sequence[Attack]) -> Odds | None:
    changes, rolled, reasons = _adjusting(play, "dice", 0), list[Pool](), []
    for attack in coming:
        count = max(0, attack.dice + sum(each.change for each in changes if each.card or not rolled))
        danger = attack.where.all("danger")
        rolled.append(empty_tray(play, danger).then(Effect("dice", count), *ability(play, "dexterity")))
        dice = counted(count, "die", "dice") + (" in the light" if attack.where.lit else " in the dark")
        reasons.append(f"{attack.told}: {dice}, {_hitting(rolled[-1], 'with Danger' * bool(danger)).strip()}.")
    return (
        _damage(play, rolled, [*reasons, *_abilities(rolled[0], "dexterity"), *map(str, changes)]) if coming else None
    )


def courage(play: Play) -> Odds:
    danger = shown(play).here.all("danger")
    pool = empty_tray(play, danger).then(Effect("dice"))
    reason = f"Evil rolls 1 die: {_hitting(pool, 'with Danger' * bool(danger)).strip()}."
    return Odds((("1 less Fright", pools.hits(pool)[0]),), (reason,))


# Dice that have been rolled


def changed(play: Play, effects: Sequence[Effect], skill: str, target: Needs) -> Odds | None:
    """After the effects, and then the Ability if it is still to be used."""
    pool = tray(play).then(*effects, *ability(play, skill))
    if not pool.effects:
        return None
    heros = play.word("roller") == "hero"
    place = _light(play) if heros else "with Danger" * bool(shown(play).here.all("danger"))
    lying = f"{counted(pool.hits, 'Hit')} and {counted(pool.misses, 'Miss', 'Misses')} so far"
    reasons = [f"{lying}; {_hitting(pool, place).strip()}.", *_abilities(pool, skill * hero.knows(play, skill))]
    if not heros:
        return _damage(play, [pool], reasons)
    reasons += [_needed(target), *map(str, _adjusting(play, "dealt", HERO)), _UNCOUNTED]
    return Odds(tuple(_results(play, pool, target)), tuple(reasons)) if target.kill else None
