"""Where on the screen a person would point, to pick an option."""

import pygame as pg
from pygame import Vector2

from dreadtable.table.words import plain


def blank_point(scene):
    """Where a click only skips."""
    return Vector2(scene.display.hud.panels["prompt"].topleft) + Vector2(8)


def _into_sight(scene, name):
    """As a person would pan or scroll, if they had to."""
    display = scene.display
    display.camera.cut_to(display.camera.shot)
    if not display.table.is_on_board(name) or not _points_on(display.table, name):
        display.bring_into_sight(name)


def _points_on(table, name):
    if name in table.spaces:
        shifts = [Vector2(x, y) * table.camera.k for y in (0, 26, -26) for x in (0, 30, -30)]
        cells = [table.spaces.to_window(cell) for cell in table.spaces.board_map.spaces[name]]
        points = [cell + shift for shift in shifts for cell in cells if table.is_board_at(cell + shift)]
        return [point for point in points if table.under(point)[0].is_tile] or points
    rect = table.rect_of(name)
    if name not in table.by_id:
        return [Vector2(table.zones[name].center)]
    shares = (0.5, 0.3, 0.7, 0.12, 0.88, 0.05)
    points = (Vector2(rect.x + rect.width * x, rect.y + rect.height * y) for y in shares for x in shares)
    return next(([point] for point in points if [p.piece.id for p in table.under(point)[:1]] == [name]), [])


def visible_point(scene, name):
    """A point where that piece is on top, or the middle of that place."""
    _into_sight(scene, name)
    return _points_on(scene.display.table, name)[0]


def button_point(scene, label):
    (button,) = [b for b in scene.buttons if label in (b.label, plain(b.label).strip())][:1]
    scene.reveal(button)
    return Vector2(button.visible.center)


def option_point(scene, option):
    (button,) = [each for each in scene.buttons if each.option == option.id][:1]
    scene.reveal(button)
    return Vector2(button.visible.center)


def points_for(scene, option_id):
    """One point to click, or two to drag between."""
    table, option = scene.display.table, option_named(scene, option_id)
    move = option.gesture
    if option.card:
        return [Vector2(table.hud.hand.rect_of(option).center)]
    aimed = move and (move.target or move.piece)
    if move is None or (table.rect_of(aimed) is None and aimed not in table.spaces):
        return [option_point(scene, option)]
    if not move.target:
        return [visible_point(scene, move.piece)]
    if not all(_points_on(table, end) for end in (move.piece, move.target)) and table.is_on_board(move.target):
        scene.display.show_everything()
    if move.value is not None:
        start, zone, (low, high) = (
            visible_point(scene, move.piece),
            table.zones[move.target],
            table.kit.places[move.target].cells,
        )
        share = (min(move.value, high) - low + 0.5) / (high - low + 1)
        return [start, Vector2(zone.x + zone.width * share, zone.centery)]
    visible_point(scene, move.target)
    return [visible_point(scene, move.piece), visible_point(scene, move.target)]


def menu_point(scene, option):
    """Where a click could mean several things, the entry for this one in the menu that it opened."""
    popup = scene.popups.current if hasattr(scene, "popups") else None
    entries = [b for b in (popup.buttons if popup else ()) if getattr(b.action, "args", None) == (option,)]
    return Vector2(entries[0].rect.center) if entries and entries[0].kind == "entry" else None


def option_named(scene, option_id):
    prompt = scene.display.table.view.prompt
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
    if scene.popups.current and scene.popups.current.buttons:
        yield from reach("Move it" if move.target else option.label)
    if move.target:
        yield from reach(move.target)
