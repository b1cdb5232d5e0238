"""The hospital as it lies: its Rooms, what is on each space, and the routes between them.

A space is a piece of the board, such as `space-2-n3`. A Room's tile rests on its slot, and all else on the tile.
"""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from dreadtable.games.coma_ward.pack import floor_plan
from dreadtable.games.coma_ward.pack.content import Room, content
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, HALL, SLOT, SPACES, START, START_FLOOR, Space
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps import search
from dreadtable.table.state import Piece
from dreadtable.table.words import bold, literal

FAR = 99  # more Moves than any route takes
_SIDES = tuple(name for name, space in SPACES.items() if space.row)


@cache
def touching(space: str, walls: bool) -> tuple[str, ...]:
    """The spaces one Move away, diagonals included. Rooms join only the hallway, never each other, and the Stairs cost
    1 Move per Floor (Movement).

    A Room's door is on the line between two hallway spaces. If walls do not block, it opens on all that it touches.
    """
    floor, row, column = SPACES[space]
    if row:
        columns = [c for c in (column, column + 1) if 0 < c < len(HALL) - 1] if walls else range(column - 1, column + 3)
        return tuple(Space(floor, 0, each).id for each in columns if 0 <= each < len(HALL))
    along = [Space(floor, 0, each).id for each in (column - 1, column + 1) if 0 <= each < len(HALL)]
    rooms = (name for name, other in SPACES.items() if other.row and other.floor == floor)
    flights = [
        floor_plan.hall(each, "stairs") for each in (floor - 1, floor + 1) if column == 0 and 0 <= each < len(FLOORS)
    ]
    return (*along, *(room for room in rooms if space in touching(room, walls)), *flights)


def printed_rooms(play: Play, name: str = "") -> list[str]:
    pack = content(play)
    return [space for space in _SIDES if (own := floor_plan.printed(pack, space)) in pack.printed and name in ("", own)]


def start(play: Play) -> str:
    """Everyone starts on the 2nd Floor Nurses' Station (Prologue Setup)."""
    return next(space for space in printed_rooms(play, START) if floor_plan.floor_of(space) == START_FLOOR)


def tile(play: Play, space: str) -> str:
    tiles = content(play).room_cards
    return next((each for each in play.places.get(space, ()) if play.pieces[each].component in tiles), "")


def room(play: Play, space: str) -> Room | None:
    return content(play).room_cards[play.pieces[found].component] if (found := tile(play, space)) else None


@remembered
def _empty(play: Play) -> frozenset[str]:
    pack, pieces, places = content(play), play.pieces, play.places
    tiled = {space for space in _SIDES for each in places.get(space, ()) if pieces[each].component in pack.room_cards}
    return frozenset(space for space in _SIDES if space not in tiled and floor_plan.printed(pack, space) == SLOT)


def is_empty(play: Play, space: str) -> bool:
    """Whether it is an undiscovered Room: a slot with no Room Card yet."""
    return space in _empty(play)


def is_room(play: Play, space: str) -> bool:
    """A Room is a Room Card or a named space. Stairwells, Elevators and hallways are not (Glossary of Terms: Room)."""
    return bool(SPACES[space].row) and not is_empty(play, space)


def rooms(play: Play) -> list[str]:
    return [space for space in SPACES if is_room(play, space)]


def surface(play: Play, space: str) -> str:
    """The piece that things stand on there."""
    return tile(play, space) or space


def space_of(play: Play, piece: str) -> str:
    while piece in play.pieces and piece not in SPACES:
        piece = play.pieces[piece].place
    return piece if piece in SPACES else ""


@remembered
def _contents(play: Play) -> dict[str, dict[str, str]]:
    found, pieces, places = dict[str, dict[str, str]](), play.pieces, play.places
    lying_ = [(name, space) for space in SPACES for name in places.get(space, ()) if pieces[name].spot != "door"]
    lying_ += [
        (rider, space) for name, space in lying_ if pieces[name].spot == "room" for rider in places.get(name, ())
    ]
    for name, space in sorted(lying_):
        found.setdefault(play.component(name).kind, {})[name] = space
    return found


def lying(play: Play, kind: str) -> dict[str, str]:
    """Each piece of a kind in the hospital, with its space."""
    return _contents(play).get(kind, {})


def at(play: Play, kind: str, space: str) -> list[Piece]:
    return [play.pieces[piece] for piece, where in lying(play, kind).items() if where == space]


def put(play: Play, piece: str, space: str) -> str:
    play.move(piece, surface(play, space))
    return piece


def token(play: Play, design: str, space: str) -> str:
    return put(play, play.take(design, f"supply:{design}", space), space)


def is_locked(play: Play, space: str) -> bool:
    return space in lying(play, "lock").values()


def is_gone(play: Play, space: str) -> bool:
    """Whether a Phenomenon has closed the space for good."""
    return space in lying(play, "void").values()


def _beside(space: str, walls: bool, voids: Collection[str], locks: Collection[str]) -> list[str]:
    return [] if space in locks else [to for to in touching(space, walls) if to not in voids and to not in locks]


def neighbours(play: Play, space: str, locks: bool = True) -> list[str]:
    locked = lying(play, "lock").values() if locks else ()
    return _beside(space, play.option("walls") == "solid", lying(play, "void").values(), locked)


def portals(play: Play, space: str) -> list[str]:
    """A Portal leads from the Room labelled In to the one labelled Out, for one Move, and never back (Movement)."""
    pairs = [each.text for each in at(play, "portal", space) if each.up]
    exits = (
        to
        for piece, to in lying(play, "portal").items()
        if not play.pieces[piece].up and play.pieces[piece].text in pairs
    )
    return [to for to in exits if not is_gone(play, to)]


class _Ground(NamedTuple):
    """All that a route depends on."""

    walls: bool
    empty: frozenset[str]
    voids: frozenset[str]
    locks: frozenset[str]
    portals: tuple[tuple[str, str], ...]


@remembered
def _ground(play: Play, by_portal: bool, locks: bool) -> _Ground:
    ways_in = dict.fromkeys(lying(play, "portal").values() if by_portal else ())
    return _Ground(
        play.option("walls") == "solid",
        _empty(play),
        frozenset(lying(play, "void").values()),
        frozenset(lying(play, "lock").values() if locks else ()),
        tuple((space, to) for space in ways_in for to in portals(play, space)),
    )


@lru_cache(maxsize=512)
def _routes(ground: _Ground, origin: str, most: int, slots: bool) -> Mapping[str, tuple[str, ...]]:
    def onward(here: str) -> list[str]:
        if here != origin and here in ground.empty:
            return []
        through = (to for space, to in ground.portals if space == here)
        near = (*_beside(here, ground.walls, ground.voids, ground.locks), *through)
        return [to for to in near if slots or to not in ground.empty]

    return search.routes(origin, onward, most)


def routes(
    play: Play, origin: str, most: int = FAR, slots: bool = False, by_portal: bool = False, locks: bool = True
) -> Mapping[str, tuple[str, ...]]:
    """The path to each space in reach, nearest first. An undiscovered Room is included only with `slots`, and ends its
    path. Other players never block the way (Movement).
    """
    return _routes(_ground(play, by_portal, locks), origin, most, slots)


def title(play: Play, space: str) -> str:
    return play.component(surface(play, space)).face.title


def called(play: Play, space: str) -> str:
    return f"{bold(title(play, space))} ({literal(content(play).floors[floor_plan.floor_of(space)].name)})"


def farthest(play: Play, origins: Collection[str], among: Collection[str]) -> Iterator[str]:
    """The spaces `among`, starting with the one that is farthest from its nearest origin."""
    reach = [routes(play, origin, slots=True, locks=False) for origin in origins]
    return iter(sorted(among, key=lambda space: -min((len(each.get(space, ())) for each in reach), default=0)))
