"""All that applies to a figure, worked out on reading with its source, and the values that follow from it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from dreadtable.games.lobotomy_2.pack.content import AURA, Item, Upgrade
from dreadtable.games.lobotomy_2.pack.vocabulary import Perk
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards.held_abilities import covers, is_stowed, powers
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import space_of

LIMITS = {"insanity": 6, "items": 6, "disorders": 4, "ap": 3, "mp": 2}
MANIC = 4
COMBAT_ATTRIBUTES = ("strength", "dexterity", "wisdom")


class Lasting(Struct, frozen=True):
    holder: str  # a figure, or characters, monsters or boss
    source: str
    perk: Perk
    until: str


class RollContext(NamedTuple):
    """The roll that conditions are judged in, if any."""

    foe: str = ""
    unarmed: bool = False
    wounds: int = 0
    kill: bool = False
    brings: tuple[str, ...] = ()  # the conditions that this attack puts on the foe before it is rolled


NO_ROLL = RollContext()


@lru_cache(maxsize=256)
def _decoded(text: str) -> Lasting:
    return msgspec.json.decode(text, type=Lasting)


def lasting(play: Play) -> list[Lasting]:
    return [_decoded(text) for text in marks.LASTING.get(play)]


def _keep(play: Play, kept: Sequence[Lasting]) -> None:
    marks.LASTING.set(play, tuple(msgspec.json.encode(each).decode() for each in kept))


def begin(play: Play, effect: Lasting) -> None:
    _keep(play, [*lasting(play), effect])


def expire(play: Play, until: str = "", holder: str = "") -> None:
    kept = [each for each in lasting(play) if each.until != until and each.holder != holder]
    if "lasting" in play.marks:
        renewed = {"next-round": "round"} if until == "round" else {}
        _keep(play, [msgspec.structs.replace(each, until=renewed.get(each.until, each.until)) for each in kept])


def bought(play: Play, card: str, item: Item) -> list[int]:
    """The rows that a card's upgrade tokens mark. Two on one row spill on to a free one."""
    rows: list[int] = []
    for token in play.copies(card, "upgrade") if card in play.places else ():
        free = [row for row in range(len(item.upgrades)) if row not in rows]
        marked = play.pieces[token].value - 1
        rows += [marked] if marked in free else free[:1]
    return sorted(rows)


def key_of(play: Play, name: str, key: str, chosen: str = "") -> str:
    """When the Key Attribute is Any, the player chooses any attribute but Imagination (Weapon Cards). Until they do, it
    is their best.
    """
    if key != "any":
        return key
    return chosen or max(COMBAT_ATTRIBUTES, key=lambda each: attribute(play, name, each))


def upgrades(play: Play, name: str, card: str, item: Item, field: str, chosen: str = "") -> list[Upgrade]:
    """The bought upgrades that have `field`. A Skilled Upgrade works only while the Key Attribute meets the weapon's
    Skilled Threshold (Weapon Cards). No skilled row has stats, or skill would depend on itself.
    """
    rows = [row for row in map(item.upgrades.__getitem__, bought(play, card, item)) if getattr(row, field)]
    if item.key and any(row.skilled for row in rows):
        skilled = attribute(play, name, key_of(play, name, item.key, chosen)) >= item.threshold
        return [row for row in rows if skilled or not row.skilled]
    return rows


@remembered
def _candidates(play: Play, name: str, field: str) -> list[tuple[str, Perk]]:
    passive = [power for power in powers(play, name, field) if power.ability.type == "passive"]
    found: list[tuple[str, Perk]] = [(power.source, power.ability) for power in passive]
    play.reached.update(power.face for power in passive)
    found += ((e.source, e.perk) for e in lasting(play) if getattr(e.perk, field) and covers(play, e.holder, name))
    who = characters.number_of(play, name)
    for piece, item in characters.items(play, who) if who else ():
        if is_stowed(item, piece.place) or (field == "attack" and item.key):
            continue
        if field == "defence" and item.defence:
            found.append((item.name, Perk(defence=item.defence)))
        if piece.id in play.places:
            found += ((item.name, row) for row in upgrades(play, name, piece.id, item, field))
    return found


def perks(play: Play, name: str, field: str, context: RollContext = NO_ROLL) -> list[tuple[str, Perk]]:
    """Those that have `field`, each with its source. A weapon's own attack is not among them."""
    found = _candidates(play, name, field)
    return [each for each in found if holds(play, each[1].when, name, context)] if found else found


@remembered
def _stats(play: Play, name: str) -> list[tuple[str, Perk]]:
    return perks(play, name, "stats")


def stat(play: Play, name: str, which: str) -> int:
    return sum(getattr(perk.stats, which) for _, perk in _stats(play, name))


@remembered
def limit(play: Play, name: str, which: str) -> int:
    return max(0, LIMITS[which] + stat(play, name, which))


def maximum(play: Play, name: str, which: str) -> int:
    printed: int = getattr(characters.side(play, characters.number_of(play, name)), which)
    return printed + len(tokens.changes(play, name, which)[0])


@remembered
def attribute(play: Play, name: str, which: str) -> int:
    printed: int = getattr(characters.side(play, characters.number_of(play, name)), which)
    raised, lowered = tokens.changes(play, name, which)
    return max(0, printed + len(raised) - len(lowered) + stat(play, name, which))


@remembered
def health(play: Play, name: str) -> int:
    """A Boss Monster's Health often depends on the number of characters (Boss Monsters)."""
    if who := characters.number_of(play, name):
        printed = characters.side(play, who).health
    else:
        form = monsters.form(play, name)
        printed = form.health * (len(play.setup.cast) if form.per_character else 1)
    return max(1, printed + stat(play, name, "health"))


def remaining(play: Play, name: str) -> int:
    return health(play, name) - tokens.count(play, name, "wound")


@remembered
def immunities(play: Play, name: str) -> set[str]:
    """The keywords that a figure ignores (Immunity)."""
    return {keyword for _, perk in perks(play, name, "immune") for keyword in perk.immune}


def is_immune(play: Play, name: str, keyword: str) -> bool:
    return not immunities(play, name).isdisjoint((keyword, keyword.partition("-")[0]))


def has_gait(play: Play, name: str, gait: str) -> bool:
    return any(gait in perk.gait for _, perk in perks(play, name, "gait"))


def aura_is_out(play: Play) -> bool:
    """The Aura of INSANITY! lasts for the rest of the game once it is revealed (Setting Up The Hunt Track)."""
    card = play.pieces.get(AURA)
    return card is not None and card.up and card.place.startswith("hunt:")


def holds(play: Play, conditions: Sequence[str], name: str, context: RollContext = NO_ROLL) -> bool:
    return all(_holds(play, condition, name, context) for condition in conditions)


def _holds(play: Play, condition: str, name: str, context: RollContext) -> bool:
    here, foe = space_of(play, name), context.foe
    if condition.startswith("foe-"):
        return foe in play.pieces and _foe_is(play, condition[4:], foe, context.brings)
    match condition:
        case "alone" | "together":
            friend = bool(characters.number_of(play, name))
            company = characters.living_in(play, here) if friend else monsters.monsters_in(play, here)
            return (len(company) > 1) == (condition == "together")
        case "engaged" | "clear" | "outnumbered":
            friend = bool(characters.number_of(play, name))
            enemies = len(monsters.monsters_in(play, here) if friend else characters.living_in(play, here))
            return enemies > 1 if condition == "outnumbered" else bool(enemies) == (condition == "engaged")
        case "wounded" | "unhurt":
            return bool(tokens.count(play, name, "wound")) == (condition == "wounded")
        case "bloodied":  # by the printed Health, or a perk could depend on itself
            who = characters.number_of(play, name)
            form = None if who else monsters.form(play, name)
            full = form.health * (len(play.setup.cast) if form.per_character else 1) if form else 0
            return tokens.count(play, name, "wound") * 2 >= (full or characters.side(play, who).health)
        case "manic" | "calm":
            insanity = tokens.count(play, name, "insanity")
            return insanity >= MANIC if condition == "manic" else not insanity
        case "melee" | "ranged":
            return foe in play.pieces and (space_of(play, foe) == here) == (condition == "melee")
    facts = {"aura": aura_is_out(play), "unarmed": context.unarmed, "hit": context.wounds, "kill": context.kill}
    return bool(facts.get(condition, not context.wounds))


def _foe_is(play: Play, state: str, foe: str, brings: tuple[str, ...]) -> bool:
    if state in ("basic", "elite", "boss"):
        return not characters.number_of(play, foe) and monsters.kind_of(play, foe).rank == state
    token = {"burning": "fire", "frozen": "frost", "stunned": "stun"}.get(state, "wound")
    return (token in brings or bool(tokens.count(play, foe, token))) != (state == "unhurt")
