"""Typed access to marks: the named values that lie on the table beside the pieces, such as the round.

A game declares each once, in its `rules/marks.py`. Their names are part of the save format. A mark that is 0 or empty
is not stored, so clearing one is the same as never having set it.
"""

from collections.abc import Iterable
from typing import Self

from dreadtable.table.draft import Draft


class Mark:
    def __init__(self, name: str) -> None:
        self.name = name

    def of(self, owner: object) -> Self:
        """One of a family of marks, such as each seat's: `name:owner`."""
        return type(self)(f"{self.name}:{owner}")

    def clear(self, play: Draft) -> None:
        play.mark(self.name, 0)


class NumberMark(Mark):
    def get(self, play: Draft) -> int:
        value = play.marks.get(self.name, 0)
        return value if isinstance(value, int) else 0

    def set(self, play: Draft, value: int) -> None:
        play.mark(self.name, value)

    def add(self, play: Draft, amount: int) -> None:
        play.mark(self.name, self.get(play) + amount)


class FlagMark(Mark):
    def get(self, play: Draft) -> bool:
        return self.name in play.marks

    def set(self, play: Draft, on: bool = True) -> None:
        play.mark(self.name, int(on))


class WordMark(Mark):
    def get(self, play: Draft) -> str:
        value = play.marks.get(self.name, "")
        return value if isinstance(value, str) else ""

    def set(self, play: Draft, word: str) -> None:
        play.mark(self.name, word)


class WordsMark(Mark):
    def get(self, play: Draft) -> tuple[str, ...]:
        value = play.marks.get(self.name, ())
        return value if isinstance(value, tuple) else ()

    def set(self, play: Draft, words: Iterable[str]) -> None:
        play.mark(self.name, tuple(words))

    def add(self, play: Draft, word: str) -> None:
        play.mark(self.name, (*self.get(play), word))


class NumbersMark(Mark):
    """Usually seats. They are stored as words."""

    def get(self, play: Draft) -> tuple[int, ...]:
        return tuple(map(int, play.words(self.name)))

    def set(self, play: Draft, numbers: Iterable[int]) -> None:
        play.mark(self.name, tuple(map(str, numbers)))

    def add(self, play: Draft, number: int) -> None:
        play.mark(self.name, (*play.words(self.name), str(number)))
