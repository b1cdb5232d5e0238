"""What the editor's screens share: the bar along the top, undo, and the list of faults."""

from collections.abc import Callable
from functools import partial

import pygame as pg
from pygame import Event, Surface

from dreadtable.packs.faults import Keys
from dreadtable.table.words import counted, literal
from dreadtable.ui.editor.draft_checker import DraftChecker
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.fill import Fill
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.pictures import rule
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import COMMAND
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop.pack_draft import PackDraft

COMPACT_BELOW, ROOMY_FROM = 1200, 1700  # the window's width, in lengths
MOST_FAULTS, ADVICE_HEIGHT = 30, 54


def panel(content: Widget, width: float = 0) -> Widget:
    """As tall as its row. With no `width`, it takes what the others leave."""
    box = Fill(Box(content, "panel", 14))
    return Sized(box, width) if width else box


class EditorPage(Page):
    def __init__(self, checker: DraftChecker, play: Callable[[], None]) -> None:
        super().__init__(checker.app)
        self.checker, self.play = checker, play
        self._faults_position, self._shows_checking = ScrollPosition(), False

    @property
    def draft(self) -> PackDraft:
        return self.checker.draft

    @property
    def is_compact(self) -> bool:
        """Whether there is room for only one panel beside the work."""
        return self.window_lengths.x < COMPACT_BELOW

    @property
    def is_roomy(self) -> bool:
        return self.window_lengths.x >= ROOMY_FROM

    def frame(self, title: str, *panels: Widget | None, extra: Button | None = None) -> Widget:
        draft = self.draft
        bar = Row(
            Button("{arrow_left} Back", self.back),
            Fill(Box(Text(literal(title), "heading", lines=1), padding=(10, 0))),
            Button("{undo} Undo", partial(self._step, draft.undo), enabled=draft.can_undo),
            Button("{redo} Redo", partial(self._step, draft.redo), enabled=draft.can_redo),
            extra,
            Sized(Button("Play", self.play, "primary"), least=110),
            align="stretch",
        )
        return Box(Column(Box(bar, "panel", (10, 8)), Fill(Row(*panels, align="stretch"))), padding=10)

    def fault_list(
        self, go: Callable[[Keys], None], first: Keys = (), otherwise: str = "", tallest: float = 0
    ) -> Widget:
        """Those within `first` lead the list. `otherwise` is said when there are none."""
        faults = sorted(self.checker.verdict.faults, key=lambda fault: fault[0][: len(first)] != first)
        self._shows_checking = self.checker.is_checking
        if self._shows_checking:
            state = Text("Checking…", "button", "ash")
        elif faults:
            state = Text("{alert} " + counted(len(faults), "fault"), "button", "ember")
        else:
            state = Text("{check_bold} Saved, no faults", "button", "legal")
        rows: list[Widget] = [self._fault(keys, cause, go) for keys, cause in faults[:MOST_FAULTS]]
        if otherwise and not faults:
            rows.append(Text(otherwise, "label"))
        return Column(state, Scroll(Column(*rows, gap=6), self._faults_position, tallest) if rows else None)

    def _fault(self, keys: Keys, cause: str, go: Callable[[Keys], None]) -> Button:
        trail = literal(" > ".join(self.draft.breadcrumbs(keys))) or "The pack"
        words = Column(Text(trail, "tag", "ember", lines=2), Text(literal(cause[:600]), "small", lines=6), gap=2)
        return Button("", partial(go, keys), "row", content=words, padding=(12, 8))

    def back(self) -> None:
        self.app.pop()

    def _step(self, step: Callable[[], None]) -> None:
        self.edit(None)
        step()
        self.arrange()

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.back()
        elif event.key == pg.K_z and event.mod & COMMAND:
            self._step(self.draft.redo if event.mod & pg.KMOD_SHIFT else self.draft.undo)

    def update(self) -> bool:
        if self.checker.update() or self._shows_checking != self.checker.is_checking:
            self.arrange()
        return self.checker.is_checking


class CanvasPage(EditorPage):
    """Draws the part of the pack at `keys`, with tools on one side and faults on the other."""

    def __init__(
        self, checker: DraftChecker, keys: Keys, play: Callable[[], None], open_form: Callable[[Keys], None]
    ) -> None:
        super().__init__(checker, play)
        self.keys, self.open_form, self._tools_position = keys, open_form, ScrollPosition()

    @property
    def is_undone(self) -> bool:
        """Whether Undo has taken away what it was drawing."""
        return self.draft.get(self.keys) is None

    def arrange(self) -> None:
        if not self.is_undone:
            super().arrange()

    def draw(self, target: Surface) -> None:
        if not self.is_undone:
            super().draw(target)

    def update(self) -> bool:
        if self.is_undone:
            self.back()
            return True
        return super().update()

    def around(self, canvas: Widget, title: str, tools: Widget, advice: str, note: str) -> Widget:
        """`advice` is about the tool in hand, and `note` stands where the faults would."""
        caption = Box(Sized(Text(advice, "small", align="centre"), height=ADVICE_HEIGHT), "panel", (14, 2))
        middle, scrolled = Fill(Column(canvas, caption)), Scroll(tools, self._tools_position, grow=1)
        if self.is_compact:
            return self.frame(
                title, panel(Column(scrolled, rule(), self.fault_list(self.open_form, self.keys)), 340), middle
            )
        faults = self.fault_list(self.open_form, self.keys, note)
        return self.frame(title, panel(scrolled, 350), middle, panel(faults, 380 if self.is_roomy else 270))
