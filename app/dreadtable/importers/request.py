"""What to import, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dreadtable.importers.pictures import card_sheets
from dreadtable.table.components import Component


@dataclass
class ImportRequest:
    """The path to import, and the choices made on the command line or in the window."""

    path: Path
    game: str | None = None
    deck: str | None = None
    adding: bool = False  # to the deck, instead of replacing it
    layout: card_sheets.SheetLayout | None = None  # how to slice a sheet of cards
    backs: Path | None = None  # the picture of that sheet's backs
    pictures: Path | None = None  # a folder in which to look for a Tabletop Simulator save's pictures
    others: Sequence[Path] = ()  # more pictures, from the same folder
    designs: Sequence[Component] = ()  # the designs that pictures may go on, if other packs have added some
    name: str = ""  # of the pack, if a new one is made
    anyway: bool = False  # save the pack even if it has faults, to be mended in the editor
    encoding: str = ""  # of spreadsheets that are not Unicode, in place of a guess
