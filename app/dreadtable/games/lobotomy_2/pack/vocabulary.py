"""The words that cards are written in: bonuses, perks, effects and abilities."""

from typing import Literal, get_args

from msgspec import Struct

from dreadtable.packs.fields import Amount, Change, Id, Name

Attribute = Literal["strength", "dexterity", "wisdom", "imagination"]
Key = Literal["strength", "dexterity", "wisdom", "any"]
Infection = Literal[
    "infection", "infection-strength", "infection-dexterity", "infection-wisdom", "infection-imagination"
]
Affliction = Literal["fire", "frost", "stun", Infection]
AttackKeyword = Literal[Affliction, "aoe", "pierce", "lifesteal", "ethereal", "critical", "holy"]
DefenceKeyword = Literal["dodge", "deflect", "counterattack"]
Keyword = Literal[AttackKeyword, DefenceKeyword]
Gait = Literal["stealth", "ethereal"]
Roll = Literal["attack", "defence", "test"]
Condition = Literal[
    "alone", "together", "wounded", "unhurt", "bloodied", "engaged", "clear", "outnumbered", "manic", "calm", "aura",
    "melee", "ranged", "unarmed", "foe-wounded", "foe-unhurt", "foe-burning", "foe-frozen", "foe-stunned",
    "foe-basic", "foe-elite", "foe-boss", "hit", "missed", "kill",
]  # fmt: skip
Deed = Literal[
    "attack", "defeat", "defeat-elite", "wounded", "block", "heal", "search", "loot", "door", "enter", "flee", "med",
    "trade", "upgrade", "ability", "death", "respawn",
]  # fmt: skip
Moment = Literal[Deed, "turn-start", "turn-end", "round-start", "round-end", "activation", "spawned"]
Who = Literal[
    "self", "target", "characters", "monsters", "bosses", "allies-near", "characters-near", "monsters-near",
    "first", "weakest", "nearest", "most-insanity", "most-junk", "loners",
]  # fmt: skip
Whom = Literal["own", "nearby", "characters", "monsters", "basic", "elite", "boss"]
Verb = Literal[
    "wound", "heal", "kill", "inflict", "cure", "gain", "lose", "cool", "delay", "boost", "attack", "strike",
    "move", "blink", "push", "put", "open", "breach", "wall", "spawn", "place", "remove", "hunt",
    "empower", "test", "choose", "chapter", "card", "discard", "tile", "teach", "remember", "final", "battle",
    "victory", "defeat",
]  # fmt: skip
Lesson = Literal["searching", "abilities", "trading", "upgrades", "spawns", "hunt"]

ATTRIBUTES: tuple[str, ...] = get_args(Attribute)
AFFLICTIONS: tuple[str, ...] = get_args(Affliction)
COLOURS = ("green", "red", "blue", "brown")
COLOURS_FOR = {"attack": COLOURS[:2], "defence": COLOURS[2:], "test": COLOURS[2:]}
JUNK = ("glass", "wood", "rope", "paper", "pipe", "rock")
SPAWN_COLOURS = ("green", "purple", "orange")
THE_ONE_WITH = ("weakest", "nearest", "most-insanity", "most-junk")  # a `who` that names one character
GAINS = ("insanity", "junk", "med", "weapon", "equipment", "disorder", "ap", "mp")
LOSSES = ("insanity", "junk", "med", "item", "ap")


class Bolt(Struct, frozen=True, omit_defaults=True):
    """What lightning does: successes for each one, the rest once a roll."""

    successes: Amount = 0
    keywords: tuple[Keyword, ...] = ()
    effects: "tuple[Effect, ...]" = ()


class Bonus(Struct, frozen=True, omit_defaults=True):
    """What is added to a roll. Its `effects` follow it."""

    green: Change = 0
    red: Change = 0
    blue: Change = 0
    brown: Change = 0
    successes: Change = 0
    rerolls: Amount = 0
    reach: Amount = 0
    keywords: tuple[Keyword, ...] = ()
    bolt: Bolt | None = None
    effects: "tuple[Effect, ...]" = ()


class Stats(Struct, frozen=True, omit_defaults=True):
    strength: Change = 0
    dexterity: Change = 0
    wisdom: Change = 0
    imagination: Change = 0
    health: Change = 0
    ap: Change = 0
    mp: Change = 0
    movement: Change = 0
    insanity: Change = 0
    items: Change = 0
    disorders: Change = 0


class Perk(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    attack: Bonus | None = None
    defence: Bonus | None = None
    test: Bonus | None = None
    search: Bonus | None = None
    stats: Stats | None = None
    immune: tuple[Keyword, ...] = ()
    gait: tuple[Gait, ...] = ()
    calms: tuple[Id, ...] = ()
    softens: bool = False  # red dice rolled against it are green
    when: tuple[Condition, ...] = ()


class Band(Struct, frozen=True, omit_defaults=True):
    effects: "tuple[Effect, ...]"
    least: Amount = 0
    most: Amount = 99


class Branch(Struct, frozen=True, omit_defaults=True):
    effects: "tuple[Effect, ...]"
    label: str = ""
    sounds: Literal["fight", "slow", "rest"] | None = None  # as the story puts it, for a computer that cannot read


class Effect(Struct, frozen=True, omit_defaults=True):
    do: Verb
    who: Who = "self"
    amount: Change = 1
    die: Literal["d3", "d6"] | None = None  # rolled for the amount
    what: str = ""
    within: Amount = 0
    at: tuple[str, ...] = ()
    stealth: bool = False
    bonus: Bonus | None = None
    perk: Perk | None = None
    until: Literal["turn", "round", "next-round", "game"] = "round"
    attribute: Attribute | None = None
    needs: Amount = 0
    passed: "tuple[Effect, ...]" = ()
    failed: "tuple[Effect, ...]" = ()
    bands: tuple[Band, ...] = ()
    options: tuple[Branch, ...] = ()
    when: tuple[Condition, ...] = ()
    given: str = ""  # an outcome of the story so far
    unless: str = ""


Effects = tuple[Effect, ...]


class Cost(Struct, frozen=True, omit_defaults=True):
    ap: Amount = 0
    insanity: Amount = 0
    junk: Amount = 0
    wounds: Amount = 0


class Ability(Perk, frozen=True, omit_defaults=True, cache_hash=True):
    type: Literal["passive", "active", "attack", "weapon-attack", "defence", "symbol"] = "passive"
    name: Name | None = None
    icon: str = ""
    whom: Whom = "own"
    on: Moment | None = None
    symbol: Literal["lightning", "insanity", "blank"] = "lightning"
    roll: Roll = "attack"
    cost: Cost = Cost()
    x: bool = False
    cooldown: Amount = 0
    tap: bool = False
    once: bool = False
    discard: bool = False
    key: Attribute | None = None
    target: Literal["self", "ally", "character", "monster", "space"] = "self"
    range: tuple[Amount, Amount] = (0, 0)
    unseen: bool = False
    origin: Id | None = None  # a token that it works from
    effects: Effects = ()

    @property
    def is_action(self) -> bool:
        return self.type in ("active", "attack")


SELECTORS = ("here", "target", "start", "near", "far", "random", *SPAWN_COLOURS)
