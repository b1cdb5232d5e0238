"""Locked doors, and Forcing them. The rulebook only mentions it, so the details are ours."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.checks import pools, rolling
from dreadtable.games.coma_ward.rules.option_ids import ForceDoor
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play

FORCE = 2  # the successes that it takes


def force_options(play: Play, who: int) -> list[Option]:
    """We rule that Forcing a locked door is a main action, from either side of it."""
    here = players.space(play, who)
    return [
        Option(
            ForceDoor(space).id, "Force the door", Gesture(lock), True, odds=pools.label(play, who, "strength", FORCE)
        )
        for lock, space in hospital.lying(play, "lock").items()
        if space == here or space in hospital.neighbours(play, here, locks=False)
    ]


def unlock(play: Play, space: str) -> None:
    for lock in hospital.at(play, "lock", space):
        stock.put_back(play, lock.id)
    play.say(f"{hospital.called(play, space)} is unlocked.", "lock")


def lock(play: Play, space: str) -> None:
    hospital.token(play, "lock", space)
    play.say(f"{hospital.called(play, space)} is *locked*.", "lock")


def force(play: Play, who: int, space: str) -> None:
    """Forcing a door is a Strength Check (Your Character Statistics: Strength)."""
    if rolling.check(play, who, "strength", FORCE, "Forcing the door"):
        unlock(play, space)
