"""Card effects that give or take Items."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.coma_ward.pack.content import Effect
from dreadtable.games.coma_ward.rules import card_effects, players
from dreadtable.games.coma_ward.rules.card_effects import CARD_PLAYER, Cause, ChooseTarget
from dreadtable.games.coma_ward.rules.items import dropping, item_cards
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def draw(play: Play, effect: Effect, cause: Cause) -> Steps:
    """One card at a time, since a Clue ends the Effect (Clues)."""
    steps = item_cards.draw(play, cause)
    if steps or effect.amount == 1:
        return steps
    return card_effects.resolve(play, [Effect("draw", effect.amount - 1)], cause)


def salvage(play: Play, effect: Effect, cause: Cause) -> Steps:
    discards = play.of_kind(item_cards.DISCARDS, "item")
    if not discards:
        return item_cards.draw(play, cause)
    for card in discards[::-1][: effect.amount]:
        item_cards.gain(play, cause.you, card.id)
        play.say(f"{play.name(cause.you)} finds {stock.called(play, card.id)} again.", "draw", about=[card.id])
    return ()


def _carried(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """A Phenomenon's special Items can be dropped or taken, but never discarded."""
    cards = players.items(play, cause.you, effect.what)
    return [
        stock.offering(play, card, card)
        for card, item in cards.items()
        if item.type != "special" or effect.do != "discard"
    ]


def _takeable(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    if cause.chooser == cause.you or cause.chooser not in players.living(play):
        return []
    return _carried(play, effect, cause)


def _the_rest(effect: Effect, cause: Cause) -> Steps:
    return [ChooseTarget(replace(effect, amount=effect.amount - 1), cause)] if effect.amount > 1 else ()


def _discard(play: Play, effect: Effect, cause: Cause, card: str) -> Steps:
    item_cards.discard(play, card)
    play.say(f"{play.name(cause.you)} loses {stock.called(play, card)}{cause}.", "card")
    return _the_rest(effect, cause)


def _drop(play: Play, effect: Effect, cause: Cause, card: str) -> Steps:
    dropping.drop(play, cause.you, card)
    return _the_rest(effect, cause)


def _take(play: Play, effect: Effect, cause: Cause, card: str) -> Steps:
    item_cards.gain(play, cause.chooser, card)
    play.say(f"{play.name(cause.chooser)} takes {stock.called(play, card)} from {play.name(cause.you)}.", "card")
    return _the_rest(effect, cause)


DISCARD = TargetedVerb("Which?", _carried, _discard)
DROP = TargetedVerb("Which?", _carried, _drop)
TAKE = TargetedVerb("Which?", _takeable, _take, picked_by=CARD_PLAYER)
