"""Trades, and Medicine given to the willing. The other player always has the last word."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import belongings, envelope, odds, players
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.words import listed, literal


def partners(play: Play, who: int) -> list[Option]:
    """Each with any reason against."""
    found, doses = [], players.items(play, who, "medicine")
    for other in (each for each in players.living(play) if each != who):
        name, figure = literal(play.setup.seats[other - 1].name), Gesture(players.figure(play, other))
        why = ("They are not on your space.", "trade.consent") * (other not in players.others(play, who))
        why = why or ("You have attacked them this turn.", "trade.no-attack") * bool(
            players.did(play, who, f"attack:{other}")
        )
        bare = ("Neither of you has anything.", "trade.consent") * (
            not (players.items(play, who) or players.items(play, other))
        )
        deeds = [(f"trade:{other}", f"Trade with {name}", why or bare)]
        deeds += [
            (f"dose:{other}:{card}", f"Offer {name} {literal(item.name)}", why)
            for card, item in doses.items()
            if item.effects
        ]
        found += [
            Option(o, label, figure, why_not=(*against, "")[0], rule=("", *against)[-1]) for o, label, against in deeds
        ]
    return found


def _refuse(play: Play, who: int, other: int) -> None:
    players.note(play, who, f"refused:{other}")
    play.say(f"{play.name(other)} refuses {play.name(who)}'s offer.")


class Trade(Decision, frozen=True, tag="coma.trade"):
    who: int
    other: int
    cards: tuple[str, ...] = ()
    offered: bool = False

    def _owners(self, play: Play) -> dict[str, int]:
        return {card: owner for owner in (self.who, self.other) for card in players.items(play, owner)}

    def applies(self, play: Play) -> bool:
        return {self.who, self.other} <= set(players.living(play)) and set(self.cards) <= self._owners(play).keys()

    def _from(self, play: Play, owner: int) -> str:
        return listed([stock.called(play, c) for c in self.cards if self._owners(play)[c] == owner]) or "nothing"

    def _offer(self, play: Play) -> Option:
        option, items = (
            Option("offer", "Offer this", keys=("return",)),
            players.items(play, self.who) | players.items(play, self.other),
        )
        for seat in (self.who, self.other):
            after = [item for card, item in items.items() if (self._owners(play)[card] == seat) != (card in self.cards)]
            if players.excess(play, seat, after) > 0:
                return replace(option, why_not=f"{play.name(seat)} could not carry it all.", rule="trade.limit")
        return (
            option
            if self.cards
            else replace(option, why_not="Click the Items that change hands.", rule="trade.consent")
        )

    def ask(self, play: Play) -> Prompt:
        given, taken = self._from(play, self.who), self._from(play, self.other)
        if self.offered:
            prompt = envelope.agreeing(
                self.other, f"{play.name(self.who)} offers {given} for {taken}.", "Accept", "Refuse"
            )
            return replace(prompt, kind="coma.consent")
        cards = (
            replace(stock.offering(play, f"toggle:{card}", card, "Give" if owner == self.who else "Take"), toggle=True)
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
        deed, _, card = option.partition(":")
        if deed == "toggle":
            return [replace(self, cards=tuple(c for c in (*self.cards, card) if (*self.cards, card).count(c) == 1))]
        if deed == "no":
            _refuse(play, self.who, self.other)
        if deed != "yes":
            return [replace(self, offered=True)] * (deed == "offer")
        terms = f"{self._from(play, self.who)} for {self._from(play, self.other)}"
        for each, owner in self._owners(play).items():
            if each in self.cards:
                belongings.gain(play, self.who + self.other - owner, each)
        for one, other in ((self.who, self.other), (self.other, self.who)):
            if not players.did(play, one, "trade"):
                players.note(play, one, "trade")
            players.note(play, one, f"trade:{other}")
        play.say(f"{play.name(self.who)} trades with {play.name(self.other)}: {terms}.", "card")
        return envelope.current(play).traded(play, self.who, self.other)


class Dose(Decision, frozen=True, tag="coma.dose"):
    who: int
    other: int
    card: Ref

    def applies(self, play: Play) -> bool:
        return self.other in players.living(play) and self.card in players.items(play, self.who)

    def ask(self, play: Play) -> Prompt:
        text = f"{play.name(self.who)} offers you {stock.called(play, self.card)}."
        return replace(envelope.agreeing(self.other, text, "Take it", "Refuse"), focus=self.card, kind="coma.consent")

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        effects = players.items(play, self.who)[self.card].effects
        return odds.of_effects(play, self.other, effects) if option == "yes" else None

    def facts(self, play: Play) -> Facts:
        return {"who": self.who, "dose": self.card}

    def choose(self, play: Play, option: str) -> Steps:
        if option == "yes":
            return belongings.consume(play, self.card, self.other, self.who)
        _refuse(play, self.who, self.other)
        return ()
