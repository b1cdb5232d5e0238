"""How fights and frights are shown. Everyone sees these, so they name a Creature's design and never its piece."""

from msgspec.structs import replace

from dreadtable.gamekit import staging
from dreadtable.gamekit.staging import staged
from dreadtable.games.alone.pack.content import numbers
from dreadtable.games.alone.rules import hero
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.hidden_map import creature, design_of, map_of
from dreadtable.protocol.commentary import Meter
from dreadtable.protocol.moments import Figure, Moment
from dreadtable.referee.play import Play
from dreadtable.table.words import literal


def meters(play: Play) -> tuple[Meter, ...]:
    most = numbers(play).health
    return (
        Meter("life", "Life", "heart", hero.health(play, "life"), most),
        Meter("control", "Self Control", "brain", hero.health(play, "control"), most, "sanity"),
    )


def surname(play: Play) -> str:
    return hero.character(play).name.split()[-1]


def the_hero(play: Play) -> Figure:
    (piece,) = map_of(play).things["hero"]
    return Figure(design_of(play.pieces[piece]), surname(play), meters=meters(play))


def foe(play: Play, piece: str) -> Figure:
    printed, is_whole = creature(play, piece), play.pieces[piece].up
    wound, kill = printed.life
    life = Meter("life", "Life", "heart", wound + kill if is_whole else kill, wound + kill)
    return Figure(design_of(play.pieces[piece]), printed.name, "", True, (life,), "" if is_whole else "Wounded")


@staged
def hero_attack(play: Play, piece: str, needed: str) -> Moment:
    title = literal(f"{surname(play)} attacks the {creature(play, piece).name}")
    return Moment("roll", title, (the_hero(play), foe(play, piece)), needed=needed)


@staged
def creature_attack(play: Play, source: str) -> Moment:
    """`source` is the name of the one Creature that attacks, or of the way in which they all do."""
    here = sorted((each.id for each in map_of(play).here("creature")), key=lambda each: foe(play, each).design)
    named = [piece for piece in here if creature(play, piece).name == source][:1]
    attackers = {figure.design: figure for figure in (foe(play, piece) for piece in named or here)}
    title = f"The {source} attacks" if named else source
    return Moment("roll", literal(title), (*attackers.values(), the_hero(play)), needed="Each Hit costs 1 Life")


@staged
def harm(play: Play, track: str, amount: int) -> Moment:
    figure = the_hero(play)
    return staging.blow(figure, amount) if track == "life" else staging.shock(figure, f"{staging.MINUS}{amount}")


@staged
def wound(play: Play, piece: str, amount: int) -> Moment | None:
    if map_of(play).things["creature"][piece] not in labyrinth.revealed(play):
        return None
    return staging.blow(foe(play, piece), amount, "Wounded" if amount else "Shrugged off")


@staged
def kill(play: Play, piece: str) -> Moment:
    return staging.fall(replace(foe(play, piece), meters=(), status=""), "Killed")


def meeting(play: Play, piece: str, is_ambush: bool) -> Moment | None:
    """For a Creature that has just come into the Labyrinth: an ambush, or the first of its kind."""
    figure = replace(foe(play, piece), meters=(), status="")
    is_first = staging.is_first_sighting(play, figure.design)
    if is_ambush:
        return Moment("ambush", "Ambush", (figure, replace(the_hero(play), meters=())))
    if not is_first:
        return None
    return Moment("sighting" if creature(play, piece).ability else "boss", literal(figure.name), (figure,))
