"""Turns letting go of pieces into hand edits."""

from collections.abc import Collection, Sequence

from pygame import Vector2

from dreadtable.table.common_pieces import BAG, PILE
from dreadtable.table.components import BARRIER
from dreadtable.table.edits import AnyEdit, Count, Flip, Group, Move, Turn
from dreadtable.table.layout import BOARD, TILE_GAP, Place
from dreadtable.table.maps.board_map import parts_of
from dreadtable.table.maps.floorplan import floorplan
from dreadtable.ui.table.input.grip import Grip
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.table.showing.gestures import cell_at, names_under

SNAP_REACH = 34
STACK_REACH = 0.45  # of a piece's width, between centres


def accepts(place: Place, placed: Placed) -> bool:
    return not place.accepts or placed.piece.kind in place.accepts or placed.piece.component in place.accepts


def for_drop(table: Arrangement, grip: Grip, free: bool) -> list[AnyEdit]:
    """`free` turns snapping and stacking off. Nothing comes back if the pieces have no place there."""
    held, point = grip.held, grip.last
    handling: list[AnyEdit] = [Turn(each.piece.id, grip.turns) for each in held if grip.turns]
    handling += [Flip(each.piece.id) for each in held if grip.flipped and each.printed.back]
    if table.is_board_at(point):
        moves = _onto_board(table, grip, free)
    else:
        moves = _into_panel(table, held, grip.lifted[-1], point, grip.under)
    return handling + moves if moves else []


def _into(
    table: Arrangement, held: Sequence[Placed], place: str, point: Vector2, row: bool, under: bool
) -> list[AnyEdit]:
    """In a row or a spread, cards land where they are dropped."""
    names = [each.piece.id for each in held]
    if not row:
        return [Move(name, place, under=under) for name in (names[::-1] if under else names)]
    others = [table.by_key[card.key] for card in table.seen.inside(place) if card.id not in names]
    nearest = min(range(len(others)), key=lambda n: others[n].at.distance_to(point), default=0)
    onward = others[1].at - others[0].at if len(others) > 1 else Vector2(1, 0)
    index = nearest + int(bool(others) and (point - others[nearest].at).dot(onward) > 0)
    return [Move(name, place, index=index + offset) for offset, name in enumerate(names)]


def _into_panel(table: Arrangement, held: Sequence[Placed], face: Placed, point: Vector2, under: bool) -> list[AnyEdit]:
    places = [table.kit.places[name] for name in names_under(table, point) if name in table.kit.places]
    if (
        places
        and places[0].arrangement == "slots"
        and face.printed.face.style == "token"
        and not accepts(places[0], face)
    ):
        for card in (each for each in table.under(point) if each.piece.place == places[0].id):
            return [Move(each.piece.id, card.piece.id) for each in held]
    if table.is_stage_at(point):
        staged = [place for place in table.kit.places.values() if place.staged]
        places += [place for owner in (table.view.seat, 0) for place in staged if place.owner == owner]
    seats = (panel.seat for panel in table.layout.panels if panel.id == table.hud.panel_at(point) and panel.seat)
    places += [place for seat in seats for place in table.kit.places.values() if place.owner == seat]
    place = next((place for place in places if accepts(place, face)), None)
    if place is None:
        return []
    if place.arrangement != "track":
        return _into(table, held, place.id, point, place.arrangement == "row" and place.id in table.zones, under)
    moves: list[AnyEdit] = [] if face.piece.place == place.id else [Move(face.piece.id, place.id)]
    return [*moves, Count(face.piece.id, cell_at(table, place.id, point))]


def _onto_board(table: Arrangement, grip: Grip, free: bool) -> list[AnyEdit]:
    held, face = grip.held, grip.moved(grip.lifted[-1])
    lifted = {placed.piece.key for placed in (*grip.lifted, *grip.pieces)}
    top = next((placed for placed in table.under(grip.last) if placed.piece.key not in lifted), None)
    place = table.kit.places.get(held[0].piece.place)
    deck = len(held) > 1 and place is not None and place.arrangement == "pile"  # a panel's whole pile
    single = deck or len(held) == 1
    if top and top.look.form == "pip":
        top = table.by_id[top.piece.place]
    if top and top.is_figure and table.spaces.of(top) and face.printed.face.style == "token" and not free:
        return [Move(each.piece.id, top.piece.id) for each in held]
    if top and not free and all(each.piece.component != BAG for each in held):
        pile = table.pile_of(top)
        alike = single and top.look.size == face.look.size and not face.is_figure and (not face.is_tile or pile)
        if top.piece.component == BAG:
            return _into(table, held, top.piece.id, grip.last, False, False)
        if pile and alike:
            return _into(table, held, pile.piece.id, grip.last, "spread" in pile.piece.tags, grip.under)
        near = top.at.distance_to(face.at) < top.rect.width * STACK_REACH
        if alike and near and not top.piece.locked and not top.piece.spot and not top.printed.values:
            names = [each.piece.id for each in held]
            return [Group((*names, top.piece.id) if grip.under else (top.piece.id, *names), *_whole(top.point))]
    if deck:
        return [Group(tuple(each.piece.id for each in held), *_whole(table.camera.to_board(face.at)))]
    return [_rest(table, each, grip.last if single else each.at, lifted, free) for each in held]


def _whole(point: Vector2) -> tuple[int, int]:
    return round(point.x), round(point.y)


def _overlaps_loose_piece(table: Arrangement, held: Placed, lifted: Collection[int]) -> bool:
    near = table.board.in_window(held.rect)
    loose = (each for each in near if each.piece.place == BOARD and not each.is_tile and not each.is_figure)
    return any(each.piece.key not in lifted and each.rect.colliderect(held.rect) for each in loose)


def _rest(table: Arrangement, held: Placed, aim: Vector2, lifted: Collection[int], free: bool) -> Move:
    at, name = table.camera.to_board(held.at), held.piece.id
    if plan := held.printed.face.plan:  # Its cells must line up with its neighbours' for the referee to read the map.
        step = 1 if free else min(held.look.size) // 2
        return Move(
            name,
            BOARD,
            *floorplan(plan.rows).centre(round(at.x / step) * step, round(at.y / step) * step, held.piece.angle),
        )
    for slot in table.under(aim, on_board=True) if held.is_tile and not free else ():
        if spot := next((s for s in slot.printed.spots if held.piece.kind.endswith(s.accepts)), None):
            return Move(name, slot.piece.id, spot=spot.id)
    if held.is_tile and not free and held.printed.face.style != "board":
        across, down = (side + TILE_GAP for side in held.look.size)
        return Move(name, BOARD, round(at.x / across) * across, round(at.y / down) * down)

    def carries(other: Placed) -> bool:
        flat = other.is_tile or other.printed.face.style in ("card", "story", "note", "flat")
        flat &= other.is_tile or not table.spaces.of(other)  # A room's cards carry nothing.
        if any(spot.accepts == held.piece.kind for spot in other.printed.spots) and not other.is_tile:
            return other.piece.key not in lifted
        larger = other.is_tile or held.is_figure or max(other.look.size) > max(held.look.size)
        return flat and larger and other.piece.key not in lifted and table.pile_of(other) is None

    carrier = next(filter(carries, table.under(aim, on_board=True)), None)
    if carrier is None or held.is_tile or held.piece.component in (PILE, BAG):
        return Move(name, BOARD, *_whole(at))
    if carrier.printed.face.style == "board" and _overlaps_loose_piece(table, held, lifted):
        return Move(name, BOARD, *_whole(at))  # What a board carries is drawn under what merely lies over it.
    offset = (at - carrier.point).rotate(table.camera.angle - carrier.look.angle) / carrier.scale
    near_edge = any(offset.distance_to((spot.x, spot.y)) < SNAP_REACH for spot in carrier.printed.spots)
    on_edge = held.printed.barrier and (held.printed.face.style != "token" or near_edge)
    if not free and not on_edge and carrier.is_tile and (space := parts_of(table.spaces.at(aim))[1]):
        return Move(name, carrier.piece.id, spot=space)
    if not free and held.is_figure and carrier.printed.face.style == "room":
        return Move(name, carrier.piece.id)
    spots = carrier.printed.spots if carrier.piece.up else carrier.printed.back_spots
    fitting = [
        spot for spot in spots if spot.accepts == (BARRIER if held.printed.barrier else held.piece.kind) and not free
    ]
    nearest = min(fitting, key=lambda spot: offset.distance_to((spot.x, spot.y)), default=None)
    if nearest and (
        len(fitting) == 1
        or held.printed.barrier
        or held.printed.slotted
        or offset.distance_to((nearest.x, nearest.y)) < SNAP_REACH
    ):
        return Move(name, carrier.piece.id, spot=nearest.id)
    x, y = _whole(offset)
    return Move(name, carrier.piece.id, x, y or 1)  # At the very centre it would be given a place of its own.
