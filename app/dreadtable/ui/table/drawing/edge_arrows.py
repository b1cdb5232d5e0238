"""Arrows at the edge of the board's clear area, to goals and choices that are out of sight."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.toolkit import labels

ARROWS = ("right", "bottom_right", "down", "bottom_left", "left", "top_left", "up", "top_right")


def draw(target: Surface, table: Arrangement, highlights: Sequence[Highlight]) -> None:
    """One for each way, however many things lie there."""
    b, camera, clear, ways = table.hud.now.b, table.camera, table.clear_area, set()
    for lit in (each for each in highlights if table.is_on_board(each.name)):
        middle = Vector2(camera.in_window(table.extent_of(lit.name)).center)
        if table.is_in_sight(Rect(middle, (1, 1))) or camera.destination:
            continue
        way = round(Vector2(1, 0).angle_to(middle - clear.center) / 45) % 8
        crossing = clear.clipline(clear.center, middle)
        if way not in ways and crossing:
            ways.add(way)
            plate = labels.label(b, f"{'Goal' if lit.is_goal else 'More'} {{arrow_{ARROWS[way]}_thick}}", lit.colour)
            target.blit(plate, plate.get_rect(center=crossing[1]).clamp(clear.inflate(-b.px(12), -b.px(12))))
