"""Gaining and losing Health and Terror (Your Character Statistics)."""

from dreadtable.games.coma_ward.pack.content import MOST_TERROR
from dreadtable.games.coma_ward.rules import players, staging
from dreadtable.games.coma_ward.rules.card_effects import Cause
from dreadtable.referee.play import Play


def _slide(play: Play, who: int, track: str, change: int, least: int = 0) -> int:
    slider = play.pieces[players.slider(play, who, track)]
    return play.count(slider.id, max(min(least, slider.value), slider.value + change)) - slider.value


def change_health(play: Play, change: int, cause: Cause) -> None:
    """No Item or Effect takes Health above five. At 0 the player has died (Your Character Statistics: Health)."""
    if moved := _slide(play, cause.you, "health", change, 1 if cause.gentle else 0):
        verb, cue = ("gains", "marker") if moved > 0 else ("loses", "blow")
        play.say(
            f"{play.name(cause.you)} {verb} {{heart}} *{abs(moved)} Health*{cause}.",
            cue,
            moment=staging.lost_health(play, cause.you, -moved) if moved < 0 else None,
        )


def change_terror(play: Play, change: int, cause: Cause) -> None:
    """Terror never decreases below zero. Terror that cannot be gained is lost as Health instead, so a player can be
    scared to death (Your Character Statistics: Terror).
    """
    who = cause.you
    if moved := _slide(play, who, "terror", change):
        verb, cue = ("gains", "dread") if moved > 0 else ("loses", "marker")
        play.say(
            f"{play.name(who)} {verb} {{head_alert}} *{abs(moved)} Terror*{cause}.",
            cue,
            moment=staging.gained_terror(play, who, moved) if moved > 0 else None,
        )
    if change > moved and change > 0 and players.health(play, who):
        change_health(play, moved - change, Cause("Terror", who, gentle=cause.gentle))
        if not players.health(play, who):
            players.note_deed(play, who, "scared-to-death")


def restore(play: Play, who: int, health: int, terror: int) -> None:
    play.count(players.slider(play, who, "health"), health)
    play.count(players.slider(play, who, "terror"), min(MOST_TERROR, terror))
