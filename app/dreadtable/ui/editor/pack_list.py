"""The installed packs: play, edit, export or remove one, bring something in, or begin a new one."""

from functools import partial
from pathlib import Path

import pygame as pg
from pygame import Event

from dreadtable.games import SANDBOX, game_ids, rules_of
from dreadtable.importers import installing
from dreadtable.table.words import bold, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.exports import export_zip
from dreadtable.ui.editor.game_opener import GameOpener, edit
from dreadtable.ui.editor.imports.file_import import FileImport
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.pack_choice import STAYS_OFF, switch
from dreadtable.ui.editor.pack_editor import Play
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.ui.toolkit.fill import Fill
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.pictures import icon
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget
from dreadtable.workshop import installed_packs
from dreadtable.workshop.installed_packs import InstalledPack

WIDTH, LEAST_BUTTON = 1720, 110
INVITATION = (
    "*Drop on this window:* a pack, a spreadsheet of cards, a folder of pictures, a scanned sheet, "
    "a Tabletop Simulator save or a VASSAL module."
)


def _summary(pack: InstalledPack, is_off: bool) -> str:
    title = rules_of(pack.game).title
    if pack.game == SANDBOX:
        return f"{title}. {pack.about}"
    return f"For {title}{', but left out of new games' if is_off else ''}. {pack.about}"


class PacksScene(Page):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play, self.position = play, ScrollPosition()
        self.importing = FileImport(app, lambda _: self.arrange())
        self.packs: list[InstalledPack] = []
        self.removed: list[installed_packs.Removed] = []

    def build(self) -> Widget:
        self.packs, self.removed = installed_packs.installed(), installed_packs.removed()
        heading = Row(
            Text("Your own box", "title"), Text("Your cards, scans, stories and games.", "aside", align="right", grow=1)
        )
        invitation = Text(INVITATION, align="centre")
        if self.packs:
            listed = Column(invitation, *map(self._row, self.packs))
        else:
            empty = icon("tray_arrow_down", 110, "faint"), Text("No packs yet", "large", "ash")
            listed = Column(*empty, invitation, align="centre", justify="centre")
        actions = Row(
            Sized(Button("{arrow_left} Back", self.app.pop), least=150),
            Fill(),
            Button("Restore a pack…", self._restore) if self.removed else None,
            Sized(Button("New pack", self._new), least=190),
            Sized(Button("Bring in…", self.importing.pick, "primary"), least=190),
        )
        page = Column(Box(heading, "panel", (24, 10)), Fill(Box(Scroll(listed, self.position), "panel", 18)), actions)
        return Box(Row(Sized(page, WIDTH), justify="centre", align="stretch"), padding=16)

    def _row(self, pack: InstalledPack) -> Widget:
        actions = [("Remove", self._remove), ("Export", self._export), ("Edit", self._edit), ("Play", self._play)]
        if pack.trouble:
            actions = [("Remove", self._remove), ("Why?", self._explain)]
        about = pack.trouble or _summary(pack, pack.path.name in self.app.settings.packs_off)
        words = Column(
            Text(literal(pack.name), "name", lines=2),
            Text(literal(about[:400]), "label", "ember" if pack.trouble else "", lines=2),
            gap=2,
            grow=1,
        )
        buttons = (
            Sized(Button(label, partial(act, pack), "primary" if label == "Play" else "plain"), LEAST_BUTTON)
            for label, act in actions
        )
        return Box(Row(words, *buttons), "row", (18, 12))

    def _play(self, pack: InstalledPack) -> None:
        switch(self.app, pack.path, True)
        GameOpener(self.app, pack.game, self.play, pack if pack.game == SANDBOX else None).open()

    def _edit(self, pack: InstalledPack) -> None:
        edit(self.app, pack, self.play)

    def _export(self, pack: InstalledPack) -> None:
        export_zip(self.app, pack.path, pack.name)

    def _explain(self, pack: InstalledPack) -> None:
        self.app.push(Lines(self.app, literal(pack.name), [("It cannot be read", pack.trouble.splitlines())]))

    def _remove(self, pack: InstalledPack) -> None:
        def remove() -> None:
            self.app.push(
                Job(self.app, "Removing", lambda _: installed_packs.remove(pack.path), lambda _: self.arrange())
            )

        text = f"Saved games that use {bold(pack.name)} will still open. *Restore a pack* brings it back."
        self.app.push(Notice(self.app, "Remove this pack?", text, [("Keep it", None), ("Remove", remove)]))

    def _restore(self) -> None:
        def restore(old: installed_packs.Removed) -> None:
            self.app.push(Job(self.app, "Restoring", lambda _: installing.restore(old), partial(restored, old)))

        def restored(old: installed_packs.Removed, pack: InstalledPack) -> None:
            self.arrange()
            if pack.name != old.pack.name:
                text = f"Another pack has taken its name, so it is now {bold(pack.name)}."
                if pack.game != SANDBOX:  # Two copies of one pack would add the same cards twice.
                    switch(self.app, pack.path, False)
                    text += f" {STAYS_OFF}"
                self.app.push(Notice(self.app, "It is restored", text, [("OK", None)]))

        choices = [
            Choice(literal(each.pack.name), partial(restore, each), f"Removed on {each.when:%d %B %Y, at %H:%M}")
            for each in self.removed
        ]
        self.app.push(Chooser(self.app, "Restore which pack?", choices))

    def _new(self) -> None:
        def create(game: str, name: str) -> None:
            self.app.push(
                Job(self.app, "Making it", lambda _: installed_packs.create(game, name or "My pack"), self._edit)
            )

        def ask(game: str) -> None:
            self.app.push(TextQuestion(self.app, "What is it called?", "", 60, partial(create, game)))

        choices = [Choice(rules_of(game).title, partial(ask, game)) for game in game_ids()]
        choices.append(Choice("A game of my own", partial(ask, SANDBOX), "Your pieces, with no referee"))
        self.app.push(Chooser(self.app, "A pack for which game?", choices))

    def dropped(self, paths: list[Path]) -> None:
        self.importing.take(paths)

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.app.pop()
