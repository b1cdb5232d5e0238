"""The second window: the table as the screened side sees it, played with the keyboard."""

from msgspec.structs import replace
from pygame import Event

from dreadtable.protocol.mirror import Mirror
from dreadtable.protocol.players import PERSON
from dreadtable.ui.app import App
from dreadtable.ui.input.keys import key_name
from dreadtable.ui.table.commands.curtain import CurtainScene
from dreadtable.ui.table.commands.owner import Owner
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.buttons import Button

PLACING = "Put it where only you can see. The keyboard is now yours."


class PrivateScene(TableScene):
    def close(self) -> None:
        self.mirror.link.close()

    def update(self) -> bool:
        busy, status = super().update(), self.display.status
        if all(status.players[seat - 1] != PERSON for seat in status.seats):
            self.app.quit()  # The computer's secrets are for nobody.
        return busy

    def reachable_buttons(self) -> list[Button]:
        """Its own answers and sheets, and not the top bar, whose controls are the shared screen's to press."""
        top = self._top_buttons()
        return [button for button in super().reachable_buttons() if button not in top]

    def steer(self, event: Event) -> bool:
        hands = {f"f{n}": seat for n, seat in enumerate(self.display.layout.screened, 2)}
        if seat := hands.get(key_name(event)):
            self.commands.look_as(seat)
        return super().steer(event)


def open_private(app: App, mirror: Mirror, owner: Owner) -> None:
    """It opens behind a curtain, since it may well appear on the shared screen."""
    app.push(PrivateScene(app, mirror, owner))
    seat = mirror.view.seats[mirror.view.seat - 1]
    seat = replace(seat, name=seat.role.title())
    app.push(CurtainScene(app, seat, mirror.portraits.get(seat.role), lambda: None, app.quit, PLACING))
