"""Card effects on Rooms: Hallucination Rooms, locks and Rummage marks."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.movement import locks
from dreadtable.games.coma_ward.rules.searching import revealing, rummaging
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import literal


def swap(play: Play, effect: Effect, cause: Cause) -> Steps:
    """A Room Card is replaced with a Hallucination Room (Glossary of Terms: Hallucination Room).

    We rule that its tokens are cleared, and that a player who is not on a Room Card gains 1 Terror instead.
    """
    space, deck = players.space(play, cause.you), play.of_kind("deck:hallucination-room", "hallucination-room")
    if not (deck and hospital.tile(play, space)):
        health_and_terror.change_terror(play, 1, cause)
        return ()
    for token in (*hospital.at(play, "pill", space), *hospital.at(play, "rummaged", space)):
        stock.put_back(play, token.id)
    players.note_deed(play, cause.you, f"stop:{space}")  # Only its reveal effect comes now.
    return revealing.turn_up(play, cause.you, deck[-1].id, f"The {literal(hospital.title(play, space))} is now")


def has_rummaged(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(rummaging.rummage_marks(play, cause.you, players.space(play, cause.you)))


def unmark(play: Play, effect: Effect, cause: Cause) -> Steps:
    for token in rummaging.rummage_marks(play, cause.you, players.space(play, cause.you)):
        stock.put_back(play, token)
    play.say(f"{play.name(cause.you)} may Rummage here again{cause}.", "token")
    return ()


def can_lock(play: Play, effect: Effect, cause: Cause) -> bool:
    here = players.space(play, cause.you)
    return hospital.is_room(play, here) and not hospital.is_locked(play, here)


def lock(play: Play, effect: Effect, cause: Cause) -> Steps:
    locks.lock(play, players.space(play, cause.you))
    return ()


def _locked_rooms(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    tokens = {space: token for token, space in hospital.lying(play, "lock").items()}
    return [
        Option(space, literal(hospital.title(play, space)), Gesture(token), True) for space, token in tokens.items()
    ]


def _unlock(play: Play, effect: Effect, cause: Cause, space: str) -> Steps:
    locks.unlock(play, space)
    return ()


UNLOCK = TargetedVerb("Which Room?", _locked_rooms, _unlock)
