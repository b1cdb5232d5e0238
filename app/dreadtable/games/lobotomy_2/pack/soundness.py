"""Proves that a scenario can be played: its map is connected, its spawns exist, and its goals can be reached.

It follows every effect that could happen, from the first chapter on, for each way that earlier scenarios could have
gone. A goal counts as met once what it needs is on the map and within walking reach.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, Content, Goal, Map, Scenario, Tale, pair, space_id
from dreadtable.games.lobotomy_2.pack.vocabulary import SPAWN_COLOURS, Effect
from dreadtable.packs.faults import Faults, Keys
from dreadtable.packs.walking import walk
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import BoardMap, Tile, map_from, parts_of, space_name
from dreadtable.table.maps.floorplan import floorplan

MOST_OUTCOMES = 8


def site_of(pack: Content, laid: Map, tiles: set[str] | None = None) -> BoardMap:
    placed = []
    for each in laid.tiles:
        rows = pack.floors[f"tile-{each.tile}"].rows
        width, height = floorplan(rows).size
        if tiles is None or each.tile in tiles:
            placed.append(Tile(f"tile-{each.tile}", rows, each.x * width, each.y * height, int(each.turn)))
    return map_from(tuple(placed), ())


class Playthrough:
    """All that may come about in one tale on one map."""

    def __init__(self, pack: Content, host: Scenario, laid: Map, tale: Tale, story: set[str]) -> None:
        self.pack, self.host, self.map, self.tale, self.story = pack, host, laid, tale, story
        self.tiles = {each.tile for each in laid.tiles if not each.hidden}
        self.walls = {frozenset(pair(each)) for each in laid.walls}
        self.holes = {frozenset(pair(each)) for each in laid.breaches}
        self.tokens: list[tuple[str, str]] = []
        self.monsters = Counter[str]({kind: len(spaces) for kind, spaces in laid.monsters.items()})
        self.lessons, self.read, self.cards, self.met = set(host.withheld), set[str](), set[str](), set[str]()
        self.learnt, self.won = set[str](), False
        self.waiting: list[Effect] = []  # on something that the story has yet to remember
        self._run([Effect("chapter", what=tale.chapters[0].id)])
        self._play_out()
        if (
            host.hunt.end == "battle" and tale is host
        ):  # Running out the clock may win, but proves nothing of the story.
            won = self.won
            self._run([Effect("battle")])
            self._play_out()
            self.won = won

    def reach(self) -> tuple[BoardMap, set[str]]:
        """The tiles laid so far, and the spaces that can be walked to from the start."""
        plan, start = site_of(self.pack, self.map, self.tiles), space_id(self.map.start[0])

        def is_open(space: str, other: str) -> bool:
            edge = frozenset((space, other))
            return edge in self.holes or (other in plan.ways[space] and edge not in self.walls)

        def neighbours(space: str) -> list[str]:
            return [other for other in plan.touching[space] if is_open(space, other)]

        return plan, set(search.distances(start, neighbours)) if start in plan.spaces else set()

    def _play_out(self) -> None:
        events, before = False, None
        while before != (state := (len(self.met), len(self.cards), len(self.learnt), len(self.lessons))):
            before, waiting, self.waiting = state, self.waiting, []
            self._run(waiting)
            if not events and "spawns" not in self.lessons and self.tale is self.host:
                events = True
                self._run([effect for effects in self.host.events.values() for effect in effects])
            for card in (card for card in self.tale.cards if card.id in self.cards - self.met):
                if card.goal is None or self._can_meet(card.goal):
                    self.met.add(card.id)
                    self._run([effect for ability in card.abilities for effect in ability.effects])
                    goal = card.goal
                    self._run([*goal.each, *goal.failed, *goal.wrong, *goal.done, *goal.late] if goal else ())

    def _is_reachable(self, at: str, spaces: set[str]) -> bool:
        if at.startswith("token:"):
            return any(what == at[6:] and self._is_reachable(where, spaces) for what, where in self.tokens)
        return "." not in at or space_id(at) in spaces

    def _can_meet(self, goal: Goal) -> bool:
        spaces = self.reach()[1] if goal.kind != "deed" and goal.kind != "survive" else set()
        wanted = goal.amount * (5 if goal.per_character else 1)
        if goal.at and not self._is_reachable(goal.at, spaces):
            return False
        if goal.kind in ("use", "carry"):
            placed = [self._is_reachable(at, spaces) for what, at in self.tokens if what == goal.what]
            renewed = any(effect.do == "place" and effect.what == goal.what for effect in goal.each)
            return bool(placed) and all(placed) and (goal.keeps or goal.find or renewed or len(placed) >= wanted)
        lesson = {
            "search": "searching",
            "loot": "searching",
            "trade": "trading",
            "upgrade": "upgrades",
            "ability": "abilities",
        }
        if goal.deed in ("defeat", "defeat-elite"):
            pooled = (
                m for m in self.pack.monsters if m.id in (self.host.pool or [each.monster for each in self.pack.spawns])
            )
            endless = "spawns" not in self.lessons and any(goal.what in ("", m.id, m.rank) for m in pooled)
            fitting = (
                n for kind, n in self.monsters.items() if goal.what in ("", kind, self.pack.monster_types[kind].rank)
            )
            return endless or sum(fitting) >= wanted
        return lesson.get(goal.deed or "") not in self.lessons

    def _run(self, effects: Sequence[Effect]) -> None:
        for effect in effects:
            if effect.unless in self.story:
                continue
            if effect.given and effect.given not in self.story | self.learnt:
                self.waiting.append(effect)
                continue
            self._do(effect)
            self._run([*effect.passed, *effect.failed])
            for effects in (*(band.effects for band in effect.bands), *(branch.effects for branch in effect.options)):
                self._run(effects)

    def _do(self, effect: Effect) -> None:
        what = effect.what
        match effect.do:
            case "chapter" if what not in self.read:
                self.read.add(what)
                self._run(next(chapter for chapter in self.tale.chapters if chapter.id == what).effects)
            case "card" | "tile" | "remember":
                {"card": self.cards, "tile": self.tiles, "remember": self.learnt}[effect.do].add(what)
            case "teach":
                self.lessons.discard(what)
            case "place":
                self.tokens += [(what, at) for at in effect.at or ("here",)] * effect.amount
            case "spawn" if what:
                self.monsters[what] += effect.amount * max(1, len(effect.at))
            case "breach" | "open":
                self.holes |= {frozenset(pair(each)) for each in effect.at}
            case "victory":
                self.won = True
            case "battle" if not self.monsters[HUNTMASTER]:
                self.monsters[HUNTMASTER] = 1
                self._run(self.host.hunt.won or [Effect("victory")])


def _map_faults(pack: Content, host: Scenario, laid: Map, run: Playthrough, keys: Keys) -> Faults:
    first = site_of(pack, laid, {each.tile for each in laid.tiles if not each.hidden})
    whole = site_of(pack, laid)
    if whole.overlapping:
        yield (*keys, "tiles"), f"The tile '{whole.overlapping[0][5:]}' overlaps another."
        return
    for field in ("walls", "breaches", "doors", "open"):
        for index, written in enumerate(getattr(laid, field)):
            one, other = pair(written)
            if other not in (whole.touching if field == "breaches" else whole.ways).get(one, ()):
                yield (
                    (*keys, field, index),
                    f"There is no {'wall' if field == 'breaches' else 'gap'} between {written}.",
                )
    for space in (*laid.start, *(space for spaces in laid.monsters.values() for space in spaces)):
        if space_id(space) not in first.spaces:
            yield keys, f"{space} is not on the table at the start."
    plan, reached = run.reach()
    if cut_off := sorted(set(plan.spaces) - reached):
        tile, letter = parts_of(cut_off[0])
        yield (*keys, "tiles"), f"The map is not connected: nobody can walk to {tile[5:]}.{letter}."
    for colour in SPAWN_COLOURS:
        rooms = ((name, letter, room) for name, tile in pack.floors.items() for letter, room in tile.spaces.items())
        if not any(room.spawn == colour and space_name(name, letter) in first.spaces for name, letter, room in rooms):
            yield (*keys, "tiles"), f"The map starts with no {colour} spawn point."


def _tale_faults(tale: Tale, runs: Sequence[tuple[str, Playthrough]], keys: Keys) -> Faults:
    for index, card in enumerate(tale.cards):
        if not any(card.id in run.cards for _, run in runs):
            yield (*keys, "cards", index), f"Nothing that can happen puts '{card.id}' into play."
        for how, _ in [(how, t) for how, t in runs if card.id in t.cards - t.met][:1]:
            yield (
                (*keys, "cards", index, "goal"),
                f"This goal cannot be reached{how}: what it needs is not there, or not within reach.",
            )
    for index, chapter in enumerate(tale.chapters):
        if not any(chapter.id in run.read for _, run in runs):
            yield (*keys, "chapters", index), f"Nothing that can happen leads to chapter {chapter.id}."
    for how, _ in [(how, t) for how, t in runs if not t.won and not (t.tale is t.host and t.host.nightmares)][:1]:
        yield keys, f"Nothing that can happen leads to a victory{how}."


def outcomes_read(tale: Tale) -> list[str]:
    effects = (part for _, part in walk(tale) if isinstance(part, Effect))
    return sorted({name for effect in effects for name in (effect.given, effect.unless) if name})


def faults(pack: Content) -> Faults:
    hosts: list[tuple[Keys, Scenario]] = [(("intro",), pack.intro), (("daily_nightmare",), pack.daily_nightmare)]
    hosts += [(("campaign", index), each) for index, each in enumerate(pack.campaign)]
    hosts += [(("side_stories", index), each) for index, each in enumerate(pack.side_stories)]
    for keys, host in hosts:
        own = {part.what for _, part in walk(host) if isinstance(part, Effect) and part.do == "remember"}
        carried = [name for name in outcomes_read(host) if name not in own][:MOST_OUTCOMES]
        stories = [set(story) for size in range(len(carried) + 1) for story in combinations(carried, size)]
        runs = []
        for index, laid in enumerate(host.maps):
            tried = [
                (f" after {' and '.join(sorted(s))}" if s else "", Playthrough(pack, host, laid, host, s))
                for s in stories
            ]
            widest = max((run for _, run in tried), key=lambda run: len(run.reach()[1]))
            yield from _map_faults(pack, host, laid, widest, (*keys, "maps", index))
            runs += tried
        yield from _tale_faults(host, runs, keys)
    for index, tale in enumerate(pack.nightmares):
        host = pack.daily_nightmare
        yield from _tale_faults(
            tale, [("", Playthrough(pack, host, laid, tale, set())) for laid in host.maps], ("nightmares", index)
        )
