"""The box's contents, as faces for the screen to draw."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack import card_text, effect_text, puzzle_art
from dreadtable.games.mansions_of_madness.pack.content import (
    KEEPER,
    LETTERS,
    Clue,
    Content,
    Investigator,
    KeeperAction,
    MindTrait,
    Monster,
    Tile,
)
from dreadtable.games.mansions_of_madness.pack.vocabulary import FEATURES
from dreadtable.packs.caching import for_latest_pack
from dreadtable.packs.drawings import placed_props
from dreadtable.packs.fields import Card
from dreadtable.table.components import Area, Badge, Component, Face, Plan, Scenery, Spot
from dreadtable.table.maps.floorplan import CELL, floorplan
from dreadtable.table.words import literal

CARD, TOKEN, FEATURE, SHEET = (82, 114), (42, 42), (50, 50), (72, 84)
EMERALD, GOLD, RED = "#1f5a48", "#c9a24b", "#c0262a"
SEALS = 12
BREEDS = {"humanoid": ("#4a7ad0", "circle"), "beast": ("#a06a34", "hexagon"), "eldritch": ("#4aa058", "star")}
DECKS = {  # kind: name, colour, icon
    "exploration": ("Exploration card", "#38a884", "magnify"),
    "lock": ("Lock", "#d83430", "lock"),
    "obstacle": ("Obstacle", "#e0a020", "treasure_chest"),
    "mythos": ("Mythos card", "#3a2458", "octagram"),
    "trauma": ("Trauma card", "#5a1c2c", "heart_broken"),
    "keeper-action": ("Keeper Action", "#4a1517", "key_chain"),
    "event": ("Event", "#5a4a24", "clock_outline"),
    "objective": ("Objective", "#24303a", "target"),
    "humanoid-combat": ("Humanoid Combat card", "#24447a", "account"),
    "beast-combat": ("Beast Combat card", "#5a3a1c", "paw"),
    "eldritch-combat": ("Eldritch Combat card", "#24582c", "jellyfish"),
}
TYPE_COLOURS = {"key": GOLD, "weapon": "#a8502a", "tome": "#7a58b0", "artifact": "#3aa0a0", "ally": "#5a86c0"}
TOKENS = {  # name: kind, title, what it is for, colour, icon, count
    "damage": ("damage", "Damage", "A figure dies when its damage reaches its health.", "#8f1a1c", "water", 72),
    "horror": (
        "horror",
        "Horror",
        "Each lowers sanity by 1. On a monster it marks a named one.",
        "#5a3a9a",
        "brain",
        24,
    ),
    "skill": (
        "skill",
        "Skill point",
        "Before a test, or in a puzzle, spend it to add your Luck.",
        "#2a7a6a",
        "lightbulb_on",
        24,
    ),
    "stun": (
        "status",
        "Stun",
        "One Move, and -2 to tests. A monster cannot move or attack.",
        "#a8902a",
        "star_four_points",
        8,
    ),
    "fire": (
        "status",
        "Fire",
        "Test Willpower to enter this room. Ending a turn in it deals 2 damage.",
        "#c0561a",
        "fire",
        8,
    ),
    "darkness": (
        "status",
        "Darkness",
        "Exploring here takes a Move too, and combat tests have -2.",
        "#242048",
        "weather_night",
        8,
    ),
    "sample": (
        "sample",
        "Sample",
        "A monster carries it to an altar. It is lost if the monster dies.",
        "#8a2a5a",
        "test_tube",
        4,
    ),
    "time": ("time", "Time", "One comes each round, until the next event is due.", "#7a6230", "timer_sand", 6),
}
WASHES = {"fire": "#ff601858", "darkness": "#04041898"}
HIDING_SPOTS = tuple(  # one for each investigator, since they may all share a hiding space
    Spot(name, x, y, "investigator", 0.62)
    for name, x, y in (("inside", 0, 12), ("left", -24, 4), ("right", 24, 4), ("behind", 0, -12))
)
FEATURE_FACES = {
    "altar": ("The keeper's cards and objective may use it.", "#6a2a4a", "candelabra"),
    "barrier": (
        "*Action:* drag it across a door in its space, or off again. Only a monster can force it.",
        "#7a5230",
        "dresser",
    ),
    "campfire": ("*Action:* burn the corpses in its space. The keeper may spread fire from it.", "#a8501a", "campfire"),
    "corpse": ("You may drag one along as you move. Fire destroys it; the keeper may raise it.", "#55604a", "coffin"),
    "hiding-space": (
        "*A Move or Action:* hide here, or come out. Monsters seldom harm someone hiding.",
        "#3a5a7a",
        "wardrobe",
    ),
    "ladder": ("Investigators and humanoids move between ladders as if they were adjacent.", "#7a6a3a", "ladder"),
    "vent": ("Beasts move between vents as if they were adjacent.", "#4a5458", "air_filter"),
}


@for_latest_pack
def components(pack: Content) -> list[Component]:
    """Writing some hundreds of cards takes longer than setting a game up."""
    parts = (_tiles, _people, _held, _monsters, _keepers, _stories, puzzle_art.components, _tokens)
    return [component for part in parts for component in part(pack)]


@cache
def _back(kind: str) -> Face:
    name, colour, icon = DECKS[kind]
    return Face("back", name, colour=colour, icon=icon)


def plan_of(pack: Content, tile: Tile) -> Plan:
    areas = (
        Area(letter, r.name, Scenery(r.floor, r.colour, r.light, ()), room=r.id, dotless=letter in r.dotless)
        for r in tile.rooms
        for letter in r.spaces
    )
    return Plan(tile.rows, tuple(areas), placed_props(tile.props, pack.props))


def _tiles(pack: Content) -> Iterator[Component]:
    for name, tile in pack.map_tiles.items():
        plan, face = floorplan(tile.rows), Face("room", " and ".join(room.name for room in tile.rooms))
        yield Component(name, "tile", plan.size, replace(face, plan=plan_of(pack, tile)), spots=tuple(plan.spots()))
    seal = Face("boards", "Sealed door", "Nothing ever passes it.", colour="#8a6238", icon="door_closed_lock")
    yield Component("seal", "sealed-door", (CELL, 34), seal, count=SEALS, barrier=("wall", "wall"))


def portrait(pack: Content, who: Investigator) -> Face:
    text = card_text.investigator(who)
    face = Face("portrait", who.name, text, who.flavour, who.calling, who.colour, shape=who.shape)
    return replace(face, drawing=pack.figures[who.id])


def _people(pack: Content) -> Iterator[Component]:
    for who in pack.investigators:
        face = portrait(pack, who)
        yield Component(f"character-{who.id}", "character", SHEET, face)
        yield Component(f"figure-{who.id}", "investigator", (62, 122), replace(face, style="figure"), turn_step=0)
        for name, trait in (each for each in pack.traits.items() if each[0].startswith(f"trait-{who.id}-")):
            icon = "head_lightbulb" if isinstance(trait, MindTrait) else "human_handsup"
            card = Face("card", trait.name, card_text.trait(pack, trait), "", "Trait", who.colour, icon)
            used = replace(card, text=card.text.split("\n")[0] + "\nIts ability has been used.", colour="#4a4a4a")
            yield Component(name, "trait", CARD, card, used if isinstance(trait, MindTrait) else None)


def _card(card: Card, text: str, caption: str, colour: str, dark: bool = False) -> Face:
    return Face("story" if dark else "card", card.name, text, card.flavour, caption, colour, card.icon)


def _secret(name: str, kind: str, face: Face, count: int = 1, sealed: bool = False) -> Component:
    in_rooms = kind in ("exploration", "lock", "obstacle")
    return Component(
        name, kind, CARD, face, _back(kind), True, count, sealed=sealed, known_to=KEEPER if in_rooms else 0
    )


def _held(pack: Content) -> Iterator[Component]:
    for name, item in pack.items.items():
        colour = next(
            (TYPE_COLOURS[each] for each in item.types if each in TYPE_COLOURS), "#6a8a5a" if item.types else "#605a54"
        )
        caption = (
            f"Clue {item.level}" if isinstance(item, Clue) else ", ".join(item.types).capitalize() or "Exploration"
        )
        face = _card(item, card_text.item(pack, item), caption, "#e0c070" if isinstance(item, Clue) else colour)
        if item in pack.starting_items:
            yield Component(name, "starting-item", CARD, face, count=item.count)
        else:
            yield _secret(name, "exploration", face, item.count, isinstance(item, Clue))
    for name, blocker in pack.locks_and_obstacles.items():
        kind = name.partition("-")[0]
        yield _secret(
            name,
            kind,
            _card(blocker, card_text.lock_or_obstacle(pack, blocker, kind == "lock"), kind.title(), "#e0903c", True),
        )
    for spell in pack.spells:
        front = _card(spell, card_text.spell(spell), "Spell", "#8a68d0")
        yield Component(f"spell-{spell.id}", "spell-front", CARD, front, count=0)
        for n, spell_back in enumerate(spell.backs, 1):
            result = replace(
                front, style="story", text=card_text.spell_back(pack, spell, spell_back), flavour=spell_back.text
            )
            yield Component(f"spell-{spell.id}-{n}", f"spell-{spell.id}", CARD, result, front, True)


def _monster(pack: Content, monster: Monster) -> Iterator[Component]:
    (colour, shape), size = BREEDS[monster.breed], (100, 140) if monster.large else (62, 120)
    face = Face("figure", monster.name, card_text.monster(monster), monster.flavour, monster.breed.title(), colour)
    face = replace(face, shape=shape, drawing=pack.figures[monster.id])
    yield Component(monster.id, "monster", size, face, count=len(monster.backs), turn_step=0)
    for n, back in enumerate(monster.backs, 1):
        token = Face(
            "token",
            f"{monster.name} token",
            card_text.monster_token(pack, back),
            back.text,
            "Monster token",
            colour,
            "skull",
        )
        hidden = Face("token", "monster token", colour="#3a2020", icon="help")
        name = f"back-{monster.id}-{n}"
        yield Component(name, "monster-token", TOKEN, token, hidden, True, turn_step=0, known_to=KEEPER, slotted=True)


def _monsters(pack: Content) -> Iterator[Component]:
    for monster in pack.monsters:
        yield from _monster(pack, monster)
    for name, card in pack.combat_cards.items():
        breed = name.split("-")[1]
        text = "\n".join(card_text.half(pack, card, half, narrated=False) for half in ("top", "bottom"))
        face = Face("story", card.name, text, "", f"{breed.title()} combat", BREEDS[breed][0], "sword_cross")
        yield _secret(name, f"{breed}-combat", face)


def _action(pack: Content, card: KeeperAction) -> Face:
    return _card(card, card_text.keeper_action(pack, card), f"Keeper Action: {card.cost} threat", "#d8583c", True)


def _keepers(pack: Content) -> Iterator[Component]:
    for name, action in pack.actions.items():
        yield Component(name, "keeper-action", CARD, _action(pack, action), _back("keeper-action"))
    for name, mythos in pack.mythos_cards.items():
        face = _card(mythos, card_text.mythos(pack, mythos), f"Mythos: {mythos.cost} threat", "#9a70e0", True)
        yield _secret(name, "mythos", replace(face, badges=(Badge(pack.symbols[mythos.symbol]),)))
    for name, trauma in pack.traumas.items():
        colour = "#d8483c" if trauma.kind == "injury" else "#4a7ad0"
        yield _secret(name, "trauma", _card(trauma, card_text.trauma(pack, trauma), trauma.kind.title(), colour, True))
    dial = Face("counter", "Threat", "The keeper spends it on actions and Mythos cards.", "", "Threat", RED, "octagram")
    yield Component("threat", "threat", (112, 44), dial, count=12, values=(0, 9999), turn_step=0)
    for question, letter in ((n, letter) for n in range(1, 7) for letter in LETTERS[: 3 if n == 1 else 2]):
        face = Face(
            "token", f"Answer {question}{letter.upper()}", "It records one of the keeper's answers.", "", "Story choice"
        )
        face = replace(face, colour="#5a5a5a", icon=f"alpha_{letter}_box")
        hidden = Face("token", "story choice", colour="#3a3a3a", icon="help")
        yield Component(f"choice-{question}{letter}", "story-choice", TOKEN, face, hidden, True, turn_step=0)


def _stories(pack: Content) -> Iterator[Component]:
    for name, event in pack.events.items():
        face = Face(
            "story", event.name, "The story moves on, when enough time has passed.", "", "Event", GOLD, event.icon
        )
        yield _secret(name, "event", face, sealed=True)
    for name, card in pack.objectives.items():
        face = _card(card, card_text.objective(pack, card), "Objective", GOLD, True)
        yield _secret(name, "objective", replace(face, flavour=""), sealed=True)
        for n, rite in enumerate(card.rites, 1):
            text = effect_text.ability_text(pack, rite)
            yield Component(
                f"{name}-rite-{n}", "rite", CARD, replace(face, title=rite.name or "Rite", text=text), count=0
            )
        if card.action:
            yield Component(f"{name}-action", "rite", CARD, _action(pack, card.action), count=0)


def _tokens(pack: Content) -> Iterator[Component]:
    for name, (kind, title, text, colour, icon, count) in TOKENS.items():
        face = Face("token", title, literal(text), "", "Token", colour, icon)
        yield Component(name, kind, TOKEN, face, count=count, turn_step=0, wash=WASHES.get(name, ""))
    for name, (text, colour, icon) in FEATURE_FACES.items():
        face = Face("token", effect_text.MARKERS.get(name, name).capitalize(), text, "", "Feature", colour, icon)
        spots = HIDING_SPOTS if name == "hiding-space" else ()
        roles = ("shut", "shut") if name == "barrier" else ()
        yield Component(name, "feature", FEATURE, face, count=FEATURES[name], turn_step=0, spots=spots, barrier=roles)
    yield Component(
        "d10", "die", (56, 56), Face("die", "Ten-sided die", colour="#2a2a30", shape="kite"), values=(1, 10)
    )
