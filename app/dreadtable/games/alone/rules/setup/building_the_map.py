"""Evil builds the Map. Each stage adds only what is missing, so a Map begun by hand is kept."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.games.alone.pack.compass import LEVELS, PITCH, SIDE, level_of, on_map, sector_at
from dreadtable.games.alone.pack.content import Effect, content, numbers
from dreadtable.games.alone.pack.map_sheets import corridor, printed
from dreadtable.games.alone.rules import hero, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.danger import PlaceDanger, danger_on
from dreadtable.games.alone.rules.board.descriptions import describe_sector
from dreadtable.games.alone.rules.board.gestures import sector_option
from dreadtable.games.alone.rules.board.hidden_map import FAR, MAP, map_of, put, put_away, role_of, spare
from dreadtable.games.alone.rules.board.labyrinth import tell
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.creatures.spawning import Spawn
from dreadtable.games.alone.rules.end_of_round import NewRound
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.games.alone.rules.reactions.drawing import RefillHands
from dreadtable.protocol.prompts import Option
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps

SheetPosition = tuple[int, int, int]  # a sheet, its side, and its angle


def lay_sheets(play: Play, positions: tuple[SheetPosition, ...]) -> None:
    for piece in play.inside(MAP):
        put_away(play, piece.id)
    for level, (sheet, side, angle) in zip(LEVELS, positions, strict=True):
        play.move(spare(play, f"sign-{level}"), MAP, on_map(sector_at(level, SIDE // 2, 0))[0], -PITCH * 3 // 4)
        for column, row, room, ways in printed(content(play).sheets[sheet][side], angle):
            shape, turn = (room, 0) if room else corridor(ways)
            play.move(tile := spare(play, f"tile-{shape}"), MAP, *on_map(sector_at(level, column, row)))
            play.turn(tile, turn)
            for way in ways if room else ():
                play.move(spare(play, "door"), tile, spot=way)
    missions.mark_rooms(play)


class ChooseSheets(HiddenChoice, frozen=True, tag="alone.sheets"):
    """Evil secretly chooses and turns a map sheet for each of the two Levels (our set-up)."""

    positions: tuple[SheetPosition, ...] = field(name="lies")

    def task(self, play: Play) -> str:
        return "*choose and turn a sheet for each Level.*"

    def options(self, play: Play) -> list[Option]:
        changes = [Option(ids.FlipSheet(level).id, f"Flip Level {level}") for level in LEVELS]
        changes += (Option(ids.TurnSheet(level).id, f"Turn Level {level}") for level in LEVELS)
        return [Option("done", "Keep this Map", keys=("return",)), *changes, Option("swap", "Swap the Levels")]

    def carry_out(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        positions = list(self.positions)
        if flip := ids.FlipSheet.match(option):
            sheet, side, angle = positions[flip.level - 1]
            positions[flip.level - 1] = sheet, 1 - side, angle
        elif turn := ids.TurnSheet.match(option):
            sheet, side, angle = positions[turn.level - 1]
            positions[turn.level - 1] = sheet, side, (angle + 90) % 360
        else:
            positions.reverse()
        lay_sheets(play, tuple(positions))
        return [replace(self, positions=tuple(positions))]


class Placement(HiddenChoice, frozen=True):
    """Puts one thing on the Map."""

    def why_not(self, play: Play, sector: str) -> str:
        raise NotImplementedError

    def rule(self) -> str:
        raise NotImplementedError

    def options(self, play: Play) -> list[Option]:
        return [sector_option(play, sector) for sector in map_of(play).tiles if not self.why_not(play, sector)]

    def forbid(self, play: Play) -> list[Option]:
        reasons = {sector: self.why_not(play, sector) for sector in map_of(play).tiles}
        return [sector_option(play, sector, why, self.rule()) for sector, why in reasons.items() if why]

    def best(self, play: Play, options: list[Option]) -> Option:
        return play.chance.choice(options)


class PlaceStairs(Placement, frozen=True, tag="alone.place-stairs"):
    """Two sets of Stairs connect the Levels (Using Stairs). Their ends go in corridors, well apart (our set-up)."""

    def _next(self, play: Play) -> tuple[str, int]:
        ends = ((design, level) for design in ("stairs-a", "stairs-b") for level in LEVELS)
        return next((end for end in ends if not map_of(play).stairs(*end)), ("", 0))

    def applies(self, play: Play) -> bool:
        return bool(self._next(play)[0])

    def rule(self) -> str:
        return "evil.stairs"

    def task(self, play: Play) -> str:
        design, level = self._next(play)
        return f"*click a corridor* on Level {level} for *Stairs {design[-1].upper()}*."

    def why_not(self, play: Play, sector: str) -> str:
        the_map, level, least = map_of(play), self._next(play)[1], max(1, numbers(play).stairs_apart)
        if level_of(sector) != level or the_map.room(sector):
            return f"This end goes in a corridor on Level {level}."
        steps = the_map.steps(sector, stairs=False)
        others = [each for each in the_map.things["stairs"].values() if level_of(each) == level]
        others = others or [each for each in steps if not the_map.room(each)]
        too_near = all(steps.get(each, FAR) < least for each in others)
        return f"A Level's Stairs are {least} or more steps apart." if too_near else ""

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, self._next(play)[0], ids.At.parse(option).sector)
        return [self]


class PlaceLcus(Placement, frozen=True, tag="alone.place-lcus"):
    """Each Level gets its Light Control Units, in separate Sectors (our set-up)."""

    def _left(self, play: Play, level: int) -> int:
        return max(0, numbers(play).lcus - sum(level_of(s) == level for s in map_of(play).things["lcu"].values()))

    def applies(self, play: Play) -> bool:
        return any(self._left(play, level) for level in LEVELS)

    def rule(self) -> str:
        return "evil.lcus"

    def task(self, play: Play) -> str:
        return f"*click a Sector* for a *light control*. {sum(self._left(play, level) for level in LEVELS)} to place."

    def why_not(self, play: Play, sector: str) -> str:
        if map_of(play).here("lcu", sector):
            return "That Sector has a light control."
        return "" if self._left(play, level_of(sector)) else f"A Level has {numbers(play).lcus} light controls."

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, "lcu", ids.At.parse(option).sector)
        return [self]


class PlaceHero(Placement, frozen=True, tag="alone.place-hero"):
    """The Hero starts in a corridor without Stairs, far from every Mission's Room (our set-up)."""

    def applies(self, play: Play) -> bool:
        return not map_of(play).hero

    def rule(self) -> str:
        return "evil.hero-start"

    def task(self, play: Play) -> str:
        return "*click the corridor* where the Hero starts."

    def why_not(self, play: Play, sector: str) -> str:
        the_map = map_of(play)
        goals = [the_map.steps(goal) for goal in the_map.things["goal"].values()]
        corridors = (each for each in the_map.tiles if not the_map.room(each) and not the_map.here("stairs", each))
        clear = {each: min((steps.get(each, FAR) for steps in goals), default=FAR) for each in corridors}
        if sector not in clear:
            return "The Hero starts in a corridor without Stairs."
        least = min(numbers(play).start_distance, max(clear.values()))
        return f"The Hero starts {least} or more steps from every Mission Room." if clear[sector] < least else ""

    def carry_out(self, play: Play, option: str) -> Steps:
        put(play, f"hero-{hero.character(play).id}", sector := ids.At.parse(option).sector)
        tell(play, f"{hero.name(play)} wakes in the dark: {describe_sector(play, sector)}.", "step", fades=True)
        return ()


class StartingThreats(Step, frozen=True, tag="alone.threats"):
    """Each Level starts with its Creatures and Danger tokens (our set-up)."""

    cause: Cause

    def run(self, play: Play) -> Steps:
        if not map_of(play).hero:
            raise LookupError("The Map has no corridor for the Hero to start in.")
        spawns, dangers = list[Step](), list[Step]()
        for level in LEVELS:
            out = sum(level_of(sector) == level for sector in map_of(play).things["creature"].values())
            wanted = numbers(play).start_creatures - out
            if wanted > 0:
                spawns.append(Spawn(self.cause, Effect("spawn", wanted), level=level))
            dangers.append(PlaceDanger(self.cause, numbers(play).start_danger - danger_on(play, level), level=level))
        return [*spawns, *dangers]


def stages(play: Play, auto: bool) -> list[Step]:
    cause, sheets = Cause("Set-up", auto=auto), list[Step]()
    if not any(role_of(piece) == "tile" for piece in play.inside(MAP)):
        positions = tuple(
            (sheet, play.chance.below(2), 90 * play.chance.below(4)) for sheet in play.chance.shuffled((0, 1))
        )
        lay_sheets(play, positions)
        sheets.append(ChooseSheets(cause, positions))
    missions.mark_rooms(play)
    fittings = (PlaceStairs(cause), PlaceLcus(cause), PlaceHero(cause), StartingThreats(cause))
    return [RefillHands(auto), *sheets, *fittings, NewRound()]
