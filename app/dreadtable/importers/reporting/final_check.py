"""The last step of an import: it checks and saves the pack, and compares it with the ledger."""

from collections.abc import Collection, Mapping
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.importers.reporting.claims import contents_of, picture
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.packs.faults import Keys
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.progress import Progress
from dreadtable.workshop.checked_saving import Origin, check_and_save
from dreadtable.workshop.pack_draft import PackDraft


def save_and_report(
    draft: PackDraft,
    ledger: Ledger,
    path: Path,
    progress: Progress,
    decks: tuple[Keys, ...] = (),
    origins: Mapping[Keys, Origin] | None = None,
    anyway: bool = False,
    other_designs: Collection[str] = (),
) -> ImportReport:
    """Saves the draft and returns the report. Raises an error if nothing came in, or if the pack has faults.

    `path` is what was imported, and `decks` are those that rows went into. `other_designs` are the ids of designs from
    other packs, which this pack's pictures may be for. `origins` and `anyway` go to `check_and_save`.
    """
    if not any(item.claims for item in ledger.items):
        reasons = "".join(f"\n  {line}" for line in ledger.report(contents_of(draft, None)).left_out_lines()[:10])
        raise DreadtableError(f"{path}: there is nothing in it that could be brought in.{reasons}")
    verdict = check_and_save(draft, progress, origins, anyway)
    ledger.notes += unknown_icon_notes(verdict.content)
    held = contents_of(draft, verdict.content, decks)
    held.update(
        picture(file) for name, file in draft.get(("faces",), {}).items() if name.removesuffix("-back") in other_designs
    )
    return ledger.report(held)
