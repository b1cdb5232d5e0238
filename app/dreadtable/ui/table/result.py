"""How the game ended: the verdict, its epilogue, and its story in figures."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Surface

from dreadtable.art import furniture, titles
from dreadtable.art.sprites import Look
from dreadtable.art.theme import ASH, BONE, BRASS
from dreadtable.guides import tallies
from dreadtable.guides.guide import guide_of, look_up
from dreadtable.protocol.events import Event
from dreadtable.protocol.mirror import Mirror
from dreadtable.protocol.view import Outcome, Seat
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button

SIZE, BANNER, PORTRAIT, RING = (1400, 940), (1372, 380), (164, 192), (172, 200)
MOST_FIGURES = 6


def _has_won(seat: Seat, outcome: Outcome) -> bool:
    return (seat.player or seat.number) in outcome.winners


def draw_ahead(app: App, mirror: Mirror, outcome: Outcome) -> Iterator[bool]:
    """Draws the scene's art into the caches, a piece for each frame. All at once, it would be a visible stall."""
    b = app.old_brush
    for _ in titles.banner(mirror.welcome.game, b, BANNER).stages:
        yield True
    for seat in mirror.view.roles:
        if likeness := mirror.portraits.get(seat.role):
            app.sprites.get(Look(likeness, PORTRAIT, dim=not _has_won(seat, outcome)), b.k)
            yield True
    furniture.ring(b, RING, 9, True, BRASS)
    yield True
    furniture.panel(b, "seat", SIZE, BRASS, True)
    yield True


class ResultScene(Overlay):
    def __init__(
        self,
        app: App,
        mirror: Mirror,
        outcome: Outcome,
        log: Sequence[Event],
        to_menu: Callable[[], None],
        replay: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.mirror, self.outcome, self.to_menu, self.replay = mirror, outcome, to_menu, replay
        guide, self.roles = guide_of(mirror.welcome.game), mirror.view.roles
        self.epilogue = look_up(outcome.ending, guide.epilogues) or ""
        counted = tallies.counted(guide.tallies, log)
        self.figures = [(tally, count) for tally, count in counted if count][:MOST_FIGURES]

    def arrange(self) -> None:
        b, middle = self.brush, self.extent / 2
        replay = "{play} Replay " + ("on the true map" if self.mirror.layout.replays else "the game")
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (replay, partial(self.leave, self.replay)),
            ("Main menu", self.to_menu),
            ("Look at the table", self.leave),
        )
        self.buttons = [
            Button(
                b.rect(middle.x - 440 + n * 300, middle.y + 378, 280, 58),
                label,
                act,
                "plain" if n else "primary",
                size=21,
            )
            for n, (label, act) in enumerate(entries)
        ]

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, SIZE, "")
        b, middle = self.brush, self.extent / 2
        banner = titles.banner(self.mirror.welcome.game, b, BANNER).finished()
        b.put(target, banner, (middle.x, middle.y - 456), "midtop")
        left = middle.x - 650
        b.put(target, b.text(self.outcome.title, 46, BRASS, "title", 800), (left, middle.y - 400), "midleft")
        verdict = b.paragraph(self.outcome.text, 23, BONE, (800, 130 if self.epilogue else 270))
        top = b.put(target, verdict, (left, middle.y - 360), "topleft").bottom / b.k + 10
        b.put(
            target, b.paragraph(self.epilogue, 23, BONE, (800, middle.y - 84 - top), "italic"), (left, top), "topleft"
        )
        self._draw_roles(target)
        for index, (tally, count) in enumerate(self.figures):
            x = middle.x + (index - (len(self.figures) - 1) / 2) * 220
            b.put(target, furniture.plate(b, (208, 104), "#0f0c0c", 10, BRASS + "50"), (x, middle.y + 300))
            b.put(target, b.text(f"{{{tally.icon}}} {count}", 38, BONE, "bold"), (x, middle.y + 282))
            b.put(target, b.text(tally.label, 18, ASH, width=196), (x, middle.y + 327))
        self.draw_buttons(target)

    def _draw_roles(self, target: Surface) -> None:
        b, middle, pitch = self.brush, self.extent / 2, min(250, 1300 / len(self.roles))
        for index, seat in enumerate(self.roles):
            won, x = _has_won(seat, self.outcome), middle.x + (index - (len(self.roles) - 1) / 2) * pitch
            if won:
                b.put(target, furniture.ring(b, RING, 9, True, BRASS), (x, middle.y + 44))
            if likeness := self.mirror.portraits.get(seat.role):
                self.app.sprites.get(Look(likeness, PORTRAIT, dim=not won), b.k).draw(target, b.at((x, middle.y + 44)))
            b.put(target, b.text(literal(seat.name), 24, BONE if won else ASH, "bold", pitch - 12), (x, middle.y + 170))
            chip = furniture.chip(b, "{crown} Wins" if won else "Loses", BRASS if won else ASH)
            b.put(target, chip, (x, middle.y + 208))
