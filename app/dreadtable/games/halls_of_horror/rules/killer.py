"""The Killer: his HP and Rage, and whether he is Active or Stunned (6.3)."""

from dreadtable.games.halls_of_horror.pack.components import KILLER_MOST_HP
from dreadtable.games.halls_of_horror.pack.content import RageStep, content
from dreadtable.games.halls_of_horror.rules import staging
from dreadtable.games.halls_of_horror.rules.participants import gain, living_in
from dreadtable.games.halls_of_horror.rules.rooms import room_under
from dreadtable.referee.adjustments import adjusted
from dreadtable.referee.play import Play

NAME = "*The Killer*"
HITS_ON = 5


def room(play: Play) -> str:
    return room_under(play, "killer")


def hp(play: Play) -> int:
    return play.pieces["killer-hp"].value


def rage(play: Play) -> int:
    return play.pieces["rage"].value


def strength(play: Play, higher: int = 0) -> RageStep:
    """His Rage gives the dice that he rolls and the damage that he deals (6.3)."""
    return content(play).killer.rage[rage(play) + higher]


def is_active(play: Play) -> bool:
    """A Stunned Killer is treated as if he were not in the Room (5.3)."""
    return play.pieces["killer"].up and hp(play) > 0


def is_hunting_in(play: Play, where: str) -> bool:
    return is_active(play) and room(play) == where


def in_combat(play: Play) -> bool:
    return is_active(play) and bool(living_in(play, room(play)))


def why_not_move(play: Play) -> str:
    """He cannot move while in Combat, Stunned or dead, even by a card (5.3)."""
    if not is_active(play):
        return "The Killer cannot move while he is Stunned."
    return "The Killer cannot leave a Room where he faces a Participant." if in_combat(play) else ""


def can_heal(play: Play) -> bool:
    """He starts at 10 HP, and can be Healed up to 12 (5.3)."""
    return hp(play) < KILLER_MOST_HP


def can_enrage(play: Play) -> bool:
    """His Rage stops at the end of its track, and cannot rise while he is at 0 HP (5.3, 6.3)."""
    return hp(play) > 0 and rage(play) < len(content(play).killer.rage) - 1


def change_hp(play: Play, change: int) -> None:
    """Healing, or a card's toll, which never kills him."""
    change = adjusted(play, "healing", 0, change) if change > 0 else change
    value = play.count("killer-hp", max(hp(play) + change, min(1, hp(play))))
    play.say(f"{NAME} is at *{value} HP*.", "marker")


def change_rage(play: Play, change: int) -> None:
    if hp(play) > 0:
        play.count("rage", rage(play) + change)
    play.say(f"{NAME} is at {{fire}} *Rage {rage(play)}*.", "marker")


def stun(play: Play) -> None:
    """Being Stunned also lowers his Rage by one (6.3)."""
    if play.pieces["killer"].up:
        play.flip("killer", False)
        play.count("rage", rage(play) - 1)
        play.say(f"{NAME} is Stunned, at {{fire}} *Rage {rage(play)}*.", "fall")


def activate(play: Play) -> None:
    """Activating stands a Stunned Killer up, unless he is at 0 HP (5.3)."""
    if hp(play) > 0 and not play.pieces["killer"].up:
        play.flip("killer", True)
        play.say(f"{NAME} rises.", "dread", moment=staging.killer_appears(play, "hunt", "He rises"))


def wound(play: Play, seat: int, damage: int) -> None:
    """At 0 HP the Killer dies: he is Stunned and his Rage resets. The first to kill him gains a Key (5.2.3.2)."""
    if hp(play) == 0:
        return
    lost = min(adjusted(play, "taken", 0, damage), hp(play))
    play.count("killer-hp", hp(play) - lost)
    play.say(f"{NAME} loses *{lost} HP*.", "blow", moment=staging.blow(play, 0, lost))
    if hp(play) == 0:
        play.flip("killer", False)
        play.count("rage", 0)
        play.say(f"{play.name(seat)} strikes the Killer down.", "fall", moment=staging.killer_falls(play))
        for key in play.copies("belongings:killer", "key"):
            play.move(key, "supply:key")
            gain(play, seat, "key")
