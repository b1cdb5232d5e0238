"""The odds that an option shows on hover, with their reasons."""

from collections.abc import Iterator, Sequence

from dreadtable.gamekit.dice import dice_in_words, successes_in_words
from dreadtable.gamekit.odds import Spread, at_least, mean
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import WARES, Locker, content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, subjects
from dreadtable.games.lobotomy_2.rules.odds import dice_odds, roll_odds
from dreadtable.games.lobotomy_2.rules.odds.roll_odds import Change
from dreadtable.games.lobotomy_2.rules.rolls import dice, dice_pools
from dreadtable.games.lobotomy_2.rules.rolls.dice import Part, Pool
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import Attack
from dreadtable.protocol.odds import Odds, percent
from dreadtable.referee.play import Play
from dreadtable.table.words import counted, listed, literal

Chances = tuple[tuple[str, float], ...]
TELLING = ("aoe", "critical", "dodge", "ethereal", "holy", "pierce")  # the keywords that change the wounds


def _pool_text(play: Play, pool: Pool) -> str:
    hand = roll_odds.unrolled(play, pool)
    signs = rules_text.SUCCESS[pool.roll]
    said = [rules_text.dice_note(dice.foreseen_dice(play, pool))]
    if hand.sure:
        said.append(f"{hand.sure:+} {signs[0] if abs(hand.sure) == 1 else signs[1]}")
    said += [rules_text.keyword(each) for each in TELLING if each in hand.keywords]
    struck = [counted(hand.per_bolt, *signs)] if hand.per_bolt else []
    struck += [rules_text.keyword(each) for each in (*TELLING, "fire") if each in hand.sparks]
    if struck:
        said.append(f"{{lightning_bolt}} {listed(struck)}")
    if hand.rerolls:
        many = "every miss" if hand.rerolls >= len(hand.dice) else counted(hand.rerolls, "miss", "misses")
        said.append(f"re-rolling {many}")
    sources = ", ".join(dict.fromkeys(literal(part.source) for part in pool.parts if part.source != pool.label))
    return ", ".join(said) + (f" ({sources})" if sources else "")


def _outcomes(play: Play, target: str, spread: Spread) -> Chances:
    kill = at_least(spread, modifiers.remaining(play, target))
    if characters.number_of(play, target):
        return ("Unharmed", spread[0]), ("Wounded", at_least(spread, 1)), ("Killed", kill)
    return ("Wound", at_least(spread, 1)), ("Kill", kill)


def _average(play: Play, target: str, spread: Spread) -> str:
    return f"{mean(spread):.1f} wounds on average, against {modifiers.remaining(play, target)} Health"


def _bystander(play: Play, name: str, spread: Spread) -> str:
    kill = at_least(spread, modifiers.remaining(play, name))
    return f"Also {monsters.called(play, name)}: wound {percent(at_least(spread, 1))}, kill {percent(kill)}"


def _modifiers(play: Play, pool: Pool, target: str) -> Iterator[str]:
    terms, hand = roll_odds.terms(play, pool.owner, target, pool.gang.count(target)), roll_odds.unrolled(play, pool)
    if terms.burning or (terms.fire_lands and "fire" in hand.keywords - terms.immune):
        yield "Fire adds 1 hit"
    if terms.gang:
        yield f"Ganging up adds {counted(terms.gang, 'hit')}"
    if pool.row == "dice:softened":
        yield "Red dice are green against it"
    if ignored := sorted((hand.keywords | hand.sparks) & terms.immune):
        yield f"Immune to {listed([rules_text.keyword(each) for each in ignored])}"
    if terms.dealt or terms.taken:
        yield f"Wounds are adjusted by {terms.dealt + terms.taken:+}"


def attack(play: Play, made: Attack, victim: str = "") -> Odds | None:
    """For its target, or for another `victim` of an AoE."""
    victim = victim or made.cause.target
    caught = dice_pools.caught_by(play, made) if monsters.is_present(play, made.cause.target) else []
    if victim not in caught:
        return None
    pools = dice_pools.pools_of(play, made, caught)
    (offence, defence), spread = roll_odds.facing(pools, victim), roll_odds.wounds(play, pools, victim)
    reasons = (
        f"Attack: {_pool_text(play, offence)}",
        f"Defence: {_pool_text(play, defence)}",
        *_modifiers(play, offence, victim),
        _average(play, victim, spread),
        *(_bystander(play, name, roll_odds.wounds(play, pools, name)) for name in caught if name != victim),
    )
    return Odds(_outcomes(play, victim, spread), reasons)


def _scores(spread: Spread, needs: int, short: int) -> Chances:
    if needs:
        return (("Pass", at_least(spread, needs)),)
    likely = [n for n in range(1, short or len(spread)) if 0.05 < at_least(spread, n) < 1 - 1e-9]
    sure = next(n for n, chance in enumerate(spread) if chance)
    shown = likely[:: -(-len(likely) // 3) or 1] or ([max(1, sure)] if not short or sure < short else [])
    finish = [("Finish it", at_least(spread, short))] if short else []
    return (*((f"{n} or more", at_least(spread, n)) for n in shown), *finish)


def test(play: Play, name: str, attribute: str, needs: int = 0, short: int = 0) -> Odds:
    reasons = [_pool_text(play, roll_odds.test_pool(play, name, attribute))]
    if needs or short:
        reasons.append(f"It takes {successes_in_words(needs or short)}")
    return Odds(_scores(roll_odds.tested(play, name, attribute, False), needs, short), tuple(reasons))


def _wares(spread: Spread, lockers: Sequence[Locker]) -> Chances:
    """The chance of affording each, if nothing else is bought."""
    prices = {ware: [price for locker in lockers if (price := getattr(locker, ware))] for ware in WARES}
    return tuple(
        (ware.title(), sum(at_least(spread, price) for price in asked) / len(lockers))
        for ware, asked in prices.items()
        if asked
    )


def search(play: Play, name: str) -> Odds:
    lockers = roll_odds.unopened(play)
    reasons = (
        _pool_text(play, roll_odds.test_pool(play, name, "imagination", True)),
        f"To afford each alone, over the {counted(len(lockers), 'locker')} not yet opened",
    )
    return Odds(_wares(roll_odds.tested(play, name, "imagination", True), lockers), reasons)


def after_change(play: Play, own: Sequence[Pool], change: Change, locker: str, short: int) -> Odds | None:
    how = f"re-rolling {dice_in_words(len(change.again))}" if change.again else "spending it"
    reasons = [f"After {f'adding 1 {{{change.med}_die}}' if change.med else how}, with the other dice as they lie"]
    if own[0].roll == "test":
        spread = dice_odds.successes(roll_odds.in_tray(play, own[0], change))
        opened = content(play).locker_faces.get(play.pieces[locker].component) if locker in play.pieces else None
        found = _wares(spread, [opened]) if opened and play.pieces[locker].up else ()
        return Odds(found or _scores(spread, own[0].needs, short), tuple(reasons))
    struck = [name for pool in own for name in pool.figures if monsters.is_present(play, name)]
    if not struck:
        return None
    first, *others = (roll_odds.wounds_after(play, own, change, name) for name in struck)
    reasons.append(_average(play, struck[0], first))
    reasons += (_bystander(play, name, spread) for name, spread in zip(struck[1:], others, strict=True))
    return Odds(_outcomes(play, struck[0], first), tuple(reasons))


def effect_on(play: Play, effect: Effect, cause: Cause, name: str) -> Odds | None:
    if effect.die:
        sides = int(effect.die[1])
        return Odds(tuple((f"Roll {n}", 1 / sides) for n in range(1, sides + 1)), (f"A {effect.die}",))
    if effect.do == "test" and characters.number_of(play, name):
        return test(play, name, effect.attribute or "wisdom", effect.needs)
    if effect.do == "attack":
        aimed = Cause(cause.source, "" if cause.hazard else cause.actor, name)
        part = Part(cause.source, dice_pools.scaled(effect.bonus, effect.amount * cause.x))
        return attack(play, Attack(aimed, (part,), personal=not cause.hazard))
    return None


def effects(play: Play, listed_effects: Sequence[Effect], cause: Cause) -> Odds | None:
    """Of the first that is sure to roll, for the first figure that it falls on."""
    sure = (effect for effect in listed_effects if not (effect.when or effect.given or effect.unless))
    rolled = (effect_on(play, effect, cause, name) for effect in sure for name in subjects(play, effect, cause)[:1])
    return next(filter(None, rolled), None)
