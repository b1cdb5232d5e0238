"""What each side brings to a fight, and how it is likely to go."""

from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import dice, envelope, odds, players, pools
from dreadtable.games.coma_ward.pools import SPLITTING, Roll
from dreadtable.protocol.odds import Odds
from dreadtable.referee.adjustments import foreseen
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.words import counted

DODGE, UNARMED = 2, 1
Grip = tuple[int, int]  # dice, and a Damage Rating


class Fight(Struct, frozen=True, omit_defaults=True):
    """One side may be a `figure` that is no player, and then its seat is 0."""

    attacker: int
    defender: int
    figure: str = ""
    aim: str = "attack"  # or `steal`, or a Medicine card
    damage: int = 0  # the attacker's rating, once they have rolled
    response: str = ""

    def facts(self) -> Facts:
        return {name: getattr(self, name) for name in self.__struct_fields__}


class Side(NamedTuple):
    roll: Roll
    damage: int  # its rating; 0 if winning hurts nobody
    told: str


class Prospect(NamedTuple):
    wins: float  # the attacker
    kills: float
    loses: float
    dies: float


@remembered
def grips(play: Play, who: int) -> dict[str, Grip]:
    """Each way to fill two hands that no other way beats."""
    weapons = players.items(play, who, "weapon")
    sets = (each for n in (1, 2) for each in combinations(weapons, n) if sum(weapons[card].hands for card in each) <= 2)
    found = {
        (sum(weapons[card].dice for card in each), sum(weapons[card].damage for card in each)): "+".join(each)
        for each in sets
    } or {(0, UNARMED): "unarmed"}
    return {name: a for a, name in found.items() if not any(b != a and b[0] >= a[0] and b[1] >= a[1] for b in found)}


def best_dice(play: Play, who: int) -> int:
    return max(grips(play, who).values())[0]


def full_health(play: Play, figure: str) -> int:
    """A figure without any cannot be hurt."""
    return envelope.number(play, "health" if play.component(figure).kind == "enemy" else "ally_health")


def harm_done(play: Play, who: int, rating: int, margin: int) -> int:
    """To a player, or to a figure as seat 0, before any adjustment."""
    damage = rating if play.option("damage") == "rating" else margin
    armour = sum(item.armour for item in players.items(play, who, "clothing").values()) if who else 0
    return max(min(1, damage), damage - armour)


def _armed(play: Play, who: int, grip: Grip | None) -> Side:
    extra, damage = grip or max(grips(play, who).values())
    told = odds.told(play, who, "strength", ("Weapons", extra))
    return Side(Roll(pools.pool(play, who, "strength", extra)), damage, f"{play.name(who)} has {told}")


def attacking(play: Play, fight: Fight, grip: Grip | None = None, rolled: bool = False) -> Side:
    """With the most dice, unless a `grip` is given."""
    if rolled:
        scored = dice.successes(play)
        side = Side(Roll(0, scored), fight.damage, f"The attack has *{counted(scored, 'success', 'successes')}*.")
    elif fight.attacker:
        side = _armed(play, fight.attacker, grip)
    else:
        count = foreseen(play, "dice", 0, envelope.number(play, "dice"))
        told = f"{stock.called(play, fight.figure)} has *{pools.in_dice(count)}*."
        side = Side(Roll(count), envelope.number(play, "damage"), told)
    return side if fight.aim == "attack" else side._replace(damage=0)


def defending(play: Play, fight: Fight, response: str, grip: Grip | None = None) -> Side:
    if not (who := fight.defender):
        defence = envelope.number(play, "defence")
        return Side(Roll(0, defence), 0, f"{stock.called(play, fight.figure)} has Defence *{defence}*.")
    if response == "counter":
        return _armed(play, who, grip)
    told = odds.told(play, who, "dexterity", ("Dodge", DODGE))
    return Side(Roll(pools.pool(play, who, "dexterity", DODGE)), 0, f"{play.name(who)} has {told}")


def _beating(play: Play, one: Side, other: Side, victim: int, figure: str) -> tuple[float, float]:
    """The chances that one side wins, and that it kills."""
    health = players.health(play, victim) if victim else full_health(play, figure)
    left = health if victim else max(1, health - envelope.tokens(play, figure))
    wins = [(margin, chance) for margin, chance in pools.margins(one.roll, other.roll) if margin > 0]
    margins = [margin for margin, _ in wins][: None if play.option("damage") == "margin" else 1]
    harms = (foreseen(play, "damage", victim, harm_done(play, victim, one.damage, margin)) for margin in margins)
    fatal = next((n for n, harm in enumerate(harms) if harm >= left), len(wins)) if one.damage and health else len(wins)
    return sum(chance for _, chance in wins), sum(chance for _, chance in wins[fatal:])


def prospect(play: Play, fight: Fight, attack: Side, defence: Side) -> Prospect:
    return Prospect(
        *_beating(play, attack, defence, fight.defender, fight.figure),
        *_beating(play, defence, attack, fight.attacker, fight.figure),
    )


def responses(fight: Fight) -> tuple[str, ...]:
    """Those that the attacker must reckon with."""
    return (fight.response,) if fight.response or not fight.defender else ("dodge", "counter")


def _harm(play: Play, side: Side, victim: int) -> str:
    if play.option("damage") == "margin":
        return "the difference in successes" + ", less Clothing" * bool(victim)
    return f"*{foreseen(play, 'damage', victim, harm_done(play, victim, side.damage, 0))} Health*"


def of_attack(play: Play, fight: Fight, grip: Grip | None = None) -> Odds:
    attack, chances, reasons = attacking(play, fight, grip), list[tuple[str, float]](), list[str]()
    for response in responses(fight):
        defence = defending(play, fight, response)
        likely = prospect(play, fight, attack, defence)
        against = {"dodge": " a Dodge", "counter": " a Counter-Attack"}.get(response, "")
        chances.append((f"Beat{against}" if against else "Hit", likely.wins))
        chances += [("and kill", likely.kills)] * bool(likely.kills)
        chances += [("Be hit back", likely.loses)] * bool(defence.damage)
        chances += [("and be killed", likely.dies)] * bool(likely.dies)
        reasons.append(f"For{against}, " * bool(against) + defence.told)
    costs = [f"A hit costs {_harm(play, attack, fight.defender)}."] * bool(attack.damage)
    return Odds(tuple(chances), (attack.told, *reasons, *costs, SPLITTING))


def of_defence(play: Play, fight: Fight, response: str, rolled: bool, grip: Grip | None = None) -> Odds:
    attack, defence = attacking(play, fight, rolled=rolled), defending(play, fight, response, grip)
    likely = prospect(play, fight, attack, defence)
    chances = [("Hold", 1 - likely.wins), ("Hit back" if response == "counter" else "Step away", likely.loses)]
    chances += [("Kill", likely.dies)] * bool(likely.dies) + [("Be killed", likely.kills)] * bool(likely.kills)
    costs = [f"Losing costs {_harm(play, attack, fight.defender)}."] * bool(attack.damage)
    return Odds(tuple(chances), (attack.told, defence.told, *costs, SPLITTING))
