"""What a house's rooms show besides their tiles: a name that stays upright, and the colour of fire or darkness."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface, Vector2

from dreadtable.art import plans
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.theme import BONE, BRASS
from dreadtable.table.maps.floorplan import CELL, HALF, Point
from dreadtable.table.words import literal
from dreadtable.ui.table.arrangement import Arrangement

Stamp = tuple[Surface, Vector2]  # and its top left, from the board's origin


@lru_cache(maxsize=64)
def _nameplate(b: Brush, name: str, room: int) -> Surface:
    words = b.text(literal(name), 16, BONE, "bold", room)
    plate = b.plate((words.width / b.k + 16, 22), "#120e0cd8", 4, BRASS + "80", 1)
    put(plate, words, plate.get_rect().center)
    return plate


@lru_cache(maxsize=24)
def _wash(b: Brush, cells: frozenset[Point], colour: str) -> Surface:
    size = (max(x for x, _ in cells) + 1) * HALF, (max(y for _, y in cells) + 1) * HALF
    sheet = b.blank(size)
    for rect in plans.cell_rects(cells, 7):
        sheet.fill(colour, b.rect(*rect))
    return b.weather(sheet, (26, 26), 110)


def _turned(table: Arrangement, spaces: Sequence[str]) -> list[Vector2]:
    cells = (cell for space in spaces for cell in table.spaces.board_map.spaces[space])
    return [round(Vector2(cell).rotate(table.camera.angle)) for cell in cells]


def washes(table: Arrangement) -> list[Stamp]:
    house, k, found = table.spaces.house, table.camera.k, []
    if house is None:
        return []
    washed = ((house.room_of.get(table.spaces.of(p)), p.printed.wash) for p in table.board.placed if p.printed.wash)
    for room, colour in sorted({(room, colour) for room, colour in washed if room}):
        turned = _turned(table, house.rooms[room])
        corner = Vector2(min(cell.x for cell in turned) - 1, min(cell.y for cell in turned) - 1)
        cells = frozenset((int(cell.x - corner.x), int(cell.y - corner.y)) for cell in turned)
        found.append((_wash(Brush(k), cells, colour), corner * HALF * k))
    return found


def names(table: Arrangement) -> list[Stamp]:
    house, k, found = table.spaces.house, table.camera.k, []
    if house is None:
        return []
    b = Brush(min(table.frame.b.k * 1.25, k * 1.3))
    for room, spaces in house.rooms.items():
        turned = _turned(table, spaces)
        row = [cell for cell in turned if cell.y == min(each.y for each in turned)]
        plate = _nameplate(b, house.areas[room].name, round((len(row) * CELL - 34) * k / b.k))
        top = (sum(row, Vector2()) / len(row) * HALF - Vector2(0, HALF - 10)) * k
        found.append((plate, top - Vector2(plate.width / 2, 0)))
    return found
