"""Mansions of Madness's maps and tiles, for the editor. A story is its own map."""

from collections.abc import Iterator

from dreadtable.games.mansions_of_madness.pack.components import FEATURE_FACES
from dreadtable.packs.editing import Editing, Marked, Marker, Size, Space, flipped, plain_plan, unused, whole
from dreadtable.packs.faults import Keys
from dreadtable.packs.trees import Tree, at, with_value
from dreadtable.table.maps.floorplan import CELL, floorplan

OUTSIDE = "outside"
ROOM = {"floor": "boards", "colour": "#a87c50"}


def _rooms(tree: Tree) -> dict[str, tuple[str, str]]:
    """Each one's tile and letters."""
    return {r.get("id"): (t.get("id"), r.get("spaces", "")) for t in tree["tiles"] for r in t.get("rooms", ())}


def _room_of(tree: Tree, space: Space) -> str:
    found = (name for name, (tile, letters) in _rooms(tree).items() if tile == space[0] and space[1] in letters)
    return next(found, OUTSIDE)


def _space(tree: Tree, written: str) -> Space:
    room, _, letter = written.partition(".")
    tile, letters = _rooms(tree).get(room, ("", ""))
    return tile, letter or letters[:1]


def _blank(tree: Tree) -> str:
    """The card that finds nothing, of which the box has most."""
    return str(max(tree["exploration"], key=lambda card: (not card.get("types"), whole(card.get("count"))))["id"])


class Mansions(Editing):
    shortcuts = (("New story", "stories"), ("New tile", "tiles"))

    def fresh(self, tree: Tree, keys: Keys) -> Tree:
        if keys == ("tiles",):
            name = unused("new-tile", tree["tiles"])
            return {
                "id": name,
                "plan": plain_plan(3, "d"),
                "rooms": [{"id": name, "name": "New room", "spaces": "A", **ROOM}],
            }
        return self._story(tree) if keys == ("stories",) else None

    def _story(self, tree: Tree) -> Tree:
        """One tile of two rooms, one clue, and a monster that comes with the second event."""
        tile = max(tree["tiles"], key=lambda each: len(each["rooms"]) == 2)
        first, last, monster = tile["rooms"][-1], tile["rooms"][0], tree["monsters"][0]
        answer = {"text": "Something that will not rest", "leads_to": last["id"]}
        answer["prologue"] = f"The noises come from the {last['name']}."
        quiet = [{"text": "The house settles, and listens.", "effects": [{"do": "draw", "what": "mythos"}]}]
        rising = [
            {
                "text": "Something gets to its feet.",
                "effects": [{"do": "spawn", "what": monster["id"], "at": last["id"]}],
            }
        ]
        names = ("Dusk", "The rising", "Midnight", "The small hours", "Dawn")
        objective = {
            "id": "1a",
            "name": "Lay it to rest",
            "text": f"The {monster['name']} must be destroyed before it kills.",
            "keeper": [{"kind": "kills"}],
            "investigators": [{"kind": "slain", "what": monster["id"]}],
            "keeper_wins": "The house has one more tenant.",
            "investigators_win": "It lies still, and this time it stays so.",
        }
        return {
            "id": unused("new-story", tree["stories"]),
            "name": "New story",
            "blurb": "A short haunting in two rooms.",
            "introduction": "Nobody will spend a night in the house, so you have been asked to.",
            "lost": "Morning comes, and nothing is settled.",
            "tiles": [{"tile": tile["id"], "x": "0", "y": "0"}],
            "start": first["id"],
            "questions": [{"text": "What is in the house?", "answers": [answer]}],
            "rooms": {room["id"]: [_blank(tree)] for room in tile["rooms"]} | {last["id"]: ["1a"]},
            "clues": [
                {
                    "id": "1a",
                    "name": "A torn page",
                    "level": "1",
                    "text": "It names the thing, and how it may be ended.",
                }
            ],
            "actions": [card["id"] for card in tree["keeper_actions"][:2]],
            "symbols": list(tree["symbols"])[:2],
            "events": [
                {"name": name, "timer": "2", "branches": rising if n == 1 else quiet} for n, name in enumerate(names)
            ],
            "objectives": [objective],
        }

    def is_tile(self, keys: Keys) -> bool:
        return len(keys) == 2 and keys[0] == "tiles"

    def map_in(self, tree: Tree, keys: Keys) -> Keys | None:
        return keys[:2] if keys[1:] and keys[0] == "stories" else None

    def scenario_at(self, tree: Tree, keys: Keys) -> str | None:
        return at(tree, (*keys[:2], "id")) if self.map_in(tree, keys) else None

    def place_of(self, laid: Tree, size: Size) -> tuple[int, int, int]:
        angle = whole(laid.get("angle")) // 90 * 90
        width, height = size[:: -1 if angle % 180 else 1]
        return whole(laid.get("x")) * CELL + width // 2, whole(laid.get("y")) * CELL + height // 2, angle

    def laid_at(self, laid: Tree, size: Size, x: float, y: float, angle: int) -> Tree:
        width, height = size[:: -1 if angle % 180 else 1]
        place = {"x": str(round((x - width / 2) / CELL)), "y": str(round((y - height / 2) / CELL))}
        return with_value(laid | place, ("angle",), str(angle) if angle else None)

    def tidied(self, tree: Tree, keys: Keys) -> Tree:
        """Every room needs a card, so a new one gets a blank."""
        story = at(tree, keys)
        laid = {each.get("tile") for each in story["tiles"]}
        rooms = [name for name, (tile, _) in _rooms(tree).items() if tile in laid]
        left, top = (min((whole(each.get(axis)) for each in story["tiles"]), default=0) for axis in "xy")
        features = {
            k: [s for s in spaces if s.partition(".")[0] in rooms] for k, spaces in story.get("features", {}).items()
        }
        return story | {
            "tiles": [
                t | {"x": str(whole(t.get("x")) - left), "y": str(whole(t.get("y")) - top)} for t in story["tiles"]
            ],
            "rooms": {room: at(story, ("rooms", room), [_blank(tree)]) for room in rooms},
            "seals": [pair for pair in story.get("seals", ()) if {*pair} <= {*rooms, OUTSIDE}],
            "features": {name: spaces for name, spaces in features.items() if spaces},
        }

    def markers(self, tree: Tree) -> list[Marker]:
        features = (
            Marker(n, n.replace("-", " ").capitalize(), icon, colour) for n, (_, colour, icon) in FEATURE_FACES.items()
        )
        seal = Marker(
            "seals", "Sealed door", "door_closed_lock", "#8a6238", True, "It seals every door between two rooms."
        )
        return [Marker("start", "Start", "account_group", "#2f7a9a"), seal, *features]

    def marked(self, tree: Tree, keys: Keys) -> Iterator[Marked]:
        story, rooms = at(tree, keys), _rooms(tree)
        yield Marked("start", (_space(tree, story.get("start", "")),), (*keys, "start"))
        for name, spaces in story.get("features", {}).items():
            yield from (
                Marked(name, (_space(tree, each),), (*keys, "features", name, n)) for n, each in enumerate(spaces)
            )
        for n, pair in enumerate(story.get("seals", ())):
            sides = [[(rooms[r][0], c) for c in rooms[r][1]] if r in rooms else [("", "")] for r in pair]
            yield from (Marked("seals", (one, other), (*keys, "seals", n)) for one in sides[0] for other in sides[-1])

    def toggled(self, tree: Tree, keys: Keys, marker: str, spaces: tuple[Space, ...]) -> Tree:
        if marker == "start":
            return with_value(tree, (*keys, marker), self.names(tree, spaces[0])[0])
        if marker == "seals":
            pair, seals = [_room_of(tree, space) for space in spaces], at(tree, (*keys, marker), [])
            return with_value(tree, (*keys, marker), flipped(seals, pair[::-1] if pair[::-1] in seals else pair))
        field = (*keys, "features", marker)
        there = next((each for each in at(tree, field, []) if _space(tree, each) == spaces[0]), None)
        return with_value(tree, field, flipped(at(tree, field, []), there or self.names(tree, spaces[0])[0]) or None)

    def names(self, tree: Tree, space: Space) -> list[str]:
        return [f"{_room_of(tree, space)}.{space[1]}", _room_of(tree, space)]

    def details(self, tree: Tree, keys: Keys, space: Space) -> Keys:
        return *keys, "rooms", _room_of(tree, space)

    def replanned(self, tile: Tree, rows: tuple[str, ...]) -> Tree:
        """Spaces that only a line parts are one room."""
        groups = [{letter} for letter in sorted(floorplan(rows).spaces)]
        for line in (each for each in floorplan(rows).stretches.values() if each.kind == "line" and all(each.between)):
            joined = [group for group in groups if group & {*line.between}]
            groups = [group for group in groups if group not in joined] + [set().union(*joined)]
        old, rooms = list(tile.get("rooms", ())), list[Tree]()
        for letters in sorted("".join(sorted(group)) for group in groups):
            kept = next((room for room in old if {*room.get("spaces", "")} & {*letters}), None)
            old = [room for room in old if room is not kept]
            made = {
                "id": unused(f"{tile.get('id')}-{letters[0].lower()}", [*old, *rooms]),
                "name": f"Room {letters[0]}",
            }
            dotless = "".join(c for c in at(kept, ("dotless",), "") if c in letters)
            rooms.append(with_value((kept or made | ROOM) | {"spaces": letters}, ("dotless",), dotless or None))
        return tile | {"plan": "\n".join((*rows, "")), "rooms": rooms}

    def space_keys(self, tile: Tree, letter: str) -> Keys:
        return "rooms", next((n for n, room in enumerate(tile["rooms"]) if letter in room.get("spaces", "")), 0)


EDITING = Mansions()
