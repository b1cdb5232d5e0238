"""Shows a sitting: plays an action's beats one by one, and keeps the still table painted between changes."""

from collections import deque
from collections.abc import Collection

from pygame import Surface

from dreadtable.referee.play import Beat, Event
from dreadtable.referee.sitting import Sitting
from dreadtable.referee.view import View
from dreadtable.ui import theme
from dreadtable.ui.app import App
from dreadtable.ui.tabletop import answers
from dreadtable.ui.tabletop.arrangement import Arrangement, Placed, board_bounds
from dreadtable.ui.tabletop.camera import Camera
from dreadtable.ui.tabletop.frame import Frame
from dreadtable.ui.tabletop.motion import Motion
from dreadtable.ui.tabletop.painter import Painter

LOG_DEPTH = 400
REDRAW_SECONDS = 0.008  # of a frame, spent on sharpening art after a zoom


class Presenter:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.viewer = 0  # the seat whose secrets are on screen
        self.folded: set[str] = set()
        self.camera, self.motion = Camera(), Motion()
        self.beats: deque[Beat] = deque()
        self.saying: Event | None = None  # the beat on screen; None once the table awaits the players
        self.beat_ends = 0
        self.log: list[Event] = []
        self.log_scroll = 0
        self.stale = True
        self.frame = Frame(app.brush, app.extent, sitting.layout, self.folded)
        self.table = Arrangement(sitting.view(), sitting.kit, self.frame, self.camera)
        self._read_log()

    @property
    def view(self) -> View:
        return self.table.view

    def fit(self) -> None:
        self.frame = Frame(self.app.brush, self.app.extent, self.sitting.layout, self.folded)
        self.camera.fit(self.frame.board, board_bounds(self.view, self.sitting.kit))
        self.camera_moved()

    def camera_moved(self) -> None:
        self.table = Arrangement(self.view, self.sitting.kit, self.frame, self.camera)
        self.motion.tweens = {}
        self.repaint()

    def repaint(self) -> None:
        self.stale = self.app.dirty = True

    def settle(self, held: Placed | None = None, rolled: Collection[str] = ()) -> None:
        """Go straight to the table as it now is. Pieces glide there, but nobody has to wait for them."""
        self.beats.clear()
        self.saying = None
        self._read_log()
        self._show(self.sitting.view(self.viewer), rolled, held)

    def put_back(self, held: Placed) -> None:
        self._show(self.view, (), held)

    def narrate(self, held: Placed | None = None) -> None:
        """Show the sitting's latest action a beat at a time."""
        beats = [beat for beat in self.sitting.beats if beat.event.seat in (0, self.viewer)]
        if any(beat.event.text and theme.cue(beat.event.cue).hold for beat in beats):
            self._read_log()
            self.beats = deque(beats)
            self._next_beat(held)
            return
        if beats:
            self.app.sounds.play(beats[-1].event.cue)
        self.settle(held, [die for beat in beats for die in beat.rolled])

    def skip(self) -> None:
        self.settle()
        self.motion.tweens = {}

    def update(self) -> bool:
        """Returns whether the view changed."""
        now = self.app.now
        if self.motion.tweens:
            self.app.dirty = True
            if now >= self.motion.ends:
                self.motion.tweens = {}
                self.repaint()
        if self.saying is None or now < self.beat_ends:
            return False
        if self.beats:
            self._next_beat()
        else:
            self.settle()
        return True

    def scroll_log(self, lines: int) -> None:
        self.log_scroll = max(0, min(len(self.log) - 3, self.log_scroll + lines))
        self.repaint()

    def paint(self, still: Surface, held: Placed | None) -> None:
        self.app.sprites.allow(REDRAW_SECONDS)
        moving = {*self.motion.tweens, *([held.piece.key] if held else ())}
        untold = sum(bool(beat.event.text) for beat in self.beats)
        log = self.log[: max(0, len(self.log) - untold - self.log_scroll)]
        prompt = self.view.prompt
        focus = (prompt.focus if prompt else "") or self.view.commentary.focus
        Painter(still, self.app.sprites, self.table).paint(moving, answers.lights(self.table, held), log, focus)
        self.stale = self.app.sprites.stretched
        self.app.dirty |= self.stale

    def _read_log(self) -> None:
        self.log, self.log_scroll = self.sitting.journal.log(self.viewer, LOG_DEPTH), 0

    def _next_beat(self, held: Placed | None = None) -> None:
        beat = self.beats.popleft()
        self.saying = beat.event if beat.event.text else self.saying or beat.event
        self._show(self.sitting.view_during(beat, self.viewer), beat.rolled, held)
        self.app.sounds.play(beat.event.cue)
        self.beat_ends = max(self.app.now, self.motion.ends) + theme.cue(beat.event.cue).hold

    def _show(self, view: View, rolled: Collection[str], held: Placed | None) -> None:
        old, self.table = self.table, Arrangement(view, self.sitting.kit, self.frame, self.camera)
        self.camera.bounds = board_bounds(view, self.sitting.kit)
        self.motion.between(old, self.table, self.app.now, rolled, held)
        self.repaint()
