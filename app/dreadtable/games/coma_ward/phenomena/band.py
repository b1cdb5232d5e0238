"""Free-for-all: one Item scores for whoever holds it, and slows them."""

from collections.abc import Iterable
from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import envelope, hospital, players
from dreadtable.games.coma_ward.envelope import Mechanism, end, number, placed
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted, in_lines


def holder(play: Play) -> int:
    return next((who for who in players.living(play) if play.copies(f"items:{who}", envelope.design(play, "band"))), 0)


def stamps(play: Play) -> dict[int, int]:
    return {who: len(play.copies(f"tokens:{who}", "counter")) for who in players.in_order(play)}


class Band(Mechanism, key="band"):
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
        return max(1, allowance - number(play, "drag")) if who == holder(play) else allowance

    def on_foot(self, play: Play, who: int) -> str:
        return "The band sets off an alarm in there." * (who == holder(play))

    def turn_end(self, play: Play, who: int) -> Steps:
        if who == holder(play):
            stock.give(play, "counter", f"tokens:{who}", 1)
            play.say(f"{play.name(who)} has *{counted(stamps(play)[who], 'stamp')}*.", "token")
        return ()

    def review(self, play: Play) -> None:
        if winners := [who for who, score in stamps(play).items() if score >= number(play, "stamps")]:
            end(play, "discharged", winners)

    def time_up(self, play: Play) -> None:
        scores = stamps(play)
        winners = [who for who, score in scores.items() if score == max(scores.values()) > 0]
        end(play, "closest" if winners else "nobody", winners)

    def status(self, play: Play) -> str:
        held = f"{play.name(holder(play))} has the band." if holder(play) else "The band lies on the floor: Pick it up."
        scores = ", ".join(f"{play.name(who)} {score}" for who, score in stamps(play).items() if score)
        return in_lines(held, f"The first to *{number(play, 'stamps')} stamps* wins.", scores)

    def sought(self, play: Play) -> Iterable[str]:
        return placed(play, "band").values()
