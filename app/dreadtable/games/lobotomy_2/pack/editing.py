"""Lobotomy 2's maps and tiles, for the editor."""

from collections.abc import Iterator
from types import MappingProxyType

from dreadtable.games.lobotomy_2.pack.components import SPAWN_SIGNS
from dreadtable.packs.editing import Editing, Marked, Marker, Size, Space, flipped, plain_plan, unused, whole
from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree, at, with_value
from dreadtable.table.maps.floorplan import floorplan

LONE, LISTED = ("intro", "daily_nightmare"), ("campaign", "side_stories")
BARRIERS = (
    Marker("doors", "Closed door", "door_closed", "#b5532a", True),
    Marker("open", "Open door", "door_open", "#4f9a6a", True),
    Marker("walls", "Wall", "wall", "#6a645c", True),
    Marker("breaches", "Breach", "hammer", "#8a7a2a", True),
)
LEGEND = (
    "*S* {spike} spike, *L* {lightning_bolt} lightning, *I* {brain} insanity, *T* {star} star, *H* {shield} shield, "
    "*B* {shield_star} shield with star"
)
ROOM = {"name": "Room", "floor": "lino", "colour": "#7c8a70"}


def _space(written: str) -> Space:
    tile, _, letter = written.partition(".")
    return tile, letter


def _tile_keys(tree: Tree, space: Space) -> Keys:
    return "tiles", [each.get("id") for each in tree["tiles"]].index(space[0]), "spaces", space[1]


def _story_keys(keys: Keys) -> Keys:
    return keys[:1] if keys[:1] and keys[0] in LONE else keys[:2] if keys[1:] and keys[0] in LISTED else ()


class Lobotomy(Editing):
    edges = "-.dwb"
    shortcuts = (("New scenario", "side_stories"), ("New tile", "tiles"))
    advice = MappingProxyType({"dice": f"A face is up to three letters, or - for a blank: {LEGEND}."})

    def fresh(self, tree: Tree, keys: Keys) -> Tree:
        if keys == ("tiles",):
            return {
                "id": unused("new-tile", tree["tiles"]),
                "name": "New tile",
                "plan": plain_plan(6, "."),
                "spaces": {"A": ROOM},
            }
        if keys[-1] == "chapters":
            taken = {each.get("id") for each in at(tree, keys, [])}
            return {
                "id": next((c for c in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if c not in taken), "Z"),
                "title": "New chapter",
                "text": "",
            }
        if keys[-1] == "cards":
            return {"id": unused("ec", at(tree, keys, []), joint=""), "name": "New card"}
        if keys[-1] == "maps" or (len(keys) == 1 and keys[0] in LISTED):
            return self._scenario(tree)["maps"][0] if keys[-1] == "maps" else self._scenario(tree)
        return None

    def _scenario(self, tree: Tree) -> Tree:
        """On the tile with the most kinds of spawn point, against the first monster."""
        stories = [*(tree[each] for each in LONE), *(story for each in LISTED for story in tree.get(each, ()))]
        tile = max(tree["tiles"], key=lambda each: len({room.get("spawn") for room in each["spaces"].values()}))
        spaces, monster = [f"{tile['id']}.{letter}" for letter in tile["spaces"]], tree["monsters"][0]
        laid = {"tiles": [{"tile": tile["id"], "x": "0", "y": "0"}], "start": spaces[2:3] or spaces[:1]}
        goal = {"kind": "deed", "deed": "defeat", "amount": "2", "done": [{"do": "victory"}]}
        opening = {"id": "A", "title": "The way in", "text": "Something is loose on the ward. *Put it down.*"}
        return {
            "id": unused("new-scenario", stories),
            "code": unused("S", stories, "code", "", 20),
            "name": "New scenario",
            "blurb": "Defeat two monsters before the Huntmaster arrives.",
            "victory": "The ward is quiet again.",
            "defeat": "Nobody comes to look for you.",
            "maps": [laid | {"monsters": {monster["id"]: spaces[-1:]}}],
            "chapters": [opening | {"effects": [{"do": "card", "what": "ec1"}]}],
            "cards": [{"id": "ec1", "name": "Clear the ward", "goal": goal}],
        }

    def is_tile(self, keys: Keys) -> bool:
        return len(keys) == 2 and keys[0] == "tiles"

    def map_in(self, tree: Tree, keys: Keys) -> Keys | None:
        story = _story_keys(keys)
        inside = keys[len(story) : len(story) + 2]
        found = (*story, *(inside if inside[:1] == ("maps",) and inside[1:] else ("maps", 0)))
        return found if story and at(tree, found) is not None else None

    def scenario_at(self, tree: Tree, keys: Keys) -> str | None:
        return at(tree, (*_story_keys(keys), "id")) if _story_keys(keys) else None

    def place_of(self, laid: Tree, size: Size) -> tuple[int, int, int]:
        return whole(laid.get("x")) * size[0], whole(laid.get("y")) * size[1], whole(laid.get("turn")) // 90 * 90

    def laid_at(self, laid: Tree, size: Size, x: float, y: float, angle: int) -> Tree:
        place = {"x": str(round(x / size[0])), "y": str(round(y / size[1]))}
        return with_value(laid | place, ("turn",), str(angle) if angle else None)

    def tidied(self, tree: Tree, keys: Keys) -> Tree:
        laid = at(tree, keys)
        present = {each.get("tile") for each in laid.get("tiles", ())}

        def kept(names: Tree) -> Tree:
            return [name for name in names if all(_space(part)[0] in present for part in name.split("/"))]

        left, top = (min((whole(each.get(axis)) for each in laid["tiles"]), default=0) for axis in "xy")
        tiles = [t | {"x": str(whole(t.get("x")) - left), "y": str(whole(t.get("y")) - top)} for t in laid["tiles"]]
        lists = {name: kept(laid[name]) for name in ("start", *(each.id for each in BARRIERS)) if name in laid}
        monsters = {kind: kept(spaces) for kind, spaces in laid.get("monsters", {}).items() if kept(spaces)}
        return laid | lists | {"tiles": tiles, "monsters": monsters}

    def markers(self, tree: Tree) -> list[Marker]:
        printed = "It is printed on the tile, so every scenario with that tile has it."
        return [
            Marker("start", "Start", "account_group", "#2f7a9a"),
            *BARRIERS,
            *(
                Marker(f"spawn:{n}", f"{n.title()} spawn point", *sign, False, printed)
                for n, sign in SPAWN_SIGNS.items()
            ),
            Marker(
                "hidden", "Hidden tile", "eye_off", "#4a4458", False, "It stays in the box until a chapter lays it."
            ),
            *(Marker(f"monster:{m.get('id')}", m.get("name", ""), "skull", "#a8322a") for m in tree["monsters"]),
        ]

    def marked(self, tree: Tree, keys: Keys) -> Iterator[Marked]:
        laid, tiles = at(tree, keys), {each.get("id"): each for each in tree["tiles"]}
        for name in ("start", *(each.id for each in BARRIERS)):
            for n, written in enumerate(laid.get(name, ())):
                yield Marked(name, tuple(map(_space, written.split("/"))), (*keys, name, n))
        for kind, spaces in laid.get("monsters", {}).items():
            yield from (Marked(f"monster:{kind}", (_space(each),), (*keys, "monsters", kind)) for each in spaces)
        for n, each in enumerate(laid.get("tiles", ())):
            rooms = at(tiles.get(each.get("tile")), ("spaces",), {})
            if each.get("hidden", "no").lower() in ("yes", "true", "on"):
                yield from (Marked("hidden", ((each["tile"], c),), (*keys, "tiles", n, "hidden")) for c in rooms)

    def toggled(self, tree: Tree, keys: Keys, marker: str, spaces: tuple[Space, ...]) -> Tree:
        (kind, _, which), names = marker.partition(":"), [".".join(space) for space in spaces]
        if kind == "spawn":
            spawn = (*_tile_keys(tree, spaces[0]), "spawn")
            return with_value(tree, spawn, None if at(tree, spawn) == which else which)
        if kind == "hidden":
            hidden = (
                *keys,
                "tiles",
                [each.get("tile") for each in at(tree, (*keys, "tiles"))].index(spaces[0][0]),
                kind,
            )
            return with_value(tree, hidden, None if at(tree, hidden) else "true")
        if kind in ("start", "monster"):
            field = (*keys, "monsters", which) if which else (*keys, kind)
            now = flipped(at(tree, field, []), names[0])
            return with_value(tree, field, now or (None if which else []))
        ways = ["/".join(names), "/".join(names[::-1])]
        there = any(way in at(tree, (*keys, kind), []) for way in ways)
        for other in BARRIERS if all(tile for tile, _ in spaces) else ():  # An edge holds one token.
            now = [way for way in at(tree, (*keys, other.id), []) if way not in ways]
            tree = with_value(
                tree, (*keys, other.id), now + (ways[:1] if other.id == kind and not there else []) or None
            )
        return tree

    def names(self, tree: Tree, space: Space) -> list[str]:
        return [".".join(space)]

    def details(self, tree: Tree, keys: Keys, space: Space) -> Keys:
        return _tile_keys(tree, space)

    def replanned(self, tile: Tree, rows: tuple[str, ...]) -> Tree:
        spaces = {c: at(tile, ("spaces", c), ROOM | {"name": f"Room {c}"}) for c in sorted(floorplan(rows).spaces)}
        return tile | {"plan": "\n".join((*rows, "")), "spaces": spaces}

    def space_keys(self, tile: Tree, letter: str) -> Keys:
        return "spaces", letter


EDITING = Lobotomy()
