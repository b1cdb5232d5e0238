"""The monsters' ties, which the players break or leave to the referee."""

from dreadtable.games.lobotomy_2.rules import characters, marks
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps

LEAVE_TO_REFEREE = Option("referee", "Referee decides this round", keys=("return",))


def referee_decides(play: Play) -> bool:
    """Whether the players have left the monsters' ties and order to the referee."""
    return play.option("ties") == "referee" or (marks.TIES_LEFT_IN_ROUND.get(play) == marks.ROUND.get(play) > 0)


def tie(play: Play, who: int, text: str, options: list[Option]) -> Prompt:
    settled = len(options) < 2 or referee_decides(play)
    return characters.asking(play, who, text, options[:1] if settled else [*options, LEAVE_TO_REFEREE])


def leave_to_referee(play: Play, decision: Decision) -> Steps:
    marks.TIES_LEFT_IN_ROUND.set(play, max(1, marks.ROUND.get(play)))
    return [decision]
