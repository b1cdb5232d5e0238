"""What a patient does with Items: which to keep, use, give and take."""

from collections.abc import Iterable

from dreadtable.gamekit import stock
from dreadtable.gamekit.choosing import Toggle
from dreadtable.games.coma_ward.bots import worth
from dreadtable.games.coma_ward.bots.fighting import FightingBot
from dreadtable.games.coma_ward.pack.content import Effect, Item, content
from dreadtable.games.coma_ward.rules import card_conditions, players
from dreadtable.games.coma_ward.rules.card_effects import NO_EFFECT
from dreadtable.games.coma_ward.rules.items import dropping
from dreadtable.games.coma_ward.rules.movement import sight
from dreadtable.games.coma_ward.rules.option_ids import DropItem, OfferDose, TradeWith, UseItem
from dreadtable.referee.bots import Choice

PRECIOUS, NEEDY = 9, 3


class ItemsBot(FightingBot):
    def needs_for_goal(self, card: str) -> bool:
        """Whether their goal needs it."""
        return self.item(card).type == "special"

    def item(self, card: str) -> Item:
        return content(self.play).item_cards[self.play.pieces[card].component]

    def value(self, card: str) -> float:
        return PRECIOUS if self.needs_for_goal(card) else worth.of_item(self.play, self.seat, self.item(card))

    def gain(self, effects: Iterable[Effect]) -> float:
        """From a card of their own, to them and to whoever else it falls on."""
        total = 0.0
        for effect in effects:
            near = players.others(self.play, self.seat) if self.here and effect.who != "you" else []
            seats = {
                "you": [self.seat],
                "here": [self.seat, *near],
                "near": near,
                "others": near,
                "in-sight": sight.in_sight(self.play, self.seat) if self.here and effect.who == "in-sight" else [],
                "left": players.in_order(self.play, self.seat)[1:2],
            }.get(effect.who, self.living)
            gains = [self.gain_on(who, effect) for who in seats if card_conditions.meets(self.play, who, effect.when)]
            total += max(gains, default=0) if effect.who in ("near", "chosen") else sum(gains)
        return total

    def gain_on(self, who: int, effect: Effect) -> float:
        if effect.do == "take" and who != self.seat:
            return max(map(self.value, players.items(self.play, who)), default=0) if self.stance(who) < 0 else 0
        return self.stance(who) * worth.of_effect(self.play, who, effect) * (1 if who == self.seat else 0.6)

    def can_use(self, card: str) -> bool:
        """Whether it is on offer, would do something, and is not needed for their goal."""
        option = self.options.get(UseItem(card).id)
        return option is not None and option.odds != NO_EFFECT and not self.needs_for_goal(card)

    def use_item(self) -> Choice | None:
        """Food or Medicine, once little of it would be wasted."""
        for card, item in self.items.items():
            if self.can_use(card):
                lasting = [effect for effect in item.effects if effect.do != "dice" or effect.amount < 0]
                if self.gain(lasting) > max(0.5, min(NEEDY, 0.7 * worth.at_best(lasting))):
                    return Choice(
                        UseItem(card).id, f"You need {stock.called(self.play, card)} now, and little is wasted."
                    )
        return None

    def will_deal(self, other: int) -> bool:
        return not any(players.did(self.play, self.seat, f"{deed}:{other}") for deed in ("refused", "trade"))

    def fits(self, card: str, taker: int) -> bool:
        return (
            players.items_over_limit(self.play, taker, [*players.items(self.play, taker).values(), self.item(card)])
            <= 0
        )

    def _helps(self, card: str, other: int) -> bool:
        effects = self.item(card).effects
        needed = worth.of_effects(self.play, other, effects)
        return (
            self.stance(other) > 0.5 and not self.needs_for_goal(card) and needed > max(NEEDY, self.gain(effects) + 1)
        )

    def offer_to(self, other: int) -> tuple[str, str]:
        """The one Item that should change hands, if any, and why."""
        card = next((each for each in self.items if self._helps(each, other) and self.fits(each, other)), "")
        return card, f"{self.name(other)} needs {stock.called(self.play, card)} more than you do." if card else ""

    def deal(self) -> Choice | None:
        for other in filter(self.will_deal, players.others(self.play, self.seat)):
            card, why = self.offer_to(other)
            is_cure = card in self.items and self.item(card).type == "medicine" and self._helps(card, other)
            doses = [OfferDose(other, card).id] if is_cure else []
            if card and (option := self.offered(*doses, TradeWith(other).id)):
                return Choice(option, why)
        return None

    def on_trade(self) -> Choice:
        card, why = self.offer_to(int(str(self.facts["other"])))
        if not card:
            return Choice("back", "There is nothing that you need to trade.")
        if wrong := [each for each in (*self.prompt.chosen, card) if (each in self.prompt.chosen) != (each == card)]:
            return Choice(Toggle(wrong[0]).id, why)
        return Choice(self.offered("offer", "back"), why)

    def goodwill(self, other: int) -> float:
        """What they would give up, in the worth of Items, to trade with that player."""
        return 1.5 if self.stance(other) > 0.5 else 0

    def on_consent(self) -> Choice:
        if dose := self.facts.get("dose"):
            good = self.gain(self.item(str(dose)).effects) > 0
            return Choice("yes", "It would do you good.") if good else Choice("no", "It would do you no good.")
        cards = self.facts["cards"]
        assert isinstance(cards, tuple)
        balance = sum(self.value(card) * (-1 if card in self.items else 1) for card in cards)
        if balance + self.goodwill(int(str(self.facts["who"]))) >= 0:
            return Choice("yes", "You lose nothing by it that you cannot spare.")
        return Choice("no", "You would give up more than you get.")

    def pile_gain(self, space: str) -> float:
        """From picking up what lies there, less what would have to be left."""
        if not (pile := dropping.pile(self.play, space)):
            return 0
        cards = [*self.items, *pile]
        over = max(0, players.items_over_limit(self.play, self.seat, map(self.item, cards)))
        burdens = sorted(self.value(card) for card in cards if players.counts_against_limit(self.item(card)))
        return sum(map(self.value, pile)) - sum(burdens[:over])

    def on_discard(self) -> Choice:
        return Choice(min(self.options, key=self.value), "It is the Item that you need least.")

    def on_steal(self) -> Choice:
        return Choice(max(self.options, key=self.value), "It is the Item that is worth most to you.")

    on_drop, on_take = on_discard, on_steal

    def on_shed(self) -> Choice:
        least = min(DropItem.among(self.options), key=lambda drop: self.value(drop.card))
        for use in UseItem.among(self.options):
            gain = self.gain(self.item(use.card).effects)
            if gain > 0 and self.value(use.card) - gain <= self.value(least.card):
                return Choice(use.id, "Using it is better than leaving something behind.")
        return Choice(least.id, "It is the Item that you need least.")

    def on_drop_items(self) -> Choice:
        return Choice("done", "You can carry all that you have.")
