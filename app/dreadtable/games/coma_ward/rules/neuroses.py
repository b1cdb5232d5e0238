"""A Neurosis's ability, and its hidden side (Neurosis and Adrenaline)."""

from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effects
from dreadtable.games.coma_ward.rules import card_effects, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.forbidding import forbidden
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step
from dreadtable.table.words import bold


def _ability(play: Play, who: int) -> Option:
    """Activating the current Neurosis Ability is a free action (What You Can Do on Your Turn). Ours: once a turn."""
    name, ability = players.side(play, who).name, players.tier(play, who).ability
    strip = Gesture(players.neurosis_strip(play, who))
    option = Option("neurosis", bold(name), strip, True, odds="Neurosis", about=rules_text.text(ability))
    if players.did(play, who, "ability"):
        return forbidden(option, "It is used once a turn.", rule="neurosis.tier")
    if not card_effects.is_worthwhile(play, ability, Cause(name, who)):
        return forbidden(option, "It would do nothing now.", rule="neurosis.tier")
    return option


def options(play: Play, who: int) -> list[Option]:
    """A forbidden option has its `why_not`."""
    if not play.pieces[players.neurosis_strip(play, who)].up:
        return [_ability(play, who)]
    option = Option("flip", "Turn your Neurosis over", odds="For good", about="Its hidden side has more Adrenaline.")
    if players.terror(play, who):
        option = forbidden(option, "It turns over only at Terror 0.", rule="neurosis.flip")
    return [_ability(play, who), option]


def use_ability(play: Play, who: int) -> list[Step]:
    players.note_deed(play, who, "ability")
    return resolve(play, who, players.tier(play, who).ability)


def flip(play: Play, who: int) -> None:
    """A player who reduces their Terror below 1 can flip their Neurosis to its hidden side, which has greater
    Adrenaline boosts (Glossary of Terms: Neurosis).
    """
    play.flip(strip := players.neurosis_strip(play, who), False)
    play.say(f"{play.name(who)}'s Neurosis turns over: {bold(players.side(play, who).name)}.", "story", about=[strip])


def resolve(play: Play, who: int, effects: Effects) -> list[Step]:
    strip = players.neurosis_strip(play, who)
    play.ran(play.pieces[strip].component)
    return card_effects.resolve(play, effects, Cause(players.side(play, who).name, who, card=strip))
