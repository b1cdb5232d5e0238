"""The verbs that change the dice just rolled."""

from dreadtable.gamekit import stock
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.combat import dice
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.words import counted


def affected(play: Play, effect: Effect, cause: Cause) -> list[str]:
    """All Hits are alike, as are all Misses, so nobody is asked which."""
    return (dice.misses(play) if effect.what == "misses" else dice.hits(play))[: effect.amount]


def add_dice(play: Play, effect: Effect, cause: Cause) -> Steps:
    added = [play.take("die", "supply:die", dice.TRAY) for _ in range(effect.amount)]
    dice.throw(play, added, f"{counted(effect.amount, 'more die', 'more dice')}{cause}")
    return ()


def reroll(play: Play, effect: Effect, cause: Cause) -> Steps:
    if again := affected(play, effect, cause):
        dice.throw(play, again, f"{counted(len(again), 'die is', 'dice are')} rolled again{cause}")
    return ()


def cancel(play: Play, effect: Effect, cause: Cause) -> Steps:
    if cancelled := affected(play, effect, cause):
        for die in cancelled:
            stock.put_back(play, die)
        tell(play, f"{counted(len(cancelled), 'Hit is', 'Hits are')} cancelled{cause}.", "token")
    return ()
