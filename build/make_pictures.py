"""Draws the README's pictures: the menu, a fight, and each game some way in, as the computer plays it."""

import os
import tempfile
from pathlib import Path

import pygame as pg

from dreadtable import matches
from dreadtable.referee import computer
from dreadtable.referee.match import Match
from dreadtable.ui import launch
from dreadtable.ui.app import DESIGN, App
from dreadtable.ui.menus.main_menu import MenuScene, lay

OUT, SIZE = Path(__file__).parent.parent / "docs" / "pictures", (1280, 720)
MOMENTS = {  # seats, scenario, the fewest decisions before it, and the prompt that it waits for
    "halls-of-horror": (4, None, 70, "halls.choose-card"),
    "lobotomy-2": (4, "water", 70, "lobotomy.turn"),
    "mansions-of-madness": (5, "the-winter-dead", 190, "mansions.turn"),
    "alone": (2, None, 110, "alone.act"),
    "coma-ward": (5, None, 45, "coma.turn"),
}
FIGHT = (4, None, 20, "halls.reroll")


def moment(game: str, seats: int, scenario: str | None, decisions: int, kind: str) -> Match:
    """The seats are people's throughout, or the log would end by saying that they had changed hands."""
    match = matches.start(game, seats, scenario, seed=1)
    while match.prompt and (match.journal.length < decisions or match.prompt.kind != kind):
        match.answer(computer.think(match, match.prompt.seat, "smart").choice.option)
    return match


def save(app: App, name: str) -> None:
    while app.step([]):
        pg.time.wait(16)
    pg.image.save(pg.transform.smoothscale(app.surface, SIZE), OUT / f"{name}.jpg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"DREADTABLE_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        app = App(launch.open_window(DESIGN), muted=True)
        app.only(MenuScene(app))
        save(app, "menu")
        for game, when in MOMENTS.items():
            lay(app, moment(game, *when))
            save(app, game)
        lay(app, moment("halls-of-horror", *FIGHT))
        save(app, "fight")
