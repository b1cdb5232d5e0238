"""The monsters' ties, which the players break or leave to the referee."""

from dreadtable.gamekit.marks import NumberMark
from dreadtable.games.lobotomy_2.rules import characters, marks
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

LEAVE_TO_REFEREE = Option("referee", "Pick for us, this round", keys=("return",))


def _left_in_round(play: Play, who: int) -> NumberMark:
    """`who` is the character whose own tie it is, or 0 for the group's. One seat cannot give up another's choices."""
    if who and len(play.seats) > 1:
        return marks.SPAWN_TIES_LEFT_IN_ROUND.of(play.setup.cast[who - 1].player)
    return marks.TIES_LEFT_IN_ROUND


def _this_round(play: Play) -> int:
    """The opening chapter counts as part of round 1."""
    return max(1, marks.ROUND.get(play))


def referee_decides(play: Play, who: int = 0) -> bool:
    return play.option("ties") == "referee" or _left_in_round(play, who).get(play) == _this_round(play)


def tie(play: Play, text: str, options: list[Option], who: int = 0) -> Prompt:
    """The players decide the result of the monsters' ties together, but a tie between Spawn Points is for whoever drew
    the card (Boss Monster Phase, Spawn Monsters Phase).
    """
    offered = options[:1] if len(options) < 2 or referee_decides(play, who) else [*options, LEAVE_TO_REFEREE]
    return characters.asking(play, who, text, offered) if who else characters.asking_all(play, text, offered)


def leave_to_referee(play: Play, decision: Decision, who: int = 0) -> Steps:
    _left_in_round(play, who).set(play, _this_round(play))
    return [decision]
