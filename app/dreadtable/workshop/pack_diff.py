"""Describes how a section differs from the built-in one, as a pack's `remove`, `replace` and `add`."""

from dreadtable.packs import trees
from dreadtable.packs.trees import Tree


def _keyed(entries: Tree) -> dict[str, Tree] | None:
    """The entries by key, id or number, or None if some entry could not be named in a path."""
    if isinstance(entries, list):
        for identity in ("id", "number"):
            names = [trees.at(each, (identity,)) for each in entries]
            if all(isinstance(name, str) for name in names) and len({name.casefold() for name in names}) == len(names):
                return _keyed(dict(zip(names, entries, strict=True)))
    nameable = isinstance(entries, dict) and all(key == key.strip() and key and not {*"/#"} & {*key} for key in entries)
    return dict(entries) if nameable else None


def section_changes(section: str, was: Tree, now: Tree) -> dict[str, Tree] | None:
    """The verbs that turn `was` into `now`, or None if it is better to write the whole section."""
    if was == now:
        return {}
    old, new = _keyed(was), _keyed(now)
    if old is None or new is None or type(was) is not type(now):
        return None
    kept, added = [key for key in old if key in new], [key for key in new if key not in old]
    if len(kept) * 2 < len(old) or (isinstance(now, list) and [*kept, *added] != list(new)):
        return None
    more = [new[key] for key in added] if isinstance(now, list) else {key: new[key] for key in added}
    verbs = {
        "remove": [f"{section}/{key}" for key in old if key not in new],
        "replace": {f"{section}/{key}": new[key] for key in kept if new[key] != old[key]},
        "add": {section: more} if added else {},
    }
    return {verb: orders for verb, orders in verbs.items() if orders}
