"""Hands may change either board. What they changed on the Labyrinth alone is carried over to the Map."""

from collections import Counter

from dreadtable.games.alone import labyrinth
from dreadtable.games.alone.chart import chart, design_of, put, stand, stow
from dreadtable.games.alone.labyrinth import Element, element_of, is_copy
from dreadtable.referee.play import Play


def _lying(play: Play) -> Counter[Element]:
    found = Counter[Element]()
    for tile in labyrinth.tiles(play):
        if sector := labyrinth.sector_of(play, tile):
            pieces = [*[tile] * labyrinth.is_real(tile), *filter(is_copy, play.inside(tile.id))]
            found.update(element_of(piece, tile, sector) for piece in pieces)
    return found


def _add(play: Play, element: Element, lifted: list[str]) -> None:
    plan, (sector, design, up, way) = chart(play), element
    if design == design_of(plan.tiles[sector]):
        play.flip(plan.tiles[sector].id, up)
    elif door := plan.doors.get((sector, way)):
        play.flip(door.id, up)
    elif not design.startswith(("tile-", "door", "hero-")):
        piece = next((each for each in lifted if design_of(play.pieces[each]) == design), "")
        lifted[:] = [each for each in lifted if each != piece]
        play.flip(stand(play, piece, sector) if piece else put(play, design, sector), up)


def reconcile(play: Play) -> None:
    plan, was, now = chart(play), Counter(labyrinth.last_copy(play)), _lying(play)
    known = {each.sector for each in was} & labyrinth.revealed(play).keys()
    true, lifted = Counter(labyrinth.elements(plan, known)), list[str]()
    for sector, design, up, _ in ((was - now) & true).elements():
        if not design.startswith(("tile-", "door", "hero-")):
            alike = (p.id for p in plan.contents[sector] if (design_of(p), p.up) == (design, up))
            lifted.append(next(piece for piece in alike if piece not in lifted))
    hero_stayed = any(each.design.startswith("hero-") and each.sector == plan.hero for each in was)
    for element in (now - was - (true - was)).elements():
        if element.design.startswith("hero-") and hero_stayed:
            stand(play, plan.here("hero")[0].id, element.sector)
        elif element.sector in known:
            _add(play, element, lifted)
    for piece in lifted:
        stow(play, piece)
    labyrinth.draw(play, afresh=True)
