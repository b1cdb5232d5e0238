"""Dice as pieces in a tray."""

from collections.abc import Iterable

from dreadtable.referee.play import Play
from dreadtable.table.words import counted


def roll(play: Play, dice: Iterable[str]) -> list[str]:
    """Rolls them in order, and returns them for `Play.say` to animate."""
    rolled = list(dice)
    for die in rolled:
        play.roll(die)
    return rolled


def fill_tray(play: Play, tray: str, design: str, count: int, supply: str = "supply:die") -> tuple[str, ...]:
    """Takes dice from the supply, or returns them, until the tray holds `count`. Returns them."""
    for spare in play.places.get(tray, ())[count:]:
        play.move(spare, supply)
    while len(play.places.get(tray, ())) < count:
        play.take(design, supply, tray)
    return play.places.get(tray, ())


def showing_at_least(play: Play, tray: str, needed: int) -> list[str]:
    return [die.id for die in play.of_kind(tray, "die") if die.value >= needed]


def showing_less_than(play: Play, tray: str, needed: int) -> list[str]:
    return [die.id for die in play.of_kind(tray, "die") if die.value < needed]


def dice_in_words(count: int) -> str:
    return counted(count, "die", "dice")


def successes_in_words(count: int) -> str:
    return counted(count, "success", "successes")
