"""What is wrong with a user's file, and where."""

import difflib
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.table.words import listed

Keys = tuple[str | int, ...]
MOST_CHOICES = 40


class Fault(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class BrokenPack(DreadtableError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__("\n".join(map(str, self.faults)))


def suggest(word: str, known: Iterable[str]) -> str:
    choices = list(dict.fromkeys(known))
    if close := difflib.get_close_matches(word.lower()[:80], choices, 1):
        return f"Did you mean '{close[0]}'?"
    if len(choices) > MOST_CHOICES:
        choices[MOST_CHOICES:] = ["another"]
    return f"Use {listed(choices, 'or')}." if choices else ""


Faults = Iterator[tuple[Keys, str]]


Causes = Iterator[str]


class Unknown(str):
    """A cause from which the editor can offer what there is."""

    name: str
    known: list[str]

    @classmethod
    def of(cls, words: str, name: str, known: Iterable[str]) -> "Unknown":
        cause = cls(words)
        cause.name, cause.known = name, list(filter(None, known))
        return cause


def unknown(what: str, name: str, known: Collection[str]) -> Causes:
    if name not in known:
        yield Unknown.of(f"There is no {what} '{name}'. {suggest(name, known)}".strip(), name, known)
