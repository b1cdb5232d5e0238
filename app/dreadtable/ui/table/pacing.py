"""Tells the host how far the shared screen has got, so that computer seats and clocks keep to the players' pace."""

from dreadtable.protocol.commands import Pause, Watching
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.conduct import Conduct

PAUSE_MS, MS_A_LETTER, LONG_AGO = 300, 35, -(10**6)  # after the table has changed, and to read a page


class Pacing:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.app = conduct, conduct.shown, conduct.app
        self._paused = False
        self._reached = self._finished = 0
        self._at_rest = 0, 0  # after which update, and since when

    @property
    def is_reading(self) -> bool:
        prompt, status = self.shown.view.prompt, self.shown.status
        return status.thinking and not status.stalled and prompt is not None and bool(prompt.reading)

    def hurry(self) -> None:
        self._at_rest = self.conduct.latest, LONG_AGO

    def pause(self, on: bool) -> None:
        if on != self._paused and not self.shown.apart:
            self._paused = on
            self.conduct.ask(Pause(on))

    def update(self, handling: bool) -> bool:
        """Returns whether it has more to tell. The computer also waits while a hand is `handling` the table."""
        shown = self.shown
        self.pause(shown.recalling)
        latest = self.conduct.latest
        if shown.apart or shown.beats or self._finished >= latest:
            return False
        if shown.saying or (handling and shown.status.thinking):
            if self._reached < latest and shown.status.countdown:
                self._reached = latest
                self.conduct.ask(Watching(latest, finished=False))
            return True
        if self._at_rest[0] != latest:
            self._at_rest = latest, self.app.now
        page = "".join(shown.view.prompt.reading) if shown.view.prompt else ""
        wait = (PAUSE_MS + MS_A_LETTER * len(page)) * PACES[self.app.settings.pace] * shown.status.thinking
        if self.app.now - self._at_rest[1] >= wait:
            self._finished = latest
            self.conduct.ask(Watching(latest, finished=True))
        return True
