"""What a finished pack holds, read back from its files, in the terms in which the ledger's items claim it."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.reading import read
from dreadtable.packs.sources import Folder
from dreadtable.packs.trees import Tree
from dreadtable.packs.walking import walk
from dreadtable.table.setups import every_piece
from dreadtable.workshop.ledger import Holding
from dreadtable.workshop.workbook import Workbook, tree_with


def entry(deck: Keys, fields: Tree) -> Holding:
    """An entry of a deck, with exactly these fields."""
    return Holding("entry", json.dumps([deck, fields], sort_keys=True))


def piece(design: str) -> Holding:
    """One copy of a sandbox game's piece, on the table or in the box."""
    return Holding("piece", design)


def state(design: str) -> Holding:
    """A further face of a sandbox game's piece."""
    return Holding("state", design, shared=True)


def part_of(design: str) -> Holding:
    """Something that went into a sandbox game's piece, such as its text or a prototype."""
    return Holding("part", design, shared=True)


def laid(design: str) -> Holding:
    """One piece, pile, bag or note in a set-up."""
    return Holding("laid", design)


def any_laid(design: str) -> Holding:
    """Something that went into a piece, pile, bag or note in a set-up."""
    return Holding("laid", design, shared=True)


def topic(heading: str) -> Holding:
    """A part of How to play."""
    return Holding("topic", heading)


def picture(path: str) -> Holding:
    """A picture in the pack that some piece shows."""
    return Holding("picture", path, shared=True)


def file(name: str) -> Holding:
    return Holding("file", name)


def held_by(book: Workbook, content: Any, decks: tuple[Keys, ...] = ()) -> Counter[Holding]:
    """Of a pack that has been saved. `content` is what the check made of it, or None if it has faults."""
    pack = read(Folder(book.folder))
    saved, held = tree_with(pack) if decks else {}, Counter[Holding]()
    for keys in decks:
        deck = trees.at(saved, keys, [])
        held.update(entry(keys, each) for each in (deck.values() if isinstance(deck, dict) else deck))
    if content is None:
        held.update(map(picture, pack.manifest.faces.values()))
        return held
    shown = set(_pictures(content))
    held.update(picture(path) for path, key in book.pictures.items() if key in shown and pack.source.find(path))
    if not book.rules.refereed:
        for each in content.pieces:
            held[piece(each.id)] += each.count
            held[part_of(each.id)] += 1
            held[state(each.id)] += len(each.states)
        held.update(topic(each.heading) for each in content.help)
        for set_up in content.setups:
            for each in (each for pieces in set_up.places.values() for each in every_piece(pieces)):
                held.update((laid(each.piece), any_laid(each.piece)))
    return held


def _pictures(content: Any) -> Iterator[str]:
    for _, part in walk(content):
        for side in ("face", "back"):
            if isinstance(key := getattr(part, side, None), str):
                yield key
