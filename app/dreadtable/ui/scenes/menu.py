"""The main menu: continue a game, or pick one."""

import gc
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from threading import Thread

import pygame as pg
from pygame import Event, Surface

from dreadtable import sittings
from dreadtable.errors import DreadtableError
from dreadtable.games import Label, content_of, labels, rules_of
from dreadtable.referee.sitting import Sitting
from dreadtable.saves import shelf
from dreadtable.saves.shelf import Saved, is_save
from dreadtable.table.components import Face
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App, Scene
from dreadtable.ui.art import cards
from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import multiply
from dreadtable.ui.scenes.notice import Notice
from dreadtable.ui.scenes.pause import CONTROLS, Pages
from dreadtable.ui.scenes.saves import SavesScene, open_save, progress_of
from dreadtable.ui.scenes.table import TableScene
from dreadtable.ui.theme import ASH, BONE, BRASS, EMBER
from dreadtable.ui.widgets import Button
from dreadtable.ui.workshop.packs import PacksScene
from dreadtable.ui.workshop.starting import Starting

SAVES_TRIED, MOST_OFFERED = 10, 3
UNOFFICIAL = "Unofficial. The cards, maps and art are Dreadtable's own stand-ins."


@lru_cache(maxsize=1)
def _backdrop(b: Brush, size: tuple[int, int], cover: Face | None) -> Surface:
    backdrop = Surface(size)
    backdrop.fill("#0b0808")
    if cover:
        height = size[1] / b.k
        art = cards.picture(b.times(3), (min(height * 1.2, size[0] / b.k - 640) / 3, height / 3 + 1), cover)
        fade = Surface((4, 1), pg.SRCALPHA)
        fade.fill("#ffffff")
        fade.set_at((0, 0), "#ffffff00")
        multiply(art, pg.transform.smoothscale(fade, art.size))
        backdrop.blit(art, art.get_rect(right=size[0]))
    return backdrop


def play(app: App, sitting: Sitting, path: Path | None = None) -> None:
    """Whatever was being played is closed first, so that its file is free."""
    app.announce("Laying the table…")
    app.clear()
    told = sittings.autosave(sitting, path)
    app.push(TableScene(app, sitting, lambda: app.only(MenuScene(app)), partial(play, app)))
    if told:
        app.push(Notice(app, "This is a copy", told))


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        gc.collect()  # the last table, before the next one freezes it in
        self.games, self._play = labels(), partial(play, app)
        self._covers: dict[str, Face | None] = {}
        self._cover: Face | None = None
        self._fetching: Thread | None = None
        self.unfinished: list[Saved] = []
        self.featured, self.trouble = self.games[0], ""
        self._read_saves()
        latest = self.unfinished[0].summary if self.unfinished else None
        self.featured = next((each for each in self.games if latest and each.id == latest.game), self.games[0])

    def _read_saves(self) -> None:
        found = shelf.described(shelf.paths_in(shelf.folder())[:SAVES_TRIED])
        self.unfinished = [each for each in found if each.summary and not each.summary.over][:MOST_OFFERED]
        self.trouble = next(
            (f"{each.path.name} cannot be read. Saved games offers its backups." for each in found if not each.summary),
            "",
        )

    def _fetch(self, game: str) -> None:
        try:
            self._covers[game] = rules_of(game).cover(content_of(game))
        except DreadtableError:  # Broken content says so when its game is picked.
            self._covers[game] = None

    def update(self) -> bool:
        """The cover is that of the game last pointed at. The menu never waits for it."""
        under = self.button_at(self.app.pointer)
        self.featured = next((each for each in self.games if under and under.label == each.title), self.featured)
        if self.featured.id in self._covers:
            self.app.dirty |= self._cover is not self._covers[self.featured.id]
            self._cover = self._covers[self.featured.id]
            return False
        if self.app.frames and not (self._fetching and self._fetching.is_alive()):
            self._fetching = Thread(target=self._fetch, args=(self.featured.id,), daemon=True)
            self._fetching.start()
        return True

    def close(self) -> None:
        if self._fetching:
            self._fetching.join()

    def _left(self) -> tuple[float, float]:
        rows = len(self.games) + len(self.unfinished)
        return self.app.extent.x / 2 - 830, self.app.extent.y / 2 - 36 * max(0, min(4, rows - 4))

    def arrange(self) -> None:
        app, b = self.app, self.app.brush
        self._read_saves()
        x, middle = self._left()
        y, self.buttons = middle - 150, []
        for index, saved in enumerate(self.unfinished):
            about = literal(f"{saved.name} with {listed(saved.summary.players if saved.summary else ())}")
            action = partial(open_save, app, self._play, saved.path)
            if index == 0:
                self.buttons.append(Button(b.rect(x, y, 560, 88), "Continue", action, "primary", about, 28))
            else:
                self.buttons.append(Button(b.rect(x, y, 560, 60), about, action, "plain", progress_of(saved), 17))
            y += 72 if index else 104
        for game in self.games:
            about = f"New game for {game.seats[0]} to {game.seats[1]} players"
            action = partial(self._new_game, game)
            self.buttons.append(
                Button(b.rect(x, y, 560, 76), game.title, action, "plain" if self.unfinished else "primary", about, 27)
            )
            y += 86
        others: tuple[tuple[str, float, float, Callable[[], object]], ...] = (
            ("Saved games", 0, 162, lambda: app.push(SavesScene(app, self._play))),
            ("Your own box", 170, 170, self._packs),
            ("Controls", 348, 122, lambda: app.push(Pages(app, "Controls", CONTROLS))),
            ("Quit", 478, 82, app.quit),
        )
        self.buttons += [
            Button(b.rect(x + left, y, wide, 58), label, act, size=20) for label, left, wide, act in others
        ]

    def _new_game(self, game: Label) -> None:
        Starting(self.app, game.id, self._play).open()

    def _packs(self) -> PacksScene:
        self.app.push(packs := PacksScene(self.app, self._play))
        return packs

    def dropped(self, paths: list[Path]) -> None:
        open_save(self.app, self._play, paths[0]) if is_save(paths[0]) else self._packs().dropped(paths)

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()

    def draw(self, target: Surface) -> None:
        b, (x, middle) = self.app.brush, self._left()
        target.blit(_backdrop(b, target.size, self._cover))
        b.put(target, b.text("Dreadtable", 92, BRASS, "title"), (x - 4, middle - 280), "midleft")
        b.put(target, b.text("Horror board games, round one screen.", 26, BONE, "italic"), (x, middle - 204), "midleft")
        self.draw_buttons(target)
        if self.trouble:
            top = self.buttons[-1].rect.bottom / b.k + 24
            b.put(target, b.paragraph(literal(self.trouble), 18, EMBER, (560, 130)), (x, top), "topleft")
        b.put(target, b.text(UNOFFICIAL, 17, ASH), (x, self.app.extent.y - 50), "midleft")
