"""The map that the planned tiles on the board make together: its spaces, ways, ranges and lines of sight."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from dreadtable.table.draft import Draft
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.floorplan import CELL, HALF, SOLID, Point, beside, floorplan
from dreadtable.table.maps.search import distances
from dreadtable.table.maps.sightlines import Passage, edges_met

PRINTED: dict[str, Passage] = {"wall": "wall", "window": "wall", "breach": "portal", "line": "open", "doorway": "open"}
TIGHTEST = ("wall", "shut", "portal", "open")


class Tile(NamedTuple):
    id: str
    rows: tuple[str, ...]
    x: int
    y: int
    angle: int


class Barrier(NamedTuple):
    id: str
    tile: str
    spot: str
    role: str  # wall, breach, shut or ajar


class Sight(NamedTuple):
    seen: frozenset[str]
    blocks: frozenset[Point]  # the walls and shut doors that end a line
    limits: frozenset[Point]  # the open doors and breaches that show only the space beyond


def space_name(tile: str, space: str) -> str:
    return f"{tile}@{space}"


def parts_of(name: str) -> tuple[str, str]:
    """A space's tile and letter. Any other name comes back whole, with no letter."""
    tile, _, space = name.partition("@")
    return tile, space


def steps_from(start: str, links: Mapping[str, Collection[str]]) -> dict[str, int]:
    return distances(start, lambda space: links.get(space, ()))


class BoardMap:
    """Points are the whole board's, in half cells."""

    def __init__(self, tiles: Iterable[Tile], barriers: Iterable[Barrier]) -> None:
        self.tiles = {tile.id: tile for tile in tiles}
        self.cells: dict[Point, str] = {}
        self.spaces: dict[str, list[Point]] = {}
        self.edges: dict[Point, Passage] = {}
        self.spots: dict[Point, list[tuple[str, str]]] = {}  # where on its tile or tiles a token covers an edge
        self.overlapping: list[str] = []
        for tile in self.tiles.values():
            self._lay(tile)
        self.tokens: dict[Point, str] = {}
        self.roles: dict[str, str] = {}  # of those tokens
        for barrier in barriers:
            self._bar(barrier)
        self.touching: dict[str, dict[str, list[Point]]] = {space: {} for space in self.spaces}
        self.ways: dict[str, dict[str, str]] = {space: {} for space in self.spaces}  # with the shut door, if any
        self.doors: dict[str, dict[str, str]] = {space: {} for space in self.spaces}  # shut ones, with what is beyond
        for edge in self.edges:
            self._link(edge)
        self._ranges: dict[str, dict[str, int]] = {}
        self._walks: dict[str, dict[str, int]] = {}
        self._sights: dict[str, Sight] = {}

    def point(self, tile: Tile, local: Point) -> Point:
        width, height = floorplan(tile.rows).span
        x, y = local
        for _ in range(round(tile.angle / 90) % 4):
            x, y, width, height = height - y, x, height, width
        left, top = tile.x - width * HALF // 2, tile.y - height * HALF // 2
        return x + 2 * ((left + HALF) // CELL), y + 2 * ((top + HALF) // CELL)

    def _lay(self, tile: Tile) -> None:
        plan = floorplan(tile.rows)
        if any(self.point(tile, cell) in self.cells for cell in plan.cells):
            self.overlapping.append(tile.id)
            return
        for space, cells in plan.spaces.items():
            name = space_name(tile.id, space)
            self.spaces[name] = [self.point(tile, cell) for cell in cells]
            self.cells |= dict.fromkeys(self.spaces[name], name)
        for stretch in plan.stretches.values():
            for edge in (self.point(tile, local) for local in stretch.edges):
                self.edges[edge] = min(PRINTED[stretch.kind], self.edges.get(edge, "open"), key=TIGHTEST.index)
                self.spots.setdefault(edge, []).append((tile.id, stretch.id))

    def _bar(self, barrier: Barrier) -> None:
        tile = self.tiles[barrier.tile]
        stretch = floorplan(tile.rows).stretches.get(barrier.spot)
        if stretch is None or tile.id in self.overlapping:
            return
        for edge in (self.point(tile, local) for local in stretch.edges):
            if barrier.role != "breach" or stretch.kind in SOLID or self.edges[edge] != "open":
                self.edges[edge] = "wall" if barrier.role == "wall" else "shut" if barrier.role == "shut" else "portal"
            self.tokens[edge], self.roles[barrier.id] = barrier.id, barrier.role

    def _link(self, edge: Point) -> None:
        one, other = (self.cells.get(cell, "") for cell in beside(edge))
        if not one or not other:
            self.edges[edge] = "wall"  # a way out of the map leads nowhere
        elif one != other:
            for here, there in ((one, other), (other, one)):
                self.touching[here].setdefault(there, []).append(edge)
                if self.edges[edge] == "shut":
                    self.doors[here][self.tokens[edge]] = there
                    self.ways[here].setdefault(there, self.tokens[edge])
                elif self.edges[edge] != "wall":
                    self.ways[here][there] = ""

    def ranges(self, space: str) -> dict[str, int]:
        """Steps across shared edges, walls included."""
        return self._ranges.get(space) or self._ranges.setdefault(space, steps_from(space, self.touching))

    def walks(self, space: str) -> dict[str, int]:
        """Steps by gaps and doors, shut or not."""
        return self._walks.get(space) or self._walks.setdefault(space, steps_from(space, self.ways))

    def sees(self, space: str, other: str) -> bool:
        return space == other or self.ways.get(space, {}).get(other) == "" or other in self.sight(space).seen

    def sight(self, space: str) -> Sight:
        if space not in self._sights:
            met = set(edges_met(self.spaces.get(space, ()), self.edges))
            self._sights[space] = Sight(
                frozenset((space, *(self.cells[cell] for edge, cell in met if self.edges[edge] in ("open", "portal")))),
                frozenset(edge for edge, _ in met if self.edges[edge] in ("wall", "shut")),
                frozenset(edge for edge, _ in met if self.edges[edge] == "portal"),
            )
        return self._sights[space]


@lru_cache(maxsize=8)
def map_from(tiles: tuple[Tile, ...], barriers: tuple[Barrier, ...]) -> BoardMap:
    return BoardMap(tiles, barriers)


def map_of(draft: Draft) -> BoardMap:
    if not isinstance(draft.map, BoardMap):
        draft.map = _survey(draft)
    return draft.map


def _survey(draft: Draft) -> BoardMap:
    components, pieces = draft.kit.components, draft.pieces
    tiles: list[Tile] = []
    barriers: list[Barrier] = []
    for tile in draft.inside(BOARD):
        if plan := components[tile.component].face.plan:
            tiles.append(Tile(tile.id, plan.rows, tile.x, tile.y, tile.angle))
            for name in draft.places.get(tile.id, ()):
                piece = pieces[name]
                if roles := components[piece.component].barrier:
                    barriers.append(Barrier(name, tile.id, piece.spot, roles[not piece.up]))
    return map_from(tuple(tiles), tuple(sorted(barriers)))


def space_of(draft: Draft, name: str) -> str:
    """The space that a piece is in, or "" if it is off the map."""
    piece = draft.pieces.get(name)
    tile = draft.pieces.get(piece.place) if piece else None
    if piece is None or tile is None:
        return ""
    plan = draft.kit.components[tile.component].face.plan
    if plan is None:
        return space_of(draft, tile.id)
    known = piece.spot in plan.letters
    letter = piece.spot if known else floorplan(plan.rows).space_at(piece.x, piece.y)
    return f"{tile.id}@{letter}" if letter and tile.place == BOARD else ""


def put(draft: Draft, piece: str, space: str) -> None:
    tile, letter = parts_of(space)
    draft.move(piece, tile, spot=letter)


def space_title(draft: Draft, space: str) -> str:
    tile, letter = parts_of(space)
    plan = draft.component(tile).face.plan if tile in draft.pieces else None
    return next((area.name for area in (plan.areas if plan else ()) if area.id == letter), "nowhere")
