"""Proves, for every combination of the keeper's answers, that a story can be played through."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from dreadtable.games.mansions_of_madness.pack import puzzle_shapes, story_map
from dreadtable.games.mansions_of_madness.pack.components import SEALS, plan_of
from dreadtable.games.mansions_of_madness.pack.content import (
    LETTERS,
    MOST_CARDS,
    Answer,
    Clue,
    Content,
    LockOrObstacle,
    Objective,
    Story,
)
from dreadtable.games.mansions_of_madness.pack.vocabulary import FEATURES, STATUSES, Effect, Goal, every_goal
from dreadtable.packs.faults import Faults, Keys
from dreadtable.packs.walking import walk
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import BoardMap, parts_of
from dreadtable.table.maps.house import House
from dreadtable.table.words import listed

Piles = dict[str, list[str]]  # by room, from the top, as components
MOST_PLAYERS, STEPS_A_TURN = 4, 3


class Map:
    def __init__(self, pack: Content, story: Story) -> None:
        tiles = story_map.tiles_of(pack, story)
        self.house = House(BoardMap(tiles, ()), {tile.id: plan_of(pack, pack.map_tiles[tile.id]) for tile in tiles})
        self.sealed = [door for pair in story.seals for door in story_map.doors_between(self.house, pair)]
        self.room = {space: area.room for space, area in self.house.areas.items()}
        ladders = [space for name in story.features.get("ladder", ()) for space in self.spaces(name)[:1]]
        self.ways = {space: list(near) for space, near in self.house.beside.items()}
        for space in ladders:
            self.ways[space] += ladders
        for door in self.house.sealable:
            if door not in self.sealed and all(door.between):
                for one, other in (door.between, door.between[::-1]):
                    self.ways[one].append(other)

    def spaces(self, name: str) -> list[str]:
        room, _, letter = name.partition(".")
        return [space for space, own in self.room.items() if own == room and letter in ("", parts_of(space)[1])]

    def distances(self, origin: str, shut: Sequence[str] = ()) -> dict[str, int]:
        """To each room that can be entered."""

        def onward(space: str) -> Iterator[str]:
            return (to for to in self.ways[space] if self.room[to] not in shut or self.room[to] == self.room[space])

        return {self.room[space]: steps for space, steps in reversed(search.distances(origin, onward).items())}

    def has_exit(self, room: str) -> bool:
        outer = (door for door in self.house.sealable if "" in door.between and door not in self.sealed)
        return any(self.room["".join(door.between)] == room for door in outer)


def faults(pack: Content) -> Faults:
    for index, puzzle in enumerate(pack.puzzles):
        to_draw = 0 if puzzle.kind == "rune" else 1
        if len(puzzle_shapes.faces(pack, puzzle)) < len(puzzle_shapes.shape(pack, puzzle).slots) + to_draw:
            yield ("puzzles", index), "The box needs a piece for each of its slots, and one to draw."
        elif not puzzle_shapes.can_be_solved(pack, puzzle):
            yield ("puzzles", index), "No arrangement of the box's pieces solves it."
    for index, story in enumerate(pack.stories):
        yield from ((("stories", index, *keys), cause) for keys, cause in _story(pack, story))


def _story(pack: Content, story: Story) -> Faults:
    plan = Map(pack, story)
    if found := list(_house(pack, story, plan)):
        yield from found
        return
    combinations = list(product(*(range(len(question.answers)) for question in story.questions)))
    failing: dict[tuple[Keys, str], list[str]] = {}
    for answers in combinations:
        name = " ".join(f"{n}{LETTERS[answer].upper()}" for n, answer in enumerate(answers, 1))
        for fault in dict.fromkeys(_combination(pack, story, plan, answers)):
            failing.setdefault(fault, []).append(name)
    for (keys, cause), names in failing.items():
        more = (
            ""
            if len(names) == 1
            else " (and all others)"
            if len(names) == len(combinations)
            else f" (and {len(names) - 1} more)"
        )
        yield keys, f"With the answers {names[0]}{more}: {cause}"


def _house(pack: Content, story: Story, plan: Map) -> Faults:
    if plan.house.board_map.overlapping:
        yield ("tiles",), f"The tile {plan.house.board_map.overlapping[0].removeprefix('tile-')} overlaps another."
        return
    for n, pair in enumerate(story.seals):
        if not story_map.doors_between(plan.house, pair):
            yield ("seals", n), f"There is no door between {pair[0]} and {pair[1]}."
    reached = search.distances(plan.spaces(story.start)[0], lambda space: plan.ways[space])
    if cut_off := list(dict.fromkeys(room for space, room in plan.room.items() if space not in reached)):
        yield ("tiles",), f"There is no way from the start to {listed(cut_off)}."
    if len(plan.sealed) > SEALS:
        yield ("seals",), f"This seals {len(plan.sealed)} doors, and the box has {SEALS} seals."
    for feature, places in story.features.items():
        if len(places) > FEATURES[feature]:
            yield ("features", feature), f"The box has only {FEATURES[feature]} of these."
    deck = sum(card.symbol in story.symbols for card in pack.mythos)
    if story.mythos > min(MOST_CARDS, deck) or story.trauma > min(MOST_CARDS, len(pack.trauma)):
        yield (), f"The keeper cannot start with more than {MOST_CARDS} of a kind of card, or than its deck has."
    for n, objective in enumerate(story.objectives):
        for goal in every_goal(objective.investigators):
            if goal.kind == "escape" and not plan.has_exit(goal.at):
                yield ("objectives", n), f"The room {goal.at} has no unsealed outer door to escape by."


def _combination(pack: Content, story: Story, plan: Map, answers: Sequence[int]) -> Faults:
    chosen = [question.answers[n] for question, n in zip(story.questions, answers, strict=True)]
    seeding = story.seeding(answers)
    piles = {room: [pack.component_of(story, card) for card in cards] for room, cards in seeding.items()}
    layers = (
        _seeds(pack, plan, chosen, seeding, piles),
        _supplies(pack, story, chosen),
        _keys(pack, story, plan, piles),
        _chain(pack, story, plan, chosen, piles),
    )
    for layer in layers:
        if found := list(layer):
            yield from found
            return
    objective = story.objectives[answers[0]]
    branches = [event.branches[answers[event.question - 1] if event.question else 0] for event in story.events]
    cards = [pack.items.get(card) or pack.locks_and_obstacles[card] for pile in piles.values() for card in pile]
    keepers = [
        *(pack.actions[f"action-{name}"] for name in story.actions),
        *(c for c in pack.mythos if c.symbol in story.symbols),
    ]
    sources = (story.effects, objective, *chosen, *branches, *cards, *keepers)
    effects = [part for _, part in walk(sources) if isinstance(part, Effect)]
    for cause in _means(pack, story, objective, effects, [card.id for card in cards]):
        yield ("objectives", answers[0]), cause


def _seeds(
    pack: Content, plan: Map, chosen: Sequence[Answer], seeding: dict[str, tuple[str, ...]], piles: Piles
) -> Faults:
    for field, noun in (("seeds", "seed the room"), ("picks", "pick")):
        for name, count in Counter(name for answer in chosen for name in getattr(answer, field)).items():
            if count > 1:
                yield ("questions",), f"two answers {noun} '{name}'."
    for room in dict.fromkeys(plan.room.values()):
        pile = piles.get(room, [])
        kinds = [card.partition("-")[0] for card in pile]
        if "" in pile:
            yield ("rooms", room), f"nothing picks '{seeding[room][pile.index('')]}', in the room {room}."
        elif not {"item", "clue"} & set(kinds):
            yield ("rooms", room), f"the room {room} has no exploration card."
        elif "lock" in kinds[1:]:
            yield ("rooms", room), f"the lock in the room {room} is not the top card."
    for card, count in Counter(card for pile in piles.values() for card in pile if card).items():
        if count > (most := pack.items[card].count if card in pack.items else 1):
            yield ("rooms",), f"'{card.partition('-')[2]}' is seeded {count} times, and the box has {most}."
    used = Counter(
        pack.locks_and_obstacles[card].puzzle
        for pile in piles.values()
        for card in pile
        if card in pack.locks_and_obstacles
    )
    yield from (
        (("rooms",), f"two cards need the puzzle {name}.") for name, count in used.items() if name and count > 1
    )


def _supplies(pack: Content, story: Story, chosen: Sequence[Answer]) -> Faults:
    """For what is placed before play begins. In play, the rules say what to do when the box runs out."""
    wanted = Counter({feature: len(places) for feature, places in story.features.items()})
    for _, effect in walk((story.effects, *(answer.effects for answer in chosen))):
        if isinstance(effect, Effect) and effect.do in ("place", "spawn", "raise"):
            wanted[effect.what] += effect.amount + effect.each * MOST_PLAYERS
    box = FEATURES | {monster.id: len(monster.backs) for monster in pack.monsters}
    for what, count in wanted.items():
        if count > box.get(what, count):
            yield ("questions",), f"setting up takes {count} of '{what}', and the box has {box[what]}."


def _needs_key(blocker: LockOrObstacle) -> bool:
    return bool(blocker.key and not blocker.test and not blocker.puzzle)


def _keys(pack: Content, story: Story, plan: Map, piles: Piles) -> Faults:
    """Opens what can be opened, over and over. A key that one card spends must not be another's only way."""
    left, held, start = {room: list(pile) for room, pile in piles.items()}, list[str](), plan.spaces(story.start)[0]

    def stops(card: str) -> bool:
        return (
            card in pack.locks_and_obstacles
            and _needs_key(pack.locks_and_obstacles[card])
            and pack.locks_and_obstacles[card].key not in held
        )

    progress = True
    while progress:
        progress = False
        for room in plan.distances(
            start, [room for room, pile in left.items() if pile and pile[0].startswith("lock-") and stops(pile[0])]
        ):
            while left[room] and not stops(left[room][0]):
                card, progress = left[room].pop(0), True
                held += [pack.items[card].id] if card in pack.items else []
    for room, pile in left.items():
        if pile and stops(pile[0]):
            key = pack.locks_and_obstacles[pile[0]].key
            homes = [
                home for home, cards in left.items() if any(pack.items[c].id == key for c in cards if c in pack.items)
            ]
            where = (
                "lies behind its own lock"
                if homes == [room]
                else f"is out of reach in {homes[0]}"
                if homes
                else "is in no room"
            )
            yield (
                ("rooms", room),
                f"{pack.locks_and_obstacles[pile[0]].id}, in the room {room}, needs {key}, which {where}.",
            )
    blockers = [
        pack.locks_and_obstacles[card] for pile in piles.values() for card in pile if card in pack.locks_and_obstacles
    ]
    for blocker in filter(_needs_key, blockers):
        if (
            sum(other.spends_key and other.key == blocker.key for other in blockers if other is not blocker)
            >= held.count(blocker.key)
            > 0
        ):
            yield ("rooms",), f"{blocker.key} could be spent on another card before {blocker.id} is met."


def _chain(pack: Content, story: Story, plan: Map, chosen: Sequence[Answer], piles: Piles) -> Faults:
    found = ((pack.items.get(card), room) for room, pile in piles.items() for card in pile)
    clues = sorted(((item, room) for item, room in found if isinstance(item, Clue)), key=lambda pair: -pair[0].level)
    if [clue.level for clue, _ in clues] != list(range(len(clues), 0, -1)) or not clues:
        yield ("clues",), f"the clues seeded are {[clue.level for clue, _ in clues]}, not one of each level down to 1."
        return
    leads, source = [answer.leads_to for answer in chosen if answer.leads_to and answer.prologue], "the prologue"
    here, steps = plan.spaces(story.start)[0], 0
    for clue, room in clues:
        if leads != [room]:
            yield (
                ("clues", story.clues.index(clue)),
                f"clue {clue.id} is in the room {room}, but {source} leads to {listed(leads) or 'no room'}.",
            )
        steps += plan.distances(here)[room] + 1
        leads, source, here = [clue.leads_to] if clue.leads_to else [], f"clue {clue.id}", plan.spaces(room)[0]
    rounds, allowed = max(len(clues), -(-steps // STEPS_A_TURN)), sum(event.timer for event in story.events)
    if rounds >= allowed:
        yield ("events",), f"following the clues takes at least {rounds} rounds, and the events allow {allowed}."


def _means(pack: Content, story: Story, objective: Objective, effects: list[Effect], cards: list[str]) -> Iterator[str]:
    """Whether the story has what each goal counts. It does not follow every choice that play might make."""
    verbs = {(effect.do, effect.what) for effect in effects}
    made = [effect for effect in effects if effect.do in ("spawn", "raise")]

    def figures(what: str) -> int:
        kinds = {
            pack.monster_types[each.what].id
            for each in made
            if what in ("", each.what, pack.monster_types[each.what].breed)
        }
        return sum(len(pack.monster_types[kind].backs) for kind in kinds) or sum(each.name == what for each in made)

    def lack(goal: Goal) -> str:
        most, what = goal.amount + goal.each * MOST_PLAYERS, goal.what
        corpses = FEATURES["corpse"] if ("place", "corpse") in verbs else len(story.features.get("corpse", ()))
        samples = {"sample", "deliver"} <= {verb for verb, _ in verbs} and "altar" in story.features
        match goal.kind:
            case "slain" if not figures(what):
                return f"nothing places {what}"
            case "reaches" if figures(what) < most:
                return f"{most} of {what or 'the monsters'} can never be in play"
            case "corpses" if corpses < most:
                return f"there can never be {most} corpses"
            case "samples" if not samples:
                return "no sample can be taken to an altar"
            case "rooms" if what in STATUSES and ("place", what) not in verbs:
                return f"nothing places {what}"
            case "count" if ("count", what) not in verbs:
                return f"nothing adds to '{what}'"
            case "bring" | "escape" if what and what not in cards:
                return f"{what} is in no room"
            case "bring" | "escape" | "insane" if goal.amount + goal.each > 1:
                return "it needs more investigators than there may be"
        return ""

    for side, goals in (("keeper", objective.keeper), ("investigators", objective.investigators)):
        reasons = [next(filter(None, map(lack, every_goal([goal]))), "") for goal in goals]
        if all(reasons) and ("win", side) not in verbs:
            yield f"the {side} cannot always win, as {reasons[0]}."
    for rite in objective.rites:
        if rite.holding and rite.holding not in cards:
            yield f"a rite needs {rite.holding}, which is in no room."
