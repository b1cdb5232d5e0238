"""The main menu: continue a game, or pick one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
import pygame as pg
from pygame import Event, Rect, Surface

from dreadtable import matches
from dreadtable.art import titles
from dreadtable.art.theme import ASH, BONE, BRASS, EMBER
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
from dreadtable.ui.old_scene import Scene
from dreadtable.ui.old_widgets import Button, Kind
from dreadtable.ui.table import coach
from dreadtable.ui.toolkit.dialogs import Notice

SAVES_CHECKED, MOST_OFFERED, WIDTH = 10, 3, 620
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


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games, self._play = labels(), partial(play, app)
        self._rows: dict[Label, Rect] = {}
        self._pictured = ""  # the game whose art is showing
        self._opened_at = app.frames
        self.unfinished: list[SavedGame] = []
        self.featured, self.trouble = self.games[0], ""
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

    def update(self) -> bool:
        """The art is that of the game last pointed at. The menu's first frame does not wait for it."""
        pointed = (game for game, row in self._rows.items() if row.collidepoint(self.app.pointer))
        self.featured = next(pointed, self.featured)
        if self._pictured != self.featured.id and self.app.frames > self._opened_at:
            self._pictured, self.app.dirty = self.featured.id, True
        return self._pictured != self.featured.id

    def _left(self) -> tuple[float, float]:
        tall = 470 + 86 * len(self.games) + sum((104, 66, 66)[: len(self.unfinished)]) - 140
        return self.extent.x / 2 - 850, (self.extent.y - 40 - tall) / 2 + 30

    def arrange(self) -> None:
        app, b = self.app, self.brush
        self._read_saves()
        (x, y), self.buttons = self._left(), []
        y += 150
        for index, saved in enumerate(self.unfinished):
            about = literal(f"{saved.name} with {listed(saved.summary.players if saved.summary else ())}")
            action = partial(open_save, app, self._play, saved.path)
            if index == 0:
                self.buttons.append(Button(b.rect(x, y, WIDTH, 88), "Continue", action, "primary", about, 28))
            else:
                self.buttons.append(Button(b.rect(x, y - 6, WIDTH, 60), about, action, "plain", progress_of(saved), 17))
            y += 66 if index else 104
        for game in self.games:
            about, self._rows[game] = (
                f"New game for {game.seats[0]} to {game.seats[1]} players",
                b.rect(x, y, WIDTH, 76),
            )
            kind: Kind = "plain" if self.unfinished else "primary"
            self.buttons += [
                Button(b.rect(x, y, WIDTH - 170, 76), game.title, partial(self._new_game, game), "plain", about, 27),
                Button(
                    b.rect(x + WIDTH - 162, y, 162, 76),
                    "{school} Learn",
                    partial(learn, app, game.id),
                    kind,
                    "A guided game",
                    22,
                ),
            ]
            y += 86
        others: tuple[tuple[str, Callable[[], object]], ...] = (
            ("Sandbox tour", partial(learn, app, TOUR)),
            ("Saved games", lambda: app.push(SavesScene(app, self._play))),
            ("Your own box", self._packs),
            ("Controls", lambda: app.push(ControlsScene(app))),
            ("Settings", lambda: app.push(SettingsScene(app))),
            ("Quit", app.quit),
        )
        step = (WIDTH + 8) / 3
        self.buttons += [
            Button(b.rect(x + n % 3 * step, y + 8 + n // 3 * 62, step - 8, 54), label, act, size=20)
            for n, (label, act) in enumerate(others)
        ]

    def _new_game(self, game: Label) -> None:
        GameOpener(self.app, game.id, self._play).open()

    def _packs(self) -> PacksScene:
        self.app.push(packs := PacksScene(self.app, self._play))
        return packs

    def dropped(self, paths: list[Path]) -> None:
        open_save(self.app, self._play, paths[0]) if is_save(paths[0]) else self._packs().dropped(paths)

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()

    def draw(self, target: Surface) -> None:
        b, (x, top) = self.brush, self._left()
        target.fill("#0b0808")
        if self._pictured:
            title, corner = title_of(self._pictured), self.extent - (70, 70)
            target.blit(titles.poster(self._pictured, target.size))
            lines = b.text(self.featured.title, 58, title.accent, "title"), b.text(title.line, 28, BONE, "italic", 900)
            b.put(target, b.glow((1500, 420), "#000000f0"), corner - (330, 30))
            b.put(target, lines[0], corner - (0, 44), "bottomright")
            b.put(target, lines[1], corner, "bottomright")
        b.put(target, b.text("Dreadtable", 92, BRASS, "title"), (x - 4, top + 30), "midleft")
        b.put(target, b.text("Horror board games, round one screen.", 26, BONE, "italic"), (x, top + 104), "midleft")
        self.draw_buttons(target)
        footing = b.text(literal(self.trouble), 18, EMBER, width=900) if self.trouble else b.text(UNOFFICIAL, 17, ASH)
        b.put(target, footing, (x, self.extent.y - 28), "midleft")
