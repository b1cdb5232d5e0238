"""Wounds, insanity, conditions and other counters, on a figure or a card."""

from dreadtable.gamekit import stock
from dreadtable.games.lobotomy_2.rules.characters import number_of
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.layout import BOX

CONDITIONS = ("fire", "frost", "stun")


def _home(play: Play, holder: str) -> str:
    who = number_of(play, holder)
    return f"tokens:{who}" if who else holder


def held(play: Play, holder: str, token: str) -> list[str]:
    """A character's lie on their board, though a hand may leave one on the figure."""
    home = _home(play, holder)
    found = play.copies(home, token)
    return found + play.copies(holder, token) if home != holder and holder in play.places else found


@remembered
def _counts(play: Play, holder: str) -> dict[str, int]:
    counts: dict[str, int] = {}
    for place in {_home(play, holder), holder}:
        for piece in play.places.get(place, ()):
            design = play.pieces[piece].component
            counts[design] = counts.get(design, 0) + 1
    return counts


def count(play: Play, holder: str, token: str) -> int:
    return _counts(play, holder).get(token, 0)


def give(play: Play, holder: str, token: str, amount: int = 1) -> list[str]:
    return [play.take(token, f"supply:{token}", _home(play, holder)) for _ in range(amount)]


def put_away(play: Play, piece: str) -> None:
    """Back to its supply or bag, with whatever lay on it."""
    strip(play, piece)
    printed = play.component(piece)
    homes = (f"supply:{printed.id}", f"supply:{printed.kind}", f"bag:{printed.kind}", f"discard:{printed.kind}")
    home = next((place for place in homes if place in play.kit.places), BOX)
    play.move(piece, home)
    play.change(piece, angle=0, locked=False)
    for tag in play.pieces[piece].tags:
        play.tag(piece, tag, False)
    play.flip(piece, not (printed.secret and play.kit.places.get(home) and play.kit.places[home].face_down))
    if home.startswith("bag:"):
        play.shuffle(home)


def strip(play: Play, holder: str) -> None:
    for rider in play.places.get(holder, ()):
        put_away(play, rider)


def remove(play: Play, holder: str, token: str, amount: int = 999) -> int:
    removed = held(play, holder, token)[::-1][:amount]
    for piece in removed:
        put_away(play, piece)
    return len(removed)


def changes(play: Play, holder: str, attribute: str) -> tuple[list[str], list[str]]:
    """An attribute's +1 tokens, and its -1 tokens."""
    pieces = held(play, holder, f"attribute-{attribute}")
    return [p for p in pieces if play.pieces[p].up], [p for p in pieces if not play.pieces[p].up]


def draw(play: Play, kind: str) -> str:
    """The top card of a deck, face up, after shuffling in the discards if it has run out. "" if there is none."""
    deck = f"bag:{kind}" if f"bag:{kind}" in play.kit.places else f"deck:{kind}"
    if not play.of_kind(deck, kind):
        reshuffle(play, kind)
    cards = play.of_kind(deck, kind)
    if not cards:
        return ""
    play.flip(cards[-1].id, True)
    return cards[-1].id


def reshuffle(play: Play, kind: str) -> None:
    stock.shuffle_in(play, play.places.get(f"discard:{kind}", ()), f"deck:{kind}")
