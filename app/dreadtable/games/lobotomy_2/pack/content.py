"""The shape of a Lobotomy 2 pack."""

from functools import cached_property
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct

from dreadtable.games.lobotomy_2.pack.vocabulary import (
    Ability,
    Attribute,
    Bonus,
    Cost,
    Deed,
    Effect,
    Effects,
    Key,
    Lesson,
    Perk,
)
from dreadtable.packs.box import Box
from dreadtable.packs.fields import Amount, Colour, Count, DieFace, Icon, Id, Name, Topic
from dreadtable.packs.walking import walk
from dreadtable.referee.play import Play
from dreadtable.table.components import Drawing, Floor, Manual, Shape

Disorder = Literal["aggression", "anxiety", "ocd", "schizophrenia"]
SpawnColour = Literal["green", "purple", "orange"]
Junk = Literal["glass", "wood", "rope", "paper", "pipe", "rock", "any"]
Score = Annotated[int, Meta(ge=1, le=9, description="from 1 to 9")]
Offset = Annotated[int, Meta(ge=0, le=8, description="from 0 to 8")]
Symbols = Annotated[str, Meta(pattern=r"^(-|[SLITHB]{1,3})$", description="'-', or up to 3 of the letters SLITHB")]
Range = tuple[Amount, Amount]

DISORDERS = {
    "aggression": "Aggression",
    "anxiety": "Anxiety Neurosis",
    "ocd": "OCD",
    "schizophrenia": "Schizophrenia",
}
LEVELS = ("easiest", "easier", "harder", "hardest")
HUNTMASTER, AURA = "huntmaster", "hunt-aura"
TRACK = 12
WARES = ("weapon", "equipment", "med")


class Card(Struct, frozen=True, kw_only=True):
    id: Id
    name: Name
    icon: Icon = "cards_outline"
    flavour: str = ""
    abilities: tuple[Ability, ...] = ()
    manual: Manual | None = None


class Upgrade(Perk, frozen=True, kw_only=True):
    junk: tuple[Junk, ...]
    skilled: bool = False


class Item(Card, frozen=True, kw_only=True):
    """A weapon has a `key`, and armour a `defence`."""

    key: Key | None = None
    threshold: Amount = 0
    range: Range = (0, 0)
    attack: Bonus | None = None
    defence: Bonus | None = None
    upgrades: tuple[Upgrade, ...] = ()
    untap: Cost | None = None
    count: Count = 1


class Side(Struct, frozen=True):
    health: Count
    strength: Score
    dexterity: Score
    wisdom: Score
    imagination: Score
    abilities: tuple[Ability, ...] = ()


class Quest(Struct, frozen=True):
    deed: Deed
    amount: Count


class Character(Struct, frozen=True):
    id: Id
    name: Name
    colour: Colour
    shape: Shape
    disorders: tuple[Disorder, ...]
    quest: Quest
    blue: Side
    red: Side
    flavour: str = ""


class Assault(Struct, frozen=True, omit_defaults=True):
    """One of a monster's attacks, or a card of a boss's deck."""

    name: Name = "Attack"
    id: Id | None = None
    icon: Icon = "sword"
    faces: tuple[DieFace, ...] = ()
    attack: Bonus | None = None
    range: Range = (0, 0)
    everyone: bool = False
    before: Effects = ()
    effects: Effects = ()
    flavour: str = ""
    manual: Manual | None = None


class Flee(Struct, frozen=True):
    attribute: Attribute | None = None
    least: Amount = 0
    price: Effects = ()


class Form(Struct, frozen=True):
    """One side of a monster's card."""

    health: Count
    movement: Amount
    attacks: tuple[Assault, ...] = ()
    per_character: bool = False
    picks: Literal["first", "d6", "deck", "cycle", "reach"] = "first"
    prey: Literal["nearest", "weakest", "farthest", "most-insanity", "most-junk"] = "nearest"
    defence: Bonus = Bonus()
    flee: Flee | None = None
    abilities: tuple[Ability, ...] = ()


class Monster(Struct, frozen=True):
    id: Id
    name: Name
    rank: Literal["basic", "elite", "boss"]
    normal: Form
    empowered: Form | None = None
    count: Count = 1
    deck: tuple[Assault, ...] = ()
    flavour: str = ""


class Spawn(Struct, frozen=True):
    monster: Id
    colour: SpawnColour
    count: Count = 1


class Locker(Struct, frozen=True):
    """A price of 0 means that it holds none."""

    weapon: Amount = 0
    equipment: Amount = 0
    med: Amount = 0
    junk: Amount = 0


class Rule(Card, frozen=True, kw_only=True):
    """A card that does something when it comes into play: a Hunt event, or a level of difficulty."""

    effects: Effects = ()


class Level(Struct, frozen=True):
    effects: Effects = ()
    abilities: tuple[Ability, ...] = ()


class Difficulty(Card, frozen=True, kw_only=True):
    easiest: Level
    easier: Level
    harder: Level
    hardest: Level


class Token(Struct, frozen=True):
    name: Name
    icon: Icon
    colour: Colour = "#5a6a4a"
    count: Count = 1


class Room(Struct, frozen=True):
    name: Name
    floor: Floor
    colour: Colour
    light: Colour = "#d8e0b0"
    spawn: SpawnColour | None = None
    locker: bool = False


class Tile(Struct, frozen=True):
    id: Id
    name: Name
    plan: str
    spaces: dict[str, Room]
    props: str = ""  # "name x y angle, ..."

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.plan.strip("\n").split("\n"))


class Laid(Struct, frozen=True):
    tile: Id
    x: Offset
    y: Offset
    turn: Literal["0", "90", "180", "270"] = "0"
    hidden: bool = False


class Map(Struct, frozen=True):
    """A space is `tile.A`, and the edge between two `tile.A/tile.B`."""

    tiles: tuple[Laid, ...]
    start: tuple[str, ...]
    walls: tuple[str, ...] = ()
    breaches: tuple[str, ...] = ()
    doors: tuple[str, ...] = ()
    open: tuple[str, ...] = ()
    monsters: dict[str, tuple[str, ...]] = {}


class Goal(Struct, frozen=True):
    kind: Literal["deed", "use", "reach", "carry", "survive"]
    amount: Count = 1
    per_character: bool = False
    deed: Deed | None = None
    what: str = ""
    at: str = ""
    everyone: bool = False
    action: Name = "Use"
    cost: Cost = Cost(ap=1)
    attribute: Attribute | None = None
    needs: Amount = 0
    keeps: bool = False
    find: bool = False
    optional: bool = False  # the story has said that it can be left
    rounds: Amount = 0
    each: Effects = ()
    failed: Effects = ()
    wrong: Effects = ()
    done: Effects = ()
    late: Effects = ()


class Handout(Card, frozen=True, kw_only=True):
    """A scenario card. Its id is the end of its code: ec1, rc2."""

    goal: Goal | None = None


class Chapter(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[A-Z]$", description="one capital letter")]
    title: Name
    text: str
    private: bool = False
    effects: Effects = ()


class Tale(Struct, frozen=True, kw_only=True):
    id: Id
    code: Annotated[str, Meta(pattern=r"^(S|DN)[0-9]{1,2}$", description="S or DN, then a number")]
    name: Name
    blurb: str = ""
    icon: Icon = "book_open_variant"
    chapters: tuple[Chapter, ...]
    cards: tuple[Handout, ...] = ()


class Hunt(Struct, frozen=True):
    aura: bool = True
    end: Literal["defeat", "battle"] = "defeat"
    route: tuple[str, ...] = ()
    won: Effects = ()  # once the Huntmaster falls; with none, that is victory


class Scenario(Tale, frozen=True, kw_only=True):
    maps: tuple[Map, ...]
    victory: str
    defeat: str
    hunt: Hunt = Hunt()
    events: dict[str, Effects] = {}
    pool: tuple[Id, ...] = ()
    withheld: tuple[Lesson, ...] = ()
    nightmares: bool = False
    leads_in: bool = False


class Content(Box, frozen=True, dict=True):
    game: str
    dice: dict[str, tuple[Symbols, Symbols, Symbols, Symbols, Symbols, Symbols]]
    meds: dict[str, Count]
    characters: tuple[Character, ...]
    monsters: tuple[Monster, ...]
    spawns: tuple[Spawn, ...]
    lockers: tuple[Locker, ...]
    basic_equipment: Item
    basic_weapons: tuple[Item, ...]
    weapons: tuple[Item, ...]
    equipment: tuple[Item, ...]
    disorders: dict[str, tuple[Card, ...]]
    hunt_events: tuple[Rule, ...]
    difficulty: tuple[Difficulty, ...]
    memories: tuple[Card, ...]
    tokens: dict[str, Token]
    tiles: tuple[Tile, ...]
    intro: Scenario
    campaign: tuple[Scenario, ...]
    daily_nightmare: Scenario
    nightmares: tuple[Tale, ...]
    figures: dict[str, Drawing]
    props: dict[str, Drawing]
    help: tuple[Topic, ...]
    side_stories: tuple[Scenario, ...] = ()  # an owner's, played on their own

    @cached_property
    def items(self) -> dict[str, Item]:
        """Like all that follow, by component id."""
        found = {f"weapon-{card.id}": card for card in (*self.basic_weapons, *self.weapons)}
        return found | {f"equipment-{card.id}": card for card in (self.basic_equipment, *self.equipment)}

    @cached_property
    def handouts(self) -> dict[str, tuple[Tale, Handout]]:
        return {handout_id(tale, card.id): (tale, card) for tale in self.tales.values() for card in tale.cards}

    @cached_property
    def events(self) -> dict[str, Rule]:
        return {f"hunt-{card.id}": card for card in self.hunt_events}

    @cached_property
    def cards(self) -> dict[str, Card]:
        """All that can have abilities, but for characters, monsters and difficulty."""
        found: dict[str, Card] = {**self.items, **{name: card for name, (_, card) in self.handouts.items()}}
        found |= {f"{deck}-{card.id}": card for deck, cards in self.disorders.items() for card in cards}
        return found | {f"memory-{card.id}": card for card in self.memories}

    @cached_property
    def auras(self) -> dict[str, list[str]]:
        """By an ability's field: the pieces with such an ability that reaches beyond their own figure."""
        held = {name: card.abilities for name, card in self.cards.items() if name not in self.handouts}
        held |= {f"character-{each.id}": (*each.blue.abilities, *each.red.abilities) for each in self.characters}
        for monster in self.monsters:
            names = [monster.id] if monster.count == 1 else [f"{monster.id}#{n + 1}" for n in range(monster.count)]
            held |= dict.fromkeys(names, (*monster.normal.abilities, *(monster.empowered or monster.normal).abilities))
        wide = [(name, each) for name, abilities in held.items() for each in abilities if each.whom != "own"]
        return {field: [name for name, each in wide if getattr(each, field)] for field in Ability.__struct_fields__}

    @cached_property
    def outcomes(self) -> frozenset[str]:
        effects = (part for _, part in walk(tuple(self.tales.values())) if isinstance(part, Effect))
        return frozenset(effect.what for effect in effects if effect.do == "remember")

    @cached_property
    def difficulty_cards(self) -> dict[str, Difficulty]:
        return {f"difficulty-{card.id}": card for card in self.difficulty}

    @cached_property
    def locker_faces(self) -> dict[str, Locker]:
        return {f"locker-{n}": locker for n, locker in enumerate(self.lockers, 1)}

    @cached_property
    def spawn_faces(self) -> dict[str, Spawn]:
        return {f"spawn-{card.monster}-{card.colour}": card for card in self.spawns}

    @cached_property
    def boss_cards(self) -> dict[str, Assault]:
        return {f"boss-{boss.id}-{card.id}": card for boss in self.monsters for card in boss.deck}

    @cached_property
    def monster_types(self) -> dict[str, Monster]:
        """By the figure's component id, which is the monster's own."""
        return {monster.id: monster for monster in self.monsters}

    @cached_property
    def cast(self) -> dict[str, Character]:
        return {character.id: character for character in self.characters}

    @cached_property
    def floors(self) -> dict[str, Tile]:
        return {f"tile-{tile.id}": tile for tile in self.tiles}

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return {each.id: each for each in (self.intro, *self.campaign, self.daily_nightmare, *self.side_stories)}

    @cached_property
    def tales(self) -> dict[str, Tale]:
        """By code."""
        return {tale.code: tale for tale in (*self.scenarios.values(), *self.nightmares)}


def handout_id(tale: Tale, card: str) -> str:
    return f"{tale.code.lower()}-{card}"


def space_id(written: str) -> str:
    """The table's name for a space that a pack writes as `tile.A`."""
    return f"tile-{written.replace('.', '@')}"


def content(play: Play) -> Content:
    return cast(Content, play.content)


def pair(written: str) -> tuple[str, str]:
    one, _, other = written.partition("/")
    return space_id(one), space_id(other)
