"""Lays out the pieces on the board, and indexes them so that finding one does not scan them all."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from dreadtable.art.faces.figures import FOOT
from dreadtable.art.pieces import PIP, Form
from dreadtable.table.common_pieces import BAG, PILE
from dreadtable.table.layout import BOARD
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.table.pieces import crowds, floors
from dreadtable.ui.table.pieces.camera import Camera
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.pieces.seen import SeenPieces, alike
from dreadtable.ui.table.pieces.spaces import Spaces, standing_room

FIGURE_SCALE, CARD_SCALE, PIP_SCALE = 0.85, 0.46, 0.62
MOST_ENLARGED = 2.2  # the acting figure, when the camera is far off
SPREAD = 0.36  # of a card's width
STACKED, WIDEST_STACK = 10, 30  # how far each of a room's cards, and all of them, stick out
LARGEST_TOKEN = 46  # on a tile that is one space
BUCKET = 128
TILES, WALLS, LYING, STANDING, PIPS = range(5)  # the order of drawing
# Left clear inside a space, at its top, sides and bottom; and how far heads may rise above that.
IN_PLAN, IN_HOUSE, IN_SECTOR, IN_ROOM = (14, 4, 3, 40), (28, 12, 8, 40), (26, 5, 5, 26), (38, 10, 42, 16)


class Emphasis(NamedTuple):
    acting: str = ""  # a figure
    least_height: float = 0  # that it is drawn at, in the board's lengths
    floor: int = -1  # that is shown large, in a building of several


class Board:
    def __init__(self, seen: SeenPieces, camera: Camera, emphasis: Emphasis) -> None:
        self.seen, self.camera, self.emphasis = seen, camera, emphasis
        self.placed: list[Placed] = []  # in the order of drawing
        by_root: dict[str, list[Placed]] = {}
        for piece in seen.inside(BOARD):
            first = len(self.placed)
            self._lay(piece, Vector2(piece.x, piece.y), piece.angle)
            by_root[piece.id] = self.placed[first:]
        building = [[each for name in floor for each in by_root.get(name, ())] for floor in seen.layout.floors]
        if emphasis.floor >= 0 and all(name in by_root for floor in seen.layout.floors for name in floor):
            floors.focus_on(building, emphasis.floor, camera.angle)
        self.placed.sort(key=self._layer)
        loose_tiles = [each for each in self.placed if each.is_tile and each.piece.place == BOARD]
        stacked = Counter((each.piece.x, each.piece.y) for each in loose_tiles)
        for tile in loose_tiles:  # A count shows that one tile hides another.
            if stacked[tile.piece.x, tile.piece.y] > 1:
                tile.count = stacked[tile.piece.x, tile.piece.y]
        layers = [self._layer(each)[0] for each in self.placed]
        self.first_loose, self.first_standing = bisect_left(layers, LYING), bisect_left(layers, STANDING)
        self.spaces = Spaces(self.placed, camera)
        for name, tile in self.spaces.tiles.items():
            tile.look = tile.look._replace(value=self.spaces.dead_ends(name))
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, placed in enumerate(self.placed):
            if placed.shown:
                for cell in _cells(reach_of(placed)):
                    self._buckets[cell].append(index)

    def _layer(self, placed: Placed) -> tuple[int, bool, float]:
        """Figures are drawn from the back to the front."""
        if placed.look.form == "pip":
            return PIPS, False, 0
        if placed.printed.face.plan:  # so that no tile's shadow falls on its neighbour
            return TILES, False, placed.point.x + placed.point.y
        if placed.is_figure:
            return STANDING, not placed.look.face.lying, placed.point.rotate(self.camera.angle).y
        if placed.is_tile:
            return TILES, False, 0
        return WALLS if placed.printed.barrier and placed.piece.place != BOARD else LYING, False, 0

    def near(self, upright: FRect) -> list[int]:
        """The pieces that may touch part of the board, as places in the order of drawing."""
        found: set[int] = set()
        if upright.w * upright.h > len(self._buckets) * BUCKET**2:
            found.update(*self._buckets.values())
        else:
            found.update(*(self._buckets.get(cell, ()) for cell in _cells(upright)))
        return sorted(found)

    def in_window(self, area: Rect) -> list[Placed]:
        origin, k = self.camera.origin, self.camera.k
        return [self.placed[n] for n in self.near(FRect((area.topleft - origin) / k, Vector2(area.size) / k))]

    def _is_figure(self, piece: SeenPiece) -> bool:
        return self.seen.printed(piece).face.style == "figure"

    def _add(
        self, piece: SeenPiece, at: Vector2, angle: int, scale: float = 1, form: Form = "plain", depth: int = 0
    ) -> Placed:
        printed = self.seen.printed(piece)
        scale *= FIGURE_SCALE if printed.face.style == "figure" else 1
        turned = (angle + self.camera.angle) % 360 if printed.turn_step else 0
        placed = self.seen.make(piece, at, scale, form, turned, depth)
        placed.camera = self.camera
        self.placed.append(placed)
        return placed

    def _lay(self, piece: SeenPiece, at: Vector2, angle: int, scale: float = 1, form: Form = "plain") -> Placed:
        placed, carried = self._add(piece, at, angle, scale, form), self.seen.inside(piece.id)
        if piece.component == PILE:
            placed.shown = False
            self._pile(placed, carried, angle)
        elif piece.component == BAG:
            placed.count = len(carried)
            for each in carried:
                self._add(each, at, 0, 0.6).shown = False
        elif carried and placed.is_figure:
            self._pips(placed, carried)
        elif carried:
            self._riders(placed, self._in_spaces(placed, carried) if placed.printed.face.plan else carried, angle)
        return placed

    def _pips(self, figure: Placed, carried: list[SeenPiece]) -> None:
        """Down the figure's side. Under the referee, those that no hand needs are left out."""
        refereed, has_bar = self.seen.view.mode != "sandbox", figure.piece.id in self.seen.view.commentary.health
        wounds = self.seen.layout.wounds if has_bar else ()
        tucked = [each for each in carried if refereed and (self.seen.printed(each).slotted or each.kind in wounds)]
        for piece in tucked:
            self._add(piece, figure.point, 0, PIP_SCALE, "pip").shown = False
        body = figure.extent
        for index, group in enumerate(alike(piece for piece in carried if piece not in tucked)):
            column, row = divmod(index, max(1, int(body.h * 0.8 / (PIP * PIP_SCALE))))
            at = Vector2(body.right - column * PIP * PIP_SCALE, body.top + (row + 0.6) * PIP * PIP_SCALE)
            for piece in group:
                pip = self._add(piece, at.rotate(-self.camera.angle), 0, PIP_SCALE, "pip")
                pip.look, pip.shown = pip.look._replace(value=len(group)), piece is group[-1]

    def _in_spaces(self, tile: Placed, carried: list[SeenPiece]) -> list[SeenPiece]:
        """Lays out those that are in one of a tile's spaces, and returns the rest. A room's cards lie in one stack."""
        assert tile.printed.face.plan
        room_of = {area.id: area.room for area in tile.printed.face.plan.areas}
        spaces: dict[str, list[SeenPiece]] = defaultdict(list)
        stacks: dict[str, list[SeenPiece]] = defaultdict(list)
        for piece in carried:
            if room_of.get(piece.spot) and self.seen.printed(piece).face.style in ("card", "story"):
                stacks[room_of[piece.spot]].append(piece)
            elif piece.spot in room_of:
                spaces[piece.spot].append(piece)
        stack_in = {cards[0].spot: cards for cards in stacks.values()}
        for letter in sorted({*spaces, *stack_in}):
            area = standing_room(tile, letter, self.camera.angle)
            self._crowd(area, IN_HOUSE if room_of[letter] else IN_PLAN, spaces[letter], stack_in.get(letter, ()))
        return [piece for piece in carried if piece.spot not in room_of]

    def _item(self, piece: SeenPiece, largest: float) -> tuple[crowds.Item, float]:
        """The room that it needs, and its scale when it has it all."""
        width, height = self.seen.printed(piece).size
        if not self._is_figure(piece):
            scale = min(1, largest / max(width, height))
            return crowds.Item(width * scale, height * scale), scale
        least = self.emphasis.least_height / (height * FIGURE_SCALE) if piece.id == self.emphasis.acting else 0
        if self.seen.face(piece).lying:
            return crowds.Item(height * FIGURE_SCALE * 0.8, width * FIGURE_SCALE * 0.8), 1
        return crowds.Item(width * FIGURE_SCALE, height * FIGURE_SCALE, min(MOST_ENLARGED, round(least, 2))), 1

    def _crowd(
        self, space: FRect, margins: tuple[int, ...], pieces: Sequence[SeenPiece], stack: Sequence[SeenPiece] = ()
    ) -> None:
        (top, side, bottom, headroom), turn = margins, -self.camera.angle
        room = FRect(space.x + side, space.y + top, space.w - 2 * side, space.h - top - bottom)
        figures = sorted(filter(self._is_figure, pieces), key=lambda piece: piece.key)
        tokens = [piece for piece in pieces if not self._is_figure(piece)]
        largest = LARGEST_TOKEN if margins in (IN_SECTOR, IN_ROOM) else max(space.size)
        upright, flat = ([self._item(piece, largest) for piece in group] for group in (figures, tokens))
        card = Vector2(self.seen.printed(stack[0]).size) * CARD_SCALE if stack else Vector2()
        fan = min(WIDEST_STACK, STACKED * (len(stack) - 1))
        flat_items = [*(item for item, _ in flat), *([crowds.Item(card.x + fan, card.y)] if stack else ())]
        standing, lying = crowds.stand(room.size, headroom, tuple(item for item, _ in upright), tuple(flat_items))
        for index, piece in enumerate(stack):
            x, y, scale = lying[-1]
            along = fan * (index / max(1, len(stack) - 1) - 0.5) * scale
            at = Vector2(room.x + x + along, room.y + y - card.y * scale / 2)
            self._lay(piece, at.rotate(turn), turn, CARD_SCALE * scale, "wordless")
        for piece, (item, whole), (x, y, scale) in zip(tokens, flat, lying, strict=False):
            at = Vector2(room.x + x, room.y + y - item.height * scale / 2)
            self._lay(piece, at.rotate(turn), turn, whole * scale, "wordless" if whole * scale < 1 else "plain")
        for piece, (item, _), (x, y, scale) in zip(figures, upright, standing, strict=True):
            foot = item.height * scale * (0.3 if self.seen.face(piece).lying else 1 - FOOT)
            self._lay(piece, Vector2(room.x + x, room.y + y - foot).rotate(turn), 0, scale)

    def _pile(self, pile: Placed, cards: list[SeenPiece], angle: int) -> None:
        pitch = SPREAD if len(cards) < 27 else SPREAD / 2
        for index, card in enumerate(cards):
            if "spread" in pile.piece.tags:
                along = Vector2(index * pitch * self.seen.printed(card).size[0], 0)
                self._add(card, pile.point + along.rotate(angle), angle)
            else:
                placed = self._add(card, pile.point, angle, depth=min(8, 1 + len(cards) // 4))
                placed.shown, placed.count = index >= len(cards) - 2, len(cards) if index == len(cards) - 1 else 0

    def _riders(self, carrier: Placed, carried: list[SeenPiece], angle: int) -> None:
        at, printed, loose = carrier.point, carrier.printed, []
        spots = {spot.id: spot for spot in (printed.spots if carrier.piece.up else printed.back_spots)}
        for each in carried:
            if spot := spots.get(each.spot):
                style = self.seen.printed(each).face.style
                turned = angle + spot.angle + (0 if spot.length else each.angle)
                form: Form = "plain" if spot.length or style in ("inlay", "figure", "room") else "fixed"
                placed = self._lay(each, at + Vector2(spot.x, spot.y).rotate(angle), turned, spot.scale, form)
                if spot.length and style != "token":
                    placed.look = placed.look._replace(size=(spot.length, placed.look.size[1]))
            elif printed.face.style == "room" and not (each.x or each.y):
                loose.append(each)
            else:
                self._lay(each, at + Vector2(each.x, each.y).rotate(angle), angle + each.angle)
        if loose:
            self._crowd(carrier.extent, IN_ROOM if printed.face.scenery else IN_SECTOR, loose)


def reach_of(placed: Placed) -> FRect:
    """All that it can cover, upright: wide enough for any turn of the piece, with its shadow and chains."""
    spread = 1.8 if placed.look.form == "fixed" else 1 if placed.is_figure else 0.7 if placed.look.angle % 90 else 0.5
    reach = max(placed.look.size) * placed.scale * spread + 20
    x, y = placed.point.rotate(placed.camera.angle) if placed.camera else placed.point
    return FRect(x - reach, y - reach, reach * 2, reach * 2)


def _cells(area: FRect) -> list[tuple[int, int]]:
    rows = range(int(area.top // BUCKET), int(area.bottom // BUCKET) + 1)
    return [(x, y) for x in range(int(area.left // BUCKET), int(area.right // BUCKET) + 1) for y in rows]
