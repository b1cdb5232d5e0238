"""A lesson's card: what it points at, where it lies, and its arrow."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art.brush import Brush
from dreadtable.art.theme import BRASS
from dreadtable.guides.guide import Lesson, matches_any
from dreadtable.table.layout import STAGE
from dreadtable.table.words import plain
from dreadtable.ui.table.hud.prompt_panel import PROMPT
from dreadtable.ui.table.hud.story_page import PAGE_NAME
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing import gestures
from dreadtable.ui.table.showing.arrangement import Arrangement

MOST_MARKED = 4
Named = Sequence[tuple[str, Rect | None]]


def _places(table: Arrangement) -> Named:
    """One that is not laid out is pointed at by its cards in the hand, or else by its panel."""
    panels, zones, cards = table.hud.panels, table.zones, table.hud.hand.cards
    story = {panel.id for panel in table.layout.panels if panel.style == "story"}

    def rect_of(name: str, panel: str) -> Rect | None:
        held = [card.strip for card in cards if card.placed.piece.place == name]
        return zones.get(name) or (held[0].unionall(held) if held else panels.get("goal" if panel in story else panel))

    return [(place.id, rect_of(place.id, place.panel)) for place in table.kit.places.values()]


def _options(table: Arrangement) -> Named:
    hud, prompt = table.hud, table.view.prompt
    named = {card.option.id: card.strip for card in hud.hand.cards if card.option}
    named |= {button.option: button.visible for button in hud.buttons}
    moves = ((option.id, option.gesture) for option in (prompt.options if prompt else ()) if option.id not in named)
    return [*named.items(), *((name, table.area_of(move.target or move.piece)) for name, move in moves if move)]


def _pieces(table: Arrangement, pattern: str) -> list[Placed]:
    shown = (each for each in table.placed if each.shown)
    found = [
        p for p in shown if matches_any(p.piece.kind, [pattern]) or matches_any(p.piece.component or "", [pattern])
    ]
    middle = Vector2(table.clear_area.center)
    return sorted([p for p in found if p.on_board] or found, key=lambda p: middle.distance_to(p.rect.center))


def pieces_meant(lesson: Lesson, table: Arrangement) -> list[str]:
    """The nearest of each kind that it points at on the board."""
    found = (_pieces(table, point.removeprefix("piece:")) for point in lesson.point if point.startswith("piece:"))
    return [each[0].piece.id for each in found if each and each[0].on_board]


def _targets(table: Arrangement, point: str) -> Iterator[Rect]:
    hud, role = table.hud, table.view.asked or table.hud.now.large
    kind, _, name = point.partition(":")
    name = name.replace("#", str(role.number if role else 1))
    named: Named
    match kind:
        case "figure":
            named = [("", table.rect_of(table.seen.figure_of(role)))]
        case "panel":
            named = [*hud.panels.items()]
        case "place":
            named = _places(table)
        case "caption":
            named = [(each.name[8:], each.visible) for each in hud.named if each.name.startswith("caption:")]
        case "piece":
            named = [(name, each.rect) for each in _pieces(table, name)]
        case "button":
            named = [(plain(button.label).strip(), button.visible) for button in hud.buttons]
        case "option":
            named = _options(table)
        case "board":
            named = [("", table.clear_area.scale_by(0.5))]
        case _:
            named = [("", hud.panels.get(kind) or hud.panels.get(PROMPT))]
    yield from (rect for each, rect in named if rect and (each == name or fnmatchcase(each, name)))


def marked_by(lesson: Lesson, table: Arrangement) -> list[Rect]:
    """What is out of sight on the board is not marked."""
    window = table.camera.window
    found = ([rect for rect in _targets(table, point) if window.colliderect(rect)] for point in lesson.point)
    return [rect for rects in found for rect in rects[:2]][:MOST_MARKED]


def _overlap(one: Rect, other: Rect) -> int:
    shared = one.clip(other)
    return shared.w * shared.h


def spot_for(size: tuple[int, int], marked: Sequence[Rect], table: Arrangement) -> Rect:
    """Near what it points at, and clear of whatever the player needs."""
    b, panels = table.hud.now.b, table.hud.panels
    card, gap, room = Rect((0, 0), size), b.px(110), table.camera.window.inflate(-b.px(24), -b.px(24))
    needed = [(rect.inflate(gap, gap), 30.0) for rect in marked]
    needed += [(rect, 40 if name in (PROMPT, STAGE, PAGE_NAME) else 3) for name, rect in panels.items()]
    needed += [(each.rect, 6) for each in table.board.placed[:400] if each.is_figure]
    needed += [
        (table.camera.in_window(table.extent_of(lit.name)), 12)
        for lit in gestures.highlights(table, None)
        if table.is_on_board(lit.name)
    ]
    aim = Vector2((marked[0] if marked else table.clear_area).center)

    def cost(at: Rect) -> float:
        return sum(_overlap(at, rect) * weight for rect, weight in needed) + aim.distance_to(at.center) * b.px(300)

    across, down = (room.w - card.w) / 16, (room.h - card.h) / 9
    return min(
        (card.move_to(x=room.x + across * x, y=room.y + down * y) for x in range(17) for y in range(10)), key=cost
    )


def draw_marks(target: Surface, b: Brush, card: Rect, marked: Sequence[Rect]) -> None:
    for rect in marked:
        for colour, grow, pen in (("#000000", 16, 9), (BRASS, 12, 5)):
            pg.draw.rect(target, colour, rect.inflate(b.px(grow), b.px(grow)), b.px(pen), b.px(12))
    if marked:
        _draw_arrow(target, b, card, marked[0].inflate(b.px(22), b.px(22)))


def _draw_arrow(target: Surface, b: Brush, card: Rect, marked: Rect) -> None:
    def nearest(rect: Rect, to: Vector2) -> Vector2:
        return Vector2(Rect(to, (0, 0)).clamp(rect).topleft)

    tip = nearest(marked, Vector2(card.center))
    tip = Vector2((marked.clipline(card.center, tip.lerp(marked.center, 0.4)) or [tip])[0])
    if card.collidepoint(tip):
        return
    tail = nearest(card.scale_by(0.8), tip)
    along = (tip - tail).normalize() * b.k
    across, neck = along.rotate(90), tip - along * 26
    side = [(tail, 9), (neck, 4), (neck, 15)]
    shape = [*(at + across * by for at, by in side), tip, *(at - across * by for at, by in side[::-1])]
    pg.draw.polygon(target, "#000000", shape, b.px(5))
    pg.draw.polygon(target, BRASS, shape)
    pg.draw.aalines(target, BRASS, True, shape)
