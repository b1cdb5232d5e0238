"""Drawing, gaining and discarding Items (Item Cards)."""

from dreadtable.gamekit import stock
from dreadtable.gamekit.staging import major
from dreadtable.games.coma_ward.pack.content import CLUES, content
from dreadtable.games.coma_ward.rules import marks, players
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.games.coma_ward.rules.items import clues
from dreadtable.games.coma_ward.rules.reading_aloud import ReadAloud
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.layout import BOX
from dreadtable.table.words import literal

DECK, DISCARDS = "deck:item", "discard:item"


def gain(play: Play, who: int, card: str) -> None:
    """Items are public knowledge, so they lie face up (Item Cards)."""
    play.move(card, f"items:{who}")
    play.flip(card, True)


def discard(play: Play, card: str) -> None:
    """An envelope's own Items never join the deck."""
    play.move(card, DISCARDS if play.pieces[card].component.startswith("item-") else BOX)


def draw(play: Play, cause: Cause) -> Steps:
    """Draws one Item Card. A Clue ends the Effect that drew it, and the third ends the turn too (Item Cards; Clues).

    We rule that a Clue drawn after the third is set aside, and another card drawn.
    """
    while card := stock.top_card(play, DECK, DISCARDS, "item"):
        item, who = content(play).item_cards[play.pieces[card].component], cause.you
        if item.type != "clue":
            gain(play, who, card)
            play.say(f"{play.name(who)} finds {stock.called(play, card)}.", "draw", about=[card])
            return ()
        if len(clues.found(play)) >= CLUES or marks.PHASE.get(play) != "prologue":
            play.move(card, BOX)
            continue
        clues.find_clue(play, card, who, players.space(play, who))
        marks.EFFECTS_ENDED_BY_CLUE.add(play, cause.serial)
        play.ran(play.pieces[card].component)
        clue = f"Clue {len(clues.found(play))}"
        told = f"{play.name(who)} finds *{clue}:* {stock.called(play, card)}."
        play.say(told, "draw", about=[card], moment=major(play, "clue", f"{clue} of {CLUES}", card))
        play.abandoned = len(clues.found(play)) == CLUES
        return [ReadAloud(who, f"{clue}: {literal(item.name)}", literal(item.flavour))]
    return ()
