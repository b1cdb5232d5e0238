"""Describes a pack's types in one way for everything that needs them: the reader, schemas, forms and spreadsheets."""

import re
import types
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec

from dreadtable.table.skins import PICTURE

Kind = Literal["text", "whole", "number", "truth", "choice", "picture", "list", "map", "record"]
_SCALARS: dict[Any, Kind] = {str: "text", int: "whole", float: "number", bool: "truth"}


class Field(NamedTuple):
    shape: "Shape"
    required: bool
    default: object


@dataclass(frozen=True)
class Shape:
    """The type of one value in a pack. The kinds `whole` and `truth` are int and bool, and a `record` is a struct."""

    kind: Kind
    type: Any  # the annotation, including its limits
    limits: msgspec.Meta | None = None
    optional: bool = False
    choices: tuple[str, ...] = ()
    items: "tuple[Shape, ...]" = ()  # the shape of a list's or map's items: one for each, if `length` is fixed
    length: int = 0

    @property
    def fields(self) -> dict[str, Field]:
        return _fields(self.type) if self.kind == "record" else {}

    @property
    def is_scalar(self) -> bool:
        return self.kind not in ("list", "map", "record")

    def field_named(self, written: str) -> str | None:
        """The field that a user means, who may write it in any letter case, with spaces or hyphens for underscores."""
        name = re.sub(r"[\s-]+", "_", written.strip().lower())
        return name if name in self.fields else None

    def inner(self, key: str | int) -> "Shape":
        """The shape of one field or item."""
        if self.kind == "record":
            return self.fields[str(key)].shape
        return self.items[int(key) if self.length else 0]

    def at(self, keys: tuple[str | int, ...]) -> "Shape":
        """The shape of the part that `keys` lead to."""
        return self.inner(keys[0]).at(keys[1:]) if keys else self


def shape_of(wanted: Any) -> Shape:
    """The shape of a type annotation."""
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        kind = "picture" if arguments[1].title == PICTURE else shape_of(arguments[0]).kind
        return replace(shape_of(arguments[0]), kind=kind, type=wanted, limits=arguments[1])
    if origin in (Union, types.UnionType):
        return replace(shape_of(arguments[0]), optional=True)
    if origin is Literal:
        return Shape("choice", wanted, choices=arguments)
    if origin is tuple and arguments[-1] is Ellipsis:
        return Shape("list", wanted, items=(shape_of(arguments[0]),))
    if origin is tuple:
        return Shape("list", wanted, items=tuple(map(shape_of, arguments)), length=len(arguments))
    if origin is dict:
        return Shape("map", wanted, items=(shape_of(arguments[1]),))
    return Shape(_SCALARS.get(wanted, "record"), wanted)


@cache
def _fields(struct: type[msgspec.Struct]) -> dict[str, Field]:
    derived = getattr(struct, "derived", ())
    return {
        field.name: Field(
            shape_of(field.type),
            field.required,
            field.default_factory() if field.default_factory is not msgspec.NODEFAULT else field.default,
        )
        for field in msgspec.structs.fields(struct)
        if field.name not in derived
    }
