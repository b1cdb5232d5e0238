"""Runs an import, and shows its report or its faults."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from dreadtable.games import SANDBOX
from dreadtable.importers import installing
from dreadtable.importers.importing import run_import
from dreadtable.importers.installing import InstallResult
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.tabletop_simulator.pictures import NOT_FOUND
from dreadtable.packs.progress import Progress
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.editor.lists import Lines
from dreadtable.ui.editor.pack_choice import STAYS_OFF, switch
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.dialogs import Answer
from dreadtable.workshop import installed_packs
from dreadtable.workshop.checked_saving import FaultyImport
from dreadtable.workshop.installed_packs import InstalledPack


class ImportRunner:
    def __init__(self, app: App, done: Callable[[InstalledPack], object]) -> None:
        self.app, self.done = app, done

    def run(self, request: ImportRequest, into: InstalledPack | None, older: InstalledPack | None = None) -> None:
        def work(progress: Progress) -> InstallResult | FaultyImport:
            if into:
                try:
                    return InstallResult(into, run_import(replace(request, name=into.name), into.path, True, progress))
                except FaultyImport as unsound:
                    return unsound
            made = installing.install(request, progress)
            if older:  # the same import, a moment ago, without its pictures
                made.report.notes[:] = made.report.notes[:-1] if made.namesake else made.report.notes
                return InstallResult(installed_packs.supersede(older, made.pack), made.report)
            return made

        def then(result: InstallResult | FaultyImport) -> None:
            if isinstance(result, FaultyImport):
                anyway = partial(self.run, replace(request, anyway=True), into)
                faults = [str(fault).removeprefix(f"{request.path.parent}{os.sep}") for fault in result.faults]
                parts = [("Nothing was changed. Mend the file, or mend these in the editor", faults)]
                self.app.push(
                    Lines(self.app, "That did not work", parts, [("OK", None), ("Bring it in anyway", anyway)])
                )
            else:
                self._report(request, result)

        self.app.push(Job(self.app, "Importing", work, then))

    def _report(self, request: ImportRequest, result: InstallResult) -> None:
        pack, report, namesake = result
        # Two copies of one pack would add the same cards twice.
        stays_off = namesake is not None and pack.game != SANDBOX
        switch(self.app, pack.path, not stays_off)
        if stays_off:
            report.notes.append(STAYS_OFF)

        def supersede(old: InstalledPack) -> None:
            switch(self.app, pack.path, True)
            self.app.push(Job(self.app, "Replacing", lambda _: installed_packs.supersede(old, pack), self.done))

        def again(folder: Path) -> None:
            self.run(replace(request, pictures=folder), None, pack)

        answers: list[Answer] = [("Keep both" if namesake else "OK", partial(self.done, pack))]
        if namesake:
            answers.append(("Replace mine", partial(supersede, namesake)))
        changes = (how for each in report.changed for how in each.changes)
        if request.path.suffix.lower() == ".json" and any(NOT_FOUND in how for how in changes):
            choose = partial(file_dialogs.open_folder, self.app, "Where are its pictures?", again)
            answers.append(("Find its pictures…", choose))
        self.app.push(Lines(self.app, literal(pack.name), report.sections(), answers))
