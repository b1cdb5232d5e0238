"""Upgrading Items, as part of a Scavenge Action (Upgrading Items)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.stock import called
from dreadtable.games.alone.pack.content import HERO
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import literal


class UpgradeItem(Decision, frozen=True, tag="alone.upgrade"):
    """The Hero may Upgrade any number of Items, each with 1 Charge token from another Item whose Matrix is the required
    component (Upgrading Items). The Item is picked first, and then the one that gives.
    """

    card: str = ""

    def applies(self, play: Play) -> bool:
        return not self.card or self.card in inventory.items(play)

    def _donors(self, play: Play, card: str) -> list[str]:
        items = inventory.items(play)
        others = (other for other, item in items.items() if other != card and item.matrix == items[card].component)
        return [other for other in others if inventory.charges(play, other)]

    def ask(self, play: Play) -> Prompt:
        items = inventory.items(play)
        if self.card:
            donors = (
                inventory.item_option(play, ids.TakeChargeFrom(each).id, each) for each in self._donors(play, self.card)
            )
            text = f"*Which Item gives a Charge* to Upgrade {called(play, self.card)}?"
            return Prompt(HERO, text, (*donors, Option("back", "Back", keys=("delete",))), focus=self.card)
        options = [
            replace(stock.offering(play, ids.Upgrade(card).id, card, f"Needs {item.component.title()}"), toggle=True)
            for card, item in items.items()
            if not inventory.is_upgraded(play, card) and self._donors(play, card)
            if any(use.advanced for use in item.uses)
        ]
        text = "*Upgrade an Item?* It takes 1 Charge from another Item, of the kind that it needs."
        return Prompt(HERO, text, (*options, Option("done", "Done", keys=("return",))) if options else ())

    def forbid(self, play: Play) -> list[Option]:
        items, found = inventory.items(play), []
        for card, item in items.items():
            why = f"It needs a Charge from another {items.get(self.card, item).component.title()} Item."
            if self.card and card != self.card and card not in self._donors(play, self.card):
                found.append(Option(ids.TakeChargeFrom(card).id, literal(item.name), Gesture(card), why_not=why))
            elif not self.card and (inventory.is_upgraded(play, card) or not self._donors(play, card)):
                why = "It is already Upgraded." if inventory.is_upgraded(play, card) else why
                found.append(Option(ids.Upgrade(card).id, literal(item.name), Gesture(card), why_not=why))
        return [replace(each, rule="item.upgrade") for each in found]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        if upgrade := ids.Upgrade.match(option):
            return [UpgradeItem(upgrade.card)]
        if donor := ids.TakeChargeFrom.match(option):
            stock.give(play, "upgrade", self.card, 1)
            tell(
                play,
                f"{called(play, self.card)} is *Upgraded*, with a Charge from {called(play, donor.card)}.",
                "token",
            )
            inventory.spend(play, donor.card, 1)
        return [UpgradeItem()]
