"""Where on the screen a person would point, to pick an option."""

from pygame import Vector2

from dreadtable.table.words import plain


def visible_point(table, name):
    """A point where that piece is on top, or the middle of that place."""
    rect = table.rect_of(name)
    if name not in table.by_id:
        return Vector2(rect.center)
    shares = (0.5, 0.3, 0.7, 0.12, 0.88, 0.05)
    points = (Vector2(rect.x + rect.width * x, rect.y + rect.height * y) for y in shares for x in shares)
    return next(point for point in points if [p.piece.id for p in table.under(point)[:1]] == [name])


def button_point(scene, label):
    (button,) = [b for b in scene.buttons if label in (b.label, plain(b.label))][:1]
    return Vector2(button.rect.center)


def points_for(scene, option_id):
    """One point to click, or two to drag between."""
    table = scene.shown.table
    prompt = table.view.prompt
    (option,) = [option for option in (*prompt.options, *prompt.forbidden) if option.id == option_id]
    move = option.gesture
    if option.card:
        return [scene.fan.centre(option)]
    if move is None or table.rect_of(move.target or move.piece) is None:
        return [button_point(scene, option.label)]
    if not move.target:
        return [visible_point(table, move.piece)]
    if move.value is not None:
        zone, (low, high) = table.zones[move.target], table.kit.places[move.target].cells
        share = (min(move.value, high) - low + 0.5) / (high - low + 1)
        return [visible_point(table, move.piece), Vector2(zone.x + zone.width * share, zone.centery)]
    return [visible_point(table, move.piece), visible_point(table, move.target)]
