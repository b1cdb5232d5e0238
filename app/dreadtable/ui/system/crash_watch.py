"""Tells of a death that Python cannot catch, such as a graphics driver's, while the window is being opened."""

import faulthandler
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dreadtable.errors import DreadtableError
from dreadtable.ui.system import alerts

SURVIVED = b"\0"
DIED = "Dreadtable was stopped while it opened its window. The likeliest cause is the graphics or sound driver."


@contextmanager
def watching() -> Iterator[None]:
    """A second process waits on a pipe, which closes however this one ends. Only Linux lets a crash go unseen."""
    if sys.platform != "linux" or not alerts.box_wanted():
        yield
        return
    heard, said = os.pipe()
    lookout = os.fork()
    if lookout == 0:
        try:
            os.close(said)
            _wait(heard)
        finally:
            os._exit(0)
    os.close(heard)
    faulthandler.enable(said)
    try:
        yield
    finally:
        faulthandler.disable()
        os.write(said, SURVIVED)
        os.close(said)
        os.waitpid(lookout, 0)


def _wait(pipe: int) -> None:
    trace = b""
    while words := os.read(pipe, 4096):
        if SURVIVED in words:
            return
        trace += words
    error = DreadtableError(DIED)
    error.add_note(trace.decode(errors="replace") or "It left no trace: a library ended it, or it was killed.")
    alerts.tell(error, windowed=True)
