"""The dice in the tray, and the verbs that change them."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.causes import Cause, verb
from dreadtable.games.alone.chart import chart
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.odds import TRAY as TRAY
from dreadtable.games.alone.pack.content import Effect, numbers
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def specials_hit(play: Play, roller: str) -> bool:
    return chart(play).is_lit() if roller == "hero" else bool(chart(play).here("danger"))


def hits(play: Play, specials: bool | None = None) -> list[str]:
    specials = specials_hit(play, play.word("roller")) if specials is None else specials
    faces = {die: numbers(play).die[play.pieces[die].value - 1] for die in play.copies(TRAY, "die")}
    return [die for die, face in faces.items() if face == "hit" or (face == "special" and specials)]


def misses(play: Play) -> list[str]:
    return [die for die in play.copies(TRAY, "die") if die not in hits(play)]


def throw(play: Play, dice: list[str], text: str) -> None:
    for die in dice:
        play.roll(die)
    play.mark("specials", int(specials_hit(play, play.word("roller"))))
    play.say(f"{text}: *{counted(len(hits(play)), 'Hit')}*.", "roll", dice)


def roll(play: Play, roller: str, count: int, text: str) -> None:
    play.mark("roller", roller)
    stock.give(play, "die", TRAY, count - len(play.copies(TRAY, "die")))
    throw(play, play.copies(TRAY, "die"), f"{text} {counted(count, 'die', 'dice')}")


@verb("dice")
def _add(play: Play, effect: Effect, cause: Cause) -> Steps:
    added = [play.take("die", "supply:die", TRAY) for _ in range(effect.amount)]
    throw(play, added, f"{counted(effect.amount, 'more die', 'more dice')}{cause}")
    return ()


def _chosen(play: Play, effect: Effect) -> list[str]:
    return (misses(play) if effect.what == "misses" else hits(play))[: effect.amount]


@verb("reroll", _chosen)
def _reroll(play: Play, effect: Effect, cause: Cause) -> Steps:
    if dice := _chosen(play, effect):
        throw(play, dice, f"{counted(len(dice), 'die is', 'dice are')} rolled again{cause}")
    return ()


@verb("cancel", _chosen)
def _cancel(play: Play, effect: Effect, cause: Cause) -> Steps:
    if dice := _chosen(play, effect):
        for die in dice:
            stock.put_back(play, die)
        tell(play, f"{counted(len(dice), 'Hit is', 'Hits are')} cancelled{cause}.", "token")
    return ()
