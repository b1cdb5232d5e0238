"""How long work reports its progress. The callback can stop the work by raising `Cancelled`."""

from collections.abc import Callable

from dreadtable.errors import DreadtableError

Progress = Callable[[str, int, int], None]  # what is being done, how many so far, and of how many


class Cancelled(DreadtableError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")


def ignore_progress(doing: str, done: int, total: int) -> None:
    """The default `Progress`, which ignores every report."""
    return
