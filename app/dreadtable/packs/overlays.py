"""Lays one pack over another: whole sections, then `remove`, `replace`, `change` and `add`.

It works on YAML nodes, so that every value keeps its own file and line.
"""

import re
from collections.abc import Callable, Sequence

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from dreadtable.packs.converter import pairs
from dreadtable.packs.faults import BrokenPack, Fault, suggest
from dreadtable.packs.formats.yaml_nodes import fault_at
from dreadtable.packs.shapes import Shape

VERBS = ("remove", "replace", "change", "add")  # in the order that they are applied
IDENTITIES = ("id", "number", "name", "kind")  # the fields by which a path can name an entry of a list
MAP, SEQ, STR = (f"tag:yaml.org,2002:{name}" for name in ("map", "seq", "str"))

Pair = tuple[Node, Node]
Alter = Callable[[Node | None, Shape], Node | None]


def _refuse(node: Node, cause: str) -> BrokenPack:
    return BrokenPack([fault_at(node, cause)])


def _field(entry: Node, name: str) -> str:
    found = (v for k, v in entry.value if str(k.value).lower() == name) if isinstance(entry, MappingNode) else iter(())
    return str(next(found, ScalarNode(STR, "")).value)


def _position(node: SequenceNode, step: str, path: Node) -> int:
    """The index of the list entry that one step of a path names: by `#3`, or by one of IDENTITIES."""
    if re.fullmatch(r"#[0-9]{1,6}", step) and 1 <= int(step[1:]) <= len(node.value):
        return int(step[1:]) - 1
    for identity in IDENTITIES:
        found = [n for n, entry in enumerate(node.value) if _field(entry, identity).casefold() == step.casefold()]
        if len(found) == 1:
            return found[0]
    names = (next(filter(None, (_field(entry, each) for each in IDENTITIES)), "") for entry in node.value)
    raise _refuse(path, f"'{step}' does not name one entry there. {suggest(step, filter(None, names))}".strip())


def _altered(node: Node | None, shape: Shape, steps: Sequence[str], path: Node, alter: Alter) -> Node | None:
    """Applies `alter` at the end of a path. It copies, since the node may be built in, or shared through an alias."""
    if not steps:
        return alter(node, shape)
    if isinstance(node, SequenceNode) and shape.kind == "list":
        n = _position(node, steps[0], path)
        new = _altered(node.value[n], shape.inner(min(n, len(shape.items) - 1)), steps[1:], path, alter)
        return SequenceNode(SEQ, [*node.value[:n], *filter(None, [new]), *node.value[n + 1 :]], node.start_mark)
    if not isinstance(node, MappingNode) or shape.kind not in ("map", "record"):
        raise _refuse(path, f"There is nothing there for '{steps[0]}' to be part of.")
    name = steps[0] if shape.kind == "map" else shape.field_named(steps[0])
    if name is None:
        raise _refuse(path, f"'{steps[0]}' means nothing here. {suggest(steps[0], shape.fields)}")
    keys = [shape.field_named(str(key.value)) or key.value for key, _ in node.value]
    n = keys.index(name) if name in keys else len(keys)
    new = _altered(node.value[n][1] if name in keys else None, shape.inner(name), steps[1:], path, alter)
    pair = [(ScalarNode(STR, name, path.start_mark), new)] if new else []
    return MappingNode(MAP, [*node.value[:n], *pair, *node.value[n + 1 :]], node.start_mark)


def _verb(verb: str, given: Node) -> Alter:
    def alter(old: Node | None, shape: Shape) -> Node | None:
        if verb == "replace" or (old is None and verb == "add"):
            return given
        if old is None:
            raise _refuse(given, f"There is nothing there to {verb}.")
        if verb == "remove":
            return None
        if isinstance(old, SequenceNode) and verb == "add":
            more = given.value if isinstance(given, SequenceNode) else [given]
            return SequenceNode(SEQ, [*old.value, *more], given.start_mark)
        if not (isinstance(old, MappingNode) and isinstance(given, MappingNode)):
            raise _refuse(given, f"'{verb}' needs lines of the form 'name: value' here. Perhaps use 'replace'.")
        named = {shape.field_named(str(key.value)) or str(key.value) for key, _ in given.value if verb == "change"}
        kept = [pair for pair in old.value if (shape.field_named(str(pair[0].value)) or pair[0].value) not in named]
        return MappingNode(MAP, [*kept, *given.value], given.start_mark)

    return alter


def overlaid(base: MappingNode, shape: Shape, sections: Sequence[Pair]) -> MappingNode:
    """`base` with a pack's sections applied. A plain section replaces the old one, and then VERBS are applied."""
    faults: list[Fault] = []
    bare = MappingNode(MAP, [pair for pair in sections if str(pair[0].value).lower() not in VERBS])
    given = {name: (key, value) for name, key, value in pairs(bare, faults, shape)}
    kept = {shape.field_named(key.value) or key.value: (key, value) for key, value in base.value}
    root: Node | None = MappingNode(MAP, list((kept | given).values()), base.start_mark)
    for verb in VERBS:
        for _, section in (pair for pair in sections if str(pair[0].value).lower() == verb):
            for path, value in _operations(verb, section, faults):
                steps = [step.strip() for step in path.value.split("/")]
                try:
                    root = _altered(root, shape, steps, path, _verb(verb, value))
                except BrokenPack as broken:
                    faults += broken.faults
    if faults:
        raise BrokenPack(faults)
    assert isinstance(root, MappingNode)
    return root


def _operations(verb: str, section: Node, faults: list[Fault]) -> list[Pair]:
    """The paths and values that are listed under one verb."""
    if verb != "remove" and isinstance(section, MappingNode):
        return [(key, value) for _, key, value in pairs(section, faults)]
    if verb == "remove" and isinstance(section, SequenceNode) and all(isinstance(n, ScalarNode) for n in section.value):
        return [(path, path) for path in section.value]
    form = "list paths, like [ceremony/goad]" if verb == "remove" else "hold lines of the form 'path: value'"
    faults.append(fault_at(section, f"'{verb}' should {form}."))
    return []
