"""Works out where in the window each piece of a view lies, and what it looks like there."""

import math
from collections import defaultdict
from dataclasses import dataclass

from pygame import Rect, Vector2

from dreadtable.referee.view import View
from dreadtable.table.components import Component
from dreadtable.table.draft import Kit
from dreadtable.table.layout import BOARD, Place
from dreadtable.table.sight import SeenPiece
from dreadtable.ui.art.figures import FOOT
from dreadtable.ui.art.sprites import CHIP, Form, Look
from dreadtable.ui.tabletop.camera import Camera
from dreadtable.ui.tabletop.frame import Frame

FIGURE_SCALE, FIGURE_Y = 0.85, 25
BUTTON_COLUMN = 216
TRAY_LABEL = 122


@dataclass(slots=True)
class Placed:
    piece: SeenPiece
    printed: Component
    look: Look
    at: Vector2
    k: float
    on_board: bool = False
    shown: bool = True  # False when buried, or out of sight: it still needs a place to move from
    count: int = 0  # of the group that it tops

    @property
    def is_tile(self) -> bool:
        return self.printed.face.style == "room"

    @property
    def is_figure(self) -> bool:
        return self.printed.face.style == "figure"

    @property
    def rect(self) -> Rect:
        size = Vector2((CHIP, CHIP) if self.look.form == "chip" else self.look.size)
        centre = self.at.copy()
        if self.is_figure and self.look.face.lying:
            size = Vector2(size.y * 0.8, size.x * 0.7)
            centre.y -= 8 * self.k
        elif self.is_figure:
            size.x *= 0.85
            centre.y -= size.y * (FOOT - 0.5) * self.k
        elif self.look.angle % 180 == 90:
            size = size.yx
        return Rect(centre - size * self.k / 2, size * self.k)


def board_bounds(view: View, kit: Kit) -> Rect:
    sizes = {component.kind: component.size for component in kit.components.values()}
    rects = [Rect((0, 0), sizes[p.kind]).move_to(center=(p.x, p.y)) for p in view.pieces if p.place == BOARD]
    return rects[0].unionall(rects) if rects else Rect(-500, -380, 1000, 760)


class Arrangement:
    def __init__(self, view: View, kit: Kit, frame: Frame, camera: Camera) -> None:
        self.view, self.kit, self.frame, self.camera = view, kit, frame, camera
        self.placed: list[Placed] = []  # in the order of drawing
        self.zones: dict[str, Rect] = {}  # the places that are in sight
        self.contents: dict[str, list[SeenPiece]] = defaultdict(list)
        self._backs = {each.kind: each for each in kit.components.values() if each.secret}
        self._order = {name: index for index, name in enumerate(kit.components)}
        for piece in view.pieces:
            self.contents[piece.place].append(piece)
        self._board()
        self.staged = self._staged()
        self._rows = self._dice_rows()
        for place in kit.places.values():
            self._place(place)
        self.by_id = {placed.piece.id: placed for placed in self.placed}
        self.by_key = {placed.piece.key: placed for placed in self.placed}

    def under(self, point: Vector2) -> list[Placed]:
        """Topmost first."""
        on_board = self.frame.board.collidepoint(point)
        return [p for p in reversed(self.placed) if p.shown and p.on_board == on_board and p.rect.collidepoint(point)]

    def rect_of(self, name: str) -> Rect | None:
        placed = self.by_id.get(name)
        return placed.rect if placed and placed.shown else self.zones.get(name)

    def _printed(self, piece: SeenPiece) -> Component:
        return self.kit.components[piece.component] if piece.component else self._backs[piece.kind]

    def _add(
        self, piece: SeenPiece, at: Vector2, k: float, form: Form = "plain", angle: float = 0, depth: int = 0
    ) -> Placed:
        printed = self._printed(piece)
        face = printed.showing(piece.up)
        if face.style == "die":
            form, angle = "plain", (piece.key * 7 + piece.value * 3) % 5 * 13 - 26
        look = Look(face, printed.size, form, piece.value, angle, depth, piece.id in self.view.commentary.idle)
        self.placed.append(Placed(piece, printed, look, at, k))
        return self.placed[-1]

    # The board

    def _board(self) -> None:
        for piece in self.contents[BOARD]:
            self._on_board(piece, Vector2(piece.x, piece.y), piece.angle)
        # Tiles, then what lies flat on them, then figures from the back to the front.
        self.placed.sort(key=lambda p: (not p.is_tile, p.is_figure, p.is_figure and (not p.look.face.lying, p.at.y)))

    def _on_board(self, piece: SeenPiece, at: Vector2, angle: int, scale: float = 1, form: Form = "plain") -> None:
        printed = self._printed(piece)
        if printed.face.style == "figure":
            scale, angle = scale * FIGURE_SCALE, 0
        placed = self._add(piece, self.camera.to_window(at), self.camera.k * scale, form, angle % 360)
        placed.on_board = True
        spots = {spot.id: spot for spot in (printed.spots if piece.up else printed.back_spots)}
        carried = self.contents.get(piece.id, [])
        loose = [each for each in carried if each.spot not in spots and not (each.x or each.y)]
        figures = [each for each in loose if self._printed(each).face.style == "figure"]
        tokens = [each for each in loose if each not in figures]
        for each in carried:
            if spot := spots.get(each.spot):
                self._on_board(
                    each, at + Vector2(spot.x, spot.y).rotate(angle), angle + each.angle, spot.scale, "fixed"
                )
            elif each in figures:
                pitch, index = min(62, 180 / len(figures)), figures.index(each)
                offset = Vector2((index - (len(figures) - 1) / 2) * pitch, FIGURE_Y - index % 2 * 6)
                self._on_board(each, at + offset, 0, 0.85 if len(figures) > 3 else 1)
            elif each in tokens:
                index = tokens.index(each)
                self._on_board(each, at + Vector2(76 - index % 2 * 152, -28 + index // 2 % 4 * 30), each.angle)
            else:
                self._on_board(each, at + Vector2(each.x, each.y).rotate(angle), angle + each.angle)

    # The panels

    def _staged(self) -> str:
        """The place that has the stage: the viewer's own, or else a public one with something in it."""
        filled = [place for place in self.kit.places.values() if place.staged and self.contents.get(place.id)]
        return next((p.id for owner in (self.view.seat, 0) for p in filled if p.owner == owner), "")

    def _dice_rows(self) -> list[str]:
        rows = [place.id for place in self.kit.places.values() if place.arrangement == "dice"]
        return [row for row in rows if row in self.view.commentary.captions and self.view.mode != "sandbox"] or rows

    def _zone(self, place: Place) -> Rect | None:
        b, panel = self.frame.b, self.frame.panels.get(place.panel)
        if place.staged:
            if panel is None or place.id != self.staged:
                return None
            shared = any(deck.deals_to == place.id for deck in self.kit.places.values())  # with a prompt's buttons
            return Rect(panel.topleft, (panel.width - b.px(BUTTON_COLUMN) * shared, panel.height))
        if place.arrangement == "dice":
            if panel is None or place.id not in self._rows:
                return None
            felt = panel.inflate(-b.px(36), -b.px(34))
            height = felt.height / len(self._rows)
            return Rect(felt.x, felt.y + height * self._rows.index(place.id), felt.width, height)
        return self.frame.place(place)

    def _place(self, place: Place) -> None:
        pieces, zone, first = self.contents.get(place.id, []), self._zone(place), len(self.placed)
        if zone is None:
            for piece in pieces:
                self._add(
                    piece, Vector2(self.frame.stage.centerx, self.frame.stage.bottom), self.frame.b.k
                ).shown = False
            return
        self.zones[place.id] = zone
        if not pieces:
            return
        match place.arrangement:
            case "groups":
                self._groups(pieces, zone)
            case "track":
                self._track(pieces, zone, place.cells)
            case "row":
                self._row(pieces, zone)
            case "dice":
                self._dice(pieces, zone)
            case _:
                self._pile(pieces, zone, place.arrangement)
                for placed in self.placed[first:-2]:
                    placed.shown = False

    def _pile(self, pieces: list[SeenPiece], zone: Rect, arrangement: str) -> None:
        chips = arrangement == "supply"
        depth = min(4, len(pieces) // 4) if chips else min(8, len(pieces) // 3)
        for piece in pieces:
            printed = self._printed(piece)
            k = zone.width / (CHIP if chips and printed.face.style != "die" else printed.size[0])
            at = Vector2(zone.centerx, zone.centery - depth * k)
            self._add(piece, at, k, "chip" if chips else "plain", 0 if chips else piece.angle, depth)

    def _groups(self, pieces: list[SeenPiece], zone: Rect) -> None:
        groups: dict[str, list[SeenPiece]] = defaultdict(list)
        for piece in sorted(pieces, key=lambda piece: self._order[self._printed(piece).id]):
            groups[self._printed(piece).id].append(piece)
        most = self.frame.b.k * (CHIP + 8)
        pitch, rows = max((min(most, zone.width / math.ceil(len(groups) / n), zone.height / n), -n) for n in (1, 2))
        columns = math.ceil(len(groups) / -rows)
        for index, group in enumerate(groups.values()):
            row, column = divmod(index, columns)
            at = Vector2(zone.x + (column + 0.5) * pitch, zone.centery + (row + (rows + 1) / 2) * pitch)
            for piece in group:
                placed = self._add(piece, at, min(self.frame.b.k, pitch * 0.95 / CHIP), "chip")
                placed.shown = piece in group[-2:]
            placed.count = len(group)

    def _track(self, pieces: list[SeenPiece], zone: Rect, cells: tuple[int, int]) -> None:
        step = zone.width / (cells[1] - cells[0] + 1)
        for piece in pieces:
            at = Vector2(zone.x + step * (piece.value - cells[0] + 0.5), zone.centery - self.frame.b.k)
            self._add(piece, at, self.frame.b.k)

    def _dice(self, pieces: list[SeenPiece], zone: Rect) -> None:
        b, (width, height) = self.frame.b, self._printed(pieces[0]).size
        left, room = zone.x + b.px(TRAY_LABEL), zone.width - b.px(TRAY_LABEL)
        k = min(b.k, zone.height / height / 1.02, room / width / min(6, len(pieces)))
        pitch = min((width + 6) * k, (room - width * k) / max(1, len(pieces) - 1))
        for index, piece in enumerate(pieces):
            self._add(piece, Vector2(left + width * k / 2 + index * pitch, zone.centery), k)

    def _row(self, pieces: list[SeenPiece], zone: Rect) -> None:
        """One row while the cards stay readable, then two, which overlap only when they must."""
        b, (width, height) = self.frame.b, self._printed(pieces[0]).size
        k = min(b.k * 1.3, (zone.height - b.px(16)) / height, zone.width / (width + 6) / len(pieces))
        rows = 1 if k > (zone.height - b.px(14)) / height / 2 else 2
        k, columns = max(k, (zone.height - b.px(14)) / height / 2), math.ceil(len(pieces) / rows)
        pitch = min((width + 6) * k, (zone.width - width * k) / max(1, columns - 1))
        for index, piece in enumerate(pieces):
            row, column = divmod(index, columns)
            foot = height * (FOOT - 0.5) * k if self._printed(piece).face.style == "figure" else 0
            offset = Vector2((column - (columns - 1) / 2) * pitch, (row - (rows - 1) / 2) * (height + 8) * k + foot)
            self._add(piece, offset + zone.center, k, angle=piece.angle)
