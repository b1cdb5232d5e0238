"""The Map behind the screen, read from the pieces that lie on it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import COMPASS, SHAPES, STAIRS, beside, from_map, level_of, turned
from dreadtable.games.alone.pack.components import HIDDEN
from dreadtable.games.alone.pack.content import Creature, content
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.layout import BOX
from dreadtable.table.maps.search import distances
from dreadtable.table.state import Piece

MAP, RESERVE = "map", "reserve"
FAR = 99


def design_of(piece: Piece) -> str:
    return piece.component.removeprefix(HIDDEN)


@lru_cache(maxsize=512)
def _role(component: str) -> str:
    return component.removeprefix(HIDDEN).partition("-")[0]


def role_of(piece: Piece) -> str:
    return _role(piece.component)


class Map:
    """A tile lies face down when lit, a Door when Blocked, and a Creature when Wounded."""

    def __init__(self, tiles: tuple[Piece, ...], riders: tuple[Piece, ...]) -> None:
        lying = {from_map(tile.x, tile.y): tile for tile in tiles if role_of(tile) == "tile"}
        self.tiles = {sector: lying[sector] for sector in sorted(lying) if sector}
        sectors = {tile.id: sector for sector, tile in self.tiles.items()}
        self.contents: dict[str, list[Piece]] = {sector: [] for sector in self.tiles}
        self.things: dict[str, dict[str, str]] = defaultdict(dict)  # by role, the Sector of each piece
        for piece in riders:
            if sector := sectors.get(piece.place):
                self.contents[sector].append(piece)
                self.things[role_of(piece)][piece.id] = sector
        self.hero = next(iter(self.things["hero"].values()), "")
        self.doors: dict[tuple[str, str], Piece] = {}  # from either side
        self.links: dict[str, dict[str, str]] = {sector: {} for sector in self.tiles}
        self._join()
        self._steps: dict[tuple[str, bool, bool], dict[str, int]] = {}

    def _join(self) -> None:
        exits: set[tuple[str, str]] = set()
        for sector, tile in self.tiles.items():
            exits.update((sector, turned(way, tile.angle)) for way in SHAPES.get(self.kind(sector), ()))
            for door in (each for each in self.here("door", sector) if each.spot in COMPASS):
                way = turned(door.spot, tile.angle)
                self.doors[sector, way] = self.doors[beside(sector, way), turned(way, 180)] = door
                if self.room(sector):
                    exits.add((sector, way))
        for sector, ways in self.links.items():
            for way in COMPASS:
                if (sector, way) in exits and (beside(sector, way), turned(way, 180)) in exits:
                    ways[way] = beside(sector, way)
        for design in ("stairs-a", "stairs-b"):
            near, far = self.stairs(design, 1), self.stairs(design, 2)
            if near and far and STAIRS not in self.links[near] | self.links[far]:
                self.links[near][STAIRS], self.links[far][STAIRS] = far, near

    def kind(self, sector: str) -> str:
        """A corridor's shape, or a Room's id."""
        return design_of(self.tiles[sector]).removeprefix("tile-")

    def room(self, sector: str) -> str:
        return "" if self.kind(sector) in SHAPES else self.kind(sector)

    def find(self, room: str) -> str:
        return next((sector for sector in self.tiles if self.kind(sector) == room), "")

    def here(self, role: str, sector: str = "") -> list[Piece]:
        """In the Hero's Sector, unless another is named."""
        return [piece for piece in self.contents.get(sector or self.hero, ()) if role_of(piece) == role]

    def stairs(self, design: str, level: int) -> str:
        ends = (sector for sector in self.things[STAIRS].values() if level_of(sector) == level)
        return next((end for end in ends if design in map(design_of, self.contents[end])), "")

    def is_lit(self, sector: str = "") -> bool:
        return not self.tiles[sector or self.hero].up

    def is_blocked(self, sector: str, way: str) -> bool:
        return (sector, way) in self.doors and not self.doors[sector, way].up

    def adjacent(self, sector: str = "") -> dict[str, str]:
        """By way. The two ends of Stairs are adjacent (Using Stairs), and Sectors linked through a Blocked Door are not
        (Using and Blocking Doors).
        """
        sector = sector or self.hero
        return {way: to for way, to in self.links[sector].items() if not self.is_blocked(sector, way)}

    def steps(self, start: str = "", blocks: bool = False, stairs: bool = True) -> dict[str, int]:
        """The shortest distance to each Sector, nearest first. Blocked Doors interrupt it only with `blocks`."""

        def neighbours(at: str) -> Iterable[str]:
            ways = self.adjacent(at) if blocks else self.links[at]
            return ways.values() if stairs else [to for way, to in ways.items() if way != STAIRS]

        start = start or self.hero
        if (key := (start, blocks, stairs)) not in self._steps:
            self._steps[key] = distances(start, neighbours)
        return self._steps[key]

    def away(self, sector: str) -> int:
        return self.steps().get(sector, FAR)

    def line(self, way: str, most: int = FAR, past_doors: bool = False) -> list[str]:
        """A straight line from the Hero. A wall, a Blocked Door or a Door that is not adjacent interrupts it, and
        Stairs lead only to their far end (Adjacent Doors; Action - Explore).
        """
        found, at = list[str](), self.hero
        while len(found) < most and way in self.adjacent(at):
            if found and (way == STAIRS or ((at, way) in self.doors and not past_doors)):
                break
            at = self.links[at][way]
            found.append(at)
        return found

    def after_passing(self, path: Sequence[str]) -> "Map":
        """As it will be once a Creature has Unblocked the Doors along its path (Creature Movement)."""
        crossed = [(at, way) for at, to in pairwise(path) for way, each in self.links[at].items() if each == to]
        opened = {self.doors[side].id for side in crossed if self.is_blocked(*side)}
        after = copy(self)
        after.doors = {side: replace(door, up=True) if door.id in opened else door for side, door in self.doors.items()}
        after._steps = {}
        return after

    def noises(self, sector: str) -> list[str]:
        """What Evil may truthfully say of a Noise there: the first step of any shortest route that no Blocked Door
        interrupts, or only that it is on the other Level (How to Interpret Noise).
        """
        back = self.steps(sector, blocks=True)
        if sector == self.hero or self.hero not in back:
            return []
        if level_of(sector) != level_of(self.hero):
            return ["other"]
        return [way for way, to in self.adjacent().items() if back[to] < back[self.hero]]


_cached_map = lru_cache(maxsize=32)(Map)


@remembered
def map_of(play: Play) -> Map:
    pieces, places = play.pieces, play.places
    riders = tuple(pieces[rider] for tile in places.get(MAP, ()) for rider in places.get(tile, ()))
    return _cached_map(tuple(play.inside(MAP)), riders)


def creature(play: Play, piece: str) -> Creature:
    return content(play).creature_cards[design_of(play.pieces[piece])]


def spare(play: Play, design: str) -> str:
    """A piece of that design for the Map, from Evil's reserve or the box."""
    stock = play.copies(RESERVE, HIDDEN + design) or play.copies(BOX, HIDDEN + design)
    piece = stock[0] if stock else play.add(HIDDEN + design)
    play.change(piece, up=True, angle=0, tags=())
    return piece


def stand(play: Play, piece: str, sector: str, spot: str = "") -> str:
    play.move(piece, map_of(play).tiles[sector].id, spot=spot)
    return piece


def put(play: Play, design: str, sector: str, spot: str = "") -> str:
    return stand(play, spare(play, design), sector, spot)


def put_away(play: Play, piece: str) -> None:
    """Off the Map, with all that rests on it."""
    for rider in play.places.get(piece, ()):
        put_away(play, rider)
    play.change(piece, up=True, angle=0, tags=())
    play.move(piece, RESERVE if role_of(play.pieces[piece]) in ("creature", "danger", "condition") else BOX)
