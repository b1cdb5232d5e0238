"""The entry point of every import: it hands a file to the importer for its kind."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, assembling, rules_for
from dreadtable.importers.card_import import CardImport
from dreadtable.importers.file_kinds import card_files, kind_of
from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.reporting.ledger import Ledger
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import code_pages
from dreadtable.importers.tabletop_simulator.importer import import_save
from dreadtable.importers.vassal.importer import import_module
from dreadtable.packs.formats import images
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.packs.reading import is_yaml, open_pack
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.sources import Folder
from dreadtable.workshop.atomic_writes import atomic_folder, write_file
from dreadtable.workshop.ids_and_names import printable
from dreadtable.workshop.pack_draft import BACKUP_FOLDER


def copy_pack(path: Path, out: Path, progress: Progress = ignore_progress) -> ImportReport:
    """Imports something that is already a pack: checks it, and copies its files."""
    ledger = Ledger()
    with (
        open_pack(path) as pack,
        assembling(rules_for(pack), [pack], progress) as assembly,
        atomic_folder(out) as new_folder,
    ):
        source, sections = pack.source, ("", BACKUP_FOLDER, *shape_of(assembly.rules.schema).fields)
        ledger.notes += unknown_icon_notes(assembly.read(prove=True))
        for name in source.skipped:
            ledger.add("file", name).leave_out("hidden and system files are not read")
        for done, name in enumerate(source.names()):
            progress("Copying", done, len(source.sizes))
            write_file(new_folder / name, source.read(name))
            item = ledger.add("file", name)
            item.became(claims.file(name))
            if name.lower().endswith(images.SUFFIXES):
                item.noun = "picture"
                assembly.gallery.record_copy(source, name, new_folder)
            if why := assembly.unused.get(source.label(name)):
                item.leave_out(f"it is copied, but not used: {why}")
            elif item.noun == "picture" and source.label(name) not in assembly.pictures:
                item.leave_out("it is copied, but not used: it is not in the folder 'faces', and nothing names it")
            elif is_yaml(name) and name.rpartition("/")[0].lower() not in sections:
                item.leave_out("it is copied, but not read: its folder is not named after a section")
        return ledger.report(Counter(map(claims.file, Folder(new_folder).names())))


def run_import(
    request: ImportRequest, out: Path, amend: bool = False, progress: Progress = ignore_progress
) -> ImportReport:
    """Makes a pack at `out`. With `amend`, spreadsheets and pictures go into the pack that is there, if any."""
    path, kind = request.path, kind_of(request.path)
    if request.encoding:
        request = replace(request, encoding=code_pages.codec_name(request.encoding))
    if request.layout and kind != "picture":
        raise DreadtableError(f"{path}: only a single picture can be sliced by a grid.")
    if kind == "pack":
        return copy_pack(path, out, progress)
    if kind in ("tts", "vassal") and request.game not in (None, SANDBOX):
        raise DreadtableError(f"{path}: another tabletop's file becomes a sandbox game of its own. Leave out --game.")
    if kind == "tts":
        return import_save(path, out, request.name, request.pictures, progress)
    if kind == "vassal":
        return import_module(path, out, request.name, progress)
    name = printable(request.name or (path.resolve().name if path.is_dir() else path.stem)) or "Imported"
    with card_files(request) as (source, spreadsheets):
        return CardImport(request, source, spreadsheets, progress).run(out, name, amend)
