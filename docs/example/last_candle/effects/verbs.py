"""Every verb that a pack's `do` may name."""

from dreadtable.games.last_candle.pack.components import DASH_NEEDS
from dreadtable.games.last_candle.pack.content import Effect
from dreadtable.games.last_candle.rules import stairs
from dreadtable.games.last_candle.rules.card_effects import Cause

from dreadtable.gamekit import dice
from dreadtable.gamekit.effects import Verb
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def _climb(play: Play, effect: Effect, cause: Cause) -> Steps:
    stairs.move(play, cause.subject, effect.amount)
    return ()


def _fall(play: Play, effect: Effect, cause: Cause) -> Steps:
    stairs.move(play, cause.subject, -effect.amount)
    return ()


def _dash(play: Play, effect: Effect, cause: Cause) -> Steps:
    rolled = dice.roll(play, dice.fill_tray(play, "dice:roll", "die", 1, supply="box"))
    passed = dice.showing_at_least(play, "dice:roll", DASH_NEEDS)
    play.say(f"{play.name(cause.subject)} {'runs for it' if passed else 'stumbles'}.", "roll", rolled)
    return _climb(play, effect, cause) if passed else ()


VERBS = {"climb": Verb(_climb), "dash": Verb(_dash), "fall": Verb(_fall)}
