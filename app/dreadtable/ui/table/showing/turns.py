"""Works out whose panel is large, and when the turn has changed."""

from pygame import Vector2

from dreadtable.protocol.updates import Status
from dreadtable.protocol.view import Seat, View
from dreadtable.ui.table.showing.arrangement import Arrangement

BANNER_MS = 1500


class Turns:
    def __init__(self) -> None:
        self._large, self._acting, self._phase = 0, 0, 0
        self.banner: tuple[int, bool] | None = None  # the role, or 0 for a phase; and whether it is their turn
        self.since = 0
        self.last_step: Vector2 | None = None  # of the acting figure, which way its torch points

    def large(self, view: View) -> Seat | None:
        return view.roles[self._large - 1] if 0 < self._large <= len(view.roles) else None

    def follow(self, view: View, status: Status, now: int | None) -> bool:
        """Returns whether the turn has changed. With no `now`, that is not announced."""
        said, prompt, asked = view.commentary, view.prompt, view.asked
        is_window = prompt is not None and not view.seat and (bool(prompt.passes or prompt.reading) or status.may_hold)
        deciding = asked.number if asked and not is_window and (prompt and (prompt.options or not said.acting)) else 0
        if view.seat in (seat.number for seat in view.seats) and not (status.trusted or view.cast):
            deciding = view.seat
        was_large, was_acting, was_phase = self._large, self._acting, self._phase
        self._large = deciding or said.acting or (self._large if said.phase == was_phase else 0)
        self._acting, self._phase = said.acting, said.phase
        if said.acting and said.acting != was_acting:
            banner = said.acting, True
        elif was_acting and not said.acting and said.phase != was_phase:
            banner = 0, False
        elif deciding and deciding != was_large and not said.acting and not status.thinking:
            banner = deciding, False
        else:
            return False
        self.banner, self.since = None if now is None or view.mode == "sandbox" else banner, now or 0
        return True

    def note_step(self, old: Arrangement, new: Arrangement) -> None:
        figure = new.by_id.get(new.board.emphasis.acting)
        before = figure and old.by_id.get(figure.piece.id)
        if figure and before and before.on_board and before.piece.place != figure.piece.place:
            self.last_step = figure.point - before.point

    def update(self, now: int) -> bool:
        """Whether the banner is showing, or has just gone."""
        was = self.banner
        if now - self.since > BANNER_MS:
            self.banner = None
        return was is not None
