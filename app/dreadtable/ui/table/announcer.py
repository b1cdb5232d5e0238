"""Puts up what the table has to say once it is at rest, and the menus that lie over it."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame as pg
from pygame import Event

from dreadtable.protocol import commands as c
from dreadtable.protocol.updates import Proposal, Reply
from dreadtable.protocol.view import Outcome
from dreadtable.table.words import literal
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.menus.questions import DiceQuestion
from dreadtable.ui.menus.settings import SettingsScene
from dreadtable.ui.table.conduct import Conduct
from dreadtable.ui.table.pause import PauseScene
from dreadtable.ui.table.players import PlayersScene
from dreadtable.ui.table.result import ResultScene, draw_ahead
from dreadtable.ui.table.timeline import TimelineScene
from dreadtable.ui.toolkit.dialogs import Answer, Notice

TITLES = {"stumbled": "The referee stumbled", "stumped": "Over to you", "declined": "No undo"}


class UndoNotice(Notice):
    def __init__(self, conduct: Conduct, proposal: Proposal) -> None:
        yes, no = (partial(conduct.change, c.Agree(proposal.id, answer)) for answer in (True, False))
        choices = [("Agree", yes), ("Keep playing", no)] if proposal.yours_to_answer else [("Never mind", no)]
        super().__init__(conduct.app, "Undo?", proposal.text, choices)
        self.proposal = proposal

    def key(self, event: Event) -> None:
        self.buttons[-1].action() if event.key == pg.K_ESCAPE else super().key(event)


class Announcer:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.app, self.mirror = conduct, conduct.shown, conduct.app, conduct.mirror
        self._curtained: object = None  # the prompt whose curtain has been shown
        self._warned = ""
        self.is_busy = False  # it has more to do in the next frame
        self._ended: Outcome | None = None
        self._result_art: Iterator[bool] | None = None  # what is still to draw before the result is shown

    def pause(self) -> None:
        app, status = self.app, self.shown.status
        shared: list[tuple[str, Callable[[], object]]] = [
            ("Timeline", self.timeline),
            ("Who plays", lambda: app.push(PlayersScene(app, self.conduct))),
            ("Settings", lambda: app.push(SettingsScene(app, self._settings_changed))),
            ("Main menu", self.conduct.owner.to_menu),
        ]
        entries: list[tuple[str, Callable[[], object]]] = [
            ("How to play", self.conduct.look_up),
            ("Controls", lambda: app.push(ControlsScene(app))),
            *([] if self.shown.apart else shared),
            ("Close this window" if self.shown.apart else "Quit", app.quit),
        ]
        app.push(PauseScene(app, status.warning or "Every action is saved." * status.saved, entries))

    def _settings_changed(self) -> None:
        self.conduct.quietly(c.SetCountdown(self.app.settings.countdown_ms))

    def timeline(self) -> None:
        def show() -> None:
            self.shown.skip()
            self.app.push(TimelineScene(self.app, self.conduct))

        self.conduct.look_as(0, show)

    def show_result(self) -> None:
        def show(reply: Reply) -> None:
            if outcome := self.mirror.view.outcome:
                to_menu = self.conduct.owner.to_menu
                self.app.push(ResultScene(self.app, self.mirror, outcome, reply.log, to_menu, self.timeline))

        self.conduct.ask(c.AskLog(), show)

    def withdraw(self) -> None:
        """An undo that has been settled is asked about no longer."""
        if isinstance(self.app.scene, UndoNotice) and self.app.scene.proposal != self.shown.status.proposal:
            self.app.pop()

    def announce(self) -> None:
        app, conduct, status = self.app, self.conduct, self.shown.status
        self.is_busy = False
        if conduct.sent_at is not None:
            return
        if conduct.notices:
            told = conduct.notices.pop(0)
            by_hand: list[Answer] = [("Back to the table", None), ("Done by hand", conduct.done_by_hand)]
            app.push(Notice(app, TITLES[told.kind], told.text, by_hand if told.kind == "stumbled" else [("OK", None)]))
        elif status.proposal:
            app.push(UndoNotice(conduct, status.proposal))
        elif status.warning != self._warned:
            self._warned = status.warning
            if status.warning:
                app.push(Notice(app, "This game is not being saved", literal(status.warning)))
            else:
                conduct.remark("Saving works again, and nothing was lost.")
        elif self.shown.saying is None:
            self._at_rest()

    def _draws_result_art(self, outcome: Outcome) -> bool:
        self._result_art = self._result_art or draw_ahead(self.app, self.mirror, outcome)
        self.is_busy = not self.shown.is_painted or next(self._result_art, False)  # after the table's own art
        return self.is_busy

    def _at_rest(self) -> None:
        conduct, view, status = self.conduct, self.mirror.view, self.shown.status
        asking = view.prompt and status.curtain and (view.prompt.id, status.hand_to)
        if status.dice:
            self.app.push(DiceQuestion(self.app, status.dice, lambda faces: conduct.change(c.SupplyDice(tuple(faces)))))
        elif asking and asking != self._curtained:
            self._curtained = asking
            conduct.hand_over(status.hand_to)
        elif view.outcome != self._ended and not self.shown.apart:
            if view.outcome and self._draws_result_art(view.outcome):
                return
            self._ended, self._result_art = view.outcome, None
            if view.outcome:
                self.app.sounds.play("victory" if {*view.outcome.winners} - {*view.computers} else "defeat")
                self.show_result()
