"""The limit on the keeper's Mythos and Trauma cards."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, MOST_CARDS
from dreadtable.games.mansions_of_madness.rules.pieces import decks, keeper
from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


class DiscardToHandLimit(Decision, frozen=True, tag="mansions.excess"):
    """The keeper's hand is limited to four Mythos cards and four Trauma cards. He chooses which to discard (Drawing
    Mythos and Trauma Cards).
    """

    kind: str

    def applies(self, play: Play) -> bool:
        return len(keeper.hand(play, self.kind)) > MOST_CARDS

    def skipped(self, play: Play) -> Steps:
        return [self]

    def ask(self, play: Play) -> Prompt:
        options = tuple(stock.offering(play, card, card, "Discard") for card in keeper.hand(play, self.kind))
        text = f"You may hold {MOST_CARDS} {self.kind.title()} cards. *Click one to discard.*"
        return Prompt(KEEPER, text, options, "private", public="Has a card too many, and must discard.")

    def choose(self, play: Play, option: str) -> Steps:
        decks.discard(play, option)
        play.say(f"The keeper discards {stock.called(play, option)}.", "card")
        return [self]
