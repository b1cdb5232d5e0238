"""The main menu: continue a game, or pick one."""

from functools import partial
from pathlib import Path

import msgspec
import pygame as pg
from pygame import Event, Surface

from dreadtable import matches
from dreadtable.art import titles
from dreadtable.art.pixels import dim
from dreadtable.games import Label, labels, rules_of
from dreadtable.guides.guide import TOUR, guide_of
from dreadtable.guides.lessons import Progress
from dreadtable.guides.title_art import title_of
from dreadtable.protocol.players import PERSON
from dreadtable.referee.computer import line_up
from dreadtable.referee.match import Match
from dreadtable.saves import saved_games
from dreadtable.saves.saved_games import SavedGame, is_save
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.game_opener import GameOpener
from dreadtable.ui.editor.pack_list import PacksScene
from dreadtable.ui.hosting.hosted import HostedGame
from dreadtable.ui.menus.controls import ControlsScene
from dreadtable.ui.menus.saves import SavesScene, open_save, progress_of
from dreadtable.ui.menus.settings import SettingsScene
from dreadtable.ui.table.help import coach
from dreadtable.ui.toolkit.buttons import Button, Kind
from dreadtable.ui.toolkit.containers import Box, Column, Grid, Row, Sized
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.ui.toolkit.page import Page
from dreadtable.ui.toolkit.scrolling import Scroll, ScrollPosition
from dreadtable.ui.toolkit.text import Text
from dreadtable.ui.toolkit.widget import Spacer, Widget

SAVES_CHECKED, MOST_OFFERED = 10, 3
WIDTH, LEARN_WIDTH, OTHERS_WIDTH = 640, 160, 220
TALL_WINDOW = 850  # with room for everything in one column, beside the picture
UNOFFICIAL = "Unofficial. The cards, maps and art are Dreadtable's own stand-ins."


def play(app: App, match: Match, path: Path | None = None) -> None:
    app.leave(partial(_lay_table, app, match, path))


def lay(app: App, match: Match) -> HostedGame:
    """Hosts it, with this window as its shared screen."""
    if app.scenes:
        app.clear()
    hosted = HostedGame(app, match, lambda: app.only(MenuScene(app)), partial(play, app))
    app.push(hosted.scene)
    return hosted


def _lay_table(app: App, match: Match, path: Path | None) -> None:
    """Whatever was being played is closed first, so that its file is free."""
    app.announce("Laying the table…")
    app.clear()
    titles.poster.cache_clear()
    told = matches.autosave(match, path)
    lay(app, match)
    if told:
        app.push(Notice(app, "This is a copy", told))


def learn(app: App, name: str) -> None:
    """Starts a guide's first game."""
    app.announce("Opening the box…")
    first = guide_of(name).first_game
    assert first
    game = first.game or name
    players = line_up(rules_of(game), first.seats, first.players, PERSON)
    match = matches.start(game, first.seats, first.scenario, first.options, first.seed, first.mode, players=players)
    matches.store_of(match).keep(coach.PART, msgspec.json.encode(Progress(name)))
    play(app, match)


class MenuScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games, self._play = labels(), partial(play, app)
        self.position = ScrollPosition()
        self._rows: dict[Label, Widget] = {}
        self._pictured = ""  # the game whose art is showing
        self._opened_at = app.frames
        self.unfinished: list[SavedGame] = []
        self.trouble = ""
        self._read_saves()
        latest = self.unfinished[0].summary if self.unfinished else None
        self.featured = next((each for each in self.games if latest and each.id == latest.game), self.games[0])

    def _read_saves(self) -> None:
        found = saved_games.describe_all(saved_games.paths_in(saved_games.folder())[:SAVES_CHECKED])
        self.unfinished = saved_games.unfinished(MOST_OFFERED)
        self.trouble = next(
            (f"{each.path.name} cannot be read. Saved games offers its backups." for each in found if not each.summary),
            "",
        )

    def arrange(self) -> None:
        self._read_saves()
        super().arrange()

    def update(self) -> bool:
        """The art is that of the game last pointed at. The menu's first frame does not wait for it."""
        pointed = (game for game, row in self._rows.items() if row.is_at(self.app.pointer))
        self.featured = next(pointed, self.featured)
        if self._pictured != self.featured.id and self.app.frames > self._opened_at:
            self._pictured = self.featured.id
            super().arrange()  # The saves need not be read again.
        return self._pictured != self.featured.id

    @property
    def _is_tall(self) -> bool:
        return self.window_lengths.y >= TALL_WINDOW

    def build(self) -> Widget:
        if not self._is_tall:
            return Box(Row(self._in_two_columns(), align="stretch", justify="centre"), padding=(24, 14))
        caption = self._caption() if self._pictured else None
        return Box(Row(self._in_one_column(), Spacer(), caption, align="stretch"), padding=(100, 40))

    def _in_one_column(self) -> Widget:
        name = Column(Text("Dreadtable", "logo"), Text("Horror board games, round one screen.", "prompt"), gap=0)
        games, others = self._games(), Grid(*self._others(), columns=3, gap=8)
        return Sized(Column(name, games, others, self._footnote(), gap=24, justify="centre"), WIDTH)

    def _in_two_columns(self) -> Widget:
        others = Column(*(each.growing() for each in self._others()), gap=8)
        columns = Row(Sized(self._games(), WIDTH), Sized(others, OTHERS_WIDTH), gap=24, align="stretch")
        return Column(Text("Dreadtable", "title"), columns, self._footnote(), justify="centre")

    def _games(self) -> Widget:
        self._rows = {game: self._game_row(game) for game in self.games}
        offered = self.unfinished if self._is_tall else self.unfinished[:1]
        saves = Column(*map(self._continue_button, offered), gap=8) if offered else None
        games = Column(*self._rows.values(), gap=8)
        return Scroll(Column(saves, games, gap=24 if self._is_tall else 8), self.position)

    def _continue_button(self, saved: SavedGame) -> Button:
        about = literal(f"{saved.name} with {listed(saved.summary.players if saved.summary else ())}")
        action = partial(open_save, self.app, self._play, saved.path)
        if saved is self.unfinished[0]:
            lines = Text("Continue", "large", "ink", "centre"), Text(about, "small", "ink", "centre", lines=1)
            return Button("Continue", action, "primary", about, content=Column(*lines, gap=0))
        lines = Text(about, "tag", align="centre", lines=1), Text(progress_of(saved), "label", align="centre")
        return Button(about, action, note=progress_of(saved), content=Column(*lines, gap=0))

    def _game_row(self, game: Label) -> Widget:
        about = f"New game for {game.seats[0]} to {game.seats[1]} players"
        style = "large" if self._is_tall else "button"
        new = Button(game.title, partial(self._new_game, game), note=about, style=style, grow=1)
        kind: Kind = "plain" if self.unfinished else "primary"
        guided = Button("{school} Learn", partial(learn, self.app, game.id), kind, "A guided game")
        return Row(new, Sized(guided, LEARN_WIDTH), gap=8, align="stretch")

    def _others(self) -> list[Button]:
        app = self.app
        return [
            Button("Sandbox tour", partial(learn, app, TOUR)),
            Button("Saved games", lambda: app.push(SavesScene(app, self._play))),
            Button("Your own box", self._packs),
            Button("Controls", lambda: app.push(ControlsScene(app))),
            Button("Settings", lambda: app.push(SettingsScene(app))),
            Button("Quit", app.quit),
        ]

    def _footnote(self) -> Widget:
        return Text(literal(self.trouble), "small", "ember", lines=2) if self.trouble else Text(UNOFFICIAL, "label")

    def _caption(self) -> Widget:
        title = title_of(self.featured.id)
        lines = Text(self.featured.title, "title", title.accent, "right"), Text(title.line, "prompt", align="right")
        return Column(Box(Column(*lines, gap=2), "chip", (24, 14)), justify="end")

    def draw_background(self, target: Surface) -> None:
        if self._pictured:
            target.blit(titles.poster(self._pictured, target.size))
            if not self._is_tall:  # The buttons lie over it.
                dim(target)
        else:
            super().draw_background(target)

    def _new_game(self, game: Label) -> None:
        GameOpener(self.app, game.id, self._play).open()

    def _packs(self) -> PacksScene:
        self.app.push(packs := PacksScene(self.app, self._play))
        return packs

    def dropped(self, paths: list[Path]) -> None:
        if is_save(paths[0]):
            open_save(self.app, self._play, paths[0])
        else:
            self._packs().dropped(paths)

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()
