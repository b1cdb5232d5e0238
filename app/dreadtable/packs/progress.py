"""Long work tells how far it has got. The listener stops it by raising `Cancelled`."""

from collections.abc import Callable

from dreadtable.errors import DreadtableError

Progress = Callable[[str, int, int], None]  # what is being done, how many so far, and of how many


class Cancelled(DreadtableError):
    def __init__(self) -> None:
        super().__init__("Cancelled. Nothing was changed.")


def unheard(doing: str, done: int, total: int) -> None:
    return
