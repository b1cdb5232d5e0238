"""The odds of a Fight, and of Evil's attacks, from the Labyrinth alone. Cards are choices, and not counted."""

from collections.abc import Sequence
from typing import NamedTuple

from dreadtable.gamekit.dice import dice_in_words
from dreadtable.gamekit.odds import Spread
from dreadtable.games.alone.pack.content import HERO, TRACKS, Effect, Effects, numbers
from dreadtable.games.alone.pack.rules_text import ABILITY_NAMES
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules.board.hero_view import Spot, hero_view
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.combat import dice, dice_odds
from dreadtable.games.alone.rules.combat.dice_odds import Pool
from dreadtable.protocol.adjustments import ANYONE, Adjustment
from dreadtable.protocol.odds import PARTS, Odds, percent
from dreadtable.referee.adjustments import adjustments, preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, literal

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


def _hits_among(faces: Sequence[str], specials: object) -> int:
    return faces.count("hit") + (faces.count("special") if specials else 0)


def empty_tray(play: Play, specials: object) -> Pool:
    die = numbers(play).die
    return Pool(_hits_among(die, specials), len(die))


def tray(play: Play) -> Pool:
    """The dice just rolled."""
    here, die = hero_view(play).here, numbers(play).die
    specials = here.lit if marks.ROLLER.get(play) == "hero" else bool(here.all("danger"))
    faces = [die[play.pieces[each].value - 1] for each in play.copies(dice.TRAY, "die")]
    hits = _hits_among(faces, specials)
    return empty_tray(play, specials)._replace(hits=hits, misses=len(faces) - hits)


def ability_reroll(play: Play, ability: str) -> Effects:
    return (REROLLS[ability],) if ability in REROLLS and hero.has_ability(play, ability) else ()


def _adjusting(play: Play, amount: str, seat: int) -> list[Adjustment]:
    return [each for each in adjustments(play) if each.amount == amount and each.seat in (ANYONE, seat)]


def _abilities(pool: Pool, ability: str) -> list[str]:
    what = "Miss" if ability == "precision" else "Hit"
    return (
        [f"*{ABILITY_NAMES[ability]}* re-rolls a {what}."]
        if ability and pool.effects[-1:] == (REROLLS[ability],)
        else []
    )


# The Hero's dice


def attack_pool(play: Play, effect: Effect, lit: bool) -> Pool:
    """Of a `fight` or a `wound`."""
    if effect.do == "wound":
        return empty_tray(play, lit)._replace(hits=effect.amount)
    return empty_tray(play, lit).then(
        Effect("dice", preview_adjusted(play, "dice", HERO, effect.amount)), *ability_reroll(play, "precision")
    )


def kill_and_wound(play: Play, pool: Pool, target: Needs) -> tuple[float, float]:
    dealt = [(preview_adjusted(play, "dealt", HERO, n), chance) for n, chance in enumerate(dice_odds.hits(pool))]
    kill = sum(chance for n, chance in dealt if n >= target.kill)
    return kill, sum(chance for n, chance in dealt if target.wound <= n < target.kill)


def _results(play: Play, pool: Pool, target: Needs, whom: str = "") -> list[tuple[str, float]]:
    kill, wound = kill_and_wound(play, pool, target)
    kills = (f"Kill{whom}", kill)
    return [kills, (f"Wound{whom}", wound)] if target.wound < target.kill else [kills]


def _needed(target: Needs) -> str:
    kill = f"{target.kill} to kill."
    return f"{target.wound} to Wound, {kill}" if target.wound < target.kill else kill


def _hitting(pool: Pool, place: str) -> str:
    return f"a Hit on {pool.hitting} faces of {pool.faces} {place}"


def _with_danger(danger: object) -> str:
    return "with Danger" if danger else ""


def _light(play: Play) -> str:
    return "in the light" if hero_view(play).here.lit else "in the dark"


def fight(play: Play, effect: Effect, figures: Sequence[str]) -> Odds | None:
    """Against each of the figures that could be picked."""
    pool, outcomes, reasons = attack_pool(play, effect, hero_view(play).here.lit), [], []
    kinds = {
        (("" if play.pieces[f].up else "Wounded ") + literal(creature(play, f).name)): needs(play, f) for f in figures
    }
    for name, target in kinds.items():
        outcomes += _results(play, pool, target, f" {name}" if len(kinds) > 1 else "")
        reasons.append(f"{name}: {_needed(target)}")
    if effect.do == "wound":
        reasons.append(f"{effect.amount} damage, with no roll.")
    else:
        reasons.append(f"{counted(pool.effects[0].amount, 'die', 'dice')}: {_hitting(pool, _light(play))}.")
        reasons += [*_abilities(pool, "precision"), *map(str, _adjusting(play, "dice", HERO)), _UNCOUNTED]
    return Odds(tuple(outcomes), (*reasons, *map(str, _adjusting(play, "dealt", HERO)))) if kinds else None


def in_brief(odds: Odds | None) -> str:
    return PARTS.join(f"{what} {percent(chance)}" for what, chance in odds.chances) if odds else ""


# Evil's dice


def opportunity(play: Play) -> list[Attack]:
    here = hero_view(play).here
    count = len(here.all("creature"))
    return [Attack(count - 1 if here.lit else count, here, "Attack of Opportunity")] if count else []


def attacks(play: Play, where: Spot, pieces: Sequence[str] = (), when: str = "") -> list[Attack]:
    """By the Creatures in that Sector, or else by the `pieces`."""
    pieces = pieces or [each.id for each in where.all("creature")]
    found = [
        Attack(hero.stats(play, piece).attack_dice(where.lit), where, literal(creature(play, piece).name) + when)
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
    spread: Spread = dice_odds.damage(tuple(rolled), each, once)
    outcomes = [(f"{n} damage" if n else "Unhurt", chance) for n, chance in enumerate(spread[:MOST_TOLD])]
    outcomes += [(f"{MOST_TOLD} or more", sum(spread[MOST_TOLD:]))]
    outcomes += [("Fatal", sum(spread[sum(hero.health(play, track) for track in TRACKS) :]))]
    return Odds(tuple(each for each in outcomes if each[1]), (*reasons, *map(str, changes), _UNCOUNTED))


def harm(play: Play, coming: Sequence[Attack]) -> Odds | None:
    changes, rolled, reasons = _adjusting(play, "dice", 0), list[Pool](), []
    for attack in coming:
        count = max(0, attack.dice + sum(each.change for each in changes if each.card or not rolled))
        danger = attack.where.all("danger")
        rolled.append(empty_tray(play, danger).then(Effect("dice", count), *ability_reroll(play, "dexterity")))
        thrown = dice_in_words(count) + (" in the light" if attack.where.lit else " in the dark")
        reasons.append(f"{attack.told}: {thrown}, {_hitting(rolled[-1], _with_danger(danger)).strip()}.")
    return (
        _damage(play, rolled, [*reasons, *_abilities(rolled[0], "dexterity"), *map(str, changes)]) if coming else None
    )


def courage(play: Play) -> Odds:
    danger = hero_view(play).here.all("danger")
    pool = empty_tray(play, danger).then(Effect("dice"))
    reason = f"Evil rolls 1 die: {_hitting(pool, _with_danger(danger)).strip()}."
    return Odds((("1 less Fright", dice_odds.hits(pool)[0]),), (reason,))


# Dice that have been rolled


def changed(play: Play, effects: Sequence[Effect], ability: str, target: Needs) -> Odds | None:
    """After the effects, and then the Ability if it is still to be used."""
    pool = tray(play).then(*effects, *ability_reroll(play, ability))
    if not pool.effects:
        return None
    heros = marks.ROLLER.get(play) == "hero"
    place = _light(play) if heros else _with_danger(hero_view(play).here.all("danger"))
    lying = f"{counted(pool.hits, 'Hit')} and {counted(pool.misses, 'Miss', 'Misses')} so far"
    reasons = [
        f"{lying}; {_hitting(pool, place).strip()}.",
        *_abilities(pool, ability if hero.has_ability(play, ability) else ""),
    ]
    if not heros:
        return _damage(play, [pool], reasons)
    reasons += [_needed(target), *map(str, _adjusting(play, "dealt", HERO)), _UNCOUNTED]
    return Odds(tuple(_results(play, pool, target)), tuple(reasons)) if target.kill else None
