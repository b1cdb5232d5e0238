"""Asks before a game that could not be saved is left, and offers to save it elsewhere."""

from collections.abc import Callable
from pathlib import Path

from dreadtable import matches
from dreadtable.errors import DreadtableError
from dreadtable.host.runners import Runner
from dreadtable.saves.files import SUFFIX, SaveFile
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.dialogs import Notice

ADVICE = (
    "If you leave now, *everything since it was last saved is lost*.\n"
    "You can save it on another disk, and open it later from *Saved games*."
)


class UnsavedNotice(Notice):
    def __init__(self, app: App, runner: Runner, file: SaveFile, leave: Callable[[], object], why: str) -> None:
        answers = [("Save elsewhere…", self._choose_place), ("Keep playing", None), ("Leave anyway", leave)]
        super().__init__(app, "This game is not saved", f"{ADVICE}\n\n{literal(why)}", answers)
        self.runner, self.file, self.leave_game = runner, file, leave

    def _choose_place(self) -> None:
        file_dialogs.save_as(self.app, "Save the game where?", self._save, self.file.path.stem, SUFFIX)

    def _save(self, path: Path) -> None:
        try:
            self.runner.call(lambda: matches.store_of(self.runner.host.match).write(path))
        except DreadtableError as error:
            self.app.push(UnsavedNotice(self.app, self.runner, self.file, self.leave_game, str(error)))
        else:
            text = f"It is in {literal(str(path))}.\nOpen that file to play on, as *Continue* has an older copy."
            answers = [("Leave", self.leave_game), ("Keep playing", None)]
            self.app.push(Notice(self.app, "The game is saved", text, answers))


def leave_if_saved(app: App, runner: Runner, leave: Callable[[], object]) -> None:
    if isinstance(app.scene, UnsavedNotice):  # Closing a window sends two events, and people click twice.
        app.pop()
    file = matches.store_of(runner.host.match).file
    if file is None or runner.call(file.ensure_saved):
        leave()
    else:
        app.push(UnsavedNotice(app, runner, file, leave, file.failure))
