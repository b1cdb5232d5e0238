"""Help on request: the odds of an option, and what the computer would choose."""

from functools import partial

from pygame import Vector2

from dreadtable.protocol.commands import AskHint, AskOdds
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import HANDS_ON
from dreadtable.protocol.updates import Reply
from dreadtable.table.words import bold, plain
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.hud.prompt_panel import PROMPT


class Advice:
    def __init__(self, commands: Commands) -> None:
        self.commands, self.display, self.mirror, self.app = commands, commands.display, commands.mirror, commands.app
        self._known: dict[str, Odds | None] = {}
        self._asked = 0  # the update that those are for

    def odds(self, option: str) -> Odds | None:
        """None until the host has worked them out."""
        prompt = self.mirror.view.prompt
        if prompt is None or not self.app.settings.odds:
            return None
        if self._asked != self.commands.host.latest:
            self._asked, self._known = self.commands.host.latest, {}
        if option not in self._known:
            self._known[option] = None
            self.mirror.send(AskOdds(prompt.id, option), partial(self._keep, self._known, option))
        return self._known[option]

    def _keep(self, known: dict[str, Odds | None], option: str, reply: Reply) -> None:
        known[option] = reply.odds
        self.app.dirty |= reply.odds is not None

    @property
    def can_hint(self) -> bool:
        prompt = self.mirror.view.prompt
        return (
            prompt is not None
            and len(prompt.options) > 1
            and prompt.kind not in HANDS_ON
            and not self.display.story.saying
        )

    def hint(self) -> None:
        status = self.display.status
        if self.can_hint and status.secret_hint and status.hand_to:
            self.commands.hand_over(status.hand_to, self._ask)
        elif self.can_hint:
            self._ask()

    def _ask(self) -> None:
        if prompt := self.mirror.view.prompt:
            self.commands.host.ask(AskHint(prompt.id), self._show)

    def _show(self, reply: Reply) -> None:
        table, hint = self.display.table, reply.hint
        if hint is None or table.view.prompt is None:
            return
        at = Vector2(table.hud.panels[PROMPT].midtop)
        option = next((each for each in table.view.prompt.options if each.id == hint.option), None)
        move = option and option.gesture
        if option and move and not (option.button or option.card) and table.is_on_board(move.target or move.piece):
            self.display.finish_moving()
            self.display.bring_into_sight(move.target or move.piece)
            at = table.point_of(move.target or move.piece)
            self.display.ping(at)
            at -= self.app.brush.at((0, 30))
        text = f"{{lightbulb_on}} {bold(plain(option.label) if option else 'Let the countdown run')}\n{hint.why}"
        do = [(f"Do it ({self.app.cap('j')})", partial(self.commands.answer, option))] if option else []
        self.commands.popups.remark(text, at, do, "legal").key = "j" if do else ""
