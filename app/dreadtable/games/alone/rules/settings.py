"""The set-up options, and the seats. The Hero has the first."""

from collections.abc import Mapping, Sequence

from dreadtable.errors import DreadtableError
from dreadtable.games.alone.pack.content import EVIL, HERO, Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.settings import Setting, house_rule
from dreadtable.table.chance import Chance

RANDOM = ("random", "Random")
EVIL_COLOURS = (("#ff7a66", "star"), ("#f0a050", "triangle"), ("#c79bf2", "pentagon"))
_GAME = (
    Setting(
        "map",
        "The Map",
        "Evil can build all of it, or only deal its cards and place its Creatures and Danger.",
        (("referee", "The referee builds it"), ("evil", "Evil builds it"), ("threats", "Evil adds the threats")),
    ),
    Setting("leader", "First Leader", "The role passes each Round.", (("first", "The first Evil seat"), RANDOM)),
    Setting(
        "hands",
        "Evil's hands",
        "May Evil players see each other's cards?",
        (("own", "Private"), ("open", "Open to Evil")),
    ),
    Setting(
        "memory",
        "Removed Sectors",
        "Kept ones stay on the table, faded, and in the log.",
        (("forget", "Are forgotten"), ("keep", "Are remembered")),
    ),
    Setting(
        "abilities",
        "Abilities",
        "The referee can use one unasked, when no card is on offer beside it.",
        (("automatic", "Always used"), ("ask", "Ask each time")),
    ),
)
_HOUSE = (
    house_rule(
        "attacks",
        "Creature attacks",
        "How do several Creatures roll?",
        ("separate", "One by one"),
        ("pooled", "One roll"),
    ),
    house_rule("limit", "Two Reactions", "What does the limit apply to?", ("turn", "A Turn"), ("action", "An Action")),
    house_rule(
        "standard",
        "Standard Reactions",
        "What can a face-down card do?",
        ("spawn", "Move or spawn"),
        ("move", "Only move"),
    ),
    house_rule(
        "danger",
        "Dangerous Moves",
        "Where does Danger count?",
        ("entered", "Any Sector entered"),
        ("declared", "Only the first"),
    ),
    house_rule(
        "spawning",
        "Spawning",
        "May it be in a Revealed Sector?",
        ("anywhere", "Any Sector"),
        ("unrevealed", "Unrevealed only"),
    ),
    house_rule(
        "lights",
        "Lights fail",
        "Which Creatures put them out?",
        ("stepped", "One that moved in"),
        ("present", "Any present"),
    ),
    house_rule(
        "upgrade",
        "Upgrade tokens",
        "Can one be spent as a last Charge?",
        ("permanent", "Permanent"),
        ("spendable", "Spendable"),
    ),
    house_rule(
        "excess",
        "A Companion's excess",
        "What of damage beyond its Charges?",
        ("lost", "Is lost"),
        ("hero", "Hits the Hero"),
    ),
    house_rule(
        "drain", "Nightmare drain", "When is it first paid?", ("later", "A Round later"), ("at-once", "At once")
    ),
)


def settings(pack: Content) -> list[Setting]:
    decks = (RANDOM, *((deck.id, deck.name) for deck in pack.decks))
    levels = tuple((name, name.title()) for name in ("normal", "easy", "nightmare", "impossible"))
    characters = (*((each.id, each.id.replace("-", " ").title()) for each in pack.characters), RANDOM)
    return [
        Setting(
            "difficulty", "Difficulty", "It sets the Hero's first Items, and the reward for the first Mission.", levels
        ),
        Setting("character", "Character", "Point at the portrait to read their power.", characters),
        *(
            Setting(f"{n}-deck", f"{n.title()} deck", "Evil plays with two Reaction decks.", decks)
            for n in ("first", "second")
        ),
        *_GAME,
        *_HOUSE,
    ]


def check(options: Mapping[str, str]) -> None:
    if options["first-deck"] == options["second-deck"] != RANDOM[0]:
        raise DreadtableError("Evil needs two different Reaction decks.")


def seat_players(pack: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    card = chance.choice([each for each in pack.characters if options["character"] in (each.id, RANDOM[0])])
    evil = (
        Seat(n, name or (f"Evil {n - 1}" if len(names) > EVIL else "Evil"), "evil", *EVIL_COLOURS[n - EVIL])
        for n, name in enumerate(names[1:], EVIL)
    )
    return Seat(HERO, names[0] or card.name.split()[-1], card.id, card.colour, card.shape), *evil
