"""Merges two sets of changes to one tree: those made in the editor, and those typed into its files meanwhile."""

from dreadtable.packs import trees
from dreadtable.packs.trees import Tree


def merge(before: Tree, mine: Tree, theirs: Tree) -> Tree:
    """Applies both sides' changes to `before`. Where both changed one value, `mine` wins. None is an absent part."""
    if theirs in (before, mine):
        return mine
    if mine == before:
        return theirs
    versions = (before, mine, theirs)
    if all(isinstance(each, dict) for each in versions):
        parts = {key: merge(*(each.get(key) for each in versions)) for key in {**mine, **theirs}}
        return {key: part for key, part in parts.items() if part is not None}
    if all(isinstance(each, list) for each in versions):
        by_id = [{trees.at(entry, ("id",)): entry for entry in each} for each in versions if _has_ids(each)]
        if len(by_id) == len(versions):
            return list(merge(*by_id).values())
        if len(before) == len(mine) == len(theirs):
            return [merge(*entries) for entries in zip(*versions, strict=True)]
    return mine


def _has_ids(entries: Tree) -> bool:
    ids = [trees.at(each, ("id",)) for each in entries]
    return all(isinstance(each, str) for each in ids) and len(set(ids)) == len(ids)
