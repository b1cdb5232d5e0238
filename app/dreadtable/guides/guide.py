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
    """One topic of How to play, and the things in the game that link to it."""

    id: str
    title: str
    text: str
    ruling: str = ""  # what we decided, where the rulebook is silent
    rules: tuple[str, ...] = ()  # patterns of the rule keys of the refusals that it explains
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
    """One tip of a guided game. It shows the first time that all its conditions hold, or at once if it has none."""

    id: str
    title: str
    text: str
    # What it points at: prompt, stage, board, figure or log; or a name after one of the prefixes
    # panel:, place:, caption:, piece:, option: and button:. It must be in sight with no sheet open.
    point: tuple[str, ...]
    entry: str = ""
    prompt: tuple[str, ...] = ()  # a person is being asked one of these kinds
    option: tuple[str, ...] = ()  # one of these is on offer
    said: str = ""  # a regular expression, found in a recent line of the log
    seen: tuple[str, ...] = ()  # a kind of piece, or a design, is on the board
    until: tuple[str, ...] = ()  # in the tour, what ends it: a kind of hand edit, `view`, `undo` or `mode`


class FirstGame(Struct, frozen=True, forbid_unknown_fields=True):
    """How the guided game is set up."""

    about: str
    seats: int
    players: str  # as `--bot` takes them
    seed: int
    scenario: str | None = None
    options: Mapping[str, str] = {}
    game: str = ""  # when it is not the guide's own
    mode: str = "enforce"


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    """A statistic shown when the game ends: how many log lines match `said`, or the sum of the numbers it captures."""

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
    epilogues: Mapping[str, str] = {}  # closing text for endings that have none, by a pattern of the ending

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    def entry(self, name: str) -> Entry | None:
        return next((each for each in self.entries if each.id == name), None)


def matches_any(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def look_up(name: str, table: Mapping[str, T]) -> T | None:
    """The value for that exact name, or else for the first pattern that matches it."""
    return table.get(name) or next((value for pattern, value in table.items() if fnmatchcase(name, pattern)), None)


def read(name: str, shape: type[T]) -> T:
    """Reads content/guides/NAME.yaml. A missing file gives the defaults, since a game need not have a guide."""
    path = bundled("content") / "guides" / f"{name}.yaml"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return msgspec.convert(yaml.load(path.read_bytes(), loader) if path.exists() else {}, shape)


@cache
def guide_of(game: str) -> Guide:
    return read(game, Guide)
