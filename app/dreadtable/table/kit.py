"""What stays fixed through a game: its components and its places."""

from collections.abc import Iterable

from dreadtable.table import common_pieces
from dreadtable.table.components import Component
from dreadtable.table.layout import Place


class Kit:
    def __init__(self, components: Iterable[Component], places: Iterable[Place], guests: Iterable[Component]) -> None:
        self.own = tuple(components)  # the game's, without other games' or the plain ones
        self.components = {component.id: component for component in (*self.own, *guests, *common_pieces.COMPONENTS)}
        self.places = {place.id: place for place in (*places, *common_pieces.PLACES)}
        self.mapping = frozenset(name for name, each in self.components.items() if each.face.plan or each.barrier)
        self.private = frozenset(place.id for place in self.places.values() if place.owner and not place.veiled)
        self.veiled = frozenset(place.id for place in self.places.values() if place.veiled)
        self.manuals = {each.id: each.manual for each in self.own if each.manual}
        # A face-down copy of one of these cannot be told from the others.
        self.alike = frozenset(name for name, each in self.components.items() if each.secret and not each.seated)
        self.order = {name: index for index, name in enumerate(self.components)}  # as the box lists them
        self.backs = {each.kind: each for each in self.components.values() if each.secret}
        self.designs: dict[str, list[Component]] = {}  # the game's own, by kind
        for each in self.own:
            designs = self.designs.setdefault(each.kind, [])
            if each.count:
                designs.append(each)
