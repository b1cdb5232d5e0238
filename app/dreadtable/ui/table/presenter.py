"""Shows a sitting: plays an action's beats one by one, and keeps the still table painted between changes."""

from collections import deque
from collections.abc import Collection, Sequence

import pygame as pg
from msgspec.structs import replace
from pygame import Surface, Vector2

from dreadtable.protocol.events import Event
from dreadtable.protocol.view import View, without_odds
from dreadtable.referee.computer import Computer
from dreadtable.referee.play import Beat
from dreadtable.referee.sitting import Sitting
from dreadtable.table.layout import BOARD
from dreadtable.ui import theme
from dreadtable.ui.app import App
from dreadtable.ui.art import furniture
from dreadtable.ui.art.pixels import put
from dreadtable.ui.settings import PACES
from dreadtable.ui.table import answers, story
from dreadtable.ui.table.arrangement import Arrangement
from dreadtable.ui.table.board_layer import BoardLayer
from dreadtable.ui.table.camera import MOST_FOR_PLANS, MOST_PIXELS, Camera
from dreadtable.ui.table.frame import Frame
from dreadtable.ui.table.lights import Light
from dreadtable.ui.table.motion import Motion, turning_point
from dreadtable.ui.table.painter import Painter
from dreadtable.ui.table.placed import Placed

LOG_DEPTH = 400
REDRAW_SECONDS = 0.008  # of a frame, spent on sharpening art after a zoom
WAITING = "is deciding. At your turn, *arrows* or *Tab* pick, and *Enter* chooses. *Shift+arrows* read cards."
THINKING = "{robot} is thinking."
GLIDE = 0.22  # of the way left, each frame
ZOOM_REST_MS, PING_MS, LOOK_UP_MS = 140, 1600, 2400


def _unnumbered(view: View) -> View:
    return replace(view, prompt=replace(view.prompt, id=0)) if view.prompt and not view.prompt.options else view


class Presenter:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.computer = Computer(sitting)
        self.viewer = self.home  # the seat whose secrets are on screen
        self.apart = self.partnered = False  # whether this is a second window, or has one
        self._floor, self._heading = BOARD, Vector2()  # the board last shown, and how far the camera has yet to glide
        self._missed: dict[int, Sequence[Beat]] = {}  # by action, since the others looked away
        self._last_seen: View | None = None
        self.snapping = self.sightlines = True
        self.page, self._mode = self._first_page(sitting.mode), sitting.mode
        self.about: Sequence[str] = ()  # the pieces that the beat on screen tells of
        self.folded: set[str] = set()
        self.camera, self.motion, self.layer = Camera(), Motion(), BoardLayer(app.sprites)
        if any(each.face.plan for each in sitting.kit.own):
            self.camera.most = MOST_FOR_PLANS
        largest = max((max(each.size) for each in sitting.kit.own), default=1)
        self.camera.most = min(self.camera.most, MOST_PIXELS / largest)
        self.beats: deque[Beat] = deque()
        self.saying: Event | None = None  # the beat on screen; None once the table awaits the players
        self.beat_ends = 0
        self.log: list[Event] = []
        self.log_scroll = 0
        self.lines: Sequence[story.Line] = ()  # those in sight
        self.recalled: Event | None = None  # the line whose pieces are marked
        self.lifted: Sequence[Placed] = ()
        self.pinged: tuple[Vector2, int] | None = None
        self._stale, self._board_stale, self._zoomed_at = True, False, 0
        self.frame = Frame(app.brush, app.extent, sitting.layout, self.folded, self.page)
        self.table = Arrangement(self.current(), sitting.kit, self.frame, self.camera)
        self._read_log()

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def home(self) -> int:
        """The seat that the screen rests on. When all the people are behind the curtain, there is no need of one."""
        people, team = self.sitting.people, self.sitting.layout.screened
        together = people and set(people) <= set(team) and self.sitting.mode != "sandbox"
        if not together or self.computer.is_stumped:
            return 0
        asked = self.computer.person_asked() if self.sitting.prompt else 0
        return asked if asked in people else people[0]

    @property
    def is_trusted(self) -> bool:
        """Whether there is nobody at the table to keep a secret from."""
        return bool(self.home) or (len(self.sitting.people) == 1 and self.sitting.mode != "sandbox")

    @property
    def is_private(self) -> bool:
        return bool(self.view.seat) and (self.apart or not self.is_trusted)

    @property
    def is_painted(self) -> bool:
        return not self._stale

    def _as_set(self, view: View) -> View:
        return view if self.app.settings.odds else without_odds(view)

    def current(self) -> View:
        """A screened side that has its own window answers there."""
        view = self._as_set(self.sitting.view(self.viewer))
        if view.prompt and self.computer.is_due:
            text = THINKING + " *Click when you have read it.*" * bool(view.prompt.reading)
            busy = replace(view.prompt, text=text, options=(), forbidden=(), passes=(), clock=None, secrecy="open")
            return replace(view, prompt=busy)
        if view.prompt and view.prompt.seat in self.sitting.layout.screened and self.partnered:
            return replace(view, prompt=replace(view.prompt, passes=()))
        if view.prompt and self.apart and view.prompt.seat not in self.sitting.layout.screened:
            waiting = replace(view.prompt, text=WAITING, options=(), forbidden=(), passes=(), reading=(), clock=None)
            return replace(view, prompt=waiting)
        return view

    def present(self, view: View, log: list[Event]) -> None:
        """Some other moment of the game."""
        self.log = log
        self._show(view, (), ())
        self.motion.tweens = {key: tween for key, tween in self.motion.tweens.items() if tween.end.on_board}

    # The camera

    def fit(self) -> None:
        self.frame = Frame(self.app.brush, self.app.extent, self.sitting.layout, self.folded, self.page)
        self.camera.fit(self.frame.board, self.table.bounds())
        self._floor, self._heading = self.table.floor, Vector2()
        self._rearrange()

    def fold(self, dock: str) -> None:
        self.folded ^= {dock}
        self.fit()

    def _first_page(self, mode: str) -> str:
        return next((panel.page for panel in self.sitting.layout.panels if panel.by_hand and mode == "sandbox"), "")

    def turn_page(self, page: str) -> None:
        self.page = page
        self.frame = Frame(self.app.brush, self.app.extent, self.sitting.layout, self.folded, page)
        self._rearrange()

    def _rearrange(self) -> None:
        self.table = Arrangement(self.view, self.sitting.kit, self.frame, self.camera)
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
        self.saying, self.about = None, ()
        self._read_log()
        self._show(self.current(), rolled, held)

    def put_back(self, held: Sequence[Placed]) -> None:
        self._show(self.view, (), held)

    @property
    def is_screened(self) -> bool:
        return self.viewer in self.sitting.layout.screened and (self.apart or not self.home)

    def look_as(self, seat: int) -> None:
        if self.apart and seat not in self.sitting.layout.screened:
            return
        if self.partnered and seat in self.sitting.layout.screened:
            return
        if self.home and not self.apart:
            self.viewer = seat or self.home
            self.skip()
        elif self.is_screened and not seat:
            self.catch_up(())
        elif self.is_screened and seat in self.sitting.layout.screened:
            self.viewer = seat
            self.skip()
        else:
            self.viewer, self._last_seen = seat, self.sitting.view()
            self._missed = {self.sitting.journal.cursor: ()}
            self.skip()

    def hold_back(self, held: Sequence[Placed]) -> None:
        """The screened seat sees the latest action at once. The others will be told of it."""
        cursor = self.sitting.journal.cursor
        self._missed[cursor] = (*self._missed.get(cursor, ()), *self.sitting.beats)
        self.settle(held, [die for beat in self.sitting.beats for die in beat.rolled])

    def rewound(self) -> None:
        """The screened seat stays where it is if it has only taken back what it did there."""
        if self.is_screened and (cursor := self.sitting.journal.cursor) in self._missed:
            self._missed = {number: beats for number, beats in self._missed.items() if number <= cursor}
        else:
            self.come_out()
        self.settle()

    def come_out(self) -> None:
        """Back to what everyone last saw, with nothing private left to animate from."""
        if self.apart:
            return
        if self.is_screened and self._last_seen:
            self.table = Arrangement(self._last_seen, self.sitting.kit, self.frame, self.camera)
        self.viewer, self._missed = self.home, {}

    def catch_up(self, latest: Sequence[Beat]) -> None:
        beats, before = [beat for told in (*self._missed.values(), latest) for beat in told], self._last_seen
        self.come_out()
        if before and PACES[self.app.settings.pace] and any(beat.event.text and not beat.by_hand for beat in beats):
            self._read_log()
            self.beats, self.about = deque(beat for beat in beats if not beat.event.seat), ()
            self.saying, self.beat_ends = Event("*Everyone may look again.*"), self.app.now + LOOK_UP_MS
            self.app.sounds.play("story")
            self._show(replace(before, prompt=None), (), ())
        else:
            self.skip()

    def narrate(self, told: Sequence[Beat], held: Sequence[Placed] = ()) -> None:
        """Show an action a beat at a time."""
        beats = [beat for beat in told if beat.event.seat in (0, self.sitting.reader(self.viewer))]
        if PACES[self.app.settings.pace] and any(beat.event.text and not beat.by_hand for beat in beats):
            self._read_log()
            self.beats = deque(beats)
            self._next_beat(held)
            return
        if beats:
            self.app.sounds.play(beats[-1].event.cue)
        self.settle(held, [die for beat in beats for die in beat.rolled])

    def follow(self) -> None:
        """Show what was done in the other window. What is private must change nothing here, not even a tooltip."""
        beats = [beat for beat in self.sitting.beats if self.apart or not beat.event.seat]
        if self.apart:
            self.settle((), [die for beat in beats for die in beat.rolled])
        elif self.saying:
            self._read_log()
            self.beats.extend(beats)
        elif beats or _unnumbered(self.current()) != _unnumbered(self.view):
            self.narrate(beats)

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
        return bool(self.motion.tweens or self.saying or self.pinged or blurred or self._heading)

    def _read_log(self) -> None:
        self.log, self.log_scroll = self.sitting.log(self.viewer, LOG_DEPTH), 0

    def _next_beat(self, held: Sequence[Placed] = ()) -> None:
        beat = self.beats.popleft()
        self.saying = beat.event if beat.event.text else self.saying or beat.event
        self._show(self._as_set(self.sitting.view_during(beat, self.viewer)), beat.rolled, held)
        self.app.sounds.play(beat.event.cue)
        pace, self.about = (
            PACES[self.app.settings.pace],
            beat.about if beat.event.text or not beat.rolled else self.about,
        )
        self.motion.hasten(self.app.now, pace)
        hold = 0 if beat.by_hand else round(theme.cue(beat.event.cue).hold * pace)
        self.beat_ends = max(self.app.now, self.motion.ends) + hold

    def _show(self, view: View, rolled: Collection[str], held: Sequence[Placed]) -> None:
        if view.mode != self._mode:
            self._mode = view.mode
            self.turn_page(self._first_page(view.mode))
        old, self.table, self.lifted = self.table, Arrangement(view, self.sitting.kit, self.frame, self.camera), ()
        bounds, self.camera.bounds = self.camera.bounds, self.table.bounds()
        remapped = view.mode != "sandbox" and not held and old.spaces.tiles.keys() != self.table.spaces.tiles.keys()
        swapped, self._floor = self._floor != self.table.floor, self.table.floor
        grown = view.mode == "sandbox" and old.view.prompt and not bounds.contains(self.camera.bounds)  # by a chore
        if remapped or swapped or grown or old.closeup != self.table.closeup:
            self.camera.fit(self.frame.board, self.camera.bounds)
            self._heading = Vector2()
        elif self.sitting.layout.follows and view.mode != "sandbox" and bounds != self.camera.bounds:
            self._glide()
        self.motion.between(self.table if swapped else old, self.table, self.app.now, rolled, held)
        if self.app.settings.reduced_motion:
            self.motion.tweens = {}
        if not swapped and (cue := turning_point(old, self.table)):
            self.app.sounds.play(cue)
        self.recalled = None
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
            self.app.sprites.allow(REDRAW_SECONDS)
            absent = {*self.motion.tweens, *(piece.piece.key for piece in self.lifted)}
            untold = sum(bool(beat.event.text) for beat in self.beats)
            log = self.log[: max(0, len(self.log) - untold - self.log_scroll)]
            lights = answers.lights(table, self.lifted[0] if self.lifted else None)
            told = [table.by_id[name] for name in self.about if name in table.by_id]
            lights += [Light(each.piece.id, True, colour=theme.EMBER) for each in told if each.is_figure]
            recalled = story.concerned(table, self.recalled) if self.recalled else ()
            lights += [Light(name, True, colour=theme.BONE) for name in recalled]
            on_board = [light for light in lights if table.is_on_board(light.name)]
            self.layer.paint(table, still.size, absent, on_board)
            enlarged = next((each.piece.id for each in told if not each.is_figure), "")
            focus = (self.view.prompt.focus if self.view.prompt else enlarged) or self.view.commentary.focus
            painter = Painter(still, self.app.sprites, table)
            painter.paint(absent, [x for x in lights if x not in on_board], log, focus)
            self.lines = painter.lines
        if whole or self._board_stale:
            self.layer.follow()
            still.blit(furniture.tabletop(self.frame.b, still.size, self.sitting.layout.surface), board, board)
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
        self._stale = whole and self.app.sprites.stretched
        self._board_stale = bool(self.layer.pending) and self.layer.k == self.camera.k
        self.app.dirty |= self._stale or self._board_stale
        return whole

    def draw_moving(self, target: Surface) -> None:
        self.motion.draw(target, self.app.sprites, self.frame.board, self.app.now)
        if self.pinged:
            at, b = self.camera.to_window(self.pinged[0]), self.frame.b
            for ripple in range(3):
                reach = (
                    (self.app.now - self.pinged[1]) / 8 * (not self.app.settings.reduced_motion) + ripple * 24
                ) % 72
                pg.draw.aacircle(target, theme.LEGAL, at, b.px(10 + reach), b.px(6 - reach / 14))
