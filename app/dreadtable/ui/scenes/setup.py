"""Seats, names, options and mode, from the settings that the game describes."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable import sittings
from dreadtable.referee.rules import Rules, Setting
from dreadtable.referee.settings import settle
from dreadtable.referee.sitting import MODES, Sitting
from dreadtable.table.words import literal
from dreadtable.ui.app import App, Scene
from dreadtable.ui.art import furniture
from dreadtable.ui.art.sprites import Look
from dreadtable.ui.scenes.pause import Pages
from dreadtable.ui.theme import ASH, BONE, BRASS
from dreadtable.ui.widgets import Button, TextField, choices

MODE_HELP = {
    "sandbox": "Nothing is enforced: you move everything yourselves.",
    "advise": "The referee runs the game, and lets you overrule it.",
    "enforce": "The referee runs the game and keeps you to the rules.",
}
SEATS_WIDTH, ROW = 900, 60


class SetupScene(Scene):
    def __init__(self, app: App, rules: Rules, content: object, play: Callable[[Sitting], None]) -> None:
        super().__init__(app)
        self.rules, self.content, self.play = rules, content, play
        self.settings = rules.settings(content)
        self.seats, self.mode = rules.seats[1], "enforce"
        self.options = settle(self.settings, rules.seats[1], {})
        self.names = [TextField(sittings.LONGEST_NAME) for _ in range(rules.seats[1])]
        self.typing: int | None = None
        self.labels: list[tuple[str, float, float, bool]] = []  # words, left, middle, whether a heading
        self.fields: list[Rect] = []

    def _origin(self) -> tuple[float, float]:
        return self.app.extent.x / 2 - 860, self.app.extent.y / 2 - 540

    def _seat_pitch(self) -> float:
        return min(170, 680 / self.rules.seats[1])

    def arrange(self) -> None:
        app, b = self.app, self.app.brush
        x, y = self._origin()
        counts = [(str(count), str(count)) for count in range(self.rules.seats[0], self.rules.seats[1] + 1)]
        self.labels, self.fields = [("Players", x + 36, y + 176, True)], []
        self.buttons = choices(
            b.rect(x + SEATS_WIDTH - 30 - 80 * len(counts), y + 154, 80 * len(counts), 44),
            counts,
            str(self.seats),
            self._set_seats,
            size=21,
        )
        for seat in range(1, self.seats + 1):
            self._arrange_seat(seat, x + 150, y + 222 + (seat - 1) * self._seat_pitch())
        left, top = x + SEATS_WIDTH + 66, y + 176
        self.labels.append(("Referee", left, top, True))
        modes = [(mode, mode.title()) for mode in MODES]
        self.buttons += choices(b.rect(left + 230, top - 22, 494, 44), modes, self.mode, self._set_mode)
        top += 30
        for group, heading in (("game", "Game"), ("house", "House rules")):
            top += ROW + 8
            self.labels.append((heading, left, top, True))
            for setting in (setting for setting in self.settings if setting.group == group):
                top += ROW
                self.labels.append((setting.label, left, top, False))
                self.buttons += self._choices(setting, setting.key, b.rect(left + 230, top - 22, 494, 44))
        rules_page = Pages(app, "How to play", self.rules.help(self.content))
        self.buttons += [
            Button(b.rect(x, y + 976, 200, 62), "Back", app.pop, size=21),
            Button(b.rect(x + 216, y + 976, 200, 62), "How to play", partial(app.push, rules_page), size=21),
            Button(
                b.rect(x + 1204, y + 976, 200, 62),
                "Empty table",
                partial(self._start, True),
                size=21,
                hint="Sandbox, with everything in the box.",
            ),
            Button(b.rect(x + 1420, y + 976, 300, 62), "Start", self._start, "primary", size=26),
        ]

    def _arrange_seat(self, seat: int, left: float, top: float) -> None:
        b = self.app.brush
        self.fields.append(b.rect(left, top, 380, 44))
        for index, setting in enumerate(setting for setting in self.settings if setting.group == "seat"):
            if setting.unique:
                rect = b.rect(left, top + 52, 720, 40)
            else:
                rect = b.rect(left + 560, top + 2 + (index - 1) * 52, 160, 40)
                self.labels.append((setting.label, left + 470, rect.centery / b.k, False))
            self.buttons += self._choices(setting, f"{setting.key}.{seat}", rect)

    def _choices(self, setting: Setting, key: str, rect: Rect) -> list[Button]:
        return choices(rect, setting.choices, self.options[key], partial(self._set, setting, key), setting.help)

    def _set(self, setting: Setting, key: str, value: str) -> None:
        if setting.unique and value != "random":  # Whoever had it gets this seat's in exchange.
            for other, held in self.options.items():
                if other.startswith(f"{setting.key}.") and held == value:
                    self.options[other] = self.options[key]
        self.options[key] = value
        self.arrange()

    def _set_seats(self, count: str) -> None:
        self.seats, self.typing = int(count), None
        self.arrange()

    def _set_mode(self, mode: str) -> None:
        self.mode = mode
        self.arrange()

    def _start(self, empty: bool = False) -> None:
        options = {key: value for key, value in self.options.items() if int(key.partition(".")[2] or 0) <= self.seats}
        names = [field.text for field in self.names[: self.seats]]
        self.play(
            sittings.start(self.rules.id, names, options=options, mode=self.mode, content=self.content, empty=empty)
        )

    def handle(self, event: Event) -> bool:
        if event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self.typing = next((n for n, rect in enumerate(self.fields) if rect.collidepoint(self.app.pointer)), None)
        elif event.type == pg.TEXTINPUT and self.typing is not None:
            self.names[self.typing].insert(event.text)
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key == pg.K_TAB or (event.key == pg.K_RETURN and self.typing is not None):
            following = 0 if self.typing is None else self.typing + 1
            self.typing = following if following < self.seats else None
        elif event.key == pg.K_RETURN:
            self._start()
        elif event.key == pg.K_ESCAPE:
            self.app.pop()
        elif self.typing is not None:
            self.names[self.typing].press(event.key, event.mod)

    def draw(self, target: Surface) -> None:
        b, (x, y) = self.app.brush, self._origin()
        target.blit(furniture.tabletop(b, target.size))
        b.put(target, furniture.panel(b, "seat", (1720, 84)), (x + 860, y + 62))
        title = b.put(target, b.text(self.rules.title, 40, BRASS, "title"), (x + 36, y + 63), "midleft")
        b.put(
            target,
            b.text(self.rules.blurb, 20, BONE, "italic", 1630 - title.width / b.k),
            (x + 1684, y + 62),
            "midright",
        )
        b.put(target, furniture.panel(b, "seat", (SEATS_WIDTH, 820)), (x + SEATS_WIDTH / 2, y + 534))
        b.put(target, furniture.panel(b, "seat", (790, 820)), (x + SEATS_WIDTH + 425, y + 534))
        for words, left, middle, heading in self.labels:
            label = b.text(words, 24, BRASS, "title") if heading else b.text(words, 20, BONE, width=220)
            b.put(target, label, (left, middle), "midleft")
        b.put(target, b.text(MODE_HELP[self.mode], 18, ASH, "italic"), (x + SEATS_WIDTH + 298, y + 220), "midleft")
        for seat, rect in enumerate(self.fields, 1):
            self._draw_seat(target, seat, rect)
        self.draw_buttons(target)
        if (under := self.button_at(self.app.pointer)) and under.hint:
            b.put(target, furniture.plate(b, (756, 56), "#0f1418f4", 23, BRASS + "90"), (x + 810, y + 1007))
            b.put(target, b.paragraph(under.hint, 19, BONE, (720, 50), centred=True), (x + 810, y + 1007))

    def _draw_seat(self, target: Surface, seat: int, field: Rect) -> None:
        b, left, top = self.app.brush, field.x / self.app.brush.k, field.y / self.app.brush.k
        roles = (self.options[f"{setting.key}.{seat}"] for setting in self.settings if setting.unique)
        likeness = self.rules.likeness(self.content, next(roles, ""))
        placeholder = f"{likeness.title if likeness else f'Seat {seat}'} (click to type a name)"
        self.names[seat - 1].draw(target, b, field, placeholder, self.typing == seat - 1)
        if likeness is None:
            b.put(target, furniture.plate(b, (102, 120), "#0f0c0c", 6, ASH), (left - 66, top + 60))
            b.put(target, b.icon("help", 56, ASH), (left - 66, top + 60))
            return
        self.app.sprites.get(Look(likeness, (102, 120)), b.k).draw(target, b.at((left - 66, top + 60)))
        extras = (
            self.options[f"{s.key}.{seat}"] != s.choices[0][0]
            for s in self.settings
            if s.group == "seat" and not s.unique
        )
        about = likeness.text if any(extras) else literal(likeness.flavour)
        b.put(target, b.paragraph(about, 17, ASH, (716, 48)), (left + 2, top + 100), "topleft")
