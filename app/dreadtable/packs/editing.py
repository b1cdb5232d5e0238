"""What a game tells the editor beyond its pack's shape: how its maps and tiles are written, and what to start from."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree

Space = tuple[str, str]  # a tile's id and a letter; two empty strings are the outside
Size = tuple[int, int]


class Marker(NamedTuple):
    """Something that a click puts on a map, or takes off."""

    id: str
    label: str
    icon: str
    colour: str
    on_edge: bool = False
    hint: str = ""


class Marked(NamedTuple):
    marker: str
    spaces: tuple[Space, ...]  # one, or the two that an edge parts
    keys: Keys


class Editing:
    """`tree` is the whole pack, and `keys` lead to a map. Either may be half-written, but has the right shape."""

    edges = "-.dw"  # that its plans use
    shortcuts: tuple[tuple[str, str], ...] = ()  # what an owner most often adds: its label, and its section
    advice: Mapping[str, str] = MappingProxyType({})  # shown above a section that does not explain itself

    def fresh(self, tree: Tree, keys: Keys) -> Tree:
        """A new entry for the list there, ready to play, or None if it has no better than a blank."""
        return None

    def is_tile(self, keys: Keys) -> bool:
        return False

    def map_in(self, tree: Tree, keys: Keys) -> Keys | None:
        """The map that the part there is, or belongs to."""
        return None

    def scenario_at(self, tree: Tree, keys: Keys) -> str | None:
        return None

    def place_of(self, laid: Tree, size: Size) -> tuple[int, int, int]:
        """The centre and angle of one of a map's `tiles`."""
        raise NotImplementedError

    def laid_at(self, laid: Tree, size: Size, x: float, y: float, angle: int) -> Tree:
        raise NotImplementedError

    def tidied(self, tree: Tree, keys: Keys) -> Tree:
        """The map, once its tiles have changed."""
        raise NotImplementedError

    def markers(self, tree: Tree) -> list[Marker]:
        raise NotImplementedError

    def marked(self, tree: Tree, keys: Keys) -> Iterator[Marked]:
        raise NotImplementedError

    def toggled(self, tree: Tree, keys: Keys, marker: str, spaces: tuple[Space, ...]) -> Tree:
        raise NotImplementedError

    def names(self, tree: Tree, space: Space) -> list[str]:
        """How a fault may call it. The first is how a pack writes it."""
        raise NotImplementedError

    def details(self, tree: Tree, keys: Keys, space: Space) -> Keys:
        """What else there is to say of a space on a map."""
        raise NotImplementedError

    def replanned(self, tile: Tree, rows: tuple[str, ...]) -> Tree:
        """The tile with a new plan, and an entry for each of its spaces."""
        raise NotImplementedError

    def space_keys(self, tile: Tree, letter: str) -> Keys:
        """Within the tile, the entry that has the space's name."""
        raise NotImplementedError


def rows_of(tile: Tree) -> tuple[str, ...]:
    return tuple(tile.get("plan", "").strip("\n").split("\n"))


def unused(stem: str, entries: Tree, field: str = "id", joint: str = "-", first: int = 1) -> str:
    taken = {each.get(field) for each in entries}
    names = (stem + f"{joint}{n}" * (n > 1 or not joint) for n in range(first, len(taken) + first + 1))
    return next(name for name in names if name not in taken)


def flipped(entries: Tree, entry: Tree) -> Tree:
    """With it if it was absent, and otherwise without."""
    return [each for each in entries if each != entry] if entry in entries else [*entries, entry]


def whole(text: Tree) -> int:
    return (
        int(text)
        if isinstance(text, str) and text.lstrip("-").isdecimal() and len(text) < 6 and text[1:2] != "-"
        else 0
    )


def plain_plan(cells: int, way: str) -> str:
    """One square space, with a way out in the middle of each side."""
    middle = range((cells - 1) // 2, cells // 2 + 1)
    rim = "+" + "".join(f"{way}+" if n in middle else "-+" for n in range(cells))
    floors = [f"{side}{' '.join('A' * cells)}{side}" for side in (way if n in middle else "|" for n in range(cells))]
    return "\n".join([rim, f"\n{' '.join('+' * (cells + 1))}\n".join(floors), rim, ""])
