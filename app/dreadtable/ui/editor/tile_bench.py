"""Draws a tile's spaces, walls and doors, over its scan if it has one."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from string import ascii_uppercase

import pygame as pg
from pygame import Event, Rect, Surface, Vector2

from dreadtable.art import furniture, scans
from dreadtable.art.brush import Brush
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.table.maps.floorplan import EDGES, Point, ends, floorplan
from dreadtable.table.words import literal
from dreadtable.ui.editor.bench import BAR, Bench
from dreadtable.ui.editor.changes import Changes
from dreadtable.ui.editor.desk import Desk
from dreadtable.ui.old_widgets import Button
from dreadtable.workshop import tile_plans

SIDE = 420
PENS = {  # label, colour, width
    "-": ("Wall", "#14100e", 16),
    "d": ("Doorway", "#f0a030", 16),
    ".": ("Open line", "#f4f0e0", 5),
    "w": ("Window", "#70c8f0", 12),
    "b": ("Breach", "#c8b060", 9),
}
KINDS = {kind: mark for mark, kind in reversed(EDGES.items())}


def _tint(letter: str) -> pg.Color:
    return pg.Color.from_hsva(ascii_uppercase.index(letter) * 137 % 360, 55, 80, 100)


class TileBench(Bench):
    def __init__(self, desk: Desk, keys: Keys, play: Callable[[], None], leave_for: Callable[[Keys], None]) -> None:
        super().__init__(desk, play)
        self.keys, self.leave_for, self.changes = keys, leave_for, Changes(desk, self.arrange, leave_for)
        self.tool = "A"  # a space's letter, or an edge's mark
        self._pen: Vector2 | None = None
        self._drew = False

    @property
    def rows(self) -> tile_plans.Rows:
        return tile_plans.plan_of(self.book.get(self.keys))

    @property
    def design(self) -> str:
        return f"tile-{self.book.get((*self.keys, 'id'))}"

    def update(self) -> bool:
        if self.book.get(self.keys) is None:  # Its making was undone.
            self.back()
            return True
        return super().update()

    def arrange(self) -> None:
        if self.book.get(self.keys) is None:
            return
        b, (width, height), (columns, lines) = self.app.old_brush, self.app.old_extent, tile_plans.extent(self.rows)
        self.cell = b.px(min((width - 2 * SIDE - 120) / columns, (height - BAR - 170) / lines, 200))
        self.canvas = Rect(0, 0, columns * self.cell, lines * self.cell).move_to(
            center=b.at((width / 2, (height + BAR) / 2 - 24))
        )
        scan = partial(self.changes.pick_picture, ("faces", self.design))
        self.buttons = [
            *self.bar_buttons(),
            Button(b.rect(36, BAR + 40, SIDE - 48, 50), "{image} Its scan…", scan, hint="Or drop one on the window."),
        ]
        for row, axis in enumerate(((1, 0), (0, 1))):
            for n, (icon, by) in enumerate((("minus", -1), ("plus", 1))):
                rows = tile_plans.resized(self.rows, columns + by * axis[0], lines + by * axis[1])
                self.buttons.append(
                    Button(
                        b.rect(230 + n * 124, BAR + 106 + row * 54, 54, 46), f"{{{icon}}}", partial(self._replan, rows)
                    )
                )
        for n, mark in enumerate(self.desk.editing.edges):
            rect, kind = b.rect(96, BAR + 280 + n * 54, SIDE - 108, 46), mark == self.tool
            self.buttons.append(Button(rect, PENS[mark][0], partial(self._take, mark), "primary" if kind else "plain"))
        used = sorted(floorplan(self.rows).spaces)
        for n, letter in enumerate([*used, *[c for c in ascii_uppercase if c not in used][:1]]):
            rect = b.rect(36 + n % 6 * 63, BAR + 620 + n // 6 * 54, 57, 46)
            label, hint = (letter, "") if letter in used else (f"+{letter}", "A new space")
            self.buttons.append(
                Button(
                    rect, label, partial(self._take, letter), "primary" if letter == self.tool else "plain", hint=hint
                )
            )
        if self.tool in used:
            keys = (*self.keys, *self.desk.editing.space_keys(self.book.get(self.keys), self.tool))
            self.buttons.append(
                Button(
                    b.rect(36, height - 90, SIDE - 48, 50),
                    f"Name and furnish space {self.tool}",
                    partial(self.leave_for, keys),
                )
            )
        self.buttons += self.fault_buttons(
            (width - SIDE + 10, BAR + 40, SIDE - 46, height - BAR - 80), self.leave_for, self.keys
        )

    def _take(self, tool: str) -> None:
        self.tool = tool
        self.arrange()

    def _replan(self, rows: tile_plans.Rows, joined: bool = False) -> None:
        self.changes.put(self.keys, self.desk.editing.replanned(self.book.get(self.keys), rows), joined)

    def dropped(self, paths: list[Path]) -> None:
        self.changes.take_picture(("faces", self.design), paths[0])

    def _pointed(self, at: Vector2) -> Point | None:
        """A cell or an edge, as the tool needs."""
        if not self.canvas.inflate(self.cell // 2, self.cell // 2).collidepoint(at):
            return None
        (x, y), (columns, lines) = (at - self.canvas.topleft) / self.cell, tile_plans.extent(self.rows)
        column, line = max(0, min(columns - 1, int(x))), max(0, min(lines - 1, int(y)))
        if self.tool.isupper():
            return column * 2 + 1, line * 2 + 1
        across, down = abs(x - round(x)), abs(y - round(y))
        if max(across, down) < 0.2 or min(across, down) > 0.3:  # A corner could mean either, and the middle neither.
            return None
        return (round(x) * 2, line * 2 + 1) if across < down else (column * 2 + 1, round(y) * 2)

    def _draw_to(self, start: Vector2, end: Vector2) -> None:
        """A quick hand skips cells between one event and the next."""
        rows, steps = self.rows, int(start.distance_to(end) * 4 / self.cell) + 1
        for point in filter(None, (self._pointed(start.lerp(end, n / steps)) for n in range(steps + 1))):
            if not self.tool.isupper() and steps > 1 and point[0] % 2 != (abs(end.x - start.x) > abs(end.y - start.y)):
                continue  # A stroke follows edges, and leaves those that it crosses.
            rows = (tile_plans.painted if self.tool.isupper() else tile_plans.with_edge)(rows, point, self.tool)
        if rows != self.rows:
            self._replan(rows, self._drew)
            self._drew = True

    def handle(self, event: Event) -> bool:
        at = self.app.pointer.copy()
        if event.type in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP) and event.button == pg.BUTTON_LEFT:
            pressed = event.type == pg.MOUSEBUTTONDOWN and self.canvas.inflate(self.cell, self.cell).collidepoint(at)
            self._pen, self._drew = at if pressed else None, False
        if self._pen is not None:
            self._draw_to(self._pen, at)
            self._pen = at
        self.app.dirty |= event.type == pg.MOUSEMOTION
        return super().handle(event)

    def _at(self, point: Point) -> Vector2:
        return Vector2(point) * self.cell / 2 + self.canvas.topleft

    def draw(self, target: Surface) -> None:
        b, (width, height), tile = self.app.old_brush, self.app.old_extent, self.book.get(self.keys)
        if tile is None:
            return
        target.blit(furniture.tabletop(b, target.size))
        self.draw_bar(target, f"Tile: {tile.get('name') or tile.get('id')}")
        for left in (12, width - SIDE - 12):
            b.put(target, furniture.panel(b, "seat", (SIDE, height - BAR - 28)), (left + SIDE / 2, (height + BAR) / 2))
        for row, (label, count) in enumerate(
            zip(("Cells across", "Cells down"), tile_plans.extent(self.rows), strict=True)
        ):
            b.put(target, b.text(label, 20), (38, BAR + 129 + row * 54), "midleft")
            b.put(target, b.text(str(count), 22, BONE, "bold"), (319, BAR + 129 + row * 54))
        for heading, top in (("Edges", 250), ("Spaces", 590)):
            b.put(target, b.text(heading, 24, BRASS, "title"), (38, BAR + top), "midleft")
        for n, mark in enumerate(self.desk.editing.edges):
            self._stroke(target, b.at((40, BAR + 303 + n * 54)), b.at((84, BAR + 303 + n * 54)), mark)
        self._draw_plan(target, tile)
        advice = (
            f"Click or drag over cells to make them space *{self.tool}*."
            if self.tool.isupper()
            else f"Click or drag along edges to make each a *{PENS[self.tool][0].lower()}*."
        )
        b.put(target, furniture.plate(b, (700, 46), "#0f1418f4", 23, BRASS + "90"), (width / 2, height - 46))
        b.put(target, b.text(advice, 20, width=670), (width / 2, height - 46))
        if not self.desk.verdict.faults:
            about = "Maps join tiles edge to edge, so put the ways out where the other tiles have theirs."
            b.put(target, b.paragraph(about, 19, ASH, (SIDE - 60, 0)), (width - SIDE + 16, BAR + 44), "topleft")
        self.draw_over(target)

    def _stroke(self, target: Surface, start: Vector2, end: Vector2, mark: str) -> None:
        _, colour, pen = PENS[mark]
        pg.draw.line(target, "#d8ccb0" if mark == "-" else "#000000", start, end, self.app.old_brush.px(pen + 4))
        pg.draw.line(target, colour, start, end, self.app.old_brush.px(pen))

    def _draw_plan(self, target: Surface, tile: object) -> None:
        b, plan, design = self.app.old_brush, floorplan(self.rows), self.desk.designs.get(self.design)
        scanned = design is not None and scans.is_there(design.face)
        target.fill("#2a2624", self.canvas)
        if design and scanned:
            target.blit(_scan(b, self.canvas.size, design.face.picture), self.canvas)
        wash, causes = Surface((self.cell - 2, self.cell - 2)), [cause for _, cause in self.desk.faults_in(self.keys)]
        for letter, cells in plan.spaces.items():
            wash.fill(EMBER if any(f"Space {letter} " in cause for cause in causes) else _tint(letter))
            wash.set_alpha((60 if scanned else 120) + 50 * (letter == self.tool))
            target.fblits([(wash, self._at((x - 1, y - 1)) + pg.Vector2(1, 1)) for x, y in cells])
        for edge, kind in plan.edges.items():
            self._stroke(target, self._at(ends(edge)[0]), self._at(ends(edge)[1]), KINDS[kind])
        for letter, cells in plan.spaces.items():
            name = trees.at(tile, (*self.desk.editing.space_keys(tile, letter), "name"), "")
            b.put(target, furniture.chip(b, f"{letter}: {literal(name)}", BONE), self._at(cells[0]) / b.k)
        if point := self._pointed(self.app.pointer):
            size = [self.cell if along % 2 else b.px(24) for along in point]
            pg.draw.rect(target, BRASS, Rect((0, 0), size).move_to(center=self._at(point)), b.px(3), b.px(4))


@lru_cache(maxsize=1)
def _scan(b: Brush, pixels: tuple[int, int], key: str) -> Surface:
    return scans.filling(b, Vector2(pixels) / b.k, key, crop=False)
