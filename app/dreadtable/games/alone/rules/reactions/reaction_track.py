"""The Reaction track, and the limit on Reactions. Our copy of the rulebook lacks this page, so the slots are ours."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import MOST_REACTIONS, content, numbers
from dreadtable.games.alone.rules import evil, marks
from dreadtable.referee.play import Play


def free_slots(play: Play) -> range:
    last = numbers(play).slots
    return range(max((n for n in range(1, last + 1) if play.inside(f"slot:{n}")), default=0) + 1, last + 1)


def width(play: Play) -> int:
    """Of the next card, in slots."""
    return numbers(play).second_card if marks.REACTIONS_PLAYED.get(play) else 1


def has_room(play: Play) -> bool:
    """Evil may play 1 or 2 cards a Turn (Turns), and each must fit on the track (our Reaction track)."""
    return marks.REACTIONS_PLAYED.get(play) < MOST_REACTIONS and width(play) <= len(free_slots(play))


def lay(play: Play, card: str, up: bool) -> None:
    first, *rest = free_slots(play)[: width(play)] or [numbers(play).slots]
    play.change(card, up=up, text="")
    play.move(card, f"slot:{first}")
    for slot in rest:
        stock.give(play, "cover", f"slot:{slot}", 1)
    marks.REACTIONS_PLAYED.add(play, 1)


def danger_showing(play: Play) -> int:
    """The Danger token symbols that no card covers (Reaction Track Cleanup)."""
    return sum(not play.inside(f"slot:{slot}") for slot in numbers(play).danger_slots)


def clear_track(play: Play) -> None:
    for piece in (each for slot in range(1, numbers(play).slots + 1) for each in play.inside(f"slot:{slot}")):
        if piece.component in content(play).reactions:
            evil.discard(play, piece.id)
        else:
            stock.put_back(play, piece.id)
