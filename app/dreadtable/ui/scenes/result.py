"""How the game ended."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from dreadtable.referee.play import Seat
from dreadtable.referee.rules import Outcome
from dreadtable.table.components import Face
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.art import furniture
from dreadtable.ui.art.sprites import Look
from dreadtable.ui.scenes.notice import Overlay
from dreadtable.ui.theme import ASH, BONE, BRASS
from dreadtable.ui.widgets import Button


class ResultScene(Overlay):
    SIZE = (1120, 660)

    def __init__(
        self,
        app: App,
        outcome: Outcome,
        seats: Sequence[tuple[Seat, Face | None]],
        to_menu: Callable[[], None],
        replay: tuple[str, Callable[[], None]],
    ) -> None:
        super().__init__(app)
        self.outcome, self.seats, self.to_menu, self.replay = outcome, seats, to_menu, replay

    def arrange(self) -> None:
        b, middle = self.app.brush, self.app.extent / 2
        entries: list[tuple[str, Callable[[], None]]] = [("Main menu", self.to_menu), ("Look at the table", self.leave)]
        entries[:0] = [(f"{{play}} {self.replay[0]}", partial(self.leave, self.replay[1]))]
        self.buttons = [
            Button(
                b.rect(middle.x + (n - len(entries) / 2) * 300 + 10, middle.y + 232, 280, 58),
                label,
                action,
                "plain" if n else "primary",
                size=21,
            )
            for n, (label, action) in enumerate(entries)
        ]

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.SIZE, self.outcome.title)
        b, middle = self.app.brush, self.app.extent / 2
        b.put(target, b.paragraph(self.outcome.text, 24, BONE, (1020, 104), centred=True), (middle.x, middle.y - 186))
        for index, (seat, likeness) in enumerate(self.seats):
            won = (seat.player or seat.number) in self.outcome.winners
            x = middle.x + (index - (len(self.seats) - 1) / 2) * min(250, 1040 / len(self.seats))
            if won:
                b.put(target, furniture.ring(b, (172, 200), 9, True, BRASS), (x, middle.y - 24))
            if likeness:
                self.app.sprites.get(Look(likeness, (164, 192), dim=not won), b.k).draw(
                    target, b.at((x, middle.y - 24))
                )
            b.put(target, b.text(literal(seat.name), 24, BONE if won else ASH, "bold", 230), (x, middle.y + 108))
            b.put(
                target,
                furniture.chip(b, "{crown} Wins" if won else "Loses", BRASS if won else ASH),
                (x, middle.y + 150),
            )
        self.draw_buttons(target)
