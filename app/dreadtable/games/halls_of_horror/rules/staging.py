"""How blows and deaths are shown."""

from dreadtable.gamekit import staging
from dreadtable.gamekit.staging import staged
from dreadtable.games.halls_of_horror.pack.components import KILLER_MOST_HP, MOST_HP
from dreadtable.games.halls_of_horror.pack.content import content
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Figure, Major, Moment
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def fighter(play: Play, seat: int) -> Figure:
    """Seat 0 is the Killer."""
    if not seat:
        health = Meter("killer-hp", "HP", "heart", play.pieces["killer-hp"].value, KILLER_MOST_HP)
        return Figure(play.pieces["killer"].component, content(play).killer.name, "killer", True, (health,))
    role, health = play.setup.seats[seat - 1].role, Meter("hp", "HP", "heart", play.pieces[f"hp#{seat}"].value, MOST_HP)
    return Figure(f"figure-{role}", content(play).cast[role].name, f"figure-{role}", meters=(health,))


@staged
def blow(play: Play, seat: int, amount: int) -> Moment:
    return staging.blow(fighter(play, seat), amount, "A hit" if amount else "No harm done")


@staged
def killer_falls(play: Play) -> Moment:
    return staging.fall(fighter(play, 0), "Struck down")


@staged
def killer_appears(play: Play, kind: Major, title: str) -> Moment:
    return Moment(kind, title, (Figure(play.pieces["killer"].component, content(play).killer.name, is_enemy=True),))


@staged
def death(play: Play, seat: int) -> Moment:
    figure = fighter(play, seat)
    return staging.death(figure, f"{literal(figure.name)} dies")
