"""What the Hero's Items and attacks are worth. The unit is a point of health, which is about what an Action costs."""

from collections.abc import Sequence

from dreadtable.games.alone.pack.content import Effect, Item, Use, content
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import creature
from dreadtable.games.alone.rules.combat import dice_odds, odds
from dreadtable.games.alone.rules.combat.odds import Needs
from dreadtable.games.alone.rules.items import inventory, using_cards
from dreadtable.referee.play import Play

WEAPONS = ("fight", "wound")
WOUND = 0.45  # of a kill
_EACH = {"heal": 0.8, "prevent": 0.9, "damage": -1, "adrenaline": 1, "dice": 0.6, "cancel": 0.9, "recharge": 0.7}
_FLAT = {"light": 0.7, "action": 0.7, "reroll": 0.7, "repel": 0.8, "scan": 0.6, "scavenge": 0.6, "interact": 0.6}


def boss(play: Play) -> str:
    """The design of the Boss that has yet to be killed."""
    return next((f"creature-{each.boss}" for each in missions.unfinished(play).values() if each.boss), "")


def effects_worth(play: Play, effects: Sequence[Effect]) -> float:
    total = 0.0
    for effect in effects:
        if effect.do in WEAPONS:
            punch = effect.amount * (0.5 if effect.do == "fight" else 1) - 0.8 + (0.3 if effect.at == "sight" else 0)
            total += punch * (2.5 if boss(play) else 1)
        elif effect.do == "move":
            total += 1.1 * (effect.amount - 1)
        else:
            total += _EACH[effect.do] * effect.amount if effect.do in _EACH else _FLAT.get(effect.do, 0.15)
    return total


def charge_worth(play: Play, item: Item, upgraded: bool) -> float:
    wants_light = any(task.needs == "light" for each in missions.open_ones(play).values() for task in each.tasks)
    wants_light &= not missions.is_unlocked(play)
    live = [use for use in item.uses if upgraded or not use.advanced]
    return max(
        (effects_worth(play, u.effects) / u.charges + (1 if wants_light and does(u, "light") else 0) for u in live),
        default=0,
    )


def worth(play: Play, card: str) -> float:
    """Of one of its Charges."""
    return charge_worth(play, inventory.items(play)[card], inventory.is_upgraded(play, card))


def does(use: Use, verb: str) -> bool:
    return any(effect.do == verb for effect in use.effects)


def expected_damage(play: Play, figure: str, lit: bool) -> float:
    """The damage to expect from its attack on the Hero, here."""
    pool = odds.empty_tray(play, hero_view(play).here.all("danger"))
    return hero.stats(play, figure).attack_dice(lit) * pool.hitting / pool.faces


def kill_worth(play: Play, figure: str) -> float:
    """What it is worth to be rid of it."""
    return 1.5 + 1.2 * expected_damage(play, figure, False) if creature(play, figure).ability else 20


def progress(play: Play, pool: dice_odds.Pool, needs: Needs) -> float:
    kill, wound = odds.kill_and_wound(play, pool, needs)
    return kill + WOUND * wound


def expected_big_attacks(play: Play, damage: int) -> float:
    """How many of at least that much to expect, from all the Charges held."""
    best: dict[str, float] = {}
    for _, each in using_cards.all_uses(play):
        if each.cost and (first := each.use.effects[0]).do in WEAPONS:
            chance = odds.kill_and_wound(play, odds.attack_pool(play, first, False), Needs(damage, damage))[0]
            best[each.card] = max(best.get(each.card, 0), inventory.charges(play, each.card) // each.cost * chance)
    return sum(best.values())


def is_outgunned(play: Play, wounded: bool) -> bool:
    """Whether the Boss needs more blows than the Hero can hope to land."""
    if not (design := boss(play)):
        return False
    life = content(play).creature_cards[design].life[1 if wounded else 0 :]
    bare = odds.attack_pool(play, Effect("fight", 2), False)
    hard = [n for n in life if not odds.kill_and_wound(play, bare, Needs(n, n))[0]]
    return bool(hard) and expected_big_attacks(play, max(hard)) < 0.7 * len(hard)
