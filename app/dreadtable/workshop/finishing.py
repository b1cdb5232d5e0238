"""The start and end of every import: a pack to work on, and its check, saving and report."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.packs.faults import BrokenPack, Fault, Keys, Unknown
from dreadtable.packs.gallery import hanging
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import MANIFEST
from dreadtable.table.words import counted
from dreadtable.workshop.crates import building
from dreadtable.workshop.holdings import held_by, picture
from dreadtable.workshop.import_report import ImportReport
from dreadtable.workshop.ledger import Ledger
from dreadtable.workshop.workbook import Verdict, Workbook, begin_pack

REFERRED = "Give one of your rows that id, or add to the deck instead of replacing it."


class Origin(NamedTuple):
    """Where a spreadsheet has a deck's headings, or one of its rows."""

    file: str
    line: int


class Unsound(BrokenPack):
    """A spreadsheet was read, but the pack that it makes has faults."""


@contextmanager
def working_on(out: Path, game: str, name: str, amend: bool = False) -> Iterator[Workbook]:
    """Neither the pack nor its pictures are kept unless all goes well."""
    with hanging() as gallery, building(out, amend) as crate:
        if not (crate / MANIFEST).exists():
            begin_pack(crate, game, name)
        yield Workbook(crate, gallery)


def save_if_sound(
    book: Workbook, progress: Progress = unheard, origins: Mapping[Keys, Origin] | None = None, anyway: bool = False
) -> Verdict:
    """`origins` gives the place of each deck and entry that came from a spreadsheet, so that a fault names its row."""
    verdict = book.check(progress=progress)
    if verdict.faults and not anyway:
        if origins:
            raise Unsound(_located(book, origins, verdict.faults))
        raise DreadtableError(
            "\n".join(f"{book.get(('name',))}: {_where(book, keys, 0)}{cause}" for keys, cause in verdict.faults)
        )
    book.save()
    return verdict


def _where(book: Workbook, keys: Keys, start: int) -> str:
    return f"In {' > '.join(book.trail(keys)[start:])}: " if keys else ""


def _located(book: Workbook, origins: Mapping[Keys, Origin], faults: list[tuple[Keys, str]]) -> Iterator[Fault]:
    """Each at its row. A replaced card may be used all over the game, and gets one fault for all those places."""
    headings, uses = next(iter(origins.values())), defaultdict[str, list[Keys]](list)
    for keys, cause in faults:
        if depth := next((n for n in range(len(keys), 0, -1) if keys[:n] in origins), 0):
            yield Fault(*origins[keys[:depth]], _where(book, keys, depth - 1) + cause)
        elif isinstance(cause, Unknown):
            uses[cause.name].append(keys)
        else:
            yield Fault(*headings, _where(book, keys, 0) + cause)
    for name, (first, *others) in uses.items():
        place = " > ".join(book.trail(first)[:2])
        if others:
            place += f" and {counted(len(others), 'other place')}"
        yield Fault(*headings, f"'{name}' is used in {place}. {REFERRED}")


def finish(
    book: Workbook,
    ledger: Ledger,
    path: Path,
    progress: Progress,
    decks: tuple[Keys, ...] = (),
    origins: Mapping[Keys, Origin] | None = None,
    anyway: bool = False,
    lent: Collection[str] = (),
) -> ImportReport:
    """`path` is what was imported. Items claim entries in `decks`, and `lent` are designs from other packs."""
    if not any(item.claims for item in ledger.items):
        reasons = "".join(f"\n  {line}" for line in ledger.report(held_by(book, None)).left_out_lines()[:10])
        raise DreadtableError(f"{path}: there is nothing in it that could be brought in.{reasons}")
    verdict = save_if_sound(book, progress, origins, anyway)
    ledger.notes += unknown_icon_notes(verdict.content)
    held = held_by(book, verdict.content, decks)
    held.update(picture(file) for name, file in book.get(("faces",), {}).items() if name.removesuffix("-back") in lent)
    return ledger.report(held)
