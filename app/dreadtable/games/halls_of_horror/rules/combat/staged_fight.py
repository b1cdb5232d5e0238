"""How a fight is shown: everyone's dice, what each needs, and who leads."""

from dreadtable.gamekit.dice import successes_in_words
from dreadtable.gamekit.staging import staged
from dreadtable.games.halls_of_horror.pack import rules_text
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.games.halls_of_horror.rules import marks, staging
from dreadtable.games.halls_of_horror.rules.combat import fighters
from dreadtable.protocol.moments import Die, Kind, Moment, Throw
from dreadtable.referee.play import Play


def attempt(play: Play, fighter: int) -> str:
    """What they are doing, and the roll that it takes."""
    how, pack = fighters.stance(play, fighter), content(play)
    deed = f"attacks with {rules_text.short(pack, how)}" if how in pack.things else "attacks"
    deed = deed if fighters.is_attacking(play, fighter) else "tries to Escape"
    return f"{fighters.name(play, fighter)} {deed}, on {fighters.needed(play, fighter)} or more"


def _throw(play: Play, fighter: int) -> Throw:
    tray, counting = fighters.tray(fighter), fighters.successes(play, fighter)
    dice = (Die(die.id, "success" if die.id in counting else "miss", die.id in counting) for die in play.inside(tray))
    return Throw(tray, tuple(dice), attempt(play, fighter), f"*{successes_in_words(len(counting))}*")


@staged
def fight(play: Play, kind: Kind) -> Moment:
    everyone = fighters.fighters(play)
    ties = ", and the Killer wins a tie" if fighters.KILLER in everyone else ""
    return Moment(
        kind,
        "A fight",
        tuple(staging.fighter(play, each) for each in everyone),
        throws=() if marks.NOT_YET_ROLLED.get(play) else tuple(_throw(play, each) for each in everyone),
        needed=f"Most successes wins{ties}",
    )
