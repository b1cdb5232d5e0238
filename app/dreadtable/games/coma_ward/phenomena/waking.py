"""Free-for-all: be frightened to death in your secret Room, while rivals sedate you."""

from collections.abc import Iterator
from typing import ClassVar

from dreadtable.games.coma_ward import belongings, dice, envelope, harm, hospital, players
from dreadtable.games.coma_ward.causes import Cause
from dreadtable.games.coma_ward.envelope import Mechanism, action, end, number
from dreadtable.games.coma_ward.hospital import FLOORS, SPACES
from dreadtable.referee.play import Play
from dreadtable.referee.prompts import Option
from dreadtable.referee.steps import Steps

BEDS = tuple(f"bed-{n}" for n in range(1, 2 * len(FLOORS) + 1))


def _bed(play: Play, who: int) -> str:
    """The cards follow the printed Rooms, from the Basement up."""
    role = envelope.role(play, who)
    return hospital.printed_rooms(play)[BEDS.index(role)] if role in BEDS else ""


class Waking(Mechanism, key="waking"):
    numbers = ("rounds", "sedatives", "stare")
    endings = ("awake", "nearest", "asleep")
    parts: ClassVar = dict.fromkeys(BEDS, "role")
    items = ("sedative",)
    side: ClassVar = {"awake": "one", "nearest": "one"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        envelope.deal_roles(play, BEDS, players.in_order(play))
        for who in players.in_order(play) * number(play, "sedatives"):
            belongings.gain(play, who, play.add(envelope.design(play, "sedative")))
        return ()

    def options(self, play: Play, who: int) -> Iterator[Option]:
        if hospital.is_room(play, players.space(play, who)):
            dice_ = number(play, "stare") + (not players.in_sight(play, who))
            yield action("main:stare", "Look under the bed", f"{dice_} dice", about="1 Terror, and 1 for each success.")

    def on_stare(self, play: Play, who: int, _: str) -> None:
        dice.throw(play, number(play, "stare") + (not players.in_sight(play, who)), f"{play.name(who)}: looking")
        harm.change_terror(play, 1 + dice.successes(play), Cause("under the bed", who))

    def died(self, play: Play, who: int, space: str) -> Steps:
        if players.did(play, who, "scared-to-death") and space == _bed(play, who):
            play.note("awake", str(who))
        return ()

    def review(self, play: Play) -> None:
        if awake := play.words("awake"):
            end(play, "awake", list(map(int, awake)))

    def time_up(self, play: Play) -> None:
        terrors = {who: players.terror(play, who) for who in players.living(play)}
        winners = [who for who, terror in terrors.items() if terror == max(terrors.values())]
        end(play, "nearest" if winners else "asleep", winners)

    def secret(self, play: Play, who: int) -> str:
        if not (bed := _bed(play, who)):
            return ""
        return f"It is in {hospital.called(play, bed)}, {'north' if SPACES[bed].row < 0 else 'south'} of the hallway."

    def status(self, play: Play) -> str:
        return "Lose your last Health *to Terror, in your secret Room*.\nClick a rival on your space to sedate them."
