"""Help on request: the odds of an option, and what the computer would choose."""

from functools import partial

from pygame import Vector2

from dreadtable.art.theme import LEGAL
from dreadtable.protocol.commands import AskHint, AskOdds
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import HANDS_ON
from dreadtable.protocol.updates import Reply
from dreadtable.table.words import bold, plain
from dreadtable.ui.table import popups
from dreadtable.ui.table.conduct import Conduct


class Advice:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.mirror, self.app = conduct, conduct.shown, conduct.mirror, conduct.app
        self._reckoned: dict[str, Odds | None] = {}
        self._asked = 0  # the update that those are for

    def odds(self, option: str) -> Odds | None:
        """None until the host has worked them out."""
        prompt = self.mirror.view.prompt
        if prompt is None or not self.app.settings.odds:
            return None
        if self._asked != self.conduct.latest:
            self._asked, self._reckoned = self.conduct.latest, {}
        if option not in self._reckoned:
            self._reckoned[option] = None
            self.mirror.send(AskOdds(prompt.id, option), partial(self._keep, self._reckoned, option))
        return self._reckoned[option]

    def _keep(self, reckoned: dict[str, Odds | None], option: str, reply: Reply) -> None:
        reckoned[option] = reply.odds
        self.app.dirty |= reply.odds is not None

    @property
    def can_hint(self) -> bool:
        prompt = self.mirror.view.prompt
        return prompt is not None and len(prompt.options) > 1 and prompt.kind not in HANDS_ON and not self.shown.saying

    def hint(self) -> None:
        status = self.shown.status
        if self.can_hint and status.secret_hint and status.hand_to:
            self.conduct.hand_over(status.hand_to, self._ask)
        elif self.can_hint:
            self._ask()

    def _ask(self) -> None:
        if prompt := self.mirror.view.prompt:
            self.conduct.ask(AskHint(prompt.id), self._show)

    def _show(self, reply: Reply) -> None:
        table, b, hint = self.shown.table, self.app.old_brush, reply.hint
        if hint is None or table.view.prompt is None:
            return
        at = Vector2(self.shown.frame.prompt.midtop) + b.at((0, 16))
        option = next((each for each in table.view.prompt.options if each.id == hint.option), None)
        move = option and option.gesture
        if option and move and not (option.button or option.card) and table.is_on_board(move.target or move.piece):
            at = table.point_of(move.target or move.piece)
            self.shown.ping(at)
            at -= b.at((0, 30))
        text = f"{{lightbulb_on}} {bold(plain(option.label) if option else 'Let the countdown run')}\n{hint.why}"
        do = [(f"Do it ({self.app.cap('j')})", partial(self.conduct.answer, option))] if option else []
        self.conduct.popup = popups.remark(b, self.app.surface.get_rect(), at, text, do, LEGAL)
        self.conduct.popup.key, self.app.dirty = "j" * bool(do), True
