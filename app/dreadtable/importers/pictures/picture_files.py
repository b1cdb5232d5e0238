"""Imports one picture a file: onto the piece that it is named after, or as a new card of a sandbox game."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple

from dreadtable.importers.reporting import claims
from dreadtable.importers.reporting.ledger import Item
from dreadtable.importers.spreadsheets.grids import SUFFIXES
from dreadtable.packs import limits
from dreadtable.packs.formats import images
from dreadtable.packs.progress import Progress
from dreadtable.packs.sources import Source
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit, Names, slug
from dreadtable.workshop import ids_and_names
from dreadtable.workshop.ids_and_names import LONGEST_NAME, RESERVED_IDS
from dreadtable.workshop.pack_draft import PackDraft

if TYPE_CHECKING:
    pass

NOT_PICTURES = (".txt", ".md", ".pdf", ".yaml", ".yml", ".json", *SUFFIXES)
NOT_A_PICTURE = "it is not a picture or a spreadsheet"
_BACK = re.compile(r"(?:(.*?)[\s_.-]+)?(back|reverse|backs)", re.IGNORECASE)


class FileMatch(NamedTuple):
    file: str
    match: Fit | str  # or why there is none


def _natural_order(name: str) -> list[tuple[int, str]]:
    """A sort key that puts 2 before 10."""
    return [(int(digits or 0), rest) for digits, rest in re.findall(r"([0-9]{1,9})|([^0-9]+)", name.casefold())]


def stem_of(name: str) -> str:
    """A file's name without its suffix."""
    return re.sub(r"\.(png|jpe?g|webp|gif|svg|[a-z]{2,4})$", "", name, flags=re.IGNORECASE)


def noun_for(file: str) -> str:
    """What the report counts a file as."""
    return "picture" if file.lower().endswith(images.SUFFIXES) else "other file"


def matches(files: Iterable[str], designs: Sequence[Component]) -> list[FileMatch]:
    """Matches each file to the pieces that it is named after. If two are for the same piece, the first wins."""
    names, found, taken = Names(designs, whole_ids=True), [], dict[Fit, str]()
    for file in sorted(files, key=_natural_order):
        match = NOT_A_PICTURE if file.lower().endswith(NOT_PICTURES) else names.match(stem_of(file))
        if isinstance(match, Fit) and taken.setdefault(match, file) != file:
            match = f"{taken[match]} is for the same piece"
        found.append(FileMatch(file, match))
    return found


def add_picture(draft: PackDraft, source: Source, file: str, item: Item) -> str:
    """Copies a picture into the pack and returns its path there. If it is unreadable, reports that and returns ""."""
    try:
        kept = draft.add_picture(stem_of(file), source.read(file), source.label(file))
    except images.BadPicture as error:
        item.leave_out(str(error).removeprefix(f"{source.label(file)}: "))
        return ""
    item.became(claims.picture(kept))
    return kept


def put_on_pieces(
    draft: PackDraft, source: Source, found: Sequence[FileMatch], items: Mapping[str, Item], progress: Progress
) -> None:
    """Puts each matched picture on its pieces, and reports the others as left out."""
    faces = dict(draft.get(("faces",), {}))
    # Later names win, so one that picks out a single card goes after one that several cards share.
    found = sorted(found, key=lambda each: -len(each.match.designs) if isinstance(each.match, Fit) else 0)
    for done, (file, match) in enumerate(found):
        progress("Reading pictures", done, len(found))
        if isinstance(match, str):
            items[file].leave_out(match)
        elif kept := add_picture(draft, source, file, items[file]):
            for design in match.designs:
                called = f"{design}-back" if match.back else design
                faces.pop(called, None)
                faces[called] = kept
    draft.put(("faces",), faces)


def _titled(stem: str) -> str:
    words = " ".join(re.sub(r"[\s_.-]+(front|face)$", "", stem, flags=re.IGNORECASE).replace("_", " ").split())
    return (words if " " in words else words.replace("-", " "))[:LONGEST_NAME] or "Card"


def as_cards(draft: PackDraft, source: Source, items: Mapping[str, Item], progress: Progress) -> None:
    """Makes each picture a card, and each folder a deck. `back.png` backs a deck, and `NAME back.png` one card."""
    fronts, backs = list[str](), dict[tuple[str, str], str]()
    kept: dict[str, str] = {}
    limits.check_pieces(source.path, len(items))
    for done, file in enumerate(sorted(items, key=_natural_order)):
        progress("Reading pictures", done, len(items))
        kept[file] = add_picture(draft, source, file, items[file])
        back = _BACK.fullmatch(_name(file))
        if kept[file] and not (back and backs.setdefault((_deck(file), slug(back[1] or "")), file) == file):
            fronts.append(file)
    cards = {file: {"deck": _deck(file) or source.path.resolve().stem} for file in fronts}
    used = set()
    for file, card in cards.items():
        deck = _deck(file)
        owners = [(deck, slug(_titled(_name(file)))), (deck, ""), (deck, "card"), (deck, slug(deck)), ("", "")]
        if back_file := next((backs[each] for each in owners if each in backs), None):
            card["back"] = kept[back_file]
            used.add(back_file)
    for file in (each for each in backs.values() if each not in used):
        cards[file] = {}
        items[file].change("it is the back of no card, so it is a card of its own")
    for file in (each for each in cards if len(_name(each)) > LONGEST_NAME):
        items[file].change(f"its name is cut to {LONGEST_NAME} letters")
    add_sandbox_cards(
        draft, [({"name": _titled(_name(f)), "face": kept[f]} | card, items[f]) for f, card in cards.items()]
    )


def _name(file: str) -> str:
    return PurePosixPath(stem_of(file)).name


def _deck(file: str) -> str:
    return str(PurePosixPath(file).parent).strip(".")


def add_sandbox_cards(draft: PackDraft, cards: Sequence[tuple[dict[str, str], Item]]) -> None:
    """Appends cards to a sandbox game's pieces, giving each an id."""
    old, new = draft.get(("pieces",), []), [card for card, _ in cards]
    ids_and_names.fill_in_ids(new, {each.get("id", "") for each in old} | RESERVED_IDS)
    draft.put(("pieces",), [*old, *new])
    for card, item in cards:
        item.became(claims.piece(card["id"]))
