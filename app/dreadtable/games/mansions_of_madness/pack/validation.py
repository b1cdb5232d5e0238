"""What can be wrong with a pack whose shape is right."""

import re

from msgspec import Struct

from dreadtable.gamekit.pack_checks import in_layers, in_parts, located, repeats, too_few
from dreadtable.games.mansions_of_madness.pack import puzzle_shapes
from dreadtable.games.mansions_of_madness.pack.components import TOKENS
from dreadtable.games.mansions_of_madness.pack.content import (
    BodyTrait,
    Content,
    Item,
    KeeperAction,
    LockOrObstacle,
    Mythos,
    Puzzle,
    Story,
    Tile,
)
from dreadtable.games.mansions_of_madness.pack.effect_checks import effect_faults
from dreadtable.games.mansions_of_madness.pack.puzzle_shapes import PIECE, TILE_TURNS
from dreadtable.games.mansions_of_madness.pack.vocabulary import BREEDS, FEATURES, SELECTORS
from dreadtable.packs.drawings import prop_faults
from dreadtable.packs.faults import Causes, Faults, Keys, unknown
from dreadtable.table.maps.floorplan import floorplan, plan_faults

_END = r"[nesw]-(red|blue)"
_WIRES = re.compile(rf"{_END} {_END}(, ?{_END} {_END})?")
_TERMINAL = re.compile(r"[0-9] [0-9] [nesw] (red|blue)")
_RESERVED = (
    *TOKENS,
    *FEATURES,
    *BREEDS,
    "seal",
    "threat",
    "d10",
    "keeper",
    "stranger",
    "pile",
    "bag",
    "note",
    "unknown",
)


def faults(pack: Content) -> Faults:
    return in_layers(pack, _box, _parts, effect_faults)


def _box(pack: Content) -> Faults:
    sections = (
        "tiles",
        "investigators",
        "monsters",
        "spells",
        "mythos",
        "trauma",
        "keeper_actions",
        "puzzles",
        "stories",
    )
    for section in sections:
        yield from repeats((section,), "id", getattr(pack, section), _RESERVED if section == "monsters" else ())
    taken: list[str] = []
    for section in ("starting_items", "exploration", "locks", "obstacles"):
        yield from repeats((section,), "id", getattr(pack, section), taken)
        taken += [card.id for card in getattr(pack, section)]
    for index, story in enumerate(pack.stories):
        yield from repeats(("stories", index, "clues"), "id", story.clues, taken)
        yield from repeats(("stories", index, "objectives"), "id", story.objectives)
        yield from repeats(("stories", index, "tiles"), "tile", story.tiles)
    taken = [*SELECTORS, *FEATURES, "outside"]
    for index, tile in enumerate(pack.tiles):
        yield from repeats(("tiles", index, "rooms"), "id", tile.rooms, taken)
        taken += [room.id for room in tile.rooms]
        yield from located(("tiles", index, "plan"), plan_faults(tile.rows))
    yield from too_few(pack, {"stories": 1, "investigators": 4})
    for name in ("keeper", "stranger", *(each.id for each in pack.investigators), *pack.monster_types):
        if name not in pack.figures:
            yield ("figures",), f"There is no drawing for '{name}'."
    for section in ("monsters", "spells"):
        for index, entry in enumerate(getattr(pack, section)):
            if not entry.backs:
                yield (section, index), "It needs at least one back."
    yield from _combat(pack)
    yield from _pieces(pack)


def _combat(pack: Content) -> Faults:
    for breed, deck in pack.combat.items():
        yield from located(("combat", breed), unknown("class", breed, BREEDS))
        yield from repeats(("combat", breed), "id", deck)
    for breed in BREEDS:
        deck = pack.combat.get(breed, ())
        halves = {half for card in deck for half in (card.weapon, card.against)}
        halves |= {"sharp", "blunt"} if "melee" in halves else set()
        for half in ("unarmed", "ranged", "sharp", "blunt", "attack", "hiding", "barrier"):
            if half not in halves:
                yield (
                    ("combat", breed),
                    f"The {breed} deck has no card for '{half}', so drawing for one would never end.",
                )


def _pieces(pack: Content) -> Faults:
    for index, face in enumerate(pack.wiring_pieces):
        sides = re.findall(r"\b([nesw])-", face)
        if not _WIRES.fullmatch(face) or len(set(sides)) < len(sides):
            yield (
                ("wiring_pieces", index),
                "A wiring piece is like 'n-red s-blue, e-red w-red', with no side used twice.",
            )
    for index, face in enumerate(pack.lock_pieces):
        if not re.fullmatch("[SMT]{4}", face):
            yield ("lock_pieces", index), "A lock piece is four of the letters S, M and T."


def _parts(pack: Content) -> Faults:
    yield from in_parts(pack, _part)
    for index, story in enumerate(pack.stories):
        yield from ((("stories", index, *more), cause) for more, cause in _story(pack, story))


def _part(pack: Content, keys: Keys, part: Struct) -> Causes:
    match part:
        case Tile():
            yield from _tile(pack, part)
        case Puzzle():
            yield from _puzzle(pack, part)
        case LockOrObstacle():
            yield from _lock_or_obstacle(pack, part)
        case Item():
            yield from _item(part)
        case BodyTrait():
            yield from unknown(
                "starting item or spell", part.gear, [c.id for c in (*pack.starting_items, *pack.spells)]
            )
        case Mythos():
            yield from unknown("symbol", part.symbol, pack.symbols)
    if isinstance(part, Mythos | KeeperAction) and not (part.effects or part.manual):
        yield "It needs 'effects' or 'manual'."


def _tile(pack: Content, tile: Tile) -> Causes:
    yield from prop_faults(tile.props, pack.props)
    plan = floorplan(tile.rows)
    if sorted("".join(room.spaces for room in tile.rooms)) != sorted(plan.spaces):
        yield f"Each of the plan's spaces, {''.join(sorted(plan.spaces))}, should be in exactly one room."
    if "breach" in plan.edges.values():
        yield "This game's plans have no breaches."
    for room in tile.rooms:
        if not set(room.dotless) <= set(room.spaces):
            yield f"'dotless' should list only spaces of the {room.name}."


def _item(item: Item) -> Causes:
    if (item.weapon is not None) != ("weapon" in item.types):
        yield "A card has the type 'weapon' if it has a 'weapon', and not otherwise."
    lasting = item.manual and item.manual.moment not in ("played", "revealed")
    if type(item) is Item and not item.types and (item.bonus or item.action or item.found or lasting):
        yield "A card with no 'types' is a blank, and does nothing."


def _lock_or_obstacle(pack: Content, blocker: LockOrObstacle) -> Causes:
    yield from unknown("key", blocker.key, [card.id for card in pack.items.values()]) if blocker.key else ()
    yield from unknown("puzzle", blocker.puzzle, [each.id for each in pack.puzzles]) if blocker.puzzle else ()
    if blocker.puzzle and blocker.test:
        yield "It can have a 'puzzle' or a 'test', but not both."


def _puzzle(pack: Content, puzzle: Puzzle) -> Causes:
    if puzzle.kind == "rune":
        yield from unknown("picture", puzzle.picture, pack.pictures)
        size = pack.pictures[puzzle.picture].size if puzzle.picture in pack.pictures else (PIECE, 2 * PIECE)
        if any(side % PIECE or side <= 0 for side in size) or size == (PIECE, PIECE):
            yield f"Its picture should be two or more whole squares of {PIECE}."
    elif puzzle.kind == "lock":
        wanted = 2 * 360 // TILE_TURNS[puzzle.shape] if puzzle.shape else 0
        if not wanted or not re.fullmatch(f"[SMT]{{{wanted}}}", puzzle.symbols):
            yield f"A lock needs a 'shape', and as its 'symbols' {wanted or 'some'} of the letters S, M and T."
    elif not (0 < len(puzzle.grid) <= 5 and all(re.fullmatch(r"[#.]{1,6}", row) for row in puzzle.grid)):
        yield "A 'grid' is up to 5 rows of up to 6 of the signs # and . each, in quotes."
    else:
        laid = puzzle_shapes.shape(pack, puzzle)
        for end in (puzzle.start, puzzle.end):
            if not _TERMINAL.fullmatch(end) or (int(end[0]), int(end[2])) not in laid.cells:
                yield f"'{end}' should be the column and row of a #, a side and a colour, like '0 0 w red'."
            elif (laid.cells[int(end[0]), int(end[2])], "nesw".index(end[4])) in laid.joints:
                yield f"'{end}' is a side that another piece touches."


def _place(pack: Content, story: Story, name: str) -> Causes:
    on_map = {room.id: room for laid in story.tiles for room in pack.map_tiles[f"tile-{laid.tile}"].rooms}
    room, _, letter = name.partition(".")
    yield from unknown("room on this map called", room, on_map)
    if room in on_map and letter and letter not in tuple(on_map[room].spaces):
        yield f"The {on_map[room].name} has no space '{letter}'."


def _story(pack: Content, story: Story) -> Faults:
    found: list[tuple[Keys, Causes]] = [
        (("tiles", n), unknown("tile", laid.tile, [tile.id for tile in pack.tiles]))
        for n, laid in enumerate(story.tiles)
    ]
    if wrong := [(keys, cause) for keys, causes in found for cause in causes]:
        yield from wrong
        return
    yield from (
        (("tiles", n), "'angle' should be 0, 90, 180 or 270.")
        for n, t in enumerate(story.tiles)
        if t.angle not in range(0, 360, 90)
    )
    found = [(("start",), _place(pack, story, story.start))]
    found += [
        (("actions", n), unknown("action", name, [c.id for c in pack.keeper_actions]))
        for n, name in enumerate(story.actions)
    ]
    found += [(("symbols", n), unknown("symbol", name, pack.symbols)) for n, name in enumerate(story.symbols)]
    found += [
        (("seals", n), _place(pack, story, r)) for n, pair in enumerate(story.seals) for r in pair if r != "outside"
    ]
    found += [(("clues", n), _place(pack, story, c.leads_to)) for n, c in enumerate(story.clues) if c.leads_to]
    for feature, places in story.features.items():
        found.append((("features", feature), unknown("feature", feature, FEATURES)))
        found += [(("features", feature, n), _place(pack, story, name)) for n, name in enumerate(places)]
    seeds: list[tuple[Keys, dict[str, tuple[str, ...]]]] = [(("rooms",), story.rooms)]
    cards = [card.id for card in (*story.clues, *pack.exploration, *pack.locks, *pack.obstacles)]
    picks = [f"${name}" for question in story.questions for answer in question.answers for name in answer.picks]
    for q, question in enumerate(story.questions):
        if not 1 <= len(question.answers) <= (2 if q else 3):
            yield ("questions", q), "The first question has 1 to 3 answers, and the others 1 or 2."
        for a, answer in enumerate(question.answers):
            keys = ("questions", q, "answers", a)
            seeds.append(((*keys, "seeds"), answer.seeds))
            found += [((*keys, "picks", name), unknown("card", card, cards)) for name, card in answer.picks.items()]
            if answer.leads_to:
                found.append(((*keys, "leads_to"), _place(pack, story, answer.leads_to)))
    for where, piles in seeds:
        for room, pile in piles.items():
            found.append(
                ((*where, room), unknown("room", room, pack.rooms) if "." in room else _place(pack, story, room))
            )
            found += [((*where, room, n), unknown("card", card, [*cards, *picks])) for n, card in enumerate(pile)]
    yield from ((keys, cause) for keys, causes in found for cause in causes)
    yield from _choices(story)


def _choices(story: Story) -> Faults:
    if not 1 <= len(story.questions) <= 6:
        yield ("questions",), "A story has 1 to 6 questions."
        return
    if len(story.objectives) != len(story.questions[0].answers):
        yield ("objectives",), "There should be one objective for each answer to the first question."
    for n, event in enumerate(story.events):
        asked = story.questions[event.question - 1 : event.question]
        if len(event.branches) != (len(asked[0].answers) if asked else 1) or (event.question and not asked):
            yield ("events", n), "An event has one branch, or one for each answer to a 'question' of the story."
    for n, objective in enumerate(story.objectives):
        if not objective.keeper or not objective.investigators:
            yield ("objectives", n), "An objective needs a goal for each side."
        if objective.action and objective.action.id in story.actions:
            yield ("objectives", n, "action"), f"The id '{objective.action.id}' is used twice."
    if len(set(story.actions)) < len(story.actions):
        yield ("actions",), "The box has one of each action card."
