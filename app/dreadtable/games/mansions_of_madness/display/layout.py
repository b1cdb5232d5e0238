"""The panels, and what each holds."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack.components import FEATURE_FACES, TOKENS
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Content
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import pile_of
from dreadtable.games.mansions_of_madness.pack.vocabulary import BREEDS
from dreadtable.referee.play import Setup
from dreadtable.table.layout import DICE_TRAY, Caption, Layout, Lighting, Panel, Place, Shown

PHASES = ("Investigators", "Keeper", "Event")
GLOSSARY = (
    ("stun", "*Stunned:* one Move and -2 to tests. A monster cannot move or attack."),
    ("darkness", "*Darkness:* exploring takes a Move too; -2 in combat."),
    ("Awareness", "*Awareness* is added to your Dexterity to evade, and *Horror* to your Willpower on meeting it."),
    ("range ", "*Range* is in spaces, needs sight, and never passes a door."),
)
LANTERNS = Lighting(dim="#545870", room="#7c7888", lit="#b8a898", dark="#3c4070", lamp="#a08858", reach=250)


def layout(pack: Content, setup: Setup) -> Layout:
    players = [seat.number for seat in setup.seats[1:]]
    panels = (
        Panel("keeper", "enemy", seat=KEEPER),
        *(Panel(f"board:{n}", "seat", seat=n) for n in players),
        Panel("clock", "track"),
        Panel("story", "story", "The story"),
        Panel("stock", "stock", "Decks and supplies"),
    )
    captions = (
        Caption("threat", "keeper"),
        Caption("goals", "story"),
        Caption("sums", DICE_TRAY, colour="ash"),
        *(Caption(f"skill:{n}", f"board:{n}", "acting", "brass") for n in players),
    )
    places = (*_keeper(), *(place for n in players for place in _investigator(n)), *_story(), *_stock(pack))
    return Layout(
        panels, places, captions, PHASES, "baize", LANTERNS, zoom=1.7, wounds=("damage",), glossary=GLOSSARY,
        screened=(KEEPER,),
    )  # fmt: skip


def _keeper() -> Iterator[Place]:
    def screened(name: str, label: str, kind: str, heading: str, shown: Shown = "sheet") -> Place:
        return Place(name, f"the keeper's {label}", "keeper", "slots", (kind,), KEEPER, heading, shown)

    yield Place("threat", "the keeper's threat", "keeper", "single", ("threat",), heading="Threat")
    yield Place("tokens:1", "the keeper's skill points", "keeper", "groups", ("skill",), heading="Skill")
    yield screened("hand:mythos", "Mythos cards", "mythos", "Mythos", "hand")
    yield screened("hand:trauma", "Trauma cards", "trauma", "Trauma", "hand")
    yield Place("actions", "the keeper's action cards", "keeper", "slots", ("keeper-action",), 0, "Actions", "hand")
    yield screened("objective", "objective", "objective", "Objective")
    yield screened("answers", "answers", "story-choice", "Answers")


def _investigator(n: int) -> Iterator[Place]:
    panel, whose, items = f"board:{n}", f"seat {n}'s", ("exploration", "starting-item")
    yield Place(f"sheet:{n}", f"{whose} character", panel, "single", ("character",), shown="portrait")
    tokens = ("damage", "horror", "skill", "stun")
    yield Place(f"tokens:{n}", f"{whose} tokens", panel, "groups", tokens, heading="Tokens")
    yield Place(f"items:{n}", f"{whose} items", panel, "slots", items, heading="Items", shown="hand")
    yield Place(f"traits:{n}", f"{whose} traits", panel, "slots", ("trait",), heading="Traits")
    yield Place(f"spells:{n}", f"{whose} spells", panel, "slots", heading="Spells", face_down=True)
    yield Place(f"trauma:{n}", f"{whose} trauma", panel, "slots", ("trauma",), heading="Trauma", shown="hand")
    yield Place(f"whispers:{n}", f"{whose} secret", panel, "slots", ("mythos",), n, "Secret", shared_with=(KEEPER,))


def _story() -> Iterator[Place]:
    yield Place("events", "the Event deck", "clock", "pile", ("event",), heading="Events", face_down=True)
    yield Place("time", "the Event deck's time", "clock", "row", ("time",), heading="Time")
    yield Place("past-events", "past events", "story", "slots", ("event",), heading="Past events")
    yield Place("revealed", "the revealed objective", "story", "slots", ("objective",), heading="Objective")
    yield Place("escaped", "those who have escaped", "story", "groups", ("investigator",), heading="Escaped")
    yield Place("dice:test", "Test", DICE_TRAY, "dice", ("die",))


def _stock(pack: Content) -> Iterator[Place]:
    decks = {"mythos": "Mythos", "trauma": "Trauma", **{f"{breed}-combat": breed.title() for breed in BREEDS}}
    piles = {f"spell-{spell.id}": spell.name for spell in pack.spells}
    piles |= {pile_of(each): each.name if each.kind == "rune" else each.kind.title() for each in pack.puzzles}
    spent = {"exploration": "Spent finds", "lock": "Spent locks", "obstacle": "Obstacles"}
    for kind, label in (decks | spent | piles).items():
        if kind in spent:
            yield Place(f"discard:{kind}", label, "stock", "pile", (kind,), heading=label)
        else:
            yield Place(f"deck:{kind}", label, "stock", "pile", (kind,), heading=label, face_down=True)
        if kind in decks:
            yield Place(f"discard:{kind}", f"{label} discards", "stock", "pile", (kind,))
    for index, name in enumerate((*TOKENS, "seal", *FEATURE_FACES)):
        label = f"the {name.replace('-', ' ')} supply"
        yield Place(f"supply:{name}", label, "stock", "supply", (name,), heading="" if index else "Supplies")
    yield Place("pool", "the monster pool", "stock", "groups", ("monster",), heading="Monsters")
    yield Place("puzzles", "the open puzzles", "stock", "slots", ("puzzle",), heading="Open puzzles")
