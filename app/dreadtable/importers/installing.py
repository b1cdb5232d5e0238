"""Adds to the installed packs by importing: a new file, a zip to be edited, or a removed pack."""

from typing import NamedTuple

from dreadtable.importers.file_kinds import kind_of
from dreadtable.importers.importing import run_import
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.request import ImportRequest
from dreadtable.packs.progress import Progress, ignore_progress
from dreadtable.workshop.installed_packs import (
    InstalledPack,
    Removed,
    describe,
    free_name,
    free_path,
    installed,
    put_back,
    supersede,
)
from dreadtable.workshop.renaming_packs import rename_pack


class InstallResult(NamedTuple):
    pack: InstalledPack
    report: ImportReport
    namesake: InstalledPack | None = None  # a pack that had its name already


def restore(old: Removed) -> InstalledPack:
    """Brings back a removed pack. A zip that needs a new name is imported afresh, since it cannot be edited."""
    pack = old.pack
    if pack.path.is_file() and not pack.trouble:
        is_name_taken = free_name(pack.game, pack.name) != pack.name
        if old.place.exists() or is_name_taken:
            made = install(ImportRequest(pack.path), name=pack.name).pack
            pack.path.unlink()
            return made
    return put_back(old)


def install(request: ImportRequest, progress: Progress = ignore_progress, name: str = "") -> InstallResult:
    """Imports something as a new installed pack. It never replaces another: if its name is taken, it is numbered."""
    name = name or (describe(request.path).name if kind_of(request.path) == "pack" else "")
    place = free_path(name or request.name or request.path.stem)
    report = run_import(request, place, progress=progress)
    made = describe(place)
    name = name or made.name
    namesake = next((e for e in installed() if (e.game, e.name) == (made.game, name) and e.path != place), None)
    rename_pack(place, free_name(made.game, name, apart_from=place))
    made = describe(place)
    if namesake:
        report.notes.append(f"You already have a pack called {name}. Both are kept, and this one is {made.name}.")
    return InstallResult(made, report, namesake)


def as_folder(pack: InstalledPack, progress: Progress = ignore_progress) -> InstalledPack:
    """The pack as a folder, which can be edited. A zip that was put among the packs by hand is unpacked."""
    return pack if pack.path.is_dir() else supersede(pack, install(ImportRequest(pack.path), progress).pack)
