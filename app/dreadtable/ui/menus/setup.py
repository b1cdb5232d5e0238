"""The page on which a new game is set up, from the settings that the game describes."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any

import pygame as pg
from pygame import Event, Surface

from dreadtable.art import titles
from dreadtable.art.faces import cards
from dreadtable.art.pieces import Look
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import Game
from dreadtable.guides.title_art import title_of
from dreadtable.referee.match import Match
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.menus.reference import ReferenceScene
from dreadtable.ui.menus.setup_choices import SetupChoices
from dreadtable.ui.menus.setup_panels import PORTRAIT, OptionsPanel, PlayersPanel
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.focus import Stop
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.pictures import rule
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.text_editor import TextEditor
from dreadtable.ui.toolkit.widget import Spacer, Widget

WIDTH, PANEL_WIDTH, BUTTON_WIDTH, START_WIDTH = 1816, 900, 160, 260
WIDE_WINDOW = 1700  # with room for the panels side by side
PADDING = (22, 16)
ENLARGED_SHARE = 0.8  # of the window's height, at most


class SetupScene(Page):
    def __init__(
        self,
        app: App,
        rules: Game,
        content: Any,
        play: Callable[[Match], None],
        packs: Callable[[], None] | None = None,
        take_files: Callable[[list[Path]], None] | None = None,
    ) -> None:
        super().__init__(app)
        self.rules, self.content, self.play = rules, content, play
        self.packs, self.take_files = packs, take_files
        self.chosen = SetupChoices(rules, content)
        self.scenarios = self.chosen.scenarios
        self.players = PlayersPanel(app, self.chosen, self._changed)
        self.options = OptionsPanel(app, self.chosen, self._changed)
        self.positions = ScrollPosition(), ScrollPosition()
        self.trouble = ""  # why it cannot start as it is
        self.refusal = ""  # why it did not start when it was tried
        self._enlarged: Widget | None = None  # the portrait under the pointer

    def carry_on_from(self, other: "SetupScene") -> None:
        """The packs have changed, but not the people."""
        other.edit(None)
        self.chosen.carry_on_from(other.chosen)
        self.players.names = other.players.names

    def set_scenario(self, scenario: str) -> None:
        self.options.set_scenario(scenario)

    def _changed(self) -> None:
        self.refusal = ""
        self.edit(None)
        self.arrange()

    # What it holds

    def build(self) -> Widget:
        seats_by_role, self.trouble = self.chosen.seats_by_role()
        is_wide, parts = self.window_lengths.x >= WIDE_WINDOW, (self.players.build(seats_by_role), self.options.build())
        if is_wide:
            scrolls = map(Scroll, parts, self.positions)
            boxes = (Sized(Box(each, "panel", PADDING), PANEL_WIDTH, grow=1) for each in scrolls)
            panels: Widget = Row(*boxes, gap=12, align="stretch", grow=1)
        else:
            both = Column(parts[0], rule(), parts[1], gap=18)
            panels = Box(Scroll(both, self.positions[0]), "panel", PADDING, grow=1)
        fault = literal(self.trouble or self.refusal)
        warning = Box(Text(fault, colour="ember", align="centre", lines=3), "enemy", 8) if fault else None
        page = Column(self._header(is_wide), panels, warning, self._footer(), gap=12)
        return Box(Column(Sized(page, WIDTH, grow=1), align="centre"), padding=14)

    def _header(self, has_blurb: bool) -> Widget:
        name = Text(literal(self.rules.name_of(self.content)), "title", title_of(self.rules.id).accent, lines=1)
        blurb = Text(self.rules.blurb, "aside", "bone", "right", lines=2, grow=1) if has_blurb else Spacer()
        return Box(Row(name, blurb, self._packs_button(), gap=24), "panel", (PADDING[0], 8))

    def _packs_button(self) -> Button | None:
        if self.packs is None:
            return None
        if used := self.content.packs:
            return Button(f"{{package_variant}} Packs: {len(used)}", self.packs, "legal", hint=literal(listed(used)))
        return Button("{package_variant} Packs", self.packs, hint="Play with your own cards, pictures and stories.")

    def _footer(self) -> Widget:
        empty = Button("Empty table", partial(self._start, empty=True), hint="Sandbox, with everything in the box.")
        return Row(
            Sized(Button("Back", self.app.pop), BUTTON_WIDTH),
            Sized(Button("How to play", self._show_rules), BUTTON_WIDTH),
            Spacer(),
            Sized(empty, BUTTON_WIDTH),
            Sized(Button("Start", self._start, "primary", style="large", enabled=not self.trouble), START_WIDTH),
            align="stretch",
        )

    def draw_background(self, target: Surface) -> None:
        if self.rules.refereed:
            target.blit(titles.poster(self.rules.id, target.size))
        else:
            super().draw_background(target)

    def draw(self, target: Surface) -> None:
        super().draw(target)
        if self.app.scene is self and (portrait := self._portrait_pointed_at()):
            k = min(self.app.brush.k, target.height * ENLARGED_SHARE / cards.ENLARGED[1])
            card = self.app.sprites.get(Look(self.players.portraits[portrait], PORTRAIT, "enlarged"), k)
            beside = card.surface.get_rect(midleft=portrait.rect.midright)
            target.blit(card.surface, beside.clamp(target.get_rect()))

    def _portrait_pointed_at(self) -> Widget | None:
        return next((each for each in self.players.portraits if each.is_at(self.app.pointer)), None)

    # What it does

    def _show_rules(self) -> None:
        rules = self.rules
        self.app.push(ReferenceScene(self.app, rules.id, rules.name_of(self.content), rules.help(self.content)))

    def _start(self, empty: bool = False) -> None:
        if self.trouble:
            return
        try:
            match = self.chosen.start([name.text for name in self.players.names], empty)
        except DreadtableError as error:
            self.refusal = str(error)
            self.arrange()
        else:
            self.play(match)

    def dropped(self, paths: list[Path]) -> None:
        if self.take_files:
            self.take_files(paths)

    def handle(self, event: Event) -> bool:
        before, self._enlarged = self._enlarged, self._portrait_pointed_at()
        self.app.dirty |= before is not self._enlarged
        if event.type == pg.MOUSEBUTTONDOWN and self.editing and not self.editing.is_at(self.app.pointer):
            self.edit(None)
        return super().handle(event)

    def own_keys(self) -> Collection[str]:
        return ("tab",)

    def stops(self) -> list[Stop]:
        """Start comes first."""
        return sorted(super().stops(), key=lambda stop: stop.name != "Start")

    def _type_next_name(self) -> None:
        """After the last, none has the keyboard."""
        names = [each for each in self.root.walk() if isinstance(each, TextEditor)]
        later = names[names.index(self.editing) + 1 :] if self.editing in names else names
        self.app.steer_to(None)
        self.edit(later[0] if later else None)
        if self.editing:
            self.reveal(self.editing)

    def key(self, event: Event) -> None:
        if event.key == pg.K_TAB or (event.key == pg.K_RETURN and self.editing):
            self._type_next_name()
        elif event.key == pg.K_RETURN:
            self._start()
        elif event.key == pg.K_ESCAPE:
            self.app.pop()
