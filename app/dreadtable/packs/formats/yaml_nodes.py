"""Parses YAML into nodes, which remember their file and line, so that a fault can name them."""

import io
from typing import Any

import yaml

from dreadtable.packs import limits
from dreadtable.packs.faults import BrokenPack, Fault

# Characters that often make YAML invalid without being noticed, and the advice for each.
LOOKALIKES = {
    "\t": "Indent with spaces, not tabs.",
    "\u00a0": "There is a no-break space here: retype it as a plain one.",
    "```": "Remove the ``` lines.",
}
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def mark(file: str, line: int = 1) -> yaml.Mark:
    """A position for a node that we make ourselves."""
    return yaml.Mark(file, 0, line - 1, 0, None, 0)


def fault_at(node: yaml.Node, cause: str) -> Fault:
    return Fault(node.start_mark.name, node.start_mark.line + 1, cause)


def is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.tag.endswith(":null")


def parse_yaml(file: str, text: str) -> yaml.Node | None:
    """The root node, or None for an empty file. Raises `BrokenPack` if it is invalid or past a limit."""
    stream = io.StringIO(text)
    stream.name = file
    try:
        _check_limits(file, text)
        root: yaml.Node | None = yaml.compose(stream, _Loader)
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed lines later; the context mark is where it opened.
        where, opened = error.problem_mark or error.context_mark, error.context_mark
        context = f" ({error.context}, from line {opened.line + 1})" if error.context and opened else ""
        line = min(where.line + 1 if where else 1, len(text.splitlines()) or 1)
        written = "".join(text.splitlines()[max(0, line - 2) : line])
        hint = "".join(f" {advice}" for sign, advice in LOOKALIKES.items() if sign in written)
        raise BrokenPack([Fault(file, line, f"This is not valid YAML: {error.problem}{context}.{hint}")]) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise BrokenPack([Fault(file, line, "This holds a control character, which is not text.")]) from error
    except UnicodeError as error:
        raise BrokenPack([Fault(file, 1, "This holds an escape that is not a character.")]) from error
    return root


def sections(file: str, text: str) -> list[tuple[yaml.Node, yaml.Node]]:
    """A file's top-level keys and values."""
    root = parse_yaml(file, text)
    if root is None or is_blank(root):
        return []
    if not isinstance(root, yaml.MappingNode):
        raise BrokenPack([fault_at(root, "A file starts with a section, like 'rooms:'.")])
    return list(root.value)


def _check_limits(file: str, text: str) -> None:
    """Checks depth and size before the recursive parser sees the text. An alias counts as everything it stands for."""
    values = aliases = 0
    opened: list[list[Any]] = []  # each collection's anchor, the values before it, and the depth reached inside
    anchors: dict[str, tuple[int, int]] = {}  # values and height
    for event in yaml.parse(text, _Loader):
        depth, anchor = len(opened), getattr(event, "anchor", None)
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append([anchor, values, depth + 1])
            values, depth = values + 1, depth + 1
            anchors[anchor or ""] = 0, limits.DEEPEST + 1  # until it ends, an alias to it would be endless
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, depth = opened.pop()
            anchors[anchor or ""] = values - before, depth - len(opened)
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(anchor or "", (1, 0))
            values, depth, aliases = values + size, depth + height, aliases + 1
        else:
            values += 1
        if opened:
            opened[-1][2] = max(opened[-1][2], depth)
        if depth > limits.DEEPEST:
            cause = f"This nests too deeply: the limit on nesting is {limits.DEEPEST} levels."
        elif aliases > limits.ALIASES:
            cause = f"This is past the limit on YAML aliases, which is {limits.ALIASES:,}."
        elif values > limits.VALUES:
            cause = f"With its YAML aliases written out, this is past the limit of {limits.VALUES:,} values."
        else:
            continue
        raise BrokenPack([Fault(file, event.start_mark.line + 1 if event.start_mark else 1, cause)])
