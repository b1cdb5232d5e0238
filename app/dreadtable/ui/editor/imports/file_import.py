"""Brings in files that are dropped on the window or chosen, one kind after another."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from dreadtable.importers.file_kinds import Kind, kind_of
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import code_pages
from dreadtable.packs.progress import Progress
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.imports.import_runner import ImportRunner
from dreadtable.ui.editor.imports.picture_questions import PictureQuestions
from dreadtable.ui.editor.imports.spreadsheet_questions import SpreadsheetQuestions, readings_of
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.system import file_dialogs
from dreadtable.workshop.installed_packs import InstalledPack


class FileImport:
    """`into` is the pack that takes spreadsheets and pictures, where there is no doubt. `done` follows an import."""

    def __init__(self, app: App, done: Callable[[InstalledPack], object], into: InstalledPack | None = None) -> None:
        self.app, self.done, self.runner = app, done, ImportRunner(app, self._finish)
        self.pictures, self.spreadsheets = PictureQuestions(self.runner, into), SpreadsheetQuestions(self.runner, into)
        self.waiting: list[Path] = []

    def pick(self) -> None:
        """A system's dialogue chooses files or folders, never both, so this asks which."""

        def take(path: Path) -> None:
            self.take([path])

        file = partial(file_dialogs.open_file, self.app, "Choose a file to bring in", take)
        folder = partial(file_dialogs.open_folder, self.app, "Choose a folder to bring in", take)
        choices = [
            Choice("{file_outline} A file…", file, "A pack, a spreadsheet, a scanned sheet or another tabletop's game"),
            Choice("{folder} A folder…", folder, "Pictures, spreadsheets or a pack"),
        ]
        self.app.push(Chooser(self.app, "What shall be brought in?", choices))

    def take(self, paths: Sequence[Path]) -> None:
        def look(_: Progress) -> list[Kind]:
            return [kind_of(path) for path in paths]

        def sort(kinds: list[Kind]) -> None:
            # Pictures from one folder come in together, and so do spreadsheets, or each would replace the last.
            pairs = zip(paths, kinds, strict=True)
            alike = [path for path, kind in pairs if kind == kinds[0] and path.parent == paths[0].parent]
            together = alike if kinds[0] in ("picture", "spreadsheet") else paths[:1]
            self.waiting = [path for path in paths if path not in together]
            request = ImportRequest(paths[0], others=together[1:])
            if kinds[0] == "picture" and not request.others:
                self.pictures.ask_about_sheet(request)
            elif kinds[0] in ("picture", "pictures", "spreadsheet"):
                self.app.push(Job(self.app, "Reading", partial(readings_of, request), partial(self._ask, request)))
            else:
                self.runner.run(request, None)

        self.app.push(Job(self.app, "Looking", look, sort))

    def _ask(self, request: ImportRequest, readings: list[code_pages.Reading] | None) -> None:
        if readings is None:
            self.pictures.ask_about_files(request)
        else:
            self.spreadsheets.ask(request, readings)

    def _finish(self, pack: InstalledPack) -> None:
        self.done(pack)
        if self.waiting:
            self.take(self.waiting)
