"""Where a player may Rummage, and the tokens that it leaves (Rummaging for Items)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.floor_plan import SPACES
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.searching import room_effects
from dreadtable.games.coma_ward.rules.searching.focus_check import FocusCheck
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def rummage_marks(play: Play, who: int, space: str) -> list[str]:
    """The tokens that bar a player from Rummaging there."""
    own = (token.id for token in room_effects.character_tokens(play, who, space) if token.up)
    return [*own, *(each.id for each in hospital.at(play, "rummaged", space))]


def why_not_rummage(play: Play, who: int) -> tuple[str, str]:
    """One may Rummage in a Room Card or a Room on the map board, unless a token bars it (Rummaging for Items)."""
    space = players.space(play, who)
    if not hospital.is_room(play, space):
        return "There is nothing to Rummage outside a Room.", "rummage.where"
    return ("This Room has been Rummaged already.", "rummage.mark") if rummage_marks(play, who, space) else ("", "")


def clear_marks_if_stuck(play: Play) -> None:
    """We rule that the Rummage marks are cleared when nobody can reveal or Rummage, so that Clues can be found."""
    if play.of_kind("deck:room", "room") and any(hospital.is_empty(play, space) for space in SPACES):
        return
    if all(rummage_marks(play, who, space) for space in hospital.rooms(play) for who in players.living(play)):
        for token in (*hospital.lying(play, "pill"), *hospital.lying(play, "rummaged")):
            if play.pieces[token].up:
                stock.put_back(play, token)
        play.say("Every Room has been searched. Somehow, they are all untidy again.", "dread")


def rummage(play: Play, who: int) -> Steps:
    """Rummaging is a main action, with the same Focus Check as revealing a Room (Rummaging for Items)."""
    players.note_deed(play, who, "rummage")
    play.say(f"{play.name(who)} Rummages in {hospital.called(play, players.space(play, who))}.", "turn")
    return [FocusCheck(who, True)]
