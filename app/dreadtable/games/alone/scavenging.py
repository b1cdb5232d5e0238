"""The Scavenge Action: drawing, the limit of six, and Upgrades."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.stock import called
from dreadtable.games.alone import hero, inventory
from dreadtable.games.alone.causes import Cause, aimed, verb
from dreadtable.games.alone.chart import chart, put
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import HERO, MOST_ITEMS, Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, literal

IN_A_ROOM = 3


def _is_fresh(play: Play) -> bool:
    return bool(chart(play).room(chart(play).hero)) and not chart(play).here("scavenged")


def _searches(play: Play, effect: Effect) -> list[Option]:
    one = Option("scavenge", "Scavenge", odds=counted(1 + effect.amount, "Item"), about="Draw, and then Upgrade Items.")
    room = Option("scavenge:room", "Scavenge the Room", odds=counted(IN_A_ROOM + effect.amount, "Item"))
    return [one, *[replace(room, gesture=Gesture(""), button=True, about="Once for each Room.")] * _is_fresh(play)]


def _barred(play: Play, effect: Effect) -> list[Option]:
    why = "This Room has been Scavenged." if chart(play).here("scavenged") else "This is not a Room."
    option = Option("scavenge:room", "Scavenge the Room", Gesture(""), why_not=why, rule="scavenge.room")
    return [option] * (not _is_fresh(play))


@aimed("scavenge", "*Use up this Room's find?*", _searches, _barred)
def _scavenge(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    if option != "scavenge" and _is_fresh(play):
        put(play, "scavenged", chart(play).hero)
    return [Rummage((1 if option == "scavenge" else IN_A_ROOM) + effect.amount), Trim(), Upgrade()]


class Rummage(Decision, frozen=True, tag="alone.rummage"):
    count: int

    def ask(self, play: Play) -> Prompt:
        asks = hero.knows(play, "acute-sight") and play.option("abilities") == "ask"
        options = (Option("ability", "Acute Sight", odds="1 more Item"), Option("done", "No more"))
        return Prompt(HERO, "*Draw 1 more Item?*", options if asks else ())

    def choose(self, play: Play, option: str) -> Steps:
        inventory.draw(play, self.count + (option == "ability"), play.number("spoilt"))
        play.mark("spoilt", 0)
        return ()

    def run(self, play: Play) -> Steps:
        return self.choose(play, "ability" * hero.knows(play, "acute-sight"))


def _with_charges(play: Play, deed: str, card: str) -> Option:
    return stock.offering(play, f"{deed}:{card}", card, counted(inventory.charges(play, card), "Charge"))


class Trim(Decision, frozen=True, tag="alone.trim"):
    def applies(self, play: Play) -> bool:
        return len(inventory.items(play)) > MOST_ITEMS

    def ask(self, play: Play) -> Prompt:
        cards = inventory.items(play)
        text = f"You can carry {MOST_ITEMS} Items. *Discard {len(cards) - MOST_ITEMS}.*"
        return Prompt(HERO, text, tuple(_with_charges(play, "discard", card) for card in cards))

    def choose(self, play: Play, option: str) -> Steps:
        inventory.discard(play, card := option.partition(":")[2])
        tell(play, f"{hero.name(play)} discards {called(play, card)}.", "card")
        return [self]


class Upgrade(Decision, frozen=True, tag="alone.upgrade"):
    """First the Item, then the one that gives a Charge for it."""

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
            donors = (_with_charges(play, "from", each) for each in self._donors(play, self.card))
            text = f"*Which Item gives a Charge* to Upgrade {called(play, self.card)}?"
            return Prompt(HERO, text, (*donors, Option("back", "Back", keys=("delete",))), focus=self.card)
        options = [
            replace(stock.offering(play, f"upgrade:{card}", card, f"Needs {item.component.title()}"), toggle=True)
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
                found.append(Option(f"from:{card}", literal(item.name), Gesture(card), why_not=why))
            elif not self.card and (inventory.is_upgraded(play, card) or not self._donors(play, card)):
                why = "It is already Upgraded." if inventory.is_upgraded(play, card) else why
                found.append(Option(f"upgrade:{card}", literal(item.name), Gesture(card), why_not=why))
        return [replace(each, rule="item.upgrade") for each in found]

    def choose(self, play: Play, option: str) -> Steps:
        deed, _, card = option.partition(":")
        if deed == "from":
            stock.give(play, "upgrade", self.card, 1)
            tell(play, f"{called(play, self.card)} is *Upgraded*, with a Charge from {called(play, card)}.", "token")
            inventory.spend(play, card, 1)
        return [Upgrade(card if deed == "upgrade" else "")] * (deed != "done")


@verb("items")
def _items(play: Play, effect: Effect, cause: Cause) -> Steps:
    inventory.draw(play, effect.amount)
    return [Trim()]


@verb("spoil")
def _spoil(play: Play, effect: Effect, cause: Cause) -> Steps:
    play.mark("spoilt", play.number("spoilt") + effect.amount)
    return ()


@aimed(
    "recharge",
    "*Which Item gains Charges?*",
    lambda p, _: [_with_charges(p, "recharge", c) for c in inventory.items(p)],
)
def _recharge(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    stock.give(play, "charge", card := option.partition(":")[2], effect.amount)
    tell(play, f"{called(play, card)} gains {counted(effect.amount, 'Charge')}.", "token")
    return ()
