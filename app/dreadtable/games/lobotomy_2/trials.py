"""Tests of an attribute, and the effects that branch or last."""

import msgspec
from msgspec.structs import replace

from dreadtable.games.lobotomy_2 import belongings, characters, dice, monsters, perks, reckoning, wording
from dreadtable.games.lobotomy_2.causes import Cause, Do, caused, doing, verb
from dreadtable.games.lobotomy_2.dice import Pool
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.perks import Lasting
from dreadtable.games.lobotomy_2.sway import Sway
from dreadtable.games.lobotomy_2.throws import trial_parts
from dreadtable.games.lobotomy_2.vocabulary import Branch, Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, counted, literal


def trial(play: Play, who: int, attribute: str, needs: int = 0, locker: str = "", short: int = 0) -> list[Step]:
    """Rolls it. Once the steps that come back have run, the mark `successes` holds the result."""
    name = characters.figure(play, who)
    parts = trial_parts(play, name, attribute, bool(locker))
    thrown = dice.cast(play, [Pool("test", name, "dice:defence", parts, (name,), monsters.title(play, name), needs)])
    play.mark("successes", 0)
    play.say(f"{play.role_name(who)} tests {attribute.title()}{f', needing {needs}' if needs else ''}.", "roll", thrown)
    return [Sway(who, "test", locker, short), Tally(who)]


class Tally(Step, frozen=True, tag="lobotomy.tally"):
    who: int
    score: int = -1  # once counted

    def run(self, play: Play) -> Steps:
        name = characters.figure(play, self.who)
        pool = next((pool for pool in dice.pools(play) if pool.roll == "test"), None)
        if self.score >= 0 or pool is None:
            play.mark("successes", max(0, self.score))
            return ()
        score = dice.successes(play, pool)
        verdict = "" if not pool.needs else ": passed" if score >= pool.needs else ": failed"
        play.say(f"{play.role_name(self.who)} has *{counted(score, 'success', 'successes')}*{verdict}.", "marker")
        belongings.gain_insanity(play, name, dice.symbols(play, pool, "I"))
        after = [Do(effect, caused(play, source, name)) for source, effect in dice.effects(play, pool)]
        return [*after, replace(self, score=score)]


class Verdict(Step, frozen=True, tag="lobotomy.verdict"):
    effect: Effect
    cause: Cause

    def run(self, play: Play) -> Steps:
        score, effect = play.number("successes"), self.effect
        banded = (each for band in effect.bands if band.least <= score <= band.most for each in band.effects)
        return doing([*(effect.passed if score >= effect.needs else effect.failed), *banded], self.cause)


def _for(cause: Cause, name: str) -> Cause:
    """Inside a test or a choice, `self` is whoever makes it, and a monster that forced it becomes the target."""
    return replace(cause, actor=name, target=cause.actor if cause.target == name else cause.target, x=1)


@verb("test", "character")
def _test(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    rolled = trial(play, characters.number_of(play, name), effect.attribute or "wisdom", effect.needs)
    return [*rolled, Verdict(effect, _for(cause, name))]


def branch_options(play: Play, branches: tuple[Branch, ...]) -> list[Option]:
    labels = (literal(each.label) or wording.sentences(content(play), each.effects) for each in branches)
    return [Option(str(number), label) for number, label in enumerate(labels, 1)]


def branch_facts(branches: tuple[Branch, ...]) -> Facts:
    """A label hides its effects."""
    told = (replace(each, effects=()) if each.label else each for each in branches)
    return {"branches": msgspec.json.encode(list(told)).decode()}


class Choose(Decision, frozen=True, tag="lobotomy.choose"):
    who: int
    options: tuple[Branch, ...]
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        return characters.asking(
            play, self.who, f"{bold(self.cause.source)}. *Choose one.*", branch_options(play, self.options)
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        branch = self.options[int(option) - 1]
        return None if branch.label else reckoning.effects(play, branch.effects, self.cause)

    def facts(self, play: Play) -> Facts:
        return branch_facts(self.options)

    def choose(self, play: Play, option: str) -> Steps:
        branch = self.options[int(option) - 1]
        if branch.label:
            play.say(f"{play.role_name(self.who)} chooses: {bold(branch.label)}.", "card")
        return doing(branch.effects, self.cause)


@verb("choose", "nobody")
def _choose(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name)
    return [Choose(who or characters.leader(play), effect.options, _for(cause, name) if who else cause)]


@verb("boost")
def _boost(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    assert effect.perk
    for _ in range(effect.amount):
        perks.begin(play, Lasting(name, cause.source, effect.perk, effect.until))
    told = wording.perk_text(content(play), effect.perk)
    play.say(f"{monsters.called(play, name)}, {wording.UNTIL[effect.until]}{cause}: {told}", "marker")
    return ()


@verb("boost-all", "nobody")
def _boost_all(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    """For a whole side, so that it covers those who arrive later too."""
    assert effect.perk
    for holder in {"monsters": ("basic", "elite"), "bosses": ("boss",)}.get(effect.who, (effect.who,)) * effect.amount:
        perks.begin(play, Lasting(holder, cause.source, effect.perk, effect.until))
    told = wording.sentence(content(play), effect)
    if not play.beats or told not in play.beats[-1].event.text:
        play.say(f"{bold(cause.source)}: {told}", "marker")
    return ()
