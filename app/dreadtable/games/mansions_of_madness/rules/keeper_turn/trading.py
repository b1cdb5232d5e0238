"""The Investigator Trading Step."""

from collections.abc import Iterator
from itertools import permutations

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.trading import handing_over
from dreadtable.games.mansions_of_madness.rules import hooks
from dreadtable.games.mansions_of_madness.rules.option_ids import Give
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import bold, literal


def _why_not(play: Play, card: str, who: int, other: int) -> str:
    if investigators.space(play, who) != investigators.space(play, other):
        return "Only investigators in one space can trade."
    if source := investigators.forbidden_by(play, who, "trading") or investigators.forbidden_by(play, other, "trading"):
        return f"{bold(source)} forbids trading."
    # A card follows the rules for each of its types, so a clue that is also a weapon can be traded.
    return "" if investigators.items(play, who)[card].types else "A clue cannot be traded."


def _gifts(play: Play) -> Iterator[Option]:
    for who, other in permutations(investigators.present(play), 2):
        label = f"Give it to {literal(investigators.title(play, other))}"
        for card in investigators.items(play, who):
            drags = handing_over(card, f"items:{other}", investigators.figure(play, other))
            gift, why = Option(Give(card, other).id, label, Gesture(card), also=drags), _why_not(play, card, who, other)
            yield replace(gift, why_not=why, rule="trade.space") if why else gift


def _traders(play: Play) -> list[int]:
    spaces = list(investigators.present(play).values())
    return [who for who, space in investigators.present(play).items() if spaces.count(space) > 1]


class Trade(Decision, frozen=True, tag="mansions.trade"):
    """Investigators in the same space may give each other any number of key, equipment, weapon, artifact, ally and tome
    cards (Investigator Trading Step).

    Whoever is asked may make anyone's gift. A computer seat makes only its own, and then hands on.
    """

    after: int = 0  # the last seat to have handed on
    again: bool = False  # a card has changed hands since then, so those who handed on get another say

    def ask(self, play: Play) -> Prompt:
        gifts = [each for each in _gifts(play) if not each.why_not]
        traders = _traders(play)
        asked, *later = [who for who in traders if who > self.after] or traders or [1]
        if self.again:
            later += [who for who in traders if who < asked]
        text = "Those who share a space may trade. *Drag a lit card to whoever gets it.*"
        done = [Option("done", "Done trading", keys=("return",))] if gifts else []
        on = [Option("next", f"Over to {literal(investigators.title(play, who))}") for who in later[:1] if gifts]
        return Prompt(asked, text, (*gifts, *on, *done))

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in _gifts(play) if each.why_not]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if option == "next":
            asked = self.ask(play).seat
            return [Trade(asked, self.again) if any(who > asked for who in _traders(play)) else Trade()]
        gift = Give.parse(option)
        card, other = gift.card, gift.who
        giver = investigators.called(
            play, next(who for who in investigators.players(play) if card in investigators.items(play, who))
        )
        play.move(card, f"items:{other}")
        play.say(f"{giver} gives {stock.called(play, card)} to {investigators.called(play, other)}.", "card")
        return [hooks.review(play), replace(self, again=self.after > 0)]
