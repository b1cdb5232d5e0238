"""Which of the installed packs new games are played with."""

from pathlib import Path

from dreadtable.games import SANDBOX, rules_of
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.settings import write_settings
from dreadtable.workshop import installed_packs
from dreadtable.workshop.installed_packs import InstalledPack

STAYS_OFF = "Games leave this one out until you tick it under Packs, at a game's set-up."


def chosen_packs(app: App, game: str) -> list[InstalledPack]:
    return [
        each
        for each in installed_packs.installed()
        if each.game == game and each.path.name not in app.settings.packs_off
    ]


def switch(app: App, path: Path, on: bool) -> None:
    app.settings.packs_off = [name for name in app.settings.packs_off if name != path.name]
    if not on:
        app.settings.packs_off.append(path.name)
    write_settings(app.settings)


def title_of_game(pack: InstalledPack) -> str:
    """Of the game that it is for. A sandbox pack is a game of its own."""
    return literal(pack.name if pack.game == SANDBOX else rules_of(pack.game).title)
