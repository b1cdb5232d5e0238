"""Tells of a failure when there is no window to show it in. It must work when pygame cannot be imported."""

import os
import subprocess
import sys
from contextlib import suppress
from textwrap import wrap

from dreadtable.errors import DreadtableError
from dreadtable.reports import report
from dreadtable.ui.system.library_path import restore_library_path

TITLE = "Dreadtable cannot go on"
UNEXPECTED = "Dreadtable met an unexpected error and had to stop."
MOST_LINES, LETTERS = 16, 90


def tell(error: Exception, windowed: bool) -> None:
    """On standard error; and in a box if a window was asked for from somewhere that shows no standard error."""
    unread = windowed and not _at_terminal()
    if isinstance(error, DreadtableError):
        message, details = str(error), report(error) if unread else ""
        print(message, file=sys.stderr)
    else:
        message, details = UNEXPECTED, report(error)
        print(message, details, file=sys.stderr)
    if windowed and box_wanted():
        show_box(f"{_fitted(message)}\n\n{details}")


def _at_terminal() -> bool:
    # A desktop begun with startx hands its programs the console that it hides.
    return sys.__stderr__ is not None and sys.__stderr__.isatty() and os.environ.get("TERM") != "linux"


def box_wanted() -> bool:
    """A box waits to be closed, so there must be a screen for it."""
    if _at_terminal() or os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return False
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def _fitted(message: str) -> str:
    """SDL's box on X11 neither wraps nor scrolls."""
    lines = [piece for line in message.splitlines() for piece in wrap(line, LETTERS, break_on_hyphens=False)]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES:] = ["..."]
    return "\n".join(lines)


def show_box(text: str) -> None:
    text = text.encode(errors="backslashreplace").decode()  # A file's name may not be Unicode.
    restore_library_path()
    try:
        import pygame as pg

        pg.display.message_box(TITLE, text, "error", escape_button=0)
    except Exception:
        _show_system_box(text)


def _show_system_box(text: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, 0x10)  # MB_ICONERROR
        return
    if sys.platform == "darwin":
        script = "on run words_\ndisplay alert (item 1 of words_) message (item 2 of words_) as critical\nend run"
        commands = [["/usr/bin/osascript", "-e", script, TITLE, text]]
    else:
        commands = [
            ["zenity", "--error", "--no-markup", f"--title={TITLE}", f"--text={text}"],
            ["kdialog", "--title", TITLE, "--error", text],
            ["xmessage", "-center", "-title", TITLE, text],
        ]
    for command in commands:
        with suppress(OSError):
            subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
            return
