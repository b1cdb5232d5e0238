"""Turns drags, keys and the right-click menu into hand edits."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Vector2

from dreadtable.table.edits import Count, Draw, Edit, Flip, Move, Roll, Shuffle, Turn
from dreadtable.table.layout import BOARD, Place
from dreadtable.table.words import literal
from dreadtable.ui.tabletop.answers import cell_at, names_under
from dreadtable.ui.tabletop.arrangement import Arrangement, Placed

SNAP_REACH = 34


class Deed(NamedTuple):
    label: str
    key: str
    edits: list[Edit]


def _accepts(place: Place, placed: Placed) -> bool:
    return not place.accepts or placed.piece.kind in place.accepts or placed.piece.component in place.accepts


def for_drop(table: Arrangement, held: Placed, point: Vector2) -> list[Edit]:
    """`held` is where the piece was let go. Nothing comes back if it has no place there."""
    if table.frame.board.collidepoint(point):
        return [_onto_board(table, held, point)]
    places = [table.kit.places[name] for name in names_under(table, point) if name in table.kit.places]
    if table.frame.stage.collidepoint(point):
        staged = [place for place in table.kit.places.values() if place.staged]
        places += [place for owner in (table.view.seat, 0) for place in staged if place.owner == owner]
    place = next((place for place in places if _accepts(place, held)), None)
    if place is None:
        return []
    edits: list[Edit] = (
        [] if held.piece.place == place.id and place.arrangement == "track" else [Move(held.piece.id, place.id)]
    )
    if place.arrangement == "track":
        edits.append(Count(held.piece.id, cell_at(table, place.id, point)))
    return edits


def _onto_board(table: Arrangement, held: Placed, point: Vector2) -> Move:
    at, name = table.camera.to_board(held.at), held.piece.id
    if held.is_tile:
        across, down = table.frame.layout.grid
        return Move(name, BOARD, round(at.x / across) * across, round(at.y / down) * down)
    tile = next((placed for placed in table.under(point) if placed.is_tile), None)
    if tile is None:
        return Move(name, BOARD, round(at.x), round(at.y))
    if held.is_figure:
        return Move(name, tile.piece.id)
    offset = (at - table.camera.to_board(tile.at)).rotate(-tile.look.angle)
    spots = [
        spot
        for spot in (tile.printed.spots if tile.piece.up else tile.printed.back_spots)
        if spot.accepts == held.piece.kind
    ]
    nearest = min(spots, key=lambda spot: offset.distance_to((spot.x, spot.y)), default=None)
    if nearest and (len(spots) == 1 or offset.distance_to((nearest.x, nearest.y)) < SNAP_REACH):
        return Move(name, tile.piece.id, spot=nearest.id)
    return Move(name, tile.piece.id, round(offset.x), round(offset.y))


def deeds(table: Arrangement, placed: Placed) -> Iterator[Deed]:
    """All that can be done to a piece without dragging it."""
    piece, printed = placed.piece, placed.printed
    place, company = table.kit.places.get(piece.place), table.contents[piece.place]
    if printed.back:
        yield Deed(
            ("Stand up" if placed.look.face.lying else "Lay down") if placed.is_figure else "Flip",
            "f",
            [Flip(piece.id)],
        )
    if printed.turn_step and placed.on_board and printed.face.style != "die":
        yield Deed("Turn left", "q", [Turn(piece.id, -1)])
        yield Deed("Turn right", "e", [Turn(piece.id)])
    if printed.face.style == "die":
        yield Deed("Roll", "r", [Roll((piece.id,))])
        if place and place.arrangement == "dice" and len(company) > 1:
            yield Deed("Roll the row", "", [Roll(tuple(die.id for die in company))])
    if printed.values:
        yield Deed("Count up", "+", [Count(piece.id, piece.value + 1)])
        yield Deed("Count down", "-", [Count(piece.id, piece.value - 1)])
    if place and printed.secret and len(company) > 1:
        yield Deed("Shuffle", "r", [Shuffle(place.id)])
    if place and place.deals_to:
        yield Deed("Draw", "1", [Draw(place.id, place.deals_to)])
    for other in table.kit.places.values():
        if other is not place and _accepts(other, placed):
            if other.staged and other.owner:
                yield Deed(f"To {literal(other.label)}", "", [Move(piece.id, other.id)])
            elif other.arrangement == "supply":
                yield Deed("Back to the supply", "", [Move(piece.id, other.id)])
            elif other.deals_to and place and not place.owner:
                gather: list[Edit] = [Move(each.id, other.id) for each in company]
                yield Deed(f"Shuffle all into {literal(other.label)}", "", [*gather, Shuffle(other.id)])


def for_key(table: Arrangement, placed: Placed, key: str) -> list[Edit]:
    place = table.kit.places.get(placed.piece.place)
    if key in tuple("0123456789"):
        if place and place.deals_to:
            return [Draw(place.id, place.deals_to, int(key) or 10)]
        return [Count(placed.piece.id, int(key))] if placed.printed.values else []
    return next((deed.edits for deed in deeds(table, placed) if deed.key == key.replace("=", "+")), [])
