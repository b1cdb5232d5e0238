"""Converts YAML nodes by a schema's types, never by YAML's own guesses, and keeps the line of each value.

So `no`, `010` and `1:30` are text wherever text is wanted, and no tag can build an object.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dreadtable.packs import icons, limits
from dreadtable.packs.faults import BrokenPack, Fault, Keys, Unknown, suggest
from dreadtable.packs.fields import Icon
from dreadtable.packs.formats.yaml_nodes import fault_at, is_blank
from dreadtable.packs.shapes import Shape

PROSE = ("name", "title", "text", "flavour")  # fields of free text, which are never respelled
TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def pairs(node: MappingNode, faults: list[Fault], shape: Shape | None = None) -> Iterable[tuple[str, Node, Node]]:
    """A mapping's entries, as name, key node and value node. A repeated name is added to `faults` and skipped."""
    seen: dict[str, Node] = {}
    for key, value in node.value:
        if not isinstance(key, ScalarNode):
            faults.append(fault_at(key, "A name should be plain text."))
        elif (name := (shape and shape.field_named(key.value)) or key.value) in seen:
            first = seen[name].start_mark
            elsewhere = "" if first.name == key.start_mark.name else f" of {first.name}"
            faults.append(fault_at(key, f"'{name}' is given twice. It is also on line {first.line + 1}{elsewhere}."))
        else:
            seen[name] = key
            yield name, key, value


class Converter:
    """Converts nodes to a schema's types. A value that cannot be converted becomes None, and is added to `faults`."""

    def __init__(self, picture: Callable[[ScalarNode], str]) -> None:
        """`picture` turns a node that names a picture into its key in the gallery."""
        self.picture = picture
        self.faults: list[Fault] = []
        self.nodes: dict[Keys, Node] = {}
        self._respelled: dict[Keys, str] = {}

    def respell(self, faults: Iterable[tuple[Keys, str]]) -> bool:
        """Finds names that are unknown only because of their letter case, for the next conversion to correct.

        Returns whether it found any new ones.
        """
        wanted: dict[tuple[Keys, str], str] = {}
        for keys, cause in faults:
            if isinstance(cause, Unknown):
                wanted[keys, cause.name] = {each.lower(): each for each in cause.known}.get(cause.name.lower(), "")
        before = len(self._respelled)
        for keys, node in self.nodes.items() if wanted else ():
            if isinstance(node, ScalarNode) and keys[-1] not in PROSE:
                for depth in range(len(keys) + 1):
                    if spelling := wanted.get((keys[:depth], node.value)):
                        self._respelled[keys] = spelling
        return len(self._respelled) > before

    def fault(self, node: Node, cause: str) -> None:
        self.faults.append(fault_at(node, cause))

    def locate(self, keys: Keys, cause: str) -> Fault:
        """A fault at the line of the value at `keys`, or of its nearest parent if it was not written."""
        while keys not in self.nodes:
            keys = keys[:-1]
        return fault_at(self.nodes[keys], cause)

    def convert(self, node: Node, shape: Shape, keys: Keys = (), name: str = "the file") -> Any:
        """The value of a node. `keys` lead to it from the root, and `name` is what a fault calls it."""
        self.nodes[keys] = node
        if len(self.nodes) > limits.VALUES:
            raise BrokenPack([fault_at(node, f"The pack is past the limit of {limits.VALUES:,} values.")])
        if shape.optional and is_blank(node):
            return None
        known = len(self.faults)
        value = self._convert(node, shape, keys, name)
        if shape.limits and len(self.faults) == known:
            try:
                msgspec.convert(value, shape.type)
            except msgspec.ValidationError:
                self.fault(node, f"'{name}' should be {shape.limits.description}.")
        return value

    def _convert(self, node: Node, shape: Shape, keys: Keys, name: str) -> Any:
        if not node.tag.startswith("tag:yaml.org,2002:") or "python" in node.tag:
            return self.fault(node, "Packs do not use YAML tags. Put the text in quotes.")
        if shape.kind == "list":
            return self._list(node, shape, keys, name)
        if shape.is_scalar:
            if isinstance(node, ScalarNode):
                return self._respelled.get(keys) or self._scalar(node, shape, name)
            return self.fault(node, f"'{name}' should be a single value.")
        if not isinstance(node, MappingNode):
            return self.fault(node, f"'{name}' should hold lines of the form 'name: value'.")
        if shape.kind == "map":
            found = pairs(node, self.faults)
            return {key: self.convert(value, shape.items[0], (*keys, key), key) for key, _, value in found}
        return self._record(node, shape, keys)

    def _list(self, node: Node, shape: Shape, keys: Keys, name: str) -> Any:
        if not isinstance(node, SequenceNode):
            return self.fault(node, f"'{name}' should be a list.")
        if shape.length and shape.length != len(node.value):
            return self.fault(node, f"'{name}' should list {shape.length} values.")
        return tuple(self.convert(item, shape.inner(n), (*keys, n), name) for n, item in enumerate(node.value))

    def _record(self, node: MappingNode, shape: Shape, keys: Keys) -> Any:
        fields, values, known = shape.fields, {}, len(self.faults)
        for name, key, value in pairs(node, self.faults, shape):
            if name in fields:
                values[name] = self.convert(value, fields[name].shape, (*keys, name), name)
            else:
                self.fault(key, f"'{name[:80]}' means nothing here. {suggest(name, fields)}")
        for name, field in fields.items():
            if field.required and name not in values:
                self.fault(node, f"'{name}' is missing.")
        return shape.type(**values) if len(self.faults) == known else None

    def _scalar(self, node: ScalarNode, shape: Shape, name: str) -> Any:
        text: str = node.value
        if shape.kind == "choice":
            if text.lower() in shape.choices:
                return text.lower()
            return self.fault(node, f"'{name}' cannot be '{text[:80]}'. {suggest(text, shape.choices)}")
        if shape.kind == "truth":
            if text.lower() in TRUTH:
                return TRUTH[text.lower()]
            return self.fault(node, f"'{name}' should be yes or no, not '{text[:80]}'.")
        if shape.kind in ("whole", "number"):
            whole = shape.kind == "whole"
            if re.fullmatch(r"[-+]?[0-9]{1,9}" + ("" if whole else r"(\.[0-9]*)?"), text):
                return int(text) if whole else float(text)
            wanted = "whole number" if whole else "number"
            return self.fault(node, f"'{name}' should be a {wanted}, not '{text[:80]}'.")
        if shape.type == Icon:
            return icons.normalised(text)
        if shape.kind == "picture" and text:
            try:
                return self.picture(node)
            except BrokenPack as broken:
                self.faults += broken.faults
        return text
