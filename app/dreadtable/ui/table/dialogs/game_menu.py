"""The menu at the table, which pauses the game. It also holds the controls that are seldom wanted."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from dreadtable.protocol.commands import SetCountdown
from dreadtable.protocol.view import MODES
from dreadtable.table.words import literal
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.menus.settings import SettingsScene
from dreadtable.ui.table.dialogs.chores import ChoresScene
from dreadtable.ui.table.dialogs.players import PlayersScene
from dreadtable.ui.table.dialogs.timeline import TimelineScene
from dreadtable.ui.table.hud.situation import LOG, Situation
from dreadtable.ui.table.input.sandbox_tools import SandboxTools
from dreadtable.ui.toolkit.buttons import Action, Button, choices
from dreadtable.ui.toolkit.containers import Column, Grid
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

Entry = tuple[str, Action]


def closed_sheets(now: Situation) -> list[Entry]:
    """Those with no panel of their own to click. The goal opens the story too, but is not shown behind the curtain."""
    panels = () if now.is_spread else now.seen.layout.panels
    return [(literal(each.title), partial(now.toggle, each.id)) for each in panels if each.style in ("story", "stock")]


class GameMenu:
    def __init__(self, tools: SandboxTools) -> None:
        self.tools, self.commands, self.display, self.app = tools, tools.commands, tools.display, tools.app

    def open(self) -> None:
        self.app.push(PauseScene(self))

    def timeline(self) -> None:
        def show() -> None:
            self.commands.playback.skip()
            self.app.push(TimelineScene(self.commands))

        self.commands.look_as(0, show)

    def _chores(self) -> None:
        self.commands.playback.skip()
        self.app.push(ChoresScene(self.commands))

    def _settings_changed(self) -> None:
        self.commands.host.change_quietly(SetCountdown(self.app.settings.countdown_ms), self.display.refit)

    def game_entries(self) -> Iterator[Entry]:
        app, apart = self.app, self.display.apart
        yield "How to play", self.commands.popups.look_up
        yield "Controls", lambda: app.push(ControlsScene(app))
        if not apart:
            yield "Timeline", self.timeline
            yield "Who plays", lambda: app.push(PlayersScene(self.commands))
            yield "Settings", lambda: app.push(SettingsScene(app, self._settings_changed))
            yield "Main menu", self.commands.owner.to_menu
        yield "Close this window" if apart else "Quit", app.quit

    def table_entries(self) -> Iterator[Entry]:
        display, layout, now = self.display, self.display.layout, self.display.hud.now
        yield "The log", partial(now.toggle, LOG)
        yield from closed_sheets(now)
        if self.display.mirror.welcome.refereed:
            yield "Put the sheets away" if now.is_spread else "Lay out every sheet", display.toggle_spread
            yield "The referee's chores", self._chores
        yield "The box", self.tools.open_box
        yield "Follow the action" if display.follower.shows_everything else "The whole board", display.show_everything
        yield "Turn the view", display.turn_view
        if layout.notes and not display.viewer:
            yield "Write notes", self.commands.jot
        if {*layout.screened} - {*display.view.computers} and (display.apart or not display.status.home):
            is_open = display.apart or self.app.second
            yield (
                "Close the second window" if is_open else "Open a second window",
                self.commands.owner.toggle_second_window,
            )

    def switches(self) -> Iterator[Entry]:
        """These leave the menu open."""
        display, welcome = self.display, self.display.mirror.welcome
        if welcome.refereed:
            yield f"Pace: {self.app.settings.pace}", self._next_pace
            yield f"Camera: {'follows' if self.app.settings.camera_follows else 'stays still'}", self._toggle_camera
        yield f"Snapping: {'on' if display.snapping else 'off'}", partial(self._toggle, "snapping")
        if welcome.has_plans:
            yield f"Line of sight: {'shown' if display.sightlines else 'hidden'}", partial(self._toggle, "sightlines")

    def _toggle(self, name: str) -> None:
        setattr(self.display, name, not getattr(self.display, name))

    def _toggle_camera(self) -> None:
        self.app.settings.camera_follows = not self.app.settings.camera_follows
        self.app.apply_settings()
        self.display.refit()

    def _next_pace(self) -> None:
        self.app.next_pace()
        if self.app.settings.pace == "instant":
            self.commands.playback.skip()


class PauseScene(Dialog):
    takes_keys = False
    width = 1040

    def __init__(self, menu: GameMenu) -> None:
        super().__init__(menu.app, "Paused")
        self.menu = menu

    def _switch(self, action: Action) -> None:
        action()
        self.arrange()

    def _group(self, heading: str, entries: Iterator[Entry], run: Callable[[Action], None]) -> Widget:
        buttons = (Button(label, partial(run, action)) for label, action in entries)
        return Column(Text(heading, "label"), *buttons, gap=6)

    def content(self) -> Widget:
        menu, mirror = self.menu, self.menu.display.mirror
        groups = Grid(
            self._group("The game", menu.game_entries(), self.leave),
            self._group("The table", menu.table_entries(), self.leave),
            self._group("Switches", menu.switches(), self._switch),
            cell=250,
            gap=18,
        )
        modes = [(mode, mode.title()) for mode in MODES]
        saved = literal(mirror.status.warning) or ("Every action is saved." if mirror.status.saved else "")
        return Column(
            groups,
            choices(modes, mirror.view.mode, lambda mode: self.leave(partial(menu.commands.set_mode, mode)))
            if mirror.welcome.refereed
            else None,
            Text(saved, "label", align="centre") if saved else None,
            gap=16,
        )

    def footer(self) -> Sequence[Button]:
        return [Button("Resume", self.leave, "primary")]
