"""The set-up options: characters, the variant rules (8.0) and our house rules."""

from collections.abc import Mapping, Sequence

from dreadtable.games.halls_of_horror.pack.content import Content
from dreadtable.protocol.view import Seat
from dreadtable.referee.settings import Setting
from dreadtable.table.chance import Chance

OFF_ON = (("off", "Off"), ("on", "On"))


def settings(pack: Content) -> list[Setting]:
    cast = (*((character.id, character.name) for character in pack.characters), ("random", "Random"))
    decks = (("a", "A"), ("b", "B"), ("paired", "Paired mix"), ("full", "Full mix"))
    first = (("random", "Random"), *((str(seat), f"Seat {seat}") for seat in range(1, 5)))
    return [
        Setting("character", "Character", "Who this seat plays.", cast, "seat", unique=True),
        Setting(
            "powers", "Powers", "The sheet's advanced side has two powers. Leave them off at first.", OFF_ON, "seat"
        ),
        Setting("rooms", "Room deck", "A paired mix takes each Room from A or B. A full mix can be lopsided.", decks),
        Setting("first", "First Player", "Who begins. An empty seat means a random one.", first),
        Setting("blunder", "Blunders", "Impossible cards may be picked, and cost 1 Resolve.", OFF_ON),
        Setting(
            "reshuffle",
            "Reshuffle Rewards",
            "Before every Search, or only when the deck runs out.",
            (("always", "Always"), ("when-empty", "When empty")),
            "house",
        ),
        Setting(
            "group-escape",
            "Beaten Escape",
            "In a group fight that the Killer wins, does a beaten Escape get away?",
            (("fails", "Fails"), ("flees", "Flees")),
            "house",
        ),
        Setting(
            "symbols",
            "Killer symbols",
            "Must every symbol be spent while it has a use?",
            (("optional", "Optional"), ("all", "Spend all")),
            "house",
        ),
        Setting(
            "tough-floor",
            "Tough's minimum",
            "The least damage that Tough can leave.",
            (("1", "1"), ("0", "0")),
            "house",
        ),
    ]


def seat_players(pack: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance) -> tuple[Seat, ...]:
    """Each player takes a Participant, chosen or dealt at random (3.0)."""
    asked = [options[f"character.{seat}"] for seat in range(1, len(names) + 1)]
    spare = iter(chance.shuffled([role for role in pack.cast if role not in asked]))
    cast = [pack.cast[next(spare) if role == "random" else role] for role in asked]
    return tuple(
        Seat(seat, name or who.name, who.id, who.colour, who.shape)
        for seat, (name, who) in enumerate(zip(names, cast, strict=True), 1)
    )
