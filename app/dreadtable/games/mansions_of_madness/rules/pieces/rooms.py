"""What lies in the house: each room's cards and statuses, and the features in its spaces."""

from collections.abc import Callable, Iterable
from itertools import count

from dreadtable.games.mansions_of_madness.pack.content import content
from dreadtable.games.mansions_of_madness.rules.pieces.stories import story
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import parts_of, put, space_name, space_of
from dreadtable.table.maps.house import house
from dreadtable.table.maps.search import cheapest_first
from dreadtable.table.words import bold

CARD_KINDS = ("exploration", "starting-item", "lock", "obstacle")
# A route's length, whether it halts, its risks, when it was found, and its spaces.
_Cost = tuple[int, bool, int, int, tuple[str, ...]]


def where(play: Play, piece: str) -> str:
    """Its space, or "" if it is not in the house. A barrier on a door remembers its own."""
    lying, space = play.pieces.get(piece), space_of(play, piece)
    if lying and lying.component == "barrier":
        doors = (door for door in house(play).sealable if door.barrier == piece)
        sides = sorted((side for door in doors for side in door.between), key=lambda s: parts_of(s)[0] != lying.place)
        space = lying.text if lying.text and lying.text in sides else next(iter(sides), space)
    return space if space in house(play).areas else ""


def room_of(play: Play, space: str) -> str:
    return house(play).room_of.get(space, "")


def title(play: Play, space: str) -> str:
    area = house(play).areas.get(space)
    return area.name if area else "nowhere"


def called(play: Play, space: str) -> str:
    return f"the {bold(title(play, space))}"


def is_outdoors(play: Play, space: str) -> bool:
    area = house(play).areas.get(space)
    return area is not None and content(play).rooms[area.room].outdoors


def spaces_named(play: Play, name: str) -> list[str]:
    """For a pack's `room` or `room.LETTER`."""
    room, _, letter = name.partition(".")
    spaces = house(play).rooms.get(house(play).named(room), [])
    return [space for space in spaces if letter in ("", parts_of(space)[1])]


def start(play: Play) -> str:
    return next(iter(spaces_named(play, story(play).start)), "")


@remembered
def everything(play: Play) -> dict[str, dict[str, str]]:
    """By kind, from the bottom up: each piece in the house, with its space."""
    found: dict[str, dict[str, str]] = {}
    areas, components = house(play).areas, play.kit.components
    for tile in house(play).board_map.tiles:
        names = list(play.places.get(tile, ()))
        for name in names:
            piece = play.pieces[name]
            space, kind = space_name(tile, piece.spot), components[piece.component].kind
            if (piece.place == tile and space in areas) or (space := where(play, name)):
                found.setdefault("card" if kind in CARD_KINDS else kind, {})[name] = space
            names += play.places.get(name, ()) if kind != "monster" else ()
    return found


@remembered
def markers(play: Play, name: str) -> dict[str, str]:
    """Features, statuses or samples of one design, each with its space."""
    kind = play.kit.components[name].kind
    return {p: space for p, space in everything(play).get(kind, {}).items() if play.pieces[p].component == name}


def in_space(play: Play, name: str, space: str) -> list[str]:
    return [piece for piece, there in markers(play, name).items() if there == space]


def in_room(play: Play, name: str, space: str) -> list[str]:
    room = house(play).room_of
    return [piece for piece, there in markers(play, name).items() if room[there] == room.get(space)]


def cards(play: Play, space: str) -> list[str]:
    """Of that space's room, from the bottom up."""
    room = house(play).room_of
    return [card for card, there in everything(play).get("card", {}).items() if room[there] == room.get(space)]


@remembered
def lock_of(play: Play, space: str) -> str:
    return next((card for card in reversed(cards(play, space)) if play.component(card).kind == "lock"), "")


def drop(play: Play, card: str, space: str) -> None:
    """Face up, on top of the room's Obstacle and Exploration cards, but under its lock (Drop Action)."""
    lock = lock_of(play, space)
    put(play, card, room_of(play, space))
    play.flip(card, True)
    if lock:
        put(play, lock, room_of(play, space))


def adjacent(play: Play, space: str, breed: str = "humanoid") -> dict[str, str]:
    """The adjacent spaces, each with any barrier in the way: over a white line or a door, or diagonally, but never
    through a wall or a sealed door (Movement Step).

    Ladders join their spaces for investigators and humanoid monsters (Ladder Feature), and vents for beasts (Vent
    Feature).
    """
    links = markers(play, {"humanoid": "ladder", "beast": "vent"}[breed]).values() if breed != "eldritch" else ()
    return house(play).ways(space) | {other: "" for other in links if space in links and other != space}


def routes(
    origin: str,
    steps: int,
    onward: Callable[[str], Iterable[str]],
    halts: Callable[[str, str], bool],
    risks: Callable[[str, str], int] = lambda space, other: 0,
) -> dict[str, tuple[str, ...]]:
    """A shortest way to each space in reach, and of those the one with the fewest `risks`.

    None goes on past a step that `halts`.
    """
    found: dict[str, tuple[str, ...]] = {}
    order, lengths = count(), {origin: 0}

    def further(cost: _Cost, space: str) -> Iterable[tuple[_Cost, str]]:
        length, halted, risk, _, path = cost
        for other in onward(space) if length < steps and not halted else ():
            if lengths.setdefault(other, length + 1) > length:
                yield (length + 1, halts(space, other), risk + risks(space, other), next(order), (*path, other)), other

    start: _Cost = (0, False, 0, next(order), ())
    for space, cost in cheapest_first([(start, origin)], further):
        found[space] = cost[-1]
    del found[origin]
    return found


def place_marker(play: Play, what: str, space: str) -> None:
    put(play, play.take(what, f"supply:{what}", f"supply:{what}"), space)
