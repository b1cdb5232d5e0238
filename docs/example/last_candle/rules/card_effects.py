"""Whom a card's effect falls on. The verbs are in `effects`."""

from dreadtable.games.last_candle.pack.content import Effect
from dreadtable.games.last_candle.rules import stairs
from msgspec import Struct

from dreadtable.gamekit.effects import Interpreter
from dreadtable.gamekit.ties import tied_for_most
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps


class Cause(Struct, frozen=True):
    player: int  # who played the card
    subject: int  # whom the effect falls on


def _named(play: Play, effect: Effect, cause: Cause) -> list[Cause]:
    if effect.who == "you":
        return [cause]
    rivals = (seat for seat in play.seats if seat != cause.player)
    return [Cause(cause.player, seat) for seat in tied_for_most(rivals, lambda seat: stairs.height(play, seat))]


class BreakTie(Decision, frozen=True, tag="candle.break-tie"):
    """If several rivals are highest, whoever played the card picks one (Your turn)."""

    automatic = True  # With one option, nobody is asked.
    effect: Effect
    cause: Cause

    def ask(self, play: Play) -> Prompt:
        seats = (each.subject for each in CARDS.subjects(play, self.effect, self.cause))
        options = tuple(Option(str(seat), play.name(seat), Gesture(f"figure-{seat}"), button=True) for seat in seats)
        return Prompt(self.cause.player, "It is a tie. *Pick a rival.*", options)

    def choose(self, play: Play, option: str) -> Steps:
        return [ApplyEffect(self.effect, Cause(self.cause.player, int(option)))]


class ApplyEffect(Step, frozen=True, tag="candle.apply"):
    """One effect happens to one player (Your turn)."""

    effect: Effect
    cause: Cause

    def run(self, play: Play) -> Steps:
        return CARDS.carry_out(play, self.effect, self.cause)


CARDS = Interpreter[Effect, Cause](
    named=_named, is_picked=lambda effect: effect.who == "highest", pick_subject=BreakTie, apply=ApplyEffect
)
