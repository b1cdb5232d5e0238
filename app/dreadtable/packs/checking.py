"""What the games' checks of their packs share."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

from dreadtable.packs.nodes import Keys, suggest

Content = TypeVar("Content")
Faults = Iterator[tuple[Keys, str]]
Causes = Iterator[str]


def unknown(what: str, name: str, known: Collection[str]) -> Causes:
    if name not in known:
        yield f"There is no {what} '{name}'. {suggest(name, known) if known else ''}".strip()


def in_layers(pack: Content, *layers: Callable[[Content], Faults]) -> Faults:
    """Only the first layer to find anything, since each relies on those before."""
    return iter(next(filter(None, (list(layer(pack)) for layer in layers)), []))
