"""The grid of Rooms, and the Room keywords: empty, exhausted and locked (5.3.1)."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from dreadtable.games.halls_of_horror.pack.components import GRID, MOVES
from dreadtable.games.halls_of_horror.pack.content import BAD, Room, content
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.search import distances
from dreadtable.table.words import bold

Cell = tuple[int, int]


def room_under(play: Play, piece: str) -> str:
    """The Room that a piece is in, or "" if it is not in the house."""
    while (place := play.pieces[piece].place) in play.pieces:
        piece = place
    card = play.pieces[piece]
    return piece if card.place == BOARD and card.component in content(play).room_faces else ""


def printed(play: Play, room: str) -> Room:
    """The side of the Room card that shows."""
    card = play.pieces[room]
    front, back = content(play).room_faces[card.component]
    return front if card.up else back


def is_starting(play: Play, room: str) -> bool:
    return play.pieces[room].component.startswith("start-")


def is_revealed(play: Play, room: str) -> bool:
    return play.pieces[room].up or is_starting(play, room)


def has_lock(play: Play, room: str) -> bool:
    return room in play.places and bool(play.copies(room, "locked"))


def is_shut(play: Play, room: str) -> bool:
    """A sprung trap, which will open again."""
    return has_lock(play, room) and play.pieces[room].up and printed(play, room).traps


def is_locked(play: Play, room: str) -> bool:
    """A Locked Room cannot be entered by any Participant or the Killer, for the rest of the game (5.3.1)."""
    return has_lock(play, room) and not is_shut(play, room)


def is_exit(play: Play, room: str) -> bool:
    card = play.pieces[room]
    return card.up and (card.component.startswith("exit-") or "exit" in card.tags)


def is_empty(play: Play, room: str) -> bool:
    """An Empty Room has no Participant, Killer, body or Gift token. An unexplored one is Empty too (5.3.1)."""
    return not any(play.component(piece).kind in ("figure", "gift") for piece in play.places.get(room, ()))


def room_name(play: Play, room: str) -> str:
    return f"the {bold(printed(play, room).name)}" if is_revealed(play, room) else "an unexplored Room"


def covers(play: Play, room: str) -> dict[int, str]:
    """Exhausted Reward tokens by slot. One dropped loosely on the card covers the leftmost open slot."""
    tokens = [token for token in play.of_kind(room, "exhausted") if token.up and token.spot != "room"]
    slots = {f"slot-{n}": n for n in range(len(printed(play, room).slots))}
    covered = {slots[token.spot]: token.id for token in tokens if token.spot in slots}
    free = (n for n in slots.values() if n not in covered)
    return covered | dict(zip(free, (token.id for token in tokens if token.spot not in slots), strict=False))


def open_slots(play: Play, room: str) -> list[int]:
    covered = covers(play, room)
    return [n for n in range(len(printed(play, room).slots)) if n not in covered]


def is_exhausted(play: Play, room: str) -> bool:
    """An Exhausted Room can no longer be Searched (5.3.1)."""
    return any(not token.up or token.spot == "room" for token in play.of_kind(room, "exhausted"))


def only_bad_left(play: Play, room: str) -> bool:
    """A Room with only negative rewards left, Damage or Panic, is Exhausted (5.2.2.1)."""
    slots = printed(play, room).slots
    return all(slots[n].gives in BAD for n in open_slots(play, room))


def offers_key(play: Play, room: str) -> bool:
    slots = printed(play, room).slots
    return not is_exhausted(play, room) and any(slots[n].gives == "key" for n in open_slots(play, room))


def cover(play: Play, room: str, slot: int) -> None:
    """Marks a one-time reward with an Exhausted Reward token (5.2.2.1)."""
    play.take("exhausted", "supply:exhausted", room, f"slot-{slot}")


def clear_tokens(play: Play, room: str, token: str) -> None:
    for piece in play.copies(room, token):
        play.move(piece, f"supply:{token}")
        play.flip(piece, True)


def exhaust(play: Play, room: str) -> None:
    """One Exhausted Room token takes the place of the Exhausted Reward tokens (5.2.2.1)."""
    clear_tokens(play, room, "exhausted")
    play.flip(play.take("exhausted", "supply:exhausted", room, "room"), False)
    play.say(f"Nothing is left in {room_name(play, room)}.", "token")


@lru_cache(maxsize=16)
def _grid(cards: tuple[tuple[str, int, int], ...]) -> tuple[dict[str, Cell], dict[Cell, str], dict[str, list[str]]]:
    """Each Room's cell, each cell's Room in reading order, and each Room's neighbours. Rooms rarely move."""
    cells = {room: (round(x / GRID[0]), round(y / GRID[1])) for room, x, y in cards}
    rooms = {cell: room for room, cell in sorted(cells.items(), key=lambda entry: entry[1][::-1])}
    around = {room: [(x + dx, y + dy) for dx, dy in MOVES.values()] for room, (x, y) in cells.items()}
    return cells, rooms, {room: [rooms[cell] for cell in near if cell in rooms] for room, near in around.items()}


class House:
    """The grid as it lies now. Make a new one after changing the table."""

    def __init__(self, play: Play) -> None:
        self.play = play
        faces = content(play).room_faces
        cards = [(card.id, card.x, card.y) for card in play.inside(BOARD) if card.component in faces]
        self.cells, self.rooms, self._neighbours = _grid(tuple(cards))

    def __iter__(self) -> Iterator[str]:
        return iter(self.rooms.values())

    def label(self, room: str) -> str:
        """An option's name for a Room, which says nothing of a face-down card."""
        return "{},{}".format(*self.cells[room])

    def labelled(self, label: str) -> str:
        column, row = label.split(",")
        return self.rooms[int(column), int(row)]

    def toward(self, room: str, direction: str) -> str:
        (column, row), (across, down) = self.cells[room], MOVES[direction]
        return self.rooms.get((column + across, row + down), "")

    def beside(self, room: str) -> list[str]:
        return self._neighbours[room]

    def steps_from(self, room: str) -> list[str]:
        """Where someone in a Room can walk. Nobody enters or leaves a shut trap."""
        return [] if is_shut(self.play, room) else [to for to in self.beside(room) if not has_lock(self.play, to)]

    def barrier(self, start: str, room: str) -> str:
        """Why one cannot step from `start` into `room`."""
        if is_shut(self.play, start):
            return "Nobody leaves a shut Puzzle Room until its puzzle ends."
        if has_lock(self.play, room):
            return "That Room is shut until its puzzle ends." if is_shut(self.play, room) else "That Room is locked."
        return "Only to a neighbouring Room: up, down, left or right."

    @cached_property
    def passages(self) -> dict[str, list[str]]:
        """Shut traps count as passable here, since they open again."""
        unlocked = [room for room in self if not is_locked(self.play, room)]
        return {room: [other for other in self.beside(room) if other in unlocked] for room in unlocked}

    def reach(self, start: str, without: str = "") -> set[str]:
        """Where one could walk from `start`, if the Room `without` were locked."""

        def onward(room: str) -> list[str]:
            return [other for other in self.passages.get(room, ()) if other != without]

        return distances(start, onward).keys() - {without}
