"""Long work, done in a thread behind a progress bar."""

from collections.abc import Callable, Sequence
from threading import Thread
from typing import Generic, TypeVar

import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable.art import theme
from dreadtable.art.boxes import draw_box
from dreadtable.art.brush import Brush
from dreadtable.errors import DreadtableError
from dreadtable.packs.progress import Cancelled, Progress
from dreadtable.reports import report
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Column
from dreadtable.ui.toolkit.dialogs import Dialog
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

Result = TypeVar("Result")
BAR_HEIGHT, REDRAW_MS, SWEEP_MS = 22, 80, 1200


class Job(Dialog, Generic[Result]):
    def __init__(
        self,
        app: App,
        title: str,
        work: Callable[[Progress], Result],
        then: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(app, title)
        self.then, self.failed = then, failed
        self.state, self.cancelled, self._shown_at = ("Working", 0, 0), False, 0
        self._results: list[Result] = []
        self._trouble = ""
        self.thread = Thread(target=self._work, args=(work,), daemon=True)
        self.thread.start()

    def _work(self, work: Callable[[Progress], Result]) -> None:
        try:
            self._results.append(work(self._hear))
        except Cancelled:
            pass
        except DreadtableError as error:
            self._trouble = str(error)
        except Exception as error:
            self._trouble = f"Something went wrong, and nothing was changed. {report(error)}"

    def _hear(self, doing: str, done: int, total: int) -> None:
        self.state = doing, done, total
        if self.cancelled:
            raise Cancelled

    def cancel(self) -> None:
        self.cancelled = True

    def close(self) -> None:
        self.cancel()
        self.thread.join()  # so that it has cleared up before the window goes

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.cancel()

    def content(self) -> Widget:
        (doing, done, total), self._shown_at = self.state, self.app.now
        words = f"{literal(doing)}: {done:,} of {total:,}" if total else literal(doing)
        return Column(
            Picture((0, BAR_HEIGHT), self._draw_bar),
            Text("Cancelling" if self.cancelled else words, align="centre", lines=1),
        )

    def footer(self) -> Sequence[Button]:
        return [Button("Cancel", self.cancel)]

    def update(self) -> bool:
        if self.thread.is_alive():
            if self.app.now - self._shown_at >= REDRAW_MS:
                self.arrange()
            return True
        self.app.pop()
        if self._results:
            self.then(self._results[0])
        elif self._trouble and self.failed:
            self.failed(self._trouble)
        elif self._trouble:
            self.app.push(Lines(self.app, "That did not work", [("Nothing was changed", self._trouble.splitlines())]))
        return True

    def _draw_bar(self, target: Surface, b: Brush, rect: Rect) -> None:
        """While the total is unknown, a short bar sweeps to and fro."""
        draw_box(target, b, theme.THEME.boxes["field"], rect)
        groove, (_, done, total) = rect.inflate(-b.px(8), -b.px(8)), self.state
        if total:
            bar = groove.move_to(w=groove.w * min(done, total) // total)
        else:
            bar = groove.move_to(w=groove.w // 5)
            bar.x += round((groove.w - bar.w) * abs(self.app.now / SWEEP_MS % 2 - 1))
        target.fill(theme.colour("brass"), bar)
