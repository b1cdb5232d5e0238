"""What can be wrong with a pack whose shape is right."""

from collections.abc import Collection
from typing import get_args

from dreadtable.gamekit.pack_checks import in_layers, located, repeated_ids, repeats
from dreadtable.games.lobotomy_2.pack import rules_text
from dreadtable.games.lobotomy_2.pack.components import COUNTERS
from dreadtable.games.lobotomy_2.pack.content import (
    AURA,
    DISORDERS,
    HUNTMASTER,
    TRACK,
    Assault,
    Content,
    Form,
    Goal,
    Item,
    Map,
    Monster,
    Scenario,
    Tale,
    Tile,
    Upgrade,  # fmt: skip
)
from dreadtable.games.lobotomy_2.pack.vocabulary import (
    AFFLICTIONS,
    COLOURS,
    COLOURS_FOR,
    GAINS,
    LOSSES,
    SELECTORS,
    Ability,
    AttackKeyword,
    Bonus,
    DefenceKeyword,
    Effect,
    Lesson,
    Perk,  # fmt: skip
)
from dreadtable.packs.drawings import drawing_faults, prop_faults
from dreadtable.packs.faults import Causes, Faults, Keys, unknown
from dreadtable.packs.walking import walk
from dreadtable.table.components import Drawing
from dreadtable.table.maps.floorplan import floorplan, plan_faults

OWN_TOKENS = ("number", "letter", "mine", "sentry", "locker")
PERK_FIELDS = tuple(field for field in Perk.__struct_fields__ if field != "when")
KEYWORDS = {"attack": get_args(AttackKeyword), "defence": get_args(DefenceKeyword), "test": ()}
ROLLS = {"attack": "attack", "bonus": "attack", "defence": "defence", "test": "test", "search": "test"}


def faults(pack: Content) -> Faults:
    return in_layers(pack, _box, _parts)


def _box(pack: Content) -> Faults:
    lists = (
        "characters",
        "monsters",
        "hunt_events",
        "difficulty",
        "memories",
        "tiles",
        "equipment",
        "campaign",
        "nightmares",
        "side_stories",
    )
    yield from repeated_ids(pack, *lists)
    yield from repeats(("basic_weapons",), "id", pack.basic_weapons)
    yield from repeats(("weapons",), "id", pack.weapons, [card.id for card in pack.basic_weapons])
    for deck, cards in pack.disorders.items():
        yield from repeats(("disorders", deck), "id", cards)
    for section, wanted in (("dice", COLOURS), ("meds", COLOURS), ("disorders", DISORDERS)):
        if set(getattr(pack, section)) != set(wanted):
            yield (section,), f"'{section}' should have exactly these: {', '.join(wanted)}."
    least = {
        "characters": 5,
        "basic_weapons": 5,
        "hunt_events": TRACK + 1,
        "difficulty": 3,
        "campaign": 1,
        "spawns": 1,
        "nightmares": 2,
    }
    for section, needed in least.items():
        if len(getattr(pack, section)) < needed:
            yield (section,), f"'{section}' needs at least {needed}."
    if sum(bool(monster.deck) for monster in pack.monsters) > 2:
        yield ("monsters",), "The table has room for two bosses' decks."
    if AURA not in pack.events:
        yield ("hunt_events",), "One Hunt event must have the id 'aura'."
    if HUNTMASTER not in pack.monster_types or pack.monster_types[HUNTMASTER].rank != "boss":
        yield ("monsters",), "One boss must have the id 'huntmaster'."
    if (
        len(pack.tales) < len(pack.campaign) + len(pack.nightmares) + len(pack.side_stories) + 2
        or len(pack.scenarios) < len(pack.campaign) + len(pack.side_stories) + 2
        or "campaign" in pack.scenarios
    ):
        yield (
            ("side_stories" if pack.side_stories else "campaign",),
            "Every scenario and Nightmare needs its own code and id, and 'campaign' is taken.",
        )
    for section in ("characters", "monsters"):
        for index, each in enumerate(getattr(pack, section)):
            yield from located((section, index, "id"), unknown("figure", each.id, pack.figures))
            if each.id in (*COUNTERS, *OWN_TOKENS, "random", "door", "wall", "upgrade", "basic", "elite", "boss"):
                yield (section, index, "id"), f"The id '{each.id}' is taken."
    for index, spawn in enumerate(pack.spawns):
        yield from located(("spawns", index), unknown("monster", spawn.monster, pack.monster_types))
        if spawn in pack.spawns[:index] or pack.spawn_faces[f"spawn-{spawn.monster}-{spawn.colour}"] != spawn:
            yield ("spawns", index), "This card is given twice. Use 'count'."
    for index, tile in enumerate(pack.tiles):
        yield from _tile(pack, tile, ("tiles", index))


def _tile(pack: Content, tile: Tile, keys: Keys) -> Faults:
    wrong = list(plan_faults(tile.rows))
    yield from located((*keys, "plan"), wrong[:3])
    if not wrong and set(tile.spaces) != set(floorplan(tile.rows).spaces):
        yield (
            (*keys, "spaces"),
            f"'spaces' should name exactly the plan's letters: {' '.join(sorted(floorplan(tile.rows).spaces))}.",
        )
    yield from located((*keys, "props"), prop_faults(tile.props, pack.props))


def _tale_at(pack: Content, keys: Keys) -> Tale | None:
    holder = getattr(pack, str(keys[0])) if keys else None
    found = holder[keys[1]] if isinstance(holder, tuple) and len(keys) > 1 and isinstance(keys[1], int) else holder
    return found if isinstance(found, Tale) else None


def _parts(pack: Content) -> Faults:
    for keys, part in walk(pack):
        causes: list[str] = []
        match part:
            case Drawing():
                causes += drawing_faults(part)
            case Effect():
                causes += _effect(pack, part, _tale_at(pack, keys))
            case Bonus():
                causes += _bonus(part, ROLLS[str(keys[-1])])
            case Ability():
                causes += _ability(pack, part, keys)
            case Item():
                causes += _item(part, keys)
            case Monster() | Form() | Assault():
                causes += _monster(part, keys)
            case Goal():
                causes += _goal(pack, part, _tale_at(pack, keys))
            case Map():
                causes += _map(pack, part)
            case Tale():
                causes += _tale(pack, part, keys)
                yield from repeats((*keys, "chapters"), "id", part.chapters)
                yield from repeats((*keys, "cards"), "id", part.cards)
        if isinstance(part, Perk):
            causes += (cause for name in part.calms for cause in unknown("monster", name, pack.monster_types))
            if not isinstance(part, Ability) and not _gives(part):
                causes.append("This gives nothing.")
        yield from located(keys, causes)


def _gives(perk: Perk) -> set[str]:
    return {field for field in PERK_FIELDS if getattr(perk, field)}


def _space(pack: Content, written: str, tale: Tale | None, laid: Map | None = None) -> Causes:
    tile, _, letter = written.partition(".")
    maps = [laid] if laid else tale.maps if isinstance(tale, Scenario) else ()
    if not maps:
        yield f"Only a scenario can name a space. Use {', '.join(SELECTORS)} or token:NAME, not '{written}'."
    elif not all(tile in [each.tile for each in one.tiles] for one in maps) or f"tile-{tile}" not in pack.floors:
        yield f"'{written}' should be a tile of the map, a full stop and a space's letter."
    else:
        yield from unknown(f"space on the tile {tile} called", letter, pack.floors[f"tile-{tile}"].spaces)


def _place(pack: Content, at: str, tale: Tale | None) -> Causes:
    if at.startswith("token:"):
        yield from unknown("token", at[6:], [*pack.tokens, *OWN_TOKENS])
    elif at not in SELECTORS:
        yield from _space(pack, at, tale)


def _edge(pack: Content, written: str, tale: Tale | None, laid: Map | None = None) -> Causes:
    if written.count("/") != 1:
        yield f"'{written}' should be two spaces with a / between them."
        return
    for space in written.split("/"):
        yield from _space(pack, space, tale, laid)


def _effect(pack: Content, effect: Effect, tale: Tale | None) -> Causes:
    do, tokens = effect.do, [*pack.tokens, *OWN_TOKENS]
    hidden = (
        [each.tile for laid in tale.maps for each in laid.tiles if each.hidden] if isinstance(tale, Scenario) else []
    )
    cards, chapters = ([each.id for each in part] for part in ((tale.cards, tale.chapters) if tale else ((), ())))
    nouns: dict[str, tuple[str, Collection[str]]] = {
        "inflict": ("condition", AFFLICTIONS), "gain": ("thing to gain", GAINS), "lose": ("thing to lose", LOSSES),
        "place": ("token", tokens), "remove": ("token", tokens), "chapter": ("chapter", chapters),
        "card": ("card", cards), "discard": ("card", cards), "tile": ("hidden tile", hidden),
        "teach": ("lesson", get_args(Lesson)),
    }  # fmt: skip
    if effect.what:
        nouns |= dict.fromkeys(("spawn", "empower"), ("monster", pack.monster_types)) | {
            "cure": ("condition", AFFLICTIONS[:4])
        }
    if do in nouns:
        yield from unknown(nouns[do][0], effect.what, nouns[do][1])
    elif bool(effect.what) != (do == "remember"):
        yield f"'{do}' {'takes no' if effect.what else 'needs'} 'what'."
    needs = {"boost": "perk", "attack": "bonus", "test": "attribute", "put": "at", "wall": "at", "choose": "options"}
    if do in needs and not getattr(effect, needs[do]):
        yield f"'{do}' needs '{needs[do]}'."
    if do == "test" and not (effect.bands or (effect.needs and (effect.passed or effect.failed))):
        yield "'test' needs 'bands', or 'needs' with 'passed' or 'failed'."
    if do in rules_text.UNTOLD and tale is None:
        yield f"Only a scenario or a Nightmare can use '{do}'."
    if (effect.given or effect.unless) and tale is None:
        yield "Only a scenario or a Nightmare can use 'given' or 'unless'."
    if effect.amount == 0 or (effect.amount < 0 and do != "hunt"):
        yield "'amount' should be 1 or more. Only the Huntmaster can go back."
    for at in effect.at:
        yield from _edge(pack, at, tale) if do in ("wall", "breach", "open") else _place(pack, at, tale)
    for outcome in filter(None, (effect.given, effect.unless)):
        yield from unknown("remembered outcome", outcome, pack.outcomes)


def _bonus(bonus: Bonus, roll: str) -> Causes:
    for colour in (colour for colour in COLOURS if getattr(bonus, colour) and colour not in COLOURS_FOR[roll]):
        yield f"This is {'an' if roll == 'attack' else 'a'} {roll} roll, which has no {colour} dice."
    struck = bonus.bolt.keywords if bonus.bolt else ()
    yield from (
        f"'{word}' does nothing on this roll." for word in (*bonus.keywords, *struck) if word not in KEYWORDS[roll]
    )
    if "aoe" in struck:
        yield "Lightning cannot give AoE: the targets are settled before the roll."


def _ability(pack: Content, ability: Ability, keys: Keys) -> Causes:
    kind, gives = ability.type, _gives(ability)
    may_give = {
        "active": (),
        "attack": ("attack",),
        "weapon-attack": ("attack",),
        "defence": ("defence",),
        "symbol": (ability.roll,),
    }
    if kind == "passive":
        if bool(ability.on) != bool(ability.effects) or bool(ability.on) == bool(gives):
            yield "A passive ability has either a perk, or 'on' with 'effects'."
        if rules_text.cost_text(ability.cost) or ability.x or ability.cooldown or ability.tap or ability.discard:
            yield "A passive ability costs nothing."
    elif gives - set(may_give[kind]) or ability.on or not (gives or ability.effects or ability.key):
        own = "".join(f" or {field!r}" for field in may_give[kind])
        yield f"An ability of the type '{kind}' has 'effects'{own}, and no other perk."
    bonus = getattr(ability, ability.roll) if kind == "symbol" else None
    if bonus and (bonus.rerolls or "aoe" in bonus.keywords or any(getattr(bonus, colour) for colour in COLOURS)):
        yield "A spent symbol gives successes, keywords or effects, but not dice, re-rolls or AoE."
    if keys[0] == "hunt_events" or (keys[0] == "difficulty" and keys[2] == "abilities"):
        yield "A Hunt event has only 'effects', and a difficulty card's abilities go under its levels."
    aimed = ability.target != "self" or ability.range != (0, 0) or ability.origin or ability.unseen
    if (aimed and not ability.is_action) or (ability.key and kind != "attack"):
        yield "Only an Active or Attack ability has a target and a range, and only an Attack a 'key'."
    if kind != "passive" and keys[0] == "monsters":
        yield "A monster's abilities are passive."
    if (ability.cooldown or ability.tap or ability.discard) and keys[0] not in (
        "disorders",
        "memories",
        "weapons",
        "equipment",
        "basic_weapons",
        "basic_equipment",
    ):
        yield "Only a card that a character holds can cool down, tap or be discarded."
    if ability.cost.ap and not ability.is_action:
        yield "Only an Active or Attack ability costs AP."
    if ability.x and kind == "symbol":
        yield "A spent symbol has no X."
    if ability.whom == "own" and not ability.on and (_tale_at(pack, keys) or keys[0] == "difficulty"):
        yield "Say 'whom' this is for."
    if ability.origin:
        yield from unknown("token", ability.origin, [*pack.tokens, *OWN_TOKENS])


def _item(item: Item, keys: Keys) -> Causes:
    if bool(item.key) != str(keys[0]).endswith("weapons") or (item.attack and not item.key):
        yield "Every weapon has a 'key', and only weapons have 'key' or 'attack'."
    if any(ability.tap for ability in item.abilities) != bool(item.untap):
        yield "A card that taps needs 'untap', and no other has it."
    if len(item.upgrades) > 4 or not all(row.junk for row in item.upgrades):
        yield "A card has up to 4 upgrades, and each costs junk."
    if any(_is_unskilled(item, row) for row in item.upgrades):
        yield "A skilled upgrade needs a weapon with a 'threshold', and gives only an attack or defence bonus."
    if item.key and any(row.attack and row.when for row in item.upgrades):
        yield "A weapon's attack upgrade takes no 'when'."


def _is_unskilled(item: Item, row: Upgrade) -> bool:
    return row.skilled and not (item.key and item.threshold and _gives(row) <= {"attack", "defence"})


def _monster(part: Monster | Form | Assault, keys: Keys) -> Causes:
    if isinstance(part, Monster):
        if bool(part.deck) != (part.normal.picks == "deck") or len({card.id for card in part.deck} - {None}) < len(
            part.deck
        ):
            yield "A monster that picks from a 'deck' has one, and each of its cards has its own 'id'."
        if part.rank == "boss" and part.count > 1:
            yield "There is one of each boss."
    elif isinstance(part, Form):
        if part.picks != "deck" and not part.attacks:
            yield "A monster needs 'attacks'."
        if part.picks == "d6" and sorted(face for each in part.attacks for face in each.faces) != [1, 2, 3, 4, 5, 6]:
            yield "Between them, the attacks' 'faces' should cover 1 to 6 once each."
    elif not (part.attack or part.before or part.effects or (part.manual and part.id)):
        yield "This attack does nothing: give it an 'attack' or 'effects'."


def _goal(pack: Content, goal: Goal, tale: Tale | None) -> Causes:
    needs = {"deed": ["deed"], "use": ["what"], "reach": ["at"], "carry": ["what", "at"], "survive": ["rounds"]}[
        goal.kind
    ]
    yield from (f"A goal of the kind '{goal.kind}' needs '{field}'." for field in needs if not getattr(goal, field))
    if goal.what:
        foes, tokens = [*pack.monster_types, "basic", "elite", "boss"], [*pack.tokens, "number", "letter"]
        yield from unknown("monster", goal.what, foes) if goal.kind == "deed" else unknown("token", goal.what, tokens)
    if goal.find != (goal.what in ("number", "letter")) or (
        goal.find and (goal.kind != "use" or goal.keeps or goal.amount > 1)
    ):
        yield "'find' is a goal of the kind 'use' on number or letter tokens, met once."
    if goal.at in ("here", "target", "near", "far", "random"):
        yield "A goal's 'at' has to stay put: a space, 'start' or token:NAME."
    elif goal.at:
        yield from _place(pack, goal.at, tale)


def _map(pack: Content, laid: Map) -> Causes:
    tiles = [each.tile for each in laid.tiles]
    yield from (cause for tile in tiles for cause in unknown("tile", tile, [each.id for each in pack.tiles]))
    if len(set(tiles)) < len(tiles) or not laid.start:
        yield "A map uses each tile once at most, and has a 'start'."
    for space in (*laid.start, *(space for spaces in laid.monsters.values() for space in spaces)):
        yield from _space(pack, space, None, laid)
    for edge in (*laid.walls, *laid.breaches, *laid.doors, *laid.open):
        yield from _edge(pack, edge, None, laid)
    for kind, spaces in laid.monsters.items():
        yield from unknown("monster", kind, pack.monster_types)
        if kind in pack.monster_types and len(spaces) > pack.monster_types[kind].count:
            yield f"There are only {pack.monster_types[kind].count} figures of '{kind}'."


def _tale(pack: Content, tale: Tale, keys: Keys) -> Causes:
    if not tale.chapters:
        yield "It needs a first chapter."
    yield from (
        f"'{card.id}' should be ec or rc, and a number."
        for card in tale.cards
        if card.id[:2] not in ("ec", "rc") or not card.id[2:].isdigit()
    )
    if tale.code.startswith("DN") != (keys[0] in ("nightmares", "daily_nightmare")):
        yield "A Nightmare's code starts with DN, and a scenario's with S."
    if isinstance(tale, Scenario):
        if not tale.maps:
            yield "It needs a map."
        yield from (cause for number in tale.events for cause in unknown("Event", number, list("12345")))
        yield from (cause for kind in tale.pool for cause in unknown("monster", kind, pack.monster_types))
        yield from (cause for space in tale.hunt.route for cause in _space(pack, space, tale))
        if len(tale.hunt.route) not in (0, TRACK):
            yield f"A 'route' lists {TRACK} spaces."
        if tale.nightmares != (keys[0] == "daily_nightmare") or (tale.leads_in and keys[0] != "intro"):
            yield "Only the Daily Nightmare has 'nightmares', and only the intro 'leads_in'."
