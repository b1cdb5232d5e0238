"""Free-for-all: one Item scores for whoever holds it, and slows them."""

from collections.abc import Iterable
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.gamekit.ties import tied_for_most
from dreadtable.games.coma_ward.rules import hospital, players
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, in_lines


def holder(play: Play) -> int:
    return next((who for who in players.living(play) if play.copies(f"items:{who}", envelope.design(play, "band"))), 0)


def stamps(play: Play) -> dict[int, int]:
    return {who: len(play.copies(f"tokens:{who}", "counter")) for who in players.in_order(play)}


class Band(Mechanism):
    """Fit for Discharge: the first player to earn enough stamps wins (our Envelope 3)."""

    numbers = ("rounds", "stamps", "drag")
    endings = ("discharged", "closest", "nobody")
    items = ("band",)
    side: ClassVar = {"discharged": "one", "closest": "one"}
    fewest = 2

    def set_up(self, play: Play) -> Steps:
        spaces = [players.space(play, who) for who in players.living(play)]
        envelope.place(play, "band", next(hospital.farthest(play, spaces, hospital.printed_rooms(play))))
        return ()

    def moves(self, play: Play, who: int, allowance: int) -> int:
        """The band costs its holder Moves (our Envelope 3)."""
        return max(1, allowance - number(play, "drag")) if who == holder(play) else allowance

    def why_on_foot(self, play: Play, who: int) -> str:
        return "The band sets off an alarm in there." if who == holder(play) else ""

    def turn_end(self, play: Play, who: int) -> Steps:
        """Ending a turn with the band earns a stamp (our Envelope 3)."""
        if who == holder(play):
            stock.give(play, "counter", f"tokens:{who}", 1)
            play.say(f"{play.name(who)} has *{counted(stamps(play)[who], 'stamp')}*.", "token")
        return ()

    def review(self, play: Play) -> None:
        if winners := [who for who, score in stamps(play).items() if score >= number(play, "stamps")]:
            end(play, "discharged", winners)

    def time_up(self, play: Play) -> None:
        """When time is up, the living player with most stamps wins (our Envelope 3)."""
        scores = stamps(play)
        winners = [who for who in tied_for_most(scores, scores.__getitem__) if scores[who]]
        end(play, "closest" if winners else "nobody", winners)

    def status(self, play: Play) -> str:
        held = f"{play.name(holder(play))} has the band." if holder(play) else "The band lies on the floor: Pick it up."
        scores = ", ".join(f"{play.name(who)} {score}" for who, score in stamps(play).items() if score)
        return in_lines(held, f"The first to *{number(play, 'stamps')} stamps* wins.", scores)

    def goal_spaces(self, play: Play) -> Iterable[str]:
        return placed(play, "band").values()
