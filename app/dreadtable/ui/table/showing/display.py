"""The table as this screen shows it now. It makes each arrangement, moves pieces between them, and works the camera."""

from collections.abc import Collection, Sequence
from copy import copy

from pygame import Vector2

from dreadtable.protocol.mirror import Mirror
from dreadtable.protocol.updates import Status
from dreadtable.protocol.view import View
from dreadtable.table.common_pieces import KEEPER
from dreadtable.table.words import bold
from dreadtable.ui.app import App
from dreadtable.ui.table.hud.hud import OPENED_NAME, Controls, Hud
from dreadtable.ui.table.hud.situation import Choices, Situation, Story
from dreadtable.ui.table.hud.timed import MOVING_MS
from dreadtable.ui.table.pieces.board import Board
from dreadtable.ui.table.pieces.camera import Camera
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.table.showing import gestures, staging, subjects
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.table.showing.following import Follower
from dreadtable.ui.table.showing.motion import Motion, turning_point
from dreadtable.ui.table.showing.turns import Turns

PING_MS = 1600
KEYS = ": use the arrows and Enter"


class Display:
    def __init__(self, app: App, mirror: Mirror, is_replay: bool = False) -> None:
        """It has no `table` until it has been given its controls, and a view to `open` on."""
        self.app, self.mirror, self.kit, self.layout = app, mirror, mirror.kit, mirror.layout
        self.is_replay = is_replay
        self.apart = not mirror.welcome.shared  # whether this is a second window
        self.camera, self.motion, self.choices, self.story = Camera(), Motion(), Choices(), Story(mirror.log)
        self.follower, self.turns = Follower(app, self.camera, mirror.welcome), Turns()
        self.snapping = self.sightlines = True
        self.lifted: Sequence[Placed] = ()
        self.dropped: Sequence[Placed] = ()  # where they were let go, until the host replies
        self.pinged: tuple[Vector2, int] | None = None
        self.board_is_stale = self.hud_is_stale = True
        self.has_cut = False  # The camera has jumped, so the last picture is no use even stretched.
        self._public: tuple[Follower, Turns] | None = None  # as they were when the curtain lifted
        self._put_away: dict[int, Placed] = {}
        self._ahead: Hud | None = None  # laid out for a view that is about to be shown
        self._controls: Controls
        self.table: Arrangement

    def open(self, controls: Controls, view: View) -> None:
        self._controls = controls
        self.follower.measure_window()
        self.turns.follow(view, self.status, None)
        self.table = self._arranged(SeenPieces(view, self.kit, self.layout), (), afresh=True)

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def hud(self) -> Hud:
        return self.table.hud

    @property
    def status(self) -> Status:
        return self.mirror.status

    @property
    def viewer(self) -> int:
        """The seat whose secrets are on screen."""
        return self.mirror.view.seat

    def _is_private(self, view: View) -> bool:
        return bool(view.seat) and not self.is_replay and (self.apart or not self.status.trusted)

    @property
    def is_private(self) -> bool:
        return self._is_private(self.view)

    @property
    def is_screened(self) -> bool:
        return self.viewer in self.layout.screened and (self.apart or not self.status.home)

    # Arranging

    def _hud(self, seen: SeenPieces, turns: Turns) -> Hud:
        app, view, note = self.app, seen.view, ""
        if self._is_private(view) and 0 < view.seat <= len(view.seats):
            note = f"{{eye}} Only for {bold(view.seats[view.seat - 1].name)}{KEYS if self.apart else ''}"
        elif self._is_private(view) and view.seat == KEEPER:
            note = "{eye} Only for *the keeper*"
        window, large = app.surface.get_rect(), turns.large(view)
        staged = self.story.staged if self.story.saying else staging.at_rest(self.story, view, self.status)
        now = Situation(
            seen, app.brush, window, app.sprites, self.mirror.portraits, self.choices, self.story, large, note,
            self.rebuild_hud, staged,
        )  # fmt: skip
        return Hud(now, self._controls)

    def _arranged(self, seen: SeenPieces, about: Sequence[str], afresh: bool = False) -> Arrangement:
        """`about` is what an event concerns. `afresh` cuts to the action, wherever the camera was."""
        ahead, self._ahead = self._ahead, None
        hud = ahead if ahead and ahead.now.seen is seen else self._hud(seen, self.turns)
        follower, k = self.follower, self.camera.k
        acting = seen.figure_of(hud.now.large)
        is_event = self.story.saying is not None and not afresh
        emphasis = follower.emphasis(seen, acting, about, is_event)
        table = Arrangement(hud, Board(seen, self.camera, emphasis), self._put_away)
        choices = [each.name for each in gestures.highlights(table, None) if not each.is_goal]
        is_arrival = is_event and bool(about) and self.app.settings.camera_follows
        if afresh or not hud.now.is_staging or (is_arrival and hud.now.staged and hud.now.staged.moment.is_major):
            follower.frame(table, about if is_event else [acting, *choices, *about], is_event, afresh)
        if (closer := follower.emphasis(seen, acting, about, is_event)) != emphasis:
            table = Arrangement(hud, Board(seen, self.camera, closer), self._put_away)
        self.board_is_stale = self.hud_is_stale = self.app.dirty = True
        self.has_cut |= self.camera.k != k
        return table

    def rebuild_hud(self) -> None:
        self.table = Arrangement(self._hud(self.table.seen, self.turns), self.table.board, self._put_away)
        self.motion.tweens, self._ahead = {}, None
        self._show_recalled()
        self.repaint()

    def _show_recalled(self) -> None:
        """Pans to what a line of the log names, if it is out of sight or under the log itself."""
        table, log = self.table, self.hud.panels.get(OPENED_NAME)
        named = subjects.named_in(table, self.choices.recalled) if self.choices.recalled else ()
        rects = [self.camera.in_window(table.extent_of(name)) for name in named if table.is_on_board(name)]
        if log and rects and not all(table.is_in_sight(rect) and not log.colliderect(rect) for rect in rects):
            beside_log = Vector2((table.clear_area.left + log.left) / 2, table.clear_area.centery)
            self.pan(beside_log - rects[0].unionall(rects).center)

    def refit(self) -> None:
        """After the window, the panels or the view's angle have changed."""
        self.follower.measure_window()
        self.table, self.motion.tweens = self._arranged(self.table.seen, (), afresh=True), {}

    def lay_out_ahead(self, view: View) -> None:
        """The panels are half the work of `show`, so they can be done a frame early. The viewer must be the same."""
        turns = copy(self.turns)
        turns.follow(view, self.status, self.app.now)
        self._close_what_is_past(view)
        self._ahead = self._hud(SeenPieces(view, self.kit, self.layout), turns)

    def _close_what_is_past(self, view: View) -> None:
        old, self.choices.recalled = self.view, None
        if view.mode != old.mode or (view.prompt and view.prompt.id != (old.prompt and old.prompt.id)):
            self.choices.opened = ""

    def show(self, view: View, rolled: Collection[str] = (), held: Sequence[Placed] = ()) -> None:
        """`held` are pieces as the pointer let go of them."""
        old, story, ahead = self.table, self.story, self._ahead
        seen = ahead.now.seen if ahead and ahead.now.view is view else SeenPieces(view, self.kit, self.layout)
        is_new_viewer = view.seat != old.view.seat
        if is_new_viewer:
            self._change_viewer(old.view, view)
        self._close_what_is_past(view)
        if self.turns.follow(view, self.status, None if is_new_viewer else self.app.now):
            self.follower.begin_turn()
        about = subjects.of_event(old.seen, seen, story.about) if story.saying else []
        if story.saying and story.staged and not story.staged.has_panel:
            about = [*(each.piece for each in story.staged.moment.figures if each.piece in seen.by_id), *about]
        about = about or (subjects.figures_named(seen, story.saying) if story.saying else [])
        is_other_board = (seen.board, seen.closeup) != (old.seen.board, old.seen.closeup) or view.mode != old.view.mode
        self.lifted = self.dropped = ()
        self.table = self._arranged(seen, about, afresh=is_other_board)
        self.turns.note_step(old, self.table)
        is_cut = is_other_board or is_new_viewer or self.table.board.emphasis.floor != old.board.emphasis.floor
        self.motion.between(self.table if is_cut else old, self.table, self.app.now, rolled, held)
        if self.app.settings.reduced_motion:
            self.motion.tweens = {}
        elif self.hud.now.is_staging:  # The rest would fly across the scene, to panels that are not there.
            self.motion.keep_only_dice()
        self.app.sounds.tighten(view.commentary.tension)
        if not is_cut and (cue := turning_point(old, self.table)):
            self.app.sounds.play(cue)
        if is_new_viewer:
            self.finish_moving()

    def _change_viewer(self, old: View, new: View) -> None:
        """Nothing of where a private view looked, or of what it opened, is left for the others to see."""
        self.choices, self.pinged = Choices(spread=self.choices.spread), None
        if self._public is None:
            self._public = self.follower.remembered(), copy(self.turns)
        elif not new.seat or new.seat == self.status.home:
            (follower, self.turns), self._public = self._public, None
            self.follower.restore(follower)

    def finish_moving(self) -> None:
        self.has_cut |= self.camera.destination is not None
        self.camera.cut_to(self.camera.shot)
        self.motion.tweens = {}
        self.repaint()

    def repaint(self) -> None:
        """The renderer then works out whether the panels have changed too."""
        self.board_is_stale = self.app.dirty = True

    def update(self) -> bool:
        """Returns whether anything is still moving."""
        now = self.app.now
        is_moving = self.camera.update(now) | bool(self.motion.tweens or self.pinged) | self.turns.update(now)
        is_moving |= self.hud.now.staged is not None and self.hud.now.staged.age(now) < MOVING_MS
        if self.pinged and now - self.pinged[1] > PING_MS:
            self.pinged = None
        if self.motion.tweens and now >= self.motion.ends:
            self.board_is_stale |= any(tween.end.on_board for tween in self.motion.tweens.values())
            self.hud_is_stale |= not self.board_is_stale
            self.motion.tweens = {}
        self.app.dirty |= is_moving
        return is_moving

    # What the players do to the view

    def pan(self, pixels: Vector2) -> None:
        self.follower.give_way()
        self.camera.pan(pixels)
        self.app.dirty = True

    def zoom(self, notches: int, about: Vector2) -> None:
        self.follower.give_way()
        self.camera.zoom(notches, about)
        self.app.dirty = True

    def show_everything(self) -> None:
        """Or, if it already does, goes back to the action."""
        if self.follower.shows_everything:
            self.follower.begin_turn()
            self.table = self._arranged(self.table.seen, ())
        else:
            self.follower.show_everything(self.table)
            self.has_cut |= self.camera.destination is None
        self.rebuild_hud()

    def frame_also(self, names: Sequence[str]) -> None:
        """Widens the shot to what a lesson points at, without taking the camera from the action."""
        table = self.table
        if not all(table.is_in_sight(self.camera.in_window(table.extent_of(n), self.camera.shot)) for n in names):
            self.table = self._arranged(table.seen, names)

    def bring_into_sight(self, name: str) -> None:
        """A piece, place or space that the keys have reached."""
        table = self.table
        if table.is_on_board(name):
            if not table.is_in_sight(self.camera.in_window(table.extent_of(name), self.camera.shot)):
                self.camera.cut_to(self.camera.shot)
                self.pan(Vector2(table.clear_area.center) - self.camera.in_window(table.extent_of(name)).center)
        else:
            self.hud.reveal(name)
            self.hud_is_stale = True
        self.repaint()

    def turn_view(self) -> None:
        self.camera.angle = (self.camera.angle + 90) % 360
        self.refit()

    def toggle_spread(self) -> None:
        self.choices.spread, self.choices.opened = not self.hud.now.is_spread, ""
        self.refit()

    def ping(self, point: Vector2) -> None:
        if self.table.is_board_at(point):
            self.pinged = self.camera.to_board(point), self.app.now
            self.app.sounds.play("token")

    def lift(self, pieces: Sequence[Placed]) -> None:
        """Panels make way for any place on the board that the piece may go to."""
        table, self.lifted, self.motion.tweens = self.table, pieces, {}
        self.camera.stop()
        targets = [each.name for each in gestures.highlights(table, pieces[0]) if not each.is_goal]
        if pieces[0].on_board and all(map(table.is_on_board, targets)):
            lit = [self.camera.in_window(table.extent_of(name)) for name in targets]
            self.hud.hidden = {name for name, rect in self.hud.panels.items() if rect.collidelist(lit) >= 0}
        self.repaint()

    def put_back(self, held: Sequence[Placed]) -> None:
        self.show(self.view, (), held)
