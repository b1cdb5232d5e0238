"""Using Items (Food and Medicine)."""

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward.pack.content import content
from dreadtable.games.coma_ward.rules import card_effects, players
from dreadtable.games.coma_ward.rules.card_effects import CARDS, Cause
from dreadtable.games.coma_ward.rules.envelopes import mechanism
from dreadtable.games.coma_ward.rules.items import item_cards
from dreadtable.games.coma_ward.rules.option_ids import UseItem
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step


def consume(play: Play, card: str, who: int, by: int) -> list[Step]:
    """Food and Medicine are one-time use Items that change Health or Terror (Food and Medicine)."""
    item, how = content(play).item_cards[play.pieces[card].component], "" if who == by else f" on {play.name(who)}"
    play.ran(play.pieces[card].component)
    players.note_deed(play, by, "consume")
    item_cards.discard(play, card)
    play.say(f"{play.name(by)} uses {stock.called(play, card)}{how}.", "card", about=[card])
    mechanism.current(play).consumed(play, who, card)
    return card_effects.resolve(play, item.effects, Cause(item.name, who))


def use_options(play: Play, who: int) -> list[Option]:
    """Using an Item is a free action, whether or not it would do anything (What You Can Do on Your Turn)."""
    found = []
    for card, item in players.items(play, who).items():
        if item.effects:
            option = stock.offering(play, UseItem(card).id, card, "Use")
            if not CARDS.is_useful(play, item.effects, Cause(item.name, who)):
                option = card_effects.without_effect(replace(option, label=f"Use {option.label}"))
            found.append(option)
    return found
