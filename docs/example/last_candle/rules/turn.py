"""A turn: play a card, and pass to the left."""

from dreadtable.games.last_candle.pack.content import effects_of
from dreadtable.games.last_candle.rules import marks
from dreadtable.games.last_candle.rules.card_effects import CARDS, Cause

from dreadtable.gamekit import stock
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps

HAND = 3


def resume(play: Play) -> Steps:
    """The referee calls this whenever it has nothing left to do, so it is also how each turn begins."""
    return [FillHands(), PlayCard(marks.ACTIVE.get(play) or 1), EndTurn()]


class FillHands(Step, frozen=True, tag="candle.fill-hands"):
    """Everyone holds three cards, which only they may see (Your turn)."""

    def run(self, play: Play) -> Steps:
        for hand in (f"hand:{seat}" for seat in play.seats):
            while len(play.inside(hand)) < HAND and (card := stock.top_card(play, "deck", "discards", "card")):
                play.move(card, hand)
                play.flip(card, True)
        return ()


class PlayCard(Decision, frozen=True, tag="candle.play-card"):
    """The active player plays one card from their hand, face up (Your turn)."""

    seat: int

    def ask(self, play: Play) -> Prompt:
        options = tuple(stock.offering(play, card.id, card.id) for card in play.of_kind(f"hand:{self.seat}", "card"))
        return Prompt(self.seat, "*Click a card to play it.*", options, secrecy="private")

    def choose(self, play: Play, option: str) -> Steps:
        play.move(option, "discards")
        play.ran(play.pieces[option].component)
        play.say(f"{play.name(self.seat)} plays {stock.called(play, option)}.", "card", about=[option])
        cause = Cause(self.seat, self.seat)
        return [step for effect in effects_of(play, option) for step in CARDS.start(play, effect, cause)]


class EndTurn(Step, frozen=True, tag="candle.end-turn"):
    """Play passes clockwise (Your turn)."""

    def run(self, play: Play) -> Steps:
        marks.ACTIVE.set(play, marks.ACTIVE.get(play) % len(play.seats) + 1)
        if marks.ACTIVE.get(play) == 1:
            marks.ROUND.add(play, 1)
        return ()
