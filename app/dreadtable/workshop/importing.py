"""Makes a pack from whatever someone gives us, told by its content."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Literal

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, assembling, rules_for
from dreadtable.packs import images
from dreadtable.packs.icons import unknown_icon_notes
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import MANIFEST, is_yaml, manifest_of, open_pack
from dreadtable.packs.shapes import shape_of
from dreadtable.packs.sources import Folder, Loose, Source, is_zip, opened
from dreadtable.workshop import code_pages, grids, holdings, tts, vassal
from dreadtable.workshop.cards import CardImport, spreadsheets_in
from dreadtable.workshop.crates import building, write_file
from dreadtable.workshop.foreign import tidied
from dreadtable.workshop.import_report import ImportReport
from dreadtable.workshop.ledger import Ledger
from dreadtable.workshop.orders import Order
from dreadtable.workshop.workbook import BEFORE

Kind = Literal["pack", "spreadsheet", "picture", "pictures", "tts", "vassal"]
SPREADSHEETS = (*grids.SUFFIXES, ".txt")  # In a folder, a .txt is more likely notes.
_VTT_ASSET = re.compile(r"assets/-?[0-9]+_[0-9]+")


def kind_of(path: Path) -> Kind:
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            if manifest_of(source):
                return "pack"
            if vassal.build_file(source):
                return "vassal"
            if other := _other_tabletop(path, source):
                raise DreadtableError(f"{path}: this is a game from {other}, whose files cannot be imported.")
            return "spreadsheet" if source.find("[Content_Types].xml") or source.find("mimetype") else "pictures"
    if not path.is_file():
        raise DreadtableError(f"{path}: {'this is not a file' if path.exists() else 'not found'}.")
    try:
        with path.open("rb") as file:
            start = file.read(20_000)
    except OSError as error:
        raise DreadtableError(f"{path}: the file could not be read ({error.strerror}).") from error
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if images.kind_of(start) or path.suffix.lower() in images.SUFFIXES:
        return "picture"
    if path.name.lower() == MANIFEST:
        return "pack"
    if text.startswith(b"<") and b"VASSAL." in text:
        return "vassal"
    if path.suffix.lower() == ".json" or (text.startswith(b"{") and path.suffix.lower() not in SPREADSHEETS):
        return "tts"
    if path.suffix.lower() in SPREADSHEETS or (text and b"\0" not in start and not path.suffix):
        return "spreadsheet"
    if path.suffix.lower() in (".zip", ".vmod"):
        raise DreadtableError(f"{path}: this zip is damaged: it does not begin as one.")
    kinds = "a pack, a spreadsheet, a picture, a Tabletop Simulator save or a VASSAL module"
    advice = " For a pack, give its folder." if is_yaml(path.name) else ""
    raise DreadtableError(f"{path}: this is not {kinds}.{advice}")


def _other_tabletop(path: Path, source: Source) -> str:
    """Its pictures alone would make a heap of cards with numbers for names."""
    top = [name for name in source.names() if "/" not in name and name.endswith(".json")]
    if path.suffix.lower() == ".pcio" or "widgets.json" in top:
        return "PlayingCards.io (.pcio)"
    if path.suffix.lower() in (".vtt", ".vttc", ".vtts") or (top and any(map(_VTT_ASSET.fullmatch, source.names()))):
        return "VirtualTabletop (.vtt)"
    return ""


@contextmanager
def files_of(path: Path, *others: Path) -> Iterator[Source]:
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            yield source
    else:
        yield Loose(path, *others)


@contextmanager
def card_files(order: Order) -> Iterator[tuple[Source, list[str]]]:
    """The files that are given, and which of them are spreadsheets."""
    if kind_of(order.path) == "spreadsheet":
        source = Loose(order.path, *order.others)
        yield source, list(dict.fromkeys([order.path.name, *spreadsheets_in(source)]))
    else:
        with files_of(order.path, *order.others) as files:
            yield files, spreadsheets_in(files)


def copy_pack(path: Path, out: Path, progress: Progress = unheard) -> ImportReport:
    ledger = Ledger()
    with open_pack(path) as pack, assembling(rules_for(pack), [pack], progress) as assembly, building(out) as crate:
        source, sections = pack.source, ("", BEFORE, *shape_of(assembly.rules.schema).fields)
        ledger.notes += unknown_icon_notes(assembly.read(prove=True))
        for name in source.skipped:
            ledger.read("file", name).leave_out("hidden and system files are not read")
        for done, name in enumerate(source.names()):
            progress("Copying", done, len(source.sizes))
            write_file(crate / name, source.read(name))
            item = ledger.read("file", name)
            item.became(holdings.file(name))
            if name.lower().endswith(images.SUFFIXES):
                item.noun = "picture"
                assembly.gallery.know_copy(source, name, crate)
            if why := assembly.unused.get(source.label(name)):
                item.leave_out(f"it is copied, but not used: {why}")
            elif item.noun == "picture" and source.label(name) not in assembly.pictures:
                item.leave_out("it is copied, but not used: it is not in the folder 'faces', and nothing names it")
            elif is_yaml(name) and name.rpartition("/")[0].lower() not in sections:
                item.leave_out("it is copied, but not read: its folder is not named after a section")
        return ledger.report(Counter(map(holdings.file, Folder(crate).names())))


def bring_in(order: Order, out: Path, amend: bool = False, progress: Progress = unheard) -> ImportReport:
    """With `amend`, it goes into the pack that is at `out`, if there is one."""
    path, kind = order.path, kind_of(order.path)
    if order.encoding:
        order = replace(order, encoding=code_pages.named(order.encoding))
    if order.cut and kind != "picture":
        raise DreadtableError(f"{path}: only a single picture can be sliced by a grid.")
    if kind == "pack":
        return copy_pack(path, out, progress)
    if kind in ("tts", "vassal") and order.game not in (None, SANDBOX):
        raise DreadtableError(f"{path}: another tabletop's file becomes a sandbox game of its own. Leave out --game.")
    if kind == "tts":
        return tts.import_save(path, out, order.name, order.pictures, progress)
    if kind == "vassal":
        return vassal.import_module(path, out, order.name, progress)
    name = tidied(order.name or (path.resolve().name if path.is_dir() else path.stem)) or "Imported"
    with card_files(order) as (source, spreadsheets):
        return CardImport(order, source, spreadsheets, progress).run(out, name, amend)
