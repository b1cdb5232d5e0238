"""The shape of a pack. docs/mansions-of-madness-packs.md describes it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Literal, cast

from msgspec import Meta, Struct, field

from dreadtable.games.mansions_of_madness.pack.vocabulary import (
    Ability,
    Attribute,
    Bonus,
    Branch,
    Breed,
    Condition,
    Effects,
    Goal,
)
from dreadtable.packs.box import Box
from dreadtable.packs.fields import Amount, Card, Change, Colour, Count, Icon, Id, Name, Topic
from dreadtable.referee.play import Play
from dreadtable.table.components import Drawing, Floor, Manual, Shape

MOST_CARDS = 4  # of each kind, in the keeper's hand

KEEPER = 1  # the seat
LETTERS = "abc"
Timer = Annotated[int, Meta(ge=1, le=6, description="from 1 to 6, as there are 6 time tokens")]


class Room(Struct, frozen=True):
    id: Id
    name: Name
    spaces: Name
    floor: Floor
    colour: Colour
    light: Colour = "#e8c890"
    outdoors: bool = False
    dotless: str = ""


class Tile(Struct, frozen=True):
    id: Id
    plan: str
    rooms: tuple[Room, ...]
    props: str = ""

    @property
    def rows(self) -> tuple[str, ...]:
        return tuple(self.plan.strip("\n").split("\n"))


class Weapon(Struct, frozen=True):
    kind: Literal["ranged", "sharp", "blunt"]
    damage: Count
    range: Amount = 0


class Item(Card, frozen=True, kw_only=True):
    types: tuple[Literal["key", "equipment", "artifact", "weapon", "tome", "ally"], ...] = ()  # none: a blank
    count: Count = 1
    weapon: Weapon | None = None
    bonus: Bonus | None = None
    action: Ability | None = None
    found: Effects = ()


class Clue(Item, frozen=True, kw_only=True):
    level: Count
    text: str
    leads_to: str = ""


class RequiredTest(Struct, frozen=True):
    attribute: Attribute
    modifier: Change = 0


class LockOrObstacle(Card, frozen=True, kw_only=True):
    """A lock or an obstacle."""

    key: str = ""
    spends_key: bool = False
    test: RequiredTest | None = None
    puzzle: str = ""
    stays: bool = False
    passed: Effects = ()
    failed: Effects = ()


class BodyTrait(Struct, frozen=True):
    name: Name
    strength: Amount
    marksmanship: Amount
    dexterity: Amount
    gear: Id


class MindTrait(Struct, frozen=True):
    name: Name
    intellect: Amount
    willpower: Amount
    lore: Amount
    luck: Amount
    ability: Ability


class Investigator(Struct, frozen=True):
    id: Id
    name: Name
    calling: Name
    flavour: str
    colour: Colour
    shape: Shape
    health: Count
    sanity: Count
    skill: Amount
    body: tuple[BodyTrait, BodyTrait]
    mind: tuple[MindTrait, MindTrait]


class MonsterToken(Struct, frozen=True):
    health: Count
    damage: Amount
    text: str
    effects: Effects


class Monster(Struct, frozen=True):
    id: Id
    name: Name
    breed: Breed
    awareness: Change
    horror: Change
    backs: tuple[MonsterToken, ...]
    flavour: str = ""
    large: bool = False


class SpellBack(Struct, frozen=True):
    text: str
    passed: Effects = ()
    failed: Effects = ()


class Spell(Card, frozen=True, kw_only=True):
    target: Literal["monster", "ally", "none"]
    backs: tuple[SpellBack, ...]
    range: Amount = 0
    attack: bool = False
    attribute: Attribute = "lore"
    modifier: Change = 0
    promise: str = ""  # what its front says that a pass usually does


class Mythos(Card, frozen=True, kw_only=True):
    symbol: Id
    cost: Amount
    effects: Effects = ()
    rooms: tuple[str, ...] = ()
    when: tuple[Condition, ...] = ()
    face_down: bool = False


class Trauma(Card, frozen=True, kw_only=True):
    kind: Literal["injury", "insanity"]
    threshold: Amount | None = None
    multi: bool = False
    effects: Effects = ()
    bonus: Bonus | None = None
    each_turn: Effects = ()


class CombatCard(Struct, frozen=True):
    id: Id
    name: Name
    weapon: Literal["unarmed", "ranged", "melee", "sharp", "blunt"]
    top: Branch
    against: Literal["attack", "hiding", "barrier"]
    bottom: Branch
    manual: Manual | None = None


class KeeperAction(Card, frozen=True, kw_only=True):
    cost: Amount
    effects: Effects = ()
    limit: Amount = 0


class Puzzle(Struct, frozen=True, omit_defaults=True):
    id: Id
    name: Name
    kind: Literal["wiring", "lock", "rune"]
    grid: tuple[str, ...] = ()
    start: str = ""
    end: str = ""
    shape: Literal["rectangle", "triangle", "cross"] | None = None
    symbols: str = ""
    picture: str = ""


class PlacedTile(Struct, frozen=True):
    tile: Id
    x: Amount
    y: Amount
    angle: int = 0


class Answer(Struct, frozen=True, omit_defaults=True):
    text: str
    seeds: dict[str, tuple[str, ...]] = {}
    picks: dict[str, str] = {}
    prologue: str = ""
    leads_to: str = ""
    effects: Effects = ()


class Question(Struct, frozen=True):
    text: str
    answers: tuple[Answer, ...]


class StoryEvent(Struct, frozen=True):
    name: Name
    timer: Timer
    branches: tuple[Branch, ...]
    question: Amount = 0
    icon: Icon = "clock_outline"
    manual: Manual | None = None


class Objective(Card, frozen=True, kw_only=True):
    text: str
    keeper: tuple[Goal, ...]
    investigators: tuple[Goal, ...]
    keeper_wins: str
    investigators_win: str
    reveal_when: tuple[Goal, ...] = ()
    revealed: Effects = ()
    each_round: Effects = ()
    rites: tuple[Ability, ...] = ()
    action: KeeperAction | None = None


class Story(Card, frozen=True, kw_only=True):
    blurb: str
    introduction: str
    lost: str
    tiles: tuple[PlacedTile, ...]
    start: str
    questions: tuple[Question, ...]
    rooms: dict[str, tuple[str, ...]]
    clues: tuple[Clue, ...]
    actions: tuple[Id, ...]
    symbols: tuple[Id, ...]
    events: tuple[StoryEvent, StoryEvent, StoryEvent, StoryEvent, StoryEvent]
    objectives: tuple[Objective, ...]
    seals: tuple[tuple[str, str], ...] = ()
    features: dict[str, tuple[str, ...]] = field(default_factory=dict)
    threat: Amount = 0
    mythos: Amount = 0
    trauma: Amount = 0
    effects: Effects = ()

    def seeding(self, answers: Sequence[int]) -> dict[str, tuple[str, ...]]:
        """Each room's cards, from the top, by the ids that a pack uses."""
        chosen = [question.answers[n] for question, n in zip(self.questions, answers, strict=True)]
        picks = {f"${name}": card for answer in chosen for name, card in answer.picks.items()}
        rooms = self.rooms | {room: cards for answer in chosen for room, cards in answer.seeds.items()}
        return {room: tuple(picks.get(card, card) for card in cards) for room, cards in rooms.items()}


class Content(Box, frozen=True, dict=True):
    game: str
    tiles: tuple[Tile, ...]
    investigators: tuple[Investigator, ...]
    starting_items: tuple[Item, ...]
    monsters: tuple[Monster, ...]
    exploration: tuple[Item, ...]
    locks: tuple[LockOrObstacle, ...]
    obstacles: tuple[LockOrObstacle, ...]
    spells: tuple[Spell, ...]
    symbols: dict[str, Icon]
    mythos: tuple[Mythos, ...]
    trauma: tuple[Trauma, ...]
    combat: dict[str, tuple[CombatCard, ...]]
    keeper_actions: tuple[KeeperAction, ...]
    puzzles: tuple[Puzzle, ...]
    wiring_pieces: tuple[str, ...]
    lock_pieces: tuple[str, ...]
    stories: tuple[Story, ...]
    figures: dict[str, Drawing]
    props: dict[str, Drawing]
    pictures: dict[str, Drawing]
    help: tuple[Topic, ...]

    @cached_property
    def map_tiles(self) -> dict[str, Tile]:
        """Like all that follow, by component id."""
        return {f"tile-{tile.id}": tile for tile in self.tiles}

    @cached_property
    def cast(self) -> dict[str, Investigator]:
        return {f"character-{each.id}": each for each in self.investigators}

    @cached_property
    def traits(self) -> dict[str, BodyTrait | MindTrait]:
        found: dict[str, BodyTrait | MindTrait] = {}
        for who in self.investigators:
            found |= {f"trait-{who.id}-body-{n}": trait for n, trait in enumerate(who.body, 1)}
            found |= {f"trait-{who.id}-mind-{n}": trait for n, trait in enumerate(who.mind, 1)}
        return found

    @cached_property
    def items(self) -> dict[str, Item]:
        found = {f"item-{card.id}": card for card in (*self.starting_items, *self.exploration)}
        return found | {f"clue-{story.id}-{clue.id}": clue for story in self.stories for clue in story.clues}

    @cached_property
    def locks_and_obstacles(self) -> dict[str, LockOrObstacle]:
        return {f"lock-{card.id}": card for card in self.locks} | {f"obstacle-{c.id}": c for c in self.obstacles}

    @cached_property
    def monster_types(self) -> dict[str, Monster]:
        return {monster.id: monster for monster in self.monsters}

    @cached_property
    def backs(self) -> dict[str, MonsterToken]:
        return {f"back-{each.id}-{n}": back for each in self.monsters for n, back in enumerate(each.backs, 1)}

    @cached_property
    def spell_backs(self) -> dict[str, tuple[Spell, SpellBack]]:
        return {f"spell-{each.id}-{n}": (each, back) for each in self.spells for n, back in enumerate(each.backs, 1)}

    @cached_property
    def mythos_cards(self) -> dict[str, Mythos]:
        return {f"mythos-{card.id}": card for card in self.mythos}

    @cached_property
    def traumas(self) -> dict[str, Trauma]:
        return {f"trauma-{card.id}": card for card in self.trauma}

    @cached_property
    def combat_cards(self) -> dict[str, CombatCard]:
        return {f"combat-{breed}-{card.id}": card for breed, deck in self.combat.items() for card in deck}

    @cached_property
    def actions(self) -> dict[str, KeeperAction]:
        return {f"action-{card.id}": card for card in self.keeper_actions}

    @cached_property
    def events(self) -> dict[str, StoryEvent]:
        return {f"event-{each.id}-{n}": card for each in self.stories for n, card in enumerate(each.events, 1)}

    @cached_property
    def objectives(self) -> dict[str, Objective]:
        return {f"objective-{each.id}-{card.id}": card for each in self.stories for card in each.objectives}

    @cached_property
    def puzzle_layouts(self) -> dict[str, Puzzle]:
        return {f"puzzle-{puzzle.id}": puzzle for puzzle in self.puzzles}

    @cached_property
    def rooms(self) -> dict[str, Room]:
        """By the room's own id."""
        return {room.id: room for tile in self.tiles for room in tile.rooms}

    def component_of(self, story: Story, card: str) -> str:
        """For an id that a story seeds, or "" if there is no such card."""
        names = (f"clue-{story.id}-{card}", f"item-{card}", f"lock-{card}", f"obstacle-{card}")
        return next((name for name in names if name in self.items or name in self.locks_and_obstacles), "")


def content(play: Play) -> Content:
    return cast(Content, play.content)
