"""The shape of a Halls of Horror pack."""

from functools import cached_property
from typing import Literal, cast, get_args

from msgspec import Struct

from dreadtable.packs.box import Box
from dreadtable.packs.fields import Amount, Change, Colour, Count, DieFace, Icon, Id, Name, Topic
from dreadtable.referee.play import Play
from dreadtable.table.components import Drawing, Floor, Frame, Manual

ItemId = Literal["knife", "fireaxe", "pistol", "shotgun", "first-aid", "vest"]
TokenId = Literal["resolve", "key", "bullet", "shell"]
Gain = Literal[ItemId, TokenId, "panic", "damage", "exit"]
RewardKind = Literal["melee", "firearm", "utility", "ammo", "key", "damage", "panic"]
Power = Literal["tough", "quarterback", "lucky", "problem-solver", "calm", "every-shot", "grapple", "acrobatic"]
PlayerVerb = Literal["damage", "heal", "gain", "lose", "pay", "move"]
Verb = Literal[
    PlayerVerb, "gift", "lock", "reveal", "exhaust", "restock",
    "killer-hp", "rage", "stun", "activate", "killer-move", "killer-place", "choose",
]  # fmt: skip
Who = Literal[
    "chosen", "all", "alone", "together", "near-killer", "armed", "panicked",
    "most-keys", "most-hp", "least-hp", "most-resolve", "fewest-items",
]  # fmt: skip

ITEMS: tuple[str, ...] = get_args(ItemId)
TOKENS: tuple[str, ...] = get_args(TokenId)
WEAPONS = ("knife", "fireaxe", "pistol", "shotgun")
AMMO = {"pistol": "bullet", "shotgun": "shell"}
BAD = ("damage", "panic")
REWARD_KIND = {
    "knife": "melee", "fireaxe": "melee", "pistol": "firearm", "shotgun": "firearm", "first-aid": "utility",
    "vest": "utility", "bullet": "ammo", "shell": "ammo", "key": "key", "damage": "damage", "panic": "panic",
}  # fmt: skip


class Thing(Struct, frozen=True):
    """Something that can be gained. It keeps one icon and hue everywhere."""

    name: Name
    icon: Icon
    colour: Colour = "#4b555c"
    count: Count = 4
    flavour: str = ""
    hits_on: DieFace = 5
    damage: Amount = 0
    loaded: Amount = 0
    heals: Amount = 0


class Reward(Struct, frozen=True):
    kind: RewardKind
    name: Name
    icon: Icon
    colour: Colour
    count: Count = 3


class Slot(Struct, frozen=True):
    gives: Gain
    amount: Count = 1
    frame: Frame = "none"
    next: Amount = 0  # a puzzle's draw once this slot is covered
    also: ItemId | None = None  # comes with it, while its own slot is uncovered
    extra_ammo: Amount = 0


class Cost(Struct, frozen=True):
    what: Literal["bullet", "shell", "key", "hp"]
    amount: Count = 1


class Look(Struct, frozen=True):
    floor: Floor
    colour: Colour
    light: Colour
    props: str = ""  # "name x y angle, ..."


class Room(Struct, frozen=True):
    name: Name
    look: Look
    kind: Literal["search", "puzzle", "trial", "automatic", "exit"] = "search"
    draw: Amount = 0
    traps: bool = False
    needs: ItemId | None = None
    cost: Cost | None = None
    slots: tuple[Slot, ...] = ()
    flavour: str = ""
    manual: Manual | None = None


class NumberedRoom(Struct, frozen=True):
    number: Count
    a: Room
    b: Room
    four_seats_only: bool = False


class StartingRoom(Struct, frozen=True):
    front: Room
    back: Room


class Haul(Struct, frozen=True):
    gives: Gain
    amount: Count = 1


class Gift(Struct, frozen=True):
    id: Id
    name: Name
    holds: tuple[Haul, ...]
    flavour: str = ""


class Effect(Struct, frozen=True, omit_defaults=True):
    do: Verb
    who: Who = "chosen"
    amount: Change = 1
    what: Literal[ItemId, TokenId, "panic", "item"] | None = None
    otherwise: "tuple[Effect, ...]" = ()  # what befalls someone who does not pay
    options: "tuple[Effect, ...]" = ()


class CeremonyCard(Struct, frozen=True):
    id: Id
    name: Name
    icon: Icon = "skull"
    symbols: Amount = 0
    effects: tuple[Effect, ...] = ()
    count: Count = 1
    colour: Colour = "#ffb469"
    symbols_first: bool = False
    not_for_two: bool = False
    flavour: str = ""
    manual: Manual | None = None


class Character(Struct, frozen=True):
    id: Id
    name: Name
    colour: Colour
    shape: Literal["circle", "square", "hexagon", "diamond"]
    powers: tuple[Power, ...]
    figure: Drawing
    flavour: str = ""


class RageStep(Struct, frozen=True):
    dice: Count
    damage: Count


class Killer(Struct, frozen=True):
    name: Name
    rage: tuple[RageStep, ...]
    figure: Drawing
    flavour: str = ""


class Content(Box, frozen=True, dict=True):
    game: str
    things: dict[str, Thing]
    rewards: tuple[Reward, ...]
    rooms: tuple[NumberedRoom, ...]
    starting_rooms: tuple[StartingRoom, ...]
    exits: tuple[Room, ...]
    gifts: tuple[Gift, ...]
    ceremony: tuple[CeremonyCard, ...]
    characters: tuple[Character, ...]
    killer: Killer
    props: dict[str, Drawing]
    help: tuple[Topic, ...]

    @cached_property
    def room_faces(self) -> dict[str, tuple[Room, Room]]:
        """By component id: what the card is when face up, and when turned over."""
        faces = {f"room-{pair.number}a": (pair.a, pair.a) for pair in self.rooms}
        faces |= {f"room-{pair.number}b": (pair.b, pair.b) for pair in self.rooms}
        faces |= {f"start-{n}": (room.front, room.back) for n, room in enumerate(self.starting_rooms, 1)}
        return faces | {f"exit-{n}": (room, room) for n, room in enumerate(self.exits, 1)}

    @cached_property
    def cards(self) -> dict[str, CeremonyCard]:
        return {f"mc-{card.id}": card for card in self.ceremony}

    @cached_property
    def gift_faces(self) -> dict[str, Gift]:
        return {f"gift-{gift.id}": gift for gift in self.gifts}

    @cached_property
    def cast(self) -> dict[str, Character]:
        return {character.id: character for character in self.characters}


def content(play: Play) -> Content:
    return cast(Content, play.content)
