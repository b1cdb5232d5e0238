"""The way to a game's set-up: reading the packs that are chosen for it, and choosing others."""

from functools import partial
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, content_of, rules_of
from dreadtable.importers import installing
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.imports.file_import import FileImport
from dreadtable.ui.editor.lists import Choice, Chooser, Lines
from dreadtable.ui.editor.pack_choice import chosen_packs, switch
from dreadtable.ui.editor.pack_editor import PackEditor, Play
from dreadtable.ui.menus.setup import SetupScene
from dreadtable.workshop import installed_packs
from dreadtable.workshop.installed_packs import InstalledPack
from dreadtable.workshop.pack_draft import PackDraft


def edit(app: App, pack: InstalledPack, play: Play) -> None:
    def show(draft: PackDraft) -> None:
        app.push(PackEditor(app, draft, play))

    app.push(Job(app, "Opening", lambda heard: PackDraft(installing.as_folder(pack, heard).path), show))


class GameOpener:
    """`only` is a sandbox game's pack."""

    def __init__(self, app: App, game: str, play: Play, only: InstalledPack | None = None) -> None:
        self.app, self.game, self.play, self.only = app, game, play, only
        self.scene: SetupScene | None = None

    def open(self) -> None:
        packs = [self.only] if self.only else chosen_packs(self.app, self.game)
        if packs:
            paths = [each.path for each in packs]
            self.app.push(
                Job(
                    self.app,
                    "Opening the box",
                    lambda heard: content_of(self.game, *paths, progress=heard),
                    self._show,
                    self._show_faults,
                )
            )
        else:
            self._open_without_packs()

    def _open_without_packs(self) -> None:
        self.app.announce("Opening the box…")
        try:
            self._show(content_of(self.game))
        except DreadtableError as error:
            self.app.push(Lines(self.app, "This game's content is broken", [("Faults", str(error).splitlines())]))

    def _show_faults(self, trouble: str) -> None:
        answers = (
            [("OK", None)]
            if self.only
            else [("Play without packs", self._open_without_packs), ("Choose packs", self.choose)]
        )
        packs = [self.only] if self.only else chosen_packs(self.app, self.game)
        faulty = next((each for each in packs if str(each.path) in trouble), packs[-1])
        parts = [("Mend them in the editor, or in its files", trouble.splitlines())]
        mend = partial(edit, self.app, faulty, self.play)
        self.app.push(Lines(self.app, "A pack has faults", parts, [*answers, ("Edit", mend)]))

    def _show(self, content: object) -> None:
        before, choose = self.scene, None if self.game == SANDBOX else self.choose
        self.scene = SetupScene(self.app, rules_of(self.game), content, self.play, choose, self._dropped)
        if before and self.app.scene is before:
            self.scene.carry_on_from(before)
            self.app.pop()
        self.app.push(self.scene)

    def _dropped(self, paths: list[Path]) -> None:
        FileImport(self.app, lambda _: self.open(), self.only or installed_packs.personal_pack(self.game)).take(paths)

    def choose(self) -> None:
        def toggle(pack: InstalledPack, on: bool) -> None:
            switch(self.app, pack.path, on)
            self.open()

        chosen, choices = chosen_packs(self.app, self.game), []
        for each in (pack for pack in installed_packs.installed() if pack.game == self.game):
            label = f"{{checkbox_{'marked' if each in chosen else 'blank_outline'}}} {literal(each.name)}"
            choices.append(Choice(label, partial(toggle, each, each not in chosen), literal(each.about)))
        importing = FileImport(self.app, lambda _: self.open(), installed_packs.personal_pack(self.game))
        choices.append(Choice("Bring in a pack, a spreadsheet or pictures…", importing.pick))
        about = (
            "Those that are ticked are played with. Lower ones lie on top." if choices[1:] else "None is installed yet."
        )
        self.app.push(Chooser(self.app, "Packs", choices, about))
