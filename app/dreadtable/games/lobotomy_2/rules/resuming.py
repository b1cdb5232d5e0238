"""Where play takes up again, from the table as it lies."""

from dreadtable.games.lobotomy_2.rules import marks, rounds, setup
from dreadtable.games.lobotomy_2.rules.actions.turn import BeginTurn
from dreadtable.games.lobotomy_2.rules.story import endings
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def resume(play: Play) -> Steps:
    phase, active = marks.PHASE.get(play), marks.ACTIVE.get(play)
    if marks.INTERLUDE.get(play):
        return [endings.NextScenario()]
    if not marks.ROUND.get(play):
        return [*setup.opening(play), rounds.NewRound()]
    if phase in rounds.PHASES:
        return [endings.CheckTable(), rounds.MonsterPhase(phase)]
    return [endings.CheckTable(), *([BeginTurn(active), endings.CheckTable()] if active else []), rounds.NextTurn()]
