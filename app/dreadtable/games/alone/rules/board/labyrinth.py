"""The Labyrinth: the Revealed part of the Map, laid out for everyone round wherever the Hero came onto this Level.

A Sector is Revealed just when its tile lies on the table. All else there is copied from the Map.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from dreadtable.games.alone.pack.compass import COMPASS, PITCH, STAIRS, cell_of, level_of, sector_at, turned
from dreadtable.games.alone.pack.components import HIDDEN
from dreadtable.games.alone.pack.content import EVIL
from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.board.hidden_map import Map, design_of, map_of, role_of
from dreadtable.protocol.moments import Moment
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.edits.base import position
from dreadtable.table.layout import BOARD
from dreadtable.table.state import Piece

BEARINGS, SECRETS = "bearings", "secrets"  # a hidden piece: its spot is the Sector at (0, 0), its text the last copy
BEYOND, UNREVEALED, MEMORY = "beyond", "unrevealed", "remembered"
ELEMENTS = ("hero", "creature", "door", "stairs", "lcu", "danger", "condition", "goal", "scavenged")
Point = tuple[int, int]


class Element(NamedTuple):
    sector: str
    design: str
    up: bool
    way: str = ""  # a Door's


def _origin(play: Play) -> str:
    return play.pieces[BEARINGS].spot if BEARINGS in play.pieces else ""


def point_of(origin: str, sector: str) -> Point:
    (column, row), (left, top) = cell_of(sector), cell_of(origin)
    return (column - left) * PITCH, (row - top) * PITCH


def is_copy(piece: Piece, roles: Collection[str] = ELEMENTS) -> bool:
    return not piece.component.startswith(HIDDEN) and role_of(piece) in roles


def is_real(tile: Piece) -> bool:
    """Not a dark square, nor a remembered tile."""
    return tile.component != BEYOND and UNREVEALED not in tile.tags


def tiles(play: Play) -> list[Piece]:
    return [piece for piece in play.inside(BOARD) if is_copy(piece, ("tile", BEYOND))]


def sector_of(play: Play, tile: Piece) -> str:
    """The far end of Stairs lies apart, and is known by the Stairs' name."""
    the_map, origin = map_of(play), _origin(play)
    if not origin:
        return ""
    if tile.text:
        return the_map.stairs(tile.text, 3 - level_of(origin))
    column, row = cell_of(origin)
    sector = sector_at(level_of(origin), column + round(tile.x / PITCH), row + round(tile.y / PITCH))
    return sector if sector in the_map.tiles else ""


@remembered
def revealed(play: Play) -> dict[str, str]:
    """Each Revealed Sector's tile."""
    found = {sector_of(play, tile): tile.id for tile in tiles(play) if is_real(tile)}
    return {sector: tile for sector, tile in found.items() if sector}


def line_of_sight(play: Play) -> list[str]:
    """The Hero's Sector, and straight lines of Revealed Sectors from it. Stairs interrupt it (Line of Sight)."""
    the_map, known = map_of(play), revealed(play)
    return [the_map.hero, *(sector for way in COMPASS for sector in takewhile(known.__contains__, the_map.line(way)))]


def elements(the_map: Map, sectors: Collection[str]) -> Iterator[Element]:
    """What the Labyrinth should show. A Door to an Unrevealed Room is shown on its corridor."""
    for sector in sectors:
        tile, held = the_map.tiles[sector], the_map.contents[sector]
        yield Element(sector, design_of(tile), tile.up)
        things = (each for each in held if role_of(each) in ELEMENTS and role_of(each) != "door")
        yield from sorted(Element(sector, design_of(each), each.up) for each in things)
        for way, other in the_map.links[sector].items():
            if (door := the_map.doors.get((sector, way))) and (door.place == tile.id or other not in sectors):
                yield Element(sector, "door", door.up, way)


def element_of(piece: Piece, tile: Piece, sector: str) -> Element:
    way = turned(piece.spot, tile.angle) if piece.spot in COMPASS and role_of(piece) == "door" else ""
    return Element(sector, design_of(piece), piece.up, way)


def last_copy(play: Play) -> list[Element]:
    lines = (line.split(" ") for line in play.pieces[BEARINGS].text.splitlines()) if _origin(play) else ()
    return [Element(sector, design, up == "up", way) for sector, design, up, way in lines]


def _take_away(play: Play, piece: str) -> None:
    for rider in play.inside(piece):
        if is_copy(rider, (*ELEMENTS, "tile", BEYOND)):
            _take_away(play, rider.id)
        else:
            play.move(rider.id, BOARD, *position(play, rider.id))
    play.remove(piece)


def _points(the_map: Map, origin: str, sectors: Collection[str]) -> dict[str, Point]:
    """In an order that does not depend on where they lie on the Map."""
    near = {sector: point_of(origin, sector) for sector in sorted(sectors) if level_of(sector) == level_of(origin)}
    right, top = max(x for x, _ in near.values()) + 5 * PITCH // 2, min(y for _, y in near.values())
    ends = (the_map.stairs(design, 3 - level_of(origin)) for design in ("stairs-a", "stairs-b"))
    return near | {end: (right, top + n * 3 * PITCH // 2) for n, end in enumerate(e for e in ends if e in sectors)}


def _lay_tiles(play: Play, origin: str, points: dict[str, Point], old: dict[str, str]) -> dict[str, str]:
    the_map, laid = map_of(play), {}
    for sector, (x, y) in points.items():
        true = the_map.tiles[sector]
        kept = sector in old and play.pieces[old[sector]].component == design_of(true)
        laid[sector] = old[sector] if kept else play.add(design_of(true), BOARD)
        apart = design_of(the_map.here(STAIRS, sector)[0]) if level_of(sector) != level_of(origin) else ""
        play.change(laid[sector], x=x, y=y, angle=true.angle, up=true.up, text=apart)
    return laid


def _lay_elements(play: Play, laid: dict[str, str], wanted: Iterable[Element]) -> None:
    """A piece that has left one Sector for another stays the same piece, so that it is seen to move."""
    sectors = {tile: sector for sector, tile in laid.items()}
    missing, surplus = [each for each in wanted if not each.design.startswith("tile-")], list[Piece]()
    for tile in tiles(play):
        for piece in filter(is_copy, play.inside(tile.id)):
            element = element_of(piece, tile, sectors.get(tile.id, ""))
            missing.remove(element) if element in missing else surplus.append(piece)
    surplus += filter(is_copy, play.inside(BOARD))
    for sector, design, up, way in missing:
        alike = [piece for piece in surplus if piece.component == design]
        if way:  # A Door never travels.
            near = position(play, laid[sector])
            alike = [p for p in alike if sum(map(lambda a, b: abs(a - b), position(play, p.place), near)) <= PITCH]
        piece = alike[0] if alike else play.pieces[play.add(design)]
        surplus = [each for each in surplus if each is not piece]
        play.move(piece.id, laid[sector], spot=turned(way, -play.pieces[laid[sector]].angle) if way else "")
        play.flip(piece.id, up)
    for piece in surplus:
        _take_away(play, piece.id)


def _lay_unknown(play: Play, origin: str, laid: dict[str, str]) -> None:
    """A dark square at each way out and, by the house rule, a faded tile for each Sector once seen."""
    the_map, level, wanted = map_of(play), level_of(origin), dict[Point, tuple[str, int]]()
    for sector, tile in the_map.tiles.items():
        if sector not in laid and level_of(sector) == level:
            if MEMORY in tile.tags:
                wanted[point_of(origin, sector)] = design_of(tile), tile.angle
            elif any(to in laid for way, to in the_map.links[sector].items() if way != STAIRS):
                wanted[point_of(origin, sector)] = BEYOND, 0
    for tile in tiles(play):
        if UNREVEALED in tile.tags and wanted.get((tile.x, tile.y)) == (tile.component, tile.angle):
            del wanted[tile.x, tile.y]
        elif tile.id not in laid.values():
            _take_away(play, tile.id)
    for (x, y), (design, angle) in wanted.items():
        play.change(play.add(design, BOARD), x=x, y=y, angle=angle, tags=(UNREVEALED,))


def draw(play: Play, reveal: Iterable[str] = (), forget: Collection[str] = (), afresh: bool = False) -> None:
    """Brings the Labyrinth up to date. A Revealed Sector shows all its Elements (Revealed and Unrevealed). On a new
    Level, only the Sector with the Stairs just left is kept (Using Stairs).
    """
    the_map, origin, old = map_of(play), _origin(play), revealed(play)
    if not the_map.hero:
        return
    sectors = {the_map.hero, *(sector for sector in (*old, *reveal) if sector not in forget)}
    if not origin or level_of(origin) != level_of(the_map.hero):
        if origin:
            marks.LEVEL_CHANGES.add(play, 1)
        origin, sectors = the_map.hero, sectors & {the_map.hero, the_map.links[the_map.hero].get(STAIRS, "")}
    points = _points(the_map, origin, sectors)
    wanted = list(elements(the_map, points))
    copy = "\n".join(f"{sector} {design} {'up' if up else 'down'} {way}" for sector, design, up, way in wanted)
    if BEARINGS not in play.pieces:
        play.add(BEARINGS, SECRETS)
    if afresh or copy != play.pieces[BEARINGS].text:
        for sector in old.keys() - points.keys() if play.option("memory") == "keep" else ():
            play.tag(the_map.tiles[sector].id, MEMORY)
        play.change(BEARINGS, spot=origin, text=copy)
        laid = _lay_tiles(play, origin, points, old)
        _lay_elements(play, laid, wanted)
        _lay_unknown(play, origin, laid)


def tell(
    play: Play, text: str, cue: str = "", about: Iterable[str] = (), fades: bool = False, moment: Moment | None = None
) -> None:
    """Updates the Labyrinth, and tells everyone. A line that `fades` says something of the Map's shape."""
    draw(play)
    play.say(text, cue, about=about, fades=fades and play.option("memory") == "forget", moment=moment)


def tell_evil(play: Play, text: str) -> None:
    draw(play)
    play.say(f"{{eye_off}} {text}", seat=EVIL)


def forget(play: Play, sectors: Collection[str], text: str) -> None:
    """Removes Sectors from the Labyrinth, which makes them Unrevealed again (Labyrinth Cleanup)."""
    draw(play, forget=sectors)
    if play.option("memory") == "forget":
        play.binding = "Sectors have been removed since, and undo would show them again."
    play.say(text, "forget" if play.option("memory") == "forget" else "fall")


def copies(play: Play, role: str, sector: str) -> dict[str, str]:
    """Each piece of a Revealed Sector, with the one on the Map that it stands for."""
    shown = [each for each in play.inside(revealed(play).get(sector, "")) if is_copy(each, (role,))]
    true, found = map_of(play).here(role, sector), {}
    for piece in shown:
        if match := next((each for each in true if (design_of(each), each.up) == (piece.component, piece.up)), None):
            found[piece.id] = match.id
            true.remove(match)
    return found
