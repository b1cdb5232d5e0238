"""The Labyrinth as everyone sees it. Nothing here reads the Map, so the Hero's odds and mind may rest on it."""

from dataclasses import dataclass, field

from dreadtable.games.alone.pack.compass import COMPASS, PITCH, SHAPES, STAIRS, WAYS, turned
from dreadtable.games.alone.rules.board.hidden_map import role_of
from dreadtable.games.alone.rules.board.labyrinth import Point, is_copy, is_real, tiles
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.state import Piece


def next_to(point: Point, way: str) -> Point:
    return point[0] + WAYS[way][0], point[1] + WAYS[way][1]


@dataclass
class Spot:
    """A Revealed Sector. Its point is counted from where the Hero came onto this Level."""

    point: Point = (0, 0)
    kind: str = ""
    lit: bool = False
    ways: list[str] = field(default_factory=list)
    doors: dict[str, bool] = field(default_factory=dict)  # whether each is open
    things: list[Piece] = field(default_factory=list)

    def all(self, role: str) -> list[Piece]:
        return [piece for piece in self.things if role_of(piece) == role]


def _spot(play: Play, tile: Piece) -> Spot:
    kind = tile.component.removeprefix("tile-")
    spot = Spot((round(tile.x / PITCH), round(tile.y / PITCH)), kind, not tile.up)
    for piece in filter(is_copy, play.inside(tile.id)):
        if role_of(piece) != "door":
            spot.things.append(piece)
        elif piece.spot in COMPASS:
            spot.doors[turned(piece.spot, tile.angle)] = piece.up
    exits = [turned(way, tile.angle) for way in SHAPES[kind]] if kind in SHAPES else list(spot.doors)
    spot.ways = [way for way in COMPASS if way in exits]
    return spot


class HeroView:
    def __init__(self, play: Play) -> None:
        laid = [(tile.text, _spot(play, tile)) for tile in tiles(play) if is_real(tile)]
        self.spots = {spot.point: spot for stairs, spot in laid if not stairs}
        self.far_ends = {stairs: spot for stairs, spot in laid if stairs}
        self.here = next((spot for spot in self.spots.values() if spot.all("hero")), Spot())
        self.creatures = [piece for _, spot in laid for piece in spot.all("creature")]
        for spot in self.spots.values():  # A Door between two Revealed Sectors lies on only one of them.
            for way, is_open in spot.doors.items():
                if other := self.spots.get(next_to(spot.point, way)):
                    other.doors[turned(way, 180)] = is_open

    def toward(self, way: str) -> Spot | None:
        """The Sector a step from the Hero, if it is Revealed."""
        if way == STAIRS:
            return next((self.far_ends.get(stairs.component) for stairs in self.here.all(STAIRS)), None)
        return self.spots.get(next_to(self.here.point, way))

    def targets(self, in_sight: bool) -> list[Piece]:
        """The Creatures with the Hero, and perhaps those in the line of sight."""
        found = self.here.all("creature")
        for way in COMPASS if in_sight else ():
            at = self.here
            while way in at.ways and at.doors.get(way, True) and (at is self.here or way not in at.doors):
                if (beyond := self.spots.get(next_to(at.point, way))) is None:
                    break
                found += (at := beyond).all("creature")
        return found


@remembered
def hero_view(play: Play) -> HeroView:
    return HeroView(play)
