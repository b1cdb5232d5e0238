"""Blank values for the editor's new entries, and a check that a tree has the structure that a form expects."""

import re

from dreadtable.packs.editing import unused
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree, inner

EXAMPLES = ("new", "#6a5a8a", "A", "-", "S20")  # Every pattern in a pack's schema matches one of these.


def blank(shape: Shape, name: str = "", beside: Tree = ()) -> Tree:
    """The smallest value of that shape, for a field called `name`. Its id differs from any in `beside`."""
    if shape.kind == "record":
        entry = {key: blank(field.shape, key) for key, field in shape.fields.items() if field.required}
        others = [each for each in beside if isinstance(each, dict)]
        if entry.get("id") == "new":
            entry["id"] = unused("new", others)
        return entry | ({"number": unused("", others, "number", "")} if "number" in entry else {})
    if shape.kind in ("list", "map"):
        return {} if shape.kind == "map" else [blank(each) for each in shape.items[: shape.length]]
    if shape.kind in ("whole", "number"):
        return f"{max(0, shape.limits.ge or 0) if shape.limits else 0:g}"
    if shape.kind in ("choice", "truth"):
        return shape.choices[0] if shape.choices else "false"
    if name in ("icon", "strokes"):
        return "help" if name == "icon" else "#8a7a6a o 70 70 40 60"
    if shape.limits and shape.limits.pattern:
        return next((each for each in EXAMPLES if re.match(shape.limits.pattern, each)), "")
    return "New" if shape.limits and shape.limits.min_length else ""


def has_shape(tree: Tree, shape: Shape | None) -> bool:
    """Whether lists, maps and single values are each where they belong. Unknown fields are ignored."""
    if shape is None:
        return True
    if shape.is_scalar or not isinstance(tree, list if shape.kind == "list" else dict):
        return shape.is_scalar and isinstance(tree, str)
    return all(
        has_shape(each, inner(shape, key))
        for key, each in (tree.items() if isinstance(tree, dict) else enumerate(tree))
    )
