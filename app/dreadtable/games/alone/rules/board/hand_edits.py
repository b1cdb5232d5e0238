"""Hands may change either board. What they changed on the Labyrinth alone is carried over to the Map."""

from collections import Counter

from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of, put, put_away, stand
from dreadtable.games.alone.rules.board.labyrinth import Element, element_of, is_copy
from dreadtable.referee.play import Play


def _lying(play: Play) -> Counter[Element]:
    found = Counter[Element]()
    for tile in labyrinth.tiles(play):
        if sector := labyrinth.sector_of(play, tile):
            pieces = [tile] if labyrinth.is_real(tile) else []
            pieces += filter(is_copy, play.inside(tile.id))
            found.update(element_of(piece, tile, sector) for piece in pieces)
    return found


def _add(play: Play, element: Element, lifted: list[str]) -> None:
    the_map, (sector, design, up, way) = map_of(play), element
    if design == design_of(the_map.tiles[sector]):
        play.flip(the_map.tiles[sector].id, up)
    elif door := the_map.doors.get((sector, way)):
        play.flip(door.id, up)
    elif not design.startswith(("tile-", "door", "hero-")):
        piece = next((each for each in lifted if design_of(play.pieces[each]) == design), "")
        lifted[:] = [each for each in lifted if each != piece]
        play.flip(stand(play, piece, sector) if piece else put(play, design, sector), up)


def reconcile(play: Play) -> None:
    the_map, was, now = map_of(play), Counter(labyrinth.last_copy(play)), _lying(play)
    known = {each.sector for each in was} & labyrinth.revealed(play).keys()
    true, lifted = Counter(labyrinth.elements(the_map, known)), list[str]()
    for sector, design, up, _ in ((was - now) & true).elements():
        if not design.startswith(("tile-", "door", "hero-")):
            alike = (p.id for p in the_map.contents[sector] if (design_of(p), p.up) == (design, up))
            lifted.append(next(piece for piece in alike if piece not in lifted))
    hero_stayed = any(each.design.startswith("hero-") and each.sector == the_map.hero for each in was)
    for element in (now - was - (true - was)).elements():
        if element.design.startswith("hero-") and hero_stayed:
            stand(play, the_map.here("hero")[0].id, element.sector)
        elif element.sector in known:
            _add(play, element, lifted)
    for piece in lifted:
        put_away(play, piece)
    labyrinth.draw(play, afresh=True)
