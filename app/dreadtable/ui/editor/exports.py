"""Writes a pack or a deck where the person chooses."""

from collections.abc import Callable
from pathlib import Path

from dreadtable.packs.progress import Progress
from dreadtable.packs.trees import Tree
from dreadtable.table.skins import slug
from dreadtable.table.words import literal
from dreadtable.ui.app import App
from dreadtable.ui.editor.background_job import Job
from dreadtable.ui.system import file_dialogs
from dreadtable.ui.toolkit.dialogs import Notice
from dreadtable.workshop import csv_export, decks
from dreadtable.workshop.atomic_writes import write_file, write_zip


def export_file(app: App, name: str, suffix: str, write: Callable[[Path, Progress], object], advice: str) -> None:
    def chosen(out: Path) -> None:
        told = Notice(app, "Exported", f"{literal(str(out))}\n{advice}")
        app.push(Job(app, "Exporting", lambda heard: write(out, heard), lambda _: app.push(told)))

    file_dialogs.save_as(app, "Where shall it go?", chosen, slug(name) or "pack", suffix)


def export_zip(app: App, pack: Path, name: str) -> None:
    def write(out: Path, progress: Progress) -> None:
        if pack.is_dir():
            write_zip(pack, out, progress)
        else:
            write_file(out, pack.read_bytes())

    export_file(app, name, ".zip", write, "Anyone can install it by dropping it on their window.")


def export_deck(app: App, tree: Tree, deck: decks.Deck) -> None:
    advice = "Edit it in any spreadsheet, then drop it on this window."
    export_file(app, deck.path, ".csv", lambda out, _: write_file(out, csv_export.export_deck(tree, deck)), advice)
