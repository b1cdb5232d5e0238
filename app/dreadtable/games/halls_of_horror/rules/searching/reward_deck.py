"""The Reward deck, and what a draw from it comes to (5.2.2.1, 5.2.2.2)."""

from collections.abc import Sequence

from dreadtable.gamekit import stock
from dreadtable.games.halls_of_horror.pack.content import REWARD_KIND
from dreadtable.games.halls_of_horror.rules import marks
from dreadtable.games.halls_of_horror.rules.participants import has_power, held
from dreadtable.games.halls_of_horror.rules.rooms import covers, is_exit, open_slots, printed
from dreadtable.referee.play import Play


def kind_of(play: Play, card: str) -> str:
    return play.pieces[card].component.removeprefix("reward-")


def drawn(play: Play) -> tuple[str, ...]:
    return play.places.get("drawn", ())


def drawn_kinds(play: Play) -> list[str]:
    return [kind_of(play, card) for card in drawn(play)]


def wants_pair(play: Play, room: str) -> bool:
    """A Puzzle Room or an Exit needs two identical Reward symbols (5.2.2.2, 7.1)."""
    return printed(play, room).kind != "search"


def has_pair(kinds: Sequence[str]) -> bool:
    return len(set(kinds)) < len(kinds)


def draw_count(play: Play, seat: int, room: str) -> int:
    """The Room's number, or a Puzzle's later one; 1 more for Problem Solver (10.3), and 1 fewer if Panicked (6.2)."""
    card = printed(play, room)
    count = card.draw
    if card.kind == "puzzle" and not is_exit(play, room):
        count = max([count, *(card.slots[slot].next for slot in covers(play, room))])
    if wants_pair(play, room) and has_power(play, seat, "problem-solver"):
        count += 1
    if held(play, seat, "panic"):
        count -= 1
    return max(1, count)


def on_offer(play: Play, room: str) -> dict[str, int]:
    """The leftmost uncovered slot of each kind of Reward, from left to right."""
    slots = printed(play, room).slots
    offered: dict[str, int] = {}
    for slot in open_slots(play, room):
        offered.setdefault(REWARD_KIND[slots[slot].gives], slot)
    return offered


def leading_slot(play: Play, room: str, kinds: Sequence[str]) -> int | None:
    """Of the rewards represented on the Room card, the one with the most copies among the Reward cards drawn. If the
    number of copies is the same, the left-most (5.2.2.1).
    """
    offered = on_offer(play, room)
    best = max(offered, key=kinds.count, default=None)
    return offered[best] if best in kinds and best else None


def clear_drawn(play: Play) -> None:
    for card in drawn(play):
        play.move(card, "rewards-spent")
    marks.SEARCHED_ROOM.clear(play)


def begin_draw(play: Play, room: str) -> None:
    clear_drawn(play)
    if play.option("reshuffle") == "always":
        stock.shuffle_in(play, play.places.get("rewards-spent", ()), "rewards")
    marks.SEARCHED_ROOM.set(play, room)
    marks.DROPPED_CARD.clear(play)


def can_draw(play: Play) -> bool:
    return "rewards" in play.places or any(
        card != marks.DROPPED_CARD.get(play) for card in play.places.get("rewards-spent", ())
    )


def draw(play: Play, count: int) -> None:
    """Reward cards are drawn face-up (5.2.2.1). A card that was removed from this draw stays out of it."""
    for _ in range(count):
        if not can_draw(play):
            return
        if "rewards" not in play.places:
            stock.shuffle_in(
                play, [card for card in play.places["rewards-spent"] if card != marks.DROPPED_CARD.get(play)], "rewards"
            )
        card = play.places["rewards"][-1]
        play.move(card, "drawn")
        play.flip(card, True)
