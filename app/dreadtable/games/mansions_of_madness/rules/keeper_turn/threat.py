"""The Gain Threat Step."""

from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, keeper
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps


class GainThreat(Step, frozen=True, tag="mansions.gain-threat"):
    """The keeper gains one threat for each investigator player, eliminated or not (Gain Threat Step)."""

    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, f"Add {len(investigators.players(play))} to the threat dial."

    def run(self, play: Play) -> Steps:
        amount = adjusted(play, "threat", KEEPER, len(investigators.players(play)))
        keeper.gain_threat(play, amount)
        play.say(f"The keeper gains *{amount}* threat.", "token")
        return ()
