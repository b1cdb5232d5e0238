"""Looks up entries of How to play: by rule, prompt, piece or keyword, or by a search."""

import re
from collections.abc import Iterable, Iterator

from dreadtable.guides.guide import Entry, Guide, Sign, matches_any
from dreadtable.table.words import plain, runs


def for_rule(guide: Guide, rule: str) -> list[Entry]:
    return [entry for entry in guide.entries if matches_any(rule, entry.rules)]


def for_prompt(guide: Guide, kind: str) -> list[Entry]:
    return [entry for entry in guide.entries if matches_any(kind, entry.prompts)]


def for_piece(guide: Guide, kind: str, design: str) -> list[Entry]:
    """The entries about a piece: first those for its design, then those for its kind."""
    return [entry for name in (design, kind) for entry in guide.entries if name and matches_any(name, entry.pieces)]


def icons_in(guide: Guide, markup: str) -> dict[str, Sign]:
    """The meaning of each icon in a text, by the icon's name."""
    return {run.text: guide.icons[run.text] for run in runs(markup) if run.style == "icon" and run.text in guide.icons}


def for_words(guide: Guide, markup: str) -> Iterator[Entry]:
    """The entries that explain a text: first its keywords, then its icons."""
    text = plain(markup)
    yield from (
        e for e in guide.entries if any(re.search(rf"\b{re.escape(word)}(?![a-z]{{3}})", text) for word in e.words)
    )
    yield from filter(None, (guide.entry(sign.entry) for sign in icons_in(guide, markup).values()))


def first_sentence(entry: Entry) -> str:
    return re.split(r"(?<=[.!?]) (?=[A-Z*{])|\n", entry.text)[0]


def search(entries: Iterable[Entry], query: str) -> list[Entry]:
    """The entries that contain every word of the query. Matches in the title come first, then matches in keywords."""
    words = query.casefold().split()

    def has(*texts: str) -> bool:
        return all(word in plain(" ".join(texts)).casefold() for word in words)

    def ruling(entry: Entry) -> str:
        return f"our ruling {entry.ruling}" if entry.ruling else ""

    found = [entry for entry in entries if has(entry.title, entry.text, *entry.words, ruling(entry))]
    return sorted(found, key=lambda entry: (not has(entry.title), not has(*entry.words)))
