"""Draws a display: the board, the panels over it, and what moves. What is still is kept as one picture."""

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import grounds, theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.ui.table.drawing import edge_arrows, lighting, turn_banner
from dreadtable.ui.table.drawing.board_labels import BoardLabels
from dreadtable.ui.table.drawing.board_layer import BoardLayer, Painting
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.showing import gestures, subjects
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.focus import NOWHERE

ZOOM_REST_MS = 140  # after which a stretched board is painted sharp
MOST_PREPARED = 400  # pieces. On a larger table, only what is in sight is drawn.
GLOW = 8  # that a panel's highlights may reach beyond it
PRIVATE = "#d8483c"  # frames a view that not everyone may see


class Renderer:
    def __init__(self, display: Display) -> None:
        self.display, self.app, self.camera, self.sprites = display, display.app, display.camera, display.app.sprites
        self.layer = BoardLayer(self.sprites)
        self.still = self._hud = Surface((0, 0))
        self._hud_areas: list[Rect] = []
        self._highlights: list[Highlight] = []
        self._hud_awaits: int | None = None  # how many sprites were finished when it was painted with stand-ins
        self._drawn_from: tuple[float, ...] = ()  # where the camera was for the last frame
        self._still_is_current, self._zoomed_at = False, 0
        self._prepared: object = None

    @property
    def lacks_art(self) -> bool:
        return self.layer.lacks_art or self._hud_awaits is not None

    def at_rest(self) -> Surface | None:
        """The table as it is, unless it has yet to be painted."""
        if self.lacks_art or self.display.board_is_stale or self.display.hud_is_stale or not self.layer.painting:
            return None
        if not self._still_is_current:
            self.keep_still(self.layer.surface)
        return self.still

    def update(self) -> bool:
        """Returns whether it has more to draw."""
        if self._drawn_from[:1] != (self.camera.k,):
            self._zoomed_at = self.app.now
        is_blurred = self.layer.k != self.camera.k
        if is_blurred and not self.camera.destination and self.app.now - self._zoomed_at > ZOOM_REST_MS:
            self.display.board_is_stale = self.app.dirty = True
        if self._hud_awaits is not None and (self._hud_awaits != self.sprites.finished or not self.sprites.is_drawing):
            self.display.hud_is_stale = self.app.dirty = True
        if not self.display.board_is_stale and self.layer.take_new_art():
            self._drawn_from, self.app.dirty = (self.camera.k,), True
        return is_blurred or self.lacks_art

    # The still parts

    def _find_highlights(self) -> list[Highlight]:
        display, table = self.display, self.display.table
        found = gestures.highlights(table, display.lifted[0] if display.lifted else None)
        told = (table.by_id[name] for name in display.story.about if name in table.by_id)
        found += [Highlight(each.piece.id, True, colour=theme.EMBER) for each in told if each.is_figure]
        if recalled := display.choices.recalled:
            found += [Highlight(name, True, colour=theme.BONE) for name in subjects.named_in(table, recalled)]
        return found

    def _absent(self) -> set[int]:
        return {*self.display.motion.tweens, *(piece.piece.key for piece in self.display.lifted)}

    def _painting(self, k: float) -> Painting:
        table, absent = self.display.table, self._absent()
        lit = [each for each in self._highlights if table.is_on_board(each.name)]
        marks, light = BoardLabels(table, k), lighting.lighting_of(table)
        pieces = (each for each in table.board.placed if each.shown and each.piece.key not in absent)
        said = table.view.commentary
        remarked = (
            p for p in pieces if p.count or p.piece.locked or p.piece.id in said.notes or p.piece.id in said.good
        )
        under = [*filter(None, map(marks.glow, lit)), *marks.names(), *(m for p in remarked for m in marks.remarks(p))]
        over = [*marks.health(absent), *marks.pins(), *(mark for each in lit for mark in marks.note(each))]
        went = self.display.turns.last_step
        choices = {each.name for each in lit if not each.is_goal}
        return Painting(
            table.board,
            absent,
            k,
            grounds.ground(Brush(self.camera.unit), table.layout.surface),
            light.dim if light else "",
            [*lighting.washes(table, k), *(lighting.haze(table, light, went, k) if light else ())],
            lighting.light_marks(table, light, choices, went, k) if light else (),
            under,
            over,
        )

    def _prepare(self) -> None:
        """Has the rest of the board drawn, at the scale that the camera is going to, before it comes into sight."""
        board, k = self.display.table.board, self.camera.scale_at(self.camera.shot.level)
        if self.sprites.worker and self._prepared != (board, k) and len(board.placed) < MOST_PREPARED:
            self._prepared = board, k
            for placed in (each for each in board.placed if each.shown):
                self.sprites.prepare(placed.look, placed.scale * k)

    def _paint_hud(self, size: tuple[int, int]) -> None:
        hud, b, given = self.display.hud, self.app.brush, self.sprites.stand_ins
        if self._hud.size != size:
            self._hud = Surface(size, pg.SRCALPHA)
        self._hud_areas, finished = hud.painted_areas(b.px(GLOW * 2)), self.sprites.finished
        for area in self._hud_areas:
            self._hud.fill((0, 0, 0, 0), area)
        hud.now.absent, hud.now.highlights = self._absent(), {each.name: each for each in self._highlights}
        hud.hand.shows_pad = self.app.padded
        hud.root.draw(self._hud, b, Vector2(NOWHERE))
        self._hud_awaits = finished if self.sprites.stand_ins != given else None

    def _compose(self, target: Surface) -> None:
        display, camera = self.display, self.camera
        if camera.k == self.layer.k or camera.destination:
            self.layer.follow(camera)
        self.layer.draw(target, camera)
        if not display.lifted:
            edge_arrows.draw(target, display.table, self._highlights)
        for area in self._hud_areas:
            target.blit(self._hud, area, area)
        if camera.angle:
            sign = ("up", "right", "down", "left")[camera.angle // 90]
            compass = labels.label(self.app.brush, f"Up is this way {{arrow_{sign}_bold}}", "brass")
            put(target, compass, display.table.clear_area.midtop + self.app.brush.at((0, 6)), "midtop")
        if display.is_private:
            pg.draw.rect(target, PRIVATE, target.get_rect(), self.app.brush.px(6))

    def draw_still(self, target: Surface) -> None:
        display, camera = self.display, self.camera
        has_changed = display.board_is_stale or display.hud_is_stale
        if display.board_is_stale:
            self._highlights = self._find_highlights()
            self.layer.paint(self._painting(camera.widest_k), camera, target)
            self._prepare()
        if display.hud_is_stale:
            self._paint_hud(target.size)
        display.board_is_stale = display.hud_is_stale = False
        drawn_from, self._drawn_from = self._drawn_from, (camera.k, *camera.origin)
        if has_changed or drawn_from != self._drawn_from:
            self._compose(target)
            self._still_is_current = False
            return
        if not self._still_is_current:
            self.keep_still(target)
        target.blit(self.still)

    def keep_still(self, like: Surface) -> None:
        if self.still.size != like.size:
            self.still = Surface(like.size, 0, like)
        self._compose(self.still)
        self._still_is_current = True

    # What moves

    def draw_moving(self, target: Surface) -> None:
        display, now, b = self.display, self.app.now, self.app.brush
        display.motion.draw(target, self.sprites, self.camera.widest_k, now)
        for placed in display.dropped:
            self.sprites.soon(placed.look, placed.k).draw(target, placed.at)
        if display.pinged:
            at, age = self.camera.to_window(display.pinged[0]), now - display.pinged[1]
            for ripple in range(3):
                reach = ((0 if self.app.settings.reduced_motion else age / 8) + ripple * 24) % 72
                pg.draw.aacircle(target, theme.LEGAL, at, b.px(10 + reach), b.px(6 - reach / 14))
        turn_banner.draw(target, display)
