"""The set-up options, and the seats."""

from collections.abc import Mapping, Sequence

from dreadtable.games.coma_ward.pack.content import Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.settings import Setting, house_rule
from dreadtable.table.chance import Chance

_SETTINGS = (
    Setting("quirks", "Quirks", "Leave them out of a first game.", (("on", "On"), ("off", "Off"))),
    Setting(
        "first",
        "First player",
        "By the rules, whoever was last in a hospital. An empty seat means a random one.",
        (("first", "Player 1"), *((str(seat), f"Player {seat}") for seat in range(2, 7)), ("random", "Random")),
    ),
    Setting(
        "prologue",
        "The Prologue",
        "As usual, it is skipped when you name an envelope.",
        (("usual", "As usual"), ("played", "Play it"), ("skipped", "Skip it")),
    ),
    Setting(
        "seen",
        "Envelopes you have seen",
        "Dreadtable remembers them by your names.",
        (("avoid", "Avoid them"), ("allow", "Allow them")),
    ),
    house_rule("moves", "Moves", "Which statistic gives them?", ("dexterity", "Dexterity"), ("health", "Health")),
    house_rule(
        "after", "Free actions", "May they follow the main action?", ("no", "Before only"), ("yes", "After too")
    ),
    house_rule("walls", "Walls", "The draft says both.", ("solid", "Block"), ("open", "Can be walked through")),
    house_rule(
        "rummage",
        "A Rummaged Room",
        "Who may not search it again?",
        ("player", "That player"),
        ("everyone", "Everyone"),
    ),
    house_rule("limit", "Item limit", "Which statistic sets it?", ("health", "Health"), ("strength", "Strength")),
    house_rule("damage", "Damage", "What does a hit cost?", ("rating", "The Damage Rating"), ("margin", "The margin")),
    house_rule(
        "defence", "The defender chooses", "Dodge or Counter-Attack.", ("seen", "After the roll"), ("blind", "Blind")
    ),
    house_rule(
        "dead", "The Prologue's dead", "Do they return for the Phenomenon?", ("out", "Stay out"), ("wake", "Wake again")
    ),
)


def settings(pack: Content) -> list[Setting]:
    choices = (*((each.id, each.id.title()) for each in pack.neuroses), ("random", "Random"))
    return [Setting("neurosis", "Neurosis", "Point at the portrait to read it.", choices, "seat", True), *_SETTINGS]


def seat_players(pack: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    """Each player selects a character mat and a Neurosis, or takes one at random (Prologue Setup)."""
    asked = [options[f"neurosis.{n}"] for n in range(1, len(names) + 1)]
    free = iter(chance.shuffled([each for each in pack.neuroses if each.id not in asked]))
    chosen = (next(free) if name == "random" else pack.neurosis_strips[f"neurosis-{name}"] for name in asked)
    return tuple(
        Seat(n, name or f"Patient {n}", each.id, each.colour, each.shape)
        for n, (name, each) in enumerate(zip(names, chosen, strict=True), 1)
    )
