"""Counting and spending an investigator's Movement Steps and Action Step."""

from msgspec import field

from dreadtable.games.mansions_of_madness.rules import marks, odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import evade_tests
from dreadtable.games.mansions_of_madness.rules.cards.card_windows import OpenWindow
from dreadtable.games.mansions_of_madness.rules.investigator_turn import movement
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

MOVES = 2


def moves_allowed(play: Play, who: int) -> int:
    """A turn has two Movement Steps (Investigator Turn Summary). A stunned investigator has only one, even if stunned
    during the turn (Status Effects).
    """
    allowed = MOVES + investigators.change(play, who, "moves") + marks.EXTRA_MOVES.get(play)
    return min(1, allowed) if investigators.count(play, who, "stun") else allowed


def moves_left(play: Play, who: int) -> int:
    return max(0, moves_allowed(play, who) - marks.MOVES_USED.get(play))


def can_run(play: Play, who: int) -> bool:
    """The Action Step may be spent to move one more space (Run Action)."""
    return not marks.ACTION_USED.get(play) and not investigators.forbidden_by(play, who, "running")


def pay_step(play: Play, who: int, with_action: bool = False) -> OpenWindow:
    """With a Move while there is one, unless the player chose the Action. Returns the window that follows."""
    if moves_left(play, who) > 0 and not with_action:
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
    running: bool = False  # it takes the Action, though a Move is left

    def applies(self, play: Play) -> bool:
        who = self.who
        undisturbed = self.interruptions == marks.INTERRUPTIONS.get(play) and spaces_left(play, who) > 0
        return investigators.space(play, who) == self.path[0] and (self.interruptions < 0 or undisturbed)

    def run(self, play: Play) -> Steps:
        who, (origin, to, *beyond) = self.who, self.path
        marks.SETBACKS.clear(play)
        window = pay_step(play, who, self.running)
        rest = [MovementStep(who, self.path[1:], marks.INTERRUPTIONS.get(play))] if beyond else []
        if not evade_tests.to_evade(play, who):
            return [movement.MoveOneSpace(who, origin, to), window, *rest]
        return [
            evade_tests.EvadeMonsters(who),
            MoveAfterEvading(who, origin, to, window.moment == "action"),
            window,
            *rest,
        ]


def spaces_left(play: Play, who: int) -> int:
    """How far they can still go: by their Movement Steps, and one more space by running (Run Action)."""
    return moves_left(play, who) + (1 if can_run(play, who) else 0)


def why_step_is_lost(play: Play, who: int, running: bool) -> str:
    """For a move that is already paid for: what a failed evade test has done to forbid it (Status Effects)."""
    if not investigators.has_had_setback(play, who):
        return ""
    if running:
        return "can no longer run" if investigators.forbidden_by(play, who, "running") else ""
    # In Advise a step too many may be taken anyway, and then the limit was never in force.
    lowered = investigators.count(play, who, "stun") or investigators.change(play, who, "moves") < 0
    return "has no Move left now" if lowered and marks.MOVES_USED.get(play) > moves_allowed(play, who) else ""


class MoveAfterEvading(Step, frozen=True, tag="mansions.move-after-evading"):
    """Evade tests come before the move (Evade Tests), so an investigator who is stunned by one loses a second Movement
    Step that they had begun (Status Effects). A Trauma card may likewise forbid a run.
    """

    who: int
    origin: str
    to: str
    running: bool = False

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.origin

    def run(self, play: Play) -> Steps:
        if why := why_step_is_lost(play, self.who, self.running):
            play.say(f"{investigators.called(play, self.who)} {why}.")
            return ()
        return [movement.MoveOneSpace(self.who, self.origin, self.to)]


class Run(Decision, frozen=True, tag="mansions.run"):
    """An investigator may run before taking their Movement Steps, as the three steps go in any order (Run Action)."""

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        figure, paths = investigators.figure(play, self.who), movement.routes(play, self.who, 1).values()
        moves = (movement.move_option(play, figure, path, "Run") for path in paths)
        back = Option("back", "Back", keys=("delete", "escape"))
        return Prompt(
            self.who, "*Drag your figure one space.* It takes your Action, and you keep your Moves.", (*moves, back)
        )

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if (move := MoveTo.match(option)) is None:
            return None
        evading = odds.of_tests(play, [("Evade", evade_tests.pending(play, self.who))])
        return odds.joined(evading, movement.route_odds(play, self.who, [move.space]))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "back":
            return ()
        return [MovementStep(self.who, (investigators.space(play, self.who), MoveTo.parse(option).space), running=True)]
