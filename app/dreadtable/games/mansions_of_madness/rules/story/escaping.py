"""Escaping from the house."""

from dreadtable.games.mansions_of_madness.rules import hooks, marks
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.games.mansions_of_madness.rules.story import objectives
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.maps.house import Door, house


def escape(play: Play, who: int) -> Steps:
    """The figure of an investigator who escapes leaves the board, and takes no more turns (Escaping)."""
    marks.ESCAPED.add(play, who)
    play.move(investigators.figure(play, who), "escaped")
    play.say(f"{{exit_run}} {investigators.called(play, who)} *escapes*.", "story")
    return [hooks.review(play)]


def exits(play: Play, who: int) -> list[Door]:
    """The doors of their space that they can escape by: unsealed, with no barrier, leading to no room, and in the room
    that the revealed objective names (Escaping).
    """
    plan, space = house(play), investigators.space(play, who)
    allowed = plan.areas[space].room in objectives.escape_rooms(play)
    return [door for door in plan.doors[space] if allowed and "" in door.between and not door.barrier]
