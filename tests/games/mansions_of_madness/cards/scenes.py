"""Sets the bench up so that a card has something to work on, and probes the bonuses that it leaves."""

import msgspec
import pytest

from dreadtable.games.mansions_of_madness.pack.vocabulary import ATTRIBUTES, Bonus
from tests.games.card_bench import effects_in
from tests.games.mansions_of_madness.cards.bench import (
    AISLE,
    ALLY,
    ANNEX,
    CLOSET,
    CONTENT,
    HERO,
    INJURY,
    INSANITY,
    PACK,
    STICK,
    TRINKET,
    YARD,
    Expectation,
)

ITEMS = {f"item-{card.id}": card for card in (*PACK.starting_items, *PACK.exploration)}
BOTH = (True, False)


def cases(cards, wanted=lambda card: True):
    names = [name for name, card in cards.items() if wanted(card)]
    return pytest.mark.parametrize("name", names)


# Scenes


def prime(b, effects, you=HERO):
    """Gives each effect something to work on, and more of it than the effect can use up."""
    for effect in effects_in(effects):
        for who in {"ally": [ALLY], "room": [HERO, ALLY]}.get(effect.who, [you]):
            if effect.do in ("heal", "soothe"):
                b.supply("damage" if effect.do == "heal" else "horror", f"tokens:{who}", effect.amount + 1)
        match effect.do:
            case "cure":
                b.put(INJURY, f"trauma:{ALLY}", up=True)
                b.put(INSANITY, f"trauma:{ALLY}", up=True)
            case "drop" | "lose" | "compel":
                b.give(TRINKET)
                b.give(STICK)
            case "mend":
                b.supply("damage", b.foe, effect.amount + 1)
            case "remove":
                b.supply(effect.what, AISLE[0] if effect.at == "here" else CLOSET)
            case "raise":
                b.supply("corpse", CLOSET)
            case "deliver":
                b.supply("sample", b.foe, 2)
                b.supply("altar", AISLE[0])
            case "spawn" | "place" if effect.at in ("altar", "vent", "darkness", "spread"):
                b.supply("campfire" if effect.at == "spread" else effect.at, CLOSET)
        if effect.who == "ally":
            prime(b, effect.then, ALLY)


def bring_foe(b, effects):
    """At the limit of the card's reach."""
    for effect in effects_in(effects):
        if effect.monster != "it" and not b.foe:
            b.face(effect.what or "humanoid", 3 if effect.monster == "room" else effect.within)


def arrange(b, condition, holds):
    (b.holding.add if holds else b.holding.discard)(condition)
    match condition:
        case "alone" | "together":
            b.put("figure-ally", ANNEX if holds == (condition == "alone") else AISLE[-1])
        case "indoors" | "outdoors":
            b.put("figure-hero", YARD if holds == (condition == "outdoors") else AISLE[0])
        case "dark" | "fire":
            b.supply("darkness" if condition == "dark" else "fire", AISLE[0], 1 if holds else 0)
        case "hurt":
            b.supply("damage", "tokens:2", 1 if holds else 0)
        case _:
            b.give({"armed": STICK, "clue": "clue-bench-note"}[condition], HERO if holds else ALLY)


def outcomes(b, *lists):
    """A pass and a fail if anything is tested, each taken back. By the end, every effect must have done something."""
    effects = set(effects_in(*lists))
    for passing in BOTH if any(effect.do in ("test", "spawn", "special") for effect in effects) else [True]:
        with b.trying():
            yield passing
    assert effects <= b.felt


def branches(effects):
    """Each option of a card that begins with a choice, or else the whole card."""
    return enumerate([option.effects for option in effects[0].options] or [effects], 1)


# Bonuses


def probe(b, field, barred=""):
    """Does what that part of a bonus bears on. The expectation knows whether the bonus is in force."""
    if field == "moves":
        reach = 3 + Expectation(b).bonus(HERO, "moves")
        assert [f"move:{space}" in b.options for space in AISLE[reach : reach + 2]] == [True, False]
    elif field == "puzzle":
        actions = b.attributes(HERO)["intellect"] + Expectation(b).bonus(HERO, "intellect")
        actions += Expectation(b).bonus(HERO, "puzzle")
        b.put("lock-sigil-door", CLOSET)
        b.game.answer(f"move:{CLOSET}")
        assert b.view()["marks"].get("puzzle-actions", 0) == actions
    else:
        assert field == "bars"
        assert is_allowed(b, barred) == (barred not in bars_in_force(b))


def probe_test(b, field, passing):
    if field in ATTRIBUTES:
        b.pull(field, passing)
    elif field == "horror":
        b.pull("zombie", passing)
    elif field == "evade":
        b.face("beast")
        b.give(TRINKET)
        b.use(TRINKET, CONTENT.items[TRINKET].action, evading=passing)
    else:
        b.face("beast")
        b.give(STICK)
        b.supply("darkness", AISLE[0], 1 if field == "light" else 0)
        b.strike("combat-beast-blunt", STICK, passing)


def bars_in_force(b):
    cards = (CONTENT.traumas[name] for name in Expectation(b).held(HERO, "trauma"))
    bonuses = [card.bonus for card in cards] + [bonus for who, bonus, _ in b.boosts if who == HERO]
    return {deed for bonus in bonuses if bonus for deed in bonus.bars}


def is_allowed(b, deed):
    match deed:
        case "running":
            return f"move:{AISLE[3]}" in b.options
        case "spells":
            b.put("spell-lull-1", "spells:2")
            return "cast:lull" in b.options
        case "weapons":
            b.face("beast")
            b.give(STICK)
            return f"attack:{STICK}:{b.foe}" in b.options
        case "skill":
            b.give("item-lever-lore")
            b.game.answer("use:item-lever-lore")
            return "skill" in b.options
    b.put("figure-ally", AISLE[0])
    b.give(TRINKET)
    b.go_to("turn", 4).game.answer("end")
    return f"give:{TRINKET}:{ALLY}" in b.options


def probe_bonus(b, bonus):
    for field in (name for name, value in msgspec.structs.asdict(bonus or Bonus()).items() if value):
        tested = field not in ("moves", "puzzle", "bars")
        for case in BOTH if tested else bonus.bars if field == "bars" else [""]:
            with b.trying():
                (probe_test if tested else probe)(b, field, case)


def probe_boosts(b, who=HERO):
    """In each round that they last, and in the one after."""
    bonuses = [bonus for owner, bonus, _ in b.boosts if owner == who]
    if bonuses and b.foe:
        b.put(b.foe, "pool")
    while bonuses:
        b.go_to("turn", HERO)
        for bonus in bonuses:
            probe_bonus(b, bonus)
        if not b.boosts:
            return
        b.next_turn()
