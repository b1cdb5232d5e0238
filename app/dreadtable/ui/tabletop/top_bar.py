"""The bar along the top: menu, title, phase, view, mode and undo."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from dreadtable.referee.sitting import MODES
from dreadtable.ui.art import furniture
from dreadtable.ui.tabletop.frame import TOP_BAR
from dreadtable.ui.tabletop.presenter import Presenter
from dreadtable.ui.theme import ASH, BRASS
from dreadtable.ui.widgets import Button, choices

MODE_HINTS = (
    "Nothing is enforced: move anything.",
    "The referee runs the game, and you may overrule it.",
    "The referee keeps you to the rules.",
)


class Commands(NamedTuple):
    pause: Callable[[], None]
    fit: Callable[[], None]
    fold: Callable[[str], None]
    set_mode: Callable[[str], None]
    undo: Callable[[], None]
    redo: Callable[[], None]


def buttons(shown: Presenter, do: Commands) -> list[Button]:
    b, right, sitting = shown.frame.b, shown.app.extent.x, shown.sitting
    modes = choices(
        b.rect(right - 486, 9, 300, 36), [(mode, mode.title()) for mode in MODES], sitting.mode, do.set_mode
    )
    for button, hint in zip(modes, MODE_HINTS, strict=True):
        button.hint = hint
    return [
        Button(b.rect(12, 7, 44, 40), "{menu}", do.pause, "flat", hint="Menu and help (Esc)"),
        Button(
            b.rect(right - 650, 7, 44, 40), "{dock_left}", lambda: do.fold("left"), "flat", hint="Fold the left panels"
        ),
        Button(b.rect(right - 602, 7, 44, 40), "{fit_to_screen}", do.fit, "flat", hint="Fit the board (Space)"),
        Button(
            b.rect(right - 554, 7, 44, 40),
            "{dock_right}",
            lambda: do.fold("right"),
            "flat",
            hint="Fold the right panels",
        ),
        *modes,
        Button(
            b.rect(right - 170, 7, 100, 40),
            "{undo} Undo",
            do.undo,
            "flat",
            size=18,
            enabled=sitting.can_undo(),
            hint="Ctrl+Z",
        ),
        Button(
            b.rect(right - 62, 7, 44, 40),
            "{redo}",
            do.redo,
            "flat",
            enabled=sitting.can_redo(),
            hint="Redo (Ctrl+Shift+Z)",
        ),
    ]


def draw(target: Surface, shown: Presenter) -> None:
    b, middle, phases = shown.frame.b, TOP_BAR / 2, shown.sitting.layout.phases
    b.put(target, b.text(shown.sitting.rules.title, 30, BRASS, "title", 560), (66, middle + 1), "midleft")
    for number, phase in enumerate(phases, 1):
        x = shown.frame.prompt.centerx / b.k + (number - (len(phases) + 1) / 2) * 134
        current = number == shown.view.commentary.phase and shown.view.mode != "sandbox"
        label = f"{number}  {phase}"
        b.put(target, furniture.chip(b, label, BRASS) if current else b.text(label, 17, ASH), (x, middle))
