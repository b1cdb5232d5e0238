"""Converts YAML nodes by a schema's types, never by YAML's own guesses, and keeps the line of each value.

So `no`, `010` and `1:30` are text wherever text is wanted, and no tag can build an object.
"""

import difflib
import re
import types
from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dreadtable.table.words import listed

Keys = tuple[str | int, ...]
DEEPEST = 20
MOST_VALUES = 500_000  # aliases can make a few lines stand for billions of values
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Fault(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class TooLarge(Exception):
    pass


def suggest(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    close = difflib.get_close_matches(word.lower(), choices, 1)
    return f"Did you mean '{close[0]}'?" if close else f"Use {listed(choices, 'or')}."


class Converter:
    """A value that cannot be converted comes back as None, with a fault recorded."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.lines: dict[Keys, tuple[str, int]] = {}

    def fault(self, node: Node, cause: str) -> None:
        self.faults.append(Fault(node.start_mark.name, node.start_mark.line + 1, cause))

    def locate(self, keys: Keys) -> tuple[str, int]:
        while keys not in self.lines:
            keys = keys[:-1]
        return self.lines[keys]

    def convert(self, node: Node, wanted: Any, keys: Keys = ()) -> Any:
        self.lines[keys] = node.start_mark.name, node.start_mark.line + 1
        if len(keys) > DEEPEST or len(self.lines) > MOST_VALUES:
            self.fault(node, "This nests too deeply, or holds too much.")
            raise TooLarge
        origin, arguments = get_origin(wanted), get_args(wanted)
        name = next((key for key in reversed(keys) if isinstance(key, str)), "the file")
        if origin is Annotated:
            return self._constrained(node, wanted, keys, name)
        if origin in (Union, types.UnionType):
            blank = isinstance(node, ScalarNode) and node.tag.endswith(":null")
            return None if blank else self.convert(node, arguments[0], keys)
        if origin is tuple:
            return self._list(node, arguments, keys, name)
        if origin is dict or (isinstance(wanted, type) and issubclass(wanted, msgspec.Struct)):
            if not isinstance(node, MappingNode):
                return self.fault(node, f"'{name}' should hold lines of the form 'name: value'.")
            if origin is dict:
                return {key: self.convert(value, arguments[1], (*keys, key)) for key, _, value in self._pairs(node)}
            return self._struct(node, wanted, keys)
        if not isinstance(node, ScalarNode):
            return self.fault(node, f"'{name}' should be a single value.")
        return self._scalar(node, wanted, name)

    def _constrained(self, node: Node, wanted: Any, keys: Keys, name: str) -> Any:
        base, limits = get_args(wanted)[:2]
        known = len(self.faults)
        value = self.convert(node, base, keys)
        if len(self.faults) == known:
            try:
                msgspec.convert(value, wanted)
            except msgspec.ValidationError:
                self.fault(node, f"'{name}' should be {limits.description}.")
        return value

    def _list(self, node: Node, arguments: tuple[Any, ...], keys: Keys, name: str) -> Any:
        if not isinstance(node, SequenceNode):
            return self.fault(node, f"'{name}' should be a list.")
        kinds = arguments[:1] * len(node.value) if arguments[-1] is Ellipsis else arguments
        if len(kinds) != len(node.value):
            return self.fault(node, f"'{name}' should list {len(kinds)} values.")
        return tuple(self.convert(item, kinds[index], (*keys, index)) for index, item in enumerate(node.value))

    def _pairs(self, node: MappingNode) -> Iterable[tuple[str, Node, Node]]:
        seen: dict[str, Node] = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                self.fault(key, "A name should be plain text.")
            elif key.value in seen:
                first = seen[key.value].start_mark
                elsewhere = "" if first.name == key.start_mark.name else f" of {first.name}"
                self.fault(key, f"'{key.value}' is given twice. It is also on line {first.line + 1}{elsewhere}.")
            else:
                seen[key.value] = key
                yield key.value, key, value

    def _struct(self, node: MappingNode, wanted: type[msgspec.Struct], keys: Keys) -> Any:
        fields = _fields(wanted)
        values, known = {}, len(self.faults)
        for name, key, value in self._pairs(node):
            if name in fields:
                values[fields[name].name] = self.convert(value, fields[name].type, (*keys, name))
            else:
                self.fault(key, f"'{name}' means nothing here. {suggest(name, fields)}")
        for name, field in fields.items():
            if field.required and field.name not in values:
                self.fault(node, f"'{name}' is missing.")
        return wanted(**values) if len(self.faults) == known else None

    def _scalar(self, node: ScalarNode, wanted: Any, name: str) -> Any:
        text: str = node.value
        if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
            return self.fault(node, "Packs do not use YAML tags. Put the text in quotes.")
        if get_origin(wanted) is Literal:
            if text.lower() in get_args(wanted):
                return text.lower()
            return self.fault(node, f"'{name}' cannot be '{text}'. {suggest(text, get_args(wanted))}")
        if wanted is bool:
            if text.lower() in TRUTH:
                return TRUTH[text.lower()]
            return self.fault(node, f"'{name}' should be yes or no, not '{text}'.")
        if wanted in (int, float):
            if re.fullmatch(r"[-+]?[0-9]{1,9}" + (r"(\.[0-9]*)?" if wanted is float else ""), text):
                return wanted(text)
            return self.fault(node, f"'{name}' should be a {'whole ' if wanted is int else ''}number, not '{text}'.")
        return text


_known_fields: dict[type, dict[str, msgspec.structs.FieldInfo]] = {}


def _fields(struct: type[msgspec.Struct]) -> dict[str, msgspec.structs.FieldInfo]:
    if struct not in _known_fields:
        _known_fields[struct] = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    return _known_fields[struct]
