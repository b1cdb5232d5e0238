"""Verbs that change the map: tiles, walls, doors and the scenario's tokens."""

from dreadtable.games.lobotomy_2.pack.content import content, pair
from dreadtable.games.lobotomy_2.pack.vocabulary import Effect
from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.board.doors_and_walls import Breach, lay, place_barrier
from dreadtable.games.lobotomy_2.rules.board.locations import located, token_id, tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards.causes import Cause, focus_of
from dreadtable.games.lobotomy_2.rules.monsters import where
from dreadtable.games.lobotomy_2.rules.story.current_scenario import layout_of
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Steps
from dreadtable.table.layout import BOARD, BOX
from dreadtable.table.maps.board_map import map_of, put, space_of
from dreadtable.table.words import bold, counted, listed


def lay_tile(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    """A chapter reveals a new part of the map (Campaigns, Scenarios, and Chapters)."""
    for laid in layout_of(play).tiles:
        if laid.tile == effect.what and f"tile-{laid.tile}" not in play.places.get(BOARD, ()):
            lay(play, laid)
            play.say(f"The way opens: {bold(content(play).floors[f'tile-{laid.tile}'].name)}.", "reveal")
    return ()


def _change_edges(play: Play, effect: Effect, role: str, told: str) -> Steps:
    for one, other in map(pair, effect.at):
        if place_barrier(play, one, other, role):
            play.say(f"{told} between {where(play, one)} and {where(play, other)}.", "fall")
    return ()


def build_wall(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    return _change_edges(play, effect, "wall", "The way is blocked")


def breach_wall(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name) or characters.leader(play)
    return (
        _change_edges(play, effect, "breach", "A wall gives way") if effect.at else [Breach(who, focus_of(play, cause))]
    )


def open_doors(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    if effect.at:
        return _change_edges(play, effect, "ajar", "A door opens")
    plan = map_of(play)
    near = (space for space, steps in plan.ranges(focus_of(play, cause)).items() if steps <= effect.within)
    doors = {door for space in near for door in plan.doors.get(space, ())}
    for door in sorted(doors):
        play.flip(door, False)
    if doors:
        play.say(f"{counted(len(doors), 'door flies', 'doors fly')} open{cause}.", "lock")
    return ()


def _spare(play: Play, what: str, count: int) -> list[str]:
    if what in ("number", "letter"):  # from the first up, so that there is always a 1 or an A, and then mixed
        labels = [str(n + 1) if what == "number" else chr(ord("a") + n) for n in range(min(count, 10))]
        return play.chance.shuffled([(play.copies(BOX, f"{what}-{m}") or [play.add(f"{what}-{m}")])[0] for m in labels])
    if what == "locker":
        return [locker.id for locker in play.of_kind("bag:locker", "locker")[::-1][:count]]
    if what in ("mine", "sentry"):  # there is one of each, which moves
        return [what if what in play.pieces else play.add(what)]
    boxed = play.copies(BOX, token_id(what))[:count]
    return boxed + [play.add(token_id(what)) for _ in range(count - len(boxed))]


def place_tokens(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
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
        play.say(
            f"{{{face.icon}}} Look for {bold(face.title)}{'s' if face.title.endswith('token') else ''} in {spaces}.",
            "token",
        )
    return ()


def remove_tokens(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    for token in tokens_on_map(play, effect.what, cause.tale):
        tokens.put_away(play, token)
    play.say("", "token")
    return ()
