"""The pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from dreadtable.art.theme import ASH
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button


class PauseScene(Overlay):
    takes_keys = False

    def __init__(self, app: App, saved: str, entries: Sequence[tuple[str, Callable[[], object] | None]]) -> None:
        super().__init__(app)
        self.saved, self.entries = saved, [("Resume", None), *entries]
        self.columns = 1 + (app.settings.text_size > 125)

    @property
    def room(self) -> tuple[float, float]:
        return 130 + 392 * self.columns, 196 + 70 * -(-len(self.entries) // self.columns)

    def arrange(self) -> None:
        corner, rows = (self.extent - self.room) / 2, -(-len(self.entries) // self.columns)
        self.buttons = [
            Button(
                self.brush.rect(corner.x + 71 + n // rows * 392, corner.y + 104 + n % rows * 70, 380, 58),
                label,
                partial(self.leave, then),
                "plain" if n else "primary",
                size=21,
            )
            for n, (label, then) in enumerate(self.entries)
        ]

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.room, "Paused")
        b, middle = self.brush, self.extent / 2
        words = b.paragraph(literal(self.saved), 17, ASH, (self.room[0] - 80, 70), centred=True)
        b.put(target, words, (middle.x, middle.y + self.room[1] / 2 - 56))
        self.draw_buttons(target)
