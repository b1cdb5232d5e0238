"""The box's contents, as faces for the screen to draw."""

from collections.abc import Iterator
from functools import cache

from msgspec.structs import replace

from dreadtable.games.lobotomy_2.pack import card_text, rules_text
from dreadtable.games.lobotomy_2.pack.content import (
    AURA,
    DISORDERS,
    HUNTMASTER,
    Card,
    Character,
    Content,
    Item,
    Monster,
    Tile,
)
from dreadtable.games.lobotomy_2.pack.rules_text import ICONS, JUNK_ICONS
from dreadtable.games.lobotomy_2.pack.vocabulary import ATTRIBUTES, JUNK
from dreadtable.packs.caching import for_latest_pack
from dreadtable.packs.drawings import placed_props
from dreadtable.table.components import Area, Badge, Component, Face, Plan, Scenery
from dreadtable.table.maps.floorplan import CELL, floorplan
from dreadtable.table.words import literal

CARD, TOKEN, SHEET = (82, 114), (42, 42), (72, 84)
RUST, BILE, RED = "#b5532a", "#b7c44a", "#c0262a"
DICE = {"green": ("#2f8a4a", 8), "red": ("#b5222a", 4), "blue": ("#2f62b8", 6), "brown": ("#7a5230", 4)}
SYMBOLS = {"S": "spike", "L": "lightning_bolt", "I": "brain", "T": "star", "H": "shield", "B": "shield_star"}
SPAWN_SIGNS = {"green": ("triangle", "#58c060"), "purple": ("rhombus", "#b080f0"), "orange": ("circle", "#f09040")}
DECKS = {  # kind: name, colour, icon
    "weapon": ("Weapon", "#8a3a22", "axe"),
    "equipment": ("Equipment", "#3f6a72", "bag_personal"),
    "aggression": ("Aggression", "#9a2a2a", "emoticon_angry"),
    "anxiety": ("Anxiety Neurosis", "#2f5a94", "shield_alert"),
    "ocd": ("OCD", "#5f7a26", "sync"),
    "schizophrenia": ("Schizophrenia", "#6a3a96", "eye_circle"),
    "memory": ("Memory", "#a8843f", "image_frame"),
    "nightmare": ("Nightmare", "#3a3470", "weather_night"),
    "scenario-card": ("Scenario card", "#6a6a2a", "book_open_variant"),
    "spawn": ("Spawn card", "#44502a", "paw"),
    "hunt-event": ("Hunt event", "#6a2c18", "bugle"),
}
COUNTERS = {  # name, what it is for, colour, icon, count
    "wound": ("Wound", "A figure falls when its wounds reach its Health.", "#8f1a1c", "water", 63),
    "insanity": ("Insanity", "Pays for innate abilities. Six buy an improvement.", "#7a3a9a", "brain", 39),
    "cooldown": ("Cooldown", "A card does nothing while it has one. One goes each round.", "#3a5a6a", "timer_sand", 40),
    "spike": ("Spike", "Counts progress on a quest or a goal.", "#7a7a2a", "spike", 13),
    "fire": ("Fire", "Every attack on this figure has +1 hit. Healing can put it out.", "#c0561a", "fire", 7),
    "frost": (
        "Frost",
        "A monster holds nobody and moves 1 less. A character loses 1 MP a Move.",
        "#3a86b0",
        "snowflake",
        7,
    ),
    "stun": (
        "Stun",
        "A monster holds nobody and misses its phase. A character loses 1 AP.",
        "#a8902a",
        "star_four_points",
        7,
    ),
    "first-character": (
        "First Character",
        "Takes the first turn, and passes on each round.",
        "#a87a24",
        "numeric_1_circle",
        1,
    ),
    "memory-token": ("Memory token", "A Nightmare seen through to its end.", "#a8843f", "image_frame", 12),
    "mine": ("Land mine", "Its card sets it off.", "#6a4a2a", "mine", 1),
    "sentry": ("Sentry gun", "Its card fires it.", "#4a5a62", "cctv", 1),
}


@for_latest_pack
def components(pack: Content) -> list[Component]:
    """Writing some hundreds of cards takes longer than setting a game up."""
    parts = (_tiles, _people, _monsters, _held_cards, _story_cards, _table_cards, _tokens)
    return [component for part in parts for component in part(pack)]


@cache
def _back(kind: str) -> Face:
    name, colour, icon = DECKS[kind]
    return Face("back", name, colour=colour, icon=icon)


def _tile(pack: Content, tile: Tile) -> Face:
    areas = []
    for letter, room in tile.spaces.items():
        sign, colour = SPAWN_SIGNS[room.spawn] if room.spawn else ("", "")
        badge = Badge(sign, note=f"{room.spawn} spawn point") if sign else None
        areas.append(Area(letter, room.name, Scenery(room.floor, room.colour, room.light, ()), badge, colour))
    return Face("room", tile.name, plan=Plan(tile.rows, tuple(areas), placed_props(tile.props, pack.props)))


def _tiles(pack: Content) -> Iterator[Component]:
    for name, tile in pack.floors.items():
        plan = floorplan(tile.rows)
        yield Component(name, "tile", plan.size, _tile(pack, tile), spots=tuple(plan.spots()))
    shut = Face(
        "door",
        "Closed door",
        "Blocks sight, and characters. Opening it takes 1 MP. Monsters pass.",
        colour=RUST,
        icon="door_closed",
    )
    ajar = Face("door", "Open door", "Sight reaches one space past it.", colour=RUST, icon="door_open", lying=True)
    yield Component("door", "door", (CELL, 24), shut, ajar, count=36, barrier=("shut", "ajar"))
    wall = Face("wall", "Wall", "Shuts a gap.", colour="#6a645c", icon="wall")
    breach = Face("rubble", "Breach", "Opens a wall. Sight reaches one space past it.", colour="#6a645c", icon="hammer")
    yield Component("wall", "wall", (CELL, 24), wall, breach, count=12, barrier=("wall", "breach"))
    back = Face("cabinet", "Locker", "Search it for 1 AP, with Imagination.", colour="#6f8078", icon="locker")
    for name, locker in pack.locker_faces.items():
        prices = (
            ("axe", locker.weapon),
            ("bag_personal", locker.equipment),
            ("pill", locker.med),
            ("sack", locker.junk),
        )
        face = replace(back, text=card_text.locker(locker), badges=tuple(Badge(*price) for price in prices))
        yield Component(name, "locker", (44, 52), face, back, True, turn_step=0)


def portrait(pack: Content, who: Character, insane: bool = False) -> Face:
    text, caption = card_text.character(pack, who, insane), "INSANE!" if insane else "Character"
    face = Face(
        "portrait", who.name, text, who.flavour, caption, RED if insane else who.colour, "brain" if insane else ""
    )
    return replace(face, corner=card_text.scores(who.blue), shape=who.shape, drawing=pack.figures[who.id])


def _people(pack: Content) -> Iterator[Component]:
    for who in pack.characters:
        blue = portrait(pack, who)
        yield Component(f"character-{who.id}", "character", SHEET, blue, portrait(pack, who, True))
        figure = replace(blue, style="figure")
        yield Component(
            f"figure-{who.id}", "character-figure", (58, 112), figure, replace(figure, lying=True), turn_step=0
        )
        for colour, side in (("blue", who.blue), ("red", who.red)):
            for n, ability in enumerate(side.abilities):
                text = rules_text.ability_text(pack, ability, named=False)
                face = Face("card", ability.name or who.name, text, "", "Innate", who.colour, ability.icon or "head")
                yield Component(f"innate-{who.id}-{colour}-{n}", "innate", CARD, face, count=0)
    fists = Face("card", "Bare hands", "Attack with your Strength dice.", "", "Basic attack", "#8a7a6a", "boxing_glove")
    yield Component("unarmed", "innate", CARD, replace(fists, numbers=card_text.numbers("strength", (0, 0))), count=0)


def _monster(pack: Content, monster: Monster) -> Iterator[Component]:
    colour = {"basic": "#a8523a", "elite": "#c0262a", "boss": "#d8483c"}[monster.rank]
    shape, size = {"basic": ("circle", (56, 100)), "elite": ("star", (64, 118)), "boss": ("star", (84, 146))}[
        monster.rank
    ]
    text, drawing = card_text.monster(pack, monster.normal), pack.figures[monster.id]
    face = Face(
        "portrait", monster.name, text, monster.flavour, monster.rank.title(), colour, shape=shape, drawing=drawing
    )
    back = None
    if monster.empowered:
        back = replace(
            face,
            text=card_text.monster(pack, monster.empowered),
            caption=f"{face.caption}, Empowered",
            icon="chevron_double_up",
        )
    yield Component(f"card-{monster.id}", f"{monster.rank}-card", SHEET, face, back)
    yield Component(
        monster.id, f"{monster.rank}-monster", size, replace(face, style="figure"), count=monster.count, turn_step=0
    )
    deck = Face("back", f"{monster.name} card", colour="#4a1517", icon="skull")
    for card in monster.deck:
        text = card_text.assault(pack, card, named=False)
        action = Face("story", card.name, text, card.flavour, monster.name, "#e8703c", card.icon)
        yield Component(f"boss-{monster.id}-{card.id}", f"{monster.id}-card", CARD, action, deck, True)


def _monsters(pack: Content) -> Iterator[Component]:
    for monster in pack.monsters:
        yield from _monster(pack, monster)
    text = "He advances each round, and whenever a character dies. Be done before he runs out of track."
    marker = Face("figure", "The Huntmaster", text, "", "The Hunt", RED, shape="star", drawing=pack.figures[HUNTMASTER])
    yield Component("hunt-marker", "hunt-marker", (44, 84), marker, turn_step=0)


def _card(card: Card, text: str, kind: str, caption: str = "") -> Face:
    return Face("card", card.name, text, card.flavour, caption or DECKS[kind][0], DECKS[kind][1], card.icon)


def _item(pack: Content, card: Item, family: str, basic: bool) -> Component:
    caption = ("Basic " if basic else "") + ("Armour" if card.defence and not card.key else DECKS[family][0])
    face, name = _card(card, card_text.item(pack, card), family, caption), f"{family}-{card.id}"
    if card.key:
        face = replace(face, numbers=card_text.numbers(card.key, card.range))
    if basic:
        return Component(name, f"basic-{family}", CARD, face, count=card.count)
    return Component(name, family, CARD, face, _back(family), True, card.count)


def _held_cards(pack: Content) -> Iterator[Component]:
    yield from (
        _item(pack, card, "weapon", card in pack.basic_weapons) for card in (*pack.basic_weapons, *pack.weapons)
    )
    yield _item(pack, pack.basic_equipment, "equipment", True)
    yield from (_item(pack, card, "equipment", False) for card in pack.equipment)
    for kind, cards in (*pack.disorders.items(), ("memory", pack.memories)):
        for card in cards:
            face = _card(card, card_text.abilities(pack, card.abilities), kind, DISORDERS.get(kind, ""))
            yield Component(f"{kind}-{card.id}", kind, CARD, face, _back(kind), True)
    for ware, (name, colour, icon) in (
        *((k, DECKS[k]) for k in ("weapon", "equipment")),
        ("med", ("Med", "#3f7a5a", "pill")),
    ):
        yield Component(
            f"ware-{ware}", "ware", CARD, Face("card", name, "Drawn blind.", colour=colour, icon=icon), count=0
        )


def _story_cards(pack: Content) -> Iterator[Component]:
    for name, (tale, card) in pack.handouts.items():
        kind = "nightmare-goal" if tale.code.startswith("DN") else "scenario-card"
        face = _card(card, card_text.handout(pack, card), "scenario-card", name.upper())
        yield Component(name, kind, CARD, face, _back("scenario-card"), True, sealed=True)
    for tale in pack.nightmares:
        face = Face("story", tale.name, literal(tale.blurb), "", tale.code, "#7a70d0", tale.icon)
        yield Component(
            f"nightmare-{tale.code.lower()}", "nightmare", CARD, face, _back("nightmare"), True, sealed=True
        )


def _table_cards(pack: Content) -> Iterator[Component]:
    for name, card in pack.events.items():
        face = Face(
            "story",
            card.name,
            card_text.event(pack, card),
            card.flavour,
            "Hunt event",
            BILE if name == AURA else "#e8903c",
            card.icon,
        )
        yield Component(name, "hunt-event", CARD, face, _back("hunt-event"), True)
    for name, modifier in pack.difficulty_cards.items():
        face = Face(
            "card", modifier.name, card_text.difficulty(pack, modifier), "", "Difficulty", "#5a6468", modifier.icon
        )
        yield Component(name, "difficulty", CARD, face)
    for name, spawn in pack.spawn_faces.items():
        (sign, colour), monster = SPAWN_SIGNS[spawn.colour], pack.monster_types[spawn.monster]
        text = f"It appears at the {{{sign}}} {spawn.colour} spawn point nearest to whoever drew this."
        face = Face(
            "story",
            monster.name,
            text,
            "",
            "Spawn card",
            colour,
            badges=(Badge(sign),),
            drawing=pack.figures[monster.id],
        )
        yield Component(name, "spawn", CARD, face, _back("spawn"), True, spawn.count)
    for n in range(1, 6):
        face = Face(
            "story",
            f"Event {n}",
            "The scenario says what happens, if anything.",
            "",
            "Spawn card",
            BILE,
            f"numeric_{n}_box",
        )
        yield Component(f"spawn-event-{n}", "spawn", CARD, face, _back("spawn"), True)
    face = Face(
        "story", "Reshuffle", "Shuffle the spawn deck with its discards.", "", "Spawn card", BILE, "shuffle_variant"
    )
    yield Component("spawn-reshuffle", "spawn", CARD, face, _back("spawn"), True)


def _token(name: str, text: str, colour: str, icon: str) -> Face:
    return Face("token", name, text, caption="Token", colour=colour, icon=icon)


def _tokens(pack: Content) -> Iterator[Component]:
    for name, (title, text, colour, icon, count) in COUNTERS.items():
        kind = "condition" if name in ("fire", "frost", "stun") else name
        yield Component(name, kind, TOKEN, _token(title, text, colour, icon), count=count, turn_step=0)
    upgrade = _token("Upgrade", "Its number is the row of the card that it marks.", "#8a7a2a", "wrench")
    yield Component("upgrade", "upgrade", TOKEN, upgrade, count=34, values=(1, 4), turn_step=0)
    for each in ATTRIBUTES:
        up = _token(f"+1 {each.title()}", "It lasts for the game.", "#3f7a3a", ICONS[each])
        down = _token(f"-1 {each.title()}", "Infection. 1 point of healing removes it.", "#6a2a5a", "biohazard")
        yield Component(f"attribute-{each}", "attribute", TOKEN, up, down, count=4, turn_step=0)
    back = _token("Junk", "", "#5a4a36", "sack")
    for each in JUNK:
        face = _token(each.title(), "Junk, for upgrading cards.", "#7a6240", JUNK_ICONS[each])
        yield Component(f"junk-{each}", "junk", TOKEN, face, back, True, 6, turn_step=0)
    back = _token("Med", "", "#4a5a52", "medical_bag")
    for colour, count in pack.meds.items():
        rolls = "an attack" if colour in ("green", "red") else "a defence or test"
        text = f"After {rolls} roll, spend it to add a {colour} die."
        face = _token(
            f"{colour.title()} med", text, DICE[colour][0], "pill" if colour in ("green", "blue") else "needle"
        )
        yield Component(f"med-{colour}", "med", TOKEN, face, back, True, count, turn_step=0)
    for kind, marks, count in (("number", map(str, range(1, 11)), 2), ("letter", "abcdefghij", 1)):
        back = _token(
            "Face-down token", "A goal says how to turn it over.", "#8a7a2a" if kind == "number" else "#2a7a7a", "help"
        )
        for mark in marks:
            face = replace(
                back,
                title=f"{kind.title()} {mark.upper()}",
                icon=f"{'numeric' if kind == 'number' else 'alpha'}_{mark}_box",
            )
            yield Component(f"{kind}-{mark}", kind, (50, 50), face, back, True, count, turn_step=0)
    for name, token in pack.tokens.items():
        face = _token(token.name, "A scenario's token.", token.colour, token.icon)
        yield Component(f"token-{name}", "scenario-token", (50, 50), face, count=token.count, turn_step=0)
    for colour, faces in pack.dice.items():
        badges = tuple(Badge(" ".join(SYMBOLS[symbol] for symbol in face.strip("-"))) for face in faces)
        face = Face("die", f"{colour.title()} die", colour=DICE[colour][0], icon=f"{colour}_die", badges=badges)
        yield Component(f"die-{colour}", "die", (56, 56), face, count=DICE[colour][1], values=(1, 6))
    yield Component("d6", "die", (56, 56), Face("die", "Six-sided die", colour="#f6eedb"), values=(1, 6))
