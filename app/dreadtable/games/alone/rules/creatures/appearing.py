"""What the Hero sees when a Creature comes or goes (How to Interpret Noise; Encountering Creatures)."""

from dreadtable.games.alone.rules import staging
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.descriptions import creature_name, heading, where
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import map_of, stand
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.combat import odds
from dreadtable.games.alone.rules.combat.damage import fright
from dreadtable.protocol.odds import Odds
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step

STEPPED = "stepped"  # tags a Creature that has moved this Turn


def arrive(play: Play, piece: str, to: str, way: str = "") -> list[Step]:
    """A Creature comes by a step that `way`, or from nowhere. It is Revealed on entering a Revealed Sector, and the
    Hero is told which way it left one (How to Interpret Noise). An Unrevealed one that enters the Hero's Sector scares
    them (Encountering Creatures).
    """
    the_map, known, name = map_of(play), labyrinth.revealed(play), creature_name(play, piece)
    seen = the_map.things["creature"].get(piece) in known
    stand(play, piece, to)
    play.tag(piece, STEPPED, bool(way))
    if to in known:
        place, moment = where(play, to), None if seen else staging.meeting(play, piece, to == the_map.hero)
        tell(
            play,
            f"{name} {'is now' if seen else 'appears'} {place}.",
            "prowl" if seen else "threat",
            fades=True,
            moment=moment,
        )
    elif seen:
        tell(play, f"{name} {f'leaves {heading(way)}' if way else 'vanishes'}.", "prowl", fades=True)
    return [fright(play, piece)] if to == the_map.hero and not seen else []


def odds_on_arrival(play: Play, piece: str, sector: str) -> Odds | None:
    """The attacks to come, if that is the Hero's Sector."""
    the_map = map_of(play)
    if sector != the_map.hero:
        return None
    attackers = [piece, *(each.id for each in the_map.here("creature"))]
    return odds.harm(play, odds.closing(play, hero_view(play).here, attackers))
