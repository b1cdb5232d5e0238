"""What an attack, or any other harm, is worth against a monster."""

from collections.abc import Mapping
from typing import NamedTuple

from dreadtable.gamekit.odds import Spread, at_least
from dreadtable.games.lobotomy_2.bots import jobs
from dreadtable.games.lobotomy_2.bots.danger import menace
from dreadtable.games.lobotomy_2.bots.measures import likely_loss, loss
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.odds import roll_odds
from dreadtable.games.lobotomy_2.rules.rolls import dice, dice_pools
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered

WOUNDS_AN_ACTION = 2.2
BIG = 7  # Health that makes wounds count, rather than the kill


class Dent(NamedTuple):
    foe: str
    kill: float
    part: float  # of what it had left
    worth: float  # apart from the danger that it removes
    silenced: float  # the chance that it does not attack this round


class Blow(NamedTuple):
    dents: tuple[Dent, ...] = ()
    extra: float = 0  # healing, less what the attacker and friends suffer

    def worth(self, shares: Mapping[str, float]) -> float:
        """`shares` is what each monster would cost, left alone."""
        return self.extra + sum(dent.worth + dent.silenced * shares.get(dent.foe, 0) for dent in self.dents)


@remembered
def bounty(play: Play, foe: str) -> float:
    """For defeating it: the story, the insanity and junk, and the rounds to come."""
    rank, keen = monsters.kind_of(play, foe).rank, jobs.wanted_monsters(play).get(foe, 0)
    actions = max(1, modifiers.remaining(play, foe) / WOUNDS_AN_ACTION)
    hits, reach = menace(play, foe)
    if rank == "boss":
        return max(keen, 0.45) * (actions + 1)
    nuisance = 0.35 + 0.1 * hits * min(3, reach) + (0.4 if rank == "elite" else 0)
    return nuisance + keen * actions + jobs.deed_worth(play, "attack")


def dent(play: Play, foe: str, spread: Spread, stuns: float = 0) -> Dent:
    left = max(1, modifiers.remaining(play, foe))
    kill, part = at_least(spread, left), sum(chance * min(left, wounds) for wounds, chance in enumerate(spread)) / left
    done = part if left >= BIG else 0.4 * kill + 0.6 * part
    if tokens.count(play, foe, "stun") or modifiers.is_immune(play, foe, "stun"):
        stuns = 0
    return Dent(foe, kill, part, done * bounty(play, foe), done + (1 - done) * stuns)


def certain(wounds: int) -> Spread:
    return (*[0.0] * wounds, 1.0)


def _chance_of(keyword: str, play: Play, pool: dice.Pool) -> float:
    hand = roll_odds.unrolled(play, pool)
    return 1 if keyword in hand.keywords else (min(0.6, len(hand.dice) / 7) if keyword in hand.sparks else 0)


@remembered
def blow(play: Play, attack: Attack) -> Blow:
    name, caught = attack.cause.actor, dice_pools.caught_by(play, attack)
    pools, dents, extra = dice_pools.pools_of(play, attack, caught), list[Dent](), 0.0
    for target in caught:
        spread, (offence, defence) = roll_odds.wounds(play, pools, target), roll_odds.facing(pools, target)
        if characters.number_of(play, target):
            extra -= 1.5 * likely_loss(play, target, spread)
            continue
        dents.append(made := dent(play, target, spread, _chance_of("stun", play, offence)))
        if attack.personal:
            replies = _chance_of("counterattack", play, defence) * (1 - made.kill) * menace(play, target)[0] / 2
            extra -= (_chance_of("deflect", play, defence) + replies) * loss(play, name, 1)
            if drains := _chance_of("lifesteal", play, offence):
                stolen = min(tokens.count(play, name, "wound"), made.part * modifiers.remaining(play, target))
                extra -= drains * loss(play, name, -stolen)
    return Blow(tuple(dents), extra)
