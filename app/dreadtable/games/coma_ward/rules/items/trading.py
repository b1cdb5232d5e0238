"""Trades, and Food or Medicine given to the willing. The other player always has the last word."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.choosing import Toggle, toggled
from dreadtable.gamekit.trading import Deal
from dreadtable.games.coma_ward.rules import players
from dreadtable.games.coma_ward.rules.checks import check_odds
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.items import food_and_medicine, item_cards
from dreadtable.games.coma_ward.rules.option_ids import OfferDose, TradeWith
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import literal


def _why_not_trade(play: Play, who: int, other: int) -> tuple[str, str]:
    """Traders share a Room, and nobody trades with a player and attacks them in the same turn (Trading Items)."""
    if other not in players.others(play, who):
        return "They are not on your space.", "trade.consent"
    if players.did(play, who, f"attack:{other}"):
        return "You have attacked them this turn.", "trade.no-attack"
    return "", ""


def options(play: Play, who: int) -> list[Option]:
    """Trading is a free action, with any number of players (Trading Items). A forbidden option has its `why_not`."""
    found, doses = [], players.items(play, who)
    for other in (each for each in players.living(play) if each != who):
        name, figure = literal(play.setup.seats[other - 1].name), Gesture(players.figure(play, other))
        why_not, rule = _why_not_trade(play, who, other)
        trade = Option(TradeWith(other).id, f"Trade with {name}", figure, why_not=why_not, rule=rule)
        if not (why_not or players.items(play, who) or players.items(play, other)):
            trade = replace(trade, why_not="Neither of you has anything.", rule="trade.consent")
        found.append(trade)
        found += (
            Option(OfferDose(other, card).id, f"Offer {name} {literal(item.name)}", figure, why_not=why_not, rule=rule)
            for card, item in doses.items()
            if item.effects
        )
    return found


def _refuse(play: Play, who: int, other: int) -> None:
    players.note_deed(play, who, f"refused:{other}")
    play.say(f"{play.name(other)} refuses {play.name(who)}'s offer.")


class Trade(Decision, frozen=True, tag="coma.trade"):
    """A player trades any number of Items with a willing player in the same Room, or gives them with nothing in return.
    Once it is `offered`, the other accepts or refuses (Trading Items).
    """

    who: int
    other: int
    cards: tuple[str, ...] = ()
    offered: bool = False

    def _owners(self, play: Play) -> dict[str, int]:
        return {card: owner for owner in (self.who, self.other) for card in players.items(play, owner)}

    def applies(self, play: Play) -> bool:
        return {self.who, self.other} <= set(players.living(play)) and set(self.cards) <= self._owners(play).keys()

    def _deal(self, play: Play) -> Deal:
        owners = self._owners(play)
        return Deal(self.who, self.other, {card: owners[card] for card in self.cards})

    def _from(self, play: Play, owner: int) -> str:
        return self._deal(play).in_words(play, owner) or "nothing"

    def _offer(self, play: Play) -> Option:
        """Neither player may exceed their Carried Item Limit with Items that they receive (Trading Items).

        One who is left over it only by giving Clothing away drops Items afterwards.
        """
        option, deal = Option("offer", "Offer this", keys=("return",)), self._deal(play)
        items = players.items(play, self.who) | players.items(play, self.other)
        for seat in (self.who, self.other):
            after = [items[card] for card in deal.holdings_after(seat, players.items(play, seat))]
            received = (items[card] for card in deal.given_by(deal.other(seat)))
            if any(map(players.counts_against_limit, received)) and players.items_over_limit(play, seat, after) > 0:
                return replace(option, why_not=f"{play.name(seat)} could not carry it all.", rule="trade.limit")
        if not self.cards:
            return replace(option, why_not="Click the Items that change hands.", rule="trade.consent")
        return option

    def ask(self, play: Play) -> Prompt:
        given, taken = self._from(play, self.who), self._from(play, self.other)
        if self.offered:
            prompt = _consent(self.other, f"{play.name(self.who)} offers {given} for {taken}.", "Accept", "Refuse")
            return replace(prompt, kind="coma.consent")
        cards = (
            replace(stock.offering(play, Toggle(card).id, card, "Give" if owner == self.who else "Take"), toggle=True)
            for card, owner in self._owners(play).items()
        )
        offer = [each for each in [self._offer(play)] if not each.why_not]
        text = f"*Trade with* {play.name(self.other)}: give {given}, and take {taken}."
        return Prompt(self.who, text, (*cards, *offer, Option("back", "Back", keys=("delete",))), chosen=self.cards)

    def forbid(self, play: Play) -> list[Option]:
        return [each for each in [self._offer(play)] if each.why_not and not self.offered]

    def facts(self, play: Play) -> Facts:
        return {"who": self.who, "other": self.other, "cards": self.cards}

    def choose(self, play: Play, option: str) -> Steps:
        if toggle := Toggle.match(option):
            return [replace(self, cards=toggled(self.cards, toggle.piece))]
        if option == "offer":
            return [replace(self, offered=True)]
        if option == "no":
            _refuse(play, self.who, self.other)
        return self._exchange(play) if option == "yes" else ()

    def _exchange(self, play: Play) -> Steps:
        deal, terms = self._deal(play), f"{self._from(play, self.who)} for {self._from(play, self.other)}"
        for card, owner in self._owners(play).items():
            if card in self.cards:
                item_cards.gain(play, deal.other(owner), card)
        for one, other in ((self.who, self.other), (self.other, self.who)):
            if not players.did(play, one, "trade"):
                players.note_deed(play, one, "trade")
            players.note_deed(play, one, f"trade:{other}")
        play.say(f"{play.name(self.who)} trades with {play.name(self.other)}: {terms}.", "card")
        return mechanism.current(play).traded(play, self.who, self.other)


class TakeDose(Decision, frozen=True, tag="coma.dose"):
    """A willing player in the same Room takes another's Food or Medicine (Food and Medicine)."""

    who: int
    other: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.other in players.living(play) and self.card in players.items(play, self.who)

    def ask(self, play: Play) -> Prompt:
        text = f"{play.name(self.who)} offers you {stock.called(play, self.card)}."
        return replace(_consent(self.other, text, "Take it", "Refuse"), focus=self.card, kind="coma.consent")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        effects = players.items(play, self.who)[self.card].effects
        return check_odds.of_effects(play, self.other, effects) if option == "yes" else None

    def facts(self, play: Play) -> Facts:
        return {"who": self.who, "dose": self.card}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "yes":
            return food_and_medicine.consume(play, self.card, self.other, self.who)
        _refuse(play, self.who, self.other)
        return ()


def _consent(who: int, text: str, yes: str = "Yes", no: str = "No") -> Prompt:
    return Prompt(who, text, (Option("yes", yes), Option("no", no)))
