"""Obtaining a Companion, and Sacrificing one (Companions)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import COMPANION_CHARGES, HERO, content
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.card_effects import steps_for
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.items import inventory
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps


class GainCompanion(Decision, frozen=True, tag="alone.rescue"):
    """A Mission's reward is another Character as a Companion, with 6 Charge tokens as Health Points (Companions)."""

    def ask(self, play: Play) -> Prompt:
        cards = (card.id for card in play.of_kind("survivors", "companion"))
        options = [replace(stock.offering(play, ids.Rescue(card).id, card), gesture=None) for card in cards]
        if options and inventory.companion(play):
            options.append(Option("done", "Keep the Companion I have"))
        return Prompt(HERO, "*Who have you found?* You can have one Companion.", tuple(options))

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        card = ids.Rescue.parse(option).card
        if old := inventory.companion(play):
            inventory.discard(play, old)
        play.move(card, "companion")
        stock.give(play, "charge", card, COMPANION_CHARGES)
        tell(play, f"{stock.called(play, card)} joins {hero.name(play)}.", "story", [card])
        return ()


def sacrifice(play: Play) -> Steps:
    """At the beginning of a Turn, the Companion may be discarded for its Sacrifice ability (Companions)."""
    card = inventory.companion(play)
    character = content(play).companions[play.pieces[card].component]
    tell(play, f"{stock.called(play, card)} stays behind, for the last time.", "death", [card])
    inventory.discard(play, card)
    return steps_for(character.sacrifice, Cause(character.name))
