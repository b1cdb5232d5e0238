"""Doors, breaches and walls on the edges between spaces, and the tiles that bring them."""

from dreadtable.games.lobotomy_2.pack.content import Laid, content, pair
from dreadtable.games.lobotomy_2.rules import characters, tokens
from dreadtable.games.lobotomy_2.rules.monsters import where
from dreadtable.games.lobotomy_2.rules.story.current_scenario import layout_of
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.layout import BOARD
from dreadtable.table.maps.board_map import map_of, put, space_name, space_title
from dreadtable.table.maps.floorplan import floorplan
from dreadtable.table.words import literal


def _set(play: Play, component: str, up: bool, tile: str, spot: str) -> None:
    play.flip(play.take(component, f"supply:{component}", tile, spot), up)


def place_barrier(play: Play, one: str, other: str, role: str) -> bool:
    """Puts a wall or door in every gap between two spaces, or a breach in the middle of their wall."""
    edges = map_of(play).touching.get(one, {}).get(other, [])
    plan = map_of(play)
    gaps = [edge for edge in edges if plan.edges[edge] != "wall"]
    walled = [edge for edge in edges if edge in plan.tokens and plan.edges[edge] == "wall"]
    chosen = (walled[:1] or edges[len(edges) // 2 :][:1]) if role == "breach" else gaps
    for token in dict.fromkeys(plan.tokens[edge] for edge in chosen if edge in plan.tokens):
        tokens.put_away(play, token)
    for tile, spot in dict.fromkeys(plan.spots[edge][0] for edge in chosen):
        _set(play, "wall" if role in ("wall", "breach") else "door", role in ("wall", "shut"), tile, spot)
    return bool(chosen)


def lay(play: Play, laid: Laid) -> None:
    """Lays a Map Tile, with a Closed Door in each doorway, face-down Lockers, and the scenario's Wall and Breach Tokens
    (Setting Up the Game).
    """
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
                place_barrier(play, one, other, role)


class Breach(Decision, frozen=True, tag="lobotomy.breach"):
    """A character breaks through a wall of the space, and a Breach Token opens it to movement and sight (Line of Sight;
    the effect is ours).
    """

    automatic = True
    who: int
    space: str

    def ask(self, play: Play) -> Prompt:
        plan = map_of(play)
        walled = [other for other in plan.touching.get(self.space, ()) if other not in plan.ways[self.space]]
        options = [Option(other, f"Into the {literal(space_title(play, other))}", Gesture(other)) for other in walled]
        return characters.asking(play, self.who, "Break through a wall. *Click the space beyond it.*", options)

    def choose(self, play: Play, option: str) -> Steps:
        place_barrier(play, self.space, option, "breach")
        play.say(f"{play.role_name(self.who)} breaks through to {where(play, option)}.", "fall")
        return ()
