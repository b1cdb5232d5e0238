"""Keeps an entry's pictures, and references to it, working when its id or its name changes."""

import re
from collections.abc import Iterable, Iterator

from dreadtable.packs import trees
from dreadtable.packs.faults import Keys
from dreadtable.packs.shapes import Shape
from dreadtable.packs.trees import Tree
from dreadtable.table.components import Component
from dreadtable.table.skins import Fit, Names

PROSE = ("id", "name", "title", "icon", "text", "flavour", "about", "plan", "strokes")  # never refer to an id


def with_faces_by_id(tree: Tree, keys: Keys, designs: Iterable[Component]) -> Tree:
    """Rewrites the `faces` that match an entry by its name to use its id, so that the name can change."""
    faces, own = tree.get("faces"), trees.at(tree, (*keys, "id"))
    if not faces or not isinstance(own, str):
        return tree
    names, kept = Names(designs), dict[str, str]()
    for called, file in faces.items():
        match = names.match(called)
        if isinstance(match, Fit) and all(f"-{each}".endswith(f"-{own}") for each in match.designs):
            kept |= {(f"{each}-back" if match.back else each): file for each in match.designs}
        else:
            kept[called] = file
    return tree | {"faces": kept}


def _ids(tree: Tree) -> Iterator[str]:
    if isinstance(tree, dict) and isinstance(tree.get("id"), str):
        yield tree["id"]
    for each in tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ():
        yield from _ids(each)


def with_id(tree: Tree, shape: Shape, keys: Keys, new: str, designs: Iterable[Component]) -> Tree:
    """Changes the id of the entry at `keys`, along with its pictures' names and the references to it.

    For an entry that is nested in another, only references within that outer entry are changed.
    """
    old, scope = trees.at(tree, (*keys, "id")), keys[:2] if len(keys) > 2 and isinstance(keys[1], int) else ()
    taken = [trees.at(each, ("id",)) for each in trees.at(tree, keys[:-1], [])] if isinstance(keys[-1], int) else []
    changed = trees.with_value(tree, (*keys, "id"), new)
    if not (isinstance(old, str) and old and new) or new in taken or taken.count(old) > 1:
        return changed
    # Where two things share the id, only a field that is named for this kind of thing is sure to mean this one.
    shared, section = list(_ids(trees.at(tree, scope))).count(old) > 1, str(keys[-2] if keys[1:] else keys[0])
    mention = re.compile(rf"([a-z]+:)?{re.escape(old)}(\.[A-Za-z0-9]+)?")  # alone, or as a tile's space

    def follow(part: Tree, own: Shape | None, field: str) -> Tree:
        if own is None or field in PROSE:
            return part
        if isinstance(part, list):
            return [follow(each, trees.inner(own, n), field) for n, each in enumerate(part)]
        if isinstance(part, dict) and own.kind == "map":
            return {word(key, field): follow(each, own.items[0], field) for key, each in part.items()}
        if isinstance(part, dict):
            return {key: follow(each, trees.inner(own, key), key) for key, each in part.items()}
        return word(part, field) if own.kind == "text" else part

    def word(text: str, field: str) -> str:
        if "/" in text:
            return "/".join(word(side, field) for side in text.split("/"))
        found = mention.fullmatch(text)
        sure = found and (not shared or found[2] or section.startswith(field))
        return f"{found[1] or ''}{new}{found[2] or ''}" if found and sure else text

    changed = trees.with_value(changed, scope, follow(trees.at(changed, scope), shape.at(scope), ""))
    title = trees.at(tree, (*keys, "name"), "")
    pieces = [each for each in designs if f"-{each.id}".endswith(f"-{old}")]
    ids = [each.id for each in pieces if each.face.title.endswith(title) or not shared]
    if not shared:
        ids.append(old)
    moved = {each + side: each.removesuffix(old) + new + side for each in ids for side in ("", "-back")}
    faces = {moved.get(called, called): file for called, file in tree.get("faces", {}).items()}
    return changed | {"faces": faces} if faces else changed
