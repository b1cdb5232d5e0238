"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.actions.declaring import REGULAR_ACTIONS
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of
from dreadtable.games.alone.rules.board.lights import LightsOut
from dreadtable.games.alone.rules.card_effects import steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat.creature_attacks import CreatureAttacks
from dreadtable.games.alone.rules.creatures.noise import Noise
from dreadtable.games.alone.rules.end_of_round import RoundEnd
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.games.alone.rules.missions import CompleteMissions
from dreadtable.games.alone.rules.reactions.drawing import RefillHands
from dreadtable.games.alone.rules.setup import building_the_map
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import literal

CLASSES = {"attacks": "Creature attacks", "upkeep": "The Round's upkeep", "cards": "Cards' effects"}
AMOUNTS = {"dice": "Dice rolled", "dealt": "Damage dealt", "taken": "Damage taken"}


class ReportNoise(HiddenChoice, frozen=True, tag="alone.listen"):
    """On request, the referee Communicates the Noise of a Creature that was moved by hand (How to Interpret Noise)."""

    on_request = True

    def task(self, play: Play) -> str:
        return "*click the Creature* that made it."

    def options(self, play: Play) -> list[Option]:
        the_map = map_of(play)
        out = sorted(the_map.things["creature"], key=lambda piece: the_map.away(the_map.things["creature"][piece]))
        return [Option(piece, literal(creature(play, piece).name), Gesture(piece)) for piece in out]

    def carry_out(self, play: Play, option: str) -> Steps:
        return [Noise(self.cause, map_of(play).things["creature"][option])]


class MatchBoards(Step, frozen=True, tag="alone.update"):
    """Evil updates the Labyrinth according to the Map (Revealed and Unrevealed). Every chore does that first, so this
    one only says so.
    """

    on_request = True

    def run(self, play: Play) -> Steps:
        labyrinth.tell(play, "The Labyrinth and the Map agree.")
        return [CompleteMissions()]


class FinishMap(Step, frozen=True, tag="alone.build"):
    """On request, the referee adds what the Map still lacks, and begins the game (our set-up)."""

    on_request = True

    def run(self, play: Play) -> Steps:
        return building_the_map.stages(play, True)


def chores(play: Play) -> list[Chore]:
    if not marks.ROUND.get(play):
        return [Chore("begin", "Finish the Map, and begin", (FinishMap(),))]
    actions = (Chore(a, a.title(), tuple(steps_for([REGULAR_ACTIONS[a]], Cause()))) for a in REGULAR_ACTIONS)
    return [
        Chore("update", "Match the two boards", (MatchBoards(),)),
        *actions,
        Chore("noise", "Report a Noise", (ReportNoise(Cause("Noise")),)),
        Chore("attacks", "Creatures attack", (CreatureAttacks(), LightsOut())),
        Chore("draw", "Refill Evil's hands", (RefillHands(),)),
        Chore("round", "End the Round", (RoundEnd(),)),
    ]
