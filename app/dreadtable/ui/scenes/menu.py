"""The main menu: continue a game, or pick one."""

import gc
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

import pygame as pg
from pygame import Event, Surface

from dreadtable import sittings
from dreadtable.errors import DreadtableError
from dreadtable.games import content_of, game_ids, rules_of
from dreadtable.referee.rules import Rules
from dreadtable.referee.sitting import Sitting
from dreadtable.saves.reading import recent_saves
from dreadtable.table.components import Face
from dreadtable.table.words import listed, literal
from dreadtable.ui.app import App, Scene
from dreadtable.ui.art import cards
from dreadtable.ui.art.brush import Brush
from dreadtable.ui.art.pixels import multiply
from dreadtable.ui.scenes.notice import Notice
from dreadtable.ui.scenes.pause import CONTROLS, Pages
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


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        gc.collect()  # the last table, before the next one freezes it in
        self.games = [rules_of(game) for game in game_ids()]
        self.unfinished: list[tuple[Sitting, Path]] = []
        self.saved_at: dict[Path, datetime] = {}
        self.trouble = ""
        for path in recent_saves()[:SAVES_TRIED]:
            try:
                sitting = sittings.load(path)
            except DreadtableError as error:
                self.trouble = self.trouble or str(error)
                continue
            if sitting.outcome is None:
                self.saved_at[path] = datetime.fromtimestamp(path.stat().st_mtime)
                self.unfinished.append((sitting, path))
            if len(self.unfinished) == MOST_OFFERED:
                break
        self.featured = self.unfinished[0][0].rules if self.unfinished else self.games[0]

    def _cover(self) -> Face | None:
        """Of the game last pointed at."""
        under = self.button_at(self.app.pointer)
        self.featured = next((rules for rules in self.games if under and under.label == rules.title), self.featured)
        try:
            return self.featured.cover(content_of(self.featured.id) if self.featured.refereed else None)
        except DreadtableError:  # A broken pack says so when its game is picked.
            return None

    def _left(self) -> tuple[float, float]:
        rows = len(self.games) + len(self.unfinished)
        return self.app.extent.x / 2 - 830, self.app.extent.y / 2 - 36 * max(0, min(4, rows - 4))

    def arrange(self) -> None:
        app, b = self.app, self.app.brush
        x, middle = self._left()
        y, self.buttons = middle - 150, []
        for index, (sitting, path) in enumerate(self.unfinished):
            people = listed([seat.name for seat in sitting.setup.seats])
            about = literal(f"{sitting.rules.name(sitting.content)} with {people}")
            action = partial(self._continue, path)
            if index == 0:
                self.buttons.append(Button(b.rect(x, y, 560, 88), "Continue", action, "primary", about, 28))
            else:
                when = f"{sitting.view().commentary.captions.get('log', '')}, {self.saved_at[path]:%d %b %H:%M}"
                self.buttons.append(Button(b.rect(x, y, 560, 60), about, action, "plain", when, 17))
            y += 72 if index else 104
        for rules in self.games:
            about = f"New game for {rules.seats[0]} to {rules.seats[1]} players"
            action = partial(self._new_game, rules)
            self.buttons.append(
                Button(b.rect(x, y, 560, 76), rules.title, action, "plain" if self.unfinished else "primary", about, 27)
            )
            y += 86
        self.buttons += [
            Button(b.rect(x, y, 250, 58), "Your own box", self._packs, size=21),
            Button(
                b.rect(x + 262, y, 160, 58), "Controls", lambda: app.push(Pages(app, "Controls", CONTROLS)), size=21
            ),
            Button(b.rect(x + 434, y, 126, 58), "Quit", app.quit, size=21),
        ]

    def _play(self, sitting: Sitting, path: Path | None = None) -> None:
        sittings.autosave(sitting, path)
        app = self.app
        app.only(TableScene(app, sitting, lambda: app.only(MenuScene(app))))

    def _continue(self, path: Path) -> None:
        try:  # Read again: the file may have moved on while the menu stood open.
            self._play(sittings.load(path), path)
        except DreadtableError as error:
            self.app.push(Notice(self.app, "That save cannot be opened", literal(str(error))))

    def _new_game(self, rules: Rules) -> None:
        Starting(self.app, rules.id, self._play).open()

    def _packs(self) -> PacksScene:
        self.app.push(packs := PacksScene(self.app, self._play))
        return packs

    def dropped(self, paths: list[Path]) -> None:
        self._packs().dropped(paths)

    def key(self, event: Event) -> None:
        if event.key == pg.K_RETURN:
            self.buttons[0].action()

    def draw(self, target: Surface) -> None:
        b, (x, middle) = self.app.brush, self._left()
        target.blit(_backdrop(b, target.size, self._cover()))
        b.put(target, b.text("Dreadtable", 92, BRASS, "title"), (x - 4, middle - 280), "midleft")
        b.put(target, b.text("Horror board games, round one screen.", 26, BONE, "italic"), (x, middle - 204), "midleft")
        self.draw_buttons(target)
        if self.trouble:
            top = self.buttons[-1].rect.bottom / b.k + 24
            b.put(target, b.paragraph(literal(self.trouble), 18, EMBER, (560, 130)), (x, top), "topleft")
        b.put(target, b.text(UNOFFICIAL, 17, ASH), (x, self.app.extent.y - 50), "midleft")
