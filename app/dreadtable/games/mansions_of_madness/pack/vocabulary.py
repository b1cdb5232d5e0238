"""The words that cards are written in: bonuses, effects, abilities and goals."""

from collections.abc import Iterator, Sequence
from typing import Literal, get_args

from msgspec import Struct

from dreadtable.packs.fields import Amount, Change

Attribute = Literal["strength", "marksmanship", "dexterity", "intellect", "willpower", "lore", "luck"]
Breed = Literal["humanoid", "beast", "eldritch"]  # the rulebook's "class"
Condition = Literal[
    "alone", "together", "dark", "fire", "hurt", "shaken", "insane", "injured", "stunned", "threatened", "hiding",
    "indoors", "outdoors", "armed", "tome", "clue",
]  # fmt: skip
Who = Literal["you", "ally", "anyone", "room", "others", "all"]
Which = Literal["it", "target", "chosen", "room", "all"]
InvestigatorVerb = Literal[
    "test", "damage", "horror", "heal", "soothe", "stun", "rouse", "cure", "kill", "skill", "move", "run", "put",
    "boost", "learn", "drop", "lose", "expose", "compel", "pick",
]  # fmt: skip
MonsterVerb = Literal[
    "wound", "weapon", "daze", "slay", "mend", "prowl", "send", "maul", "special", "attack", "sample", "deliver",
]  # fmt: skip
TableVerb = Literal[
    "spawn", "place", "remove", "raise", "reset", "smash", "shove", "threat", "draw", "choose", "reveal", "count",
    "win", "tell",
]  # fmt: skip
Verb = Literal[InvestigatorVerb, MonsterVerb, TableVerb]
Side = Literal["keeper", "investigators"]

ATTRIBUTES: tuple[str, ...] = get_args(Attribute)
BREEDS: tuple[str, ...] = get_args(Breed)
ON_INVESTIGATORS: tuple[str, ...] = get_args(InvestigatorVerb)
ON_MONSTERS: tuple[str, ...] = get_args(MonsterVerb)
FEATURES = {"altar": 2, "barrier": 2, "campfire": 1, "corpse": 5, "hiding-space": 3, "ladder": 2, "vent": 3}
STATUSES = ("fire", "darkness")
SELECTORS = ("here", "space", "adjacent", "any", "empty", "occupied", "outdoors", "start", "spread", *STATUSES)


class Bonus(Struct, frozen=True, omit_defaults=True):
    strength: Change = 0
    marksmanship: Change = 0
    dexterity: Change = 0
    intellect: Change = 0
    willpower: Change = 0
    lore: Change = 0
    luck: Change = 0
    horror: Change = 0  # this and the next two: to tests of that kind
    evade: Change = 0
    combat: Change = 0
    puzzle: Change = 0
    moves: Change = 0
    damage: Change = 0  # dealt with a weapon
    light: bool = False
    bars: tuple[Literal["running", "spells", "weapons", "trading", "skill"], ...] = ()


class Branch(Struct, frozen=True, omit_defaults=True):
    text: str = ""
    effects: "tuple[Effect, ...]" = ()


class Effect(Struct, frozen=True, omit_defaults=True):
    do: Verb
    amount: Change = 1
    each: Amount = 0  # more for each investigator player
    who: Who = "you"
    monster: Which = "it"
    what: str = ""
    at: str = ""
    within: Amount = 0
    when: tuple[Condition, ...] = ()
    attribute: Attribute | None = None
    modifier: Change = 0
    passed: "tuple[Effect, ...]" = ()
    failed: "tuple[Effect, ...]" = ()
    then: "tuple[Effect, ...]" = ()
    options: tuple[Branch, ...] = ()
    bonus: Bonus | None = None
    until: Literal["turn", "round", "next-round", "game"] = "round"
    name: str = ""
    health: Amount = 0
    health_each: Amount = 0
    text: str = ""


Effects = tuple[Effect, ...]


class Ability(Struct, frozen=True, omit_defaults=True):
    effects: Effects = ()
    name: str = ""
    free: bool = False  # it takes no Action
    discard: bool = False
    at: str = ""
    holding: str = ""
    when: tuple[Condition, ...] = ()
    rerolls: tuple[Attribute, ...] = ()  # instead of effects: it is used after failing a test of one of these


class Goal(Struct, frozen=True, omit_defaults=True):
    kind: Literal[
        "time",
        "kills",
        "insane",
        "samples",
        "slain",
        "reaches",
        "escape",
        "rooms",
        "corpses",
        "count",
        "bring",
        "clear",
    ]
    amount: Amount = 1
    each: Amount = 0
    what: str = ""
    at: str = ""
    revealed: bool = False  # it counts only once the objective is known
    also: "tuple[Goal, ...]" = ()


def every_goal(goals: Sequence[Goal]) -> Iterator[Goal]:
    for goal in goals:
        yield goal
        yield from every_goal(goal.also)
