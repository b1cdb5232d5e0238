"""The dice in the tray, and which of them are Hits (Hit or Miss?)."""

from collections.abc import Sequence

from msgspec.structs import replace

from dreadtable.gamekit import dice as kit_dice
from dreadtable.gamekit import stock
from dreadtable.gamekit.dice import dice_in_words
from dreadtable.gamekit.staging import staged
from dreadtable.games.alone.pack.content import numbers
from dreadtable.games.alone.rules import marks
from dreadtable.games.alone.rules.board.hidden_map import map_of
from dreadtable.protocol.moments import Die, Moment, Throw
from dreadtable.referee.play import Play
from dreadtable.table.words import bold, counted

TRAY = "dice:roll"


def specials_hit(play: Play, roller: str) -> bool:
    """A Special counts as a Hit for the Hero when their Sector has Light (Fighting in the Light), and for Evil when it
    has a Danger token (Danger Tokens and Dice).
    """
    return map_of(play).is_lit() if roller == "hero" else bool(map_of(play).here("danger"))


def hits(play: Play, specials: bool | None = None) -> list[str]:
    specials = specials_hit(play, marks.ROLLER.get(play)) if specials is None else specials
    faces = {die: numbers(play).die[play.pieces[die].value - 1] for die in play.copies(TRAY, "die")}
    return [die for die, face in faces.items() if face == "hit" or (face == "special" and specials)]


def misses(play: Play) -> list[str]:
    return [die for die in play.copies(TRAY, "die") if die not in hits(play)]


@staged
def on_stage(play: Play, setting: Moment | None = None) -> Moment:
    """The tray's dice, in the roll that `setting` describes or else in the one that is under way."""
    counting, roller = hits(play), marks.ROLLER.get(play)
    unlit = "miss: the lamps are off" if roller == "hero" else "miss: no Danger here"
    worths = {"hit": "Hit", "special": "Hit" if specials_hit(play, roller) else unlit}
    faces = {die: numbers(play).die[play.pieces[die].value - 1] for die in play.copies(TRAY, "die")}
    dice = tuple(Die(die, worths.get(face, "miss"), die in counting) for die, face in faces.items())
    return replace(setting or Moment("roll"), throws=(Throw(TRAY, dice, total=bold(counted(len(counting), "Hit"))),))


def throw(play: Play, dice: Sequence[str], text: str, setting: Moment | None = None) -> None:
    """Rolls some of the tray's dice, and tells the Hits of them all."""
    rolled = kit_dice.roll(play, dice)
    marks.SPECIALS_HIT.set(play, specials_hit(play, marks.ROLLER.get(play)))
    in_all = "" if len(dice) == len(play.copies(TRAY, "die")) else " in all"
    play.say(f"{text}: *{counted(len(hits(play)), 'Hit')}*{in_all}.", "roll", rolled, moment=on_stage(play, setting))


def roll(play: Play, roller: str, count: int, text: str, setting: Moment | None) -> None:
    marks.ROLLER.set(play, roller)
    stock.give(play, "die", TRAY, count - len(play.copies(TRAY, "die")))
    throw(play, play.copies(TRAY, "die"), f"{text} {dice_in_words(count)}", setting)
