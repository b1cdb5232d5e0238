"""Imports an owner's cards: spreadsheets, pictures, or a folder or zip of both."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, rules_of
from dreadtable.packs import images, trees
from dreadtable.packs.faults import BrokenPack, Fault, Keys
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Loose, Source, leaves
from dreadtable.table.components import Component
from dreadtable.table.plain import deck_of
from dreadtable.table.skins import slug, takes_picture
from dreadtable.table.words import listed
from dreadtable.workshop import decks, grids, rows, scans
from dreadtable.workshop.decks import Deck
from dreadtable.workshop.finishing import Origin, finish, working_on
from dreadtable.workshop.grids import Grid, Row
from dreadtable.workshop.import_report import ImportReport
from dreadtable.workshop.ledger import Item, Ledger
from dreadtable.workshop.orders import Order
from dreadtable.workshop.rows import Card
from dreadtable.workshop.workbook import Workbook


def spreadsheets_in(source: Source) -> list[str]:
    names = (name for name in source.names() if name.lower().endswith(grids.SUFFIXES))
    return [name for name in names if not posixpath.basename(name).startswith("~$")]  # Excel's lock files


class CardImport:
    def __init__(self, order: Order, source: Source, spreadsheets: Sequence[str], progress: Progress) -> None:
        self.order, self.source, self.progress, self.ledger = order, source, progress, Ledger()
        self.files = {
            name: self.ledger.read("spreadsheet" if name in spreadsheets else scans.noun_for(name), name)
            for name in source.names()
        }
        for name in source.skipped:
            self.ledger.read("other file", name).leave_out("hidden and system files are not read")
        self.grids: list[Grid] = []
        self._folders: dict[Item, str] = {}  # where each grid's file lies
        for name in spreadsheets:
            self.files[name].is_container = True
            found = decks.read_grids(
                source.label(name), source.read(name), self.ledger, self.files[name], order.encoding
            )
            self.grids += found
            self._folders |= {grid.item: posixpath.dirname(name) for grid in found}
        self.unplaced = {name: item for name, item in self.files.items() if name not in spreadsheets}

    def run(self, out: Path, name: str, amend: bool) -> ImportReport:
        order = self.order
        game = order.game or decks.game_for(self.grids, order.deck)
        with working_on(out, game, name, amend) as self.book:
            sorted_grids, cards, origins = self._by_deck(game), dict[Keys, Card](), dict[Keys, Origin]()
            for deck, found in sorted_grids.items():
                origins[deck.keys] = Origin(found[0].file, found[0].line)
                cards |= rows.fill_deck(self.book, deck, found, order.adding, self._find_picture, self.ledger)
            origins |= {keys: rows.origin_of(card) for keys, card in cards.items()}
            if order.cut:
                self._slice(game, order.cut)
            elif self.unplaced or any(card.picture for card in cards.values()):
                self._place_pictures(game, cards)
            keys = tuple(deck.keys for deck in sorted_grids)
            lent = {each.id for each in order.designs}
            return finish(self.book, self.ledger, order.path, self.progress, keys, origins, order.anyway, lent)

    def _by_deck(self, game: str) -> dict[Deck, list[Grid]]:
        """Every file and sheet for one deck goes into it together."""
        found: dict[Deck, list[Grid]] = defaultdict(list)
        for grid in self.grids:
            deck = decks.deck_for(grid, game, self.order.deck, self.book.tree, alone=len(self.grids) == 1)
            if isinstance(deck, str):
                grid.item.leave_out(deck)
            elif not grid.rows:
                grid.item.leave_out("There are no rows under the headings")
            else:
                found[deck].append(grid)
        for inner in found:
            if outer := next((each for each in found if each.keys == inner.keys[:1] != inner.keys), None):
                raise DreadtableError(
                    f"{found[inner][0].file}: {inner.path} is part of {outer.path}, which "
                    f"{found[outer][0].file} replaces. Import them one after the other."
                )
        return found

    def _find_picture(self, grid: Grid, row: Row, written: str) -> str:
        """From the spreadsheet's folder, or else the pack."""
        if leaves(written):
            raise BrokenPack([Fault(grid.file, row.line, f"The path '{written}' leaves the spreadsheet's folder.")])
        for suffix in ("", *images.SUFFIXES):
            wanted = posixpath.join(self._folders[grid.item], written + suffix)
            name = self.source.beside(wanted) if isinstance(self.source, Loose) else self.source.find(wanted)
            if name and name not in self.files:
                self.files[name] = self.ledger.read(scans.noun_for(name), name)
            if name and not self.files[name].is_container:
                self.unplaced.pop(name, None)
                if kept := scans.keep(self.book, self.source, name, self.files[name]):
                    return kept
        if len(written) < 200 and (self.book.folder / written).is_file():
            return written
        row.item.change(f"its picture '{written}' was not found, or cannot be read")
        return ""

    def _place_pictures(self, game: str, cards: Mapping[Keys, Card]) -> None:
        """A picture that a row names goes last, so that it wins over one that only has the card's name."""
        book = self.book
        if game == SANDBOX and not cards and (self.order.adding or not book.get(("pieces",))):
            scans.as_cards(book, self.source, self.unplaced, self.progress)
            return
        if cards:  # Faults in the rows are reported at the end, by their lines.
            verdict = book.check(prove=False)
            designs = book.rules.components(verdict.content) if verdict.content else verdict.sketches
        else:
            designs = self.order.designs or designs_of(book)
        scans.reskin(book, self.source, scans.matches(self.unplaced, designs), self.unplaced, self.progress)
        for card, names in _designs_of_cards(cards, designs):
            for name in names if card.picture else ():
                book.give_face(name, card.picture)

    def _slice(self, game: str, cut: scans.Cut) -> None:
        order, sheet = self.order, self.files[self.order.path.name]
        sheet.is_container = True
        cells = scans.sliced(order.path, order.backs, cut, self.ledger, sheet, self.progress)
        if game == SANDBOX:
            scans.sheet_as_cards(self.book, order.deck or order.path.stem, cells)
            return
        kinds = card_kinds(order.designs or designs_of(self.book))
        found = next((each for kind, each in kinds.items() if slug(kind) == slug(order.deck or "")), None)
        if found is None:
            choices = listed(list(kinds), "or")
            raise DreadtableError(
                f"{order.path}: say which cards of {rules_of(game).title} these are, with --deck: {choices}."
            )
        scans.sheet_onto(self.book, found, cells)


def _designs_of_cards(cards: Mapping[Keys, Card], designs: Sequence[Component]) -> Iterator[tuple[Card, list[str]]]:
    """A design's id ends with its entry's. Another deck may use that id too, so the deck's own kind of piece wins."""
    by_ending: dict[str, list[Component]] = defaultdict(list)
    for design in filter(takes_picture, designs):
        parts = design.id.split("-")
        for start in range(len(parts)):
            by_ending["-".join(parts[start:])].append(design)
    fitting: dict[Keys, list[Component]] = {}
    kinds = Counter[tuple[Keys, str]]()
    for keys, card in cards.items():
        alike, title = by_ending[card.key or card.entry.get("id", "")], trees.title_of(card.entry)
        fitting[keys] = [each for each in alike if each.face.title.endswith(title)] or alike
        kinds.update({(keys[:-1], each.kind) for each in fitting[keys]})
    for keys, card in cards.items():
        ranks = {
            each.id: (each.face.style != "figure", kinds[keys[:-1], each.kind], -len(each.id)) for each in fitting[keys]
        }
        best = [name for name, rank in ranks.items() if rank == max(ranks.values())]
        yield card, best or [card.entry.get("id") or trees.title_of(card.entry)]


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
