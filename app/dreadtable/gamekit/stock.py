"""What every game does with its decks and tokens. A token's supply is the place `supply:` and its id."""

from collections.abc import Iterable

from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOX
from dreadtable.table.words import bold, literal


def called(play: Play, piece: str) -> str:
    """By its face, so only for a piece that is public."""
    return bold(play.component(piece).face.title)


def offering(play: Play, option: str, card: str, odds: str = "") -> Option:
    """An option that is shown as a card, and picked by clicking that card wherever it lies."""
    printed = play.component(card)
    return Option(option, literal(printed.face.title), Gesture(card), card=printed.id, odds=odds)


def new_deck(play: Play, designs: Iterable[str], deck: str) -> None:
    for design in designs:
        for _ in range(play.kit.components[design].count):
            play.flip(play.add(design, deck), False)
    play.shuffle(deck)


def shuffle_in(play: Play, cards: Iterable[str], deck: str) -> None:
    for card in cards:
        play.move(card, deck)
        play.flip(card, False)
    play.shuffle(deck)


def top_card(play: Play, deck: str, discards: str, kind: str) -> str:
    """Still face down, or "" if there is none. An empty deck is rebuilt from its discards."""
    if not play.of_kind(deck, kind) and (spent := play.of_kind(discards, kind)):
        shuffle_in(play, (card.id for card in spent), deck)
        play.say(f"The discards are shuffled into a new deck: {literal(play.kit.places[deck].label)}.", "shuffle")
    return next((card.id for card in reversed(play.of_kind(deck, kind))), "")


def put_back(play: Play, piece: str) -> None:
    """To its supply or else the box, and likewise all that rests on it."""
    for rider in play.places.get(piece, ()):
        put_back(play, rider)
    supply = f"supply:{play.pieces[piece].component}"
    play.change(piece, text="", tags=(), angle=0)
    play.move(piece, supply if supply in play.kit.places else BOX)


def give(play: Play, token: str, place: str, amount: int) -> int:
    """A negative amount takes tokens back. Returns how many moved."""
    taken = play.copies(place, token)[::-1][: max(0, -amount)]
    for piece in taken:
        put_back(play, piece)
    for _ in range(amount):
        play.take(token, f"supply:{token}", place)
    return len(taken) or max(0, amount)
