"""The Inventory and the Companion, with their Charge tokens."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import Item, content
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX
from dreadtable.table.words import counted

DECK, DISCARDS = "deck:items", "discard:items"


def items(play: Play) -> dict[str, Item]:
    return {each.id: content(play).item_cards[each.component] for each in play.of_kind("items", "item") if each.up}


def companion(play: Play) -> str:
    return next((each.id for each in play.of_kind("companion", "companion")), "")


def is_upgraded(play: Play, card: str) -> bool:
    return bool(play.copies(card, "upgrade"))


def charges(play: Play, card: str) -> int:
    spendable = is_upgraded(play, card) and play.option("upgrade") == "spendable"
    return len(play.copies(card, "charge")) + (1 if spendable else 0)


def gain(play: Play, card: str, fewer: int = 0) -> None:
    """An Item comes with 3 Charge tokens, unless it or a Reaction says otherwise (Action - Scavenge)."""
    play.move(card, "items")
    play.flip(card, True)
    stock.give(play, "charge", card, max(0, items(play)[card].charges - fewer))
    tell(play, f"{hero.name(play)} finds {stock.called(play, card)}.", "draw", [card])
    spend(play, card, 0)


def draw(play: Play, count: int, fewer: int = 0) -> None:
    for _ in range(count):
        if card := stock.top_card(play, DECK, DISCARDS, "item"):
            gain(play, card, fewer)


def discard(play: Play, card: str) -> None:
    for rider in play.places.get(card, ()):
        stock.put_back(play, rider)
    play.move(card, DISCARDS if play.component(card).kind == "item" else BOX)


def spend(play: Play, card: str, amount: int) -> None:
    """An Item or a Companion is discarded as soon as its last Charge token goes (Items; Companions)."""
    stock.give(play, "upgrade", card, stock.give(play, "charge", card, -amount) - amount)
    if not charges(play, card):
        discard(play, card)
        gone = "is used up" if play.component(card).kind == "item" else "is lost"
        tell(play, f"{stock.called(play, card)} {gone}.", "card")


def item_option(play: Play, option: str, card: str) -> Option:
    return stock.offering(play, option, card, counted(charges(play, card), "Charge"))
