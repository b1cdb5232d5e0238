"""The end of a Round, in the rulebook's order."""

from dreadtable.gamekit import stock
from dreadtable.games.alone import evil, harm, hero, labyrinth, missions, turn, windows
from dreadtable.games.alone.causes import Cause, doing
from dreadtable.games.alone.chart import chart, stow
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import EVIL, HERO, TURNS, numbers
from dreadtable.games.alone.schemes import Endanger
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

DRAIN = 2


def resume(play: Play) -> Steps:
    """A Turn that was under way gets its token back."""
    for token in hero.turn_tokens(play, False)[-1:] if play.words("deeds") else ():
        play.flip(token, True)
    turn.clear_marks(play)
    if hero.has_markers(play) and not hero.marker(play, "round").value and not hero.is_nightmare(play):
        _nightmare(play)
    return turn.whole_turn() if hero.turn_tokens(play, True) else [RoundEnd()]


def _nightmare(play: Play) -> None:
    play.flip(hero.marker(play, "round").id, False)
    tell(play, f"*Nightmare Mode.* The Creatures are stronger, and each Round costs {DRAIN} Self Control.", "death")


class RoundEnd(Step, frozen=True, tag="alone.round-end"):
    def run(self, play: Play) -> Steps:
        turn.clear_marks(play)
        windows.stop_passing(play, "turn", "damage", "round")
        earned = evil.danger_showing(play)
        evil.clear_track(play)
        tell(play, f"*Round {play.number('round')} ends.* Evil earns {{alert}} *{earned} Danger*.", "dread")
        return [
            CleanUp(),
            Replenish(),
            Lingering(),
            MoveMarker(),
            Refill(),
            Endanger(Cause("Danger"), earned),
            NewRound(),
        ]


class CleanUp(Step, frozen=True, tag="alone.clean-up"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, "Remove all Sectors but yours, those adjacent, and lit ones in sight. Remove the Conditions."

    def run(self, play: Play) -> Steps:
        plan = chart(play)
        kept = {plan.hero, *plan.adjacent().values(), *filter(plan.is_lit, labyrinth.sight(play))}
        for token in plan.things["condition"]:
            stow(play, token)
        labyrinth.draw(play)
        if gone := labyrinth.revealed(play).keys() - kept:
            labyrinth.forget(play, gone, "The way behind fades into the dark.")
        return ()


class Replenish(Step, frozen=True, tag="alone.replenish"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, f"Bring your Adrenaline to {hero.pool(play)}."

    def run(self, play: Play) -> Steps:
        if stock.give(play, "adrenaline", "adrenaline", hero.pool(play) - hero.adrenaline(play)):
            tell(play, f"Adrenaline is back to *{hero.pool(play)}*.", "token")
        return ()


class Lingering(Step, frozen=True, tag="alone.lingering"):
    def run(self, play: Play) -> Steps:
        steps = doing(hero.character(play).each_round, Cause(hero.character(play).name, hero.card(play)))
        for card, mission in missions.open_ones(play).items():
            steps += doing(mission.each_round, Cause(mission.name, card))
        return [*steps, *[Drain()] * hero.is_nightmare(play)]


class Drain(Step, frozen=True, tag="alone.drain"):
    def run(self, play: Play) -> Steps:
        harm.lose(play, "control", DRAIN, Cause("Nightmare Mode"))
        return ()


class MoveMarker(Step, frozen=True, tag="alone.move-marker"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return HERO, "Move the Round marker one space left."

    def run(self, play: Play) -> Steps:
        if hero.shift(play, "round", -1):
            tell(play, f"The Round marker moves. Healing now stops at *{hero.cap(play)}*.", "marker")
        if hero.marker(play, "round").value or hero.is_nightmare(play):
            return ()
        _nightmare(play)
        return [Drain()] * (play.option("drain") == "at-once")


class Refill(Step, frozen=True, tag="alone.refill"):
    auto: bool = False

    def run(self, play: Play) -> Steps:
        return [evil.Deal(numbers(play).hand - len(evil.hands(play)), self.auto)]


class NewRound(Step, frozen=True, tag="alone.new-round"):
    def run(self, play: Play) -> Steps:
        for token in hero.turn_tokens(play, False):
            play.flip(token, True)
        for _ in range(TURNS - len(hero.turn_tokens(play, True))):
            play.add("turn", "turns")
        if play.number("round"):
            evil.make_leader(play, EVIL + (evil.leader(play) - EVIL + 1) % len(evil.seats(play)))
        for mark in ("power", "used"):
            play.mark(mark, 0)
        play.mark("round", play.number("round") + 1)
        leads = f" {play.name(evil.leader(play))} leads Evil." * (len(evil.seats(play)) > 1)
        tell(play, f"*Round {play.number('round')}.*{leads}", "turn")
        return ()
