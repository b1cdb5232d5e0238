"""Spaces as a card names them, spawn points, and the scenario's tokens on the map."""

from collections.abc import Mapping

from dreadtable.games.lobotomy_2 import characters, tokens
from dreadtable.games.lobotomy_2.causes import Cause, focus_of, origin, verb
from dreadtable.games.lobotomy_2.monsters import where
from dreadtable.games.lobotomy_2.pack.content import content, layout_of, space_id
from dreadtable.games.lobotomy_2.vocabulary import SPAWN_COLOURS, Effect
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.maps.site import parts_of, put, site, space_name, space_of
from dreadtable.table.words import bold, listed

SELECTORS = ("here", "target", "start", "near", "far", "random", *SPAWN_COLOURS)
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
    spaces, floors = site(play).spaces, content(play).floors
    tiles = ((tile.id, floors[tile.component]) for tile in play.inside(BOARD) if tile.component in floors)
    points = (
        space_name(name, letter) for name, tile in tiles for letter, room in tile.spaces.items() if room.spawn == colour
    )
    return [point for point in points if point in spaces]


def nearest_points(play: Play, colour: str, near: str) -> list[str]:
    plan = site(play)
    steps: Mapping[str, int] = plan.walks(near) if play.option("nearest") == "route" else plan.ranges(near)
    points = spawn_points(play, colour)
    least = min((steps.get(point, FAR) for point in points), default=0)
    return [point for point in points if steps.get(point, FAR) == least]


def _away(play: Play, how: str, cause: Cause) -> str:
    """Somewhere that the characters can walk to, clear of the scenario's other tokens."""
    plan = site(play)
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
    best = [space for space, score in scores.items() if score == max(scores.values())]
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
    return space if space in site(play).spaces else ""


def _spare(play: Play, what: str, count: int) -> list[str]:
    if what in ("number", "letter"):  # from the first up, so that there is always a 1 or an A, and then mixed
        marks = [str(n + 1) if what == "number" else chr(ord("a") + n) for n in range(min(count, 10))]
        return play.chance.shuffled([(play.copies(BOX, f"{what}-{m}") or [play.add(f"{what}-{m}")])[0] for m in marks])
    if what == "locker":
        return [locker.id for locker in play.of_kind("bag:locker", "locker")[::-1][:count]]
    if what in ("mine", "sentry"):  # there is one of each, which moves
        return [what if what in play.pieces else play.add(what)]
    boxed = play.copies(BOX, token_id(what))[:count]
    return boxed + [play.add(token_id(what)) for _ in range(count - len(boxed))]


@verb("place", "nobody")
def _place(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    wanted = [at for at in effect.at or ("here",) for _ in range(effect.amount)]
    placed = []
    for token, at in zip(_spare(play, effect.what, len(wanted)), wanted, strict=False):
        if space := located(play, at, cause):
            put(play, token, space)
            play.flip(token, not play.component(token).secret)
            play.tag(token, cause.tale, bool(cause.tale))
            placed.append(token)
    if placed:
        play.mask(sorted(placed, key=lambda token: space_of(play, token)))
        face = play.component(placed[0]).showing(play.pieces[placed[0]].up)
        spaces = listed(list(dict.fromkeys(where(play, space_of(play, token)) for token in placed)))
        play.say(f"{{{face.icon}}} {bold(face.title)}: in {spaces}.", "token")
    return ()


@verb("remove", "nobody")
def _remove(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    for token in tokens_on_map(play, effect.what, cause.tale):
        tokens.put_away(play, token)
    play.say("", "token")
    return ()
