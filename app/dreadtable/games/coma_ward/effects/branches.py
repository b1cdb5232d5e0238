"""Card effects that lead to one of several others: by a Check, by a die, or by choice."""

from dreadtable.gamekit.effects import TargetedVerb, numbered
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import card_effects
from dreadtable.games.coma_ward.rules.card_effects import CARDS, Cause
from dreadtable.games.coma_ward.rules.checks import check_odds, rolling
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def check(play: Play, effect: Effect, cause: Cause) -> Steps:
    passed = rolling.check(play, cause.you, effect.what, effect.amount)
    return card_effects.resolve(play, effect.passed if passed else effect.failed, cause)


def roll(play: Play, effect: Effect, cause: Cause) -> Steps:
    value = rolling.d6(play, f"{play.name(cause.you)}: one die")
    play.say(f"{play.name(cause.you)} rolls *{value}*{cause}.")
    return card_effects.resolve(play, effect.options[(value - 1) * len(effect.options) // 6].effects, cause)


def _options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """A branch that would do nothing is no way out of the others."""
    every = list(numbered(effect.options).items())
    real = [(n, each) for n, each in every if not each.effects or CARDS.is_useful(play, each.effects, cause)]
    return [
        Option(n, literal(each.text) or rules_text.text(each.effects) or "Nothing", about=rules_text.text(each.effects))
        for n, each in real or every
    ]


def _choose(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return card_effects.resolve(play, numbered(effect.options)[option].effects, cause)


def _option_odds(play: Play, effect: Effect, cause: Cause, option: str) -> Odds | None:
    return check_odds.of_effects(play, cause.you, numbered(effect.options)[option].effects)


CHOOSE = TargetedVerb("Choose one.", _options, _choose, odds=_option_odds)
