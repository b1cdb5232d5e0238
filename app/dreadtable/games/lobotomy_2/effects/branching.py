"""Verbs whose outcome depends on a test or a choice."""

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.cards.choices import Choose
from dreadtable.games.lobotomy_2.rules.rolls.attribute_tests import TestResult, roll_test
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def _made_by(cause: Cause, name: str) -> Cause:
    """Inside a test or a choice, `self` is whoever makes it, and a monster that forced it becomes the target."""
    return replace(cause, actor=name, target=cause.actor if cause.target == name else cause.target, x=1)


def test(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    rolled = roll_test(
        play, characters.number_of(play, name), effect.attribute or "wisdom", effect.needs, graded=bool(effect.bands)
    )
    return [*rolled, TestResult(effect, _made_by(cause, name))]


def choose(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name)
    if not who:
        return [Choose(characters.leader(play), effect.options, cause)]
    return [Choose(who, effect.options, _made_by(cause, name), each_alone=effect.who not in ("self", "first"))]
