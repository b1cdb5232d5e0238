"""The exact odds of a Search, from what everyone at the table knows."""

from collections import Counter
from collections.abc import Sequence

from dreadtable.gamekit.odds import Hands, hands
from dreadtable.games.halls_of_horror.pack.content import BAD, content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.participants import living_in
from dreadtable.games.halls_of_horror.rules.rooms import House, has_lock, is_exhausted, is_exit, is_revealed, printed
from dreadtable.games.halls_of_horror.rules.searching import reward_deck
from dreadtable.protocol.odds import Odds, percent
from dreadtable.referee.adjustments import preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.table.words import counted


def draws(play: Play, count: int, fresh: bool) -> Hands:
    """Every hand that `count` more cards could be, with its chance. `fresh` is for a Search not yet begun."""

    def kinds(*places: str) -> list[str]:
        cards = (card for place in places for card in play.places.get(place, ()))
        return [reward_deck.kind_of(play, card) for card in cards if fresh or card != marks.DROPPED_CARD.get(play)]

    deck, spent = kinds("rewards"), kinds("rewards-spent", *(("drawn",) if fresh else ()))
    certain: list[str] = []
    if fresh and play.option("reshuffle") == "always":
        deck += spent
    elif len(deck) < count:
        certain, deck, count = deck, spent, count - len(deck)
    possible = hands(tuple(sorted(Counter(deck).items())), count)
    return tuple(((*certain, *hand), chance) for hand, chance in possible)


def reward_chances(play: Play, room: str, held: Sequence[str], possible: Hands) -> list[tuple[str, float]]:
    """What a draw may come to, as an icon's markup with its chance, best first."""
    if reward_deck.wants_pair(play, room):
        return [("{puzzle} Pair", sum(chance for hand, chance in possible if reward_deck.has_pair((*held, *hand))))]
    offered, slots, things = reward_deck.on_offer(play, room), printed(play, room).slots, content(play).things
    chances = dict.fromkeys(offered, 0.0)
    for hand, chance in possible:
        kinds = (*held, *hand)
        if (best := max(offered, key=kinds.count, default="")) in kinds:
            chances[best] += chance
    ranked = sorted(offered, key=lambda kind: (kind != "key", kind in BAD))
    return [(f"{{{things[slots[offered[kind]].gives].icon}}}", chances[kind]) for kind in ranked]


def in_brief(chances: Sequence[tuple[str, float]]) -> str:
    return "  ".join(f"{sign} {percent(chance)}" for sign, chance in chances)


def chances_in(play: Play, seat: int, room: str) -> list[tuple[str, float]]:
    if not printed(play, room).draw:
        return []
    return reward_chances(
        play,
        room,
        (),
        draws(play, preview_adjusted(play, "draw", seat, reward_deck.draw_count(play, seat, room)), fresh=True),
    )


def chance_of(play: Play, seat: int, room: str, prize: str) -> float:
    sign = f"{{{content(play).things[prize].icon}}}"
    return sum(chance for what, chance in chances_in(play, seat, room) if what == sign)


def of_search(play: Play, seat: int, room: str) -> Odds | None:
    if not (chances := chances_in(play, seat, room)):
        return None
    cards = counted(preview_adjusted(play, "draw", seat, reward_deck.draw_count(play, seat, room)), "card")
    panic = ", 1 fewer for Panic" if play.copies(f"belongings:{seat}", "panic") else ""
    return Odds(tuple(chances), (f"A Search draws {cards}{panic}. Resolve can buy more.",))


def exit_chances(play: Play, house: House) -> dict[str, float]:
    """For each unexplored Room that could be an Exit. None lies in a corner."""
    columns = [column for column, _ in house.rooms]
    corners = [(column, row) for column in (min(columns), max(columns)) for row in (0, 3)]
    hidden = (room for room in house if not is_revealed(play, room) and not has_lock(play, room))
    possible = [room for room in hidden if house.cells[room] not in corners]
    unfound = 2 - sum(play.pieces[room].up and room.startswith("exit-") for room in house)
    return {room: min(1, unfound / len(possible)) for room in possible if unfound > 0}


def room_hint(play: Play, house: House, seat: int, room: str) -> str:
    """The one thing most worth knowing before going into a Room."""
    if killer.is_hunting_in(play, room) or living_in(play, room):
        return "{knife} Combat"
    if not is_revealed(play, room):
        chance = exit_chances(play, house).get(room)
        return f"{{exit_run}} Exit {percent(chance)}" if chance else ""
    if is_exit(play, room):
        return "{exit_run} Exit"
    return "" if is_exhausted(play, room) else in_brief(chances_in(play, seat, room)[:1])
