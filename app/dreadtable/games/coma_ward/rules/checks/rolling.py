"""Rolling a Check: successes, failures and suspense (Making a Check)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import showing_at_least, successes_in_words
from dreadtable.gamekit.staging import staged
from dreadtable.games.coma_ward.rules import marks, players, staging
from dreadtable.games.coma_ward.rules.checks import pools
from dreadtable.protocol.moments import Die, Moment, Throw
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play

CHECK, DEFENCE = "dice:check", "dice:defence"
SUSPENSE = 4
MOST_DICE = 200  # or supplied dice could split for ever


def successes(play: Play, tray: str = CHECK) -> int:
    """Each 5 or 6 is a success, and each 1, 2 or 3 a failure (Making a Check)."""
    return len(showing_at_least(play, tray, SUSPENSE + 1))


def clear(play: Play, tray: str) -> None:
    for die in play.of_kind(tray, "die"):
        for rider in play.places.get(die.id, ()):
            stock.put_back(play, rider)
        play.remove(die.id)
    marks.ROLL_HEADING[tray].clear(play)


def _shown(play: Play, tray: str) -> Throw:
    dice = play.of_kind(tray, "die")
    if marks.PLAIN_ROLL.get(play):
        return Throw(tray, tuple(Die(die.id, "", True) for die in dice))
    worths = (
        "success" if die.value > SUSPENSE else "rolls as 2 dice" if die.value == SUSPENSE else "miss" for die in dice
    )
    shown = tuple(Die(die.id, worth, die.value > SUSPENSE) for die, worth in zip(dice, worths, strict=True))
    return Throw(tray, shown, marks.ROLL_HEADING[tray].get(play), f"*{successes_in_words(successes(play, tray))}*")


@staged
def on_stage(play: Play, setting: Moment) -> Moment:
    return replace(setting, throws=tuple(_shown(play, tray) for tray in (CHECK, DEFENCE) if play.inside(tray)))


def throw(
    play: Play,
    count: int,
    heading: str,
    tray: str = CHECK,
    splits: bool = True,
    source: str = "",
    setting: Moment | None = None,
) -> int:
    """Each 4 generates suspense: that die is re-rolled with an additional die (Making a Check). Returns the 4s."""
    for each in (tray, DEFENCE):
        clear(play, each)
    marks.ROLL_HEADING[tray].set(play, heading)
    marks.PLAIN_ROLL.set(play, not splits)
    dice, fours = [play.add("die", tray) for _ in range(count)], 0
    for die in dice:
        play.change(die, text=source)
    while dice:
        for die in dice:
            play.roll(die)
        play.say("", "roll", dice, moment=on_stage(play, Moment("rethrow") if fours else setting or Moment("throw")))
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
            play.say("", "token", moment=on_stage(play, Moment("split")))
    return fours


def roll(
    play: Play, who: int, stat: str, why: str, extra: int = 0, tray: str = CHECK, setting: Moment | None = None
) -> int:
    """Rolls as many dice as the statistic, with its modifiers, and returns the successes (Making a Check)."""
    terms = [*pools.terms(play, who, stat), ("Dodge" if why == "Dodge" else "Weapons", extra)]
    count, source = max(1, adjusted(play, "dice", who, max(0, sum(dice for _, dice in terms)))), pools.source(terms)
    for token in ("boon", "bane"):
        stock.give(play, token, f"tokens:{who}", -len(play.inside(f"tokens:{who}")))
    if throw(play, count, f"{play.name(who)}: {why}", tray, source=source, setting=setting) > 1:
        players.note_deed(play, who, "suspense")
    return successes(play, tray)


def check(play: Play, who: int, stat: str, needed: int, purpose: str) -> bool:
    """A Check is passed with at least the required number of successes (Making a Check)."""
    setting = staging.attempt(
        play, who, f"{purpose}: a {stat.title()} Check", f"It takes *{successes_in_words(needed)}*"
    )
    scored = roll(play, who, stat, f"{stat.title()} Check", setting=setting)
    players.note_deed(play, who, outcome := "passed" if scored >= needed else "failed")
    told = f"{play.name(who)} has *{outcome}* a {stat.title()} Check: {successes_in_words(scored)}, needing {needed}."
    play.say(told, "" if scored >= needed else "fall", moment=staging.verdict(play, outcome.title(), scored >= needed))
    return scored >= needed


def d6(play: Play, who: int, why: str) -> int:
    """One die, read by its face, so a 4 brings no suspense."""
    throw(play, 1, f"{play.name(who)}: {why}", splits=False, setting=staging.attempt(play, who, why))
    return play.of_kind(CHECK, "die")[-1].value
