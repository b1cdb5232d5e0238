"""Takes the camera to the action, and gives way to whoever pans or zooms."""

from collections.abc import Sequence
from copy import copy

from pygame import FRect

from dreadtable.protocol.updates import Welcome
from dreadtable.ui.app import App
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.pieces.board import Emphasis
from dreadtable.ui.table.pieces.camera import MOST_FOR_PLANS, MOST_PIXELS, MOST_ZOOM, Camera, Shot
from dreadtable.ui.table.pieces.seen import SeenPieces
from dreadtable.ui.table.showing.arrangement import Arrangement
from dreadtable.ui.table.showing.framing import EVENT_NEAR_ENOUGH, NEAR_ENOUGH, Framing

GLIDE_MS = 480
ACTING_HEIGHT = 134  # pixels, at 1920x1080
ACTING_GROWTH = 0.45  # how much of the interface's scale it takes
HEADROOM = 46  # over the acting figure's space, which it may outgrow


def _is_about_the_whole(table: Arrangement) -> bool:
    """A page of the story, or setting up before any figure is on the board."""
    is_reading = table.view.prompt is not None and bool(table.view.prompt.reading)
    return is_reading or not any(each.is_figure for each in table.board.placed)


class Follower:
    def __init__(self, app: App, camera: Camera, welcome: Welcome) -> None:
        self.app, self.camera, self._welcome = app, camera, welcome
        self.is_held = False  # A player has taken the camera, and has it until the next turn.
        self.shows_everything = False
        self.handlings = 0  # counts the pans and zooms
        self._is_new_turn, self._floor, self._level = True, 0, 0
        self._shot, self._angle = camera.shot, 0

    def measure_window(self) -> None:
        camera, welcome = self.camera, self._welcome
        camera.window, camera.unit = self.app.surface.get_rect(), self.app.window_scale
        most = (MOST_FOR_PLANS if welcome.has_plans else MOST_ZOOM) * max(1, camera.unit * 0.7)
        camera.most = min(most, MOST_PIXELS / welcome.largest)

    def give_way(self) -> None:
        self.is_held, self.handlings = True, self.handlings + 1

    def begin_turn(self) -> None:
        self.is_held, self.shows_everything, self._is_new_turn = False, False, True

    def remembered(self) -> "Follower":
        before = copy(self)
        before._shot, before._angle = self.camera.shot, self.camera.angle
        return before

    def restore(self, before: "Follower") -> None:
        vars(self).update(vars(before))
        self.camera.angle = self._angle
        self.camera.cut_to(self._shot)

    def _follows(self, seen: SeenPieces) -> bool:
        return self.app.settings.camera_follows and seen.view.mode != "sandbox" and not seen.closeup

    def emphasis(self, seen: SeenPieces, acting: str, about: Sequence[str], is_event: bool) -> Emphasis:
        """How the board should be laid out, for the camera as it has last been set."""
        if not self._follows(seen):
            return Emphasis()
        for root in map(seen.root_of, about[:1] if is_event else [acting]):
            self._floor = next((n for n, floor in enumerate(seen.layout.floors) if root in floor), self._floor)
        pixels = ACTING_HEIGHT * (self.camera.unit + (self.app.brush.k - self.camera.unit) * ACTING_GROWTH)
        least = round(pixels / self.camera.scale_at(self._level)) if seen.layout.zoom else 0
        return Emphasis(acting, least, self._floor if seen.layout.floors else -1)

    def _go(self, shot: Shot | None, is_cut: bool) -> None:
        if shot:
            pace = 0 if is_cut or self.app.settings.reduced_motion else PACES[self.app.settings.pace]
            self.camera.glide_to(shot, self.app.now, round(GLIDE_MS * pace**0.5))

    def show_everything(self, table: Arrangement) -> None:
        self.is_held = self.shows_everything = self._follows(table.seen) and bool(Framing(table).zoom)
        self._go(Framing(table).whole_board(), is_cut=not self.is_held)

    def _extents(self, table: Arrangement, names: Sequence[str]) -> list[FRect]:
        """A figure is framed with the place where it stands."""
        found = []
        for name in filter(table.is_on_board, names):
            placed = table.by_id.get(name)
            found.append(table.extent_of(name))
            if placed and placed.is_figure:
                ground = table.spaces.of(placed) or placed.piece.place
                stands_on = table.extent_of(ground) if table.is_on_board(ground) else found[-1]
                found[-1] = found[-1].union(stands_on)
                if name == table.board.emphasis.acting:
                    found[-1].union_ip(
                        stands_on.move(0, min(0, stands_on.h - table.board.emphasis.least_height - HEADROOM))
                    )
        return found

    def frame(self, table: Arrangement, names: Sequence[str], is_event: bool, afresh: bool) -> None:
        """`names` are what an event is about, or the acting figure and its choices."""
        framing, seen, was = Framing(table), table.seen, self.camera.bounds
        self.camera.bounds = table.bounds
        if afresh:
            self.begin_turn()
        if self.is_held:
            return
        extents = self._extents(table, names) if self._follows(seen) and framing.zoom else []
        if extents:
            near_enough = EVENT_NEAR_ENOUGH if is_event else None if self._is_new_turn else NEAR_ENOUGH
            self._go(framing.following(extents, near_enough), afresh)
            self._is_new_turn &= is_event
        elif afresh:
            self._go(framing.whole_board(), is_cut=True)
        elif seen.view.mode == "sandbox":
            if seen.view.prompt or not was.inflate(table.bounds.w, table.bounds.h).contains(table.bounds):
                self._go(framing.keeping_whole(), is_cut=True)  # A chore has laid out more.
        elif not (self._follows(seen) and framing.zoom) or (not is_event and _is_about_the_whole(table)):
            self._go(framing.keeping_whole(), is_cut=False)
        self._level = self.camera.shot.level
