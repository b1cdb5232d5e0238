"""Drawing and discarding, and the supplies of tokens."""

from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold


def called(play: Play, piece: str) -> str:
    return bold(play.component(piece).face.title)


def draw(play: Play, kind: str) -> str:
    """The top card, still face down on its deck. An empty deck is rebuilt from its discards."""
    deck = f"deck:{kind}"
    if not play.of_kind(deck, kind) and (spent := play.of_kind(f"discard:{kind}", kind)):
        for card in spent:
            play.move(card.id, deck)
            play.flip(card.id, False)
        play.shuffle(deck)
        play.say(f"The {play.kit.places[deck].label} discards are shuffled into a new deck.", "shuffle")
    cards = play.of_kind(deck, kind)
    return cards[-1].id if cards else ""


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


def give(play: Play, token: str, place: str, amount: int) -> int:
    """A negative amount takes tokens back. Returns how many moved."""
    taken = play.copies(place, token)[: max(0, -amount)]
    for piece in taken:
        discard(play, piece)
    for _ in range(amount):
        play.take(token, f"supply:{token}", place)
    return len(taken) or max(0, amount)


def note(play: Play, mark: str, word: str) -> None:
    play.mark(mark, (*play.words(mark), word))
