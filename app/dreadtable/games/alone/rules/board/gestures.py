"""Which piece is clicked or dragged to pick a Sector, a way out or a Door."""

from dreadtable.games.alone.pack.compass import STAIRS, turned
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import sector_title
from dreadtable.games.alone.rules.board.hidden_map import creature, map_of
from dreadtable.games.alone.rules.board.labyrinth import Element, element_of
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def hero_figure(play: Play) -> str:
    return next(iter(labyrinth.copies(play, "hero", map_of(play).hero)), "")


def way_out(play: Play, way: str) -> str:
    """The piece to click, to go or look that way."""
    the_map = map_of(play)
    to = the_map.links[the_map.hero].get(way)
    found = (tile.id for tile in labyrinth.tiles(play) if labyrinth.sector_of(play, tile) == to)
    return next(found, "") or next(iter(labyrinth.copies(play, STAIRS, the_map.hero) if way == STAIRS else ()), "")


def clicks(play: Play, way: str) -> tuple[Gesture, ...]:
    """On a way out, or on a Creature that hides it."""
    to = way_out(play, way)
    return Gesture(to), *(Gesture(each.id) for each in play.inside(to) if labyrinth.is_copy(each, ("creature",)))


def door_piece(play: Play, way: str) -> str:
    """On the Labyrinth, where it lies on one of its two Sectors."""
    the_map = map_of(play)
    near = Element(the_map.hero, "door", True, way)
    far = Element(the_map.links[the_map.hero][way], "door", True, turned(way, 180))
    for side in (near, far):
        for piece in play.inside(tile := labyrinth.revealed(play).get(side.sector, "")):
            if element_of(piece, play.pieces[tile], side.sector)._replace(up=True) == side:
                return piece.id
    return ""


def sector_option(play: Play, sector: str, why: str = "", rule: str = "") -> Option:
    """For Evil, on the Map."""
    label = f"{literal(sector_title(play, sector))} {sector}"
    return Option(ids.At(sector).id, label, Gesture(map_of(play).tiles[sector].id), why_not=why, rule=rule)


def drag_option(play: Play, option: str, piece: str, path: tuple[str, ...], note: str = "") -> Option:
    """For Evil to drag a Creature along a path on the Map."""
    tiles = tuple(map_of(play).tiles[sector].id for sector in path)
    label = f"{literal(creature(play, piece).name)} to {path[-1]}"
    return Option(option, label, Gesture(piece, tiles[-1], tiles), odds=note)
