"""What the editor's screens share: the bar along the top, undo, and the list of faults."""

from collections.abc import Callable, Collection
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER, LEGAL
from dreadtable.packs.faults import Keys
from dreadtable.table.words import counted, literal
from dreadtable.ui.editor.desk import Desk
from dreadtable.ui.old_scene import STEERING, Scene
from dreadtable.ui.old_widgets import Button
from dreadtable.ui.table import popups

BAR, FAULT = 66, 86


class Bench(Scene):
    def __init__(self, desk: Desk, play: Callable[[], None]) -> None:
        super().__init__(desk.app)
        self.desk, self.book, self.play = desk, desk.book, play
        self._faults: list[tuple[Button, str, str]] = []

    @property
    def is_typing(self) -> bool:
        """Of the editor's screens, only one with a form has text fields."""
        form = getattr(self, "form", None)
        return form is not None and form.focus is not None

    def bar_buttons(self) -> list[Button]:
        b, right, book = self.app.old_brush, self.app.old_extent.x, self.book
        return [
            Button(b.rect(14, 10, 130, 46), "{arrow_left} Back", self.back),
            Button(
                b.rect(right - 560, 10, 110, 46),
                "{undo} Undo",
                partial(self._step, book.undo),
                "flat",
                enabled=book.can_undo,
            ),
            Button(
                b.rect(right - 446, 10, 50, 46), "{redo}", partial(self._step, book.redo), "flat", enabled=book.can_redo
            ),
            Button(b.rect(right - 196, 10, 180, 46), "Play", self.play, "primary", size=22),
        ]

    def fault_buttons(
        self, area: tuple[float, float, float, float], go: Callable[[Keys], None], first: Keys = ()
    ) -> list[Button]:
        """Those within `first` lead the list."""
        left, top, width, height = area
        faults = sorted(self.desk.verdict.faults, key=lambda fault: fault[0][: len(first)] != first)
        self._faults = [
            (
                Button(self.app.old_brush.rect(left, top + n * FAULT, width, FAULT - 6), "", partial(go, keys), "row"),
                literal(" > ".join(self.book.breadcrumbs(keys))),
                literal(cause),
            )
            for n, (keys, cause) in enumerate(faults[: int(height // FAULT)])
        ]
        return [button for button, _, _ in self._faults]

    def back(self) -> None:
        self.app.pop()

    def _step(self, step: Callable[[], None]) -> None:
        step()
        self.arrange()

    def own_keys(self) -> Collection[str]:
        return STEERING

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.back()
        elif event.key == pg.K_z and event.mod & (pg.KMOD_CTRL | pg.KMOD_META):
            self._step(self.book.redo if event.mod & pg.KMOD_SHIFT else self.book.undo)

    def update(self) -> bool:
        if self.desk.update():
            self.arrange()
            self.app.dirty = True
        return self.desk.is_checking

    def draw_bar(self, target: Surface, title: str) -> None:
        b, right, faults = self.app.old_brush, self.app.old_extent.x, self.desk.verdict.faults
        target.blit(furniture.bar(b, (right + 1, BAR)))
        b.put(target, b.text(literal(title), 30, BRASS, "title", right - 1100), (170, BAR / 2 + 1), "midleft")
        state = (
            ("{alert} " + counted(len(faults), "fault"), EMBER) if faults else ("{check_bold} Saved, no faults", LEGAL)
        )
        b.put(
            target,
            furniture.chip(b, *(("Checking…", ASH) if self.desk.is_checking else state)),
            (right - 590, BAR / 2),
            "midright",
        )

    def draw_over(self, target: Surface) -> None:
        """The buttons, the faults on theirs, and the hint of the one that is pointed at."""
        b = self.app.old_brush
        self.draw_buttons(target)
        for button, trail, cause in self._faults:
            left, top, width = button.rect.x / b.k + 12, button.rect.y / b.k, button.rect.w / b.k - 24
            b.put(target, b.text(trail or "The pack", 16, EMBER, "bold", width), (left, top + 16), "midleft")
            b.put(target, b.paragraph(cause, 17, BONE, (width, 48)), (left, top + 28), "topleft")
        if (under := self.button_at(self.app.pointer)) and under.hint:
            popups.remark(
                b, target.get_rect(), pg.Vector2(under.rect.midtop) + b.at((0, 16)), under.hint, colour=BRASS
            ).draw(target, b, self.app.pointer)
