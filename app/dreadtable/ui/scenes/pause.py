"""The pause menu, and the pages that it opens."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.scenes.notice import Overlay
from dreadtable.ui.theme import ASH, BONE, BRASS
from dreadtable.ui.widgets import Button

Topics = Sequence[tuple[str, str]]
CONTROLS = (
    (
        "Playing",
        "*Drag* a glowing piece to a lit place, or *click* the place. *Hover* over anything to read it. A click "
        "skips an animation. *Ctrl+Z* undoes, and *Ctrl+Shift+Z* redoes.",
    ),
    (
        "Secret picks",
        "Cover the keyboard and press a card's *number*, or the *arrow key* for a move. Or *click* the card: over "
        "the cards your pointer hides among identical ones. The screen shows only who has chosen.",
    ),
    (
        "The view",
        "The *wheel* zooms. *Drag* the table, or drag with the middle or right button, to pan. *Space* fits the "
        "board to the window. The side panels fold away from the top bar. *F11* is full screen.",
    ),
    (
        "Three modes",
        "*Enforce* refuses what the rules forbid. *Advise* says why, and lets you do it anyway. In *Sandbox* the "
        "referee steps back and you move everything yourselves. Switch at any moment.",
    ),
    (
        "By hand",
        "In Sandbox and Advise, *right-click* a piece for its actions. Over a piece, *F* flips, *Q* and *E* turn, "
        "and *R* shuffles or rolls. A *digit* draws that many from a deck or sets a die or marker, as does the "
        "*wheel*.",
    ),
    (
        "Saving",
        "Every action is saved as you make it. *Continue*, in the main menu, brings the game back with its undo.",
    ),
)


class Pages(Overlay):
    SIZE = (1560, 940)

    def __init__(self, app: App, title: str, topics: Topics) -> None:
        super().__init__(app)
        self.title, self.topics = title, topics

    def arrange(self) -> None:
        middle = self.app.extent / 2
        self.buttons = [
            Button(self.app.brush.rect(middle.x - 114, middle.y + 386, 228, 54), "Back", self.leave, "primary")
        ]

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.SIZE, self.title)
        b, middle, rows = self.app.brush, self.app.extent / 2, max(1, (len(self.topics) + 1) // 2)
        pitch = 730 / rows
        for index, (heading, text) in enumerate(self.topics):
            x, y = middle.x - 710 + index // rows * 740, middle.y - 356 + index % rows * pitch
            b.put(target, b.text(literal(heading), 24, BRASS, "title", 680), (x, y), "topleft")
            b.put(target, b.paragraph(text, 21, BONE, (680, pitch - 48)), (x, y + 36), "topleft")
        self.draw_buttons(target)


class PauseScene(Overlay):
    SIZE = (520, 620)

    def __init__(self, app: App, topics: Topics, saved: str, to_menu: Callable[[], None]) -> None:
        super().__init__(app)
        self.topics, self.saved, self.to_menu = topics, saved, to_menu

    def arrange(self) -> None:
        app, middle = self.app, self.app.extent / 2
        entries: list[tuple[str, Callable[[], object]]] = [
            ("Resume", self.leave),
            ("How to play", partial(self.leave, lambda: app.push(Pages(app, "How to play", self.topics)))),
            ("Controls", partial(self.leave, lambda: app.push(Pages(app, "Controls", CONTROLS)))),
            ("Full screen", app.toggle_full_screen),
            ("Main menu", self.to_menu),
            ("Quit", app.quit),
        ]
        self.buttons = [
            Button(
                app.brush.rect(middle.x - 190, middle.y - 204 + n * 70, 380, 58),
                label,
                action,
                "plain" if n else "primary",
                size=21,
            )
            for n, (label, action) in enumerate(entries)
        ]

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.SIZE, "Paused")
        b, middle = self.app.brush, self.app.extent / 2
        b.put(target, b.paragraph(literal(self.saved), 17, ASH, (440, 70), centred=True), (middle.x, middle.y + 252))
        self.draw_buttons(target)
