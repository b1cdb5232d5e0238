"""Plays the computer seats at a pace that people can follow, a few decisions a frame."""

import time

from dreadtable.protocol.prompts import Prompt
from dreadtable.referee.computer import Stumped
from dreadtable.reports import report
from dreadtable.table.words import literal
from dreadtable.ui.scenes.notice import Notice
from dreadtable.ui.settings import PACES
from dreadtable.ui.table.conduct import Conduct

PAUSE_MS, MS_A_LETTER = 300, 35  # after the table has changed, and to read a page
FRAME_SECONDS, LONG_AGO = 0.008, -(10**6)


def is_idle(prompt: Prompt) -> bool:
    return bool(prompt.passes) and not any(option.card or option.gesture for option in prompt.options)


class Autoplay:
    def __init__(self, conduct: Conduct) -> None:
        self.conduct, self.shown, self.app = conduct, conduct.shown, conduct.app
        self.sitting, self.computer = conduct.sitting, conduct.shown.computer
        self._waiting = -1, 0  # the revision that it is about to answer, and since when

    def update(self) -> bool:
        """Returns whether it has more to do."""
        shown = self.shown
        if shown.apart or shown.saying or not shown.view.prompt:
            return False
        if not self.computer.is_due:
            return self._pass_idle()
        if self._waiting[0] != self.sitting.revision:
            self._waiting = self.sitting.revision, self.app.now
        page = "".join(shown.view.prompt.reading)
        if self.app.now - self._waiting[1] >= (PAUSE_MS + MS_A_LETTER * len(page)) * PACES[self.app.settings.pace]:
            self._play()
        return True

    @property
    def is_reading(self) -> bool:
        return self.computer.is_due and self.shown.view.prompt is not None and bool(self.shown.view.prompt.reading)

    def hurry(self) -> None:
        self._waiting = self.sitting.revision, LONG_AGO

    def _pass_idle(self) -> bool:
        """A window with nothing to play opens only so that a pause tells nothing, and here there is nobody to tell."""
        prompt = self.sitting.prompt
        if not (prompt and is_idle(prompt) and self.shown.is_trusted) or self.sitting.failed:
            return False
        self.conduct.change(lambda: self.sitting.answer(prompt.passes[0].id, remembering={}))
        return True

    def _play(self) -> None:
        before, failures = self.sitting.revision, list[Stumped]()

        def answer() -> None:
            until = time.perf_counter() + FRAME_SECONDS
            self.sitting.beats = []
            try:
                self.computer.step()
                while self._is_unseen() and self.computer.is_due and time.perf_counter() < until:
                    self.computer.step()
            except Stumped as failure:
                failures.append(failure)

        self.conduct.change(answer, by_people=False)
        if before != self.sitting.revision and self._is_unseen():
            self.hurry()
        for failure in failures:
            name = self.sitting.play().name(failure.seat)
            text = (
                f"The computer cannot decide for {name} at this table. *One of you must make this choice*, and then "
                f"it will play on. {literal(report(failure))}"
            )
            self.app.push(Notice(self.app, "Over to you", text))

    def _is_unseen(self) -> bool:
        """Whether the last answer showed nothing, and left no page to read."""
        prompt, readers = self.sitting.prompt, (0, self.sitting.reader(self.shown.viewer))
        told = any(beat.event.seat in readers for beat in self.sitting.beats)
        return not told and not (prompt and prompt.reading and prompt.secrecy != "private")
