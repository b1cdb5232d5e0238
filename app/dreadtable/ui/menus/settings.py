"""The settings."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

import pygame as pg

from dreadtable.folders import bundled
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.menus.key_bindings import KeysScene
from dreadtable.ui.settings import COUNTDOWNS, PACES, SCALES
from dreadtable.ui.toolkit.buttons import Button, choices
from dreadtable.ui.toolkit.containers import Form, Row
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.version import VERSION

Value = TypeVar("Value")
VOLUMES = {0: "Off"} | {level: f"{level}%" for level in range(20, 101, 20)}


def _row(label: str, values: Mapping[Value, str], current: Value, pick: Callable[[Value], object]) -> tuple[Text, Row]:
    by_text = {str(value): value for value in values}
    labels = [(str(value), words) for value, words in values.items()]
    return Text(label), choices(labels, str(current), lambda text: pick(by_text[text]))


class SettingsScene(Dialog):
    width = 920

    def __init__(self, app: App, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(app, "Settings")
        self.changed = changed

    def content(self) -> Widget:
        app, setting = self.app, self._setting
        monitors = {n: f"{n + 1}: {w}x{h}" for n, (w, h) in enumerate(pg.display.get_desktop_sizes())}
        monitor = app.settings.monitor if app.settings.monitor in monitors else 0
        return Form(
            setting("Interface scale", "text_size", {scale: f"{scale}%" for scale in SCALES}),
            _row("Screen", {False: "In a window", True: "Full screen"}, app.full_screen, app.set_screen),
            _row("Monitor", monitors, monitor, partial(app.set_screen, app.full_screen)),
            setting("Animation speed", "pace", {pace: pace.title() for pace in PACES}),
            setting("Time to react", "countdown_ms", COUNTDOWNS),
            setting("Motion", "reduced_motion", {False: "Full", True: "Reduced"}),
            setting("Camera", "camera_follows", {True: "Follows the action", False: "Stays still"}),
            setting("Sound effects", "effects", VOLUMES),
            setting("Ambience", "ambience", VOLUMES),
            setting("Odds", "odds", {True: "Shown", False: "Hidden"}),
            gap=14,
        )

    def footer(self) -> Sequence[Button]:
        return [
            Button("{keyboard} Keys", lambda: self.app.push(KeysScene(self.app))),
            Button("Version and licences", self._about),
            Button("Back", self.leave, "primary"),
        ]

    def _setting(self, label: str, name: str, values: Mapping[Value, str]) -> tuple[Text, Row]:
        return _row(label, values, getattr(self.app.settings, name), partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        setattr(self.app.settings, name, value)
        self.app.apply_settings()
        self.app.sounds.play("count")
        self.changed()

    def _about(self) -> None:
        """Only a built application has other people's work inside it."""
        notices = bundled("THIRD-PARTY.txt")
        text = notices.read_text(encoding="utf-8") if notices.exists() else "Each is with its installed package."
        self.app.push(Lines(self.app, f"Dreadtable {VERSION}", [("Third-party licences", text.splitlines())]))
