"""Tests of an attribute."""

from msgspec.structs import replace

from dreadtable.gamekit.dice import successes_in_words
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, staging
from dreadtable.games.lobotomy_2.rules.cards import inventory
from dreadtable.games.lobotomy_2.rules.cards.card_effects import StartEffect, doing
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, caused
from dreadtable.games.lobotomy_2.rules.rolls import dice, staged_dice
from dreadtable.games.lobotomy_2.rules.rolls.after_roll import ModifyRoll
from dreadtable.games.lobotomy_2.rules.rolls.dice import Pool
from dreadtable.games.lobotomy_2.rules.rolls.dice_pools import test_parts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def roll_test(
    play: Play, who: int, attribute: str, needs: int = 0, locker: str = "", short: int = 0, graded: bool = False
) -> list[Step]:
    """Rolls a Test, or Check, of an attribute (Dice, Rolls and Tests). Once the steps that come back have run,
    `marks.SUCCESSES` holds the result.
    """
    name = characters.figure(play, who)
    parts = test_parts(play, name, attribute, bool(locker))
    thrown = dice.cast(play, [Pool("test", name, "dice:defence", parts, (name,), monsters.title(play, name), needs)])
    marks.SUCCESSES.clear(play)
    play.say(
        f"{play.role_name(who)} tests {attribute.title()}{f', needing {needs}' if needs else ''}.",
        "roll",
        thrown,
        moment=staged_dice.tray(play),
    )
    return [ModifyRoll(who, "test", locker, short, graded), CountSuccesses(who)]


class CountSuccesses(Step, frozen=True, tag="lobotomy.tally"):
    """A test's successes are counted, and each insanity symbol gives 1 insanity (Dice, Rolls and Tests)."""

    who: int
    score: int = -1  # once counted

    def run(self, play: Play) -> Steps:
        name = characters.figure(play, self.who)
        pool = next((pool for pool in dice.pools(play) if pool.roll == "test"), None)
        if self.score >= 0 or pool is None:
            marks.SUCCESSES.set(play, max(0, self.score))
            return ()
        score = dice.successes(play, pool)
        verdict = "" if not pool.needs else ": passed" if score >= pool.needs else ": failed"
        play.say(
            f"{play.role_name(self.who)} has *{successes_in_words(score)}*{verdict}.",
            "marker",
            moment=staging.test_result(play, score, pool.needs),
        )
        inventory.gain_insanity(play, name, dice.symbols(play, pool, "I"))
        after = [StartEffect(effect, caused(play, source, name)) for source, effect in dice.effects(play, pool)]
        return [*after, replace(self, score=score)]


class TestResult(Step, frozen=True, tag="lobotomy.verdict"):
    """A test is passed with at least its target value of successes. Without a target, the card says what each number
    brings (Dice, Rolls and Tests).
    """

    effect: Effect
    cause: Cause

    def run(self, play: Play) -> Steps:
        score, effect = marks.SUCCESSES.get(play), self.effect
        banded = (each for band in effect.bands if band.least <= score <= band.most for each in band.effects)
        return doing([*(effect.passed if score >= effect.needs else effect.failed), *banded], self.cause)
