"""The set-up options, and the seats. The keeper has the first; investigators are chosen at the table."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Content
from dreadtable.games.mansions_of_madness.rules.pieces import investigators
from dreadtable.protocol.view import Seat
from dreadtable.referee.play import Play
from dreadtable.referee.settings import Setting, house_rule
from dreadtable.table.chance import Chance

_SWITCH = (("off", "Off"), ("on", "On"))

SETTINGS = (
    Setting(
        "story", "Story", "If you cannot agree, leave it to chance.", (("chosen", "As chosen"), ("random", "Random"))
    ),
    Setting(
        "keeper",
        "Keeper",
        "The most experienced player is best.",
        (("first", "The first player"), ("random", "Random")),
    ),
    Setting("puzzle-timer", "Puzzle time limit", "60 seconds an attempt.", _SWITCH),
    Setting(
        "keeper-skill",
        "Monster skill points",
        "The keeper has one a player, for a reroll in combat or a special attack.",
        _SWITCH,
    ),
    Setting("game-length", "Alternate length", "The last event may be put off, by a roll of 1 or 2.", _SWITCH),
    house_rule(
        "forced",
        "Forced moves",
        "May the keeper move someone into a locked room?",
        ("unlocked", "Stop at locks"),
        ("anywhere", "Ignore locks"),
    ),
    house_rule(
        "monster-moves",
        "Monster moves",
        "How often may one monster be moved in a turn?",
        ("any", "Any number"),
        ("one", "Once"),
    ),
    house_rule(
        "insane-cost",
        "Trauma on the insane",
        "What does it cost, as a keeper action?",
        ("0", "Free"),
        ("1", "1 threat"),
    ),
    house_rule(
        "spell-tests",
        "Attack spells",
        "Do darkness and the keeper's reroll apply to their tests?",
        ("combat", "Are combat"),
        ("plain", "Are not"),
    ),
    house_rule(
        "stunned",
        "Stunned monsters",
        "Do they still cause horror and need evading?",
        ("dreadful", "Still do"),
        ("harmless", "Harmless"),
    ),
    house_rule(
        "puzzle-skill",
        "Skill in a puzzle",
        "How many skill points may one attempt use?",
        ("one", "One"),
        ("any", "Any number"),
    ),
    house_rule(
        "all-escape",
        "All must escape",
        "Does an eliminated player make that impossible?",
        ("living", "The living"),
        ("everyone", "Every player"),
    ),
)


def _unnamed(number: int) -> str:
    return "Keeper" if number == KEEPER else f"Player {number}"


def seat_players(
    content: Content, names: Sequence[str], options: Mapping[str, str], chance: Chance
) -> tuple[Seat, ...]:
    """The players agree who is the keeper, or choose at random (General Setup). He takes the first seat, and the rest
    follow him clockwise.
    """
    first = chance.below(len(names)) if options["keeper"] == "random" else 0
    keeper, *others = (*names[first:], *names[:first])
    party = (Seat(n, name or _unnamed(n), "investigator", "#b3a893", "circle") for n, name in enumerate(others, 2))
    return Seat(KEEPER, keeper or _unnamed(KEEPER), "keeper", "#ff7a66", "star"), *party


def seated(play: Play) -> tuple[Seat, ...]:
    found = list(play.setup.seats)
    for who in investigators.players(play):
        if card := investigators.printed(play, who):
            seat = found[who - 1]
            name = investigators.title(play, who) if seat.name == _unnamed(who) else seat.name
            found[who - 1] = replace(seat, name=name, role=card.id, colour=card.colour, shape=card.shape)
    return tuple(found)


def seat_role(number: int, options: Mapping[str, str]) -> str:
    return "keeper" if number == KEEPER else "investigator"
