"""What the games' checks of their packs share. A check yields each fault with the keys that lead to it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from dreadtable.packs.drawings import drawing_faults
from dreadtable.packs.faults import Faults, Keys
from dreadtable.packs.walking import walk
from dreadtable.table.components import Drawing

Content = TypeVar("Content")


def in_layers(pack: Content, *layers: Callable[[Content], Faults]) -> Faults:
    """Only the first layer to find anything, since each relies on those before."""
    return iter(next(filter(None, (list(layer(pack)) for layer in layers)), []))


def too_few(pack: object, fewest: Mapping[str, int]) -> Faults:
    """`fewest` gives the least number of entries for each section."""
    for section, count in fewest.items():
        if len(getattr(pack, section)) < count:
            yield (section,), f"A game needs at least {count} of these."


def in_parts(pack: Content, judge: Callable[[Content, Keys, Struct], Iterable[str]]) -> Faults:
    """What `judge` finds in each part, and what is wrong with each drawing."""
    for keys, part in walk(pack):
        causes = drawing_faults(part) if isinstance(part, Drawing) else judge(pack, keys, part)
        yield from ((keys, cause) for cause in causes)


def repeats(keys: Keys, field: str, entries: Sequence[object], taken: Sequence[object] = ()) -> Faults:
    """Each entry whose `field` an earlier entry has, or which is already `taken`."""
    seen = set(taken)
    for index, value in enumerate(getattr(entry, field) for entry in entries):
        if value in seen:
            yield (*keys, index, field), f"The {field} '{value}' is used twice."
        seen.add(value)


def repeated_ids(pack: object, *sections: str) -> Faults:
    for section in sections:
        yield from repeats((section,), "id", getattr(pack, section))


def located(keys: Keys, causes: Iterable[str]) -> Faults:
    """Causes that all belong to one place in the pack."""
    return ((keys, cause) for cause in causes)
