"""The settings, and the keys that can be rebound."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.art.theme import ASH, BONE
from dreadtable.folders import bundled
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.input import keys
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.settings import COUNTDOWNS, PACES, SCALES
from dreadtable.version import VERSION

Row = tuple[str, Sequence[tuple[str, str]], str, Callable[[str], object]]
VOLUMES = [("0", "Off"), *((str(level), f"{level}%") for level in range(20, 101, 20))]
PITCH = 62


class SettingsScene(Overlay):
    def __init__(self, app: App, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(app)
        self.changed = changed

    @property
    def room(self) -> tuple[float, float]:
        return 1100, 220 + PITCH * len(list(self._rows()))

    def _rows(self) -> Iterator[Row]:
        app, now = self.app, self.app.settings

        def row(label: str, name: str, values: Sequence[tuple[str, str]], read: Callable[[str], object]) -> Row:
            return label, values, str(getattr(now, name)), lambda value: self._set(name, read(value))

        yield row("Interface scale", "text_size", [(str(each), f"{each}%") for each in SCALES], int)
        screens = (("False", "In a window"), ("True", "Full screen"))
        yield "Screen", screens, str(app.full_screen), lambda value: app.set_screen(value == "True")
        monitors = [(str(n), f"{n + 1}: {w}x{h}") for n, (w, h) in enumerate(pg.display.get_desktop_sizes())]
        monitor = str(now.monitor * (now.monitor < len(monitors)))
        yield "Monitor", monitors, monitor, lambda value: app.set_screen(app.full_screen, int(value))
        yield row("Animation speed", "pace", [(pace, pace.title()) for pace in PACES], str)
        yield row("Time to react", "countdown_ms", [(str(ms), label) for ms, label in COUNTDOWNS.items()], int)
        yield row("Motion", "reduced_motion", (("False", "Full"), ("True", "Reduced")), "True".__eq__)
        yield row("Sound effects", "effects", VOLUMES, int)
        yield row("Ambience", "ambience", VOLUMES, int)
        yield row("Odds", "odds", (("True", "Shown"), ("False", "Hidden")), "True".__eq__)

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.app.sounds.play("count")
        self.changed()

    def _middle(self, row: float) -> float:
        return (self.extent.y - self.room[1]) / 2 + 130 + row * PITCH

    def arrange(self) -> None:
        b, x, rows = self.brush, self.extent.x / 2, list(self._rows())
        self.buttons = [
            button
            for n, (_, values, current, pick) in enumerate(rows)
            for button in choices(b.rect(x - 230, self._middle(n) - 25, 730, 50), values, current, pick, size=20)
        ]
        top = self._middle(len(rows)) - 10
        self.buttons += [
            Button(b.rect(x - 354, top, 228, 54), "{keyboard} Keys", partial(self.app.push, KeysScene(self.app))),
            Button(b.rect(x - 114, top, 228, 54), "Version and licences", self._about),
            Button(b.rect(x + 126, top, 228, 54), "Back", self.leave, "primary"),
        ]

    def _about(self) -> None:
        """Only a built application has other people's work inside it."""
        notices = bundled("THIRD-PARTY.txt")
        text = notices.read_text(encoding="utf-8") if notices.exists() else "Each is with its installed package."
        self.app.push(Lines(self.app, f"Dreadtable {VERSION}", [("Third-party licences", text.splitlines())]))

    def draw(self, target: Surface) -> None:
        self.draw_panel(target, self.room, "Settings")
        for n, (label, *_) in enumerate(self._rows()):
            words = self.brush.text(label, 23, BONE, width=250)
            self.brush.put(target, words, (self.extent.x / 2 - 496, self._middle(n)), "midleft")
        self.draw_buttons(target)


class KeysScene(Overlay):
    ROWS = 10

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.asked = ""  # the action that the next key is for

    @property
    def room(self) -> tuple[float, float]:
        return 1400, 820

    def arrange(self) -> None:
        b, middle, bound = self.brush, self.extent / 2, self.app.settings.keys
        self.buttons = [
            Button(
                b.rect(middle.x - 650 + n // self.ROWS * 437, middle.y - 306 + n % self.ROWS * 54, 426, 48),
                f"{label}:  *{'press a key' if action == self.asked else keys.cap(bound, action)}*",
                partial(self._ask, action),
                "row",
                size=22,
            )
            for n, (action, label) in enumerate(keys.ACTIONS.items())
        ]
        self.buttons += [
            Button(b.rect(middle.x - 234, middle.y + 320, 228, 54), "The usual keys", partial(self._bind, {})),
            Button(b.rect(middle.x + 6, middle.y + 320, 228, 54), "Back", self.leave, "primary"),
        ]

    def _ask(self, action: str) -> None:
        self.asked = action
        self.arrange()

    def _bind(self, bound: dict[str, str]) -> None:
        self.app.settings.keys, self.asked = bound, ""
        self.app.apply_settings()

    def steer(self, event: Event) -> bool:
        name = keys.key_name(event)
        if not self.asked:
            return super().steer(event)
        if name in keys.FIXED or hasattr(event, "pad"):
            self._ask("")
        elif not keys.is_modifier(name):
            self._bind(keys.rebound(self.app.settings.keys, self.asked, name))
        return True

    def draw(self, target: Surface) -> None:
        b, middle = self.brush, self.extent / 2
        self.draw_panel(target, self.room, "Keys")
        note = "Choose an action, then press its new key. Enter, Esc, Tab, the arrows and the digits keep their jobs."
        b.put(target, b.text(note, 20, ASH, "italic", 1300), (middle.x, middle.y + 274))
        self.draw_buttons(target)
