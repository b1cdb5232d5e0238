"""What happens once the Round marker has reached its final space (Nightmare Mode)."""

from dreadtable.gamekit.staging import major
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat.damage import DamageDue
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

SELF_CONTROL_LOST = 2


def is_due(play: Play) -> bool:
    return hero.has_markers(play) and not hero.marker(play, "round").value and not hero.is_nightmare(play)


def trigger(play: Play) -> None:
    """The Round marker is flipped. That is irreversible, even if Rounds are gained (Nightmare Mode)."""
    play.flip(hero.marker(play, "round").id, False)
    text = f"The Creatures are stronger, and each Round costs {SELF_CONTROL_LOST} Self Control."
    tell(
        play,
        f"*Nightmare Mode.* {text}",
        "death",
        moment=major(play, "hunt", "Nightmare Mode", picture="Nightmare Mode"),
    )


class NightmareDrain(Step, frozen=True, tag="alone.drain"):
    """The Hero loses 2 Self Control at the end of each Round (Nightmare Mode)."""

    def run(self, play: Play) -> Steps:
        return [DamageDue("control", SELF_CONTROL_LOST, Cause("Nightmare Mode"))]
