"""Light and dark. It is worked out from the viewer's own view, so it tells nothing that they may not know."""

from collections.abc import Iterator

import pygame as pg
from pygame import FRect, Vector2

from dreadtable.art import lamps
from dreadtable.art.pixels import mix
from dreadtable.table.layout import BOARD, Lighting
from dreadtable.ui.table.drawing.marks import Fill, Mark, area_of, scaled, stamp
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.arrangement import Arrangement

PROP_LAMP, PROP_REACH = "#584018", 110
CONE_LENGTH, HAZE = 400, 0.16
ON_THE_MAP = 0.55  # The hidden side's own board is lit this much nearer to daylight, since they must read all of it.
WAYS = (270, 0, 90, 180)


def lighting_of(table: Arrangement) -> Lighting | None:
    """None in daylight: where hands do everything, and for a piece that has been brought close."""
    own = table.layout.lighting
    if table.view.mode == "sandbox" or table.seen.closeup or own == Lighting():
        return None
    if table.seen.board == BOARD:
        return own
    dim, room = (mix(colour, "#ffffff", ON_THE_MAP) for colour in (own.dim, own.room))
    return Lighting(dim, room, own.lit, own.dark, own.lamp, own.reach)


def _fills(table: Arrangement, spaces: tuple[str, ...], colour: str, k: float, blend: int = 0) -> Iterator[Fill]:
    cells, whole = table.spaces.upright_cells(*spaces), table.spaces.extent(*spaces)
    is_oblong = len(cells) * 80 * 80 == whole.w * whole.h
    for rect in [whole] if is_oblong else (FRect((x - 1) * 40, (y - 1) * 40, 80, 80) for x, y in sorted(cells)):
        yield Fill(area_of(scaled(rect, k)), colour, blend)


def _players(table: Arrangement) -> list[Placed]:
    figures = (table.by_id.get(table.seen.figure_of(role)) for role in table.view.roles)
    return [figure for figure in figures if figure and figure.shown and not figure.look.face.lying]


def _rooms(table: Arrangement, lighting: Lighting, choices: set[str], k: float) -> Iterator[Mark]:
    said, spaces = table.view.commentary.light, table.spaces
    for tile in (placed for placed in table.board.placed if placed.is_tile and placed.shown):
        is_known = tile.piece.component is not None and not tile.look.dim and bool(tile.look.face.title)
        level = said.get(tile.piece.id) or ("room" if is_known or tile.piece.id in choices else "dim")
        yield Fill(area_of(scaled(tile.extent, k)), getattr(lighting, level))
    occupied = {spaces.of(figure) for figure in _players(table)}
    for name in spaces.house.rooms.values() if spaces.house else ():
        levels = {said[space] for space in name if space in said}
        level = next((each for each in ("lit", "dark") if each in levels), "dim" if levels else "room")
        if level != "dark" and occupied.intersection(name):
            level = "lit"
        elif level == "dim" and choices.intersection(name):
            level = "room"
        if level != "room":
            yield from _fills(table, tuple(name), getattr(lighting, level), k)


def _prop_lamps(table: Arrangement, k: float) -> Iterator[Mark]:
    pool, turn = lamps.pool(round(PROP_REACH * k), PROP_LAMP), table.camera.angle
    for tile in (placed for placed in table.board.placed if placed.is_tile and placed.shown):
        face = tile.look.face
        for prop in face.plan.props if face.plan else face.scenery.props if face.scenery else ():
            if prop.drawing.lights:
                offset = (Vector2(prop.x, prop.y) - Vector2(tile.look.size) / 2).rotate(tile.look.angle) * tile.scale
                yield stamp(pool, (tile.point.rotate(turn) + offset) * k, blend=pg.BLEND_RGB_ADD)


def _facing(table: Arrangement, figure: Placed, came_from: Vector2 | None) -> int:
    """The way that it last went, if there is anything there to see. Otherwise any way where there is."""
    ground = table.by_id.get(figure.piece.place)
    if ground is None:
        return WAYS[0]
    here, step = Vector2(ground.extent.center), ground.extent.w
    went = round(Vector2(1, 0).angle_to(came_from.rotate(table.camera.angle)) / 90) * 90 % 360 if came_from else WAYS[0]
    tiles = [placed.extent for placed in table.board.placed if placed.is_tile]
    open_ways = (
        way for way in (went, *WAYS) if any(t.collidepoint(here + Vector2(step, 0).rotate(way)) for t in tiles)
    )
    return next(open_ways, went)


def light_marks(
    table: Arrangement, lighting: Lighting, choices: set[str], went: Vector2 | None, k: float
) -> list[Mark]:
    """To be painted over `lighting.dim`. `went` is the acting figure's last step."""
    found = [*_rooms(table, lighting, choices, k), *_prop_lamps(table, k)]
    found += _lamps(table, lighting, went, k, 1)
    return list(dict.fromkeys(found))


def _lamps(table: Arrangement, lighting: Lighting, went: Vector2 | None, k: float, strength: float) -> Iterator[Mark]:
    said, spaces = table.view.commentary.light, table.spaces
    for figure in _players(table):
        at, space = (Vector2(figure.extent.midbottom) - (0, figure.extent.h / 4)) * k, spaces.of(figure)
        is_acting = figure.piece.id == table.board.emphasis.acting
        is_dark = bool(space) and any(said.get(each) == "dark" for each in spaces.room_with(space))
        reach = lighting.reach * (0.3 if figure.is_distant else 0.5 if is_dark else 1)
        lamp = mix("#000000", lighting.lamp, strength * (1 if is_acting else 0.65))
        if is_acting or strength == 1:
            yield stamp(lamps.pool(round(reach * k), lamp), at, blend=pg.BLEND_RGB_ADD)
        if lighting.torch:
            way = _facing(table, figure, went)
            side = {0: "midleft", 90: "midtop", 180: "midright", 270: "midbottom"}[way]
            beam = mix("#000000", lighting.lamp, min(1, strength * 2.6))
            yield stamp(lamps.cone(round(CONE_LENGTH * k), beam, way), at, side, pg.BLEND_RGB_ADD)


def haze(table: Arrangement, lighting: Lighting, went: Vector2 | None, k: float) -> Iterator[Mark]:
    """The acting figure's lamp also lights the air, so that it shows over the darkest floor."""
    return _lamps(table, lighting, went, k, HAZE)


def prepare(table: Arrangement, went: Vector2 | None, k: float) -> None:
    """Has the lamps' pictures made for a scale, so that painting finds them ready."""
    if lighting := lighting_of(table):
        lamps.pool(round(PROP_REACH * k), PROP_LAMP)
        for strength in (1, HAZE):
            list(_lamps(table, lighting, went, k, strength))


def washes(table: Arrangement, k: float) -> Iterator[Mark]:
    """The colour that a token casts over its room, such as fire's."""
    spaces = table.spaces
    washed = ((spaces.of(each), each.printed.wash) for each in table.board.placed if each.printed.wash)
    for room, wash in sorted({(tuple(spaces.room_with(space)), wash) for space, wash in washed if space}):
        yield from _fills(table, room, mix("#000000", wash[:7], int(wash[7:], 16) / 400), k, pg.BLEND_RGB_ADD)
