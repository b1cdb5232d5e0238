"""A game that this machine hosts, with its windows as the host's clients."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

import pygame as pg

from dreadtable import matches
from dreadtable.host import queries
from dreadtable.host.host import Host
from dreadtable.host.runners import Runner, ThreadRunner
from dreadtable.protocol.mirror import Mirror
from dreadtable.referee.match import Match
from dreadtable.saves.saved_games import is_save
from dreadtable.ui.app import WAKE, App
from dreadtable.ui.hosting.belongings import Belongings
from dreadtable.ui.hosting.unsaved import leave_if_saved
from dreadtable.ui.menus.saves import Play, open_save
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.table.private_scene import open_private
from dreadtable.ui.table.scene import TableScene


def _wake() -> None:
    pg.event.post(pg.Event(WAKE))


class HostedGame:
    def __init__(self, app: App, match: Match, to_menu: Callable[[], None], play: Play) -> None:
        """`play` leaves this table for another."""
        self.app, self.match, self._to_menu, self._play = app, match, to_menu, play
        self.host, self.store = Host(match, app.clock, app.settings.countdown_ms), matches.store_of(match)
        self._wake: Callable[[], object] = _wake if app.threaded else bool
        self.runner = ThreadRunner(self.host, _wake) if app.threaded else Runner(self.host)
        self._link = self.runner.link(shared=True, wake=self._wake)
        self.scene = TableScene(app, Mirror(self._link), self)
        self.runner.post(partial(import_module, "icepool"))  # It is slow to load, and the first odds would be late.
        self.belongings = Belongings(self.scene.commands, self.runner)

    def to_menu(self) -> None:
        self.app.leave(self._to_menu)

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        leave_if_saved(self.app, self.runner, leave)

    def close(self) -> None:
        self.runner.stop()
        self.store.close()

    def rescue(self) -> Path | None:
        self.runner.stop()
        return matches.rescue(self.match)

    def toggle_second_window(self) -> None:
        if self.app.second:
            self.app.second.quit()
        else:
            link = self.runner.link(self.match.layout.screened, wake=self._wake)
            open_private(self.app.open_second(), Mirror(link), self)

    def dropped(self, paths: list[Path], under: Placed | None) -> None:
        if is_save(paths[0]):
            open_save(self.app, self._play, paths[0])
        else:
            self.belongings.dropped(paths, under)

    def takes_picture(self, placed: Placed) -> bool:
        return self.belongings.takes_picture(placed)

    def pick_picture(self, placed: Placed) -> None:
        self.belongings.pick_picture(placed)

    def keep_table(self) -> None:
        self.belongings.keep_table()

    def branch(self, moment: int) -> None:
        def branched() -> Match:
            moments = queries.history(self.host.state, self._link.client).moments
            return matches.branch(self.match, moments[moment].number)

        self._play(self.runner.call(branched), None)

    def keep(self, name: str, data: bytes) -> None:
        self.runner.post(partial(self.store.keep, name, data))

    def kept(self, name: str) -> bytes:
        return self.runner.call(partial(self.store.kept, name))
