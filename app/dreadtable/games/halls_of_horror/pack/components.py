"""The box's contents, as faces for the screen to draw."""

from collections.abc import Iterator

from msgspec.structs import replace

from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import ITEMS, REWARD_KIND, TOKENS, Character, Content, Room
from dreadtable.packs.drawings import placed_props
from dreadtable.table.components import BADGE_PITCH, BADGE_Y, Badge, Component, Face, Scenery, Spot
from dreadtable.table.layout import TILE_GAP
from dreadtable.table.words import listed, literal

TILE, CARD, TOKEN = (212, 184), (82, 114), (42, 42)
MOST_HP, KILLER_MOST_HP = 10, 12
RED = "#c0262a"
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ACTION_CARDS = {
    "left": ("arrow_left_bold", "#6fa8d8", "Move one Room to the left."),
    "up": ("arrow_up_bold", "#6fa8d8", "Move one Room up."),
    "down": ("arrow_down_bold", "#6fa8d8", "Move one Room down."),
    "right": ("arrow_right_bold", "#6fa8d8", "Move one Room to the right."),
    "search": ("magnify", "#e8b860", "Search the Room, a Gift or a body, try a puzzle, use First Aid or shed Panic."),
    "attack": ("knife", "#e8503c", "Roll 4 dice. Unarmed, each *5+* is a success, and winning deals *2* damage."),
    "escape": ("run_fast", "#7fd0a8", "Roll 4 dice. Each *4+* is a success. Flee to a neighbouring Room."),
}
TOKEN_TEXT = {
    "resolve": "In a Search, the first draws 2 more cards, and each later one 1. "
    "In combat, the first re-rolls any failed dice, and each later one a single die.",
    "key": "Two Keys let you try an Exit. Each one that you gain makes you lock a Room.",
    "bullet": "Each Pistol Attack spends one.",
    "shell": "Each Shotgun Attack spends one.",
}
PANIC_TEXT = "Draw 1 card fewer in Searches and puzzles, and re-roll a success in combat. Use a Search to shed it."
SUMMARY = (
    "*1 Choose* a card in secret. *2 Act*, from the First Player round. *3 Ceremony:* lock Rooms, play a card, "
    "and spend its symbols on the Killer. Win by Searching an Exit with 2 Keys."
)


def components(pack: Content) -> list[Component]:
    return [*_rooms(pack), *_cards(pack), *_tokens(pack), *_people(pack)]


def _room_face(pack: Content, room: Room, caption: str) -> Face:
    scenery = Scenery(
        room.look.floor,
        room.look.colour,
        room.look.light,
        placed_props(room.look.props, pack.props),
        any(slot.gives == "damage" for slot in room.slots),
    )
    badges = tuple(
        Badge(pack.things[slot.gives].icon, slot.amount, slot.frame, str(slot.next or "")) for slot in room.slots
    )
    sign = {"search": "magnify", "exit": "exit_run"}.get(room.kind, "puzzle")
    corner = f"{{{pack.things[room.needs].icon}}}" if room.needs else ""
    if room.draw:
        corner += f"{{{sign}}} *{room.draw}*"
    elif room.cost:
        corner += f"{{{'heart' if room.cost.what == 'hp' else pack.things[room.cost.what].icon}}}*-{room.cost.amount}*"
    if room.kind == "exit":
        badges = (Badge(pack.things["key"].icon), Badge(pack.things["key"].icon), Badge(pack.things["exit"].icon))
    text = rules_text.room_text(pack, room)
    title, plate = (f"Exit: {room.name}", "#14523c") if room.kind == "exit" else (room.name, "#0e0b0a")
    return Face("room", title, text, room.flavour, caption, plate, corner=corner, badges=badges, scenery=scenery)


def _spots(room: Room) -> tuple[Spot, ...]:
    middle = (len(room.slots) - 1) / 2
    slots = (
        Spot(f"slot-{n}", round((n - middle) * BADGE_PITCH), BADGE_Y, "exhausted", 0.72) for n in range(len(room.slots))
    )
    return (*slots, Spot("room", -82, -70, "exhausted", 0.9), Spot("door", 0, 0, "locked", 1.6))


def _rooms(pack: Content) -> Iterator[Component]:
    unexplored = Face("back", "Room", colour="#22383f", icon="keyhole")
    for name, (front, back) in pack.room_faces.items():
        family, number = name.split("-")
        caption = {"room": f"Room {number.upper()}", "start": "Starting Room", "exit": "Exit"}[family]
        face = _room_face(pack, front, caption)
        if family == "start":
            other = _room_face(pack, back, caption)
            yield Component(name, "room", TILE, face, other, spots=_spots(front), back_spots=_spots(back))
        else:
            door = _spots(front)[-1:]
            yield Component(name, "room", TILE, face, unexplored, True, spots=_spots(front), back_spots=door)


def _cards(pack: Content) -> Iterator[Component]:
    back = Face("back", "Ceremony card", colour="#5a1a1d", icon="skull")
    for name, card in pack.cards.items():
        text, symbols = rules_text.card_text(pack, card), (Badge("skull"),) * card.symbols
        face = Face("story", card.name, text, card.flavour, "Ceremony card", card.colour, card.icon, badges=symbols)
        if card.icon == "killer":
            face = replace(face, icon="", drawing=pack.killer.figure)
        yield Component(name, "mc-card", CARD, face, back, True, card.count)
    back = Face("back", "Reward card", colour="#2c3654", icon="magnify")
    for reward in pack.rewards:
        gains = [rules_text.short(pack, gain) for gain, kind in REWARD_KIND.items() if kind == reward.kind]
        text = f"Counts as a card for {listed(gains, 'or')}. Two alike solve a puzzle."
        face = Face("card", reward.name, text, "", "Reward card", reward.colour, reward.icon)
        yield Component(f"reward-{reward.kind}", "reward", CARD, face, back, True, reward.count)
    back = Face("back", "Action card", colour="#2a3a30", icon="shoe_print")
    for name, (icon, colour, text) in ACTION_CARDS.items():
        kind = "combat-card" if name in ("attack", "escape") else "action-card"
        face = Face("card", name.title(), text, "", "Action card", colour, icon)
        yield Component(name, kind, CARD, face, back, True, 4, seated=True)
    for name in (*ITEMS, "panic"):
        item = pack.things[name]
        text, kind = (PANIC_TEXT, "panicked") if name == "panic" else (rules_text.item_text(pack, name), "item")
        face = Face("card", item.name, text, item.flavour, kind.title(), item.colour, item.icon)
        yield Component(name, kind, CARD, face, count=item.count)
    first = "Acts first, and plays the Ceremony card while everyone lives. It passes clockwise each turn."
    master = "The dead take turns to run the Ceremony, and win together when the last Participant falls."
    for name, title, text, colour, icon, count in (
        ("first-player", "First Player", first, "#a87a24", "candle", 1),
        ("mc-role", "Master of the Ceremony", master, "#8f1a1c", "drama_masks", 1),
        ("summary", "Rules summary", SUMMARY, "#b08a50", "book_open_page_variant", 4),
    ):
        yield Component(name, name, CARD, Face("card", title, text, colour=colour, icon=icon), count=count)


def _tokens(pack: Content) -> Iterator[Component]:
    for name in TOKENS:
        token = pack.things[name]
        face = Face("token", token.name, TOKEN_TEXT[name], token.flavour, "Token", token.colour, token.icon)
        yield Component(name, name, TOKEN, face, count=token.count)
    back = Face(
        "token", "Gift", "Search its Room to open it. Not all of them are kind.", "", "Token", "#7a2a58", "gift"
    )
    for name, gift in pack.gift_faces.items():
        text = f"Take {listed([rules_text.thing(pack, haul.gives, haul.amount) for haul in gift.holds])}."
        face = Face("token", gift.name, text, gift.flavour, "Gift", "#7a2a58", pack.things[gift.holds[0].gives].icon)
        yield Component(name, "gift", TOKEN, face, back, True)
    text = "Nobody passes. A Puzzle Room opens again; any other is locked for good."
    lock = Face("token", "Locked", text, caption="Token", icon="lock", drawing=pack.props.get("chains"))
    yield Component("locked", "locked", TOKEN, lock, count=15)
    reward = Face("token", "Exhausted reward", "This reward is gone.", "", "Token", "#4a4440", "close_thick")
    room = Face("token", "Exhausted Room", "This Room cannot be Searched.", "", "Token", "#4a4440", "magnify_close")
    yield Component("exhausted", "exhausted", TOKEN, reward, room, count=20)
    for name, colour, count in (("die", "#f6eedb", 17), ("killer-die", "#b5222a", 5)):
        yield Component(
            name,
            "die",
            (56, 56),
            Face("die", name.replace("-", " ").capitalize(), colour=colour),
            count=count,
            values=(1, 6),
        )
    heart = Face("marker", "HP", icon="heart")
    yield Component("hp", "marker", TOKEN, heart, count=4, values=(0, MOST_HP))
    yield Component("killer-hp", "marker", TOKEN, replace(heart, title="Killer HP"), values=(0, KILLER_MOST_HP))
    yield Component("rage", "marker", (48, 30), Face("marker", "Rage"), values=(0, len(pack.killer.rage) - 1))


def portrait(character: Character, text: str = "") -> Face:
    return Face(
        "portrait",
        character.name,
        text,
        character.flavour,
        "Participant",
        character.colour,
        shape=character.shape,
        drawing=character.figure,
    )


def likeness(character: Character) -> Face:
    """The sheet's advanced side."""
    powers = (rules_text.POWERS[power] for power in character.powers)
    return portrait(character, " ".join(f"*{name}:* {text}." for name, text in powers))


def killer_portrait(pack: Content) -> Face:
    steps = ", ".join(f"{step.dice}/{step.damage}" for step in pack.killer.rage)
    text = f"Always Attacks, succeeds on *5+* and wins ties. Dice and damage as his {{fire}} *Rage* rises: {steps}."
    killer = pack.killer
    return Face("portrait", killer.name, text, killer.flavour, "The Killer", RED, shape="star", drawing=killer.figure)


def _people(pack: Content) -> Iterator[Component]:
    for character in pack.characters:
        plain = portrait(character, f"{literal(character.name)} plays without powers.")
        advanced = replace(likeness(character), icon="star")
        yield Component(f"sheet-{character.id}", "participant-sheet", (82, 96), plain, advanced)
        figure = replace(plain, style="figure", text="")
        yield Component(f"figure-{character.id}", "figure", (68, 118), figure, replace(figure, lying=True), turn_step=0)
    sheet = killer_portrait(pack)
    yield Component("sheet-killer", "killer-sheet", (118, 116), sheet)
    figure = replace(sheet, style="figure")
    yield Component("killer", "figure", (88, 124), figure, replace(figure, lying=True), turn_step=0)


GRID = (TILE[0] + TILE_GAP, TILE[1] + TILE_GAP)
