"""The panels and places round the board."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack.components import FEATURE_FACES, TOKENS
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Content
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import pile_of
from dreadtable.games.mansions_of_madness.pack.vocabulary import BREEDS
from dreadtable.referee.play import Setup
from dreadtable.table.layout import Caption, Layout, Panel, Place

PHASES = ("Investigators", "Keeper", "Event")
GLOSSARY = (
    ("stun", "*Stunned:* one Move and -2 to tests. A monster cannot move or attack."),
    ("darkness", "*Darkness:* exploring takes a Move too; -2 in combat."),
    ("Awareness", "*Awareness* is added to your Dexterity to evade, and *Horror* to your Willpower on meeting it."),
    ("range ", "*Range* is in spaces, needs sight, and never passes a door."),
)


def layout(pack: Content, setup: Setup) -> Layout:
    players = [seat.number for seat in setup.seats[1:]]
    panels = (
        Panel("keeper", "left", "seat", 150, KEEPER, (26, 28)),
        *(Panel(f"board:{n}", "left", "seat", 196, n, (102, 26)) for n in players),
        Panel("story", "right", "plaque", 262),
        Panel("log", "right", "log", 0, page="Log"),
        Panel("stock", "right", "plaque", 0, page="Decks and supplies", by_hand=True),
        Panel("tray", "right", "tray", 124),
        Panel("stage", "near", "stage", 0),
    )
    captions = (
        *(caption for n in players for caption in _captions(n)),
        Caption("threat", "keeper", 260, 30, 60, 17, "ash", align="right"),
        Caption("clock", "story", 84, 24, 190, 18, "brass"),
        Caption("goals", "story", 16, 98, 368, 17, height=156),
        Caption("sums", "tray", 100, 46, 276, 16, "#c8d4c4", height=58),
    )
    places = (*_keeper(), *(place for n in players for place in _investigator(n)), *_story(), *_stock(pack))
    return Layout(panels, places, captions, PHASES, (384, 400), "baize", True, GLOSSARY, (KEEPER,))


def _keeper() -> Iterator[Place]:
    def screened(name: str, label: str, rect: tuple[int, int, int, int], kind: str, icon: str) -> Place:
        return Place(name, f"the keeper's {label}", "keeper", rect, "slots", (kind,), KEEPER, icon=icon)

    yield Place("threat", "the keeper's threat", "keeper", (268, 10, 102, 40), "single", ("threat",))
    yield Place("tokens:1", "the keeper's skill points", "keeper", (214, 10, 44, 40), "groups", ("skill",))
    yield screened("hand:mythos", "Mythos cards", (12, 58, 178, 38), "mythos", "octagram")
    yield screened("hand:trauma", "Trauma cards", (194, 58, 178, 38), "trauma", "heart_broken")
    yield Place(
        "actions",
        "the keeper's action cards",
        "keeper",
        (12, 100, 232, 38),
        "slots",
        ("keeper-action",),
        icon="key_chain",
    )
    yield screened("objective", "objective", (248, 100, 42, 38), "objective", "target")
    yield screened("answers", "answers", (294, 100, 78, 38), "story-choice", "help")


def _captions(n: int) -> Iterator[Caption]:
    yield Caption(f"status:{n}", f"board:{n}", 370, 26, 146, 17, "ash", align="right")
    yield Caption(f"vitals:{n}", f"board:{n}", 94, 56, 150, 19)
    yield Caption(f"scores:{n}", f"board:{n}", 92, 86, 282, 18)


def _investigator(n: int) -> Iterator[Place]:
    panel, whose, items = f"board:{n}", f"seat {n}'s", ("exploration", "starting-item")
    yield Place(f"sheet:{n}", f"{whose} character", panel, (13, 13, 72, 84), "single", ("character",))
    yield Place(
        f"tokens:{n}", f"{whose} tokens", panel, (248, 40, 126, 32), "groups", ("damage", "horror", "skill", "stun")
    )
    yield Place(f"items:{n}", f"{whose} items", panel, (12, 104, 360, 38), "slots", items, icon="bag_personal")
    yield Place(f"traits:{n}", f"{whose} traits", panel, (12, 146, 80, 38), "slots", ("trait",), icon="account")
    yield Place(f"spells:{n}", f"{whose} spells", panel, (96, 146, 146, 38), "slots", face_down=True, icon="auto_fix")
    yield Place(f"trauma:{n}", f"{whose} trauma", panel, (246, 146, 80, 38), "slots", ("trauma",), icon="heart_broken")
    rect = (330, 146, 42, 38)
    yield Place(
        f"whispers:{n}", f"{whose} secret", panel, rect, "slots", ("mythos",), n, icon="eye_off", shared_with=(KEEPER,)
    )


def _story() -> Iterator[Place]:
    yield Place("events", "the Event deck", "story", (14, 14, 56, 78), "pile", ("event",), face_down=True)
    yield Place("time", "the Event deck's time", "story", (76, 38, 204, 54), "row", ("time",))
    yield Place("past-events", "past events", "story", (284, 12, 104, 38), "slots", ("event",), icon="history")
    yield Place(
        "revealed", "the revealed objective", "story", (284, 54, 42, 38), "slots", ("objective",), icon="target"
    )
    yield Place(
        "escaped", "those who have escaped", "story", (330, 54, 58, 38), "groups", ("investigator",), icon="exit_run"
    )
    yield Place("dice:test", "Test", "tray", (0, 0, 0, 0), "dice", ("die",))


def _stock(pack: Content) -> Iterator[Place]:
    decks = {"mythos": "Mythos", "trauma": "Trauma", **{f"{breed}-combat": breed.title() for breed in BREEDS}}
    piles = {f"spell-{spell.id}": spell.name for spell in pack.spells}
    piles |= {pile_of(each): each.name if each.kind == "rune" else each.kind.title() for each in pack.puzzles}
    spent = {"exploration": "Spent finds", "lock": "Spent locks", "obstacle": "Obstacles"}
    stacks = decks | spent | piles
    pitch = 355 // -(-len(stacks) // 4)
    for index, (kind, label) in enumerate(stacks.items()):
        x, y = 10 + index % 4 * 97, 10 + index // 4 * pitch
        if kind not in spent:
            yield Place(f"deck:{kind}", label, "stock", (x, y, 36, 50), "pile", (kind,), labelled=True, face_down=True)
        if kind not in piles:
            own, rect = kind in spent, (x + 42 if kind in decks else x, y, 36, 50)
            yield Place(
                f"discard:{kind}", label if own else f"{label} discards", "stock", rect, "pile", (kind,), labelled=own
            )
    for index, name in enumerate((*TOKENS, "seal", *FEATURE_FACES)):
        rect = (14 + index % 8 * 47, 372 + index // 8 * 40, 34, 34)
        yield Place(f"supply:{name}", f"the {name.replace('-', ' ')} supply", "stock", rect, "supply", (name,))
    yield Place("pool", "the monster pool", "stock", (10, 452, 380, 46), "groups", ("monster",))
    yield Place("puzzles", "the open puzzles", "stock", (10, 502, 380, 38), "slots", ("puzzle",), icon="puzzle")
