"""Carries what the players do to the sitting, and brings back what came of it: a change, a reason or a scene."""

from collections.abc import Callable, Sequence
from functools import partial

from dreadtable import sittings
from dreadtable.errors import Refused, RuleFailed
from dreadtable.referee.prompts import Option
from dreadtable.reports import report
from dreadtable.table.components import Face
from dreadtable.table.edits import Edit
from dreadtable.table.words import literal
from dreadtable.ui.scenes.curtain import CurtainScene
from dreadtable.ui.scenes.notice import Notice
from dreadtable.ui.scenes.pause import PauseScene
from dreadtable.ui.scenes.result import ResultScene
from dreadtable.ui.tabletop import popups
from dreadtable.ui.tabletop.arrangement import Placed
from dreadtable.ui.tabletop.presenter import Presenter


class Conduct:
    def __init__(self, shown: Presenter, to_menu: Callable[[], None]) -> None:
        self.shown, self.to_menu = shown, to_menu
        self.app, self.sitting = shown.app, shown.sitting
        self.popup: popups.Popup | None = None
        self._announced = -1  # the revision whose curtain or result has been shown
        self._warned = ""
        self._suspended_at: int | None = None

    @property
    def hands_allowed(self) -> bool:
        return self.sitting.mode != "enforce" or bool(self.sitting.problems or self.sitting.failed)

    @property
    def hands_free(self) -> bool:
        """Whether a drag is simply a hand edit, with no decision to answer."""
        return self.hands_allowed and (self.sitting.prompt is None or self.sitting.failed is not None)

    def refuse(self, why: str, anyway: Callable[[], None] | None = None, held: Placed | None = None) -> None:
        offer = anyway if self.sitting.mode == "advise" else None
        window = self.app.surface.get_rect()
        at = self.app.pointer if window.collidepoint(self.app.pointer) else self.app.extent * self.app.brush.k / 2
        self.popup = popups.remark(self.app.brush, window, at, why, offer)
        self.app.sounds.play("refuse")
        if held:
            self.shown.put_back(held)

    def answer(self, option: Option, held: Placed | None = None, anyway: bool = False) -> None:
        prompt = self.shown.view.prompt
        if option.why_not and not anyway:
            self.refuse(option.why_not, partial(self.answer, option, anyway=True), held)
        elif prompt:
            walks = option.gesture is not None and len(option.gesture.path) > 1
            self._change(lambda: self.sitting.answer(option.id, prompt.id, anyway), None if walks else held)

    def edit(self, edits: Sequence[Edit], held: Placed | None = None) -> None:
        self._change(lambda: self.sitting.edit(edits), held)

    def done_by_hand(self) -> None:
        self._change(self.sitting.done_by_hand)

    def set_mode(self, mode: str) -> None:
        sitting, switch = self.sitting, partial(self._change, partial(self.sitting.set_mode, mode))
        if sitting.mode == "sandbox" and mode != "sandbox" and self._suspended_at != sitting.revision:
            text = "It can *continue* from where it stopped, or *restart this turn* from the table as it lies."
            restart = partial(self._change, partial(sitting.set_mode, mode, restart=True))
            self.app.push(
                Notice(self.app, "The referee returns", text, [("Continue", switch), ("Restart this turn", restart)])
            )
        elif mode != sitting.mode:
            self.shown.viewer = 0
            switch()
            self._suspended_at = sitting.revision

    def undo(self) -> None:
        rewind = partial(self._rewind, self.sitting.undo)
        if self.sitting.can_undo() and self.sitting.undo_discloses():
            text = (
                "Dice were rolled, or something was revealed. "
                "The same choice will give the same result, and the log will show the undo."
            )
            self.app.push(
                Notice(self.app, "Undo what has been seen?", text, [("Undo", rewind), ("Keep playing", None)])
            )
        elif self.sitting.can_undo():
            rewind()

    def redo(self) -> None:
        if self.sitting.can_redo():
            self._rewind(self.sitting.redo)

    def look_as(self, seat: int) -> None:
        self.shown.viewer = seat
        self.shown.skip()

    def hand_over(self, seat: int) -> None:
        self.app.push(
            CurtainScene(
                self.app, self.sitting.setup.seats[seat - 1], self._likeness(seat), partial(self.look_as, seat)
            )
        )

    def pause(self) -> None:
        saved = self.sitting.journal.warning or (
            "Every action is saved." if sittings.store_of(self.sitting).path else ""
        )
        self.app.push(PauseScene(self.app, self.sitting.rules.help(self.sitting.content), saved, self.to_menu))

    def show_result(self) -> None:
        if outcome := self.shown.view.outcome:
            seats = [(seat, self._likeness(seat.number)) for seat in self.sitting.setup.seats]
            self.app.push(ResultScene(self.app, outcome, seats, self.to_menu))

    def announce(self) -> None:
        """Once the table is at rest: a warning, a curtain or the result."""
        view, warning = self.shown.view, self.sitting.journal.warning
        if warning != self._warned:
            self._warned = warning
            self.app.push(Notice(self.app, "This game is not being saved", literal(warning)))
        elif self._announced != self.sitting.revision and self.shown.saying is None:
            self._announced = self.sitting.revision
            if view.prompt and view.prompt.secrecy == "private" and view.seat != view.prompt.seat:
                self.hand_over(view.prompt.seat)
            elif view.mode != "sandbox":
                self.show_result()

    def _likeness(self, seat: int) -> Face | None:
        return self.sitting.rules.likeness(self.sitting.content, self.sitting.setup.seats[seat - 1].role)

    def _rewind(self, step: Callable[[], None]) -> None:
        step()
        self.popup, self.shown.viewer = None, 0
        self.shown.settle()

    def _change(self, change: Callable[[], None], held: Placed | None = None) -> None:
        self.popup = None
        try:
            change()
        except Refused as refusal:
            self.refuse(literal(str(refusal)), held=held)
        except RuleFailed as failure:
            self.shown.settle(held)
            text = (
                "That action was taken back, and nothing is lost. Choose differently, or carry the step out yourselves "
                f"and press *Done by hand*. {literal(report(failure))}"
            )
            answers = [("Back to the table", None), ("Done by hand", self.done_by_hand)]
            self.app.push(Notice(self.app, "The referee stumbled", text, answers))
        else:
            if self.sitting.mode != "sandbox":
                self.shown.viewer = 0
                self.shown.narrate(held)
                return
            beats = self.sitting.beats
            self.app.sounds.play(beats[-1].event.cue if beats else "")
            self.shown.settle(held, [die for beat in beats for die in beat.rolled])
