"""Whether each effect, ability and goal makes sense where it is written."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, get_args

from dreadtable.gamekit.pack_checks import located
from dreadtable.games.mansions_of_madness.pack.content import (
    Answer,
    CombatCard,
    Content,
    Item,
    KeeperAction,
    LockOrObstacle,
    MonsterToken,
    Mythos,
    Objective,
    Spell,
    Story,
    StoryEvent,
    Trauma,
)
from dreadtable.games.mansions_of_madness.pack.vocabulary import (
    BREEDS,
    FEATURES,
    ON_INVESTIGATORS,
    ON_MONSTERS,
    SELECTORS,
    STATUSES,
    Ability,
    Effect,
    Goal,
    Side,
)
from dreadtable.packs.faults import Faults, Keys, Unknown, suggest
from dreadtable.packs.walking import walk

_TYPES = ("", "item", "key", "equipment", "artifact", "weapon", "tome", "ally")
_READS = {  # the verbs that each field means something to
    "attribute": ("test",), "passed": ("test",), "failed": ("test",), "modifier": ("test", "weapon", "maul"),
    "options": ("choose",), "bonus": ("boost",), "name": ("spawn", "raise"), "health": ("spawn", "raise"),
    "health_each": ("spawn", "raise"), "text": ("tell",), "at": ("put", "send", "spawn", "raise", "place", "remove"),
}  # fmt: skip
_NEEDS = {"test": "attribute", "choose": "options", "boost": "bonus", "tell": "text", "count": "what", "pick": "then"}


class Scope(NamedTuple):
    you: bool = False
    it: bool = False


def _holders(part: object) -> Iterator[tuple[Keys, Sequence[Effect], Scope]]:
    """The lists of effects on a card, each with whether it has a `you` and an `it`."""
    you, combat_card = Scope(you=True), Scope(True, True)
    fields: dict[str, Scope] = {}
    match part:
        case Ability() | Mythos():
            fields = {"effects": you}
        case Item():
            fields = {"found": you}
        case LockOrObstacle():
            fields = {"passed": you, "failed": you}
        case Trauma():
            fields = {"effects": you, "each_turn": you}
        case MonsterToken():
            fields = {"effects": combat_card}
        case KeeperAction() | Answer() | Story():
            fields = {"effects": Scope()}
        case Objective():
            fields = {"revealed": Scope(), "each_round": Scope()}
        case CombatCard():
            yield ("top", "effects"), part.top.effects, combat_card
            yield ("bottom", "effects"), part.bottom.effects, Scope(part.against != "barrier", True)
        case StoryEvent():
            yield from ((("branches", n, "effects"), each.effects, Scope()) for n, each in enumerate(part.branches))
        case Spell():
            for n, back in enumerate(part.backs):
                scope = Scope(True, part.target == "monster")
                yield from ((("backs", n, field), getattr(back, field), scope) for field in ("passed", "failed"))
    yield from (((field,), getattr(part, field), scope) for field, scope in fields.items())


def _one_of(field: str, value: str, known: Collection[str]) -> Iterator[str]:
    if value not in known:
        advice = suggest(value, list(filter(None, known)) or ["nothing"])
        yield Unknown.of(f"'{field}' cannot be '{value}' here. {advice}", value, known)


class Checker:
    def __init__(self, pack: Content) -> None:
        self.pack = pack
        self.names = [part.name for _, part in walk(pack.stories) if isinstance(part, Effect) and part.name]
        self.monsters = ["", *pack.monster_types, *BREEDS, *self.names]
        self.cards = ["", *(card.id for card in pack.items.values())]

    def places(self, keys: Keys) -> list[str]:
        """A story may name only the rooms on its own map."""
        pack = self.pack
        story = pack.stories[keys[1]] if keys[0] == "stories" and isinstance(keys[1], int) else None
        tiles = [pack.map_tiles[f"tile-{laid.tile}"] for laid in story.tiles] if story else pack.tiles
        rooms = [room for tile in tiles for room in tile.rooms]
        return ["", *SELECTORS, *FEATURES, *(r.id for r in rooms), *(f"{r.id}.{s}" for r in rooms for s in r.spaces)]

    def _whats(self, verb: str) -> Collection[str] | None:
        pack = self.pack
        known: dict[str, Collection[str] | None] = {
            "cure": ("", "injury", "insanity"), "learn": [each.id for each in pack.spells], "drop": _TYPES,
            "lose": _TYPES, "spawn": pack.monster_types, "raise": pack.monster_types, "place": (*STATUSES, *FEATURES),
            "remove": (*STATUSES, *FEATURES), "draw": ("mythos", "trauma"), "win": get_args(Side), "count": None,
        }  # fmt: skip
        return self.monsters if verb in ON_MONSTERS else known.get(verb, ("",))

    def effect(self, keys: Keys, effect: Effect, scope: Scope) -> Iterator[str]:
        verb, on_people, on_monsters = effect.do, effect.do in ON_INVESTIGATORS, effect.do in ON_MONSTERS
        idle = [field for field, verbs in _READS.items() if getattr(effect, field) and verb not in verbs]
        if effect.who != "you" and not on_people:
            idle.append("who")
        if effect.monster != "it" and not on_monsters:
            idle.append("monster")
        if effect.within and effect.monster != "target":
            idle.append("within")
        yield from (f"'{field}' means nothing to this '{verb}'." for field in idle)
        if verb in _NEEDS and not getattr(effect, _NEEDS[verb]):
            yield f"'{verb}' needs '{_NEEDS[verb]}'."
        if (whats := self._whats(verb)) is not None:
            yield from _one_of("what", effect.what, whats)
        yield from _one_of("at", effect.at, self.places(keys))
        if effect.amount + effect.each < 1 and verb not in ("skill", "threat", "count"):
            yield f"The 'amount' of '{verb}' should be at least 1."
        at = effect.at or ("here" if verb in ("spawn", "place", "remove") else "")
        nearby = at in ("here", "space", "adjacent") or effect.who in ("ally", "room", "others")
        needs_you = (effect.who == "you" if on_people else bool(effect.when)) or verb in ("maul", "special")
        if (needs_you and not scope.you) or (
            (nearby or effect.monster in ("target", "room"))
            and not any(scope)
            and not (on_people and verb == "put")
            and verb != "send"
        ):
            yield "There is no 'you' here. Say 'who' or 'at', or put it in the 'then' of an effect that picks someone."
        if on_monsters and effect.monster == "it" and not scope.it:
            yield "There is no monster in a fight here. Say which 'monster'."

    def effects(self, keys: Keys, effects: Sequence[Effect], scope: Scope) -> Faults:
        for n, effect in enumerate(effects):
            yield from located((*keys, n), self.effect(keys, effect, scope))
            inner = Scope(
                scope.you or effect.do in ON_INVESTIGATORS, scope.it or effect.do in (*ON_MONSTERS, "spawn", "raise")
            )
            for field in ("passed", "failed", "then"):
                yield from self.effects((*keys, n, field), getattr(effect, field), inner)
            for index, option in enumerate(effect.options):
                yield from self.effects((*keys, n, "options", index, "effects"), option.effects, inner)

    def goal(self, keys: Keys, goal: Goal) -> Iterator[str]:
        whats = {
            "slain": [*self.pack.monster_types, *self.names], "reaches": self.monsters, "rooms": STATUSES,
            "clear": [*self.monsters, *FEATURES, *STATUSES], "bring": self.cards, "escape": self.cards,
            "count": [goal.what or "a tally's name"],
        }  # fmt: skip
        yield from _one_of("what", goal.what, whats.get(goal.kind, [""]))
        places = [each for each in self.places(keys) if each not in ("here", "space", "adjacent")]
        wheres = {"escape": [each for each in places if each in self.pack.rooms], "bring": places[1:]}
        has_place = goal.kind in ("corpses", "reaches", "clear", "rooms")
        yield from _one_of("at", goal.at, wheres.get(goal.kind, places if has_place else [""]))
        if not (goal.amount or goal.each or goal.kind in ("escape", "time", "clear")):
            yield "A goal of 0 is met from the start."

    def ability(self, keys: Keys, ability: Ability) -> Iterator[str]:
        yield from _one_of("at", ability.at, self.places(keys))
        yield from _one_of("holding", ability.holding, self.cards)
        if bool(ability.effects) == bool(ability.rerolls) or (ability.rerolls and keys[-1] != "ability"):
            yield "An ability has 'effects' or, on a trait, 'rerolls' instead."


def effect_faults(pack: Content) -> Faults:
    checker = Checker(pack)
    for keys, part in walk(pack):
        for more, effects, scope in _holders(part):
            yield from checker.effects((*keys, *more), effects, scope)
        if isinstance(part, Goal | Ability):
            causes = checker.goal(keys, part) if isinstance(part, Goal) else checker.ability(keys, part)
            yield from located(keys, causes)
