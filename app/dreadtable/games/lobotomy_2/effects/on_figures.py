"""Verbs that wound, heal or kill a figure, or change its conditions."""

from dreadtable.games.lobotomy_2.pack.rules_text import keyword
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.combat.damage import TakeWounds
from dreadtable.games.lobotomy_2.rules.combat.death import Death
from dreadtable.games.lobotomy_2.rules.combat.healing import Heal
from dreadtable.games.lobotomy_2.rules.combat.status_effects import afflict
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def deal_wounds(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [TakeWounds(name, effect.amount, cause)]


def heal(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return [Heal(name, effect.amount, cause)]


def kill(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    spared = not characters.number_of(play, name) and monsters.kind_of(play, name).rank == "boss"
    return [] if spared else [Death(name, cause, outright=True)]


def inflict(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    return afflict(play, name, effect.what, str(cause))


def cure(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    """Removes a condition, or all three, or one Infection of the player's choice."""
    if effect.what == "infection":
        return [Heal(name, 1, cause, cure=True)]
    wanted = [effect.what] if effect.what else tokens.CONDITIONS
    cured = [token for condition in wanted for token in tokens.held(play, name, condition)]
    for token in cured:
        tokens.put_away(play, token)
    if cured:
        ill = keyword(effect.what) if effect.what else "every condition"
        play.say(f"{monsters.called(play, name)} is rid of {ill}{cause}.", "token")
    return ()
