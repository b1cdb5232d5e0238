"""The Explore Action (Action - Explore)."""

from msgspec.structs import replace

from dreadtable.gamekit.effects import TargetedVerb
from dreadtable.games.alone.pack.compass import COMPASS
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.rules import hero, staging
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board import labyrinth
from dreadtable.games.alone.rules.board.danger import DiscardDanger
from dreadtable.games.alone.rules.board.descriptions import creature_name, describe_sector, heading
from dreadtable.games.alone.rules.board.doors import why_shut
from dreadtable.games.alone.rules.board.gestures import clicks, way_out
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps


def _explore_option(play: Play, way: str) -> Option:
    option, to = Option(ids.Explore(way).id, f"Explore {heading(way)}"), way_out(play, way)
    if not to:
        return option
    return replace(option, gesture=Gesture(to), also=(Gesture(to, alternate=True), *clicks(play, way)[1:]))


def _ways(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    """With every Door Blocked, the Hero may still Explore just to remove a Danger token (Action - Explore)."""
    the_map = map_of(play)
    if not the_map.adjacent() and the_map.here("danger"):
        return [Option(ids.EXPLORE_HERE, "Explore this Sector", odds="for its Danger")]
    return [_explore_option(play, way) for way in the_map.adjacent()]


def _shut_ways(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    ways = (way for way in COMPASS if way not in map_of(play).adjacent())
    return [replace(_explore_option(play, way), why_not=why_shut(play, way)[0], rule="explore.stops") for way in ways]


def _explore(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    """Reveals up to 2 Sectors in a straight line, or 1 through the Stairs, without entering them (Action - Explore)."""
    if option == ids.EXPLORE_HERE:
        return [DiscardDanger((map_of(play).hero,))]
    the_map, way = map_of(play), ids.Explore.parse(option).way
    seen = the_map.line(way, effect.amount) or [to for each, to in the_map.links[the_map.hero].items() if each == way]
    labyrinth.draw(play, seen)
    found = ", then ".join(describe_sector(play, sector) for sector in seen) or "a wall"
    tell(play, f"{hero.name(play)} Explores {heading(way)}: {found}.", "reveal", fades=True)
    for each in (each for sector in seen for each in sorted(the_map.here("creature", sector), key=design_of)):
        if moment := staging.meeting(play, each.id, False):
            tell(play, f"The torch finds {creature_name(play, each.id)}.", "threat", moment=moment)
    return [DiscardDanger((the_map.hero, *seen))]


EXPLORE = TargetedVerb[Effect, Cause]("*Click the way to Explore.*", _ways, _explore, _shut_ways)
