"""The box's contents, as faces for the screen to draw."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.coma_ward.pack import floor_plan, rules_text
from dreadtable.games.coma_ward.pack.content import (
    CLUES,
    MOST_HEALTH,
    MOST_TERROR,
    Content,
    Item,
    Neurosis,
    Part,
    Shapes,
)
from dreadtable.games.coma_ward.pack.floor_plan import FLOORS, HALL, SLOT, SPACES, Space
from dreadtable.table.components import Component, Face, Spot
from dreadtable.table.words import listed, literal

CARD, TOKEN, PILL, ROOM, HALLWAY, FIGURE = (82, 114), (36, 36), (26, 26), (160, 160), (80, 104), (56, 96)
COLUMN, ROW, FLOOR = 84, 138, (712, 500)
MINT, BRUISE, LIT = "#b9d6c8", "#5b3a6e", "#ffffff"
TYPES = {
    "weapon": "#a8502a",
    "clothing": "#4a7ab0",
    "food": "#8a9a3a",
    "medicine": "#3aa090",
    "clue": "#c9a24b",
    "special": "#9a5ac0",
}
SUPPLIES = {  # kind, title, what it is for, colour, icon, count
    "counter": ("counter", "Counter", "It counts for a Quirk, or for what it lies on.", BRUISE, "tally_mark_5", 24),
    "boon": ("boon", "Extra die", "One more die on the next Check.", "#2a8a4a", "dice_multiple", 6),
    "bane": ("boon", "Lost die", "One die fewer on the next Check.", "#8f1a1c", "minus_box", 6),
    "lock": ("lock", "Lock", "*Main action,* from either side: Force it, with Strength 2+.", "#a0501a", "lock", 4),
    "portal": ("portal", "Portal In", "1 Move goes to the Out with the same number.", "#7a3ab0", "location_enter", 8),
    "rummaged": ("rummaged", "Rummage Token", "Nobody may Rummage here again.", "#4a4e54", "magnify_close", 18),
}


def _corner(floor: int) -> tuple[int, int]:
    """Floors 3 and 2 lie above Floor 1 and the Basement."""
    row, column = divmod(len(FLOORS) - 1 - floor, 2)
    return column * FLOOR[0], row * FLOOR[1]


def centre(space: Space) -> tuple[int, int]:
    x, y = _corner(space.floor)
    return x + space.column * COLUMN + COLUMN // 2 * abs(space.row), y + space.row * ROW


def sign_centre(floor: int) -> tuple[int, int]:
    x, y = _corner(floor)
    return x + COLUMN * 7 // 2, y - ROW - 104


def _token(name: str, kind: str, title: str, about: str, colour: str, icon: str, count: int = 1) -> Component:
    return Component(name, kind, TOKEN, Face("token", title, about, colour=colour, icon=icon), count=count, turn_step=0)


def _elevator(pack: Content, floor: int) -> str:
    words = {"stuck": "it is stuck", "next": "one Floor up or down", "any": "any Floor"}
    rolls = {
        result: [str(n) for n, each in enumerate(pack.floors[floor].elevator, 1) if each == result] for result in words
    }
    return "\n".join(["*1 Move:* roll a die.", *(f"*{listed(n, 'or')}:* {words[r]}." for r, n in rolls.items() if n)])


def _board(pack: Content) -> Iterator[Component]:
    for name, space in SPACES.items():
        kind = floor_plan.printed(pack, name)
        title = pack.printed.get(kind) or {SLOT: "Unexplored Room"}.get(kind, kind.title())
        text = _elevator(pack, space.floor) if kind == "elevator" else ""
        face = Face("room", title, text, colour=LIT, drawing=pack.tiles.get(kind))
        if not space.row:
            yield Component(name, "space", HALLWAY, face, sealed=True)
            continue
        face = replace(face, colour="#2c4a44") if kind == SLOT else replace(face, caption=title)
        inwards = {0: COLUMN // 2, len(HALL) - 2: -(COLUMN // 2)}.get(space.column, 0)  # an end Room's door
        spots = (Spot("room", 0, 0, "room"), Spot("door", inwards, -space.row * 83, "door", length=76))
        yield Component(name, "space", ROOM, face, spots=spots, sealed=True)
    yield Component("door", "door", (76, 16), Face("door", "Door", colour="#6a8a80", lying=True), count=32, sealed=True)
    for name, floor in zip(FLOORS, pack.floors, strict=True):
        yield Component(f"sign-{name}", "sign", (190, 38), Face("sign", floor.name, colour=MINT), sealed=True)
    for kind, rooms, colour, icon in (
        ("room", pack.rooms, "#2c4a44", "hospital_building"),
        ("hallucination-room", pack.hallucination_rooms, BRUISE, "eye_circle"),
    ):
        back = Face("back", kind.replace("-", " ").title(), colour=colour, icon=icon)
        for room in rooms:
            face = Face(
                "room", room.name, rules_text.room(room), room.flavour, room.name, LIT, drawing=pack.tiles[room.id]
            )
            yield Component(f"room-{room.id}", kind, ROOM, face, back, True)


def portrait(pack: Content, neurosis: Neurosis) -> Face:
    side = neurosis.front
    return Face(
        "portrait",
        "Patient",
        rules_text.neurosis(side),
        side.flavour,
        side.name,
        colour=neurosis.colour,
        drawing=pack.figures[neurosis.figure],
    )


def _patients(pack: Content) -> Iterator[Component]:
    for name, each in pack.neurosis_strips.items():
        front, hidden = (
            Face("card", side.name, rules_text.neurosis(side), side.flavour, caption, each.colour, each.icon)
            for side, caption in ((each.front, "Neurosis"), (each.hidden, "Neurosis, turned over"))
        )
        yield Component(name, "neurosis", CARD, front, hidden, hidden_back=True)
        face = Face("figure", "Patient", colour=each.colour, shape=each.shape, drawing=pack.figures[each.figure])
        yield Component(f"patient-{each.id}", "patient", FIGURE, face, turn_step=0)
        pill = _token(
            f"pill-{each.id}", "pill", "Character Token", "This player has Rummaged here.", each.colour, "magnify", 12
        )
        pill = replace(pill, face=replace(pill.face, shape=each.shape))
        back = replace(pill.face, text="This player has had this Room's first-time effect.", icon="numeric_1_box")
        yield replace(pill, size=PILL, back=back)
    for track, most in (("health", MOST_HEALTH), ("terror", MOST_TERROR)):
        face = Face("marker", track.title())
        yield Component(f"{track}-slider", "slider", (24, 27), face, count=6, values=(0, most), turn_step=0)


def _item(name: str, item: Item, sealed: bool) -> Component:
    face = item.face(rules_text.item(item), TYPES[item.type], item.type.title())
    return Component(
        name, "item", CARD, face, Face("back", "Item", colour="#2c4a44", icon="medical_bag"), True, sealed=sealed
    )


def _cards(pack: Content) -> Iterator[Component]:
    yield from (_item(name, item, not name.startswith("item-")) for name, item in pack.item_cards.items())
    back = Face("back", "Hallucination", colour=BRUISE, icon="eye")
    for name, (scene, results) in pack.hallucination_cards.items():
        face = scene.face(rules_text.hallucination(scene, results), BRUISE, "Hallucination")
        yield Component(name, "hallucination", CARD, face, back, True, sealed=True)
    back = Face("back", "Quirk", colour="#3a4a5a", icon="head_question")
    for name, quirk in pack.quirk_cards.items():
        yield Component(name, "quirk", CARD, quirk.face(rules_text.quirk(quirk), "#5a86c0", "Quirk"), back, True)
    back = Face("back", "Entity", colour="#24303a", icon="ghost")
    for name, entity in pack.entity_cards.items():
        text = f"*Once a round,* after a player's action: {rules_text.text(entity.effects) or 'use it.'}"
        yield Component(name, "entity", CARD, entity.face(text, "#7a9ab0", "Entity"), back, True)


def _part(pack: Content, name: str, kind: str, part: Part) -> Component:
    if kind in ("enemy", "ally"):
        drawing, size = pack.figures[part.id], (64, 128) if kind == "enemy" else FIGURE
        face = Face(
            "figure",
            part.name,
            part.text,
            part.flavour,
            colour=part.colour,
            shape="star" if kind == "enemy" else "shield",
            drawing=drawing,
        )
        return Component(name, kind, size, face, turn_step=0)
    if kind in ("role", "evidence", "choice"):
        back = Face("back", {"role": "Role"}.get(kind, "card"), colour="#4a1530", icon="email")
        return Component(name, kind, CARD, part.face(part.text, part.colour, back.title.title()), back, True)
    token = _token(name, kind, part.name, part.text, part.colour, part.icon)
    return replace(token, back=replace(token.face, colour="#2a8a4a", shape="check_bold"))


def _loose(pack: Content) -> Iterator[Component]:
    for name, fields in SUPPLIES.items():
        token = _token(name, *fields)
        out = replace(token.face, title="Portal Out", text="A Portal leads here, but not back.", icon="location_exit")
        yield replace(token, back=out) if name == "portal" else token
    for n in range(1, CLUES + 1):
        yield _token(
            f"clue-marker-{n}", "clue-marker", f"Clue {n}", "It was found here.", "#a8842a", f"numeric_{n}_box"
        )
    about = "An Enemy, in some Phenomena."
    shadow = Face("figure", "Shadowy Figure", about, colour="#c0262a", shape="star", drawing=pack.figures["shadow"])
    yield Component("shadow", "enemy", FIGURE, shadow, count=6, turn_step=0)
    yield Component("die", "die", (56, 56), Face("die", "Die", colour="#dfe8e0"), count=20, values=(1, 6))


def components(shapes: Shapes, pack: Content) -> tuple[Component, ...]:
    parts = (
        replace(_part(pack, f"{each.id}-{part.id}", shapes[each.mechanism].parts[part.id], part), sealed=True)
        for each in pack.phenomena
        for part in each.parts
    )
    envelopes = (
        Component(
            each.id, "envelope", CARD, Face("back", f"Envelope {n}", literal("Sealed."), colour="#8a7450", icon="email")
        )
        for n, each in enumerate(pack.phenomena, 1)
    )
    return (*_board(pack), *_patients(pack), *_cards(pack), *_loose(pack), *envelopes, *parts)
