"""Imports an owner's cards: spreadsheets, pictures, or a folder or zip of both."""

import posixpath
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from dreadtable.errors import DreadtableError
from dreadtable.games import SANDBOX, rules_of
from dreadtable.importers.pictures import card_sheets, picture_files
from dreadtable.importers.reporting.final_check import save_and_report
from dreadtable.importers.reporting.import_report import ImportReport
from dreadtable.importers.reporting.ledger import Item, Ledger
from dreadtable.importers.request import ImportRequest
from dreadtable.importers.spreadsheets import deck_filling, deck_matching, grids
from dreadtable.importers.spreadsheets.deck_filling import Card
from dreadtable.importers.spreadsheets.grids import Grid, Row
from dreadtable.packs import trees
from dreadtable.packs.faults import BrokenPack, Fault, Keys
from dreadtable.packs.formats import images
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import LooseFiles, Source, escapes_pack
from dreadtable.table.common_pieces import deck_of
from dreadtable.table.components import Component
from dreadtable.table.skins import slug, takes_picture
from dreadtable.table.words import listed
from dreadtable.workshop.checked_saving import Origin, editing_pack
from dreadtable.workshop.decks import Deck
from dreadtable.workshop.pack_draft import PackDraft


def spreadsheets_in(source: Source) -> list[str]:
    names = (name for name in source.names() if name.lower().endswith(grids.SUFFIXES))
    return [name for name in names if not posixpath.basename(name).startswith("~$")]  # Excel's lock files


class CardImport:
    """One import of cards. Creating it reads the spreadsheets, and `run` makes the pack."""

    def __init__(self, request: ImportRequest, source: Source, spreadsheets: Sequence[str], progress: Progress) -> None:
        self.request, self.source, self.progress, self.ledger = request, source, progress, Ledger()
        self.files = {
            name: self.ledger.add("spreadsheet" if name in spreadsheets else picture_files.noun_for(name), name)
            for name in source.names()
        }
        for name in source.skipped:
            self.ledger.add("other file", name).leave_out("hidden and system files are not read")
        self.grids: list[Grid] = []
        self._folders: dict[Item, str] = {}  # where each grid's file lies
        for name in spreadsheets:
            self.files[name].is_container = True
            found = deck_matching.read_grids(
                source.label(name), source.read(name), self.ledger, self.files[name], request.encoding
            )
            self.grids += found
            self._folders |= {grid.item: posixpath.dirname(name) for grid in found}
        self.unplaced = {name: item for name, item in self.files.items() if name not in spreadsheets}

    def run(self, out: Path, name: str, amend: bool) -> ImportReport:
        """Writes a pack called `name` to `out`, or with `amend` changes the one that is there."""
        request = self.request
        game = request.game or deck_matching.game_for(self.grids, request.deck)
        with editing_pack(out, game, name, amend) as self.draft:
            sorted_grids, cards, origins = self._by_deck(game), dict[Keys, Card](), dict[Keys, Origin]()
            for deck, found in sorted_grids.items():
                origins[deck.keys] = Origin(found[0].file, found[0].line)
                cards |= deck_filling.fill_deck(
                    self.draft, deck, found, request.adding, self._find_picture, self.ledger
                )
            origins |= {keys: deck_filling.origin_of(card) for keys, card in cards.items()}
            if request.layout:
                self._slice(game, request.layout)
            elif self.unplaced or any(card.picture for card in cards.values()):
                self._place_pictures(game, cards)
            keys = tuple(deck.keys for deck in sorted_grids)
            other_designs = {each.id for each in request.designs}
            return save_and_report(
                self.draft, self.ledger, request.path, self.progress, keys, origins, request.anyway, other_designs
            )

    def _by_deck(self, game: str) -> dict[Deck, list[Grid]]:
        """Groups the grids by the deck that each is for, and leaves out those that fit none."""
        found: dict[Deck, list[Grid]] = defaultdict(list)
        for grid in self.grids:
            deck = deck_matching.deck_for(grid, game, self.request.deck, self.draft.tree, alone=len(self.grids) == 1)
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
        """The pack's path for a cell's picture, or "". It is sought beside the spreadsheet, then in the
        pack.
        """
        if escapes_pack(written):
            raise BrokenPack([Fault(grid.file, row.line, f"The path '{written}' leaves the spreadsheet's folder.")])
        for suffix in ("", *images.SUFFIXES):
            wanted = posixpath.join(self._folders[grid.item], written + suffix)
            name = self.source.beside(wanted) if isinstance(self.source, LooseFiles) else self.source.find(wanted)
            if name and name not in self.files:
                self.files[name] = self.ledger.add(picture_files.noun_for(name), name)
            if name and not self.files[name].is_container:
                self.unplaced.pop(name, None)
                if kept := picture_files.add_picture(self.draft, self.source, name, self.files[name]):
                    return kept
        if len(written) < 200 and (self.draft.folder / written).is_file():
            return written
        row.item.change(f"its picture '{written}' was not found, or cannot be read")
        return ""

    def _place_pictures(self, game: str, cards: Mapping[Keys, Card]) -> None:
        """Puts pictures on pieces. One that a row names goes last, so it wins over one matched by its file name."""
        draft = self.draft
        if game == SANDBOX and not cards and (self.request.adding or not draft.get(("pieces",))):
            picture_files.as_cards(draft, self.source, self.unplaced, self.progress)
            return
        if cards:  # Faults in the rows are reported at the end, by their lines.
            verdict = draft.check(prove=False)
            designs = draft.rules.components(verdict.content) if verdict.content else verdict.sketches
        else:
            designs = self.request.designs or designs_of(draft)
        picture_files.put_on_pieces(
            draft, self.source, picture_files.matches(self.unplaced, designs), self.unplaced, self.progress
        )
        for card, names in _designs_of_cards(cards, designs):
            for name in names if card.picture else ():
                draft.set_face(name, card.picture)

    def _slice(self, game: str, layout: card_sheets.SheetLayout) -> None:
        request, sheet = self.request, self.files[self.request.path.name]
        sheet.is_container = True
        cells = card_sheets.sliced(request.path, request.backs, layout, self.ledger, sheet, self.progress)
        if game == SANDBOX:
            card_sheets.sheet_as_cards(self.draft, request.deck or request.path.stem, cells)
            return
        kinds = card_kinds(request.designs or designs_of(self.draft))
        found = next((each for kind, each in kinds.items() if slug(kind) == slug(request.deck or "")), None)
        if found is None:
            choices = listed(list(kinds), "or")
            raise DreadtableError(
                f"{request.path}: say which cards of {rules_of(game).title} these are, with --deck: {choices}."
            )
        card_sheets.sheet_onto_deck(self.draft, found, cells)


def _designs_of_cards(cards: Mapping[Keys, Card], designs: Sequence[Component]) -> Iterator[tuple[Card, list[str]]]:
    """For each imported card, the ids of the designs that should show its picture.

    A design's id ends with its entry's id. Another deck may use the same id, so where several designs match, we prefer
    the kind of piece that most of this deck's cards match.
    """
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


def designs_of(draft: PackDraft) -> list[Component]:
    """The design of every piece in a draft. Raises an error if the draft has faults."""
    verdict = draft.check(prove=False)
    if verdict.content is None:
        raise DreadtableError(f"{draft.get(('name',))}: mend this pack first. {verdict.faults[0][1]}")
    return list(draft.rules.components(verdict.content))


def card_kinds(designs: Sequence[Component]) -> dict[str, list[Component]]:
    """The decks that a sheet of cards can go onto, by name, each with its designs."""
    kinds: dict[str, list[Component]] = {}
    for each in (design for design in designs if design.count and takes_picture(design)):
        kinds.setdefault(deck_of(each.kind), []).append(each)
    return {kind: found for kind, found in kinds.items() if len(found) > 1}
