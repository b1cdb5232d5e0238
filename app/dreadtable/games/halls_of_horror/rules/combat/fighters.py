"""A fight as it lies in the dice tray. The Killer fights as number 0."""

from dreadtable.gamekit.dice import showing_at_least, showing_less_than
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import killer, marks
from dreadtable.games.halls_of_horror.rules.participants import has_power
from dreadtable.referee.play import Play

KILLER = 0
ESCAPES = ("escape", "acrobatic")
DICE, BARE_HITS_ON, BARE_DAMAGE, ESCAPES_ON = 4, 5, 2, 4


def tray(fighter: int) -> str:
    return f"dice:{fighter or 'killer'}"


def fighters(play: Play) -> list[int]:
    """In initiative order, the Killer last."""
    return list(marks.FIGHTERS.get(play))


def name(play: Play, fighter: int) -> str:
    return play.name(fighter) if fighter else killer.NAME


def stance(play: Play, fighter: int) -> str:
    return marks.STANCE.of(fighter).get(play) or "unarmed"


def is_attacking(play: Play, fighter: int) -> bool:
    return stance(play, fighter) not in ESCAPES


def needed_with(play: Play, fighter: int, how: str) -> int:
    """The lowest roll that is a Success: 5 for the basic Attack, 4 for Escape, or the Weapon's own (5.2.3.1).

    Grapple Master makes an unarmed Attack 4, and Acrobatic an Escape 2 (10.4).
    """
    if fighter == KILLER:
        return killer.HITS_ON
    if how == "unarmed":
        return 4 if has_power(play, fighter, "grapple") else BARE_HITS_ON
    return {"escape": ESCAPES_ON, "acrobatic": 2}.get(how) or content(play).things[how].hits_on


def needed(play: Play, fighter: int) -> int:
    return needed_with(play, fighter, stance(play, fighter))


def deals(play: Play, fighter: int, how: str) -> int:
    """The basic Attack's damage is 2. A Weapon has its own, and the Killer's is set by his Rage (5.2.3.1, 5.2.3.2)."""
    if fighter == KILLER:
        return killer.strength(play).damage
    return BARE_DAMAGE if how == "unarmed" else content(play).things[how].damage


def successes(play: Play, fighter: int) -> list[str]:
    return showing_at_least(play, tray(fighter), needed(play, fighter))


def failures(play: Play, fighter: int) -> list[str]:
    return showing_less_than(play, tray(fighter), needed(play, fighter))


def score(play: Play, fighter: int) -> int:
    return len(successes(play, fighter))
