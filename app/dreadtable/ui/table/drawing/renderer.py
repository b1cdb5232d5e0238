"""Draws a display: the board, the panels over it, and what moves. What is still is kept as one picture."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Rect, Surface, Vector2

from dreadtable.art import grounds, lamps, lettering, theme
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import dim, put
from dreadtable.ui.table.drawing import board_moments, edge_arrows, lighting, sight_overlay, turn_banner
from dreadtable.ui.table.drawing.board_labels import BoardLabels
from dreadtable.ui.table.drawing.board_layer import BoardLayer, Painting
from dreadtable.ui.table.drawing.marks import Mark
from dreadtable.ui.table.hud.hud import Hud
from dreadtable.ui.table.hud.moment_panel import MOMENT
from dreadtable.ui.table.hud.timed import MOVING_MS
from dreadtable.ui.table.pieces.highlights import Highlight
from dreadtable.ui.table.showing import gestures, subjects
from dreadtable.ui.table.showing.display import Display
from dreadtable.ui.toolkit import labels
from dreadtable.ui.toolkit.focus import NOWHERE

ZOOM_REST_MS = 140  # after which a stretched board is painted sharp
BRIEF_WAIT_MS, LONGEST_WAIT_MS = 40, 400
LIFT_SECONDS = 0.009  # of a frame, when a piece is picked up: where it may go should light up at once
HUD_ART_MS = 150  # between paintings of the panels, while their art is coming
MOST_PREPARED = 400  # pieces. On a larger table, only what is in sight is drawn.
GLOW = 8  # that a panel's highlights may reach beyond it
PRIVATE = "#d8483c"  # frames a view that not everyone may see


class Renderer:
    """A change is painted over a few frames if it must be, while the old picture goes on being shown."""

    def __init__(self, display: Display) -> None:
        self.display, self.app, self.camera, self.sprites = display, display.app, display.camera, display.app.sprites
        self.layer, self._next_layer = (
            BoardLayer(self.sprites),
            BoardLayer(self.sprites),
        )  # the next is at another scale
        self.still = self._hud = Surface((0, 0))
        self._hud_areas: list[Rect] = []
        self._highlights: list[Highlight] = []
        self._aims: list[edge_arrows.Aim] = []
        self._hud_shows: object = None
        self._painted: Hud | None = None
        self._hud_painted_at = 0
        self._stills = self._last_shown = 0  # counts the still pictures; which of them the window last had
        self._hud_awaits: int | None = None  # how many sprites were finished when it was painted with stand-ins
        self._drawn_from: tuple[float, ...] = ()  # where the camera was for the last frame
        self._still_is_current, self._zoomed_at = False, 0
        self._is_rescaling = self._is_cut = self._was_put_off = False
        self._left_out: set[int] = set()  # of the picture, until it has caught up with where they now lie
        self._prepared: tuple[object, float] = None, 0
        self._viewer: int | None = None
        self._names_are_for: object = None
        self._names: list[Mark] = []

    @property
    def lacks_art(self) -> bool:
        return self.layer.lacks_art or self._hud_awaits is not None

    def forget(self) -> None:
        """Frees its pictures at once: whatever closed the table may hold on to it for a while yet."""
        self.layer, self._next_layer = BoardLayer(self.sprites), BoardLayer(self.sprites)
        self.still = self._hud = Surface((0, 0))
        self._names_are_for, self._names = None, []
        for forget in (sight_overlay.forget, lamps.forget, lettering.forget):
            forget()

    def at_rest(self) -> Surface | None:
        """The table as it is, unless it has yet to be painted."""
        if self.lacks_art or self._next_step(self.still) or self.layer.k != self.camera.k:
            return None
        if not self._still_is_current:
            self._keep_still(self.layer.surface)
        return self.still

    def update(self) -> bool:
        """Returns whether it has more to draw."""
        if self._drawn_from[:1] != (self.camera.k,):
            self._zoomed_at = self.app.now
        has_more_art = self._hud_awaits != self.sprites.finished and self.app.now - self._hud_painted_at > HUD_ART_MS
        if self._hud_awaits is not None and (has_more_art or not self.sprites.is_drawing):
            self.display.hud_is_stale = True
        self.layer.take_new_art()
        if self._is_unready_to_glide():
            self.camera.put_off_glide(self.app.now)
        self.app.dirty |= self._next_step(self.app.surface) is not None
        if not (self.app.dirty or self._still_is_current) and self._drawn_from == (self.camera.k, *self.camera.origin):
            self._keep_still(self.app.surface)  # now, while no frame is waiting
        return self.layer.k != self.camera.k or self.lacks_art

    def _is_unready_to_glide(self) -> bool:
        """A glide waits a moment for the change to be painted, and one outwards for picture to show round the edges."""
        waited = self.app.now - self.camera.glide_asked_at
        is_stale = self.display.board_is_stale or self.display.hud_is_stale
        return (is_stale and waited < BRIEF_WAIT_MS) or (
            self.layer.k > self.camera.widest_k and waited < LONGEST_WAIT_MS
        )

    # The steps of painting

    def _next_step(self, like: Surface) -> Callable[[], None] | None:
        display, layer, k = self.display, self.layer, self.camera.widest_k
        if display.board_is_stale:
            return partial(self._repaint_board, like)
        if self._is_cut:
            return self._work_on_next_layer
        if display.hud_is_stale:
            return partial(self._paint_hud, like.size)
        if not layer.is_painted:
            return layer.work
        if layer.k == k:
            self._is_rescaling = False
            return None
        if self._is_rescaling and self._next_layer.k == k:
            return self._work_on_next_layer
        is_settled = self.camera.destination or self.app.now - self._zoomed_at > ZOOM_REST_MS
        return partial(self._begin_next_layer, like) if is_settled and self._has_art_for(k) else None

    def _repaint_board(self, like: Surface) -> None:
        camera, old = self.camera, self.layer.painting
        self.display.board_is_stale, self._highlights = False, self._find_highlights()
        self._aims = edge_arrows.aims_of(self.display.table, self._highlights)
        self.display.hud_is_stale |= self._hud_shows != self._what_the_hud_shows()
        self._left_out |= self._absent()
        is_elsewhere = old is not None and old.k != camera.k and not camera.destination and self.display.has_cut
        self._is_cut |= old is None or is_elsewhere or old.angle != camera.angle or self.layer.surface.size != like.size
        self._is_rescaling = self.display.has_cut = False
        if self._is_cut:
            self._begin_next_layer(like)
        else:
            self.layer.change_to(self._painting(self.layer.k))
            self._prepare(camera.scale_at(camera.shot.level))

    def _begin_next_layer(self, like: Surface) -> None:
        self._next_layer.begin(self._painting(self.camera.widest_k), self.camera, like)
        self._is_rescaling = True

    def _work_on_next_layer(self) -> None:
        self._next_layer.work()
        if self._next_layer.is_painted:
            self.layer, self._next_layer = self._next_layer, self.layer
            self._next_layer.forget()
            self._is_rescaling = self._is_cut = False
            self._prepare(self.layer.k)

    def _has_art_for(self, k: float) -> bool:
        """Until it has, the stretched picture is better than a sharp one with holes in it."""
        board = self.display.table.board
        if self.sprites.worker is None or len(board.placed) >= MOST_PREPARED:
            return True
        self._prepare(k)
        return not self.sprites.is_drawing or all(
            self.sprites.has(each.look, each.scale * k) for each in board.placed if each.shown
        )

    def _catch_up(self, like: Surface, whole: bool) -> bool:
        """Takes steps until the frame's time is up. Returns whether the picture has changed."""
        shown, aims, has_changed = self.layer, self._aims, False
        has_worked, must = False, whole or self._was_put_off
        while step := self._next_step(like):
            is_urgent = len(self.display.lifted) == 1 and self.app.is_within(LIFT_SECONDS)
            if not (must or self.app.has_time or is_urgent):
                break
            has_changed |= step == self.layer.work or (self.display.hud_is_stale and not self.display.board_is_stale)
            step()
            has_worked, must = True, whole
        self._was_put_off = step is not None and not has_worked
        self.app.dirty |= step is not None
        if not (self.display.board_is_stale or self.display.hud_is_stale or self._is_cut) and self.layer.is_painted:
            self._left_out = self._absent()
        return has_changed or self.layer is not shown or self._aims != aims or (has_worked and whole)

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
        if self._names_are_for != (table, k, marks.log):  # A lift, a drop or a glide paints the same table again.
            self._names_are_for, self._names = (table, k, marks.log), list(marks.names())
        under = [*filter(None, map(marks.glow, lit)), *self._names, *(m for p in remarked for m in marks.remarks(p))]
        over = [*marks.health(absent), *marks.pins(), *(mark for each in lit for mark in marks.note(each))]
        went = self.display.turns.last_step
        choices = {each.name for each in lit if not each.is_goal}
        return Painting(
            table.board,
            absent,
            k,
            self.camera.angle,
            grounds.ground(Brush(self.camera.unit), table.layout.surface),
            light.dim if light else "",
            [*lighting.washes(table, k), *(lighting.haze(table, light, went, k) if light else ())],
            lighting.light_marks(table, light, choices, went, k) if light else (),
            under,
            over,
        )

    def _prepare(self, k: float) -> None:
        """Has the whole board drawn at a scale, before it comes into sight."""
        board = self.display.table.board
        if self.sprites.worker and self._prepared != (board, k) and len(board.placed) < MOST_PREPARED:
            self._prepared = board, k
            lamps = partial(lighting.prepare, self.display.table, self.display.turns.last_step, k)
            self.sprites.worker.add("lamps", lamps, urgent=True)

            for placed in (each for each in board.placed if each.shown):
                self.sprites.prepare(placed.look, placed.scale * k)

    def _what_the_hud_shows(self) -> object:
        table = self.display.table
        absent = {key for key in self._absent() if key in table.by_key and not table.by_key[key].on_board}
        return (
            table.hud,
            {*table.hud.hidden},
            absent,
            [lit for lit in self._highlights if not table.is_on_board(lit.name)],
        )

    def _paint_hud(self, size: tuple[int, int]) -> None:
        hud, b, given = self.display.hud, self.app.brush, self.sprites.stand_ins
        if self._hud.size != size:
            self._hud = Surface(size, pg.SRCALPHA)
        self._hud_areas, finished = hud.painted_areas(b.px(GLOW * 2)), self.sprites.finished
        for area in self._hud_areas:
            self._hud.fill((0, 0, 0, 0), area)
        hud.now.absent, hud.now.highlights = self._absent(), {each.name: each for each in self._highlights}
        hud.hand.shows_pad, self.display.hud_is_stale = self.app.padded, False
        hud.root.draw(self._hud, b, Vector2(NOWHERE))
        self._hud_shows, self._hud_painted_at, self._painted = self._what_the_hud_shows(), self.app.now, hud
        self._hud_awaits = finished if self.sprites.stand_ins != given else None

    def _compose(self, target: Surface) -> None:
        display, camera = self.display, self.camera
        if self._is_cut:
            target.blit(self.layer.surface)
        else:
            if camera.k == self.layer.k or (camera.destination and not self.layer.covers(camera)):
                self.layer.follow(camera)
            self.layer.draw(target, camera)
        if band := self._painted and self._painted.panels.get(MOMENT):
            for rest in (band.move_to(y=0, h=band.top), band.move_to(y=band.bottom, h=target.height - band.bottom)):
                dim(target.subsurface(rest.clip(target.get_rect())))
        elif not display.lifted:
            edge_arrows.draw(target, display.table, self._aims)
        for area in self._hud_areas:
            target.blit(self._hud, area, area)
        if camera.angle:
            sign = ("up", "right", "down", "left")[camera.angle // 90]
            compass = labels.label(self.app.brush, f"Up is this way {{arrow_{sign}_bold}}", "brass")
            put(target, compass, display.table.clear_area.midtop + self.app.brush.at((0, 6)), "midtop")
        if display.is_private:
            pg.draw.rect(target, PRIVATE, target.get_rect(), self.app.brush.px(6))

    def draw_still(self, target: Surface, spoilt: Rect | None = None) -> None:
        """`spoilt` is all that has been drawn over since the last call, if that is known.

        All of it is painted at once for a new viewer, so that nothing of the last one's is seen.
        """
        camera, viewer = self.camera, self.display.view.seat
        is_new = viewer != self._viewer or self.layer.surface.size != target.size
        self._viewer, has_changed = viewer, self._catch_up(target, whole=is_new)
        drawn_from, self._drawn_from = self._drawn_from, (camera.k, *camera.origin)
        has_moved = drawn_from != self._drawn_from
        self._still_is_current &= not (has_changed or has_moved)
        if has_moved or not (self._still_is_current or self.app.has_time or self.display.lifted):
            self._compose(target)
            return
        if not self._still_is_current:
            self._keep_still(target)
        area = spoilt if spoilt and self._last_shown == self._stills else target.get_rect()
        target.blit(self.still, area, area)
        self._last_shown = self._stills

    def _keep_still(self, like: Surface) -> None:
        if self.still.size != like.size:
            self.still = Surface(like.size, 0, like)
        self._compose(self.still)
        self._still_is_current, self._stills = True, self._stills + 1

    # What moves

    @property
    def has_movement(self) -> bool:
        display = self.display
        has_landed = bool(self._left_out - self._absent())
        is_shown = display.pinged or display.turns.banner or display.hud.now.staged
        return bool(has_landed or display.motion.tweens or display.dropped or is_shown)

    def _draw_staged(self, target: Surface) -> None:
        hud = self._painted
        if hud is None or hud.now.staged is None:
            return
        age = MOVING_MS if self.app.settings.reduced_motion else min(MOVING_MS, hud.now.staged.age(self.app.now))
        if not hud.now.staged.has_panel:
            board_moments.draw(target, self.display.table, hud.now.staged, age)
        for widget in hud.timed:
            target.set_clip(widget.clip)
            widget.draw_at(target, hud.now.b, age)
        target.set_clip(None)

    def draw_moving(self, target: Surface) -> None:
        display, now, b = self.display, self.app.now, self.app.brush
        landed = (display.table.by_key.get(key) for key in self._left_out - self._absent())
        in_sight = (
            each for each in landed if each and each.shown and not (each.on_board and display.hud.now.is_staging)
        )
        self._draw_staged(target)
        for placed in sorted(in_sight, key=lambda each: not each.is_tile):
            self.sprites.soon(placed.look, placed.k).draw(target, placed.at)
        if not self._is_cut:
            display.motion.draw(target, self.sprites, self.layer.k, now)
        for placed in display.dropped:
            self.sprites.soon(placed.look, placed.k).draw(target, placed.at)
        if display.pinged:
            at, age = self.camera.to_window(display.pinged[0]), now - display.pinged[1]
            for ripple in range(3):
                reach = ((0 if self.app.settings.reduced_motion else age / 8) + ripple * 24) % 72
                pg.draw.aacircle(target, theme.LEGAL, at, b.px(10 + reach), b.px(6 - reach / 14))
        turn_banner.draw(target, display)
