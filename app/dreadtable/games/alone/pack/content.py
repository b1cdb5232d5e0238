"""The shape of a pack. docs/alone-packs.md describes it."""

from functools import cached_property
from typing import Annotated, Literal, cast, get_args

from msgspec import Meta, Struct

from dreadtable.packs.box import Box
from dreadtable.packs.fields import Amount, Card, Change, Colour, Count, Id, Name, Topic
from dreadtable.referee.play import Play
from dreadtable.table.components import Drawing, Shape

HERO, EVIL = 1, 2  # the Hero's seat, and the first of Evil's
Action = Literal["move", "explore", "fight", "locate", "scavenge", "interact"]
Track = Literal["life", "control"]
Matrix = Literal["chemical", "electrical", "mechanical"]
Moment = Literal["declared", "step", "rolled", "attack", "damage", "resolved", "end"]
Ability = Literal["courage", "cold-blood", "acute-sight", "precision", "dexterity"]
EvilVerb = Literal[
    "spawn", "prowl", "teleport", "attack", "mend", "danger", "condition", "darken", "seal", "unseal", "forget",
    "shove", "lie", "spoil", "draw", "drain", "worsen", "setback",
]  # fmt: skip
HeroVerb = Literal[
    "move", "explore", "fight", "locate", "scavenge", "interact", "action", "light", "scan", "clear", "wound", "repel",
    "heal", "prevent", "items", "recharge", "xp", "round", "companion", "discard",
]  # fmt: skip
Verb = Literal[EvilVerb, HeroVerb, "damage", "adrenaline", "dice", "reroll", "cancel"]
Pair = tuple[Amount, Amount]
Slots = Annotated[int, Meta(ge=1, le=12, description="from 1 to 12")]

ACTIONS: tuple[str, ...] = get_args(Action)
ABILITIES: tuple[str, ...] = get_args(Ability)
TRACKS: tuple[str, ...] = get_args(Track)
TURNS, MOST_ITEMS, MOST_DANGER, MOST_REACTIONS = 8, 6, 8, 2
ADRENALINE, COMPANION_CHARGES, UNLOCKED = 3, 6, 2
OR_SPAWN = "or-spawn"  # the `what` of a Standard Reaction's move, when it may Spawn instead


class Effect(Struct, frozen=True, omit_defaults=True):
    do: Verb
    amount: Change = 1
    what: str = ""
    at: Literal["any", "hero", "adjacent", "unrevealed", "sight"] | None = None
    creatures: Count = 1
    closer: Amount = 0
    noise: Literal["honest", "silent", "false"] = "honest"


Effects = tuple[Effect, ...]


class Use(Struct, frozen=True, omit_defaults=True):
    """It takes the place of an `action`, or answers a `trigger`."""

    effects: Effects
    action: Action | None = None
    trigger: Literal["turn", "rolled", "attack", "life", "control"] | None = None
    charges: Count = 1
    advanced: bool = False


class Item(Card, frozen=True, kw_only=True):
    matrix: Matrix
    component: Matrix
    uses: tuple[Use, ...] = ()
    charges: Count = 3
    bullets: bool = False


class Character(Struct, frozen=True):
    id: Id
    name: Name
    flavour: str
    colour: Colour
    shape: Shape
    power: Use
    companion: Use
    sacrifice: Effects
    each_round: Effects = ()


class Stats(Struct, frozen=True):
    dice: Pair  # in the dark, and in the light
    fright: Amount
    distance: Amount = 0

    def attack_dice(self, lit: bool) -> int:
        dark, light = self.dice
        return light if lit else dark


class Creature(Struct, frozen=True):
    id: Id
    name: Name
    life: tuple[Count, Count]
    normal: Stats
    nightmare: Stats
    ability: Ability | None = None  # a Boss has none
    count: Count = 3
    flavour: str = ""


class Reaction(Card, frozen=True, kw_only=True):
    triggers: tuple[Literal[Action, Track], ...]
    effects: Effects = ()
    dangerous: Effects = ()
    moment: Moment = "end"
    count: Count = 2


class Deck(Card, frozen=True, kw_only=True):
    colour: Colour
    cards: tuple[Reaction, ...]


class Condition(Card, frozen=True, kw_only=True):
    colour: Colour
    on_entry: Effects = ()
    unlit: bool = False


class Task(Struct, frozen=True):
    room: Id
    interacts: Count = 1
    needs: Literal["light", "quiet"] | None = None
    effects: Effects = ()


class Mission(Card, frozen=True, kw_only=True):
    tasks: tuple[Task, ...] = ()
    ordered: bool = False
    boss: str = ""
    lair: str = ""
    each_round: Effects = ()
    reward: Effects = ()
    epilogue: str = ""

    @property
    def rooms(self) -> list[str]:
        rooms = [task.room for task in self.tasks]
        return [*rooms, self.lair] if self.lair else rooms


class Side(Struct, frozen=True):
    name: Name
    plan: str
    rooms: dict[str, Id]

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.plan.strip("\n").split("\n"))


class Numbers(Struct, frozen=True):
    """All that the Hero's book leaves out."""

    health: Count
    die: tuple[Literal["hit", "special", "miss"], ...]
    caps: tuple[Amount, ...]
    first_round: Count
    adrenaline: tuple[Pair, ...]
    hand: Count
    slots: Slots
    second_card: Count
    danger_slots: tuple[Count, ...]
    stairs_apart: Amount
    lcus: Amount
    start_distance: Amount
    start_creatures: Amount
    start_danger: Amount


class Content(Box, frozen=True, dict=True):
    game: str
    numbers: Numbers
    rooms: dict[str, Name]
    sheets: tuple[tuple[Side, Side], tuple[Side, Side]]
    creatures: tuple[Creature, ...]
    characters: tuple[Character, ...]
    items: tuple[Item, ...]
    conditions: tuple[Condition, ...]
    decks: tuple[Deck, ...]
    starting_missions: tuple[Mission, ...]
    final_missions: tuple[Mission, ...]
    figures: dict[str, Drawing]
    tiles: dict[str, Drawing]
    help: tuple[Topic, ...]

    @cached_property
    def creature_cards(self) -> dict[str, Creature]:
        """Like all that follow, by component id."""
        return {f"creature-{each.id}": each for each in self.creatures}

    @cached_property
    def cast(self) -> dict[str, Character]:
        return {f"character-{each.id}": each for each in self.characters}

    @cached_property
    def companions(self) -> dict[str, Character]:
        return {f"companion-{each.id}": each for each in self.characters}

    @cached_property
    def item_cards(self) -> dict[str, Item]:
        return {f"item-{each.id}": each for each in self.items}

    @cached_property
    def condition_cards(self) -> dict[str, Condition]:
        return {f"condition-{each.id}": each for each in self.conditions}

    @cached_property
    def reactions(self) -> dict[str, Reaction]:
        return {f"reaction-{deck.id}-{card.id}": card for deck in self.decks for card in deck.cards}

    @cached_property
    def missions(self) -> dict[str, Mission]:
        return {f"mission-{each.id}": each for each in (*self.starting_missions, *self.final_missions)}


def content(play: Play) -> Content:
    return cast(Content, play.content)


def numbers(play: Play) -> Numbers:
    return content(play).numbers
