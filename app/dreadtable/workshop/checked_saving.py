"""Changes a pack all at once: it is opened as a draft, checked, and saved only if it has no faults."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.packs.faults import BrokenPack, Fault, Keys, Unknown
from dreadtable.packs.gallery import adding_pictures
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import MANIFEST
from dreadtable.table.words import counted
from dreadtable.workshop.atomic_writes import atomic_folder
from dreadtable.workshop.pack_draft import PackDraft, Verdict, write_manifest

MISSING_ID_ADVICE = "Give one of your rows that id, or add to the deck instead of replacing it."


class Origin(NamedTuple):
    """Where a spreadsheet has a deck's headings, or one of its rows."""

    file: str
    line: int


class FaultyImport(BrokenPack):
    """A spreadsheet was read, but the pack that it makes has faults."""


@contextmanager
def editing_pack(out: Path, game: str, name: str, amend: bool = False) -> Iterator[PackDraft]:
    """Yields a draft of a new pack, or with `amend` of the one at `out`. If the block raises, nothing is kept."""
    with adding_pictures() as gallery, atomic_folder(out, amend) as new_folder:
        if not (new_folder / MANIFEST).exists():
            write_manifest(new_folder, game, name)
        yield PackDraft(new_folder, gallery)


def check_and_save(
    draft: PackDraft,
    progress: Progress = ignore_progress,
    origins: Mapping[Keys, Origin] | None = None,
    anyway: bool = False,
) -> Verdict:
    """Saves the draft, or raises its faults. With `anyway`, it is saved despite them.

    `origins` says which row each imported deck and entry came from, so that a fault can name it.
    """
    verdict = draft.check(progress=progress)
    if verdict.faults and not anyway:
        if origins:
            raise FaultyImport(_faults_by_row(draft, origins, verdict.faults))
        raise DreadtableError(
            "\n".join(f"{draft.get(('name',))}: {_where(draft, keys, 0)}{cause}" for keys, cause in verdict.faults)
        )
    draft.save()
    return verdict


def _where(draft: PackDraft, keys: Keys, start: int) -> str:
    return f"In {' > '.join(draft.breadcrumbs(keys)[start:])}: " if keys else ""


def _faults_by_row(draft: PackDraft, origins: Mapping[Keys, Origin], faults: list[tuple[Keys, str]]) -> Iterator[Fault]:
    """Places each fault at its spreadsheet row. A card that was removed gets one fault, however many parts use it."""
    headings, uses = next(iter(origins.values())), defaultdict[str, list[Keys]](list)
    for keys, cause in faults:
        if depth := next((n for n in range(len(keys), 0, -1) if keys[:n] in origins), 0):
            yield Fault(*origins[keys[:depth]], _where(draft, keys, depth - 1) + cause)
        elif isinstance(cause, Unknown):
            uses[cause.name].append(keys)
        else:
            yield Fault(*headings, _where(draft, keys, 0) + cause)
    for name, (first, *others) in uses.items():
        place = " > ".join(draft.breadcrumbs(first)[:2])
        if others:
            place += f" and {counted(len(others), 'other place')}"
        yield Fault(*headings, f"'{name}' is used in {place}. {MISSING_ID_ADVICE}")
