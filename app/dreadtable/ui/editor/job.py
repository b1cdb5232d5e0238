"""Long work, done in a thread behind a progress bar."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BRASS
from dreadtable.errors import DreadtableError
from dreadtable.packs.progress import Cancelled, Progress
from dreadtable.reports import report
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.old_overlay import Overlay
from dreadtable.ui.old_widgets import Button

Result = TypeVar("Result")
BAR, REDRAW_MS = (680, 22), 80


class Job(Overlay, Generic[Result]):
    def __init__(
        self,
        app: App,
        title: str,
        work: Callable[[Progress], Result],
        then: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.title, self.then, self.failed = title, then, failed
        self.state, self.cancelled, self._drawn_at = ("Working", 0, 0), False, 0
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

    def arrange(self) -> None:
        middle = self.app.old_extent / 2
        self.buttons = [Button(self.app.old_brush.rect(middle.x - 114, middle.y + 66, 228, 54), "Cancel", self.cancel)]

    def update(self) -> bool:
        if self.thread.is_alive():
            self.app.dirty |= self.app.now - self._drawn_at >= REDRAW_MS
            return True
        self.app.pop()
        if self._results:
            self.then(self._results[0])
        elif self._trouble and self.failed:
            self.failed(self._trouble)
        elif self._trouble:
            self.app.push(Lines(self.app, "That did not work", [("Nothing was changed", self._trouble.splitlines())]))
        return True

    def draw(self, target: Surface) -> None:
        b, middle, (doing, done, total) = self.app.old_brush, self.app.old_extent / 2, self.state
        self._drawn_at = self.app.now
        self.draw_panel(target, (800, 310), self.title)
        bar = b.put(target, furniture.plate(b, BAR, "#0f0c0c", 6, ASH), middle + pg.Vector2(0, -24)).inflate(
            -b.px(8), -b.px(8)
        )
        if total:
            target.fill(BRASS, (bar.x, bar.y, bar.w * done / total, bar.h))
        else:
            target.fill(BRASS, (bar.x + bar.w * 0.8 * abs(self.app.now % 2400 / 1200 - 1), bar.y, bar.w * 0.2, bar.h))
        words = f"{literal(doing)}: {done:,} of {total:,}" if total else literal(doing)
        b.put(target, b.text("Cancelling" if self.cancelled else words, 20), middle + pg.Vector2(0, 20))
        self.draw_buttons(target)
