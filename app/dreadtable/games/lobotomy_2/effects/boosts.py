"""The verb that gives a figure, or a whole side, a perk for a while."""

from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.content import content
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import monsters
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, is_wholesale
from dreadtable.games.lobotomy_2.rules.cards.modifiers import Lasting
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import bold


def boost(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    assert effect.perk
    if is_wholesale(effect):
        return _boost_all(play, effect, cause)
    for _ in range(effect.amount):
        modifiers.begin(play, Lasting(name, cause.source, effect.perk, effect.until))
    told = rules_text.perk_text(content(play), effect.perk)
    play.say(f"{monsters.called(play, name)}, {rules_text.UNTIL[effect.until]}{cause}: {told}", "marker")
    return ()


def _boost_all(play: Play, effect: Effect, cause: Cause) -> Steps:
    """For a whole side, so that it covers those who arrive later too."""
    assert effect.perk
    for holder in {"monsters": ("basic", "elite"), "bosses": ("boss",)}.get(effect.who, (effect.who,)) * effect.amount:
        modifiers.begin(play, Lasting(holder, cause.source, effect.perk, effect.until))
    told = rules_text.sentence(content(play), effect)
    if not play.beats or told not in play.beats[-1].event.text:
        play.say(f"{bold(cause.source)}: {told}", "marker")
    return ()
