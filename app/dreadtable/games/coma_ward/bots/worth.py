"""What effects and Items are worth to a player, in points of Terror spared."""

from collections.abc import Iterable

from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR, Effect, Item
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.checks import check_odds, pools
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.referee.play import Play

DEATH, DIE = 20.0, 0.35
_HEALTH = (0, 0, 3.5, 2.2, 1.6, 1.2)  # of the point that brings Health to this
_EACH = {"draw": 2, "salvage": 1.5, "dice": DIE, "swap": -1.5, "lock": -1, "place": -0.7, "take": -1.5}


def of_health(play: Play, who: int, change: int) -> float:
    now = players.health(play, who)
    then = min(MOST_HEALTH, now + change)
    return -DEATH if then <= 0 else sum(_HEALTH[: then + 1]) - sum(_HEALTH[: now + 1])


def of_terror(play: Play, who: int, change: int) -> float:
    """It matters more as Focus runs out."""
    now = players.terror(play, who)
    then = max(0, min(MOST_TERROR, now + change))
    spilt = of_health(play, who, then - now - change) if now + change > MOST_TERROR else 0
    return (now - then) * (0.7 + 0.03 * (now + then)) + spilt


def of_effect(play: Play, who: int, effect: Effect) -> float:
    """To the player that it falls on."""
    match effect.do:
        case "health":
            return of_health(play, who, effect.amount)
        case "terror":
            return of_terror(play, who, effect.amount)
        case "check":
            passed = pools.passing(play, who, effect.what, effect.amount)
            return passed * of_effects(play, who, effect.passed) + (1 - passed) * of_effects(play, who, effect.failed)
        case "roll":
            return sum(of_effects(play, who, each.effects) for each in effect.options) / len(effect.options)
        case "choose":
            return max(of_effects(play, who, each.effects) for each in effect.options)
        case "discard" | "drop":
            lost = min(effect.amount, len(players.items(play, who, effect.what)))
            return -lost if effect.do == "discard" else -lost / 2
    return _EACH.get(effect.do, 0) * effect.amount


def of_effects(play: Play, who: int, effects: Iterable[Effect]) -> float:
    return sum(of_effect(play, who, effect) for effect in check_odds.on_oneself(play, who, effects))


def at_best(effects: Iterable[Effect]) -> float:
    """What Food or Medicine does for someone who needs all of it."""
    total = 0.0
    for effect in effects:
        branches = [effect.passed, effect.failed] if effect.do == "check" else [each.effects for each in effect.options]
        total += sum(map(at_best, branches)) / max(1, len(branches))
        total += max(0, {"health": 1.4, "terror": -0.9, "dice": DIE}.get(effect.do, 0) * effect.amount)
    return total


def of_item(play: Play, who: int, item: Item) -> float:
    if item.type == "weapon":
        outdone = item.hands == 2 and item.dice < fighters.best_dice(play, who)
        return 0.3 if outdone else 0.5 * item.dice + 0.3 * item.damage
    if item.type == "clothing":
        return 1 + 0.5 * (item.armour + item.dice + item.carry)
    return 0.5 + 0.5 * at_best(item.effects)
