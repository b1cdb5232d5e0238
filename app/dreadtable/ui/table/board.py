"""Lays out the pieces on the board, and indexes them so that finding one does not scan them all."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping

from pygame import Rect, Vector2

from dreadtable.art.sprites import Form
from dreadtable.table.common_pieces import BAG, PILE
from dreadtable.table.components import Component
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.floorplan import CELL
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.table.camera import Camera
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.spaces import cells_of, standing_room, token_room, top_row

FIGURE_SCALE, FIGURE_Y, CARD_SCALE = 0.85, 25, 0.54
SPREAD = 0.36  # of a card's width
BUCKET = 128
TILE_WIDTH = 212  # that standing room is measured for
SMALL_TOKEN = 46  # the most that anything lying on a smaller tile takes up, at these places on one of 160
CORNERS = (
    (-50, -22), (50, -22), (52, 18), (-52, 18), (-16, -22), (18, -22), (-52, 54), (52, 54), (-18, 56), (18, 56),
    (-34, 0), (34, 0),
)  # fmt: skip

Make = Callable[[SeenPiece, Vector2, float, Form, float, int], Placed]


class Board:
    def __init__(
        self,
        contents: Mapping[str, list[SeenPiece]],
        camera: Camera,
        printed: Callable[[SeenPiece], Component],
        make: Make,
        tucked: bool,
    ) -> None:
        """`tucked`: what is slotted into a figure is not shown, as no hand needs it."""
        self._tucked = tucked
        self.contents, self.camera, self._printed, self._make = contents, camera, printed, make
        self.placed: list[Placed] = []  # in the order of drawing
        for piece in contents.get(BOARD, ()):
            self._lay(piece, Vector2(piece.x, piece.y), piece.angle)
        self.placed.sort(key=self._layer)
        tiles = Counter((p.piece.x, p.piece.y) for p in self.placed if p.is_tile and p.piece.place == BOARD)
        for placed in self.placed:  # A count shows that one tile hides another.
            if placed.is_tile and placed.piece.place == BOARD and tiles[placed.piece.x, placed.piece.y] > 1:
                placed.count = tiles[placed.piece.x, placed.piece.y]
        del self._printed, self._make  # They hold the arrangement, and a cycle would wait for the garbage collector.
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, placed in enumerate(self.placed):
            if placed.shown:
                # Wide enough for any turn of the piece or the view, with its shadow and chains.
                reach = (
                    max(placed.look.size)
                    * placed.scale
                    * (1.8 if placed.look.form == "fixed" else 1 if placed.is_figure else 0.7)
                    + 16
                )
                x, y = placed.point
                for cell in _cells(x - reach, y - reach, x + reach, y + reach):
                    self._buckets[cell].append(index)

    def _layer(self, placed: Placed) -> tuple[int, bool, float]:
        """Tiles, then what lies flat, then figures from the back to the front."""
        if placed.look.form == "pip":
            return 3, False, 0
        if placed.printed.face.plan:  # so that no tile's shadow falls on its neighbour
            return 0, False, placed.point.x + placed.point.y
        if placed.is_figure:
            return 2, not placed.look.face.lying, placed.point.rotate(self.camera.angle).y
        return int(not placed.is_tile), False, 0

    def near(self, area: Rect) -> list[int]:
        """The pieces that may touch part of the window, as places in the order of drawing."""
        (x0, y0), (x1, y1) = (
            self.camera.to_board(Vector2(area.topleft)),
            self.camera.to_board(Vector2(area.bottomright)),
        )
        found: set[int] = set()
        if abs(x1 - x0) * abs(y1 - y0) > len(self._buckets) * BUCKET**2:
            found.update(*self._buckets.values())
        else:
            found.update(
                *(self._buckets.get(cell, ()) for cell in _cells(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)))
            )
        return sorted(found)

    def _add(
        self, piece: SeenPiece, at: Vector2, angle: int, scale: float = 1, form: Form = "plain", depth: int = 0
    ) -> Placed:
        printed = self._printed(piece)
        upright = not printed.turn_step
        scale *= FIGURE_SCALE if printed.face.style == "figure" else 1
        placed = self._make(piece, at, scale, form, 0 if upright else (angle + self.camera.angle) % 360, depth)
        placed.camera = self.camera
        self.placed.append(placed)
        return placed

    def _lay(self, piece: SeenPiece, at: Vector2, angle: int, scale: float = 1, form: Form = "plain") -> Placed:
        placed, carried = self._add(piece, at, angle, scale, form), self.contents.get(piece.id)
        if piece.component == PILE:
            placed.shown = False
            self._pile(placed, carried or [], angle)
        elif piece.component == BAG:
            placed.count = len(carried or ())
            for each in carried or ():
                self._add(each, at, 0, 0.6).shown = False
        elif carried and placed.is_figure:
            self._pips(placed, carried)
        elif carried:
            plan = placed.printed.face.plan
            settle = self._roomed if plan and plan.has_rooms else self._housed
            self._riders(placed, settle(placed, carried) if plan else carried, angle)
        return placed

    def _pips(self, figure: Placed, carried: list[SeenPiece]) -> None:
        tucked = [piece for piece in carried if self._tucked and self._printed(piece).slotted]
        for piece in tucked:
            self._add(piece, figure.point, 0, 1.1, "pip").shown = False
        kinds = alike(piece for piece in carried if piece not in tucked)
        for index, group in enumerate(kinds):
            offset = Vector2((index - (len(kinds) - 1) / 2) * 30, 17) * min(1, figure.scale / FIGURE_SCALE + 0.1)
            for piece in group:
                pip = self._add(piece, figure.point + offset.rotate(-self.camera.angle), 0, 1.1, "pip")
                pip.look, pip.shown = pip.look._replace(value=len(group)), piece is group[-1]

    def _housed(self, tile: Placed, carried: list[SeenPiece]) -> list[SeenPiece]:
        """Lays out those that are in one of a tile's spaces, and returns the rest."""
        spaces: dict[str, list[SeenPiece]] = defaultdict(list)
        for piece in carried:
            spaces[piece.spot if piece.spot.isalpha() else ""].append(piece)
        rest = spaces.pop("", [])
        for letter, pieces in spaces.items():
            cells = cells_of(tile, letter) or [tile.point]
            figures = [piece for piece in pieces if self._printed(piece).face.style == "figure"]
            for index, token in enumerate(piece for piece in pieces if piece not in figures):
                self._lay(token, token_room(cells, index), -self.camera.angle)
            rooms = standing_room(cells, [f.key for f in figures], len(pieces) - len(figures)) if figures else ()
            for figure, (cell, offset, scale) in zip(figures, rooms, strict=True):
                self._lay(figure, cell + offset.rotate(-self.camera.angle), 0, scale)
        return rest

    def _roomed(self, tile: Placed, carried: list[SeenPiece]) -> list[SeenPiece]:
        """In a house a room's cards and tokens lie along its top, under its name, and its figures stand below."""
        assert tile.printed.face.plan
        turn, rooms = self.camera.angle, defaultdict(list)
        for area in tile.printed.face.plan.areas:
            rooms[area.room].append(area.id)
        for letters in rooms.values():
            top = top_row([cell for letter in letters for cell in cells_of(tile, letter)], turn)
            inside = [piece for piece in carried if piece.spot in letters]
            cards = [piece for piece in inside if self._printed(piece).face.style in ("card", "story")]
            for index, card in enumerate(cards):
                along = Vector2(4 + index * min(13, 40 / len(cards)) - 6 * (len(cards) > 1), 22)
                self._lay(card, top[0] + along.rotate(-turn), -turn, CARD_SCALE)
            for letter in letters:
                cells = cells_of(tile, letter)
                own = [piece for piece in inside if piece.spot == letter and piece not in cards]
                self._furnish(own, cells, [cell for cell in top_row(cells, turn) if cell != top[0]][::-1], top)
        return [piece for piece in carried if piece.spot not in tile.printed.face.plan.letters]

    def _furnish(self, pieces: list[SeenPiece], cells: list[Vector2], shelf: list[Vector2], top: list[Vector2]) -> None:
        turn = -self.camera.angle
        figures = [piece for piece in pieces if self._printed(piece).face.style == "figure"]
        tokens, shelf = [piece for piece in pieces if piece not in figures], shelf or cells
        deep = -(-len(tokens) // len(shelf))
        for index, token in enumerate(tokens):
            layer, cell = divmod(index, len(shelf))
            spread = Vector2(min(34, 52 / max(1, deep - 1)) * ((deep - 1) / 2 - layer) - 4, 18 + layer % 2 * 10)
            self._lay(token, shelf[cell] + spread.rotate(turn), turn, 1 if deep == 1 else 0.82)
        floor = [cell for cell in cells if cell not in top and cell not in shelf[: len(tokens)]] or cells
        clear = [cell for cell in floor if cell.distance_to(top[0]) > CELL + 1]  # so that none hides the cards
        roomy = [cell for cell in cells if cell != top[0] and cell not in shelf[: len(tokens)]]
        floor = next((each for each in (clear, floor, roomy) if len(each) >= len(figures)), floor)
        places = standing_room(floor, [figure.key for figure in figures], 0) if figures else ()
        for figure, (at, offset, scale) in zip(figures, places, strict=True):
            self._lay(figure, at + (offset - Vector2(0, 6)).rotate(turn), 0, scale)

    def _pile(self, pile: Placed, cards: list[SeenPiece], angle: int) -> None:
        pitch = SPREAD if len(cards) < 27 else SPREAD / 2
        for index, card in enumerate(cards):
            if "spread" in pile.piece.tags:
                self._add(
                    card, pile.point + Vector2(index * pitch * self._printed(card).size[0], 0).rotate(angle), angle
                )
            else:
                placed = self._add(card, pile.point, angle, depth=min(8, 1 + len(cards) // 4))
                placed.shown, placed.count = index >= len(cards) - 2, len(cards) if index == len(cards) - 1 else 0

    def _riders(self, carrier: Placed, carried: list[SeenPiece], angle: int) -> None:
        at, printed = carrier.point, carrier.printed
        spots = {spot.id: spot for spot in (printed.spots if carrier.piece.up else printed.back_spots)}
        in_room = printed.face.style == "room"
        loose = [each for each in carried if in_room and each.spot not in spots and not (each.x or each.y)]
        figures = {each.key: n for n, each in enumerate(e for e in loose if self._printed(e).face.style == "figure")}
        tokens = {each.key: n for n, each in enumerate(e for e in loose if e.key not in figures)}
        fit = min(1, printed.size[0] / TILE_WIDTH)
        for each in carried:
            if spot := spots.get(each.spot):
                style = self._printed(each).face.style
                turned = angle + spot.angle + (0 if spot.length else each.angle)
                form: Form = "plain" if spot.length or style in ("inlay", "figure", "room") else "fixed"
                placed = self._lay(each, at + Vector2(spot.x, spot.y).rotate(angle), turned, spot.scale, form)
                if spot.length and style != "token":
                    placed.look = placed.look._replace(size=(spot.length, placed.look.size[1]))
            elif each.key in figures:
                offset, scale = _standing_room(figures[each.key], len(figures))
                self._lay(
                    each,
                    at + (offset * fit + Vector2(0, 20 * (fit < 1) * printed.size[1] / 160)).rotate(-self.camera.angle),
                    0,
                    scale * (max(fit, 0.8) if len(figures) > 2 else 1),
                )
            elif each.key in tokens and fit < 1:
                corner = Vector2(CORNERS[tokens[each.key] % len(CORNERS)]).elementwise() * Vector2(printed.size) / 160
                shrunk = min(1, SMALL_TOKEN / max(self._printed(each).size))
                self._lay(each, at + corner.rotate(-self.camera.angle), 0, shrunk)
            elif each.key in tokens:
                index = tokens[each.key]
                self._lay(each, at + Vector2(76 - index % 2 * 152, -28 + index // 2 % 4 * 30).rotate(angle), each.angle)
            else:
                self._lay(each, at + Vector2(each.x, each.y).rotate(angle), angle + each.angle)


def alike(pieces: Iterable[SeenPiece]) -> list[list[SeenPiece]]:
    """Grouped by design and by the side that shows."""
    groups: dict[tuple[str, bool], list[SeenPiece]] = defaultdict(list)
    for piece in pieces:
        groups[piece.component or piece.kind, piece.up].append(piece)
    return list(groups.values())


def _standing_room(index: int, figures: int) -> tuple[Vector2, float]:
    """A crowd shrinks and forms ranks, so that each can be seen and picked."""
    ranks = 1 if figures <= 5 else round((figures / 2.5) ** 0.5 + 0.4)
    files = -(-figures // ranks)
    rank, file = divmod(index, files)
    y = FIGURE_Y - index % 2 * 6 if ranks == 1 else -70 + 140 * (rank + 1) / ranks
    return Vector2((file - (files - 1) / 2) * min(62, 190 / files), y), min(1, 3.4 / files, 1.35 / ranks)


def _cells(left: float, top: float, right: float, bottom: float) -> list[tuple[int, int]]:
    rows = range(int(top // BUCKET), int(bottom // BUCKET) + 1)
    return [(column, row) for column in range(int(left // BUCKET), int(right // BUCKET) + 1) for row in rows]
