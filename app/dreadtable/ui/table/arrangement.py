"""Works out where in the window each piece of a view lies, and what it looks like there."""

import math
from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace
from pygame import Rect, Vector2

from dreadtable.art.figures import FOOT
from dreadtable.art.sprites import CHIP, Form, Look
from dreadtable.protocol.view import Seat, View
from dreadtable.table.common_pieces import BAG, ENDLESS, PILE, TRAY
from dreadtable.table.components import Component
from dreadtable.table.kit import Kit
from dreadtable.table.layout import BOARD, Place
from dreadtable.table.sight import SeenPiece
from dreadtable.table.words import literal
from dreadtable.ui.table import tray
from dreadtable.ui.table.board import Board, alike
from dreadtable.ui.table.camera import Camera
from dreadtable.ui.table.frame import Frame
from dreadtable.ui.table.placed import Placed
from dreadtable.ui.table.spaces import Spaces

BUTTON_COLUMN = 216
TRAY_LABEL = 122
HEADROOM = 40  # for the figures along a map's far edge
LEAST_VIEW = (860, 740)  # fitting a few pieces should not blow them up
LEAST_FOLLOWED = (560, 540)


class Arrangement:
    def __init__(self, view: View, kit: Kit, frame: Frame, camera: Camera) -> None:
        self.view, self.kit, self.frame, self.camera = view, kit, frame, camera
        self.docked: list[Placed] = []  # in the panels, in the order of drawing
        self.zones: dict[str, Rect] = {}  # the places that are in sight
        self.contents: dict[str, list[SeenPiece]] = defaultdict(list)
        self.order = kit.order
        lent = dict(view.prompt.shown_elsewhere) if view.prompt else {}
        for piece in sorted(view.pieces, key=lambda piece: piece.id in lent) if lent else view.pieces:
            self.contents[lent.get(piece.id, piece.place)].append(piece)
        self._idle = frozenset(view.commentary.idle)
        self.floor = self._choose_board()
        self.closeup = self._bring_close() if view.mode != "sandbox" or view.prompt else ""
        self.board = Board(self.contents, camera, self._printed, self._make, view.mode != "sandbox")
        self.staged = self._staged()
        self._rows = self._dice_rows()
        self.lots: dict[str, list[tray.Lot]] = {}
        for place in kit.places.values():
            self._place(place)
        for placed in self.docked:  # which grows, so that what rests on a rider is placed too
            if placed.piece.id in self.contents:
                self._riders(placed)
        self.placed = [*self.board.placed, *self.docked]
        self.by_id = {placed.piece.id: placed for placed in self.placed}
        self.by_key = {placed.piece.key: placed for placed in self.placed}
        self.spaces = Spaces(self.board.placed, camera)
        for name, tile in self.spaces.tiles.items():
            tile.look = tile.look._replace(value=self.spaces.dead_ends(name))

    def _choose_board(self) -> str:
        """Whoever can see a veiled board has it in front of them, instead of the shared one."""
        for place in self.kit.places.values():
            privy = self.view.seat in (place.owner, *place.shared_with)
            if place.arrangement == "board" and (privy or place.id in self.contents):
                self.contents[BOARD] = [replace(piece, place=BOARD) for piece in self.contents.pop(place.id, ())]
                return place.id
        return BOARD

    def _bring_close(self) -> str:
        """The board gives way to one piece, with all that rests on it."""
        piece = next((each for each in self.view.pieces if each.id == self.view.commentary.closeup), None)
        if piece is None:
            return ""
        self.contents[piece.place].remove(piece)
        self.contents[BOARD] = [replace(piece, place=BOARD, x=0, y=0, angle=0)]
        return piece.id

    @property
    def is_fanned(self) -> bool:
        """Whether the prompt's cards are picked with others looking on, who must not learn which."""
        prompt = self.view.prompt
        return prompt is not None and prompt.secrecy != "open" and prompt.seat not in self.frame.layout.screened

    def under(self, point: Vector2, on_board: bool = False) -> list[Placed]:
        """Topmost first."""
        if on_board or self.frame.board.collidepoint(point):
            near = [self.board.placed[index] for index in self.board.near(Rect(point, (1, 1)))]
        else:
            near = [placed for placed in self.docked if placed.shown and placed.is_near(point)]
        return [placed for placed in reversed(near) if placed.shown and placed.rect.collidepoint(point)]

    def bounds(self) -> Rect:
        """Of all that is on the board, in the board's own lengths."""
        rects = [
            Rect((0, 0), p.look.size[:: -1 if p.piece.angle % 180 == 90 else 1]).move_to(center=p.point)
            for p in self.board.placed
            if p.piece.place == BOARD or self.pile_of(p)
        ]
        bounds = rects[0].unionall(rects) if rects else Rect(440, 288, 0, 0)
        least = (0, bounds.h + HEADROOM) if self.spaces.tiles or self.closeup or self.floor != BOARD else LEAST_VIEW
        if self.frame.layout.follows and least == LEAST_VIEW and self.view.mode != "sandbox":
            least, bounds = LEAST_FOLLOWED, bounds.inflate(0, HEADROOM)
        return bounds.inflate(max(0, least[0] - bounds.w), max(0, least[1] - bounds.h))

    def pile_of(self, placed: Placed) -> Placed | None:
        carrier = self.by_id.get(placed.piece.place)
        return carrier if carrier and carrier.piece.component == PILE else None

    def whole(self, placed: Placed) -> Placed:
        """A squared pile is handled as one piece."""
        pile = self.pile_of(placed)
        return pile if pile and "spread" not in pile.piece.tags else placed

    def stack_of(self, placed: Placed) -> str:
        """The deck, hand, pile or bag that pointing at a piece means."""
        place = self.kit.places.get(placed.piece.place)
        if self.pile_of(placed) or (place and place.arrangement in ("pile", "row", "supply")):
            return placed.piece.place
        return placed.piece.id if placed.piece.component == BAG else ""

    def riders(self, placed: Placed) -> Iterator[Placed]:
        for piece in self.contents.get(placed.piece.id, ()):
            if piece.key in self.by_key:  # What is in a bag within a bag is not laid out.
                yield self.by_key[piece.key]
                yield from self.riders(self.by_key[piece.key])

    def figures_of(self, role: Seat) -> list[Placed]:
        """A role's figure is named after it."""
        return [p for p in self.board.placed if p.is_figure and p.shown and p.printed.id.endswith(f"-{role.role}")]

    def rect_of(self, name: str) -> Rect | None:
        placed = self.by_id.get(name)
        return placed.rect if placed and placed.shown else self.zones.get(name)

    def area_of(self, name: str) -> Rect | None:
        """Of a space too: a patch in its middle."""
        if name in self.spaces:
            return Rect((0, 0), Vector2(56 * self.camera.k)).move_to(center=self.spaces.centre(name))
        return self.rect_of(name)

    def is_on_board(self, name: str) -> bool:
        placed = self.by_id.get(name)
        return placed.on_board if placed else name in self.spaces

    def point_of(self, name: str) -> Vector2:
        return self.by_id[name].at if name in self.by_id else self.spaces.centre(name)

    def detailed(self, placed: Placed) -> Look:
        """As it reads when enlarged."""
        known = placed.piece.component and placed.printed.secret
        face = placed.printed.showing(True, placed.piece.value) if known else placed.look.face
        slotted = (self._printed(each) for each in self.contents.get(placed.piece.id, ()) if each.component)
        more = [each.face.text for each in slotted if each.slotted and each.face.text]
        text = "\n".join([self.view.commentary.details.get(placed.piece.id) or face.text, *more])
        return placed.look._replace(face=replace(face, text=text))

    def is_readable(self, placed: Placed) -> bool:
        face = self.detailed(placed).face
        return bool(face.text or (face.picture and placed.piece.component and not placed.is_tile))

    def _printed(self, piece: SeenPiece) -> Component:
        return self.kit.components[piece.component] if piece.component else self.kit.backs[piece.kind]

    def _make(self, piece: SeenPiece, at: Vector2, k: float, form: Form, angle: float, depth: int) -> Placed:
        printed = self._printed(piece)
        written = piece.text and printed.face.style == "note"
        face = replace(printed.face, text=literal(piece.text)) if written else printed.showing(piece.up, piece.value)
        if piece.component == BAG and (piece.text or ENDLESS in piece.tags):
            about = "It never runs out." if ENDLESS in piece.tags else face.text
            face = replace(face, title=piece.text or face.title, text=about, caption=piece.text)
        if face.style == "die":
            form, angle = "plain", (piece.key * 7 + piece.value * 3) % 5 * 13 - 26
        look = Look(
            face, printed.size, form, piece.value if face.style != "token" else 0, angle, depth, piece.id in self._idle
        )
        return Placed(piece, printed, look, at, k)

    def _add(
        self, piece: SeenPiece, at: Vector2, k: float, form: Form = "plain", angle: float = 0, depth: int = 0
    ) -> Placed:
        self.docked.append(self._make(piece, at, k, form, angle, depth))
        return self.docked[-1]

    def _staged(self) -> str:
        """The place that has the stage: the viewer's own, or else a public or shown one with something in it."""
        staged = [place for place in self.kit.places.values() if place.staged]
        if self.view.seat:
            own = [place for place in staged if place.owner == self.view.seat]
            return next((p.id for p in own if self.contents.get(p.id)), own[-1].id if own else "")
        filled = [place for place in staged if self.contents.get(place.id)]
        filled.sort(key=lambda place: bool(place.owner) != (self.view.mode == "sandbox"))  # A referee's cards first.
        return next((p.id for p in filled if not p.owner or "shown" in self.contents[p.id][0].tags), "")

    def _dice_rows(self) -> list[str]:
        rows = [
            p.id
            for p in self.kit.places.values()
            if p.arrangement == "dice" and (p.id != TRAY or self.contents.get(TRAY))
        ]
        if self.frame.layout.named_dice:
            always = (rows[0], rows[-1 - (TRAY in rows)]) if self.view.mode == "sandbox" else ()
            return [row for row in rows if row in always or self.contents.get(row)] or rows[:1]
        told = [row for row in rows if row in self.view.commentary.captions]
        return [*told, *rows[-1:] * (TRAY in rows)] if told and self.view.mode != "sandbox" else rows

    def _zone(self, place: Place) -> Rect | None:
        b, panel = self.frame.b, self.frame.panels.get(place.panel)
        if place.staged:
            if panel is None or place.id != self.staged:
                return None
            dealt_to = any(deck.deals_to == place.id for deck in self.kit.places.values())
            shared = dealt_to or (self.view.mode == "sandbox" and not self.view.seat)  # with buttons
            return Rect(panel.topleft, (panel.width - b.px(BUTTON_COLUMN) * shared, panel.height))
        if place.arrangement == "dice":
            if panel is None or place.id not in self._rows:
                return None
            felt = panel.inflate(-b.px(36), -b.px(34))
            height = felt.height / len(self._rows)
            return Rect(felt.x, felt.y + height * self._rows.index(place.id), felt.width, height)
        return self.frame.place(place)

    def _place(self, place: Place) -> None:
        pieces, zone, first = self.contents.get(place.id, []), self._zone(place), len(self.docked)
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
                self._groups(alike(sorted(pieces, key=lambda piece: self.order[self._printed(piece).id])), zone, "chip")
            case "slots" if place.full_size:
                self._row(pieces, zone)
            case "slots":
                cards = [[piece] for piece in pieces if self._printed(piece).face.style != "token"]
                self._groups(cards + alike(piece for piece in pieces if [piece] not in cards), zone, "tab")
            case "dice" if self.frame.layout.named_dice:
                self.lots[place.id] = tray.lots(self.frame.b, pieces, zone)
                for lot in self.lots[place.id]:
                    for piece, at in lot.dice:
                        self._add(piece, at, lot.scale)
            case "track":
                self._track(pieces, zone, place.cells)
            case "row":
                self._row(pieces, zone)
            case "dice":
                self._dice(pieces, zone)
            case _:
                self._pile(pieces, zone, place.arrangement)
                for placed in self.docked[first:-2]:
                    placed.shown = False

    def _pile(self, pieces: list[SeenPiece], zone: Rect, arrangement: str) -> None:
        chips = arrangement == "supply"
        depth = min(4, len(pieces) // 4) if chips else min(8, len(pieces) // 3)
        for piece in pieces:
            printed = self._printed(piece)
            k = zone.width / (CHIP if chips and printed.face.style != "die" else printed.size[0])
            at = Vector2(zone.centerx, zone.centery - depth * k)
            if printed.face.style == "figure":
                k = min(k, zone.height / printed.size[1])
                at.y += printed.size[1] * (FOOT - 0.5) * k
            self._add(piece, at, k, "chip" if chips else "plain", 0 if chips else piece.angle, depth)

    def _riders(self, carrier: Placed) -> None:
        rect = carrier.rect
        for index, group in enumerate(alike(self.contents[carrier.piece.id])):
            at = Vector2(rect.right - rect.w * 0.16, rect.bottom - rect.h * (0.2 + index * 0.56))
            for piece in group:
                pip = self._add(piece, at, carrier.k * 0.8, "pip")
                pip.look, pip.shown = pip.look._replace(value=len(group)), carrier.shown and piece is group[-1]
                pip.shown &= not pip.printed.slotted

    def _groups(self, groups: list[list[SeenPiece]], zone: Rect, form: Form) -> None:
        most = self.frame.b.k * (CHIP + 8)
        pitch, rows = max((min(most, zone.width / math.ceil(len(groups) / n), zone.height / n), -n) for n in (1, 2))
        columns = math.ceil(len(groups) / -rows)
        for index, group in enumerate(groups):
            row, column = divmod(index, columns)
            at = Vector2(zone.x + (column + 0.5) * pitch, zone.centery + (row + (rows + 1) / 2) * pitch)
            for piece in group:
                placed = self._add(piece, at, min(self.frame.b.k, pitch * 0.95 / CHIP), form)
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
        b, (width, height) = self.frame.b, max(self._printed(piece).size for piece in pieces)
        k = min(b.k * 1.3, (zone.height - b.px(16)) / height, zone.width / (width + 6) / len(pieces))
        rows = 1 if k > (zone.height - b.px(14)) / height / 2 else 2
        k, columns = max(k, (zone.height - b.px(14)) / height / 2), math.ceil(len(pieces) / rows)
        pitch = min((width + 6) * k, (zone.width - width * k) / max(1, columns - 1))
        for index, piece in enumerate(pieces):
            row, column = divmod(index, columns)
            foot = height * (FOOT - 0.5) * k if self._printed(piece).face.style == "figure" else 0
            offset = Vector2((column - (columns - 1) / 2) * pitch, (row - (rows - 1) / 2) * (height + 8) * k + foot)
            self._add(piece, offset + zone.center, k, angle=piece.angle)
