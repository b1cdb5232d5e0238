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
        "*Drag* a glowing piece to a lit place, or *click* the place. *Hover*, hold *Alt* or press and hold to read"
        " anything. A click skips an animation. *J* gives a hint. "
        "*Ctrl+Z* undoes, *Ctrl+Shift+Z* redoes. Every action is saved.",
    ),
    (
        "Secret picks",
        "Cover the keyboard and press a card's *number*. Or *click* it: over the cards your pointer hides among "
        "identical ones. The screen shows only who has chosen.",
    ),
    (
        "The view",
        "*Wheel*, *+* and *-*, or a pinch zooms. *WASD*, the *arrows*, a right or middle drag, or two fingers pan. "
        "*Space* fits, *V* turns the view, *Tab* pings a spot, *F11* is full screen.",
    ),
    (
        "Three modes",
        "*Enforce* refuses what the rules forbid. *Advise* says why, and lets you do it anyway. In *Sandbox* you "
        "move everything. The {whistle} button gives chores back to you, and adjusts numbers.",
    ),
    (
        "Pieces, by hand",
        "*Right-click* or press and hold for a menu. *F* flips, *Q* and *E* turn, *L* locks, *Page Up* and *Down* "
        "raise and lower, *Delete* boxes, *Ctrl+C* and *Ctrl+V* copy. *I* opens the box.",
    ),
    (
        "Dragging",
        "Drag on the bare table, or with *Shift*, to select; *Ctrl*+click adds one. *G* piles a selection. While "
        "holding, the *wheel* turns, *U* puts under, and *Shift* drops without snapping.",
    ),
    (
        "Decks and bags",
        "A quick drag takes the top card; hold first to take all. *Digits* draw, *R* shuffles, *C* cuts, *U* puts "
        "under, *X* spreads, */* searches, *B* gathers back. Hold *P* to peek at a card, or at a seat's hand. *H* "
        "shows a hand.",
    ),
    (
        "Dice and counters",
        "*R* rolls the selection, and *T* rolls it in the tray. Click dice to pick which to roll again. *Digits*, "
        "the *wheel*, *+* and *-*, or a click set a die, marker or counter.",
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
            b.put(target, b.paragraph(text, 21, BONE, (680, pitch - 60)), (x, y + 36), "topleft")
        self.draw_buttons(target)


class PauseScene(Overlay):
    SIZE = (520, 900)

    def __init__(
        self,
        app: App,
        topics: Topics,
        saved: str,
        to_menu: Callable[[], None],
        players: Callable[[], None],
        odds: Callable[[], None],
        timeline: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.topics, self.saved, self.to_menu = topics, saved, to_menu
        self.players, self.odds, self.timeline = players, odds, timeline

    def arrange(self) -> None:
        app, middle = self.app, self.app.extent / 2
        entries: list[tuple[str, Callable[[], object]]] = [
            ("Resume", self.leave),
            ("How to play", partial(self.leave, lambda: app.push(Pages(app, "How to play", self.topics)))),
            ("Controls", partial(self.leave, lambda: app.push(Pages(app, "Controls", CONTROLS)))),
            ("Timeline", partial(self.leave, self.timeline)),
            ("Who plays", partial(self.leave, self.players)),
            (f"Odds: {'shown' if app.settings.odds else 'hidden'}", self.odds),
            (f"Text size: {app.settings.text_size}%", app.next_text_size),
            ("Full screen", app.toggle_full_screen),
            ("Main menu", self.to_menu),
            ("Quit", app.quit),
        ]
        self.buttons = [
            Button(
                app.brush.rect(middle.x - 190, middle.y - 345 + n * 70, 380, 58),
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
        b.put(target, b.paragraph(literal(self.saved), 17, ASH, (440, 70), centred=True), (middle.x, middle.y + 393))
        self.draw_buttons(target)
