"""Draws a tile's plan, over its scan if it has one, and says which cell or edge is pointed at."""

from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import scans, theme
from dreadtable.art.brush import Brush
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.table.maps.floorplan import EDGES, Point, ends, floorplan
from dreadtable.table.words import literal
from dreadtable.ui.editor.controls import draw_tag
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.workshop import tile_plans

LARGEST_CELL, MARGIN = 200, 20


class Pen(NamedTuple):
    label: str
    colour: str
    width: float


PENS = {  # by the edge's mark in a plan
    "-": Pen("Wall", "wall", 16),
    "d": Pen("Doorway", "doorway", 16),
    ".": Pen("Open line", "bone", 5),
    "w": Pen("Window", "window", 12),
    "b": Pen("Breach", "breach", 9),
}
MARKS = {kind: mark for mark, kind in reversed(EDGES.items())}


def draw_edge(target: Surface, b: Brush, start: Vector2, end: Vector2, mark: str) -> None:
    pen = PENS[mark]
    pg.draw.line(target, theme.colour("night"), start, end, b.px(pen.width + 4))
    pg.draw.line(target, theme.colour(pen.colour), start, end, b.px(pen.width))


def _tint(letter: str) -> pg.Color:
    """Neighbouring letters are far apart in hue. None is red, which marks a fault."""
    return pg.Color.from_hsva(40 + (ascii_uppercase.index(letter) * 107 + 150) % 280, 55, 80, 100)


@lru_cache(maxsize=1)
def _scan(b: Brush, pixels: tuple[int, int], key: str) -> Surface:
    return scans.filling(b, Vector2(pixels) / b.k, key, crop=False)


class TileCanvas(Picture):
    def __init__(self, checker: DraftChecker, keys: Keys) -> None:
        super().__init__((0, 0), self._paint, grow=1)
        self.checker, self.keys = checker, keys
        self.tool = "A"  # a space's letter, or an edge's mark
        self.cell, self.plan_rect = 1, Rect()

    @property
    def rows(self) -> tile_plans.Rows:
        return tile_plans.plan_of(self.checker.draft.get(self.keys))

    @property
    def design_id(self) -> str:
        return f"tile-{self.checker.draft.get((*self.keys, 'id'))}"

    @property
    def paints_cells(self) -> bool:
        return self.tool.isupper()

    def place_children(self, b: Brush) -> None:
        (columns, lines), room = tile_plans.extent(self.rows), self.rect.inflate(-2 * b.px(MARGIN), -2 * b.px(MARGIN))
        self.cell = max(3, min(room.w // columns, room.h // lines, b.px(LARGEST_CELL)))
        self.plan_rect = Rect(0, 0, columns * self.cell, lines * self.cell).move_to(center=room.center)

    def to_window(self, point: Point) -> Vector2:
        return Vector2(point) * self.cell / 2 + self.plan_rect.topleft

    def point_at(self, at: Vector2) -> Point | None:
        """A cell or an edge, as the tool needs."""
        if not (self.is_at(at) and self.plan_rect.inflate(self.cell // 2, self.cell // 2).collidepoint(at)):
            return None
        (x, y), (columns, lines) = (at - self.plan_rect.topleft) / self.cell, tile_plans.extent(self.rows)
        column, line = max(0, min(columns - 1, int(x))), max(0, min(lines - 1, int(y)))
        if self.paints_cells:
            return column * 2 + 1, line * 2 + 1
        across, down = abs(x - round(x)), abs(y - round(y))
        if max(across, down) < 0.2 or min(across, down) > 0.3:  # A corner could mean either, and the middle neither.
            return None
        return (round(x) * 2, line * 2 + 1) if across < down else (column * 2 + 1, round(y) * 2)

    def with_stroke(self, start: Vector2, end: Vector2) -> tile_plans.Rows:
        """The plan after a stroke of the tool. A quick hand skips cells between one event and the next."""
        rows, steps = self.rows, int(start.distance_to(end) * 4 / self.cell) + 1
        is_across = abs(end.x - start.x) > abs(end.y - start.y)
        for point in filter(None, (self.point_at(start.lerp(end, n / steps)) for n in range(steps + 1))):
            if self.paints_cells:
                rows = tile_plans.painted(rows, point, self.tool)
            elif steps == 1 or bool(point[0] % 2) == is_across:  # It follows edges, and leaves those that it crosses.
                rows = tile_plans.with_edge(rows, point, self.tool)
        return rows

    def _paint(self, target: Surface, b: Brush, rect: Rect) -> None:
        checker, plan, before = self.checker, floorplan(self.rows), target.get_clip()
        tile, design = checker.draft.get(self.keys), checker.designs.get(self.design_id)
        is_scanned = design is not None and scans.is_there(design.face)
        target.set_clip(rect)
        target.fill(theme.colour("panel"), self.plan_rect)
        if design and is_scanned:
            target.blit(_scan(b, self.plan_rect.size, design.face.picture), self.plan_rect)
        wash, causes = Surface((self.cell - 2, self.cell - 2)), [cause for _, cause in checker.faults_in(self.keys)]
        for letter, cells in plan.spaces.items():
            wash.fill(theme.colour("ember") if any(f"Space {letter} " in each for each in causes) else _tint(letter))
            wash.set_alpha((60 if is_scanned else 120) + (50 if letter == self.tool else 0))
            target.fblits([(wash, self.to_window((x - 1, y - 1)) + Vector2(1)) for x, y in cells])
        for edge, kind in plan.edges.items():
            start, end = map(self.to_window, ends(edge))
            draw_edge(target, b, start, end, MARKS[kind])
        for letter, cells in plan.spaces.items():
            name = trees.at(tile, (*checker.editing.space_keys(tile, letter), "name"), "")
            draw_tag(target, b, f"{letter}: {literal(name)}" if name else letter, self.to_window(cells[0]))
        if point := self.point_at(checker.app.pointer):
            size = [self.cell if along % 2 else b.px(24) for along in point]
            outline = Rect((0, 0), size).move_to(center=self.to_window(point))
            pg.draw.rect(target, theme.colour("brass"), outline, b.px(3), b.px(4))
        target.set_clip(before)
