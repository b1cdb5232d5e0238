"""The saved games, and what can be done with each."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from pathlib import Path

import pygame as pg
from pygame import Rect, Surface

from dreadtable import matches
from dreadtable.art.brush import Brush
from dreadtable.art.pixels import put
from dreadtable.art.theme import FAINT
from dreadtable.errors import DreadtableError
from dreadtable.referee.match import Match
from dreadtable.saves import saved_games
from dreadtable.saves.files import SUFFIX
from dreadtable.saves.reading import Damaged
from dreadtable.saves.saved_games import SavedGame
from dreadtable.table.words import bold, listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.exports import export_file
from dreadtable.ui.editor.lists import Choice, Chooser
from dreadtable.ui.editor.thumbnails import fitted, surface_of
from dreadtable.ui.menus.questions import TextQuestion
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.buttons import Button
from dreadtable.ui.toolkit.containers import Box, Column, Row, Sized
from dreadtable.ui.toolkit.dialogs import Dialog, Notice
from dreadtable.ui.toolkit.pictures import Picture
from dreadtable.ui.toolkit.scrolling import Scroll
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Widget

LISTED_AT_ONCE = 20  # Each file has to be opened.
THUMBNAIL, DESCRIPTION_WIDTH, BUTTON_WIDTH = (208, 117), 560, 104
WIDE_WINDOW = 1400  # with room for a game's buttons beside its name
Play = Callable[[Match, Path | None], None]


def progress_of(saved: SavedGame) -> str:
    summary, when = saved.summary, f"{saved.when:%d %b %Y, %H:%M}"
    if summary and summary.over:
        return f"Finished, {when}"
    return f"Round {summary.round}, {when}" if summary and summary.round else when


def open_save(app: App, play: Play, path: Path) -> None:
    """The game on the table is saved first, since this may be its own file."""
    app.leave(partial(_load_and_play, app, play, path))


def _load_and_play(app: App, play: Play, path: Path) -> None:
    """One from elsewhere, or a backup, joins the list as a new save, and its own file is left alone."""
    try:
        play(matches.load(path), path if path.resolve().parent == saved_games.folder().resolve() else None)
    except Damaged as error:
        backups = [each for each in saved_games.describe_all(error.backups) if each.summary]
        if backups:
            choices = [Choice(progress_of(each), partial(open_save, app, play, each.path)) for each in backups]
            about = literal(f"It is damaged ({error.cause}), and has been left as it was. Go on from a backup:")
            app.push(Chooser(app, "That save cannot be opened", choices, about))
        else:
            app.push(Notice(app, "That save cannot be opened", literal(str(error))))
    except DreadtableError as error:
        app.push(Notice(app, "That save cannot be opened", literal(str(error))))


@lru_cache(maxsize=LISTED_AT_ONCE)
def _thumbnail(data: bytes, box: tuple[int, int]) -> Surface | None:
    try:
        return fitted(surface_of("", data, max(box)), pg.Vector2(box))
    except DreadtableError:
        return None


def _paint_thumbnail(saved: SavedGame, target: Surface, b: Brush, rect: Rect) -> None:
    picture = _thumbnail(saved.thumbnail, rect.size) if saved.thumbnail else None
    put(target, picture or b.icon("table_furniture" if saved.summary else "alert", 64, FAINT), rect.center)


def _description(saved: SavedGame) -> Widget:
    if summary := saved.summary:
        game = f"{summary.title}: " if summary.name else ""
        about = Text(literal(game + listed(summary.players)), lines=2)
    else:
        about = Text("This save cannot be read.", colour="ember")
    return Column(Text(literal(saved.name), "name", lines=2), about, Text(progress_of(saved), "label"), gap=2, grow=1)


class SavesScene(Dialog):
    width, fills_height = 1500, True

    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app, "Saved games")
        self.play, self.in_bin, self.most_listed = play, False, LISTED_AT_ONCE
        self.showing: list[SavedGame] = []
        self.has_more = False
        self.deleted: SavedGame | None = None  # the latest, while it can be put back with one click

    def arrange(self) -> None:
        paths = saved_games.paths_in(saved_games.bin_folder() if self.in_bin else saved_games.folder())
        self.showing, self.has_more = saved_games.describe_all(paths[: self.most_listed]), len(paths) > self.most_listed
        self.title = "Deleted games" if self.in_bin else "Saved games"
        super().arrange()

    def content(self) -> Widget:
        about = "They are kept until you remove their files." if self.in_bin else "Every action is saved as you play."
        more = Button("Show older games", self._list_more) if self.has_more else None
        games = Scroll(Column(*map(self._row, self.showing), more, gap=8), self.position, grow=1)
        empty = Text("None yet", "prompt", "ash", "centre", grow=1)
        return Column(Text(about, "aside", align="centre"), games if self.showing else empty, gap=14)

    def _row(self, saved: SavedGame) -> Widget:
        picture = Picture(THUMBNAIL, partial(_paint_thumbnail, saved))
        buttons = Row(*(Sized(each, least=BUTTON_WIDTH) for each in self._buttons_for(saved)), gap=8)
        if self.window_lengths.x >= WIDE_WINDOW:
            beside = Row(Sized(_description(saved), DESCRIPTION_WIDTH, grow=1), buttons, gap=20, grow=1)
            return Box(Row(picture, beside, gap=20), "row")
        return Box(Row(picture, Column(_description(saved), buttons, grow=1), gap=20), "row")

    def _buttons_for(self, saved: SavedGame) -> list[Button]:
        if self.in_bin:
            return [Button("Restore", partial(self._restore, saved), "primary")]
        changes = {"Rename": self._rename, "Copy": self._copy, "Export": self._export} if saved.summary else {}
        return [
            Button("Open" if saved.summary else "Recover", partial(self._open, saved), "primary"),
            *(Button(label, partial(change, saved)) for label, change in changes.items()),
            Button("Delete", partial(self._delete, saved)),
        ]

    def pinned(self) -> Widget | None:
        if self.deleted is None:
            return None
        label = f"{{undo}} Put back {bold(self.deleted.name)}"
        words = Text(label, align="centre", lines=1)
        return Button(label, partial(self._restore, self.deleted), "legal", content=words)

    def footer(self) -> Sequence[Button]:
        app = self.app
        choose = partial(
            file_dialogs.open_file, app, "Open a saved game", partial(open_save, app, self.play), (SUFFIX,)
        )
        return [
            Button("Back", self.leave),
            Button("Saved games" if self.in_bin else "Deleted games", self._switch_folder),
            Button("Open a file…", choose),
        ]

    def _do(self, change: Callable[[], object]) -> None:
        try:
            change()
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That did not work", literal(str(error))))
        self.arrange()

    def _switch_folder(self) -> None:
        self.in_bin, self.most_listed, self.position.offset = not self.in_bin, LISTED_AT_ONCE, 0
        self.arrange()

    def _list_more(self) -> None:
        self.most_listed += LISTED_AT_ONCE
        self.arrange()

    def _open(self, saved: SavedGame) -> None:
        open_save(self.app, self.play, saved.path)

    def _rename(self, saved: SavedGame) -> None:
        def named(name: str) -> None:
            saved_games.rename(saved.path, name.strip())
            self.arrange()

        self.app.push(TextQuestion(self.app, "Call this game", saved.name[:60], 60, named))

    def _copy(self, saved: SavedGame) -> None:
        self.position.offset = 0
        self._do(partial(saved_games.copy, saved.path, f"{saved.name[:54]}, copy"))

    def _export(self, saved: SavedGame) -> None:
        advice = "Anyone can open it by dropping it on their window."
        export_file(self.app, saved.name, SUFFIX, lambda out, _: saved_games.export(saved.path, out), advice)

    def _delete(self, saved: SavedGame) -> None:
        def delete() -> None:
            self.deleted = saved_games.describe(saved_games.move(saved.path, saved_games.bin_folder()))

        self._do(delete)

    def _restore(self, saved: SavedGame) -> None:
        self.deleted = None
        self._do(partial(saved_games.move, saved.path, saved_games.folder()))

    def dropped(self, paths: list[Path]) -> None:
        open_save(self.app, self.play, paths[0])
