"""The Scavenge Action: drawing Item cards, and the Inventory's limit (Action - Scavenge)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import HERO, MOST_ITEMS, Effect
from dreadtable.games.alone.rules import hero, marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.hidden_map import map_of, put
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import HeroPicksTarget
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.items.upgrading import UpgradeItem
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted

IN_A_ROOM = 3


def is_fresh_room(play: Play) -> bool:
    return bool(map_of(play).room(map_of(play).hero)) and not map_of(play).here("scavenged")


def _draws(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    one = Option(
        ids.SCAVENGE,
        "Scavenge",
        odds=f"Draw {counted(1 + effect.amount, 'Item')}",
        about="Draw, and then Upgrade Items.",
    )
    if not is_fresh_room(play):
        return [one]
    items = counted(IN_A_ROOM + effect.amount, "Item")
    return [
        one,
        Option(
            ids.SCAVENGE_ROOM, "Scavenge the Room", Gesture(""), True, odds=f"Draw {items}", about="Once for each Room."
        ),
    ]


def _barred(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    if is_fresh_room(play):
        return []
    why = "This Room has been Scavenged." if map_of(play).here("scavenged") else "This is not a Room."
    return [Option(ids.SCAVENGE_ROOM, "Scavenge the Room", Gesture(""), why_not=why, rule="scavenge.room")]


def _scavenge(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """The Hero draws 1 Item card or, once per Room, 3 instead. Upgrades follow (Action - Scavenge)."""
    if option == ids.SCAVENGE_ROOM and is_fresh_room(play):
        put(play, "scavenged", map_of(play).hero)
    count = IN_A_ROOM if option == ids.SCAVENGE_ROOM else 1
    return [DrawItems(count + effect.amount), DiscardItems(), UpgradeItem()]


SCAVENGE = TargetedVerb[Effect, Cause]("*Use up this Room's find?*", _draws, _scavenge, _barred)


class DrawItems(Decision, frozen=True, tag="alone.rummage"):
    """The Items are drawn. With Acute Sight the Hero may draw 1 additional card (Gaining Experience)."""

    count: int

    def ask(self, play: Play) -> Prompt:
        asks = hero.has_ability(play, "acute-sight") and play.option("abilities") == "ask"
        options = (Option("ability", "Acute Sight", odds="1 more Item"), Option("done", "No more"))
        return Prompt(HERO, "*Draw 1 more Item?*", options if asks else ())

    def choose(self, play: Play, option: str) -> Steps:
        inventory.draw(play, self.count + 1 if option == "ability" else self.count, marks.SPOILT_CHARGES.get(play))
        marks.SPOILT_CHARGES.clear(play)
        return ()

    def run(self, play: Play) -> Steps:
        return self.choose(play, "ability" if hero.has_ability(play, "acute-sight") else "done")


class DiscardItems(Decision, frozen=True, tag="alone.trim"):
    """With more than 6 Items in the Inventory after drawing, the Hero discards down to 6 (Action - Scavenge)."""

    def applies(self, play: Play) -> bool:
        return len(inventory.items(play)) > MOST_ITEMS

    def ask(self, play: Play) -> Prompt:
        cards = inventory.items(play)
        text = f"You can carry {MOST_ITEMS} Items. *Discard {len(cards) - MOST_ITEMS}.*"
        return Prompt(HERO, text, tuple(inventory.item_option(play, ids.DiscardItem(card).id, card) for card in cards))

    def choose(self, play: Play, option: str) -> Steps:
        card = ids.DiscardItem.parse(option).card
        inventory.discard(play, card)
        tell(play, f"{hero.name(play)} discards {stock.called(play, card)}.", "card")
        return [self]


class ChooseScavengeDraw(HeroPicksTarget, frozen=True, tag="alone.scavenge-draw"):
    """Whether to draw a Room's 3 cards instead of 1 is settled at the draw. The Hero said which when declaring, so is
    asked again only if Evil has played a card since (Action - Scavenge).
    """

    reactions: int = 0  # how many Evil had played when the Action was declared

    def ask(self, play: Play) -> Prompt:
        if marks.REACTIONS_PLAYED.get(play) == self.reactions or not is_fresh_room(play):
            return super().ask(play)
        prompt = HeroPicksTarget(self.effect, replace(self.cause, aim="")).ask(play)
        options = (replace(each, keys=("return",)) if each.id == self.cause.aim else each for each in prompt.options)
        return replace(prompt, options=tuple(options))
