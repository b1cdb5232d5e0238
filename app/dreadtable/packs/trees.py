"""Trees: a pack's content as plain lists, dicts and strings, which is how the editor and the importers hold it.

A tree may be unfinished or wrong. It is never changed in place.
"""

import re
from collections.abc import Callable
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dreadtable.packs.converter import pairs
from dreadtable.packs.faults import BrokenPack, Fault, Keys
from dreadtable.packs.formats.yaml_nodes import is_blank
from dreadtable.packs.overlays import MAP, SEQ, STR
from dreadtable.packs.shapes import Shape

Tree = Any  # str, list[Tree] or dict[str, Tree]
FLOW_WIDTH = 100
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_PLAIN = {"int": r"-?[1-9][0-9]*|0", "float": r"-?(0|[1-9][0-9]*)\.[0-9]+", "bool": "true|false"}


def inner(shape: Shape | None, key: str | int) -> Shape | None:
    """The shape of one field or item, or None if the shape has no such part."""
    if shape is None or shape.is_scalar or isinstance(key, int) != (shape.kind == "list"):
        return None
    if (shape.kind == "record" and key not in shape.fields) or (shape.length and int(key) >= shape.length):
        return None
    return shape.inner(key)


def tree_of(node: Node, shape: Shape | None) -> Tree:
    """A YAML node as a tree, with field names and choices in their standard spelling."""
    if isinstance(node, SequenceNode):
        return [tree_of(item, inner(shape, n)) for n, item in enumerate(node.value)]
    if not isinstance(node, MappingNode):
        return node.value.lower() if shape and shape.kind == "choice" else node.value
    faults: list[Fault] = []
    found = [(name, value, inner(shape, name)) for name, _, value in pairs(node, faults, shape)]
    if faults:
        raise BrokenPack(faults)
    return {name: tree_of(value, own) for name, value, own in found if not (own and own.optional and is_blank(value))}


def plain_tree(value: object) -> Tree:
    """The result of `msgspec.to_builtins`, as a tree."""
    if isinstance(value, dict):
        return {key: plain_tree(each) for key, each in value.items() if each is not None}
    if isinstance(value, list | tuple):
        return list(map(plain_tree, value))
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def node_of(tree: Tree, mark: Callable[[Keys], yaml.Mark], keys: Keys = ()) -> Node:
    """A tree as YAML nodes. `mark` gives the position to report for the part at each keys."""
    if isinstance(tree, dict):
        parts = [
            (ScalarNode(STR, key, mark((*keys, key))), node_of(each, mark, (*keys, key))) for key, each in tree.items()
        ]
        return MappingNode(MAP, parts, mark(keys))
    if isinstance(tree, list):
        return SequenceNode(SEQ, [node_of(each, mark, (*keys, n)) for n, each in enumerate(tree)], mark(keys))
    return ScalarNode(STR, tree, mark(keys))


def _output_node(tree: Tree, flow: bool, top: bool = False) -> Node:
    """A node that is styled for writing. With `flow`, or if it is short, it goes on one line."""
    if isinstance(tree, str):
        tag = next((f"tag:yaml.org,2002:{n}" for n, form in _PLAIN.items() if re.fullmatch(form, tree)), STR)
        return ScalarNode(tag, tree, style=('"' if flow else "|") if "\n" in tree else None)
    flow = flow or (not top and _fits(tree, [FLOW_WIDTH]))
    if isinstance(tree, list):
        return SequenceNode(SEQ, [_output_node(each, flow) for each in tree], flow_style=flow)
    return MappingNode(
        MAP, [(_output_node(k, True), _output_node(each, flow)) for k, each in tree.items()], flow_style=flow
    )


def _fits(tree: Tree, room: list[int]) -> bool:
    """Whether a tree fits on one line. `room` holds the characters that are left, and is counted down."""
    if isinstance(tree, str):
        room[0] -= len(tree) + 2
        return room[0] > 0 and "\n" not in tree
    room[0] -= 2
    parts = tree if isinstance(tree, list) else (*tree, *tree.values())
    return room[0] > 0 and all(_fits(part, room) for part in parts)


def to_yaml(tree: Tree, one_line: bool = False) -> str:
    text: str = yaml.serialize(
        _output_node(tree, one_line, True), Dumper=_Dumper, allow_unicode=True, width=10**6 if one_line else 120
    )
    return text.strip() if one_line else text


def at(tree: Tree, keys: Keys, otherwise: Tree = None) -> Tree:
    """The part that `keys` lead to, or `otherwise`."""
    for key in keys:
        if not (key in tree if isinstance(tree, dict) else isinstance(tree, list) and key in range(len(tree))):
            return otherwise
        tree = tree[key]
    return tree


def with_value(tree: Tree, keys: Keys, value: Tree) -> Tree:
    """A copy of the tree with `value` at `keys`, or without that part if `value` is None.

    Missing parents are created, and an index just past the end of a list appends to it.
    """
    if not keys:
        return value
    key, changed = keys[0], with_value(at(tree, keys[:1]), keys[1:], value)
    if isinstance(key, int):
        entries = tree if isinstance(tree, list) else []
        return [*entries[:key], *([] if changed is None else [changed]), *entries[key + 1 :]]
    merged = {**(tree if isinstance(tree, dict) else {}), key: changed}
    return {name: each for name, each in merged.items() if each is not None}


def title_of(entry: Tree) -> str:
    """What a person would call an entry of a list."""
    if not isinstance(entry, dict):
        return entry if isinstance(entry, str) else ", ".join(map(title_of, entry))
    named = next((entry[key] for key in ("name", "title", "heading", "id") if entry.get(key)), None)
    if isinstance(named, str):
        return named
    return ", ".join(filter(None, (title_of(each) for each in list(entry.values())[:4])))
