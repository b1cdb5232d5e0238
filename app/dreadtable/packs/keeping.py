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
        if not latest or latest[0][0] is not pack:
            latest[:] = [(pack, make(pack))]
        return latest[0][1]

    return again
