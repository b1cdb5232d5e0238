"""Free-for-all: the hospital closes from the edges in, and the dead come back to hunt."""

from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import enemies, envelope, harm, hospital, players, review
from dreadtable.games.coma_ward.causes import Cause
from dreadtable.games.coma_ward.envelope import Mechanism, Then, end, number, placed
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def _left(play: Play) -> list[str]:
    """Farthest from the heart of the hospital first, so that what remains stays in one piece."""
    routes = hospital.routes(play, hospital.hall(play.number("heart"), "h3"), slots=True, locks=False)
    return list(routes)[::-1]


def _condemn(play: Play) -> None:
    for space in _left(play)[:-1][: number(play, "spaces")]:
        envelope.place(play, "notice", space)


class Shrinking(Mechanism, key="shrinking"):
    numbers = ("spaces", "fall", "health", "dice", "damage", "moves", "defence")
    endings = ("survivor", "together")
    parts: ClassVar = {"notice": "token", "void": "void"}
    side: ClassVar = {"survivor": "one", "together": "several"}
    fewest, entities = 2, False

    def set_up(self, play: Play) -> Steps:
        play.mark("heart", 1 + play.chance.below(2))
        _condemn(play)
        return ()

    def died(self, play: Play, who: int, space: str) -> Steps:
        enemies.rise(play, space)
        return ()

    def round_end(self, play: Play) -> Steps:
        return [Then("close"), review.Review(), Then("hunt")]

    def on_close(self, play: Play, *_: object) -> None:
        notices, heart = placed(play, "notice"), hospital.hall(play.number("heart"), "h3")
        doomed = set(notices.values()) - {heart}
        ways = {space: hospital.routes(play, space, slots=True, locks=False).get(heart, ()) for space in doomed}
        for notice in notices:
            stock.put_back(play, notice)
        caught = [who for who in players.in_order(play) if players.space(play, who) in doomed or not doomed]
        for piece, space in [
            pair for kind in ("patient", "enemy", "item") for pair in hospital.lying(play, kind).items()
        ]:
            if space in doomed:
                safe = (each for each in ways[space] if each not in doomed and not hospital.is_empty(play, each))
                hospital.put(play, piece, next(safe, heart))
        for space in sorted(doomed):
            envelope.place(play, "void", space)
        play.say(
            f"*{counted(len(doomed), 'space is', 'spaces are')} gone.*" if doomed else "*The last walls lean in.*",
            "death",
        )
        for who in caught:
            harm.change_health(play, -number(play, "fall"), Cause("the closing", who))
        _condemn(play)

    def on_hunt(self, play: Play, *_: object) -> Steps:
        return [step for figure in enemies.shadows(play) for step in (enemies.Hunt(figure), review.Review())]

    def review(self, play: Play) -> None:
        if len(players.living(play)) == 1:
            end(play, "survivor", players.living(play))

    def all_dead(self, play: Play) -> None:
        end(play, "together", list(map(int, play.words("last-dead"))))

    def status(self, play: Play) -> str:
        cost = f"cost anyone there *{number(play, 'fall')} Health*"
        return f"Be *the last alive*.\nThe marked spaces close as this round ends, and {cost}."
