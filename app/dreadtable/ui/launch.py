"""Opens the window, or draws a table without one."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame as pg

from dreadtable.errors import DreadtableError
from dreadtable.folders import bundled
from dreadtable.referee.match import Match
from dreadtable.reports import report
from dreadtable.table.words import literal
from dreadtable.ui.app import DESIGN, SMALLEST, App
from dreadtable.ui.hosting.hosted import HostedGame
from dreadtable.ui.menus.main_menu import MenuScene, lay, play
from dreadtable.ui.settings import read_settings
from dreadtable.ui.system.crash_watch import watching
from dreadtable.ui.system.library_path import restore_library_path
from dreadtable.ui.table.scene import TableScene
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.workshop import installed_packs

NO_DISPLAY = (
    "Dreadtable found no display to open its window on. "
    "The commands games, simulate, show, screenshot and check work without one."
)


def open_window(size: tuple[int, int] | None = None, monitor: int = 0) -> pg.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "dreadtable"  # pygame would name it after the script
    try:
        pg.display.init()
        # With no display SDL falls back to a driver that shows nothing, and the game would run unseen.
        if pg.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise DreadtableError(NO_DISPLAY)
        pg.font.init()
        desktops = pg.display.get_desktop_sizes()
        if monitor >= len(desktops):  # It has been unplugged.
            monitor = 0
        if size is None:
            desktop = desktops[monitor]
            scale = max(SMALLEST[0] / DESIGN[0], min(desktop[0] / DESIGN[0], desktop[1] / DESIGN[1]) * 0.9)
            size = (round(DESIGN[0] * scale), round(DESIGN[1] * scale))
        window = pg.Window(
            "Dreadtable", size, (pg.WINDOWPOS_CENTERED | monitor,) * 2, resizable=True, allow_high_dpi=True
        )
    except pg.error as error:
        raise DreadtableError(f"Dreadtable could not open its window ({error}).") from error
    window.minimum_size = SMALLEST
    window.set_icon(pg.image.load(bundled("assets") / "icon.png"))
    return window


def recover(app: App, error: Exception) -> None:
    """Back to the menu, with the game saved and the details written down."""
    owners = (scene.owner for scene in app.scenes if isinstance(scene, TableScene))
    tables = [owner for owner in owners if isinstance(owner, HostedGame)]
    safe = tables and tables[0].rescue()
    told = ""
    if safe:
        told = f"Every finished action is saved in {safe}."
    elif tables:
        told = "The game could not be saved."
    app.only(MenuScene(app))
    app.push(Notice(app, "Something went wrong", literal(f"{told} {report(error)}".strip())))


def run(match: Match | None = None, path: Path | None = None) -> int:
    restore_library_path()
    with suppress(OSError):  # Leftovers do no harm, so they must not stop the start.
        installed_packs.clean_up_killed_imports()
    with watching():
        app = App(open_window(monitor=read_settings().monitor))
        if app.settings.full_screen:
            app.set_screen(True)
    failures: list[int] = []

    def on_error(error: Exception) -> None:
        failures.append(app.frames)
        if failures.count(app.frames) > 2:  # Not even the notice can be drawn.
            raise error
        recover(app, error)

    app.on_error = on_error
    app.use_threads()
    play(app, match, path) if match else app.only(MenuScene(app))
    app.run()
    pg.quit()
    return 0


def screenshot(match: Match, size: tuple[int, int], out: Path) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    window = open_window(size)
    app = App(window)
    scene = lay(app, match).scene
    picture = pg.Surface(size)
    scene.draw(picture)
    try:
        with out.open("wb") as file:
            pg.image.save(picture, file, "png")
    except (OSError, pg.error) as error:
        raise DreadtableError(
            f"{out}: the picture could not be written ({getattr(error, 'strerror', error)})."
        ) from error
    finally:
        scene.close()
        window.destroy()
    print(f"Wrote {out}", file=sys.stderr)
