"""Drawing and discarding."""

from dreadtable.gamekit import stock
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX


def draw(play: Play, kind: str) -> str:
    """A deck that has run out is made anew from its shuffled discard pile (Component Limitations)."""
    return stock.top_card(play, f"deck:{kind}", f"discard:{kind}", kind)


def show(play: Play, card: str, place: str) -> None:
    play.move(card, place)
    play.flip(card, True)


def discard(play: Play, piece: str) -> None:
    """To wherever its kind goes. A spell goes under its deck, and anything with no home to the box."""
    printed = play.component(piece)
    for rider in play.places.get(piece, ()):
        if not play.component(rider).slotted:
            discard(play, rider)
    play.change(piece, tags=(), text="", angle=0)
    if (pile := f"discard:{printed.kind}") in play.kit.places:
        show(play, piece, pile)
    elif (deck := f"deck:{printed.kind}") in play.kit.places:
        play.move(piece, deck, index=0)
        play.flip(piece, False)
        play.mask([piece])
    else:
        play.move(piece, supply if (supply := f"supply:{printed.id}") in play.kit.places else BOX)
