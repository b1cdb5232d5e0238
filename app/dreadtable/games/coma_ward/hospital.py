"""The hospital's spaces: what joins them, what can be seen from them, and what lies on them.

A space is a piece of the board, such as `space-2-n3`. A Room's tile rests on its slot, and all else on the tile.
"""

from collections import deque
from collections.abc import Collection, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from dreadtable.games.coma_ward.pack.content import Content, Room, content
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.state import Piece
from dreadtable.table.words import bold, literal

FLOORS = ("b", "1", "2", "3")
HALL = ("stairs", "h1", "h2", "h3", "h4", "h5", "h6", "elevator")
SLOT, START, ENTRANCE = "slot", "nurses-station", "entrance"
START_FLOOR, FAR = 2, 99


class Space(NamedTuple):
    floor: int  # 0 is the Basement
    row: int  # -1 is north of the hallway, and 1 south
    column: int  # a Room spans this one and the next

    @property
    def id(self) -> str:
        name = f"{'n' if self.row < 0 else 's'}{self.column // 2 + 1}" if self.row else HALL[self.column]
        return f"space-{FLOORS[self.floor]}-{name}"


SPACES = {
    space.id: space
    for floor in range(len(FLOORS))
    for row in (-1, 0, 1)
    for space in (Space(floor, row, column) for column in range(0, len(HALL), 2 if row else 1))
}
_SIDES = tuple(name for name, space in SPACES.items() if space.row)


def hall(floor: int, name: str) -> str:
    return Space(floor, 0, HALL.index(name)).id


def floor_of(space: str) -> int:
    return SPACES[space].floor


@cache
def _touching(space: str, walls: bool) -> tuple[str, ...]:
    """A Room's door is on the line between two hallway spaces. With no walls, it opens on all that it touches."""
    floor, row, column = SPACES[space]
    if row:
        columns = [c for c in (column, column + 1) if 0 < c < len(HALL) - 1] if walls else range(column - 1, column + 3)
        return tuple(Space(floor, 0, each).id for each in columns if 0 <= each < len(HALL))
    along = [Space(floor, 0, each).id for each in (column - 1, column + 1) if 0 <= each < len(HALL)]
    rooms = (name for name, other in SPACES.items() if other.row and other.floor == floor)
    flights = [hall(each, "stairs") for each in (floor - 1, floor + 1) if not column and 0 <= each < len(FLOORS)]
    return (*along, *(room for room in rooms if space in _touching(room, walls)), *flights)


def printed(pack: Content, space: str) -> str:
    """`slot`, a printed Room's id, `hallway`, `stairs` or `elevator`."""
    floor, row, column = SPACES[space]
    if row:
        return (pack.floors[floor].north if row < 0 else pack.floors[floor].south)[column // 2]
    return "hallway" if HALL[column][0] == "h" else HALL[column]


def printed_rooms(play: Play, name: str = "") -> list[str]:
    pack = content(play)
    return [space for space in _SIDES if (own := printed(pack, space)) in pack.printed and name in ("", own)]


def start(play: Play) -> str:
    return next(space for space in printed_rooms(play, START) if floor_of(space) == START_FLOOR)


def tile(play: Play, space: str) -> str:
    wards = content(play).wards
    return next((each for each in play.places.get(space, ()) if play.pieces[each].component in wards), "")


def room(play: Play, space: str) -> Room | None:
    return content(play).wards[play.pieces[found].component] if (found := tile(play, space)) else None


@remembered
def _empty(play: Play) -> frozenset[str]:
    pack, pieces, places = content(play), play.pieces, play.places
    tiled = {space for space in _SIDES for each in places.get(space, ()) if pieces[each].component in pack.wards}
    return frozenset(space for space in _SIDES if space not in tiled and printed(pack, space) == SLOT)


def is_empty(play: Play, space: str) -> bool:
    return space in _empty(play)


def is_room(play: Play, space: str) -> bool:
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
    return space in lying(play, "void").values()


def _beside(space: str, walls: bool, voids: Collection[str], locks: Collection[str]) -> list[str]:
    return [] if space in locks else [to for to in _touching(space, walls) if to not in voids and to not in locks]


def neighbours(play: Play, space: str, locks: bool = True) -> list[str]:
    locked = lying(play, "lock").values() if locks else ()
    return _beside(space, play.option("walls") == "solid", lying(play, "void").values(), locked)


def portals(play: Play, space: str) -> list[str]:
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
def _ground(play: Play, own_ways: bool, locks: bool) -> _Ground:
    ways_in = dict.fromkeys(lying(play, "portal").values() if own_ways else ())
    return _Ground(
        play.option("walls") == "solid",
        _empty(play),
        frozenset(lying(play, "void").values()),
        frozenset(lying(play, "lock").values() if locks else ()),
        tuple((space, to) for space in ways_in for to in portals(play, space)),
    )


@lru_cache(maxsize=512)
def _routes(ground: _Ground, origin: str, most: int, slots: bool) -> Mapping[str, tuple[str, ...]]:
    found, queue = {origin: tuple[str, ...]()}, deque([origin])
    while queue:
        here = queue.popleft()
        if len(found[here]) < most and (here == origin or here not in ground.empty):
            through = (to for space, to in ground.portals if space == here)
            for to in (*_beside(here, ground.walls, ground.voids, ground.locks), *through):
                if to not in found and (slots or to not in ground.empty):
                    found[to] = (*found[here], to)
                    queue.append(to)
    return found


def routes(
    play: Play, origin: str, most: int = FAR, slots: bool = False, own_ways: bool = False, locks: bool = True
) -> Mapping[str, tuple[str, ...]]:
    """The path to each space in reach, nearest first. A slot ends a path. With `own_ways`, Portals count."""
    return _routes(_ground(play, own_ways, locks), origin, most, slots)


def sees(play: Play, one: str, other: str) -> bool:
    """The hallway sees itself. A Room sees the spaces at its door and the Room opposite, unless it is locked."""
    a, b = SPACES[one], SPACES[other]
    if one == other or a.floor != b.floor or not (a.row or b.row):
        return a.floor == b.floor
    if is_locked(play, one) or is_locked(play, other):
        return False
    return a.column == b.column if a.row and b.row else other in _touching(one, True)


def title(play: Play, space: str) -> str:
    return play.component(surface(play, space)).face.title


def called(play: Play, space: str) -> str:
    return f"{bold(title(play, space))} ({literal(content(play).floors[floor_of(space)].name)})"


def farthest(play: Play, origins: Collection[str], among: Collection[str]) -> Iterator[str]:
    reach = [routes(play, origin, slots=True, locks=False) for origin in origins]
    return iter(sorted(among, key=lambda space: -min((len(each.get(space, ())) for each in reach), default=0)))
