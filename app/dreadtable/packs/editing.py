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
    """A marker that is on a map, and the keys of the part of the pack that puts it there."""

    marker: str
    spaces: tuple[Space, ...]  # one, or the two on either side of an edge
    keys: Keys


class Editing:
    """A game overrides this to give the editor its maps and tiles.

    In these methods `tree` is the whole pack, and `keys` usually lead to one map. The pack may be unfinished, but its
    lists, maps and values are where they belong.
    """

    edges = "-.dw"  # the edge marks that the game's tile plans use
    shortcuts: tuple[tuple[str, str], ...] = ()  # what an owner most often adds: its label, and its section
    advice: Mapping[str, str] = MappingProxyType({})  # shown above a section that does not explain itself

    def fresh(self, tree: Tree, keys: Keys) -> Tree:
        """A new, playable entry for the list at `keys`, or None to have the editor make a blank one."""
        return None

    def is_tile(self, keys: Keys) -> bool:
        return False

    def map_in(self, tree: Tree, keys: Keys) -> Keys | None:
        """The keys of the map that is at `keys`, or that the part there belongs to."""
        return None

    def scenario_at(self, tree: Tree, keys: Keys) -> str | None:
        """The id of the scenario that Play should start while the part at `keys` is open."""
        return None

    def place_of(self, laid: Tree, size: Size) -> tuple[int, int, int]:
        """The centre and angle of one of a map's `tiles`."""
        raise NotImplementedError

    def laid_at(self, laid: Tree, size: Size, x: float, y: float, angle: int) -> Tree:
        """One of a map's `tiles`, moved to that centre and angle."""
        raise NotImplementedError

    def tidied(self, tree: Tree, keys: Keys) -> Tree:
        """The map, brought up to date after its tiles have changed."""
        raise NotImplementedError

    def markers(self, tree: Tree) -> list[Marker]:
        """The kinds of marker that can be put on a map."""
        raise NotImplementedError

    def marked(self, tree: Tree, keys: Keys) -> Iterator[Marked]:
        """The markers that are on the map."""
        raise NotImplementedError

    def toggled(self, tree: Tree, keys: Keys, marker: str, spaces: tuple[Space, ...]) -> Tree:
        """The whole pack, with a marker put on those spaces, or taken off if it was there."""
        raise NotImplementedError

    def names(self, tree: Tree, space: Space) -> list[str]:
        """The names that a fault may use for a space. The first is the one that a pack uses."""
        raise NotImplementedError

    def details(self, tree: Tree, keys: Keys, space: Space) -> Keys:
        """The keys of the form that holds a space's other settings."""
        raise NotImplementedError

    def replanned(self, tile: Tree, rows: tuple[str, ...]) -> Tree:
        """The tile with a new plan, and an entry for each of its spaces."""
        raise NotImplementedError

    def space_keys(self, tile: Tree, letter: str) -> Keys:
        """The keys, within the tile, of the entry that holds a space's name."""
        raise NotImplementedError


def rows_of(tile: Tree) -> tuple[str, ...]:
    """The lines of a tile's plan."""
    return tuple(tile.get("plan", "").strip("\n").split("\n"))


def unused(stem: str, entries: Tree, field: str = "id", joint: str = "-", first: int = 1) -> str:
    """The first of `stem`, `stem-2` and so on that no entry has as its `field`. With no `joint`, all are numbered."""
    taken = {each.get(field) for each in entries}
    names = (f"{stem}{joint}{n}" if n > 1 or not joint else stem for n in range(first, len(taken) + first + 1))
    return next(name for name in names if name not in taken)


def flipped(entries: Tree, entry: Tree) -> Tree:
    """The list with `entry` added if it was absent, or removed if it was there."""
    return [each for each in entries if each != entry] if entry in entries else [*entries, entry]


def whole(text: Tree) -> int:
    """A value as a whole number, or 0 if it is not one."""
    return (
        int(text)
        if isinstance(text, str) and text.lstrip("-").isdecimal() and len(text) < 6 and text[1:2] != "-"
        else 0
    )


def plain_plan(cells: int, way: str) -> str:
    """The plan of a tile that is one square space, with the edge mark `way` in the middle of each side."""
    middle = range((cells - 1) // 2, cells // 2 + 1)
    rim = "+" + "".join(f"{way}+" if n in middle else "-+" for n in range(cells))
    floors = [f"{side}{' '.join('A' * cells)}{side}" for side in (way if n in middle else "|" for n in range(cells))]
    return "\n".join([rim, f"\n{' '.join('+' * (cells + 1))}\n".join(floors), rim, ""])
