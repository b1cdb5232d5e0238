"""Free-for-all: the hospital closes from the edges in, and the dead come back to hunt."""

from typing import ClassVar

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.rules import health_and_terror, hospital, marks, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.combat import enemies
from dreadtable.games.coma_ward.rules.combat.enemies import Hunt
from dreadtable.games.coma_ward.rules.envelopes import envelope
from dreadtable.games.coma_ward.rules.envelopes.envelope import number, placed
from dreadtable.games.coma_ward.rules.envelopes.epilogue import end
from dreadtable.games.coma_ward.rules.envelopes.mechanism import Mechanism, PhenomenonStep
from dreadtable.games.coma_ward.rules.turn.after_actions import Review
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def _left(play: Play) -> list[str]:
    """Farthest from the heart of the hospital first, so that what remains stays in one piece."""
    routes = hospital.routes(play, floor_plan.hall(marks.HEART_FLOOR.get(play), "h3"), slots=True, locks=False)
    return list(routes)[::-1]


def _condemn(play: Play) -> None:
    for space in _left(play)[:-1][: number(play, "spaces")]:
        envelope.place(play, "notice", space)


class Shrinking(Mechanism):
    """Efficiency Savings: the last player alive wins, and the last to die together share the win (our Envelope 12)."""

    numbers = ("spaces", "fall", "health", "dice", "damage", "moves", "defence")
    endings = ("survivor", "together")
    parts: ClassVar = {"notice": "token", "void": "void"}
    side: ClassVar = {"survivor": "one", "together": "several"}
    fewest, entities = 2, False

    def set_up(self, play: Play) -> Steps:
        marks.HEART_FLOOR.set(play, 1 + play.chance.below(2))
        _condemn(play)
        return ()

    def died(self, play: Play, who: int, space: str) -> Steps:
        """A Shadowy Figure rises where a player dies (our Envelope 12)."""
        enemies.place_shadow(play, space)
        return ()

    def round_end(self, play: Play) -> Steps:
        return [PhenomenonStep("close"), Review(), PhenomenonStep("hunt")]

    def on_close(self, play: Play, *_: object) -> None:
        """The marked spaces close. Anyone there is hurt and pushed inwards, and more spaces are marked (our Envelope
        12).
        """
        notices, heart = placed(play, "notice"), floor_plan.hall(marks.HEART_FLOOR.get(play), "h3")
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
            health_and_terror.change_health(play, -number(play, "fall"), Cause("the closing", who))
        _condemn(play)

    def on_hunt(self, play: Play, *_: object) -> Steps:
        return [step for figure in enemies.shadows(play) for step in (Hunt(figure), Review())]

    def review(self, play: Play) -> None:
        if len(players.living(play)) == 1:
            end(play, "survivor", players.living(play))

    def all_dead(self, play: Play) -> None:
        end(play, "together", marks.LAST_ELIMINATED.get(play))

    def status(self, play: Play) -> str:
        cost = f"cost anyone there *{number(play, 'fall')} Health*"
        return f"Be *the last alive*.\nThe marked spaces close as this round ends, and {cost}."
