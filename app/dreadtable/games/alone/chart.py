"""The Map behind the screen, read from the pieces that lie on it."""

from collections import defaultdict, deque
from functools import lru_cache

from dreadtable.games.alone.compass import COMPASS, SHAPES, STAIRS, beside, from_map, level_of, turned
from dreadtable.games.alone.pack.content import Creature, content
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.layout import BOX
from dreadtable.table.state import Piece

MAP, RESERVE = "map", "reserve"
HIDDEN = "map-"  # the Map has its own set of pieces, so that the Labyrinth's ids tell nothing of it
FAR = 99


def design_of(piece: Piece) -> str:
    return piece.component.removeprefix(HIDDEN)


@lru_cache(maxsize=512)
def _role(component: str) -> str:
    return component.removeprefix(HIDDEN).partition("-")[0]


def role_of(piece: Piece) -> str:
    return _role(piece.component)


class Chart:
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
                exits.update([(sector, way)] * bool(self.room(sector)))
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
        sector = sector or self.hero
        return {way: to for way, to in self.links[sector].items() if not self.is_blocked(sector, way)}

    def steps(self, start: str = "", blocks: bool = False, stairs: bool = True) -> dict[str, int]:
        """To each Sector that can be reached, nearest first. With `blocks`, Blocked Doors are walls."""
        start = start or self.hero
        if (key := (start, blocks, stairs)) not in self._steps:
            found, queue = {start: 0}, deque([start])
            while queue:
                at = queue.popleft()
                for way, to in (self.adjacent(at) if blocks else self.links[at]).items():
                    if to not in found and (stairs or way != STAIRS):
                        found[to] = found[at] + 1
                        queue.append(to)
            self._steps[key] = found
        return self._steps[key]

    def away(self, sector: str) -> int:
        return self.steps().get(sector, FAR)

    def line(self, way: str, most: int = FAR, past_doors: bool = False) -> list[str]:
        """Straight on from the Hero. Stairs lead only to their far end."""
        found, at = list[str](), self.hero
        while len(found) < most and way in self.adjacent(at):
            if found and (way == STAIRS or ((at, way) in self.doors and not past_doors)):
                break
            at = self.links[at][way]
            found.append(at)
        return found

    def noises(self, sector: str) -> list[str]:
        """What Evil may truthfully say of a Noise there: the first step of any shortest open route."""
        back = self.steps(sector, blocks=True)
        if sector == self.hero or self.hero not in back:
            return []
        if level_of(sector) != level_of(self.hero):
            return ["other"]
        return [way for way, to in self.adjacent().items() if back[to] < back[self.hero]]


_charted = lru_cache(maxsize=32)(Chart)


@remembered
def chart(play: Play) -> Chart:
    pieces, places = play.pieces, play.places
    riders = tuple(pieces[rider] for tile in places.get(MAP, ()) for rider in places.get(tile, ()))
    return _charted(tuple(play.inside(MAP)), riders)


def creature(play: Play, piece: str) -> Creature:
    return content(play).bestiary[design_of(play.pieces[piece])]


def spare(play: Play, design: str) -> str:
    stock = play.copies(RESERVE, HIDDEN + design) or play.copies(BOX, HIDDEN + design)
    piece = stock[0] if stock else play.add(HIDDEN + design)
    play.change(piece, up=True, angle=0, tags=())
    return piece


def stand(play: Play, piece: str, sector: str, spot: str = "") -> str:
    play.move(piece, chart(play).tiles[sector].id, spot=spot)
    return piece


def put(play: Play, design: str, sector: str, spot: str = "") -> str:
    return stand(play, spare(play, design), sector, spot)


def stow(play: Play, piece: str) -> None:
    for rider in play.places.get(piece, ()):
        stow(play, rider)
    play.change(piece, up=True, angle=0, tags=())
    play.move(piece, RESERVE if role_of(play.pieces[piece]) in ("creature", "danger", "condition") else BOX)
