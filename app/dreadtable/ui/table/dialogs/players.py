"""Who plays each seat, which can change in the middle of a game."""

from functools import partial

from dreadtable.protocol.commands import SetPlayers
from dreadtable.protocol.players import SMART
from dreadtable.protocol.view import Seat
from dreadtable.table.words import literal
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.toolkit.buttons import choices
from dreadtable.ui.toolkit.containers import Column, Form, Row
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.pictures import seat_shape
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

NOTE = "The computer knows only what its seat may see. It waits while the table is in Sandbox."


class PlayersScene(Dialog):
    width = 960

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands.app, "Who plays")
        self.commands, self.mirror = commands, commands.mirror

    def _row(self, seat: Seat) -> tuple[Widget, Widget]:
        names, cast = self.commands.display.hud.now.names, self.mirror.view.cast
        characters = [literal(role.name) for role in cast if role.player == seat.number and role.name != seat.name]
        name = (
            f"{literal(seat.name)} ({', '.join(characters)})"
            if characters
            else literal(seat.name)
            if cast
            else names.of(seat)
        )
        kinds, player = (
            dict(self.mirror.welcome.kinds_of_player[seat.number - 1]),
            self.mirror.status.players[seat.number - 1],
        )
        label = Row(seat_shape(seat.shape, seat.colour, 22), Text(name, "name", seat.colour))
        return label, choices(
            list(kinds.items()), player if player in kinds else SMART, partial(self._set, seat.number)
        )

    def content(self) -> Widget:
        return Column(Form(*map(self._row, self.mirror.view.seats)), Text(NOTE, "aside", align="centre"), gap=18)

    def _set(self, seat: int, player: str) -> None:
        players = (player if each == seat else was for each, was in enumerate(self.mirror.status.players, 1))
        self.commands.host.change_quietly(SetPlayers(tuple(players)), self.arrange)
