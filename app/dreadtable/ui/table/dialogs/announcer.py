"""Puts up what the table has to say once it is at rest: notices, dice to enter, the curtain and the result."""

from functools import partial

import pygame as pg
from pygame import Event

from dreadtable.protocol import commands as c
from dreadtable.protocol.updates import Proposal, Reply
from dreadtable.protocol.view import Outcome
from dreadtable.table.words import literal
from dreadtable.ui.menus.questions import DiceQuestion
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.dialogs.game_menu import GameMenu
from dreadtable.ui.table.dialogs.result import ResultScene
from dreadtable.ui.toolkit.dialogs import Answer, Notice

TITLES = {"stumbled": "The referee stumbled", "stumped": "Over to you", "declined": "No undo"}


class UndoNotice(Notice):
    def __init__(self, commands: Commands, proposal: Proposal) -> None:
        yes, no = (partial(commands.host.change, c.Agree(proposal.id, answer)) for answer in (True, False))
        choices = [("Agree", yes), ("Keep playing", no)] if proposal.yours_to_answer else [("Never mind", no)]
        super().__init__(commands.app, "Undo?", proposal.text, choices)
        self.proposal = proposal

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.buttons[-1].action()
        else:
            super().key(event)


class Announcer:
    def __init__(self, menu: GameMenu) -> None:
        self.menu, self.commands, self.display = menu, menu.commands, menu.display
        self.app, self.mirror = menu.app, menu.commands.mirror
        self._curtained: object = None  # the prompt whose curtain has been shown
        self._warned = ""
        self._ended: Outcome | None = None

    def show_result(self) -> None:
        def show(reply: Reply) -> None:
            if outcome := self.mirror.view.outcome:
                self.app.push(ResultScene(self.commands, outcome, reply.log, self.menu.timeline))

        self.commands.host.ask(c.AskLog(), show)

    def withdraw(self) -> None:
        """An undo that has been settled is asked about no longer."""
        if isinstance(self.app.scene, UndoNotice) and self.app.scene.proposal != self.display.status.proposal:
            self.app.pop()

    def announce(self) -> None:
        app, commands, status = self.app, self.commands, self.display.status
        if commands.host.sent_at is not None:
            return
        if commands.host.notices:
            told = commands.host.notices.pop(0)
            by_hand: list[Answer] = [("Back to the table", None), ("Done by hand", commands.done_by_hand)]
            app.push(Notice(app, TITLES[told.kind], told.text, by_hand if told.kind == "stumbled" else [("OK", None)]))
        elif status.proposal:
            app.push(UndoNotice(commands, status.proposal))
        elif status.warning != self._warned:
            self._warned = status.warning
            if status.warning:
                app.push(Notice(app, "This game is not being saved", literal(status.warning)))
            else:
                commands.popups.remark("Saving works again, and nothing was lost.")
        elif self.display.story.saying is None:
            self._at_rest()

    def _at_rest(self) -> None:
        commands, view, status = self.commands, self.mirror.view, self.display.status
        asking = view.prompt and status.curtain and (view.prompt.id, status.hand_to)
        if status.dice:
            self.app.push(
                DiceQuestion(self.app, status.dice, lambda faces: commands.host.change(c.SupplyDice(tuple(faces))))
            )
        elif asking and asking != self._curtained:
            self._curtained = asking
            commands.hand_over(status.hand_to)
        elif view.outcome != self._ended and not self.display.apart:
            self._ended = view.outcome
            if view.outcome:
                self.app.sounds.play("victory" if {*view.outcome.winners} - {*view.computers} else "defeat")
                self.show_result()
