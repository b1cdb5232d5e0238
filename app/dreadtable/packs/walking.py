"""Visits every part of a pack's content, with the keys that lead to it, so that a check can name its line."""

from collections.abc import Iterator

from msgspec import Struct

from dreadtable.packs.faults import Keys


def walk(value: object, keys: Keys = ()) -> Iterator[tuple[Keys, Struct]]:
    """Every struct within a value, at any depth, with the keys that lead to it."""
    if isinstance(value, Struct):
        yield keys, value
        for field in value.__struct_fields__:
            if isinstance(part := getattr(value, field), Struct | tuple | dict) and part:
                yield from walk(part, (*keys, field))
    elif isinstance(value, tuple | dict):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk(part, (*keys, key))
