"""Checks: a pool of dice in which 5 and 6 succeed, and each 4 splits in two."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import players, pools
from dreadtable.games.coma_ward.causes import Cause, doing, verb
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted

CHECK, DEFENCE = "dice:check", "dice:defence"
SUSPENSE, MOST_DICE = 4, 200  # loaded dice must not split for ever


def successes(play: Play, tray: str = CHECK) -> int:
    return sum(die.value > SUSPENSE for die in play.of_kind(tray, "die"))


def clear(play: Play, tray: str) -> None:
    for die in play.of_kind(tray, "die"):
        for rider in play.places.get(die.id, ()):
            stock.put_back(play, rider)
        play.remove(die.id)
    play.mark(tray, "")


def throw(play: Play, count: int, heading: str, tray: str = CHECK, splits: bool = True, source: str = "") -> int:
    """Returns how many 4s there were."""
    for each in (tray, DEFENCE):
        clear(play, each)
    play.mark(tray, heading)
    play.mark("plain-roll", 0)
    dice, fours = [play.add("die", tray) for _ in range(count)], 0
    for die in dice:
        play.change(die, text=source)
    while dice:
        for die in dice:
            play.roll(die)
        play.say("", "roll", dice)
        split = [die for die in dice if play.pieces[die].value == SUSPENSE and splits and count + fours < MOST_DICE]
        dice, fours = [], fours + len(split)
        for die in split:
            twin = play.add("die", tray)
            play.move(die, tray)
            play.move(twin, tray, spot=die)
            for each in (die, twin):
                play.change(each, value=SUSPENSE, text="From 4s")
            dice += (die, twin)
        if split:
            play.say("", "token")
    return fours


def roll(play: Play, who: int, stat: str, why: str, extra: int = 0, tray: str = CHECK) -> int:
    """Returns the successes."""
    terms = [*pools.terms(play, who, stat), ("Dodge" if why == "Dodge" else "Weapons", extra)]
    count, source = max(1, adjusted(play, "dice", who, max(0, sum(dice for _, dice in terms)))), pools.source(terms)
    for token in ("boon", "bane"):
        stock.give(play, token, f"tokens:{who}", -len(play.inside(f"tokens:{who}")))
    if throw(play, count, f"{play.name(who)}: {why}", tray, source=source) > 1:
        players.note(play, who, "suspense")
    return successes(play, tray)


def check(play: Play, who: int, stat: str, needed: int) -> bool:
    scored = roll(play, who, stat, f"needs {needed}")
    players.note(play, who, outcome := "passed" if scored >= needed else "failed")
    told = f"{play.name(who)} has *{outcome}* {stat.title()} {needed}+, with {counted(scored, 'success', 'successes')}."
    play.say(told, "" if scored >= needed else "fall")
    return scored >= needed


@verb("check")
def _check(play: Play, effect: Effect, cause: Cause) -> Steps:
    return doing(play, effect.passed if check(play, cause.you, effect.what, effect.amount) else effect.failed, cause)


def d6(play: Play, heading: str) -> int:
    throw(play, 1, heading, splits=False)
    play.mark("plain-roll", 1)
    return play.of_kind(CHECK, "die")[-1].value


@verb("roll")
def _roll(play: Play, effect: Effect, cause: Cause) -> Steps:
    value = d6(play, f"{play.name(cause.you)}: one die")
    play.say(f"{play.name(cause.you)} rolls *{value}*{cause}.")
    return doing(play, effect.options[(value - 1) * len(effect.options) // 6].effects, cause)


@verb("dice")
def _dice(play: Play, effect: Effect, cause: Cause) -> Steps:
    stock.give(play, "boon" if effect.amount > 0 else "bane", f"tokens:{cause.you}", abs(effect.amount))
    dice = "die" if abs(effect.amount) == 1 else "dice"
    play.say(f"{play.name(cause.you)} has *{effect.amount:+}* {dice} on their next Check{cause}.", "token")
    return ()
