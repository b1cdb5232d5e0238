"""Keeps the built application's libraries from the programs that it starts, such as fc-list and zenity."""

import os
import sys


def restore_library_path() -> None:
    """PyInstaller puts its folder first. This process has already read the path, and is not affected."""
    if sys.platform != "linux" or not getattr(sys, "frozen", False):
        return
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)
