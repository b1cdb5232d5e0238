"""Sends commands to the host, and brings back what came of them: a change, a reason or a question."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from dreadtable.protocol.commands import AnyCommand
from dreadtable.protocol.updates import Notice as Told
from dreadtable.protocol.updates import Refusal, Reply
from dreadtable.table.words import literal
from dreadtable.ui.table.commands.popups import Popups
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.showing.playback import Playback
from dreadtable.ui.toolkit.buttons import Action
from dreadtable.ui.toolkit.dialogs import Notice


class Connection:
    def __init__(self, playback: Playback, popups: Popups, forget_private: Action) -> None:
        """`forget_private` drops whatever belonged to a view, when the screen turns to another."""
        self.playback, self.popups, self.app, self.mirror = playback, popups, playback.app, playback.mirror
        self._forget_private = forget_private
        self.notices: list[Told] = []
        self.latest = self.mirror.number  # the last update that gave the screen something to show
        self.changes = 0  # counts the actions that it has been told of
        self.question = 0  # counts what it has been asked, but for toggles
        self.sent_at: int | None = None  # when a change was sent that has had no reply
        self.is_toggling = False
        self._held: dict[int, Sequence[Placed]] = {}  # by message
        self._asked = self._asking()

    def _asking(self) -> tuple[int, ...]:
        view, status = self.mirror.view, self.mirror.status
        return view.seat, status.briefing, status.held, *((view.prompt.id, view.prompt.seat) if view.prompt else ())

    def listen(self) -> None:
        waiting = len(self.mirror.status.waiting)
        for news in self.mirror.news():
            update, was = news.update, self._asked
            if 0 < len(self.mirror.status.waiting) < waiting:  # Nothing on the table shows that a seat has chosen.
                self.app.sounds.play("card")
            waiting = len(self.mirror.status.waiting)
            self._asked, self.notices = self._asking(), [*self.notices, *update.notices]
            is_same_viewer = was[0] == self._asked[0]
            if was != self._asked and not self.is_toggling:
                self.question += 1
            if update.frames or was[3:] != self._asked[3:] or (is_same_viewer and (update.change or update.new_log)):
                self.changes += 1
            if update.frames or update.change:
                self.latest = update.number
            if not is_same_viewer:
                self.popups.close()
                self._forget_private()
            elif was != self._asked and self.popups.current and self.popups.current.buttons:
                self.popups.close()  # Its entries answer a question that has gone.
            self.playback.take(news, self._held.pop(update.reply.to, ()) if update.reply else ())
            news.replied()

    def ask(self, request: AnyCommand, then: Callable[[Reply], object] | None = None) -> None:
        """For what does not change the game."""

        def replied(reply: Reply) -> None:
            if reply.refusal and then:
                self.popups.refuse(literal(reply.refusal.text), rule=reply.refusal.rule)
            elif then:
                then(reply)

        self.mirror.send(request, replied)
        self.listen()

    def change(
        self,
        command: AnyCommand,
        held: Sequence[Placed] = (),
        then: Action | None = None,
        refused: Callable[[Refusal], object] | None = None,
    ) -> None:
        def replied(reply: Reply) -> None:
            self.sent_at, self.is_toggling, refusal = None, False, reply.refusal
            if refusal and refusal.unsure:
                text = f"{refusal.text} The log will say so, even after an undo."
                again = partial(self.change, replace(command, sure=True), then=then)
                self.app.push(Notice(self.app, "Show a secret?", text, [("Keep it hidden", None), ("Show it", again)]))
            elif refusal and refused:
                refused(refusal)
            elif refusal:
                self.popups.refuse(literal(refusal.text), rule=refusal.rule)
            elif then:
                then()

        self.popups.close()
        self.sent_at, self.playback.display.dropped = self.app.now, held
        self._held[self.mirror.send(command, replied)] = held
        self.listen()

    def change_quietly(self, command: AnyCommand, then: Action = bool) -> None:
        """With nothing played out on the table."""

        def done() -> None:
            self.playback.skip()
            then()

        self.change(command, then=done)
