"""What can be wrong with a pack whose shape is right."""

from collections.abc import Sequence
from typing import get_args

from dreadtable.gamekit.pack_checks import located, repeated_ids, repeats
from dreadtable.games.halls_of_horror.pack.content import (
    AMMO,
    BAD,
    REWARD_KIND,
    TOKENS,
    WEAPONS,
    Content,
    Effect,
    Gain,
    PlayerVerb,
    RewardKind,
    Room,
)
from dreadtable.packs.drawings import drawing_faults, prop_faults
from dreadtable.packs.faults import Faults, Keys, suggest

ROOMS_DEALT = 14
MOST_SLOTS = 5


def faults(pack: Content) -> Faults:
    yield from _counts(pack)
    yield from repeats(("rooms",), "number", pack.rooms)
    yield from repeats(("rewards",), "kind", pack.rewards)
    yield from repeated_ids(pack, "gifts", "ceremony", "characters")
    for index, pair in enumerate(pack.rooms):
        yield from _room(pack, pair.a, ("rooms", index, "a"))
        yield from _room(pack, pair.b, ("rooms", index, "b"))
    for index, start in enumerate(pack.starting_rooms):
        yield from _room(pack, start.front, ("starting_rooms", index, "front"))
        yield from _room(pack, start.back, ("starting_rooms", index, "back"))
    for index, room in enumerate(pack.exits):
        yield from _room(pack, room, ("exits", index))
    for index, gift in enumerate(pack.gifts):
        if not gift.holds or any(haul.gives == "exit" for haul in gift.holds):
            yield ("gifts", index, "holds"), "A Gift holds at least one thing, and never an Exit."
    for index, card in enumerate(pack.ceremony):
        yield from _effects(card.effects, ("ceremony", index, "effects"))
    for index, character in enumerate(pack.characters):
        yield from located(("characters", index, "figure"), drawing_faults(character.figure))
        if character.id in ("random", "killer"):
            yield ("characters", index, "id"), f"A character cannot have the id '{character.id}'."
    yield from located(("killer", "figure"), drawing_faults(pack.killer.figure))
    for name, prop in pack.props.items():
        yield from located(("props", name), drawing_faults(prop))


def _counts(pack: Content) -> Faults:
    gains = get_args(Gain)
    yield from ((("things",), f"'{gain}' is missing.") for gain in gains if gain not in pack.things)
    for name, thing in pack.things.items():
        if name not in gains:
            yield ("things", name), f"'{name}' means nothing here. {suggest(name, gains)}"
        if name in WEAPONS and not thing.damage:
            yield ("things", name), "A weapon needs its 'damage'."
    if {reward.kind for reward in pack.rewards} != set(get_args(RewardKind)):
        yield ("rewards",), f"Every kind of Reward is needed: {', '.join(get_args(RewardKind))}."
    least = {
        "rooms": (sum(not pair.four_seats_only for pair in pack.rooms), ROOMS_DEALT),
        "starting_rooms": (len(pack.starting_rooms), 4),
        "characters": (len(pack.characters), 4),
        "ceremony": (sum(card.count for card in pack.ceremony if not card.not_for_two), 5),
    }
    for section, (found, needed) in least.items():
        if found < needed:
            yield (section,), f"'{section}' needs at least {needed} that every game can use, and has {found}."
    if len(pack.exits) != 2:
        yield ("exits",), f"There should be 2 Exits, not {len(pack.exits)}."
    if not 1 <= len(pack.killer.rage) <= 8 or any(step.dice > 6 for step in pack.killer.rage):
        yield ("killer", "rage"), "The Rage track has 1 to 8 steps, of at most 6 dice."


def _room(pack: Content, room: Room, keys: Keys) -> Faults:
    gives = [slot.gives for slot in room.slots]
    if (room.kind == "exit") != (keys[0] == "exits"):
        yield keys, "Rooms of the kind 'exit' go under 'exits', and no others do."
    if (room.kind == "automatic") != (room.draw == 0):
        yield keys, "Every Room needs a 'draw' of 1 or more, except an automatic one, which has none."
    if room.kind != "exit" and not 1 <= len(gives) <= MOST_SLOTS:
        yield keys, f"A Room has 1 to {MOST_SLOTS} slots."
    elif room.kind in ("puzzle", "trial") and (len(gives) < 2 or gives[-1] not in BAD):
        yield (*keys, "slots"), "A puzzle lists its prizes, then one penalty: damage or panic."
    if room.traps and (room.kind != "puzzle" or room.needs or room.cost or keys[0] != "rooms"):
        yield (*keys, "traps"), "Only a numbered puzzle with no need or cost can trap, or nobody could get out."
    if room.needs in AMMO and (room.cost is None or room.cost.what != AMMO[room.needs]):
        yield (*keys, "needs"), f"Using a {room.needs} always costs a {AMMO[room.needs]}: add that 'cost'."
    for index, slot in enumerate(room.slots):
        at = (*keys, "slots", index)
        if room.kind == "search" and slot.gives not in REWARD_KIND:
            yield at, f"No Reward card shows '{slot.gives}', so a Search could never find it."
        if room.kind == "puzzle" and index < len(gives) - 1 and not slot.next:
            yield at, "A puzzle's prize needs 'next': the draw once it is covered."
        if slot.also and slot.also not in gives:
            yield at, f"'also' names {slot.also}, which has no slot in this Room."
    yield from located((*keys, "look", "props"), prop_faults(room.look.props, pack.props))


def _effects(effects: Sequence[Effect], keys: Keys) -> Faults:
    for index, effect in enumerate(effects):
        at = (*keys, index)
        if effect.do in ("gain", "lose", "pay") and effect.what is None:
            yield at, f"'{effect.do}' needs 'what'."
        if effect.what == "item" and effect.do != "lose":
            yield at, "'item', meaning one of their choice, can only be lost."
        if effect.do == "pay" and (effect.what not in TOKENS or not effect.otherwise):
            yield at, "'pay' needs a token for 'what', and an 'otherwise'."
        if any(other.do not in get_args(PlayerVerb) for other in effect.otherwise):
            yield at, f"'otherwise' takes only what can befall a player: {', '.join(get_args(PlayerVerb))}."
        if effect.do == "choose" and len(effect.options) < 2:
            yield at, "'choose' needs two or more 'options'."
        if effect.amount == 0 or (effect.amount < 0 and effect.do not in ("killer-hp", "rage")):
            yield at, "'amount' should be 1 or more. Only the Killer's HP and Rage can go down."
        yield from _effects(effect.otherwise, (*at, "otherwise"))
        yield from _effects(effect.options, (*at, "options"))
