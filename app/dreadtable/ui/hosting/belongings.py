"""An owner's things at the table: pictures dropped on pieces, and a table kept as a set-up."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from dreadtable import matches
from dreadtable.errors import DreadtableError
from dreadtable.gamekit.game import game_of
from dreadtable.games import SANDBOX, content_of
from dreadtable.host.runners import Runner
from dreadtable.importers.file_kinds import kind_of
from dreadtable.packs import limits
from dreadtable.packs.box import Box
from dreadtable.packs.formats import images
from dreadtable.packs.sources import read_file
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit, takes_picture
from dreadtable.table.words import bold, literal
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.imports.file_import import FileImport
from dreadtable.ui.editor.pack_choice import chosen_packs, switch
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.table.commands.commands import Commands
from dreadtable.ui.table.pieces.placed import Placed
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.workshop import table_to_pack
from dreadtable.workshop.installed_packs import InstalledPack

T = TypeVar("T")


class Belongings:
    def __init__(self, commands: Commands, runner: Runner) -> None:
        self.commands, self.app, self.display = commands, commands.app, commands.display
        self.runner, self.match = runner, runner.host.match

    def _design(self, placed: Placed) -> Component:
        """For a hidden piece, one that has its back."""
        kit = self.match.kit
        return kit.components[placed.piece.component] if placed.piece.component else kit.backs[placed.piece.kind]

    def takes_picture(self, placed: Placed) -> bool:
        design = self._design(placed)
        return takes_picture(design) and any(each.id == design.id for each in self.match.kit.own)

    def _redress(self, change: Callable[[], T]) -> T:
        result = self.runner.call(change)
        self.runner.post(self.runner.host.send_new_pictures)
        self.commands.host.listen()
        return result

    def dropped(self, paths: list[Path], under: Placed | None) -> None:
        self.commands.playback.skip()
        if under and not paths[1:] and paths[0].is_file() and _looks_like_picture(paths[0]):
            self.give_picture(under, paths[0])
            return
        try:
            into: InstalledPack | None = table_to_pack.pack_for(self.match)
        except DreadtableError:
            into = None
        FileImport(self.app, self._imported, into).take(paths)

    def _imported(self, pack: InstalledPack) -> None:
        """Pictures show at once. Anything else waits for a new game, as this one must not change under the players."""
        game = self.match.rules.id
        if pack.game == game and (game != SANDBOX or pack.name == game_of(self.match).name_of(self.match.content)):
            paths = [each.path for each in ([pack] if game == SANDBOX else chosen_packs(self.app, game))]
            self.app.push(
                Job(self.app, "Reading", lambda heard: content_of(game, *paths, progress=heard), self._reskin)
            )

    def _reskin(self, content: Box) -> None:
        self._redress(lambda: matches.reskin(self.match, matches.box_of(self.match).skins | content.skins))
        self.commands.popups.remark("Its pictures are on the table. Anything else in it comes with the next new game.")

    def pick_picture(self, placed: Placed) -> None:
        file_dialogs.open_file(self.app, "Choose a picture", partial(self.give_picture, placed), images.SUFFIXES)

    def give_picture(self, placed: Placed, path: Path) -> None:
        """To the side that shows."""
        if not self.takes_picture(placed):
            self.commands.popups.refuse("Only this game's own cards, tiles, tokens and figures take a picture.")
            return
        printed = self._design(placed)
        back = bool(printed.back) and not placed.is_figure and (not placed.piece.up or placed.piece.component is None)
        try:
            data = read_file(path, limits.FILE_BYTES)
            trouble = self._redress(
                partial(table_to_pack.set_picture, self.match, Fit((printed.id,), back), path, data)
            )
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That cannot be used", literal(str(error))))
            return
        if trouble:
            self.commands.popups.remark(f"Only this game has it. {literal(trouble)}")
        else:
            switch(self.app, (home := table_to_pack.pack_for(self.match)).path, True)
            self.commands.popups.remark(f"Kept in the pack {bold(home.name)}, for later games too.")

    def keep_table(self) -> None:
        def ask(name: str, refusal: str) -> None:
            self.app.push(TextQuestion(self.app, "Save this table as a set-up called", name, 60, keep, refusal))

        def keep(name: str) -> None:
            self.app.push(
                Job(self.app, "Saving", lambda _: table_to_pack.save_set_up(self.match, name), kept, partial(ask, name))
            )

        def kept(pack: InstalledPack) -> None:
            switch(self.app, pack.path, True)
            text = f"It is in the pack {bold(pack.name)}. Choose it under *Scenario* when you start a game."
            self.app.push(Notice(self.app, "The table is kept", text))

        ask("", "")


def _looks_like_picture(path: Path) -> bool:
    try:
        return kind_of(path) == "picture"
    except DreadtableError:
        return False
