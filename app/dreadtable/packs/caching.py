"""Caches a slow function of a pack's content, which cannot be hashed and so cannot use `functools.cache`."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Content = TypeVar("Content")
Made = TypeVar("Made")


def for_latest_pack(make: Callable[[Content], Made]) -> Callable[[Content], Made]:
    """A decorator that remembers the result for the last content object that it was called with."""
    latest: list[tuple[Content, Made]] = []

    @wraps(make)
    def again(pack: Content) -> Made:
        kept = latest[:1]  # Copied, since the editor's checks call this from another thread.
        if not kept or kept[0][0] is not pack:
            latest[:] = kept = [(pack, make(pack))]
        return kept[0][1]

    return again
