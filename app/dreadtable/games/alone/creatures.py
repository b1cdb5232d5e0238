"""Evil's Creatures on the Map: spawning, moving, teleporting, and the Noise that they make."""

from heapq import heappop, heappush

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.alone import evil, harm, hero, labyrinth, odds
from dreadtable.games.alone.causes import Cause, Plot, aimed, verb
from dreadtable.games.alone.chart import RESERVE, Chart, chart, creature, design_of, role_of, stand
from dreadtable.games.alone.compass import level_of
from dreadtable.games.alone.labyrinth import confide, heading, tell, truly
from dreadtable.games.alone.pack.content import Effect
from dreadtable.games.alone.shown import shown
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold, counted, literal

STEPPED = "stepped"
_SOURCES = {"other": "the other Level", "stairs": "the Stairs"}


def called(play: Play, piece: str) -> str:
    return bold(creature(play, piece).name)


def pointing(play: Play, sector: str, why: str = "", rule: str = "") -> Option:
    label = f"{literal(labyrinth.title(play, sector))} {sector}"
    return Option(f"at:{sector}", label, Gesture(chart(play).tiles[sector].id), why_not=why, rule=rule)


def _hauling(play: Play, deed: str, piece: str, path: tuple[str, ...], note: str = "") -> Option:
    tiles = tuple(chart(play).tiles[sector].id for sector in path)
    label = f"{literal(creature(play, piece).name)} to {path[-1]}"
    return Option(f"{deed}:{piece}:{path[-1]}", label, Gesture(piece, tiles[-1], tiles), odds=note)


def _pouncing(play: Play, effect: Effect, option: str) -> Odds | None:
    """The attacks to come, if the option brings a Creature to the Hero."""
    (deed, *rest), plan = option.split(":"), chart(play)
    if deed not in ("go", "jump") or rest[1] != plan.hero:
        return None
    return odds.harm(play, odds.closing(play, shown(play).here, [rest[0], *(p.id for p in plan.here("creature"))]))


def arrive(play: Play, piece: str, to: str, way: str = "") -> list[Step]:
    """By a step that `way`, or from nowhere. The Hero is told only what shows."""
    plan, known, name = chart(play), labyrinth.revealed(play), called(play, piece)
    seen = plan.things["creature"].get(piece) in known
    stand(play, piece, to)
    play.tag(piece, STEPPED, bool(way))
    if to in known:
        place = labyrinth.where(play, to)
        tell(play, f"{name} {'is now' if seen else 'appears'} {place}.", "prowl" if seen else "threat", fades=True)
    elif seen:
        tell(play, f"{name} {f'leaves {heading(way)}' if way else 'vanishes'}.", "prowl", fades=True)
    return [harm.fright(play, piece)] * (to == plan.hero and not seen)


def _source(bearing: str) -> str:
    return _SOURCES.get(bearing, f"the {bearing}")


class Noise(Plot, frozen=True, tag="alone.noise"):
    sector: str
    may_lie: bool = False

    def task(self, play: Play) -> str:
        return "*where does the Noise come from?*" + (" You may lie." if self.may_lie else " The routes are as short.")

    def options(self, play: Play) -> list[Option]:
        plan = chart(play)
        true = plan.noises(self.sector) if self.sector in plan.tiles else []
        lies = [each for each in (*plan.adjacent(), "other") if self.may_lie and each not in true]
        notes = dict.fromkeys(lies, "A lie") | dict.fromkeys(true, "True" * self.may_lie)
        return [Option(f"noise:{each}", f"From {_source(each)}", odds=note) for each, note in notes.items()]

    def facts(self, play: Play) -> Facts:
        return {"plot": "noise", "sector": self.sector}

    def carry_out(self, play: Play, option: str) -> Steps:
        bearing = option.partition(":")[2]
        stock.give(play, "noise", f"radar:{bearing}", 1)
        hero.record(play, f"Noise: *{_source(bearing).removeprefix('the ')}*")
        tell(play, f"{{ear_hearing}} A Noise from *{_source(bearing)}*.", "prowl")
        return ()


def _noise(play: Play, sector: str, effect: Effect, cause: Cause) -> list[Step]:
    plain = effect.noise == "honest" and len(chart(play).noises(sector)) < 2
    noise = Noise(replace(cause, auto=cause.auto or plain), sector, effect.noise == "false")
    return [noise] * (effect.noise != "silent" and sector != chart(play).hero)


def pool(play: Play, what: str = "") -> dict[str, str]:
    """A spare figure of each type."""
    spare = (piece.id for piece in reversed(play.inside(RESERVE)) if role_of(piece) == "creature")
    found = {creature(play, piece).id: piece for piece in spare if creature(play, piece).ability}
    return {kind: piece for kind, piece in sorted(found.items()) if what in ("", kind)}


class Spawn(Plot, frozen=True, tag="alone.spawn"):
    """First the type, then the Sector."""

    effect: Effect
    kind: str = ""
    level: int = 0

    def _piece(self, play: Play) -> str:
        kind = self.kind or self.effect.what
        return pool(play).get(kind, "")

    def _least(self, play: Play, piece: str) -> int:
        return max(1, hero.stats(play, piece).distance - self.effect.closer)

    def _sectors(self, play: Play, piece: str) -> list[Option]:
        plan, least, found = chart(play), self._least(play, piece), []
        shunned = labyrinth.revealed(play) if play.option("spawning") == "unrevealed" else {}
        for sector in sorted(plan.tiles, key=lambda each: (each in labyrinth.revealed(play), plan.away(each))):
            why = f"It spawns {least} or more steps from the Hero, and that is {plan.away(sector)}."
            why = why if plan.away(sector) < least else "That Sector is Revealed." * (sector in shunned)
            why = why or f"This one goes on Level {self.level}." * (self.level not in (0, level_of(sector)))
            found.append(pointing(play, sector, why, "evil.spawn" * bool(why)))
        return found

    def task(self, play: Play) -> str:
        if piece := self._piece(play):
            return f"*pick a glowing Sector* for the {called(play, piece)}, {self._least(play, piece)}+ steps away."
        return "*which Creature spawns?*" + f" It goes on Level {self.level}." * bool(self.level)

    def options(self, play: Play) -> list[Option]:
        if piece := self._piece(play):
            return [each for each in self._sectors(play, piece) if not each.why_not]
        return [
            Option(f"type:{kind}", literal(creature(play, each).name), odds=f"{self._least(play, each)}+ steps away")
            for kind, each in pool(play, self.effect.what).items()
            if any(not option.why_not for option in self._sectors(play, each))
        ]

    def forbid(self, play: Play) -> list[Option]:
        piece = self._piece(play)
        return [each for each in self._sectors(play, piece) if each.why_not] if piece else []

    def facts(self, play: Play) -> Facts:
        return {"plot": "spawn", "what": self.kind or self.effect.what, "closer": self.effect.closer}

    def best(self, play: Play, options: list[Option]) -> Option:
        if self.level:
            return play.chance.choice(options)
        out = [creature(play, piece).id for piece in chart(play).things["creature"]]
        return min(options, key=lambda option: out.count(option.id.partition(":")[2]))

    def carry_out(self, play: Play, option: str) -> Steps:
        deed, _, rest = option.partition(":")
        if deed == "type":
            return [replace(self, kind=rest)]
        piece, left = self._piece(play), self.effect.amount - 1
        steps = arrive(play, piece, rest)
        confide(play, f"{called(play, piece)} spawns: {truly(play, rest)}.")
        again = [replace(self, effect=replace(self.effect, amount=left), kind="")] * (left > 0)
        return [*steps, *_noise(play, rest, self.effect, self.cause), *again]


@verb("spawn", lambda play, effect: pool(play, effect.what))
def _spawn(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Spawn(cause, effect)]


def routes(plan: Chart, start: str, steps: int) -> dict[str, tuple[int, tuple[str, ...]]]:
    """The cost and the path to each Sector in reach. A Blocked Door costs a step, and the Hero's Sector ends a move."""
    found: dict[str, tuple[int, tuple[str, ...]]] = {}
    queue: list[tuple[int, tuple[str, ...]]] = [(0, (start,))]
    while queue:
        cost, path = heappop(queue)
        if cost <= steps and (at := path[-1]) not in found:
            found[at] = cost, path[1:]
            for way, to in plan.links[at].items() if at == start or at != plan.hero else ():
                heappush(queue, (cost + 1 + plan.is_blocked(at, way), (*path, to)))
    del found[start]
    return found


class Prowl(Plot, frozen=True, tag="alone.prowl"):
    effect: Effect
    moved: tuple[str, ...] = ()
    piece: str = ""  # the one on the move
    spent: int = 0
    stepped: bool = False

    def _movers(self, play: Play) -> dict[str, str]:
        only = self.effect.what.replace("or-spawn", "")
        return {
            piece: sector
            for piece, sector in chart(play).things["creature"].items()
            if piece not in self.moved and self.piece in ("", piece) and only in ("", creature(play, piece).id)
        }

    def task(self, play: Play) -> str:
        steps = counted(self.effect.amount - self.spent, "step")
        return f"it may go *{steps}* more." if self.piece else f"*drag a Creature* up to {steps}."

    def options(self, play: Play) -> list[Option]:
        plan, left, found = chart(play), self.effect.amount - self.spent, []
        for piece, start in self._movers(play).items():
            for cost, path in routes(plan, start, left).values():
                found.append(_hauling(play, "go", piece, path, counted(cost, "step") * bool(self.piece)))
            for way in (way for way in plan.links[start] if plan.is_blocked(start, way)):
                found.append(Option(f"unblock:{piece}:{way}", "Unblock the Door", Gesture(plan.doors[start, way].id)))
        instead = self.effect.what == "or-spawn" and not self.piece and bool(pool(play))
        done = Option("done", "Stop there" if self.piece else "Move nothing", keys=("return",))
        return [*found, *[Option("spawn", "Spawn instead")] * instead, *[done] * bool(found or self.piece)]

    def forbid(self, play: Play) -> list[Option]:
        plan, left = chart(play), self.effect.amount - self.spent
        return [
            replace(
                _hauling(play, "go", piece, path), why_not=f"That takes {cost} steps, not {left}.", rule="evil.move"
            )
            for piece, start in self._movers(play).items()
            for cost, path in routes(plan, start, len(plan.tiles)).values()
            if cost > left
        ]

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return _pouncing(play, self.effect, option) if seat in evil.seats(play) else None

    def facts(self, play: Play) -> Facts:
        return {"plot": "prowl", "amount": self.effect.amount - self.spent}

    def best(self, play: Play, options: list[Option]) -> Option:
        plan = chart(play)

        def nearness(option: Option) -> int:
            deed, _, rest = option.id.partition(":")
            piece, _, to = rest.partition(":")
            start = plan.things["creature"].get(piece, "")
            to = plan.links[start][to] if deed == "unblock" else to
            closes = start and plan.away(to) < plan.away(start)
            return plan.away(to) * 2 + 3 * (deed == "unblock") if closes else 999 - (deed == "done")

        return min(options, key=nearness)

    def _finish(self, play: Play) -> list[Step]:
        sector, moved = chart(play).things["creature"].get(self.piece, ""), (*self.moved, self.piece)
        noise = _noise(play, sector, self.effect, self.cause) if self.stepped and sector else []
        more = bool(self.piece) and len(moved) < self.effect.creatures
        return [*noise, *[Prowl(self.cause, self.effect, moved)] * more]

    def carry_out(self, play: Play, option: str) -> Steps:
        if option in ("done", "spawn"):
            return self._finish(play) if option == "done" else [Spawn(self.cause, Effect("spawn"))]
        (deed, piece, to), plan, steps = option.split(":"), chart(play), list[Step]()
        at = plan.things["creature"][piece]
        cost, path = routes(plan, at, len(plan.tiles))[to] if deed == "go" else (1, ())
        if deed == "unblock":
            set_door(play, at, to, True)
        for sector in path:
            way = next(way for way, each in plan.links[at].items() if each == sector)
            if plan.is_blocked(at, way):
                set_door(play, at, way, True)
            steps += arrive(play, piece, at := sector, way)
        confide(play, f"{called(play, piece)} is now at: {truly(play, at)}.")
        after = replace(self, piece=piece, spent=self.spent + cost, stepped=self.stepped or bool(path))
        over = after.spent >= self.effect.amount or (bool(path) and at == plan.hero)
        return [*steps, *(after._finish(play) if over else [after])]


def set_door(play: Play, sector: str, way: str, is_open: bool) -> None:
    plan, known = chart(play), labyrinth.revealed(play)
    play.flip(plan.doors[sector, way].id, is_open)
    text, sides = f"A Door is {'Unblocked' if is_open else 'Blocked'}", (sector, plan.links[sector][way])
    if seen := sorted((side for side in sides if side in known), key=lambda side: (side != plan.hero, plan.room(side))):
        tell(play, f"{text} {labyrinth.where(play, seen[0])}.", "lock", fades=True)
    else:
        confide(play, f"{text}: {truly(play, sector)}.")


@verb("prowl", lambda play, _: set(chart(play).things["creature"].values()) - {chart(play).hero})
def _prowl(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Prowl(cause, effect)]


def sectors_at(play: Play, at: str) -> list[str]:
    """Nearest the Hero first."""
    plan = chart(play)
    if at in ("hero", "adjacent"):
        return [plan.hero] if at == "hero" else list(plan.adjacent().values())
    return [s for s in sorted(plan.tiles, key=plan.away) if at != "unrevealed" or s not in labyrinth.revealed(play)]


def _jumps(play: Play, effect: Effect) -> list[Option]:
    plan = chart(play)
    out = sorted(plan.things["creature"].items(), key=lambda pair: -plan.away(pair[1]))
    movers = [(piece, at) for piece, at in out if effect.what in ("", creature(play, piece).id)]
    sectors = sectors_at(play, effect.at or "unrevealed")
    return [_hauling(play, "jump", piece, (to,)) for piece, at in movers for to in sectors if to != at]


@aimed(
    "teleport",
    "*drag a Creature* to a glowing Sector. It makes no Noise.",
    _jumps,
    decline="Move nothing",
    evils=True,
    reckon=_pouncing,
)
def _teleport(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    _, piece, to = option.split(":")
    steps = arrive(play, piece, to)
    confide(play, f"{called(play, piece)} teleports: {truly(play, to)}.")
    return steps


def _wounded(play: Play, effect: Effect) -> list[Option]:
    plan = chart(play)
    out = sorted(plan.things["creature"], key=lambda piece: plan.away(plan.things["creature"][piece]))
    hurt = (play.pieces[piece] for piece in out if not play.pieces[piece].up)
    return [
        Option(f"mend:{piece.id}", literal(creature(play, piece.id).name), Gesture(piece.id))
        for piece in hurt
        if effect.what in ("", design_of(piece).removeprefix("creature-"))
    ]


@aimed("mend", "*click a Wounded Creature* to heal it.", _wounded, repeats=True, evils=True)
def _mend(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    piece = option.partition(":")[2]
    play.flip(piece, True)
    seen = chart(play).things["creature"][piece] in labyrinth.revealed(play)
    (tell if seen else confide)(play, f"{called(play, piece)} is no longer Wounded.")
    return ()
