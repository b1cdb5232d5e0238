"""The Drop Action."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, rooms
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


class DropCards(Decision, frozen=True, tag="mansions.drop"):
    """An investigator drops any of their Starting Item and Exploration cards, face up and in any order, on top of the
    room's cards (Drop Action).
    """

    automatic = True
    who: int

    def applies(self, play: Play) -> bool:
        return self.who in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        options = [stock.offering(play, card, card, "Drop") for card in investigators.items(play, self.who)]
        text = "*Click each card to drop.* The last will lie on top. Undo gives the Action back."
        return Prompt(self.who, text, (*options, Option("done", "Done", keys=("return",))))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        rooms.drop(play, option, investigators.space(play, self.who))
        play.say(f"{investigators.called(play, self.who)} drops {stock.called(play, option)}.", "card")
        return [self]
