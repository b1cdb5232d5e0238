"""Help on request: the odds of an option, and what the computer would choose."""

from functools import partial
from importlib import import_module

from pygame import Vector2

from dreadtable.errors import Refused
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import HANDS_ON, Option
from dreadtable.referee import computer
from dreadtable.table.words import bold, literal, plain
from dreadtable.ui.table import popups
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.theme import LEGAL


class Advice:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.sitting, self.app = conduct, conduct.shown, conduct.sitting, conduct.app
        import_module("icepool")  # It is slow to load, and the first hover would stall.
        self._reckoned: dict[str, Odds | None] = {}
        self._asked = -1, 0  # the revision and viewer that those are for

    def odds(self, option: str) -> Odds | None:
        if self._asked != (self.sitting.revision, self.shown.viewer):
            self._asked, self._reckoned = (self.sitting.revision, self.shown.viewer), {}
        if option not in self._reckoned:
            try:
                self._reckoned[option] = self.sitting.odds(option, self.shown.viewer)
            except (LookupError, ValueError, ArithmeticError):  # A table made senseless by hand has no odds.
                self._reckoned[option] = None
        return self._reckoned[option] if self.app.settings.odds else None

    @property
    def can_hint(self) -> bool:
        prompt = self.shown.view.prompt
        return prompt is not None and len(prompt.options) > 1 and prompt.kind not in HANDS_ON and not self.shown.saying

    def hint(self) -> None:
        """Its reason may rest on a secret, which then needs the curtain."""
        if not self.can_hint:
            return
        shown, sitting = self.shown, self.sitting
        seat = shown.computer.person_asked()
        secret = seat in sitting.layout.screened or sitting.rules.secret_roles
        if shown.viewer in sitting.layout.screened and seat in sitting.layout.screened:
            self._show(shown.viewer if any(o.seat for o in self._options()) else seat)
        elif secret and shown.viewer != seat and not shown.is_trusted:
            self.conduct.hand_over(seat, partial(self._show, seat))
        else:
            self._show(seat)

    def _options(self) -> tuple[Option, ...]:
        return self.shown.view.prompt.options if self.shown.view.prompt else ()

    def _show(self, seat: int) -> None:
        try:
            choice = computer.hint(self.sitting, seat)
        except Refused as refusal:
            self.conduct.refuse(literal(str(refusal)), rule=refusal.rule)
            return
        table, b = self.shown.table, self.app.brush
        for option in (each for each in self._options() if each.id == choice.option):
            at, move = Vector2(self.shown.frame.prompt.midtop) + b.at((0, 16)), option.gesture
            if move and not (option.button or option.card) and table.is_on_board(move.target or move.piece):
                at = table.point_of(move.target or move.piece)
                self.shown.ping(at)
                at -= b.at((0, 30))
            text = f"{{lightbulb_on}} {bold(plain(option.label))}\n{choice.why}"
            window, do = self.app.surface.get_rect(), partial(self.conduct.answer, option)
            self.conduct.popup = popups.remark(b, window, at, text, [(f"Do it ({self.app.cap('j')})", do)], LEGAL)
            self.conduct.popup.key = "j"
