"""Tells the host how far the shared screen has got, so that computer seats and clocks keep to the players' pace."""

from dreadtable.protocol.commands import Pause, Watching
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.commands.commands import Commands

PAUSE_MS, MS_A_LETTER, LONG_AGO = 300, 35, -(10**6)  # after the table has changed, and to read a page


class Pacing:
    def __init__(self, commands: Commands) -> None:
        self.commands, self.display, self.app = commands, commands.display, commands.app
        self._paused = False
        self._reached = self._finished = 0
        self._at_rest = 0, 0  # after which update, and since when

    @property
    def is_reading(self) -> bool:
        prompt, status = self.display.view.prompt, self.display.status
        return status.thinking and not status.stalled and prompt is not None and bool(prompt.reading)

    def hurry(self) -> None:
        self._at_rest = self.commands.host.latest, LONG_AGO

    def pause(self, on: bool) -> None:
        if on != self._paused and not self.display.apart:
            self._paused = on
            self.commands.host.ask(Pause(on))

    def update(self, handling: bool) -> bool:
        """Returns whether it has more to tell. The computer also waits while a hand is `handling` the table."""
        display = self.display
        self.pause(display.story.recalling)
        latest = self.commands.host.latest
        if display.apart or self.commands.playback.beats or self._finished >= latest:
            return False
        if display.story.saying or (handling and display.status.thinking):
            if self._reached < latest and display.status.countdown:
                self._reached = latest
                self.commands.host.ask(Watching(latest, finished=False))
            return True
        if self._at_rest[0] != latest:
            self._at_rest = latest, self.app.now
        page = "".join(display.view.prompt.reading) if display.view.prompt else ""
        wait = (PAUSE_MS + MS_A_LETTER * len(page)) * PACES[self.app.settings.pace] if display.status.thinking else 0
        if self.app.now - self._at_rest[1] >= wait:
            self._finished = latest
            self.commands.host.ask(Watching(latest, finished=True))
        return True
