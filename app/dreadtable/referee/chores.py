"""Between the two extremes: chores done on request in Sandbox, and chores taken back from the referee."""

from msgspec import Struct

from dreadtable.errors import Refused
from dreadtable.protocol.prompts import BY_HAND, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.components import Component

OWN_DICE = "dice"


class Chore(Struct, frozen=True):
    id: str
    label: str
    steps: tuple[Step, ...] = ()
    why_not: str = ""


class ChoreDone(Step, frozen=True, tag="referee.chore-done"):
    """In Sandbox the referee runs only while this is on the agenda."""

    def run(self, play: Play) -> Steps:
        return ()


class DiceWanted(Refused):
    """The players roll their own dice, and the action needs more results than they have supplied."""

    def __init__(self, dice: list[tuple[str, Component]], story: list[str]) -> None:
        super().__init__(f"This game uses real dice. Supply {len(dice)} more, then answer again.")
        self.dice = dice  # whose each is, and its design
        self.story = story  # what has happened up to the roll


def by_hand_prompt(play: Play, step: Step) -> Prompt | None:
    if not step.chore or step.chore not in play.words(BY_HAND):
        return None
    seat, text = step.instruction(play)
    options = (Option("done", "Done", keys=("return",)), Option("referee", "Let the referee do it"))
    return Prompt(seat, f"{text} *Do it by hand, then press Done.*", options, kind=BY_HAND)


def wanted_dice(play: Play) -> DiceWanted:
    """For the first roll that the players have not supplied."""
    told = next(n for n, beat in enumerate(play.beats) if beat.unsupplied)
    dice = play.unsupplied[: play.beats[told].unsupplied]
    rows = [play.kit.places.get(play.pieces[die].place) for die in dice]
    story = [beat.event.text for beat in play.beats[:told] if beat.event.text and not beat.event.seat]
    return DiceWanted(
        [(row.label if row else "Die", play.component(die)) for row, die in zip(rows, dice, strict=True)], story
    )
