"""The outlines, names, prices and health bars on the board. Their text keeps its size however the view is zoomed."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial

from pygame import Rect, Surface, Vector2

from dreadtable.art import shapes, theme
from dreadtable.art.brush import Brush
from dreadtable.art.faces import plans
from dreadtable.protocol.commentary import Health
from dreadtable.table.common_pieces import BAG
from dreadtable.table.components import BADGE_PITCH, BADGE_Y
from dreadtable.table.maps.floorplan import HALF, Point
from dreadtable.table.words import literal, plain
from dreadtable.ui.table.drawing.marks import Mark, outline, scaled, stamp
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.pieces.spaces import largest_oblong
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.table.showing.subjects import is_named
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.containers import Sized
from dreadtable.ui.toolkit.pictures import Bar

INSIDE = 16  # how much lower a name may lie, to clear a door
CORNERS = ("topright", "bottomright", "bottomleft", "topleft")
INSET = 7  # of a lit space's outline
WIDTH_STEP = 24  # A name's room is rounded to this, so that it is seldom set again.
NARROWEST_NAMED, MOST_AVOIDED, BAR = 90, 160, 66


@lru_cache(maxsize=24)
def _space_outline(b: Brush, cells: frozenset[Point], colour: str, strong: bool) -> Surface:
    size = (max(x for x, _ in cells) + 1) * HALF, (max(y for _, y in cells) + 1) * HALF
    return plans.outline(b, cells, size, colour, strong)


@lru_cache(maxsize=64)
def _health_bar(b: Brush, health: Health, width: int) -> Surface:
    if not health.most:
        return labels.label(b, f"{health.damage} damage", "ember")
    left = max(0, health.most - health.damage)
    return labels.picture_of(
        Sized(Bar(left / health.most, theme.colour("health"), f"{left}/{health.most}", align="centre"), least=width), b
    )


class BoardLabels:
    def __init__(self, table: Arrangement, k: float) -> None:
        self.table, self.k, self.b, self.said = table, k, table.hud.now.b, table.view.commentary
        self.spaces = table.spaces

    @cached_property
    def log(self) -> str:
        return " ".join(plain(event.text) for event in self.table.hud.now.story.log[-2:])

    @cached_property
    def _pieces(self) -> list[Rect]:
        """What a name should keep clear of: pieces, and their health bars."""
        pieces = (scaled(each.extent, self.k) for each in self.table.board.placed[-MOST_AVOIDED:] if not each.is_tile)
        wounded = (self._rect(name) for name in self.said.health if self._shown(name))
        return [*pieces, *(Rect((0, 0), self.b.at((BAR, 24))).move_to(midtop=each.midbottom) for each in wounded)]

    @cached_property
    def _in_sight(self) -> list[Rect]:
        return [scaled(area, self.k) for area in self.table.first_sight]

    def _brought_into_sight(self, plate: Rect, room: Rect) -> tuple[Rect, Rect]:
        """A name's place, and the part of its room that it may move about in."""
        if any(area.contains(plate) for area in self._in_sight):
            return plate, room
        parts = (room.clip(area) for area in self._in_sight)
        part = min(
            (each for each in parts if each.w >= plate.w and each.h >= plate.h), key=lambda each: each.top, default=None
        )
        return (plate.clamp(part), part) if part else (plate, room)

    def _rect(self, name: str) -> Rect:
        return scaled(self.table.extent_of(name), self.k)

    def _floor_of(self, *spaces: str) -> Rect:
        return scaled(largest_oblong(self.spaces.upright_cells(*spaces)), self.k)

    def _shown(self, name: str) -> Placed | None:
        placed = self.table.by_id.get(name)
        return placed if placed and placed.on_board and placed.shown else None

    # On the floor

    def glow(self, lit: Highlight, may_wait: bool = False) -> Mark | None:
        b, k, placed = Brush(self.table.camera.unit), self.k, self._shown(lit.name)
        if lit.name in self.spaces and self.spaces.is_oblong(lit.name):
            return outline(self._rect(lit.name).inflate(-2 * INSET * k, -2 * INSET * k), b, lit.colour, lit.strong)
        if lit.name in self.spaces:
            cells = self.spaces.upright_cells(lit.name)
            left, top = min(x for x, _ in cells) - 1, min(y for _, y in cells) - 1
            look = (Brush(k), frozenset((x - left, y - top) for x, y in cells), lit.colour, lit.strong)
            draw = partial(_space_outline, *look)
            shape = self.table.hud.now.sprites.picture(look, draw) if may_wait else draw()
            if shape is None:
                return None
            return stamp(shape, (left * HALF * k, top * HALF * k), "topleft")
        if placed is None:
            return None
        if placed.is_figure and not placed.look.face.lying:
            width = round(placed.look.size[0] * placed.scale * k / b.k / 8) * 8 + 20
            ring = shapes.ring(b, (width, width * 0.56), width / 2, True, lit.colour)
            return stamp(ring, placed.point.rotate(self.table.camera.angle) * k + b.at((0, 4)))
        rect = self._rect(lit.name).inflate(Vector2(-6 * k if placed.is_tile else 0))
        return outline(rect, b, lit.colour, lit.strong, placed.look.face.style in ("token", "die"))

    def _name(self, words: str, name: str, room: Rect, at: Vector2) -> Iterator[Mark]:
        """Where it does not fit it is left out, unless the log has just named it."""
        step = self.b.px(WIDTH_STEP)
        plate = labels.label(self.b, words, framed=False)
        if plate.width > room.w:
            plate = labels.label(self.b, words, framed=False, widest=room.w // step * step)
        fits = plate.width <= room.w + step and plate.height <= room.h * 0.6 and room.w > self.b.px(NARROWEST_NAMED)
        if fits or is_named(name, self.log):
            middle, room = self._brought_into_sight(plate.get_rect(midtop=at), room)
            spots = [
                middle,
                middle.move_to(left=room.left),
                middle.move_to(right=room.right),
            ]
            spots += [each.move(0, down) for down in (round(INSIDE * self.k), -middle.h // 2) for each in spots]
            clear = next((spot for spot in spots if spot.collidelist(self._pieces) < 0), None)
            yield stamp(plate, (clear or min(spots, key=self._hidden_part)).center)

    def _hidden_part(self, rect: Rect) -> int:
        parts = (rect.clip(self._pieces[index]) for index in rect.collidelistall(self._pieces))
        return sum(part.w * part.h for part in parts if part.h > self.b.px(6))

    def _room_signs(self, spaces: Sequence[str]) -> str:
        levels = {self.said.light.get(space) for space in spaces}
        return " {weather_night} dark" if "dark" in levels else ""

    def names(self) -> Iterator[Mark]:
        spaces, house = self.spaces, self.spaces.house
        rooms = house.rooms.values() if house else ((name,) for name in spaces.board_map.spaces)
        for room in rooms:
            name, floor = spaces.area(room[0]).name, self._floor_of(*room)
            at = Vector2(floor.midtop) + (0, self.k * 10 if house else -self.b.px(8))  # noqa: RUF005
            yield from self._name(literal(name) + self._room_signs(room), name, floor, at)
        for tile in self.table.board.placed:
            face = tile.look.face
            if tile.shown and face.style == "room" and face.caption and not (face.scenery or face.plan):
                rect = scaled(tile.extent, self.k)
                yield from self._name(
                    literal(face.caption), face.caption, rect, Vector2(rect.midtop) + self.b.at((0, 3))
                )

    def remarks(self, placed: Placed) -> Iterator[Mark]:
        """A count, a pin, a tick, or a word over a tile's badges, which no longer count."""
        b, said, table, rect = self.b, self.said, self.table, scaled(placed.extent, self.k)
        if note := said.notes.get(placed.piece.id):
            tile, turn = Brush(placed.scale * self.k), placed.look.angle
            at = rect.center + Vector2(0, (BADGE_Y + 4) * tile.k).rotate(turn)
            size = (max(110, len(placed.look.face.badges) * BADGE_PITCH + 14), 48 if placed.look.face.badges else 32)
            cover = shapes.plate(tile, size[::-1] if turn % 180 else size, "#100d0c", 6, "#6a6054")
            yield from (stamp(cover, at), stamp(labels.label(b, note, framed=False), at))
        if placed.count > (0 if placed.piece.component == BAG else 1):
            yield stamp(labels.badge(b, str(placed.count)), rect.bottomright + b.at((4, 4)), "bottomright")
        is_printed_board = placed.printed.sealed and not placed.printed.secret  # which is locked as a matter of course
        if (placed.piece.locked and not is_printed_board) or (placed.count and table.whole(placed).piece.locked):
            yield stamp(labels.badge(b, "{pin}"), rect.topright, "topright")
        if placed.piece.id in said.good and table.view.mode != "sandbox" and not placed.look.face.badges:
            yield stamp(labels.badge(b, "{check_bold}"), rect.bottomleft, "bottomleft")

    # Over the figures

    def health(self, absent: set[int]) -> Iterator[Mark]:
        for name, health in self.said.health.items():
            if (figure := self._shown(name)) and not figure.is_distant and figure.piece.key not in absent:
                rect = self._rect(name)
                width = min(BAR, round(rect.w / self.b.k / 8) * 8)
                yield stamp(_health_bar(self.b, health, width), Vector2(rect.midbottom) + self.b.at((0, 8)))

    def pins(self) -> Iterator[Mark]:
        """Over a figure's head, in a tile's corner, or under anything else."""
        for name, (colour, words) in self.said.pins.items():
            if (placed := self._shown(name)) and not placed.is_distant:
                rect, plate = self._rect(name), labels.label(self.b, words, colour)
                if placed.is_tile:
                    yield stamp(plate, rect.bottomleft, "bottomleft")
                else:
                    yield (
                        stamp(plate, rect.midtop, "midbottom")
                        if placed.is_figure
                        else stamp(plate, rect.midbottom, "midtop")
                    )

    def note(self, lit: Highlight) -> Iterator[Mark]:
        """A goal's is in a free corner of its place, and a price at the foot."""
        placed = self._shown(lit.name)
        if not lit.note or not (lit.name in self.spaces or (placed and not placed.is_distant)):
            return
        rect = self._rect(lit.name) if placed else self._floor_of(lit.name)
        plate = labels.label(self.b, lit.note, lit.colour, widest=rect.w)
        if lit.is_goal:
            corners = (
                plate.get_rect(**{corner: getattr(rect.inflate(-16 * self.k, -40 * self.k), corner)})
                for corner in CORNERS
            )
            yield stamp(plate, min(corners, key=self._hidden_part).center)
        elif placed and placed.look.face.scenery:  # Its badges are at its foot.
            yield stamp(plate, Vector2(rect.topright) + Vector2(-12, 40) * self.k, "topright")
        else:
            inside = rect.inflate(-24 * self.k, -24 * self.k)
            sides = ("midbottom", "bottomleft", "bottomright") if lit.name in self.spaces else ("midbottom",)
            spots = (plate.get_rect(**{side: getattr(inside, side)}) for side in sides)
            yield stamp(plate, min(spots, key=self._hidden_part).center)
