"""The Evil team: its Leader, its hands and its decks."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import EVIL, Deck, content
from dreadtable.games.alone.rules import marks
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX


def seats(play: Play) -> range:
    return range(EVIL, len(play.seats) + 1)


def leader(play: Play) -> int:
    return next((seat for seat in seats(play) if play.copies(f"leader:{seat}", "leader")), EVIL)


def make_leader(play: Play, seat: int) -> None:
    play.move("leader" if "leader" in play.pieces else play.add("leader"), f"leader:{seat}")


def hands(play: Play) -> dict[str, int]:
    """Each card, and the seat that holds it."""
    return {card.id: seat for seat in seats(play) for card in play.of_kind(f"hand:{seat}", "reaction")}


def decks(play: Play) -> dict[int, Deck]:
    by_id = {deck.id: deck for deck in content(play).decks}
    return {number: by_id[name] for number, name in enumerate(marks.DECKS.get(play), 1)}


def discard(play: Play, card: str) -> None:
    """Face down, so that a Standard Reaction is never seen."""
    for rider in play.places.get(card, ()):
        stock.put_back(play, rider)
    printed = content(play).reactions[play.pieces[card].component]
    play.change(card, up=False, text="")
    play.move(card, next((f"discard:{n}" for n, deck in decks(play).items() if printed in deck.cards), BOX))
    play.mask([card])
