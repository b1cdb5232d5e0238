"""Where a story lays its tiles, and which doors it seals."""

from dreadtable.games.mansions_of_madness.pack.content import Content, Story
from dreadtable.table.maps.board_map import Tile
from dreadtable.table.maps.floorplan import CELL, floorplan
from dreadtable.table.maps.house import Door, House

OUTSIDE = "outside"


def tiles_of(pack: Content, now: Story) -> list[Tile]:
    found = []
    for laid in now.tiles:
        rows = pack.map_tiles[f"tile-{laid.tile}"].rows
        width, height = floorplan(rows).size[:: -1 if laid.angle % 180 else 1]
        found.append(
            Tile(f"tile-{laid.tile}", rows, laid.x * CELL + width // 2, laid.y * CELL + height // 2, laid.angle)
        )
    return found


def doors_between(plan: House, pair: tuple[str, str]) -> list[Door]:
    def names(door: Door) -> list[str]:
        return sorted(plan.areas[space].room if space else OUTSIDE for space in door.between)

    return [door for door in plan.sealable if names(door) == sorted(pair)]
