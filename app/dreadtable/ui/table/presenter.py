"""Shows what the host sends: plays an action's events one by one, and keeps the still table painted between changes."""

import math
from collections import deque
from collections.abc import Collection, Sequence

import pygame as pg
from msgspec.structs import replace
from pygame import Surface, Vector2

from dreadtable.art import furniture, theme
from dreadtable.art.pixels import put
from dreadtable.protocol.events import Event
from dreadtable.protocol.mirror import Mirror, News, Played
from dreadtable.protocol.updates import Status
from dreadtable.protocol.view import View, without_odds
from dreadtable.table.layout import BOARD
from dreadtable.ui.app import App
from dreadtable.ui.settings import PACES
from dreadtable.ui.table import answers, asked, story
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.board_layer import BoardLayer
from dreadtable.ui.table.camera import MOST_FOR_PLANS, MOST_PIXELS, Camera
from dreadtable.ui.table.frame import Frame
from dreadtable.ui.table.lights import Light
from dreadtable.ui.table.motion import Motion, turning_point
from dreadtable.ui.table.painter import Painter, enlarged_sprite
from dreadtable.ui.table.placed import Placed

REDRAW_SECONDS = 0.006  # of a frame, spent on drawing new art, or on sharpening it after a zoom
GLIDE = 0.22  # of the way left, each frame
ZOOM_REST_MS, PING_MS, NEVER = 140, 1600, 10**15
RECALL_MS = {"moment": 4000, "click": NEVER}


def _focus(table: Arrangement, about: Sequence[str]) -> str:
    """The piece to show enlarged: the one that the event tells of, or else the one that the question is about."""
    told = next((name for name in about if name in table.by_id and not table.by_id[name].is_figure), "")
    prompt = table.view.prompt
    return told or (prompt.focus if prompt else "") or table.view.commentary.focus


class Presenter:
    def __init__(self, app: App, mirror: Mirror) -> None:
        self.app, self.mirror, self.kit, self.layout = app, mirror, mirror.kit, mirror.layout
        self.apart = not mirror.welcome.shared  # whether this is a second window
        self._floor, self._heading = BOARD, Vector2()  # the board last shown, and how far the camera has yet to glide
        self.snapping = self.sightlines = True
        self.page, self._mode = self._first_page(mirror.view.mode), mirror.view.mode
        self.about: Sequence[str] = ()  # the pieces that the event on screen tells of
        self.folded: set[str] = set()
        self.camera, self.motion, self.layer = Camera(), Motion(), BoardLayer(app.sprites)
        if mirror.welcome.has_plans:
            self.camera.most = MOST_FOR_PLANS
        self.camera.most = min(self.camera.most, MOST_PIXELS / mirror.welcome.largest)
        self.beats: deque[Played] = deque()
        self._rearranged = False  # since the table was last painted
        self._drawn_ahead: Played | None = None
        self.saying: Event | None = None  # the event on screen; None once the table awaits the players
        self.recalling = False  # The others have been looking away, and the replay waits for them.
        self.beat_ends = 0
        self.log: list[Event] = mirror.log
        self.log_scroll = 0
        self.lines: Sequence[story.Line] = ()  # those in sight
        self.recalled: Event | None = None  # the line whose pieces are marked
        self.lifted: Sequence[Placed] = ()
        self.dropped: Sequence[Placed] = ()  # where they were let go, until the host replies
        self.pinged: tuple[Vector2, int] | None = None
        self._stale, self._board_stale, self._zoomed_at = True, False, 0
        self.frame = Frame(app.old_brush, app.old_extent, self.layout, self.folded, self.page)
        self.table = Arrangement(self.current(), self.kit, self.frame, self.camera)
        self._status = mirror.status  # that `table` was made for

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def status(self) -> Status:
        return self.mirror.status

    @property
    def viewer(self) -> int:
        """The seat whose secrets are on screen."""
        return self.mirror.view.seat

    @property
    def is_trusted(self) -> bool:
        return self.status.trusted

    @property
    def is_private(self) -> bool:
        return bool(self.view.seat) and (self.apart or not self.is_trusted)

    @property
    def is_screened(self) -> bool:
        return self.viewer in self.layout.screened and (self.apart or not self.status.home)

    @property
    def is_painted(self) -> bool:
        return not self._stale

    def _as_set(self, view: View) -> View:
        return view if self.app.settings.odds else without_odds(view)

    def current(self) -> View:
        view = self._as_set(self.mirror.view)
        return replace(view, prompt=view.prompt and asked.as_shown(view, view.prompt, self.status, self.apart))

    def present(self, view: View, log: list[Event]) -> None:
        """Some other moment of the game."""
        self.log = log
        self._show(view, (), ())
        self.motion.tweens = {key: tween for key, tween in self.motion.tweens.items() if tween.end.on_board}

    # The camera

    def fit(self) -> None:
        self.frame = Frame(self.app.old_brush, self.app.old_extent, self.layout, self.folded, self.page)
        self.camera.fit(self.frame.board, self.table.bounds())
        self._floor, self._heading = self.table.floor, Vector2()
        self._rearrange()

    def fold(self, dock: str) -> None:
        self.folded ^= {dock}
        self.fit()

    def _first_page(self, mode: str) -> str:
        return next((panel.page for panel in self.layout.panels if panel.by_hand and mode == "sandbox"), "")

    def turn_page(self, page: str) -> None:
        self.page = page
        self.frame = Frame(self.app.old_brush, self.app.old_extent, self.layout, self.folded, page)
        self._rearrange()

    def _rearrange(self) -> None:
        self.table = Arrangement(self.view, self.kit, self.frame, self.camera)
        self.motion.tweens = {}
        self.repaint()

    def toggle_snapping(self) -> None:
        self.snapping = not self.snapping
        self._rearrange()

    def toggle_sightlines(self) -> None:
        self.sightlines = not self.sightlines
        self._rearrange()

    def next_pace(self) -> None:
        self.app.next_pace()
        self.skip() if self.saying and not PACES[self.app.settings.pace] else self._rearrange()

    def turn_view(self) -> None:
        self.camera.angle = (self.camera.angle + 90) % 360
        self.fit()

    def pan(self, pixels: Vector2) -> None:
        self.camera.pan(pixels)
        self._stale |= bool(self.layer.pending)
        self._board_stale = self.app.dirty = True

    def zoom(self, steps: int, about: Vector2) -> None:
        self.camera.zoom(steps, about)
        self._zoomed_at = self.app.now
        self._board_stale = self.app.dirty = True

    def ping(self, point: Vector2) -> None:
        if self.frame.board.collidepoint(point):
            self.pinged = self.camera.to_board(point), self.app.now
            self.app.sounds.play("token")

    def scroll_log(self, lines: int) -> None:
        self.log_scroll = max(0, min(len(self.log) - 3, self.log_scroll + lines))
        self.repaint()

    def line_at(self, point: Vector2) -> story.Line | None:
        return next((line for line in self.lines if line.rect.collidepoint(point)), None)

    def recall(self, event: Event | None) -> None:
        if event is not self.recalled:
            self.recalled = event
            self.repaint()

    # Changes to the table

    def repaint(self) -> None:
        self._stale = self.app.dirty = True

    def lift(self, pieces: Sequence[Placed]) -> None:
        settled = not (self._stale or self._board_stale or self.motion.tweens) and self.layer.k == self.camera.k
        self.lifted, self.motion.tweens = pieces, {}
        if settled and self.view.prompt is None and all(piece.on_board for piece in pieces):
            area = pieces[0].rect.unionall([piece.rect for piece in pieces])
            self.layer.lift(
                {piece.piece.key for piece in pieces}, area.inflate(220 * self.camera.k, 220 * self.camera.k)
            )
            self._board_stale = True
        else:
            self.repaint()

    def settle(self, held: Sequence[Placed] = (), rolled: Collection[str] = ()) -> None:
        """Go straight to the table as it now is. Pieces glide there, but nobody has to wait for them."""
        self.beats.clear()
        self.saying, self.about, self.recalling = None, (), False
        self._read_log()
        self._show(self.current(), rolled, held)

    def put_back(self, held: Sequence[Placed]) -> None:
        self._show(self.view, (), held)

    def take(self, news: News, held: Sequence[Placed] = ()) -> None:
        """Show an update, an event at a time if it has any to tell."""
        update, frames = news.update, news.frames
        staged = PACES[self.app.settings.pace] and any(f.event.text and not f.by_hand for f, _ in frames)
        if self.viewer != self.view.seat:
            self._change_viewer(frames[0].seen.whole() if staged else self.current())
        if staged and not self.is_screened:
            self._read_log()
            self.beats += frames
            if held or not self.saying:
                self._next_beat(held)
        elif self.saying and not frames and not held:  # What is left to tell still holds, and ends on the new view.
            self._read_log()
        elif frames or update.change or update.designs or update.log or update.new_log or held:
            if frames:
                self.app.sounds.play(frames[-1].frame.event.cue)
            self.settle(held, [die for frame, _ in frames for die in frame.rolled])
        elif asked.looks(self.status) != asked.looks(self._status):
            self._show(self.current(), (), ())

    def _change_viewer(self, view: View) -> None:
        """Nothing of one view is left to move or fade into the other."""
        self.beats.clear()
        self.saying, self.about, self.recalling, self.pinged = None, (), False, None
        self._show(view, (), ())
        self.camera.centre += self._heading
        self.motion.tweens, self._heading = {}, Vector2()

    def go_on(self) -> None:
        """A click or a key during an event: the others are back, or the rest is skipped."""
        self._next_beat() if self.recalling and self.beats else self.skip()

    def skip(self) -> None:
        self.settle()
        self.camera.centre += self._heading
        self.motion.tweens, self._heading = {}, Vector2()

    def update(self) -> bool:
        """Returns whether anything is still under way."""
        now = self.app.now
        self.app.dirty |= bool(self.motion.tweens or self.pinged)
        if self.pinged and now - self.pinged[1] > PING_MS:
            self.pinged = None
        if self._heading:
            stride = self._heading * (GLIDE if self._heading.length() > 6 else 1)
            self._heading = self._heading - stride
            self.pan(-stride.rotate(self.camera.angle) * self.camera.k)
        blurred = self.layer.k != self.camera.k
        if (self.motion.tweens and now >= self.motion.ends) or (blurred and now - self._zoomed_at > ZOOM_REST_MS):
            self.motion.tweens = {} if now >= self.motion.ends else self.motion.tweens
            self.repaint()
        if self.saying and now >= self.beat_ends:
            self._next_beat() if self.beats else self.settle()
        elif self.beats and not (self.app.dirty or self.motion.tweens) and self._drawn_ahead is not self.beats[0]:
            self._draw_ahead(self.beats[0])
        telling = self.saying and self.beat_ends < NEVER
        return bool(self.motion.tweens or telling or self.pinged or blurred or self._heading)

    def _draw_ahead(self, played: Played) -> None:
        """While nothing moves, draws the card that the next event shows enlarged, which would delay its first frame."""
        self._drawn_ahead = played
        view = played.seen.whole()
        table = Arrangement(view, self.kit, self.frame, self.camera)
        focused = table.by_id.get(_focus(table, played.frame.about))
        if focused and self.frame.preview and table.is_readable(focused):
            enlarged_sprite(self.app.sprites, self.frame.preview, table.detailed(focused))

    def _read_log(self) -> None:
        self.log, self.log_scroll = self.mirror.log, 0

    def _next_beat(self, held: Sequence[Placed] = ()) -> None:
        beat, seen = self.beats.popleft()
        view, pace = self._as_set(seen.whole()), PACES[self.app.settings.pace]
        if not (self.beats or beat.recall) and self.status.may_hold and (prompt := self.current().prompt):
            view = replace(view, prompt=replace(prompt, options=(asked.HOLD,), forbidden=()))  # The countdown is on.
        self.saying, self.recalling = beat.event if beat.event.text else self.saying or beat.event, bool(beat.recall)
        self._show(view, beat.rolled, held)
        self.app.sounds.play(beat.event.cue)
        self.about = beat.about if beat.event.text or not beat.rolled else self.about
        self.motion.hasten(self.app.now, pace)
        hold = 0 if beat.by_hand else round(theme.cue(beat.event.cue).hold * pace)
        self.beat_ends = max(self.app.now, self.motion.ends) + RECALL_MS.get(beat.recall, hold)

    def _show(self, view: View, rolled: Collection[str], held: Sequence[Placed]) -> None:
        self._status, self.dropped = self.status, ()
        if view.mode != self._mode:
            self._mode = view.mode
            self.turn_page(self._first_page(view.mode))
        old, self.table, self.lifted = self.table, Arrangement(view, self.kit, self.frame, self.camera), ()
        bounds, self.camera.bounds = self.camera.bounds, self.table.bounds()
        remapped = view.mode != "sandbox" and not held and old.spaces.tiles.keys() != self.table.spaces.tiles.keys()
        swapped, self._floor = self._floor != self.table.floor, self.table.floor
        grown = view.mode == "sandbox" and old.view.prompt and not bounds.contains(self.camera.bounds)  # by a chore
        if remapped or swapped or grown or old.closeup != self.table.closeup:
            self.camera.fit(self.frame.board, self.camera.bounds)
            self._heading = Vector2()
        elif self.layout.follows and view.mode != "sandbox" and bounds != self.camera.bounds:
            self._glide()
        self.motion.between(self.table if swapped else old, self.table, self.app.now, rolled, held)
        if self.app.settings.reduced_motion:
            self.motion.tweens = {}
        if not swapped and (cue := turning_point(old, self.table)):
            self.app.sounds.play(cue)
        self.recalled, self._rearranged = None, True
        self.repaint()

    def _glide(self) -> None:
        start = self.camera.centre
        self.camera.fit(self.frame.board, self.camera.bounds)
        gliding = PACES[self.app.settings.pace] and not self.app.settings.reduced_motion
        self._heading = (self.camera.centre - start) * bool(gliding)
        self.camera.centre -= self._heading

    # Drawing

    def paint(self, still: Surface) -> bool:
        """Bring the still table up to date. Returns whether its panels were painted afresh."""
        whole, table, board = self._stale, self.table, self.frame.board
        if whole:
            # A table opens whole, and a scene on top of it keeps the picture that it first gets.
            has_next_frame = self.layer.k and len(self.app.scenes) == 1
            self.app.sprites.allow(REDRAW_SECONDS if has_next_frame else math.inf, self._rearranged)
            self._rearranged = False
            absent = {*self.motion.tweens, *(piece.piece.key for piece in self.lifted)}
            untold = sum(bool(frame.event.text and not frame.recall) for frame, _ in self.beats)
            log = self.log[: max(0, len(self.log) - untold - self.log_scroll)]
            lights = answers.lights(table, self.lifted[0] if self.lifted else None)
            told = [table.by_id[name] for name in self.about if name in table.by_id]
            lights += [Light(each.piece.id, True, colour=theme.EMBER) for each in told if each.is_figure]
            recalled = story.concerned(table, self.recalled) if self.recalled else ()
            lights += [Light(name, True, colour=theme.BONE) for name in recalled]
            on_board = [light for light in lights if table.is_on_board(light.name)]
            self.layer.paint(table, still.size, absent, on_board)
            painter = Painter(still, self.app.sprites, table)
            painter.paint(absent, [x for x in lights if x not in on_board], log, _focus(table, self.about))
            self.lines = painter.lines
        if whole or self._board_stale:
            self.layer.follow()
            still.blit(furniture.tabletop(self.frame.b, still.size, self.layout.surface), board, board)
            self.layer.draw(still)
            if self.camera.angle:
                sign = ("up", "right", "down", "left")[self.camera.angle // 90]
                put(
                    still,
                    furniture.chip(self.frame.b, f"Up is this way {{arrow_{sign}_bold}}", theme.BRASS),
                    board.topleft,
                    "topleft",
                )
        self.app.sprites.allow_all()  # Nothing else is painted again, so nothing else may be a stand-in.
        self._stale = whole and self.app.sprites.unfinished
        self._board_stale = bool(self.layer.pending) and self.layer.k == self.camera.k
        self.app.dirty |= self._stale or self._board_stale
        return whole

    def draw_moving(self, target: Surface) -> None:
        self.app.sprites.allow(REDRAW_SECONDS / 2)
        self.motion.draw(target, self.app.sprites, self.frame.board, self.app.now)
        self.app.sprites.allow_all()
        for placed in self.dropped:
            self.app.sprites.get(placed.look, placed.k).draw(target, placed.at)
        if self.pinged:
            at, b = self.camera.to_window(self.pinged[0]), self.frame.b
            for ripple in range(3):
                reach = (
                    (self.app.now - self.pinged[1]) / 8 * (not self.app.settings.reduced_motion) + ripple * 24
                ) % 72
                pg.draw.aacircle(target, theme.LEGAL, at, b.px(10 + reach), b.px(6 - reach / 14))
