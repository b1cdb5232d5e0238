"""The box's contents, as faces for the screen to draw."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.alone.pack import rules_text
from dreadtable.games.alone.pack.compass import LEVELS, PITCH, SHAPES, TILE, WAYS
from dreadtable.games.alone.pack.content import MOST_DANGER, TURNS, Character, Content
from dreadtable.games.alone.pack.map_sheets import corridor, printed
from dreadtable.packs.caching import for_latest_pack
from dreadtable.table.components import Badge, Component, Face, Spot

HIDDEN = "map-"  # the Map has its own set of pieces, so that the Labyrinth's ids tell nothing of it
CARD, TOKEN, SHEET, DOOR = (82, 114), (38, 38), (72, 84), (84, 20)
CYAN, ORANGE, RED, VOID = "#4fd8e8", "#f08a2c", "#c0262a", "#101c2c"
MATRICES = {"chemical": "#5aa84a", "electrical": "#3a8ad0", "mechanical": "#b8843a"}
GOALS = (("#2a8a9a", "numeric_1_box"), ("#7a58b0", "numeric_2_box"), ("#b08a20", "star"))
FACES = {"hit": "decagram", "special": "flash_outline", "miss": ""}
SUPPLIES = {  # title, what it is for, colour, icon, count
    "charge": (
        "Charge",
        "Each use of an Item or a Companion costs one. Two unlock an Ability.",
        "#2a6ab0",
        "flash",
        40,
    ),
    "upgrade": ("Upgrade", "The Item now has its Advanced effect.", "#2a8a4a", "chevron_double_up", 6),
    "progress": ("Progress", "One Interact done for this Mission.", "#2a8a4a", "check_bold", 9),
    "noise": ("Noise", "Heard this way, since the Hero last moved.", "#b0561a", "ear_hearing", 18),
    "adrenaline": ("Adrenaline", "As a Turn starts: recover 1, or take two Actions.", "#b03a5a", "heart_flash", 6),
    "cover": ("Covered slot", "A Turn's second card takes this slot too.", "#3a3040", "arrow_left_bold", 4),
    "die": ("Die", "", "#cfe0e6", "", 8),
}
MAP_TOKENS = {
    "danger": (
        "Danger",
        "Here Evil's Specials are Hits, and its cards are Dangerous.",
        "#c0561a",
        "alert",
        2 * MOST_DANGER,
    ),
    "lcu": (
        "Light control",
        "A light control unit. *Interact:* light this Sector and up to 2 more in a line.",
        "#8a7a1a",
        "lightbulb_on",
        6,
    ),
    "stairs-a": ("Stairs A", "They lead to the other Level.", "#3a6a8a", "stairs_up", 2),
    "stairs-b": ("Stairs B", "They lead to the other Level.", "#6a5a8a", "stairs_down", 2),
    "scavenged": ("Scavenged", "This Room's three Items have been taken.", "#4a4e54", "package_variant_remove", 10),
}


def _token(name: str, kind: str, title: str, about: str, colour: str, icon: str, count: int) -> Component:
    return Component(name, kind, TOKEN, Face("token", title, about, colour=colour, icon=icon), count=count, turn_step=0)


def _spots(accepts: str) -> tuple[Spot, ...]:
    reach = PITCH // 2
    return tuple(
        Spot(w, x * reach, y * reach, accepts, angle=90 * abs(x), length=DOOR[0]) for w, (x, y) in WAYS.items()
    )


def _tiles(pack: Content) -> Iterator[Component]:
    most = Counter[str]()
    for sheet in pack.sheets:
        one, other = (Counter(corridor(s.ways)[0] for s in printed(side) if not s.room) for side in sheet)
        most += one | other
    for name, title in (rules_text.CORRIDORS | pack.rooms).items():
        dark = Face("room", title, caption="" if name in SHAPES else title, colour=VOID, drawing=pack.tiles[name])
        lit, spots = replace(dark, colour="#ffffff", icon="lightbulb_on"), _spots("door")
        yield Component(
            f"tile-{name}", "tile", (TILE, TILE), dark, lit, count=most[name] or 1, spots=spots, back_spots=spots
        )


def portrait(pack: Content, card: Character) -> Face:
    about = rules_text.character(pack, card)
    return Face("portrait", card.name, about, card.flavour, colour=card.colour, drawing=pack.figures[card.id])


def _elements(pack: Content) -> Iterator[Component]:
    """What lies on both boards."""
    yield from _tiles(pack)
    door = Face("door", "Door", colour="#5a7488", icon="door_sliding", lying=True)
    blocked = replace(door, title="Blocked Door", colour=ORANGE, lying=False)
    doors = sum(max(sum(len(s.ways) for s in printed(side) if s.room) for side in sheet) for sheet in pack.sheets)
    yield Component("door", "door", DOOR, door, blocked, count=doors)
    for name, token in MAP_TOKENS.items():
        yield _token(name, name.partition("-")[0], *token)
    for n, (colour, icon) in enumerate(GOALS, 1):
        title = f"Mission {n}" if n < len(GOALS) else "Final Mission"
        yield _token(f"goal-{n}", "mission-token", title, "Its card says what to do in this Room.", colour, icon, 2)
    for name, condition in pack.condition_cards.items():
        yield _token(
            name,
            "condition",
            condition.name,
            rules_text.condition(pack, condition),
            condition.colour,
            condition.icon,
            4,
        )
    for card in pack.characters:
        face = replace(portrait(pack, card), style="figure", shape=card.shape)
        yield Component(f"hero-{card.id}", "hero", (64, 112), face, turn_step=0)
    for name, beast in pack.creature_cards.items():
        about, drawing = rules_text.creature(beast, beast.normal), pack.figures[beast.id]
        face = Face("figure", beast.name, about, beast.flavour, colour=RED, shape="star", drawing=drawing)
        hurt = replace(face, title=f"Wounded {beast.name}", colour=ORANGE)
        kind, size = ("creature", (66, 104)) if beast.ability else ("boss", (92, 132))
        yield Component(name, kind, size, face, hurt, count=beast.count, turn_step=0)


def _cards(pack: Content) -> Iterator[Component]:
    back = Face("back", "Item", colour="#1c3444", icon="toolbox")
    for name, item in pack.item_cards.items():
        face = item.face(rules_text.item(pack, item), MATRICES[item.matrix], f"{item.matrix.title()} Item")
        yield Component(name, "item", CARD, face, back, True)
    back = Face("back", "Reaction", colour="#3a1420", icon="eye")
    for deck in pack.decks:
        for card in deck.cards:
            face = card.face(rules_text.reaction(pack, card), deck.colour, deck.name)
            yield Component(f"reaction-{deck.id}-{card.id}", "reaction", CARD, face, back, True, card.count)
    for name, mission in pack.missions.items():
        final = mission in pack.final_missions
        caption = "Final Mission" if final else "Starting Mission"
        face = mission.face(rules_text.mission(pack, mission), GOALS[-1 if final else 0][0], caption)
        done = replace(face, caption="Accomplished", colour="#2a8a4a", icon="check_bold")
        yield Component(name, "mission", CARD, face, done)
    for each in pack.characters:
        face = portrait(pack, each)
        yield Component(f"character-{each.id}", "character", SHEET, face, turn_step=0)
        face = replace(face, style="card", text=rules_text.companion(pack, each), caption="Companion", icon="account")
        yield Component(f"companion-{each.id}", "companion", CARD, face)


def _sheet(pack: Content) -> Iterator[Component]:
    for name, token in SUPPLIES.items():
        if name != "die":
            yield _token(name, name, *token)
    title, _, colour, _, count = SUPPLIES["die"]
    face = Face("die", title, colour=colour, badges=tuple(Badge(FACES[each]) for each in pack.numbers.die))
    yield Component("die", "die", (56, 56), face, count=count, values=(1, len(pack.numbers.die)))
    turn = _token("turn", "turn", "Turn", "One is flipped for each Turn taken.", "#1f7a8a", "timer_sand", TURNS)
    yield replace(turn, back=replace(turn.face, title="Spent Turn", colour="#20262c", icon="circle_small"))
    yield _token("leader", "leader", "Leader", "Settles Evil's choices this Round.", RED, "crown", 1)
    for track, title in (rules_text.TRACK_NAMES | {"round": "Round marker"}).items():
        face, last = Face("marker", title), len(pack.numbers.caps) - 1 if track == "round" else pack.numbers.health
        back = replace(face, title="Nightmare Mode", icon="skull") if track == "round" else None
        yield Component(f"{track}-marker", "marker", (27, 29), face, back, values=(0, last), turn_step=0)
    screen = replace(pack.tiles["radar"], bust=(75, 75, 150))
    yield Component("radar-screen", "radar", (150, 150), Face("inlay", "Radar", drawing=screen), turn_step=0)


@for_latest_pack
def components(pack: Content) -> tuple[Component, ...]:
    shared, spots = tuple(_elements(pack)), _spots(f"{HIDDEN}door")
    hidden = (replace(each, id=HIDDEN + each.id, kind=HIDDEN + each.kind, sealed=True) for each in shared)
    signs = (
        Component(f"{HIDDEN}sign-{n}", "map-sign", (150, 46), Face("sign", f"Level {n}", colour=CYAN), sealed=True)
        for n in LEVELS
    )
    return (
        *shared,
        *_cards(pack),
        *_sheet(pack),
        *(replace(each, spots=spots, back_spots=spots) if each.spots else each for each in hidden),
        *signs,
        Component("beyond", "beyond", (TILE, TILE), Face("room", "Unrevealed Sector", colour=VOID), count=0),
        Component("bearings", "bearings", TOKEN, Face("token", "Bearings", icon="compass"), sealed=True),
    )
