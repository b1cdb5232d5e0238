"""Card effects that lead to one of several others: by a Check, by a die, or by choice."""

from dreadtable.gamekit.effects import TargetedVerb, numbered
from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import card_effects, staging
from dreadtable.games.coma_ward.rules.card_effects import CARDS, NO_EFFECT, Cause
from dreadtable.games.coma_ward.rules.checks import check_odds, rolling
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def check(play: Play, effect: Effect, cause: Cause) -> Steps:
    passed = rolling.check(play, cause.you, effect.what, effect.amount, literal(cause.source))
    return card_effects.resolve(play, effect.passed if passed else effect.failed, cause)


def roll(play: Play, effect: Effect, cause: Cause) -> Steps:
    value = rolling.d6(play, cause.you, literal(cause.source) or "One die")
    play.say(f"{play.name(cause.you)} rolls *{value}*{cause}.", moment=staging.verdict(play, f"A {value}", True))
    return card_effects.resolve(play, effect.options[(value - 1) * len(effect.options) // 6].effects, cause)


def _options(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """Any may be chosen, even to no effect, except that giving up an Item is no way out for a player who has none."""
    every, payable = [], []
    for number, branch in numbered(effect.options).items():
        about = rules_text.text(branch.effects)
        idle = bool(branch.effects) and not CARDS.is_useful(play, branch.effects, cause)
        option = Option(number, literal(branch.text) or about or "Nothing", odds=NO_EFFECT if idle else "", about=about)
        every.append(option)
        if not (idle and any(each.do in ("discard", "drop") for each in branch.effects)):
            payable.append(option)
    return payable or every


def _choose(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return card_effects.resolve(play, numbered(effect.options)[option].effects, cause)


def _option_odds(play: Play, effect: Effect, cause: Cause, option: str) -> Odds | None:
    return check_odds.of_effects(play, cause.you, numbered(effect.options)[option].effects)


CHOOSE = TargetedVerb("Choose one.", _options, _choose, odds=_option_odds)
