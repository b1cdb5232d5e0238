"""Where on the screen a person would point, to pick an option."""

import pygame as pg
from pygame import Vector2

from dreadtable.table.words import plain


def blank_point(scene):
    """Where a click only skips."""
    return Vector2(scene.display.hud.panels["prompt"].topleft) + Vector2(8)


class Sight:
    """Brings things into sight by moving the camera and the lists directly, which takes no time and no input."""

    def steady(self, scene):
        """Before a point on the board is used."""
        scene.display.camera.cut_to(scene.display.camera.shot)

    def pan_to(self, scene, name):
        scene.display.bring_into_sight(name)

    def show_both(self, scene, one, other):
        scene.display.show_everything()

    def scroll_to(self, scene, widget):
        scene.reveal(widget)


DIRECTLY = Sight()


def _into_sight(scene, name, sight):
    """As a person would pan or scroll, if they had to."""
    hud = scene.display.hud
    if scene.display.table.is_on_board(name):
        sight.steady(scene)
        if not _points_on(scene.display.table, name):
            sight.pan_to(scene, name)
        return
    holders = (each for each in hud.holders if any(placed.piece.id == name for placed in each.pieces))
    if widget := hud.zones.get(name) or next(holders, None):
        sight.scroll_to(scene, widget)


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


def visible_point(scene, name, sight=DIRECTLY):
    """A point where that piece is on top, or the middle of that place."""
    _into_sight(scene, name, sight)
    return _points_on(scene.display.table, name)[0]


def button_point(scene, label, sight=DIRECTLY):
    (button,) = [b for b in scene.buttons if label in (b.label, plain(b.label).strip())][:1]
    sight.scroll_to(scene, button)
    return Vector2(button.visible.center)


def option_point(scene, option, sight=DIRECTLY):
    (button,) = [each for each in scene.buttons if each.option == option.id][:1]
    sight.scroll_to(scene, button)
    return Vector2(button.visible.center)


def points_for(scene, option_id, sight=DIRECTLY):
    """One point to click, or two to drag between."""
    display, option = scene.display, option_named(scene, option_id)
    move = option.gesture
    if option.card:
        return [Vector2(display.hud.hand.rect_of(option).center)]
    aimed = move and (move.target or move.piece)
    is_out_of_sight = option.button and move and move.piece and display.table.rect_of(move.piece) is None
    if move is None or is_out_of_sight or (display.table.rect_of(aimed) is None and aimed not in display.table.spaces):
        return [option_point(scene, option, sight)]
    if not move.target:
        return [visible_point(scene, move.piece, sight)]
    ends = move.piece, move.target
    if all(map(display.table.is_on_board, ends)):
        sight.steady(scene)
        if not all(_points_on(display.table, end) for end in ends):
            sight.show_both(scene, *ends)
    for end in ends[::-1]:
        _into_sight(scene, end, sight)
    start, end = (_points_on(display.table, end)[0] for end in ends)
    if move.value is not None:
        zone, (low, high) = display.table.zones[move.target], display.kit.places[move.target].cells
        end.x = zone.x + zone.width * (min(move.value, high) - low + 0.5) / (high - low + 1)
    return [start, end]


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
