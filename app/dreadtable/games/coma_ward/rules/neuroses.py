"""A Neurosis's ability, and its hidden side (Neurosis and Adrenaline)."""

from dreadtable.games.coma_ward.pack import rules_text
from dreadtable.games.coma_ward.pack.content import Effects
from dreadtable.games.coma_ward.rules import card_effects, marks, players
from dreadtable.games.coma_ward.rules.card_effects import CARDS, Cause
from dreadtable.games.coma_ward.rules.forbidden_options import forbidden
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold

_FLIP = Option("flip", "Turn your Neurosis over", odds="For good", about="Its hidden side has more Adrenaline.")


def _ability(play: Play, who: int) -> Option:
    """Activating the current Neurosis Ability is a free action (What You Can Do on Your Turn). Ours: once a turn."""
    name, ability = players.side(play, who).name, players.tier(play, who).ability
    strip = Gesture(players.neurosis_strip(play, who))
    option = Option("neurosis", bold(name), strip, True, odds="Neurosis", about=rules_text.text(ability))
    if players.did(play, who, "ability"):
        return forbidden(option, "It is used once a turn.", rule="neurosis.tier")
    return option if CARDS.is_useful(play, ability, Cause(name, who)) else card_effects.without_effect(option)


def options(play: Play, who: int) -> list[Option]:
    """A forbidden option has its `why_not`."""
    if not play.pieces[players.neurosis_strip(play, who)].up:
        return [_ability(play, who)]
    if players.terror(play, who) and not players.did(play, who, "calmed"):
        return [_ability(play, who), forbidden(_FLIP, "It turns over only at Terror 0.", rule="neurosis.flip")]
    return [_ability(play, who), _FLIP]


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


def on_reaching_no_terror(play: Play, who: int) -> Steps:
    """Among a player's own free actions the flip is on offer anyway, and stays so. At any other time they are asked."""
    in_turn = who == marks.ACTIVE_PLAYER.get(play) and not marks.TURN_ENDING.get(play)
    if in_turn and not marks.MAIN_ACTION_TAKEN.get(play):
        players.note_deed(play, who, "calmed")
        return ()
    return [OfferFlip(who)]


class OfferFlip(Decision, frozen=True, tag="coma.flip"):
    """A player can flip their Neurosis whenever their Terror is reduced below 1 (Glossary of Terms: Neurosis)."""

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play) and play.pieces[players.neurosis_strip(play, self.who)].up

    def ask(self, play: Play) -> Prompt:
        options = (_FLIP, Option("keep", "Not now", keys=("return",)))
        return Prompt(self.who, "Your Terror is 0. *Do you turn your Neurosis over?*", options)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "flip":
            flip(play, self.who)
        return ()


def adrenaline_options(play: Play, who: int) -> list[Option]:
    """A player may trigger their Adrenaline (Neurosis and Adrenaline). It is added unless they say otherwise."""
    held_back = who in marks.ADRENALINE_HELD_BACK.get(play)
    if not (held_back or players.tier(play, who).adrenaline):
        return []
    label = "Use Adrenaline" if held_back else "Hold back Adrenaline"
    slider = Gesture(players.slider(play, who, "terror"))
    return [
        Option("adrenaline", label, slider, toggle=True, needs_confirming=True, about="It lasts until you change it.")
    ]


def toggle_adrenaline(play: Play, who: int) -> None:
    seats = marks.ADRENALINE_HELD_BACK.get(play)
    marks.ADRENALINE_HELD_BACK.set(play, sorted(set(seats) ^ {who}))
    play.say(f"{play.name(who)} {'lets their Adrenaline flow' if who in seats else 'holds their Adrenaline back'}.")
