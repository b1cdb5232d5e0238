"""What the table asks of the application round it, which alone may touch files and packs."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from dreadtable.ui.table.pieces.placed import Placed


class Owner(Protocol):
    def to_menu(self) -> None: ...

    def confirm_leaving(self, leave: Callable[[], None]) -> None: ...

    def close(self) -> None: ...

    def toggle_second_window(self) -> None: ...

    def dropped(self, paths: list[Path], under: Placed | None) -> None: ...

    def takes_picture(self, placed: Placed) -> bool: ...

    def pick_picture(self, placed: Placed) -> None: ...

    def keep_table(self) -> None:
        """As a set-up."""

    def branch(self, moment: int) -> None:
        """Starts a new game from that moment of the timeline."""

    def keep(self, name: str, data: bytes) -> None:
        """In the save, where undo leaves it be."""

    def kept(self, name: str) -> bytes: ...
