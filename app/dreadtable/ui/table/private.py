"""The second window: the table as the screened side sees it, played with the keyboard."""

from msgspec.structs import replace
from pygame import Event

from dreadtable.ui.app import App
from dreadtable.ui.keys import key_name
from dreadtable.ui.table.cursor import Controls
from dreadtable.ui.table.curtain import CurtainScene
from dreadtable.ui.table.scene import TableScene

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
        shared.shown.come_out()
        shared.shown.skip()
        self.shown.skip()

    def close(self) -> None:
        self.shared.conduct.part()

    def controls(self) -> Controls:
        below, every = self.shown.frame.stage.union(self.shown.frame.prompt), super().controls()
        return every._replace(buttons=[each for each in every.buttons if below.colliderect(each.rect)])

    def steer(self, event: Event) -> bool:
        hands = {f"f{n}": seat for n, seat in enumerate(self.sitting.layout.screened, 2)}
        if seat := hands.get(key_name(event)):
            self.conduct.look_as(seat)
        return super().steer(event)


def open_beside(shared: TableScene) -> None:
    """It opens behind a curtain, since it may well appear on the shared screen."""
    app, sitting = shared.app.open_second(), shared.sitting
    app.push(PrivateScene(app, shared))
    seat = sitting.setup.seats[sitting.layout.screened[0] - 1]
    seat = replace(seat, name=seat.role.title())
    app.push(
        CurtainScene(app, seat, sitting.rules.portrait(sitting.content, seat.role), lambda: None, app.quit, PLACING)
    )
