"""Health and Terror."""

from dreadtable.games.coma_ward import players
from dreadtable.games.coma_ward.causes import Cause, verb
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR, Effect
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def _slide(play: Play, who: int, track: str, change: int, least: int = 0) -> int:
    slider = play.pieces[players.slider(play, who, track)]
    return play.count(slider.id, max(min(least, slider.value), slider.value + change)) - slider.value


def change_health(play: Play, change: int, cause: Cause) -> None:
    if moved := _slide(play, cause.you, "health", change, int(cause.gentle)):
        verb_, cue = ("gains", "marker") if moved > 0 else ("loses", "blow")
        play.say(f"{play.name(cause.you)} {verb_} {{heart}} *{abs(moved)} Health*{cause}.", cue)


def change_terror(play: Play, change: int, cause: Cause) -> None:
    """Terror that cannot be gained costs Health."""
    who = cause.you
    if moved := _slide(play, who, "terror", change):
        verb_, cue = ("gains", "dread") if moved > 0 else ("loses", "marker")
        play.say(f"{play.name(who)} {verb_} {{head_alert}} *{abs(moved)} Terror*{cause}.", cue)
    if change > moved and change > 0 and players.health(play, who):
        change_health(play, moved - change, Cause("Terror", who, gentle=cause.gentle))
        if not players.health(play, who):
            players.note(play, who, "scared-to-death")


def _would_heal(play: Play, effect: Effect, cause: Cause) -> bool:
    return effect.amount < 0 or players.health(play, cause.you) < MOST_HEALTH


@verb("health", _would_heal)
def _health(play: Play, effect: Effect, cause: Cause) -> Steps:
    change_health(play, effect.amount, cause)
    return ()


@verb("terror", lambda play, effect, cause: effect.amount > 0 or players.terror(play, cause.you))
def _terror(play: Play, effect: Effect, cause: Cause) -> Steps:
    change_terror(play, effect.amount, cause)
    return ()


def restore(play: Play, who: int, health: int, terror: int) -> None:
    play.count(players.slider(play, who, "health"), health)
    play.count(players.slider(play, who, "terror"), min(MOST_TERROR, terror))
