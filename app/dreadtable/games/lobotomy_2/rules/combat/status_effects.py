"""Condition Tokens: Fire, Frost, Stun and Infection."""

from dreadtable.games.lobotomy_2.pack.rules_text import ICONS, keyword
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause
from dreadtable.games.lobotomy_2.rules.combat.death import Death
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

FRESH = "fresh"  # gained in the phase or turn that would end it, so it runs through the next


def afflict(play: Play, name: str, what: str, why: str = "") -> list[Step]:
    """Places a Fire, Frost or Stun token, at most one of each, or gives an Infection, unless the figure has Immunity
    (Special Effects and Keywords).
    """
    who, called = characters.number_of(play, name), monsters.called(play, name)
    if modifiers.is_immune(play, name, what):
        play.say(f"{called} is immune to {keyword(what)}.", "marker")
    elif what.startswith("infection"):
        return [Infect(who, what[10:], why)] if who else []
    elif not tokens.count(play, name, what):
        (token,) = tokens.give(play, name, what)
        ending = marks.ACTIVE.get(play) == who if who else marks.PHASE.get(play) not in ("", "turns", "maintenance")
        play.tag(token, FRESH, ending)
        play.say(f"{called} suffers {keyword(what)}{why}.", "token")
    return []


def in_force(play: Play, name: str, condition: str) -> bool:
    """Stun and Frost act on a figure's next Monster Phase or turn, not on the one in which they are gained (Special
    Effects and Keywords).
    """
    return any(FRESH not in play.pieces[token].tags for token in tokens.held(play, name, condition))


def wear_off(play: Play, name: str, *conditions: str) -> None:
    """Frost and Stun tokens are discarded at the end of the next Monster Phase, and a character's Frost at the end of
    their next turn (Special Effects and Keywords).
    """
    for token in [token for condition in conditions for token in tokens.held(play, name, condition)]:
        if FRESH in play.pieces[token].tags:
            play.tag(token, FRESH, False)
        else:
            tokens.put_away(play, token)


def infections(play: Play, name: str) -> list[str]:
    return [token for each in ATTRIBUTES for token in tokens.changes(play, name, each)[1]]


class Infect(Decision, frozen=True, tag="lobotomy.infect"):
    """An Infection puts an Attribute Decrease Token on a given attribute, or on one of the player's choice. At zero the
    character dies (Special Effects and Keywords).
    """

    automatic = True
    who: int
    attribute: str = ""
    why: str = ""

    def applies(self, play: Play) -> bool:
        return characters.is_alive(play, self.who)

    def ask(self, play: Play) -> Prompt:
        scores = {a: modifiers.attribute(play, characters.figure(play, self.who), a) for a in ATTRIBUTES}
        options = [
            Option(a, f"{{{ICONS[a]}}} {a.title()}", odds=f"{n} falls to {n - 1}" if n > 1 else "This kills you")
            for a, n in scores.items()
            if self.attribute in ("", a)
        ]
        return characters.asking(play, self.who, "{biohazard} Infection. *Which attribute falls by 1?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        name = characters.figure(play, self.who)
        play.flip(tokens.give(play, name, f"attribute-{option}")[0], False)
        score = modifiers.attribute(play, name, option)
        play.say(f"{{biohazard}} {play.role_name(self.who)}'s {option.title()} falls to *{score}*{self.why}.", "blow")
        return [Death(name, Cause(""))]
