"""Who plays each seat, which can change in the middle of a game."""

from functools import partial

from pygame import Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH
from dreadtable.protocol.commands import SetPlayers
from dreadtable.protocol.players import SMART
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.table.conduct import Conduct

WIDTH, ROW = 960, 66


class PlayersScene(Overlay):
    def __init__(self, app: App, conduct: Conduct) -> None:
        super().__init__(app)
        self.conduct, self.mirror, self.seats = conduct, conduct.mirror, conduct.mirror.view.seats
        self.height = 280 + ROW * len(self.seats)

    @property
    def room(self) -> tuple[float, float]:
        return WIDTH, self.height

    def _middle(self, seat: int) -> float:
        return self.extent.y / 2 - self.height / 2 + 76 + seat * ROW

    def arrange(self) -> None:
        b, middle = self.brush, self.extent / 2
        self.buttons = [
            Button(b.rect(middle.x - 114, middle.y + self.height / 2 - 84, 228, 54), "Back", self.leave, "primary")
        ]
        for seat, player in enumerate(self.mirror.status.players, 1):
            kinds = dict(self.mirror.welcome.kinds_of_player[seat - 1])
            rect = b.rect(middle.x - 110, self._middle(seat) - 24, 540, 48)
            current = player if player in kinds else SMART
            self.buttons += choices(rect, list(kinds.items()), current, partial(self._set, seat), size=19)

    def _set(self, seat: int, player: str) -> None:
        players = (player if each == seat else was for each, was in enumerate(self.mirror.status.players, 1))
        self.conduct.quietly(SetPlayers(tuple(players)), self._show)

    def _show(self) -> None:
        self.arrange()
        self.app.dirty = True

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, (WIDTH, self.height), "Who plays")
        b, middle = self.brush, self.extent / 2
        for seat in self.seats:
            y = self._middle(seat.number)
            b.put(target, furniture.shape(b, seat.shape, 22, seat.colour), (middle.x - 410, y))
            b.put(target, b.text(literal(seat.name), 24, seat.colour, "bold", 260), (middle.x - 384, y), "midleft")
        note = "The computer knows only what its seat may see. It waits while the table is in Sandbox."
        b.put(target, b.text(note, 18, ASH, "italic", WIDTH - 80), (middle.x, middle.y + self.height / 2 - 124))
        self.draw_buttons(target)
