"""Evil builds the Map. Each stage adds only what is missing, so a Map begun by hand is kept."""

from msgspec.structs import replace

from dreadtable.games.alone import hero, missions, rounds
from dreadtable.games.alone.causes import Cause, Plot
from dreadtable.games.alone.chart import FAR, MAP, chart, put, role_of, spare, stow
from dreadtable.games.alone.compass import LEVELS, PITCH, SIDE, corridor, level_of, on_map, printed, sector_at
from dreadtable.games.alone.creatures import Spawn, pointing
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.moving import sighting
from dreadtable.games.alone.pack.content import Effect, content, numbers
from dreadtable.games.alone.schemes import Endanger, danger_on
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

Lie = tuple[int, int, int]  # a sheet, its side, and its angle


def lay_sheets(play: Play, lies: tuple[Lie, ...]) -> None:
    for piece in play.inside(MAP):
        stow(play, piece.id)
    for level, (sheet, side, angle) in zip(LEVELS, lies, strict=True):
        play.move(spare(play, f"sign-{level}"), MAP, on_map(sector_at(level, SIDE // 2, 0))[0], -PITCH * 3 // 4)
        for column, row, room, ways in printed(content(play).sheets[sheet][side], angle):
            shape, turn = (room, 0) if room else corridor(ways)
            play.move(tile := spare(play, f"tile-{shape}"), MAP, *on_map(sector_at(level, column, row)))
            play.turn(tile, turn)
            for way in ways if room else ():
                play.move(spare(play, "door"), tile, spot=way)
    missions.mark_rooms(play)


class Sheets(Plot, frozen=True, tag="alone.sheets"):
    lies: tuple[Lie, ...]

    def task(self, play: Play) -> str:
        return "*choose and turn a sheet for each Level.*"

    def options(self, play: Play) -> list[Option]:
        changes = (Option(f"{deed}:{n}", f"{deed.title()} Level {n}") for deed in ("flip", "turn") for n in LEVELS)
        return [Option("done", "Keep this Map", keys=("return",)), *changes, Option("swap", "Swap the Levels")]

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        lies = tuple(
            (sheet, side ^ (option == f"flip:{n}"), (angle + 90 * (option == f"turn:{n}")) % 360)
            for n, (sheet, side, angle) in zip(LEVELS, self.lies[:: -1 if option == "swap" else 1], strict=True)
        )
        lay_sheets(play, lies)
        return [replace(self, lies=lies)]


class Fitting(Plot, frozen=True):
    """Puts one thing on the Map."""

    def why_not(self, play: Play, sector: str) -> str:
        raise NotImplementedError

    def rule(self) -> str:
        raise NotImplementedError

    def options(self, play: Play) -> list[Option]:
        return [pointing(play, sector) for sector in chart(play).tiles if not self.why_not(play, sector)]

    def forbid(self, play: Play) -> list[Option]:
        reasons = {sector: self.why_not(play, sector) for sector in chart(play).tiles}
        return [pointing(play, sector, why, self.rule()) for sector, why in reasons.items() if why]

    def best(self, play: Play, options: list[Option]) -> Option:
        return play.chance.choice(options)


class PlaceStairs(Fitting, frozen=True, tag="alone.place-stairs"):
    def _next(self, play: Play) -> tuple[str, int]:
        ends = ((design, level) for design in ("stairs-a", "stairs-b") for level in LEVELS)
        return next((end for end in ends if not chart(play).stairs(*end)), ("", 0))

    def applies(self, play: Play) -> bool:
        return bool(self._next(play)[0])

    def rule(self) -> str:
        return "evil.stairs"

    def task(self, play: Play) -> str:
        design, level = self._next(play)
        return f"*click a corridor* on Level {level} for *Stairs {design[-1].upper()}*."

    def why_not(self, play: Play, sector: str) -> str:
        plan, level, least = chart(play), self._next(play)[1], max(1, numbers(play).stairs_apart)
        if level_of(sector) != level or plan.room(sector):
            return f"This end goes in a corridor on Level {level}."
        steps = plan.steps(sector, stairs=False)
        others = [each for each in plan.things["stairs"].values() if level_of(each) == level]
        others = others or [each for each in steps if not plan.room(each)]
        return f"A Level's Stairs are {least} or more steps apart." * all(steps.get(s, FAR) < least for s in others)

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, self._next(play)[0], option.partition(":")[2])
        return [self]


class PlaceLcus(Fitting, frozen=True, tag="alone.place-lcus"):
    def _left(self, play: Play, level: int) -> int:
        return max(0, numbers(play).lcus - sum(level_of(s) == level for s in chart(play).things["lcu"].values()))

    def applies(self, play: Play) -> bool:
        return any(self._left(play, level) for level in LEVELS)

    def rule(self) -> str:
        return "evil.lcus"

    def task(self, play: Play) -> str:
        return f"*click a Sector* for an *LCU*. {sum(self._left(play, level) for level in LEVELS)} to place."

    def why_not(self, play: Play, sector: str) -> str:
        if chart(play).here("lcu", sector):
            return "That Sector has an LCU."
        return f"A Level has {numbers(play).lcus} LCUs." * (not self._left(play, level_of(sector)))

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, "lcu", option.partition(":")[2])
        return [self]


class PlaceHero(Fitting, frozen=True, tag="alone.place-hero"):
    def applies(self, play: Play) -> bool:
        return not chart(play).hero

    def rule(self) -> str:
        return "evil.hero-start"

    def task(self, play: Play) -> str:
        return "*click the corridor* where the Hero starts."

    def why_not(self, play: Play, sector: str) -> str:
        plan = chart(play)
        goals = [plan.steps(goal) for goal in plan.things["goal"].values()]
        corridors = (each for each in plan.tiles if not plan.room(each) and not plan.here("stairs", each))
        clear = {each: min((steps.get(each, FAR) for steps in goals), default=FAR) for each in corridors}
        if sector not in clear:
            return "The Hero starts in a corridor without Stairs."
        least = min(numbers(play).start_distance, max(clear.values()))
        return f"The Hero starts {least} or more steps from every Mission Room." * (clear[sector] < least)

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, f"hero-{hero.character(play).id}", sector := option.partition(":")[2])
        tell(play, f"{hero.name(play)} wakes in the dark: {sighting(play, sector)}.", "step", fades=True)
        return ()


class Threats(Step, frozen=True, tag="alone.threats"):
    cause: Cause

    def run(self, play: Play) -> Steps:
        if not chart(play).hero:
            raise LookupError("The Map has no corridor for the Hero to start in.")
        spawns, dangers = list[Step](), list[Step]()
        for level in LEVELS:
            out = sum(level_of(sector) == level for sector in chart(play).things["creature"].values())
            wanted = numbers(play).start_creatures - out
            spawns += [Spawn(self.cause, Effect("spawn", wanted), level=level)] * (wanted > 0)
            dangers.append(Endanger(self.cause, numbers(play).start_danger - danger_on(play, level), level=level))
        return [*spawns, *dangers]


def stages(play: Play, auto: bool) -> list[Step]:
    cause, sheets = Cause("Set-up", auto=auto), list[Step]()
    if not any(role_of(piece) == "tile" for piece in play.inside(MAP)):
        lies = tuple((sheet, play.chance.below(2), 90 * play.chance.below(4)) for sheet in play.chance.shuffled((0, 1)))
        lay_sheets(play, lies)
        sheets.append(Sheets(cause, lies))
    missions.mark_rooms(play)
    fittings = (PlaceStairs(cause), PlaceLcus(cause), PlaceHero(cause), Threats(cause))
    return [rounds.Refill(auto), *sheets, *fittings, rounds.NewRound()]
