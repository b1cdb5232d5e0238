"""Keeps what is slow to work out from a pack, whose content cannot be hashed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Content = TypeVar("Content")
Made = TypeVar("Made")


def for_latest_pack(make: Callable[[Content], Made]) -> Callable[[Content], Made]:
    latest: list[tuple[Content, Made]] = []

    @wraps(make)
    def again(pack: Content) -> Made:
        kept = latest[:1]  # The editor's checks run in a thread of their own.
        if not kept or kept[0][0] is not pack:
            latest[:] = kept = [(pack, make(pack))]
        return kept[0][1]

    return again
