"""What is wrong with a user's file, and where."""

import difflib
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.table.words import listed

Keys = tuple[str | int, ...]  # the fields and indexes that lead to one part of a pack
MOST_CHOICES = 40


class Fault(NamedTuple):
    """One mistake in a user's file."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class BrokenPack(DreadtableError):
    """Carries every fault that was found, in order of file and line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def suggest(word: str, known: Iterable[str]) -> str:
    """Advice for an unknown word: the closest known one, or else a list of them."""
    choices = list(dict.fromkeys(known))
    if close := difflib.get_close_matches(word.lower()[:80], choices, 1):
        return f"Did you mean '{close[0]}'?"
    if len(choices) > MOST_CHOICES:
        choices[MOST_CHOICES:] = ["another"]
    return f"Use {listed(choices, 'or')}." if choices else ""


Faults = Iterator[tuple[Keys, str]]  # what a check yields: where each fault is, and its message
Causes = Iterator[str]  # messages only, for the caller to say where


class Unknown(str):
    """A fault's message about an unknown name. It carries the valid names, so that the editor can offer them."""

    name: str
    known: list[str]

    @classmethod
    def of(cls, words: str, name: str, known: Iterable[str]) -> "Unknown":
        cause = cls(words)
        cause.name, cause.known = name, list(filter(None, known))
        return cause


def unknown(what: str, name: str, known: Collection[str]) -> Causes:
    """Yields a message if `name` is not among the `known` names of a `what`."""
    if name not in known:
        yield Unknown.of(f"There is no {what} '{name}'. {suggest(name, known)}".strip(), name, known)
