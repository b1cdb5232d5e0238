"""Arrows at the edge of the board's clear area, to goals and choices that are out of sight."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.toolkit import labels

ARROWS = ("right", "bottom_right", "down", "bottom_left", "left", "top_left", "up", "top_right")
Aim = tuple[Highlight, Vector2]  # with the middle of what is lit, upright on the board


def aims_of(table: Arrangement, highlights: Sequence[Highlight]) -> list[Aim]:
    return [(lit, Vector2(table.extent_of(lit.name).center)) for lit in highlights if table.is_on_board(lit.name)]


def draw(target: Surface, table: Arrangement, aims: Sequence[Aim]) -> None:
    """One for each way, however many things lie there."""
    b, camera, clear, ways = table.hud.now.b, table.camera, table.clear_area, set()
    origin, k = camera.origin, camera.k
    for lit, upright in () if camera.destination else aims:
        middle = origin + upright * k
        if clear.collidepoint(middle) or table.is_in_sight(Rect(middle, (1, 1))):
            continue
        way = round(Vector2(1, 0).angle_to(middle - clear.center) / 45) % 8
        crossing = clear.clipline(clear.center, middle)
        if way not in ways and crossing:
            ways.add(way)
            plate = labels.label(b, f"{'Goal' if lit.is_goal else 'More'} {{arrow_{ARROWS[way]}_thick}}", lit.colour)
            target.blit(plate, plate.get_rect(center=crossing[1]).clamp(clear.inflate(-b.px(12), -b.px(12))))
