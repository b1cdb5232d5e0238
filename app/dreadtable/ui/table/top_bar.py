"""The bar along the top: menu, title, phase, view, mode and undo."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BRASS, EMBER
from dreadtable.guides.title_art import title_of
from dreadtable.protocol.view import MODES
from dreadtable.table.words import bold, literal
from dreadtable.ui.old_widgets import Button, choices
from dreadtable.ui.table.frame import TOP_BAR
from dreadtable.ui.table.presenter import Presenter

MODE_HINTS = (
    "Nothing is enforced: move anything.",
    "The referee runs the game, and you may overrule it.",
    "The referee keeps you to the rules.",
)


PACE_ICONS = {"slow": "speedometer_slow", "normal": "speedometer_medium", "fast": "speedometer", "instant": "flash"}


KEYS = ": use the arrows and Enter"


class Commands(NamedTuple):
    pause: Callable[[], None]
    box: Callable[[], None]
    chores: Callable[[], None]
    set_mode: Callable[[str], None]
    undo: Callable[[], None]
    redo: Callable[[], None]
    notes: Callable[[], None]
    second_window: Callable[[], None]
    rules: Callable[[], None]


def buttons(shown: Presenter, do: Commands) -> list[Button]:
    b, right, welcome, status = shown.frame.b, shown.app.old_extent.x, shown.mirror.welcome, shown.status
    modes = choices(
        b.rect(right - 486, 9, 300, 36), [(mode, mode.title()) for mode in MODES], shown.mirror.view.mode, do.set_mode
    )
    for button, hint in zip(modes, MODE_HINTS, strict=True):
        button.hint = hint
    snapping = f"Snapping is *{'on' if shown.snapping else 'off'}*. Shift reverses it for one drop."
    pace = shown.app.settings.pace
    tools: list[tuple[str, Callable[[], None], str]] = [
        ("book_open_variant", do.rules, "How to play. <f1> explains whatever you point at."),
        ("package_variant", do.box, "The box: every piece (<i>)"),
        ("whistle", do.chores, "The referee's chores, your own dice, and adjustments"),
        (PACE_ICONS[pace], shown.next_pace, f"The referee's pace is *{pace}*. Click to change it."),
        ("magnet_on" if shown.snapping else "magnet", shown.toggle_snapping, snapping),
        ("rotate_right", shown.turn_view, "Turn the view (<v>)"),
        ("dock_left", lambda: shown.fold("left"), "Fold the left panels"),
        ("fit_to_screen", shown.fit, "Fit the table (<space>)"),
        ("dock_right", lambda: shown.fold("right"), "Fold the right panels"),
    ]
    if welcome.has_plans:
        sight = f"Line of sight is *{'shown' if shown.sightlines else 'not shown'}* when you point at a figure."
        tools.insert(0, ("eye" if shown.sightlines else "eye_off", shown.toggle_sightlines, sight))
    if {*shown.layout.screened} - {*shown.view.computers} and (shown.apart or not status.home):
        closes = shown.apart or shown.app.second
        about = "Close the second window" if closes else "Open a second window for the private side, to turn away"
        tools.insert(0, ("monitor_off" if closes else "monitor_multiple", do.second_window, about))
    if shown.layout.notes and not shown.viewer:
        tools.insert(0, ("pencil", do.notes, "Write notes"))
    if not welcome.refereed:
        modes, tools = (
            [],
            [tool for tool in tools if tool[1] not in (do.chores, shown.next_pace) and tool[0] != "dock_right"],
        )
    pages = [(panel.page, panel.page) for panel in shown.layout.panels if panel.page]
    return [
        *(choices(shown.frame.tabs, pages, shown.frame.page, shown.turn_page) if shown.frame.tabs else ()),
        Button(b.rect(12, 7, 44, 40), "{menu}", do.pause, "flat", hint="Menu and help (Esc)"),
        *(
            Button(
                b.rect(right - (504 if modes else 190) + (n - len(tools)) * 48, 7, 44, 40),
                f"{{{icon}}}",
                act,
                "flat",
                hint=hint,
            )
            for n, (icon, act, hint) in enumerate(tools)
        ),
        *modes,
        Button(
            b.rect(right - 170, 7, 100, 40),
            "{undo} Undo",
            do.undo,
            "flat",
            size=18,
            enabled=status.can_undo,
            hint="Undo (<ctrl+z>)",
        ),
        Button(
            b.rect(right - 62, 7, 44, 40),
            "{redo}",
            do.redo,
            "flat",
            enabled=status.can_redo,
            hint="Redo (<ctrl+shift+z>)",
        ),
    ]


def draw(target: Surface, shown: Presenter) -> None:
    b, middle, phases = shown.frame.b.times(1), TOP_BAR / 2, shown.layout.phases
    b.put(
        target,
        b.text(
            literal(shown.mirror.welcome.title),
            30,
            title_of(shown.mirror.welcome.game).accent,
            "title",
            460,
        ),
        (66, middle + 1),
        "midleft",
    )
    if seat := next((each for each in shown.view.seats if each.number == shown.view.seat and shown.is_private), None):
        b.put(
            target,
            furniture.chip(b, f"{{eye}} Only for {bold(seat.name)}" + KEYS * shown.apart, EMBER),
            (shown.app.old_extent.x / 2 - 270, middle),
        )
        return
    for number, phase in enumerate(phases, 1):
        x = shown.app.old_extent.x / 2 - 244 + (number - (len(phases) + 1) / 2) * 134
        current = number == shown.view.commentary.phase and shown.view.mode != "sandbox"
        label = f"{number}  {phase}"
        b.put(target, furniture.chip(b, label, BRASS) if current else b.text(label, 17, ASH), (x, middle))
