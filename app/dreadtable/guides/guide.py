"""A game's guide, from content/guides/GAME.yaml. A pattern is a name in which `*` stands for anything."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from typing import Literal, TypeVar

import msgspec
import yaml
from msgspec import Struct

from dreadtable.folders import bundled

T = TypeVar("T")
TOUR = "tour"  # the sandbox's guide


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    text: str
    ruling: str = ""  # what is ours, where the rulebook is silent
    rules: tuple[str, ...] = ()  # patterns of the keys that refusals give
    prompts: tuple[str, ...] = ()  # patterns of the kinds of prompt that it explains
    pieces: tuple[str, ...] = ()  # patterns of the kinds of piece, or of designs
    words: tuple[str, ...] = ()  # keywords, as cards print them


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    entries: tuple[Entry, ...]


class Sign(Struct, frozen=True, array_like=True):
    """What an icon, a track or a number means."""

    entry: str
    says: str


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """It is due the first time that all its conditions hold. With none, it opens the game."""

    id: str
    title: str
    text: str
    point: tuple[str, ...]  # at: prompt, stage, board, log, or panel:, place:, caption:, piece:, option:, button:
    entry: str = ""
    prompt: tuple[str, ...] = ()  # a person is being asked one of these kinds
    option: tuple[str, ...] = ()  # one of these is on offer
    said: str = ""  # a regular expression, found in a recent line of the log
    seen: tuple[str, ...] = ()  # a kind of piece, or a design, is on the board
    until: tuple[str, ...] = ()  # in the tour, what ends it: a kind of hand edit, `view`, `undo` or `mode`


class FirstGame(Struct, frozen=True, forbid_unknown_fields=True):
    about: str
    seats: int
    players: str  # as `--bot` takes them
    seed: int
    scenario: str | None = None
    options: Mapping[str, str] = {}
    game: str = ""  # when it is not the guide's own
    mode: str = "enforce"


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    """A figure for the ending: the lines of the log that match, or the sum of the first number that each captures."""

    label: str
    icon: str
    said: str
    by: Literal["lines", "sum"] = "lines"


class Guide(Struct, frozen=True, forbid_unknown_fields=True):
    sections: tuple[Section, ...] = ()
    icons: Mapping[str, Sign] = {}
    places: Mapping[str, Sign] = {}  # by pattern
    captions: Mapping[str, Sign] = {}  # by pattern
    first_game: FirstGame | None = None
    lessons: tuple[Lesson, ...] = ()
    tallies: tuple[Tally, ...] = ()
    epilogues: Mapping[str, str] = {}  # by a pattern of endings whose own text is only a verdict

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    def entry(self, name: str) -> Entry | None:
        return next((each for each in self.entries if each.id == name), None)


def fits(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def looked_up(name: str, table: Mapping[str, T]) -> T | None:
    return table.get(name) or next((value for pattern, value in table.items() if fnmatchcase(name, pattern)), None)


def read(name: str, shape: type[T]) -> T:
    """A game need have no guide."""
    path = bundled("content") / "guides" / f"{name}.yaml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return msgspec.convert(yaml.load(path.read_bytes(), loader) if path.exists() else {}, shape)


@cache
def guide_of(game: str) -> Guide:
    return read(game, Guide)
