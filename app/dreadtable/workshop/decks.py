"""Lists a game's decks: the parts of a pack that can be exported to a spreadsheet, or imported from one."""

from collections.abc import Iterator
from typing import NamedTuple

from dreadtable.errors import DreadtableError
from dreadtable.games import rules_of
from dreadtable.packs import trees
from dreadtable.packs.faults import Keys, suggest
from dreadtable.packs.shapes import Shape, shape_of
from dreadtable.packs.trees import Tree
from dreadtable.table.components import Drawing
from dreadtable.table.skins import slug
from dreadtable.workshop.pack_draft import built_in_tree

NESTED = ("cards", "deck", "clues", "objectives", "items")  # decks that lie inside an entry of another list


class Deck(NamedTuple):
    game: str
    path: str  # as a pack and `--deck` name it
    keys: Keys

    @property
    def shape(self) -> Shape:
        return shape_of(rules_of(self.game).schema).at(self.keys)

    @property
    def label(self) -> str:
        return self.path.replace("/", ": ").replace("_", " ").capitalize()


def _is_deck(shape: Shape) -> bool:
    return shape.kind in ("list", "map") and shape.items[0].kind == "record" and shape.items[0].type is not Drawing


def decks_of(game: str, tree: Tree = None) -> list[Deck]:
    """The decks in `tree`, or by default in the game's built-in content."""

    def found(tree: Tree) -> Iterator[Deck]:
        for name, field in shape_of(rules_of(game).schema).fields.items():
            shape = field.shape
            if _is_deck(shape) and name not in ("setups", "help"):
                yield Deck(game, name, (name,))
                for n, entry in enumerate(tree.get(name, ()) if shape.kind == "list" else ()):
                    inner = (each for each in NESTED if trees.at(entry, (each,)) and each in shape.items[0].fields)
                    yield from (Deck(game, f"{name}/{entry.get('id')}/{each}", (name, n, each)) for each in inner)
            elif shape.kind == "map" and _is_deck(shape.items[0]):
                yield from (Deck(game, f"{name}/{key}", (name, key)) for key in tree.get(name, ()))

    return list(found(built_in_tree(game) if tree is None else tree))


def deck_named(game: str, name: str, tree: Tree = None) -> Deck:
    """The deck with that path, however it is spelt. Raises an error that suggests one if there is none."""
    decks = decks_of(game, tree)
    if deck := next((each for each in decks if slug(each.path) == slug(name)), None):
        return deck
    raise DreadtableError(f"{rules_of(game).title} has no deck '{name}'. {suggest(name, (d.path for d in decks))}")
