"""The second window: the table as the screened side sees it, played with the keyboard."""

from collections.abc import Sequence

import pygame as pg
from msgspec.structs import replace
from pygame import Event, Surface

from dreadtable.referee.view import View
from dreadtable.ui.app import App
from dreadtable.ui.scenes.curtain import CurtainScene
from dreadtable.ui.scenes.table import TableScene
from dreadtable.ui.tabletop.cursor import Cursor
from dreadtable.ui.tabletop.keyboard import key_name
from dreadtable.ui.tabletop.offers import Offers
from dreadtable.ui.widgets import Button

PLACING = "Put this window where only you can see it. The keyboard is now yours."


class PrivateScene(TableScene):
    def __init__(self, app: App, shared: TableScene) -> None:
        super().__init__(app, shared.sitting, app.quit)
        self.shared = shared
        team = self.sitting.layout.screened
        self.shown.viewer, self.shown.apart = (
            next((seat for seat in team if seat in self.sitting.people), team[0]),
            True,
        )
        self.shown.computer = shared.shown.computer
        self.conduct.peer, shared.conduct.peer, shared.shown.partnered = shared.conduct, self.conduct, True
        self.cursor = Cursor(self.conduct, self._controls)
        self._aimed_at: View | None = None
        shared.shown.come_out()
        shared.shown.skip()
        self.shown.skip()

    def close(self) -> None:
        self.shared.conduct.part()

    def _controls(self) -> tuple[Sequence[Button], Offers]:
        frame = self.shown.frame
        below = frame.stage.union(frame.prompt)
        return [each for each in self.buttons if below.colliderect(each.rect) and each.kind != "barred"], self.offers

    def handle(self, event: Event) -> bool:
        if event.type == pg.KEYDOWN and not event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            taken = self.cursor.press(key_name(event), bool(event.mod & pg.KMOD_SHIFT))
            hands = {f"f{n}": seat for n, seat in enumerate(self.sitting.layout.screened, 2)}
            if seat := hands.get(key_name(event)):
                self.conduct.look_as(seat)
            if taken or key_name(event) == "escape":
                self._settle()
                return True
        elif event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN):
            self.cursor.at, self.cursor.held = None, ""
        super().handle(event)
        self._settle()
        return True

    def _settle(self) -> None:
        self._dress()
        if self._aimed_at is not self.shown.view:
            self._aimed_at = self.shown.view
            self.cursor.carry_over()

    def update(self) -> bool:
        self._settle()
        return super().update()

    def draw(self, target: Surface) -> None:
        super().draw(target)
        if self.app.scene is self:
            self.cursor.draw(target)


def open_beside(shared: TableScene) -> None:
    """It opens behind a curtain, since it may well appear on the shared screen."""
    app, sitting = shared.app.open_second(), shared.sitting
    app.push(PrivateScene(app, shared))
    seat = sitting.setup.seats[sitting.layout.screened[0] - 1]
    seat = replace(seat, name=seat.role.title())
    app.push(
        CurtainScene(app, seat, sitting.rules.portrait(sitting.content, seat.role), lambda: None, app.quit, PLACING)
    )
