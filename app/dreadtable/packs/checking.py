"""What the games' checks of their packs share."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import TypeVar

from msgspec import Struct

from dreadtable.packs.drawings import drawing_faults
from dreadtable.packs.faults import Keys, suggest
from dreadtable.packs.walking import walk
from dreadtable.table.components import Drawing

Content = TypeVar("Content")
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


def in_layers(pack: Content, *layers: Callable[[Content], Faults]) -> Faults:
    """Only the first layer to find anything, since each relies on those before."""
    return iter(next(filter(None, (list(layer(pack)) for layer in layers)), []))


def too_few(pack: object, fewest: Mapping[str, int]) -> Faults:
    for section, count in fewest.items():
        if len(getattr(pack, section)) < count:
            yield (section,), f"A game needs at least {count} of these."


def in_parts(pack: Content, judge: Callable[[Content, Keys, Struct], Iterable[str]]) -> Faults:
    """What `judge` finds in each part, and what is wrong with each drawing."""
    for keys, part in walk(pack):
        causes = drawing_faults(part) if isinstance(part, Drawing) else judge(pack, keys, part)
        yield from ((keys, cause) for cause in causes)
