"""Keeps Python's garbage collector out of the frames, where one sweep would drop several."""

import ctypes
import gc
import sys

LIGHT_SWEEP, LAST_RESORT = 3000, (100_000, 20, 100)  # new objects
_YOUNG, _MIDDLE = 0, 1


def leave_for_pauses() -> None:
    """It still runs by itself if no pause ever comes."""
    gc.set_threshold(*LAST_RESORT)


def exempt_what_there_is() -> None:
    """A game's content lasts as long as its table."""
    gc.freeze()


def sweep_lightly() -> None:
    """For a turn of the loop that draws nothing."""
    if gc.get_count()[_YOUNG] > LIGHT_SWEEP:
        gc.collect(_YOUNG)


def sweep() -> None:
    """For when the window falls idle. It costs nothing if nothing has been swept lightly since the last."""
    if gc.get_count()[_MIDDLE]:
        gc.collect()


def release_all() -> None:
    """A closed table's scene holds itself, and several screens of pixels."""
    gc.unfreeze()
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)  # glibc keeps freed memory, where the next table's larger pictures do not fit.
