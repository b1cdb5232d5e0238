"""The saved games, and what can be done with each."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame as pg
from pygame import Event, Surface

from dreadtable import matches
from dreadtable.art import furniture
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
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
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button, Scroller
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.dialogs import Notice

ROWS, PITCH, THUMBNAIL = 5, 154, (240, 135)
Play = Callable[[Match, Path | None], None]


def progress_of(saved: SavedGame) -> str:
    summary, when = saved.summary, f"{saved.when:%d %b %Y, %H:%M}"
    stage = "Finished" if summary and summary.over else f"Round {summary.round}" if summary and summary.round else ""
    return ", ".join(filter(None, (stage, when)))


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


@lru_cache(maxsize=ROWS * 2)
def _thumbnail(data: bytes, box: tuple[int, int]) -> Surface | None:
    try:
        return fitted(surface_of("", data, max(box)), pg.Vector2(box))
    except DreadtableError:
        return None


class SavesScene(Scene):
    def __init__(self, app: App, play: Play) -> None:
        super().__init__(app)
        self.play, self.scroller = play, Scroller()
        self.in_bin = False
        self.deleted: SavedGame | None = None  # the latest, while it can be put back with one click

    def _origin(self) -> tuple[float, float]:
        return self.app.old_extent.x / 2 - 860, self.app.old_extent.y / 2 - 540

    def arrange(self) -> None:
        app, b, (x, y) = self.app, self.app.old_brush, self._origin()
        paths = saved_games.paths_in(saved_games.bin_folder() if self.in_bin else saved_games.folder())
        rows = self.scroller.fit(b.rect(x + 30, y + 150, 1650, ROWS * PITCH), len(paths), ROWS)
        self.showing = saved_games.describe_all(paths[rows.start : rows.stop])
        choose = partial(
            file_dialogs.open_file, app, "Open a saved game", partial(open_save, app, self.play), (SUFFIX,)
        )
        self.buttons = [
            Button(b.rect(x, y + 976, 200, 62), "Back", app.pop, size=21),
            Button(
                b.rect(x + 1104, y + 976, 300, 62),
                "Saved games" if self.in_bin else "Deleted games",
                self._turn,
                size=21,
            ),
            Button(b.rect(x + 1420, y + 976, 300, 62), "Open a file…", choose, size=21),
        ]
        if self.deleted:
            label = f"{{undo}} Put back {bold(self.deleted.name)}"
            self.buttons.append(
                Button(b.rect(x + 216, y + 976, 872, 62), label, partial(self._restore, self.deleted), "legal")
            )
        for row, saved in enumerate(self.showing):
            actions = [
                ("Delete", self._delete),
                ("Export", self._export),
                ("Copy", self._copy),
                ("Rename", self._rename),
            ]
            actions = [*actions[: 4 if saved.summary else 1], ("Open" if saved.summary else "Recover", self._open)]
            for n, (label, act) in enumerate(reversed([("Restore", self._restore)] if self.in_bin else actions)):
                rect = b.rect(x + 1540 - n * 126, y + 197 + row * PITCH, 118, 52)
                self.buttons.append(Button(rect, label, partial(act, saved), "plain" if n else "primary"))

    def _do(self, change: Callable[[], object]) -> None:
        try:
            change()
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That did not work", literal(str(error))))
        self.arrange()

    def _turn(self) -> None:
        self.in_bin, self.scroller.first = not self.in_bin, 0
        self.arrange()

    def _open(self, saved: SavedGame) -> None:
        open_save(self.app, self.play, saved.path)

    def _rename(self, saved: SavedGame) -> None:
        def named(name: str) -> None:
            saved_games.rename(saved.path, name.strip())
            self.arrange()

        self.app.push(TextQuestion(self.app, "Call this game", saved.name[:60], 60, named))

    def _copy(self, saved: SavedGame) -> None:
        self.scroller.first = 0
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

    def handle(self, event: Event) -> bool:
        if self.scroller.handle(self.app, event):
            self.arrange()
        return super().handle(event)

    def key(self, event: Event) -> None:
        if event.key == pg.K_ESCAPE:
            self.app.pop()

    def draw(self, target: Surface) -> None:
        b, (x, y) = self.app.old_brush, self._origin()
        target.blit(furniture.tabletop(b, target.size))
        b.put(target, furniture.panel(b, "seat", (1720, 84)), (x + 860, y + 62))
        title = "Deleted games" if self.in_bin else "Saved games"
        b.put(target, b.text(title, 40, BRASS, "title"), (x + 36, y + 63), "midleft")
        about = "They are kept until you remove their files." if self.in_bin else "Every action is saved as you play."
        b.put(target, b.text(about, 20, BONE, "italic"), (x + 1684, y + 62), "midright")
        b.put(target, furniture.panel(b, "seat", (1720, 820)), (x + 860, y + 534))
        if not self.showing:
            b.put(target, b.text("None yet", 26, ASH, "italic"), (x + 860, y + 520))
        for row, saved in enumerate(self.showing):
            self._draw_row(target, saved, x + 30, y + 150 + row * PITCH)
        self.scroller.draw(self.app, target)
        self.draw_buttons(target)

    def _draw_row(self, target: Surface, saved: SavedGame, x: float, y: float) -> None:
        b, summary = self.app.old_brush, saved.summary
        b.put(target, furniture.plate(b, (1650, PITCH - 8), "#171211", 8, BRASS + "40"), (x, y), "topleft")
        picture = _thumbnail(saved.thumbnail, (b.px(THUMBNAIL[0]), b.px(THUMBNAIL[1]))) if saved.thumbnail else None
        b.put(target, picture or b.icon("table_furniture" if summary else "alert", 70, "#5c544c"), (x + 127, y + 73))
        b.put(target, b.text(literal(saved.name), 26, BONE, "bold", 720), (x + 270, y + 32), "midleft")
        who = (
            f"{f'{summary.title}: ' * bool(summary.name)}{listed(summary.players)}"
            if summary
            else "This save cannot be read."
        )
        b.put(
            target, b.paragraph(literal(who), 20, BONE if summary else EMBER, (720, 46)), (x + 270, y + 76), "midleft"
        )
        b.put(target, b.text(progress_of(saved), 19, ASH), (x + 270, y + 116), "midleft")
