"""Option ids that carry values, such as `give:lantern:2`. They are written and parsed here, and nowhere else.

A game declares each kind once, in its `rules/option_ids.py`:

    class Give(OptionId, frozen=True, tag="give"):
        card: str
        seat: int

`Give("lantern", 2).id` is then the id, and `Give.parse` gives the values back.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple, fields


class OptionId(Struct, frozen=True, gc=False):
    """Its fields are `str` or `int`, and only the last may contain a colon."""

    @property
    def id(self) -> str:
        return _written(type(self), astuple(self))

    @classmethod
    def match(cls, option: str) -> Self | None:
        """None if the option is of another kind."""
        prefix, converters = _form(cls)
        if not option.startswith(prefix):
            return None
        parts = option[len(prefix) :].split(":", len(converters) - 1)
        if len(parts) != len(converters):
            return None
        return cls(*[convert(part) for convert, part in zip(converters, parts, strict=True)])

    @classmethod
    def parse(cls, option: str) -> Self:
        parsed = cls.match(option)
        if parsed is None:
            raise ValueError(f"'{option}' is not an option of the kind {cls.__name__}")
        return parsed

    @classmethod
    def among(cls, options: Iterable[str]) -> list[Self]:
        """Those of this kind, in their order."""
        prefix, _ = _form(cls)
        return [parsed for option in options if option.startswith(prefix) and (parsed := cls.match(option))]


@cache
def _form(kind: type[OptionId]) -> tuple[str, tuple[Callable[[str], object], ...]]:
    return f"{kind.__struct_config__.tag}:", tuple(field.type for field in fields(kind))


def _written(kind: type[OptionId], values: tuple[object, ...]) -> str:
    return _form(kind)[0] + (str(values[0]) if len(values) == 1 else ":".join(map(str, values)))
