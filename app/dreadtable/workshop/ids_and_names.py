"""Makes valid ids and printable names from users' text."""

import re
from collections.abc import Sequence

from dreadtable.packs.trees import Tree
from dreadtable.table import common_pieces
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.skins import slug

LONGEST_NAME = 60


JOINERS = "\u200c\u200d"  # Python calls them unprintable, but Persian and joined emoji need them.


def printable(text: object, longest: int = LONGEST_NAME, lines: bool = False) -> str:
    """The text without unprintable characters or extra spaces, cut to `longest`. With `lines`, it keeps line breaks."""
    if not isinstance(text, str):
        return ""
    allowed = JOINERS + "\n" if lines else JOINERS
    kept = "".join(c if c.isprintable() or c in allowed else " " for c in text.lstrip()[: longest * 4])
    return re.sub(r" +", " ", kept).strip()[:longest].strip()


def fill_in_ids(entries: Sequence[Tree], taken: set[str]) -> None:
    """Gives each entry with no id one made from its name, and puts the others in lower case. It works in place."""
    taken, numbers = taken | {str(each["id"]).lower() for each in entries if "id" in each}, dict[str, int]()
    for entry in entries:
        if "id" in entry:
            entry["id"] = str(entry["id"]).lower()
        elif isinstance(entry.get("name"), str):
            rest = dict(entry)
            entry.clear()
            entry.update(id=free_id(rest["name"], taken, numbers), **rest)


def free_id(name: str, taken: set[str], numbers: dict[str, int] | None = None) -> str:
    """An id made from `name` that is not in `taken`, to which it is then added.

    `numbers` remembers the last number given to each name, which keeps many calls with one name fast.
    """
    stem, numbers = re.sub(r"[^a-z0-9]+", "-", slug(name))[:50].strip("-") or "item", {} if numbers is None else numbers
    while (made := f"{stem}-{numbers[stem]}" if stem in numbers else stem) in taken:
        numbers[stem] = numbers.get(stem, 1) + 1
    taken.add(made)
    return made


RESERVED_IDS = {*(each.id for each in common_pieces.COMPONENTS), BOARD, BOX, common_pieces.SCREEN}
