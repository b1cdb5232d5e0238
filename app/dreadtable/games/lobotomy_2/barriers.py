"""Doors, breaches and walls on the edges between spaces, and the tiles that bring them."""

from dreadtable.games.lobotomy_2 import characters, tokens
from dreadtable.games.lobotomy_2.causes import Cause, focus_of, verb
from dreadtable.games.lobotomy_2.monsters import where
from dreadtable.games.lobotomy_2.pack.content import Laid, content, layout_of, space_id
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.floorplan import floorplan
from dreadtable.table.maps.site import put, site, space_name, space_title
from dreadtable.table.words import bold, counted, literal


def pair(written: str) -> tuple[str, str]:
    one, _, other = written.partition("/")
    return space_id(one), space_id(other)


def _set(play: Play, component: str, up: bool, tile: str, spot: str) -> None:
    play.flip(play.take(component, f"supply:{component}", tile, spot), up)


def bar(play: Play, one: str, other: str, role: str) -> bool:
    """Puts a wall or door in every gap between two spaces, or a breach in the middle of their wall."""
    edges = site(play).touching.get(one, {}).get(other, [])
    plan = site(play)
    gaps = [edge for edge in edges if plan.edges[edge] != "wall"]
    walled = [edge for edge in edges if edge in plan.tokens and plan.edges[edge] == "wall"]
    chosen = (walled[:1] or edges[len(edges) // 2 :][:1]) if role == "breach" else gaps
    for token in dict.fromkeys(plan.tokens[edge] for edge in chosen if edge in plan.tokens):
        tokens.put_away(play, token)
    for tile, spot in dict.fromkeys(plan.spots[edge][0] for edge in chosen):
        _set(play, "wall" if role in ("wall", "breach") else "door", role in ("wall", "shut"), tile, spot)
    return bool(chosen)


def lay(play: Play, laid: Laid) -> None:
    """With a closed door in each doorway, its lockers, and whatever the map puts on its edges."""
    name = f"tile-{laid.tile}"
    tile, plan = content(play).floors[name], floorplan(content(play).floors[name].rows)
    if name not in play.pieces:
        play.add(name)
    play.move(name, BOARD, *plan.centre(laid.x * plan.size[0], laid.y * plan.size[1], int(laid.turn)))
    play.turn(name, int(laid.turn))
    for stretch in plan.stretches.values():
        if stretch.kind == "doorway":
            _set(play, "door", True, name, stretch.id)
    for letter in (letter for letter, room in tile.spaces.items() if room.locker):
        for locker in play.of_kind("bag:locker", "locker")[-1:]:
            put(play, locker.id, space_name(name, letter))
    marked = layout_of(play)
    for role, pairs in (
        ("wall", marked.walls),
        ("breach", marked.breaches),
        ("shut", marked.doors),
        ("ajar", marked.open),
    ):
        for one, other in map(pair, pairs):
            if any(space.startswith(f"{name}@") for space in (one, other)):
                bar(play, one, other, role)


@verb("tile", "nobody")
def _tile(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    for laid in layout_of(play).tiles:
        if laid.tile == effect.what and f"tile-{laid.tile}" not in play.places.get(BOARD, ()):
            lay(play, laid)
            play.say(f"The way opens: {bold(content(play).floors[f'tile-{laid.tile}'].name)}.", "reveal")
    return ()


def _change_edges(play: Play, effect: Effect, role: str, told: str) -> Steps:
    for one, other in map(pair, effect.at):
        if bar(play, one, other, role):
            play.say(f"{told} between {where(play, one)} and {where(play, other)}.", "fall")
    return ()


@verb("wall", "nobody")
def _wall(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    return _change_edges(play, effect, "wall", "The way is blocked")


@verb("breach", "nobody")
def _breach(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    who = characters.number_of(play, name) or characters.leader(play)
    return (
        _change_edges(play, effect, "breach", "A wall gives way") if effect.at else [Breach(who, focus_of(play, cause))]
    )


class Breach(Decision, frozen=True, tag="lobotomy.breach"):
    automatic = True
    who: int
    space: str

    def ask(self, play: Play) -> Prompt:
        plan = site(play)
        walled = [other for other in plan.touching.get(self.space, ()) if other not in plan.ways[self.space]]
        options = [Option(other, f"Into the {literal(space_title(play, other))}", Gesture(other)) for other in walled]
        return characters.asking(play, self.who, "Break through a wall. *Click the space beyond it.*", options)

    def choose(self, play: Play, option: str) -> Steps:
        bar(play, self.space, option, "breach")
        play.say(f"{play.role_name(self.who)} breaks through to {where(play, option)}.", "fall")
        return ()


@verb("open", "nobody")
def _open(play: Play, effect: Effect, cause: Cause, _: str) -> Steps:
    if effect.at:
        return _change_edges(play, effect, "ajar", "A door opens")
    plan = site(play)
    near = (space for space, steps in plan.ranges(focus_of(play, cause)).items() if steps <= effect.within)
    doors = {door for space in near for door in plan.doors.get(space, ())}
    for door in sorted(doors):
        play.flip(door, False)
    if doors:
        play.say(f"{counted(len(doors), 'door flies', 'doors fly')} open{cause}.", "lock")
    return ()
