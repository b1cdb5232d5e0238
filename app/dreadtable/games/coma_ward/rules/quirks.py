"""Earning Quirk Counters, and what they bring at the third Clue (Quirk Cards)."""

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import Quirk, content
from dreadtable.games.coma_ward.rules import card_conditions, card_effects, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, counted, literal


def held_by(play: Play, who: int) -> dict[str, Quirk]:
    return {card.id: content(play).quirk_cards[card.component] for card in play.of_kind(f"secrets:{who}", "quirk")}


def counters(play: Play, who: int) -> int:
    return len(play.copies(f"tokens:{who}", "counter"))


def place_counters(play: Play, active: int) -> None:
    """A player earns a Quirk Counter each time that they satisfy their Quirk Card's condition (Quirk Cards).

    They are all placed as the turn ends, with no cause given, so that they do not give the Quirk away. Until then the
    count of a Quirk about the person is the card's value, which only its owner sees.
    """
    for who in players.living(play):
        for card, quirk in held_by(play, who).items():
            if quirk.deed == "person":
                earned = play.pieces[card].value
                play.change(card, value=0)
            elif not card_conditions.meets(play, who, quirk.when):
                earned = 0
            elif quirk.deed:
                earned = players.did(play, who, quirk.deed)
            else:
                earned = 1 if who == active else 0
            if stock.give(play, "counter", f"tokens:{who}", earned):
                play.say(f"{play.name(who)} takes {counted(earned, 'Quirk counter')}.", "token")


def reveal_all(play: Play) -> None:
    """When the third Clue is revealed, all players reveal their Quirk Cards (Quirk Cards)."""
    for card in (each for who in play.seats for each in held_by(play, who)):
        play.tag(card, "shown")


class LastCount(Decision, frozen=True, tag="coma.count-quirk"):
    """A Quirk about the person, not the player, earns a Quirk Counter each time too (Quirk Cards). Only they can count
    it, and it may have happened since their last turn, so they are asked before it is resolved.
    """

    who: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        for card, quirk in held_by(play, self.who).items():
            if quirk.deed == "person":
                so_far = counted(counters(play, self.who), "counter")
                text = f"{literal(quirk.text)} You have {so_far}. *Are there any more to count?*"
                options = (Option("go-on", "No more", keys=("return",)), Option("count", "Count 1 more"))
                return Prompt(self.who, text, options, focus=card)
        return Prompt(self.who, "", ())

    def choose(self, play: Play, option: str) -> Steps:
        if option != "count":
            return ()
        stock.give(play, "counter", f"tokens:{self.who}", 1)
        play.say(f"{play.name(self.who)} takes 1 Quirk counter.", "token")
        return [self]


class ResolveQuirk(Step, frozen=True, tag="coma.pay-off"):
    """Before the envelope is opened, a Quirk's effect is resolved by its number of Quirk Counters, and the card is
    returned to the box (Quirk Cards). We rule that it cannot kill.
    """

    who: int

    def run(self, play: Play) -> Steps:
        steps, count = list[Step](), counters(play, self.who)
        for card, quirk in held_by(play, self.who).items():
            play.ran(play.pieces[card].component)
            told = f"{play.name(self.who)}'s Quirk was {bold(quirk.name)}, with {counted(count, 'counter')}."
            play.say(told, "story", about=[card])
            play.move(card, BOX)
            earned = [payoff for payoff in quirk.payoffs if payoff.counters <= count]
            steps += card_effects.resolve(
                play, earned[-1].effects if earned else (), Cause(quirk.name, self.who, gentle=True)
            )
        stock.give(play, "counter", f"tokens:{self.who}", -count)
        return steps
