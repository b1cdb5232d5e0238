"""What the referee will do on request in Sandbox, what can be taken back from it, and what can be adjusted."""

from dreadtable.games.alone import building, labyrinth, missions, rounds, turn
from dreadtable.games.alone.causes import Cause, Plot, doing
from dreadtable.games.alone.chart import chart, creature
from dreadtable.games.alone.creatures import Noise
from dreadtable.games.alone.harm import Attacks
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.chores import Chore
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import literal

CLASSES = {"attacks": "Creature attacks", "upkeep": "The Round's upkeep", "cards": "Cards' effects"}
AMOUNTS = {"dice": "Dice rolled", "dealt": "Damage dealt", "taken": "Damage taken"}


class Listen(Plot, frozen=True, tag="alone.listen"):
    on_request = True

    def task(self, play: Play) -> str:
        return "*click the Creature* that made it."

    def options(self, play: Play) -> list[Option]:
        plan = chart(play)
        out = sorted(plan.things["creature"], key=lambda piece: plan.away(plan.things["creature"][piece]))
        return [Option(piece, literal(creature(play, piece).name), Gesture(piece)) for piece in out]

    def carry_out(self, play: Play, option: str) -> Steps:
        return [Noise(self.cause, chart(play).things["creature"][option])]


class Update(Step, frozen=True, tag="alone.update"):
    """Every chore first makes the two boards agree, so this only says so."""

    on_request = True

    def run(self, play: Play) -> Steps:
        labyrinth.tell(play, "The Labyrinth and the Map agree.")
        return [missions.Review()]


class Build(Step, frozen=True, tag="alone.build"):
    on_request = True

    def run(self, play: Play) -> Steps:
        return building.stages(play, True)


def chores(play: Play) -> list[Chore]:
    if not play.number("round"):
        return [Chore("begin", "Finish the Map, and begin", (Build(),))]
    actions = (Chore(a, a.title(), tuple(doing([turn.PLAIN[a]], Cause()))) for a in turn.PLAIN)
    return [
        Chore("update", "Match the two boards", (Update(),)),
        *actions,
        Chore("noise", "Report a Noise", (Listen(Cause("Noise")),)),
        Chore("attacks", "Creatures attack", (Attacks(), turn.LightsOut())),
        Chore("draw", "Refill Evil's hands", (rounds.Refill(),)),
        Chore("round", "End the Round", (rounds.RoundEnd(),)),
    ]
