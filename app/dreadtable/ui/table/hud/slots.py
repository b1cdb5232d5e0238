"""Widgets that hold pieces, and the places that pieces can be dropped on."""

import math
from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import Form, Look
from dreadtable.art.pixels import put
from dreadtable.table.layout import Place
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.table.hud.situation import Situation
from dreadtable.ui.table.pieces.highlights import draw_outline
from dreadtable.ui.table.pieces.placed import SIDES, Placed
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.containers import Box, Layers, Row
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Size, Widget

CELL, WIDE_CELL, NARROWEST_CELL, CELL_HEIGHT = 28, 50, 22, 34


class PieceHolder(Widget):
    """Placing it puts its pieces where it is, so they scroll with it."""

    def __init__(self, now: Situation, pieces: Sequence[Placed], *children: Widget) -> None:
        super().__init__(*children)
        self.now, self.pieces = now, pieces

    def draw_piece(self, target: Surface, b: Brush, placed: Placed) -> None:
        now, rect = self.now, placed.rect
        if not placed.shown or placed.piece.key in now.absent:
            return
        now.sprites.soon(placed.look, placed.k).draw(target, placed.at)
        if glow := now.highlights.get(placed.piece.id):
            is_round = placed.look.form in ("chip", "medallion") or placed.look.face.style in ("token", "die")
            draw_outline(target, b, rect, glow.colour, glow.strong, is_round)
        if placed.count > 1:
            put(target, labels.badge(b, str(placed.count)), rect.bottomright + b.at((4, 3)), "bottomright")
        said = now.view.commentary
        if (
            placed.piece.id in said.good
            and now.view.mode != "sandbox"
            and not (placed.look.face.badges or now.is_staging)
        ):
            put(target, labels.badge(b, "{check_bold}"), rect.bottomleft, "bottomleft")
        if placed.piece.locked:
            put(target, labels.badge(b, "{pin}"), rect.topright, "topright")
        if pin := said.pins.get(placed.piece.id):
            put(target, labels.label(b, pin[1], pin[0]), rect.midbottom, "midbottom")


class Slot(PieceHolder):
    def __init__(
        self,
        now: Situation,
        stack: Sequence[SeenPiece],
        form: Form,
        box: tuple[float, float],
        counted: bool = True,
        fills: bool = False,
    ) -> None:
        """One piece, or a stack of which the top shows, shrunk to fit `box`. If it `fills` that, enlarged too."""
        pieces = [now.seen.make(piece, Vector2(), 1, form) for piece in stack]
        super().__init__(now, pieces)
        for placed in pieces[:-2]:
            placed.shown = False
        top = pieces[-1]
        if form == "pip":
            top.look = top.look._replace(value=len(pieces))
        top.count = len(pieces) if counted and form != "pip" else 0
        side = SIDES.get(top.look.form)
        natural = Vector2((side, side) if side else top.look.size)
        self.fit = min(box[0] / natural.x, box[1] / natural.y, math.inf if fills else 1)
        self.natural = natural * self.fit

    def show_as(self, look: Look) -> None:
        """Its top piece, at that look's own size."""
        self.pieces[-1].look, self.fit, self.natural = look, 1, Vector2(look.size)

    def measure(self, b: Brush, room: int) -> Size:
        return b.px(self.natural.x), b.px(self.natural.y)

    def narrowest(self, b: Brush) -> int:
        return b.px(self.natural.x)

    def place_children(self, b: Brush) -> None:
        for placed in self.pieces:
            foot = placed.look.size[1] * (FOOT - 0.5) if placed.is_figure else 0
            placed.scale, placed.handle = b.k * self.fit, self.visible
            placed.point = Vector2(self.rect.centerx, self.rect.centery + foot * placed.scale)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        present = [placed for placed in self.pieces[-2:] if placed.piece.key not in self.now.absent]
        for placed in present[-1:]:
            self.draw_piece(target, b, placed)


class NamedSlot(Box):
    def __init__(self, slot: Slot, name: str, riders: Sequence[Slot]) -> None:
        """Pointing at its name is pointing at it."""
        super().__init__(Row(slot, Text(name, "small"), *riders, gap=6), padding=(2, 0))
        self.slot = slot

    def place_children(self, b: Brush) -> None:
        super().place_children(b)
        for placed in self.slot.pieces:
            placed.handle = self.visible


class Zone(Box):
    def __init__(self, now: Situation, place: Place, child: Widget, is_sunken: bool = True) -> None:
        super().__init__(child, "well" if is_sunken else "", 4 if is_sunken else 0, theme.colour(place.colour))
        self.now, self.place_id, self.name = now, place.id, f"place:{place.id}"

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        super().draw(target, b, pointer)
        if glow := self.now.highlights.get(self.place_id):
            draw_outline(target, b, self.rect, glow.colour, glow.strong)


class Track(PieceHolder):
    def __init__(self, now: Situation, place: Place) -> None:
        """Numbered cells, filled as far as its marker."""
        super().__init__(now, [now.seen.make(piece, Vector2(), 1) for piece in now.seen.inside(place.id)])
        self.numbers, self.colour = range(place.cells[0], place.cells[1] + 1), place.colour

    def measure(self, b: Brush, room: int) -> Size:
        return min(room, b.px(len(self.numbers) * (CELL if len(self.numbers) > 6 else WIDE_CELL))), b.px(CELL_HEIGHT)

    def narrowest(self, b: Brush) -> int:
        return b.px(NARROWEST_CELL * len(self.numbers))

    def _cell(self, number: int) -> Rect:
        step = self.rect.w / len(self.numbers)
        return Rect(self.rect.x + step * (number - self.numbers.start), self.rect.y, step, self.rect.h)

    def place_children(self, b: Brush) -> None:
        for placed in self.pieces:
            placed.point, placed.scale = Vector2(self._cell(placed.piece.value).center), b.k
            placed.handle = placed.rect.clip(self.clip)

    def draw(self, target: Surface, b: Brush, pointer: Vector2) -> None:
        empty, value = replace(theme.THEME.boxes["well"], radius=3), self.pieces[-1].piece.value if self.pieces else 0
        filled = replace(empty, fill=self.colour, border=self.colour)
        for number in self.numbers:
            cell, is_filled = self._cell(number).inflate(-b.px(2), -b.px(8)), 0 < number <= value
            draw_box(target, b, filled if is_filled else empty, cell)
            put(target, b.text(str(number), 18, "#ffffff" if is_filled else theme.ASH), cell.center)
        for placed in self.pieces:
            self.draw_piece(target, b, placed)


class Compass(Layers):
    def __init__(self, dial: Widget, bearings: dict[str, Widget]) -> None:
        """A round piece, with a place at each of its sides."""
        super().__init__(dial, *bearings.values())
        self.dial, self.bearings = dial, bearings

    def measure(self, b: Brush, room: int) -> Size:
        return self.dial.size(b, room)

    def place_children(self, b: Brush) -> None:
        dial = Rect(self.rect.topleft, self.dial.size(b, self.rect.w))
        self.dial.place(b, dial, self.clip)
        for bearing, zone in self.bearings.items():
            side = {"north": "midtop", "east": "midright", "south": "midbottom", "west": "midleft"}[bearing]
            zone.place(b, Rect((0, 0), zone.size(b, dial.w)).move_to(**{side: getattr(dial, side)}), self.clip)
