"""The order of a Turn (Turns)."""

from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.actions.declaring import PerformAction
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.lights import LightsOut
from dreadtable.games.alone.rules.combat.creature_attacks import CreatureAttacks
from dreadtable.games.alone.rules.missions import CompleteMissions
from dreadtable.games.alone.rules.reactions import reaction_windows
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


def clear_marks(play: Play) -> None:
    for mark in marks.OF_THE_TURN:
        mark.clear(play)


def whole_turn() -> list[Step]:
    """Every Turn is the Hero's: 1 Action, or 2 in Bullet Time, then Evil's last Reactions and attacks (Turns)."""
    actions = (PerformAction(), PerformAction("second"))
    return [CompleteMissions(), *actions, ReactionMoment("end"), CreatureAttacks(), LightsOut(), TurnOver()]


class TurnOver(Step, frozen=True, tag="alone.turn-over"):
    """The Turn ends, and all that lasted for it is forgotten (Turns)."""

    def run(self, play: Play) -> Steps:
        clear_marks(play)
        reaction_windows.stop_passing(play, "turn")
        labyrinth.draw(play)
        return ()
