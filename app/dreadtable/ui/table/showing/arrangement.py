"""Where in the window each piece of a view lies: on the board, in a panel, or out of sight."""

from collections.abc import Iterator
from functools import cached_property

from pygame import FRect, Rect, Vector2

from dreadtable.art.pieces import Look
from dreadtable.table.common_pieces import BAG, PILE
from dreadtable.table.layout import BOARD, STAGE
from dreadtable.ui.table.hud.hand import OFFER
from dreadtable.ui.table.hud.hud import Hud
from dreadtable.ui.table.pieces.board import Board
from dreadtable.ui.table.pieces.placed import Placed

HEADROOM = 30  # for the figures along a map's far edge
LEAST_VIEW = (860, 600)  # Fitting a few pieces should not blow them up.


class Arrangement:
    def __init__(self, hud: Hud, board: Board, put_away: dict[int, Placed]) -> None:
        """`put_away` is kept from one arrangement to the next, since most pieces never leave their decks."""
        self.hud, self.board, self.seen, self.camera, self.spaces = hud, board, board.seen, board.camera, board.spaces
        self.view, self.kit, self.layout = self.seen.view, self.seen.kit, self.seen.layout
        in_panels = (placed for holder in hud.holders for placed in holder.pieces)
        self.docked = [placed for placed in in_panels if not placed.piece.id.startswith(OFFER)]
        self.by_key = {placed.piece.key: placed for placed in (*board.placed, *self.docked)}
        self._put_away(put_away)
        self.placed = [*board.placed, *self.docked]
        self.by_id = {placed.piece.id: placed for placed in self.placed}

    def _put_away(self, kept: dict[int, Placed]) -> None:
        """What no panel is showing waits at its panel, or beyond the window's edge, so that it can fly from there."""
        seen, window, panels, k = self.seen, self.camera.window, self.hud.panels, self.hud.now.b.k * 0.6
        homes: dict[str, Vector2] = {}
        if len(kept) > 2 * len(self.view.pieces):  # Shuffling gives new keys.
            kept.clear()
        for piece in self.view.pieces:
            if piece.key not in self.by_key:
                if piece.place not in homes:
                    place = self.kit.places.get(seen.place_of(piece.id))
                    beyond = window.midbottom if place and place.staged else window.midright
                    homes[piece.place] = Vector2(
                        panels[place.panel].center if place and place.panel in panels else beyond
                    )
                placed = kept.get(piece.key)
                if placed is None or placed.piece is not piece:
                    placed = kept[piece.key] = seen.make(piece, homes[piece.place], k, "wordless")
                    placed.shown = False
                placed.point = homes[piece.place]
                self.by_key[piece.key] = placed
                self.docked.append(placed)

    @property
    def zones(self) -> dict[str, Rect]:
        """The parts that are in sight of the places in panels."""
        found = {name: zone.visible for name, zone in self.hud.zones.items()}
        return found | ({self.hud.hand.staged: self.hud.hand.area} if self.hud.hand.staged else {})

    @property
    def clear_area(self) -> Rect:
        """The largest part of the window that is all board."""
        return self.hud.free_areas[0]

    @cached_property
    def first_sight(self) -> list[FRect]:
        """The parts of the upright board that no panel covers, where the camera was bound when this was first drawn."""
        k = self.camera.scale_at(self.camera.shot.level)
        origin = self.camera.origin_for(self.camera.shot.centre, k)
        return [FRect((Vector2(area.topleft) - origin) / k, Vector2(area.size) / k) for area in self.hud.free_areas]

    def is_board_at(self, point: Vector2) -> bool:
        return self.camera.window.collidepoint(point) and not (self.hud.now.is_staging or self.hud.panel_at(point))

    def is_in_sight(self, rect: Rect) -> bool:
        return self.camera.window.contains(rect) and rect.collidelist(self.hud.obstacles) < 0

    def is_stage_at(self, point: Vector2) -> bool:
        """Whether or not the hand has any cards to show."""
        hand = self.hud.hand
        return self.hud.panel_at(point) == STAGE or (hand.is_drop_zone and hand.rect.collidepoint(point))

    def under(self, point: Vector2, on_board: bool = False) -> list[Placed]:
        """Topmost first."""
        if on_board or self.is_board_at(point):
            near = self.board.in_window(Rect(point, (1, 1)))
            return [placed for placed in reversed(near) if placed.shown and placed.rect.collidepoint(point)]
        return [
            each for each in reversed(self.docked) if each.shown and each.handle and each.handle.collidepoint(point)
        ]

    @cached_property
    def bounds(self) -> FRect:
        """Of all that is on the board, upright."""
        extents = [each.extent for each in self.board.placed if each.piece.place == BOARD or self.pile_of(each)]
        bounds = extents[0].unionall(extents) if extents else FRect(440, 288, 0, 0)
        if self.spaces.tiles:
            return FRect(bounds.x, bounds.y - HEADROOM, bounds.w, bounds.h + HEADROOM)
        if self.seen.closeup or self.seen.board != BOARD or (self.layout.zoom and self.view.mode != "sandbox"):
            return bounds
        return bounds.inflate(max(0, LEAST_VIEW[0] - bounds.w), max(0, LEAST_VIEW[1] - bounds.h))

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
        for piece in self.seen.inside(placed.piece.id):
            yield self.by_key[piece.key]
            yield from self.riders(self.by_key[piece.key])

    def rect_of(self, name: str) -> Rect | None:
        if placed := self.by_id.get(name):
            return (placed.handle or placed.rect) if placed.shown else None
        return self.hud.zones[name].rect if name in self.hud.zones else self.zones.get(name)

    def area_of(self, name: str) -> Rect | None:
        """Of a space too: a patch in its middle."""
        if name in self.spaces:
            return Rect((0, 0), Vector2(56 * self.camera.k)).move_to(center=self.spaces.centre(name))
        return self.rect_of(name)

    def extent_of(self, name: str) -> FRect:
        """Upright, of a space or a piece that is on the board."""
        return self.spaces.extent(name) if name in self.spaces else self.by_id[name].extent

    def is_on_board(self, name: str) -> bool:
        placed = self.by_id.get(name)
        return placed.on_board if placed else name in self.spaces

    def point_of(self, name: str) -> Vector2:
        return self.by_id[name].at if name in self.by_id else self.spaces.centre(name)

    def to_read(self, placed: Placed) -> Look:
        """As it is when enlarged."""
        is_offer = placed.piece.id.startswith(OFFER)
        return Look(
            placed.look.face if is_offer else self.seen.face_to_read(placed.piece), placed.printed.size, "enlarged"
        )

    def is_readable(self, placed: Placed) -> bool:
        face = self.to_read(placed).face
        return bool(face.text or (face.picture and placed.piece.component and not placed.is_tile))
