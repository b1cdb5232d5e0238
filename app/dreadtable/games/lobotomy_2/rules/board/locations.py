"""Spaces as a card names them, spawn points, and the scenario's tokens on the map."""

from collections.abc import Mapping

from dreadtable.gamekit.ties import tied_for_least, tied_for_most
from dreadtable.games.lobotomy_2.pack.content import content, space_id
from dreadtable.games.lobotomy_2.pack.vocabulary import SPAWN_COLOURS
from dreadtable.games.lobotomy_2.rules import characters
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, focus_of, origin
from dreadtable.games.lobotomy_2.rules.story.current_scenario import layout_of
from dreadtable.referee.play import Play
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.board_map import map_of, parts_of, space_name, space_of

FAR = 999


def token_id(what: str) -> str:
    return what if what in ("number", "letter", "mine", "sentry", "locker") else f"token-{what}"


def tokens_on_map(play: Play, what: str, tale: str = "") -> list[str]:
    """Those of one tale, and any that a hand has put down."""
    wanted = token_id(what)
    lying = (piece for tile in play.places.get(BOARD, ()) for piece in play.inside(tile))
    found = (
        p
        for p in lying
        if p.component == wanted or p.component.rpartition("-")[0] == what in ("number", "letter", "locker")
    )
    return [p.id for p in found if (not tale or not p.tags or tale in p.tags) and space_of(play, p.id)]


def spawn_points(play: Play, colour: str) -> list[str]:
    spaces, floors = map_of(play).spaces, content(play).floors
    tiles = ((tile.id, floors[tile.component]) for tile in play.inside(BOARD) if tile.component in floors)
    points = (
        space_name(name, letter) for name, tile in tiles for letter, room in tile.spaces.items() if room.spawn == colour
    )
    return [point for point in points if point in spaces]


def nearest_points(play: Play, colour: str, near: str) -> list[str]:
    """The Spawn Points of a colour that are nearest, whether or not they are in sight (Spawn Monsters Phase)."""
    plan = map_of(play)
    steps: Mapping[str, int] = plan.walks(near) if play.option("nearest") == "route" else plan.ranges(near)
    return tied_for_least(spawn_points(play, colour), lambda point: steps.get(point, FAR))


def _away(play: Play, how: str, cause: Cause) -> str:
    """Somewhere that the characters can walk to, clear of the scenario's other tokens."""
    plan = map_of(play)
    party = [space for who in characters.numbers(play) if (space := characters.space(play, who)) in plan.spaces]
    start = origin(play, cause) if origin(play, cause) in plan.spaces else next(iter(party), "")
    lying = (piece for tile in plan.tiles for piece in play.inside(tile))
    marked = [
        space_of(play, p.id) for p in lying if play.component(p.id).kind in ("scenario-token", "number", "letter")
    ]
    spaces = [space for space in plan.walks(start) if space in plan.spaces]
    spaces = [space for space in spaces if space not in marked] or spaces

    def gap(space: str, others: list[str]) -> int:
        return min((plan.walks(other).get(space, FAR) for other in others), default=FAR)

    if how == "far":
        scores = {space: min(gap(space, party), 2 * gap(space, marked)) for space in spaces}
    else:
        scores = {
            space: int(1 <= gap(space, party) <= 2 if how == "near" else gap(space, party) >= 2) for space in spaces
        }
    best = tied_for_most(scores, scores.__getitem__)
    return play.chance.choice(best) if best else ""


def located(play: Play, at: str, cause: Cause) -> str:
    """The space that a card means, or "" if it is not on the table."""
    if at in ("near", "far", "random"):
        return _away(play, at, cause)
    if at in SPAWN_COLOURS:
        return next(iter(nearest_points(play, at, origin(play, cause))), "")
    if at.startswith("token:"):
        return next((space_of(play, token) for token in tokens_on_map(play, at[6:], cause.tale)), "")
    if at == "target" and not parts_of(cause.target)[1]:
        return space_of(play, cause.target) or origin(play, cause)
    space = (
        focus_of(play, cause)
        if at in ("here", "target")
        else space_id(layout_of(play).start[0] if at == "start" else at)
    )
    return space if space in map_of(play).spaces else ""
