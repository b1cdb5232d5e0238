"""Where on the screen a person would point, to pick an option."""

import pygame as pg
from pygame import Vector2

from dreadtable.table.words import plain


def visible_point(table, name):
    """A point where that piece is on top, or the middle of that place."""
    if name in table.spaces:
        shifts = (Vector2(x, y) * table.camera.k for y in (0, 26, -26) for x in (0, 30, -30))
        points = [
            table.spaces.to_window(cell) + shift for shift in shifts for cell in table.spaces.board_map.spaces[name]
        ]
        return next((point for point in points if table.under(point)[0].is_tile), points[0])
    rect = table.rect_of(name)
    if name not in table.by_id:
        return Vector2(rect.center)
    shares = (0.5, 0.3, 0.7, 0.12, 0.88, 0.05)
    points = (Vector2(rect.x + rect.width * x, rect.y + rect.height * y) for y in shares for x in shares)
    return next(point for point in points if [p.piece.id for p in table.under(point)[:1]] == [name])


def button_point(scene, label):
    (button,) = [b for b in scene.buttons if label in (b.label, plain(b.label))][:1]
    if hasattr(scene, "reveal"):
        scene.reveal(button)
        return Vector2(button.visible.center)
    return Vector2(button.rect.center)


def points_for(scene, option_id):
    """One point to click, or two to drag between."""
    table, option = scene.shown.table, option_named(scene, option_id)
    move = option.gesture
    if option.card:
        return [(scene.fan if table.is_fanned else scene.offers).centre(option)]
    aimed = move and (move.target or move.piece)
    if move is None or (table.rect_of(aimed) is None and aimed not in table.spaces):
        return [button_point(scene, option.label)]
    if not move.target:
        return [visible_point(table, move.piece)]
    if move.value is not None:
        zone, (low, high) = table.zones[move.target], table.kit.places[move.target].cells
        share = (min(move.value, high) - low + 0.5) / (high - low + 1)
        return [visible_point(table, move.piece), Vector2(zone.x + zone.width * share, zone.centery)]
    return [visible_point(table, move.piece), visible_point(table, move.target)]


def menu_point(scene, option):
    """Where a click could mean several things, the entry for this one in the menu that it opened."""
    popup = getattr(getattr(scene, "conduct", None), "popup", None)
    entries = [b for b in (popup.buttons if popup else ()) if getattr(b.action, "args", None) == (option,)]
    return Vector2(entries[0].rect.center) if entries and entries[0].kind == "entry" else None


def option_named(scene, option_id):
    prompt = scene.shown.table.view.prompt
    (option,) = [option for option in (*prompt.options, *prompt.forbidden, *prompt.passes) if option.id == option_id]
    return option


def keys_for(scene, option_id):
    """The keys that pick an option. Each must be pressed before the next is asked for."""
    option, cursor = option_named(scene, option_id), scene.cursor

    def reach(name):
        for _ in cursor.stops():
            if cursor.at is None or cursor.at.name != name:
                yield pg.K_TAB
        assert cursor.at.name == name, f"No key reaches {name}."
        yield pg.K_RETURN

    names, move = [stop.name for stop in cursor.stops()], option.gesture
    if cursor.is_masked and option.keys:
        yield pg.key.key_code(option.keys[0])
        return
    if option.card or option.label in names:
        yield from reach(option.id if option.card else option.label)
        return
    yield from reach(move.piece)
    if scene.conduct.popup and scene.conduct.popup.buttons:
        yield from reach("Move it" if move.target else option.label)
    if move.target:
        yield from reach(move.target)
