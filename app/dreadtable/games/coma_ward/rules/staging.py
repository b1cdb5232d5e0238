"""How Checks, attacks and their harm are shown."""

from dreadtable.gamekit import staging
from dreadtable.gamekit.staging import staged
from dreadtable.games.coma_ward.pack.content import MOST_HEALTH, MOST_TERROR
from dreadtable.games.coma_ward.rules import players
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def meters(play: Play, who: int) -> tuple[Meter, ...]:
    return (
        Meter("health", "Health", "heart", players.health(play, who), MOST_HEALTH),
        Meter("terror", "Terror", "head_alert", players.terror(play, who), MOST_TERROR, "sanity"),
    )


def patient(play: Play, who: int) -> Figure:
    piece = players.figure(play, who)
    return Figure(play.pieces[piece].component, play.setup.seats[who - 1].name, piece, meters=meters(play, who))


def other(play: Play, piece: str, left: int = 0, most: int = 0) -> Figure:
    """An Enemy, or someone whom an envelope has put on the board."""
    printed, health = play.component(piece), (Meter("health", "Health", "heart", max(0, left), most),)
    return Figure(printed.id, printed.face.title, piece, printed.kind == "enemy", health if most else ())


@staged
def attempt(play: Play, who: int, title: str, needed: str = "") -> Moment:
    return Moment("throw", title, (patient(play, who),), needed=needed)


@staged
def verdict(play: Play, words: str, is_good: bool) -> Moment:
    return Moment("verdict", verdict=words, is_good=is_good)


@staged
def lost_health(play: Play, who: int, amount: int) -> Moment:
    return staging.blow(patient(play, who), amount)


@staged
def gained_terror(play: Play, who: int, amount: int) -> Moment:
    return staging.shock(patient(play, who), f"+{amount}")


@staged
def death(play: Play, who: int) -> Moment:
    figure = patient(play, who)
    return staging.death(figure, f"{literal(figure.name)} is gone")


def arrival(play: Play, piece: str) -> Moment | None:
    figure = other(play, piece)
    return (
        Moment("sighting", literal(figure.name), (figure,)) if staging.is_first_sighting(play, figure.design) else None
    )
