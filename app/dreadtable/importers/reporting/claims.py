"""The kinds of thing that an item can claim to have become, and a count of those that a saved pack really holds."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from dreadtable.importers.reporting.ledger import Claim
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.reading import read
from dreadtable.packs.sources import Folder
from dreadtable.packs.trees import Tree
from dreadtable.packs.walking import walk
from dreadtable.table.setups import every_piece
from dreadtable.workshop.pack_draft import PackDraft, tree_with


def entry(deck: Keys, fields: Tree) -> Claim:
    """An entry of a deck, with exactly these fields."""
    return Claim("entry", json.dumps([deck, fields], sort_keys=True))


def piece(design: str) -> Claim:
    """One copy of a sandbox game's piece, on the table or in the box."""
    return Claim("piece", design)


def state(design: str) -> Claim:
    """A further face of a sandbox game's piece."""
    return Claim("state", design, shared=True)


def part_of(design: str) -> Claim:
    """Something that went into a sandbox game's piece, such as its text or a prototype."""
    return Claim("part", design, shared=True)


def laid(design: str) -> Claim:
    """One piece, pile, bag or note in a set-up."""
    return Claim("laid", design)


def any_laid(design: str) -> Claim:
    """Something that went into a piece, pile, bag or note in a set-up."""
    return Claim("laid", design, shared=True)


def topic(heading: str) -> Claim:
    """A part of How to play."""
    return Claim("topic", heading)


def picture(path: str) -> Claim:
    """A picture in the pack that some piece shows."""
    return Claim("picture", path, shared=True)


def file(name: str) -> Claim:
    """A file that was copied as it was."""
    return Claim("file", name)


def contents_of(draft: PackDraft, content: Any, decks: tuple[Keys, ...] = ()) -> Counter[Claim]:
    """Counts what a saved pack holds. `content` is the result of checking it, or None if it has faults."""
    pack = read(Folder(draft.folder))
    saved, held = tree_with(pack) if decks else {}, Counter[Claim]()
    for keys in decks:
        deck = trees.at(saved, keys, [])
        held.update(entry(keys, each) for each in (deck.values() if isinstance(deck, dict) else deck))
    if content is None:
        held.update(map(picture, pack.manifest.faces.values()))
        return held
    shown = set(_pictures(content))
    held.update(picture(path) for path, key in draft.pictures.items() if key in shown and pack.source.find(path))
    if not draft.rules.refereed:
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
