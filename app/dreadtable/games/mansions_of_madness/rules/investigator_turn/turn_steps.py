"""Counting and spending an investigator's Movement Steps and Action Step."""

from msgspec import field

from dreadtable.games.mansions_of_madness.rules import marks
from dreadtable.games.mansions_of_madness.rules.core import evade_tests
from dreadtable.games.mansions_of_madness.rules.core.card_windows import OpenWindow
from dreadtable.games.mansions_of_madness.rules.investigator_turn import movement
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

MOVES = 2


def moves_left(play: Play, who: int) -> int:
    """A turn has two Movement Steps (Investigator Turn Summary). A stunned investigator has only one, even if stunned
    during the turn (Status Effects).
    """
    allowed = MOVES + investigators.change(play, who, "moves") + marks.EXTRA_MOVES.get(play)
    return max(0, (min(1, allowed) if investigators.count(play, who, "stun") else allowed) - marks.MOVES_USED.get(play))


def can_run(play: Play, who: int) -> bool:
    """The Action Step may be spent to move one more space (Run Action)."""
    return not marks.ACTION_USED.get(play) and not investigators.forbidden_by(play, who, "running")


def pay_step(play: Play, who: int) -> OpenWindow:
    """With a Move while there is one, which is never the worse choice. Returns the window that follows."""
    if moves_left(play, who) > 0:
        marks.MOVES_USED.add(play, 1)
        return OpenWindow(who, "move")
    marks.ACTION_USED.set(play)
    return OpenWindow(who, "action")


class MovementStep(Step, frozen=True, tag="mansions.stride"):
    """An investigator moves to an adjacent space, after evading the monsters in their own (Movement Step, Run Action).

    The rest of a longer route is given up if anything happens on the way.
    """

    who: int
    path: tuple[str, ...]  # from where they stand
    interruptions: int = field(default=-1, name="stirs")  # the count as the route's last space was left

    def applies(self, play: Play) -> bool:
        who = self.who
        undisturbed = self.interruptions == marks.INTERRUPTIONS.get(play) and spaces_left(play, who) > 0
        return investigators.space(play, who) == self.path[0] and (self.interruptions < 0 or undisturbed)

    def run(self, play: Play) -> Steps:
        who, path = self.who, self.path
        rest = [MovementStep(who, path[1:], marks.INTERRUPTIONS.get(play))] if len(path) > 2 else []
        return [
            evade_tests.EvadeMonsters(who),
            movement.MoveOneSpace(who, path[0], path[1]),
            pay_step(play, who),
            *rest,
        ]


def spaces_left(play: Play, who: int) -> int:
    """How far they can still go: by their Movement Steps, and one more space by running (Run Action)."""
    return moves_left(play, who) + (1 if can_run(play, who) else 0)
