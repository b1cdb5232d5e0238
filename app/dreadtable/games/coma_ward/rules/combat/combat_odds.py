"""How a fight is likely to go."""

from typing import NamedTuple

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import dice_in_words, successes_in_words
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.checks import check_odds, pools, rolling
from dreadtable.games.coma_ward.rules.checks.pools import SPLITTING, Roll
from dreadtable.games.coma_ward.rules.combat import fighters
from dreadtable.games.coma_ward.rules.combat.fighters import DODGE, Fight, Grip
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.protocol.odds import Odds
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play


class Side(NamedTuple):
    roll: Roll
    damage: int  # its rating; 0 if winning hurts nobody
    told: str


class FightOdds(NamedTuple):
    """For the Attacker."""

    wins: float
    kills: float
    loses: float
    dies: float


def _armed(play: Play, who: int, grip: Grip | None) -> Side:
    extra, damage = grip or max(fighters.grips(play, who).values())
    told = check_odds.pool_in_words(play, who, "strength", ("Weapons", extra))
    return Side(Roll(pools.pool(play, who, "strength", extra)), damage, f"{play.name(who)} has {told}")


def attacking(play: Play, fight: Fight, grip: Grip | None = None, rolled: bool = False) -> Side:
    """With the most dice, unless a `grip` is given."""
    if rolled:
        scored = rolling.successes(play)
        side = Side(Roll(0, scored), fight.damage, f"The attack has *{successes_in_words(scored)}*.")
    elif fight.attacker:
        side = _armed(play, fight.attacker, grip)
    else:
        count = preview_adjusted(play, "dice", 0, envelope.number(play, "dice"))
        told = f"{stock.called(play, fight.figure)} has *{dice_in_words(count)}*."
        side = Side(Roll(count), envelope.number(play, "damage"), told)
    return side if fight.aim == "attack" else side._replace(damage=0)


def defending(play: Play, fight: Fight, response: str, grip: Grip | None = None) -> Side:
    if not (who := fight.defender):
        defence = envelope.number(play, "defence")
        return Side(Roll(0, defence), 0, f"{stock.called(play, fight.figure)} has Defence *{defence}*.")
    if response == "counter":
        return _armed(play, who, grip)
    told = check_odds.pool_in_words(play, who, "dexterity", ("Dodge", DODGE))
    return Side(Roll(pools.pool(play, who, "dexterity", DODGE)), 0, f"{play.name(who)} has {told}")


def _beating(play: Play, one: Side, other: Side, victim: int, figure: str) -> tuple[float, float]:
    """The odds that one side wins, and that it kills."""
    health = players.health(play, victim) if victim else fighters.full_health(play, figure)
    left = health if victim else max(1, health - envelope.tokens(play, figure))
    wins = [(margin, chance) for margin, chance in pools.margins(one.roll, other.roll) if margin > 0]
    margins = [margin for margin, _ in wins][: None if play.option("damage") == "margin" else 1]
    harms = (
        preview_adjusted(play, "damage", victim, fighters.damage_taken(play, victim, one.damage, margin))
        for margin in margins
    )
    fatal = next((n for n, harm in enumerate(harms) if harm >= left), len(wins)) if one.damage and health else len(wins)
    return sum(chance for _, chance in wins), sum(chance for _, chance in wins[fatal:])


def of_fight(play: Play, fight: Fight, attack: Side, defence: Side) -> FightOdds:
    return FightOdds(
        *_beating(play, attack, defence, fight.defender, fight.figure),
        *_beating(play, defence, attack, fight.attacker, fight.figure),
    )


def responses(fight: Fight) -> tuple[str, ...]:
    """The defences that the Attacker may meet."""
    return (fight.response,) if fight.response or not fight.defender else ("dodge", "counter")


def _harm(play: Play, side: Side, victim: int) -> str:
    if play.option("damage") == "margin":
        return "the difference in successes, less Clothing" if victim else "the difference in successes"
    return f"*{preview_adjusted(play, 'damage', victim, fighters.damage_taken(play, victim, side.damage, 0))} Health*"


def of_attack(play: Play, fight: Fight, grip: Grip | None = None) -> Odds:
    attack = attacking(play, fight, grip)
    rows, reasons = list[tuple[str, float]](), [attack.told]
    for response in responses(fight):
        defence = defending(play, fight, response)
        likely = of_fight(play, fight, attack, defence)
        against = {"dodge": "a Dodge", "counter": "a Counter-Attack"}.get(response)
        rows.append((f"Beat {against}" if against else "Hit", likely.wins))
        if likely.kills:
            rows.append(("and kill", likely.kills))
        if defence.damage:
            rows.append(("Be hit back", likely.loses))
        if likely.dies:
            rows.append(("and be killed", likely.dies))
        reasons.append(f"For {against}, {defence.told}" if against else defence.told)
    if attack.damage:
        reasons.append(f"A hit costs {_harm(play, attack, fight.defender)}.")
    return Odds(tuple(rows), (*reasons, SPLITTING))


def of_defence(play: Play, fight: Fight, response: str, rolled: bool, grip: Grip | None = None) -> Odds:
    attack, defence = attacking(play, fight, rolled=rolled), defending(play, fight, response, grip)
    likely = of_fight(play, fight, attack, defence)
    rows = [("Hold", 1 - likely.wins), ("Hit back" if response == "counter" else "Step away", likely.loses)]
    rows += [(label, chance) for label, chance in (("Kill", likely.dies), ("Be killed", likely.kills)) if chance]
    costs = [f"Losing costs {_harm(play, attack, fight.defender)}."] if attack.damage else []
    return Odds(tuple(rows), (attack.told, defence.told, *costs, SPLITTING))
