"""Finds the entries of a reference that explain something, and those that a search means."""

import re
from collections.abc import Iterable, Iterator

from dreadtable.guides.guide import Entry, Guide, Sign, fits
from dreadtable.table.words import plain, runs


def for_rule(guide: Guide, rule: str) -> list[Entry]:
    return [entry for entry in guide.entries if fits(rule, entry.rules)]


def for_prompt(guide: Guide, kind: str) -> list[Entry]:
    return [entry for entry in guide.entries if fits(kind, entry.prompts)]


def for_piece(guide: Guide, kind: str, design: str) -> list[Entry]:
    return [entry for name in (design, kind) for entry in guide.entries if name and fits(name, entry.pieces)]


def icons_in(guide: Guide, markup: str) -> dict[str, Sign]:
    return {run.text: guide.icons[run.text] for run in runs(markup) if run.style == "icon" and run.text in guide.icons}


def for_words(guide: Guide, markup: str) -> Iterator[Entry]:
    """Its keywords, then its icons."""
    text = plain(markup)
    yield from (
        e for e in guide.entries if any(re.search(rf"\b{re.escape(word)}(?![a-z]{{3}})", text) for word in e.words)
    )
    yield from filter(None, (guide.entry(sign.entry) for sign in icons_in(guide, markup).values()))


def gist(entry: Entry) -> str:
    return re.split(r"(?<=[.!?]) (?=[A-Z*{])|\n", entry.text)[0]


def search(entries: Iterable[Entry], query: str) -> list[Entry]:
    """Those with every word, the ones that are named by it first."""
    words = query.casefold().split()

    def has(*texts: str) -> bool:
        return all(word in plain(" ".join(texts)).casefold() for word in words)

    found = [e for e in entries if has(e.title, e.text, *e.words, f"our ruling {e.ruling}" * bool(e.ruling))]
    return sorted(found, key=lambda entry: (not has(entry.title), not has(*entry.words)))
