"""What to import, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dreadtable.table.components import Component
from dreadtable.workshop import scans


@dataclass
class Order:
    path: Path
    game: str | None = None
    deck: str | None = None
    adding: bool = False  # to the deck, instead of replacing it
    cut: scans.Cut | None = None
    backs: Path | None = None
    pictures: Path | None = None  # a folder in which to seek another tabletop's
    others: Sequence[Path] = ()  # more pictures, from the same folder
    designs: Sequence[Component] = ()  # that pictures may go onto, if other packs have added to them
    name: str = ""  # of the pack, if a new one is made
    anyway: bool = False  # though the spreadsheet leaves faults, to be mended in the editor
    encoding: str = ""  # of spreadsheets that are not Unicode, in place of a guess
