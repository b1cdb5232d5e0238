"""The set-up options, and who plays which character."""

from collections.abc import Mapping, Sequence

from dreadtable.errors import DreadtableError
from dreadtable.games.lobotomy_2.pack.content import LEVELS, Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.settings import Setting
from dreadtable.table.chance import Chance

ADVISED = {1: 3, 2: 4, 3: 3, 4: 4, 5: 5}


def settings(pack: Content) -> list[Setting]:
    cast = (*((character.id, character.name) for character in pack.characters), ("random", "Random"))
    levels = (("advised", "Advised"), *((level, level.title()) for level in (*LEVELS[:2], "normal", *LEVELS[2:])))

    def numbers(*values: int) -> tuple[tuple[str, str], ...]:
        return tuple((str(value), str(value)) for value in values)

    def house(key: str, label: str, about: str, *choices: tuple[str, str]) -> Setting:
        return Setting(key, label, about, choices, "house")

    return [
        Setting("character", "Character", "Who this is.", cast, "seat", unique=True),
        Setting(
            "characters",
            "Characters",
            "One each, but 3 for a lone player and 4 for a pair.",
            (("advised", "Advised"), *numbers(1, 2, 3, 4, 5)),
        ),
        Setting(
            "difficulty", "Difficulty", "Advised is Easiest with 3 characters, and otherwise Normal: no card.", levels
        ),
        Setting(
            "difficulty-cards",
            "Difficulty cards",
            "How many are drawn, unless the difficulty is Normal.",
            numbers(*range(1, min(6, len(pack.difficulty)) + 1)),
        ),
        Setting("memories", "Memories to win", "In the Daily Nightmare.", numbers(3, 2, 4, 5)),
        Setting(
            "ties",
            "Monsters' ties",
            "The rules let you break the monsters' ties and order their attacks.",
            (("ask", "Ask us"), ("referee", "Referee decides"), ("always", "Ask for every order")),
        ),
        Setting(
            "meds",
            "Offer meds",
            "After every roll, as the rules allow, or only when another die could matter?",
            (("useful", "When they matter"), ("always", "After every roll")),
        ),
        house(
            "basics-count",
            "Basic items",
            "Do the basic weapon and Straitjacket count towards the 6 items?",
            ("no", "Are free"),
            ("yes", "Count"),
        ),
        house(
            "hunt-end",
            "The Hunt ends",
            "When he would leave step 12, or when he reaches it?",
            ("leaving", "Past step 12"),
            ("reaching", "On step 12"),
        ),
        house(
            "nearest",
            "Nearest spawn",
            "Measured by range, or by the way that a monster walks?",
            ("range", "By range"),
            ("route", "By route"),
        ),
        house(
            "minimum-range",
            "Minimum range",
            "Does it bar an attack in your own space?",
            ("binds", "Binds"),
            ("waived", "Not in own space"),
        ),
        house(
            "conditions",
            "Conditions",
            "Must an attack wound to give Fire, Frost, Stun or Infection?",
            ("always", "Always land"),
            ("wound", "Need a wound"),
        ),
        house(
            "holy",
            "Holy cancels",
            "Only automatic shields, or those on the dice too?",
            ("automatic", "Automatic shields"),
            ("all", "Rolled ones too"),
        ),
    ]


def character_count(seats: int, options: Mapping[str, str]) -> int:
    """A lone player is advised to play 3 characters, and a pair 2 each (Players and Characters)."""
    asked = options.get("characters", "")
    return max(seats, int(asked)) if asked in ("1", "2", "3", "4", "5") else ADVISED[seats]


def cast(pack: Content, players: int, options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    """Each seat plays neighbours, so that turns go round as if each had a player."""
    count = character_count(players, options)
    if options["characters"] not in ("advised", str(count)):
        raise DreadtableError(f"{players} players need at least {players} characters.")
    asked = [options[f"character.{number}"] for number in range(1, count + 1)]
    spare = iter(chance.shuffled([role for role in pack.cast if role not in asked]))
    chosen = [pack.cast[next(spare) if role == "random" else role] for role in asked]
    return tuple(
        Seat(number, who.name, who.id, who.colour, who.shape, (number - 1) * players // count + 1)
        for number, who in enumerate(chosen, 1)
    )


def seat_players(pack: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    roles, seats = cast(pack, len(names), options, chance), []
    for number, name in enumerate(names, 1):
        lead, *others = [role for role in roles if role.player == number]
        seats.append(
            Seat(number, name or (f"Player {number}" if others else lead.name), lead.role, lead.colour, lead.shape)
        )
    return tuple(seats)
