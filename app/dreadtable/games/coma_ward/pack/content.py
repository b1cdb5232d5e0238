"""The shape of a pack. docs/coma-ward-packs.md describes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Protocol, cast

from msgspec import Meta, Struct

from dreadtable.packs.box import Box
from dreadtable.packs.fields import Amount, Card, Change, Colour, Count, Icon, Id, Name, Topic
from dreadtable.referee.play import Play
from dreadtable.table.components import Drawing, Shape

MOST_HEALTH, MOST_TERROR, FIRST_TERROR = 5, 10, 3
SEARCH = 3  # the successes that revealing or Rummaging needs
CLUES = 3  # that end the Prologue
STATS = ("strength", "dexterity", "focus")
Stat = Literal["strength", "dexterity", "focus"]
Verb = Literal[
    "health", "terror", "check", "roll", "choose", "draw", "discard", "drop", "salvage", "take", "dice", "moves",
    "step", "place", "swap", "portal", "lock", "unlock", "unmark", "peek", "bet",
]  # fmt: skip
Who = Literal["you", "near", "others", "here", "in-sight", "chosen", "left", "all"]
Condition = Literal[
    "alone", "company", "seen", "unseen", "in-room", "in-hallway", "basement", "top-floor", "hurt", "unhurt", "calm",
    "scared", "armed", "unarmed", "empty-handed", "laden", "still", "ran", "passed", "failed",
]  # fmt: skip
Deed = Literal[
    "stairs", "elevator", "reveal", "rummage", "hallucinate", "suspense", "trade", "consume", "drop", "attack", "person"
]  # fmt: skip


class Branch(Struct, frozen=True, omit_defaults=True):
    effects: "tuple[Effect, ...]" = ()
    text: str = ""


class Effect(Struct, frozen=True, omit_defaults=True):
    do: Verb
    amount: Change = 1
    what: str = ""
    who: Who = "you"
    when: tuple[Condition, ...] = ()
    passed: "tuple[Effect, ...]" = ()
    failed: "tuple[Effect, ...]" = ()
    options: tuple[Branch, ...] = ()


Effects = tuple[Effect, ...]


class Room(Card, frozen=True, kw_only=True):
    revealed: Effects = ()
    first_time: Effects = ()
    stop: Effects = ()
    turn_end: Effects = ()


class Item(Card, frozen=True, kw_only=True):
    type: Literal["weapon", "clothing", "food", "medicine", "clue", "special"]
    hands: Annotated[int, Meta(ge=1, le=2, description="1 or 2")] = 1
    dice: Amount = 0
    damage: Amount = 0
    armour: Amount = 0
    carry: Amount = 0
    stat: Stat | None = None  # that Clothing adds its dice to
    counts: bool = False  # Clothing that counts against the limit
    forceable: bool = False
    effects: Effects = ()
    turn_end: Effects = ()


class Result(Struct, frozen=True, omit_defaults=True):
    text: str
    effects: Effects = ()


class Hallucination(Card, frozen=True, kw_only=True):
    """One scene. Each of its `versions` is a card, with a result for each option."""

    scene: str
    options: tuple[Name, ...] = ()
    versions: tuple[tuple[Result, ...], ...] = ((Result(""),),)


class Tier(Struct, frozen=True, omit_defaults=True):
    terror: Amount  # the least
    adrenaline: Amount
    ability: Effects
    when: tuple[Condition, ...]
    then: Effects


class Side(Struct, frozen=True):
    name: Name
    stat: Stat
    tiers: tuple[Tier, ...]
    flavour: str = ""


class Neurosis(Struct, frozen=True):
    id: Id
    icon: Icon
    colour: Colour
    shape: Shape
    figure: Id
    front: Side
    hidden: Side


class Payoff(Struct, frozen=True):
    counters: Amount
    effects: Effects


class Quirk(Card, frozen=True, kw_only=True):
    payoffs: tuple[Payoff, ...]
    deed: Deed | None = None
    when: tuple[Condition, ...] = ()
    text: str = ""  # a person's condition


class Entity(Card, frozen=True, kw_only=True):
    effects: Effects = ()


class Part(Card, frozen=True, kw_only=True):
    """A Role, a token or a figure from an envelope."""

    text: str = ""
    colour: Colour = "#5b3a6e"


class Ending(Struct, frozen=True):
    title: Name
    text: str


class Phenomenon(Struct, frozen=True, omit_defaults=True):
    id: Id
    name: Name
    mechanism: Id
    fewest: Count
    introduction: str
    rules: str
    numbers: dict[str, tuple[Amount, ...]]  # one value, or one for each count of the living from 1 to 6
    endings: dict[str, Ending]
    parts: tuple[Part, ...] = ()
    items: tuple[Item, ...] = ()


class Floor(Struct, frozen=True):
    name: Name
    north: tuple[Id, Id, Id, Id]
    south: tuple[Id, Id, Id, Id]
    elevator: tuple[Literal["stuck", "next", "any"], ...]


class Mat(Struct, frozen=True):
    strength: tuple[Count, ...]  # by Health, from 1
    dexterity: tuple[Count, ...]
    focus: tuple[Count, ...]  # by Terror, from 0


class Content(Box, frozen=True, dict=True):
    game: str
    mat: Mat
    printed: dict[str, Name]
    floors: tuple[Floor, Floor, Floor, Floor]
    rooms: tuple[Room, ...]
    hallucination_rooms: tuple[Room, ...]
    hallucinations: tuple[Hallucination, ...]
    items: tuple[Item, ...]
    neuroses: tuple[Neurosis, ...]
    quirks: tuple[Quirk, ...]
    entities: tuple[Entity, ...]
    phenomena: tuple[Phenomenon, ...]
    figures: dict[str, Drawing]
    tiles: dict[str, Drawing]
    help: tuple[Topic, ...]

    @cached_property
    def room_cards(self) -> dict[str, Room]:
        """By component id, as are the tables below."""
        return {f"room-{each.id}": each for each in (*self.rooms, *self.hallucination_rooms)}

    @cached_property
    def item_cards(self) -> dict[str, Item]:
        special = {f"{each.id}-{item.id}": item for each in self.phenomena for item in each.items}
        return {f"item-{each.id}": each for each in self.items} | special

    @cached_property
    def hallucination_cards(self) -> dict[str, tuple[Hallucination, tuple[Result, ...]]]:
        return {
            f"hallucination-{scene.id}-{number}": (scene, results)
            for scene in self.hallucinations
            for number, results in enumerate(scene.versions, 1)
        }

    @cached_property
    def neurosis_strips(self) -> dict[str, Neurosis]:
        return {f"neurosis-{each.id}": each for each in self.neuroses}

    @cached_property
    def quirk_cards(self) -> dict[str, Quirk]:
        return {f"quirk-{each.id}": each for each in self.quirks}

    @cached_property
    def entity_cards(self) -> dict[str, Entity]:
        return {f"entity-{each.id}": each for each in self.entities}

    @cached_property
    def envelopes(self) -> dict[str, Phenomenon]:
        return {each.id: each for each in self.phenomena}


def content(play: Play) -> Content:
    return cast(Content, play.content)


class EnvelopeShape(Protocol):
    """What a mechanism expects its envelope to hold. The rules lie above this package, so `game.py` hands it these."""

    numbers: ClassVar[tuple[str, ...]]
    endings: ClassVar[tuple[str, ...]]
    parts: ClassVar[dict[str, str]]
    items: ClassVar[tuple[str, ...]]
    fewest: ClassVar[int]


Shapes = Mapping[str, EnvelopeShape]  # by a Phenomenon's `mechanism`
