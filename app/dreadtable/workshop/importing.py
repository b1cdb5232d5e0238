"""Makes a pack from whatever someone gives us, told by its content."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, assembling, rules_for, rules_of
from dreadtable.packs import images
from dreadtable.packs.gallery import hanging
from dreadtable.packs.progress import Progress, unheard
from dreadtable.packs.reading import MANIFEST, is_yaml, manifest_of, open_pack
from dreadtable.packs.sources import Folder, Loose, Source, is_zip, opened
from dreadtable.table.components import Component
from dreadtable.table.plain import deck_of
from dreadtable.table.skins import slug, takes_picture
from dreadtable.table.words import listed
from dreadtable.workshop import decks, grids, scans, tts, vassal
from dreadtable.workshop.accounts import Account
from dreadtable.workshop.crates import building, write_file
from dreadtable.workshop.foreign import tidied
from dreadtable.workshop.workbook import Workbook, begin_pack

Kind = Literal["pack", "spreadsheet", "picture", "pictures", "tts", "vassal"]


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


def kind_of(path: Path) -> Kind:
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            if manifest_of(source):
                return "pack"
            if vassal.build_file(source):
                return "vassal"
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
    if path.suffix.lower() == ".json" or (text.startswith(b"{") and path.suffix.lower() not in grids.SUFFIXES):
        return "tts"
    if path.suffix.lower() in grids.SUFFIXES or (text and b"\0" not in start and not path.suffix):
        return "spreadsheet"
    if path.suffix.lower() in (".zip", ".vmod"):
        raise DreadtableError(f"{path}: this zip is damaged: it does not begin as one.")
    kinds = "a pack, a spreadsheet, a picture, a Tabletop Simulator save or a VASSAL module"
    raise DreadtableError(f"{path}: this is not {kinds}." + " For a pack, give its folder." * is_yaml(path.name))


@contextmanager
def files_of(path: Path, *others: Path) -> Iterator[Source]:
    if path.is_dir() or is_zip(path):
        with opened(path) as source:
            yield source
    else:
        yield Loose(path, *others)


@contextmanager
def working_on(out: Path, game: str, name: str, amend: bool = False) -> Iterator[Workbook]:
    """Neither the pack nor its pictures are kept unless all goes well."""
    with hanging() as gallery, building(out, amend) as crate:
        if not (crate / MANIFEST).exists():
            begin_pack(crate, game, tidied(name) or "Imported")
        yield Workbook(crate, gallery)


def copy_pack(path: Path, out: Path, progress: Progress = unheard) -> Account:
    account = Account()
    with open_pack(path) as pack, assembling(rules_for(pack), [pack], progress) as assembly, building(out) as crate:
        content, source = assembly.read(prove=True), pack.source
        for done, name in enumerate(source.names()):
            progress("Copying", done, len(source.sizes))
            write_file(crate / name, source.read(name))
            if name.lower().endswith(images.SUFFIXES):
                assembly.gallery.know_copy(source, name, crate)
        account.came_in[f"pack for {assembly.rules.name(content)}|"] += 1
        account.came_in["piece with a picture|pieces with a picture"] += len(content.skins)
        account.left_out.update(assembly.notes)
    return account


def bring_in(order: Order, out: Path, amend: bool = False, progress: Progress = unheard) -> Account:
    """With `amend`, it goes into the pack that is at `out`, if there is one."""
    path, account = order.path, Account()
    kind, name = kind_of(path), order.name or (path.resolve().name if path.is_dir() else path.stem)
    if order.cut and kind != "picture":
        raise DreadtableError(f"{path}: only a single picture can be sliced by a grid.")
    if kind == "pack":
        return copy_pack(path, out, progress)
    if kind in ("tts", "vassal") and order.game not in (None, SANDBOX):
        raise DreadtableError(f"{path}: another tabletop's file becomes a sandbox game of its own. Leave out --game.")
    if kind == "tts":
        save = tts.read_save(path)
        with working_on(out, SANDBOX, order.name or tts.name_of(save, path)) as book:
            tts.Importer(book, path, order.pictures, account, progress).run(save)
            _finish(book, path, account, progress)
    elif kind == "vassal":
        with opened(path if path.is_dir() or is_zip(path) else path.parent) as source:
            root = vassal.read_module(source)
            with working_on(out, SANDBOX, order.name or root.get("name") or name) as book:
                vassal.Importer(book, source, account, progress).run(root)
                _finish(book, path, account, progress)
    else:
        _cards(order, kind, out, name, amend, account, progress)
    return account


def _finish(book: Workbook, path: Path, account: Account, progress: Progress) -> None:
    if not +account.came_in:
        reasons = "".join(f"\n  {line}" for line in list(account.left_out)[:10])
        raise DreadtableError(f"{path}: there is nothing in it that could be brought in.{reasons}")
    decks.settle(book, None, {}, progress)


def _cards(order: Order, kind: Kind, out: Path, name: str, amend: bool, account: Account, progress: Progress) -> None:
    path = order.path
    sheets = [path] if kind == "spreadsheet" else decks.sheets_in(Folder(path)) if path.is_dir() else []
    grids_read = [decks.read_sheet(each, order.deck or "") for each in sheets]
    game = order.game or (decks.deck_for(grids_read[0], None, order.deck).game if grids_read else SANDBOX)
    with working_on(out, game, name, amend) as book:
        for number, grid in enumerate(grids_read):
            deck = decks.deck_for(grid, game, order.deck, book.tree)
            lines = decks.take_deck(book, grid, deck, account, order.adding or (game == SANDBOX and number > 0))
            decks.settle(book, grid, lines, progress, order.anyway)
        if kind == "spreadsheet":
            return
        bare = game == SANDBOX and (not book.get(("pieces",)) or (order.adding and not grids_read))
        if order.cut:
            cards = scans.sliced(path, order.backs, order.cut, progress)
            if game == SANDBOX:
                scans.sheet_as_cards(book, tidied(order.deck or path.stem) or "Cards", cards, account)
            else:
                scans.sheet_onto(book, _sheet_deck(order.designs or designs_of(book), order), cards, account)
        else:
            with files_of(path, *order.others) as source:
                if bare:
                    scans.as_cards(book, source, account, progress)
                else:
                    found = scans.matches(source, order.designs or designs_of(book))
                    named = {source.find(cell.strip()) for grid in grids_read for _, row in grid.rows for cell in row}
                    scans.reskin(book, source, [each for each in found if each.file not in named], account, progress)
        _finish(book, path, account, progress)


def designs_of(book: Workbook) -> list[Component]:
    verdict = book.check(prove=False)
    if verdict.content is None:
        raise DreadtableError(f"{book.get(('name',))}: mend this pack first. {verdict.faults[0][1]}")
    return list(book.rules.components(verdict.content))


def card_kinds(designs: Sequence[Component]) -> dict[str, list[Component]]:
    """What a sheet can be laid onto."""
    kinds: dict[str, list[Component]] = {}
    for each in (design for design in designs if design.count and takes_picture(design)):
        kinds.setdefault(deck_of(each.kind), []).append(each)
    return {kind: found for kind, found in kinds.items() if len(found) > 1}


def _sheet_deck(designs: Sequence[Component], order: Order) -> list[Component]:
    kinds = card_kinds(designs)
    if found := next((each for kind, each in kinds.items() if slug(kind) == slug(order.deck or "")), None):
        return found
    title = rules_of(order.game or SANDBOX).title
    raise DreadtableError(
        f"{order.path}: say which cards of {title} these are, with --deck: {listed(list(kinds), 'or')}."
    )
