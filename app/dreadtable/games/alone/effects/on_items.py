"""The verbs that give the Hero Items or a Companion, or change their Charges."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.actions.scavenging import DiscardItems
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.items import inventory
from dreadtable.games.alone.rules.items.companions import GainCompanion
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def draw_items(play: Play, effect: Effect, cause: Cause) -> Steps:
    inventory.draw(play, effect.amount)
    return [DiscardItems()]


def spoil(play: Play, effect: Effect, cause: Cause) -> Steps:
    marks.SPOILT_CHARGES.add(play, effect.amount)
    return ()


def any_survivor(play: Play, effect: Effect, cause: Cause) -> bool:
    return bool(play.of_kind("survivors", "companion"))


def gain_companion(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [GainCompanion()]


def _to_recharge(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    return [inventory.item_option(play, ids.Recharge(card).id, card) for card in inventory.items(play)]


def _recharge(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    card = ids.Recharge.parse(option).card
    stock.give(play, "charge", card, effect.amount)
    tell(play, f"{stock.called(play, card)} gains {counted(effect.amount, 'Charge')}.", "token")
    return ()


RECHARGE = TargetedVerb[Effect, Cause]("*Which Item gains Charges?*", _to_recharge, _recharge)


def _to_drain(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    cards = sorted(inventory.items(play), key=lambda card: inventory.charges(play, card))
    return [inventory.item_option(play, ids.Drain(card).id, card) for card in cards]


def _drain(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    card = ids.Drain.parse(option).card
    lost = min(effect.amount, inventory.charges(play, card))
    tell(play, f"{stock.called(play, card)} loses {counted(lost, 'Charge')}.", "token")
    inventory.spend(play, card, lost)
    return ()


DRAIN = TargetedVerb[Effect, Cause]("*which Item loses Charges?*", _to_drain, _drain)
