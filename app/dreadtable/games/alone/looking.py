"""Exploring and lighting."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dreadtable.games.alone import hero, labyrinth
from dreadtable.games.alone.causes import Cause, aimed, verb
from dreadtable.games.alone.chart import chart, design_of, stow
from dreadtable.games.alone.compass import COMPASS, STAIRS
from dreadtable.games.alone.labyrinth import heading, tell
from dreadtable.games.alone.moving import clicks, sighting, why_shut
from dreadtable.games.alone.pack.content import HERO, Effect, content
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Steps
from dreadtable.table.words import counted, listed

LCU_REACH = 2


def _peering(play: Play, way: str) -> Option:
    option, to = Option(f"explore:{way}", f"Explore {heading(way)}"), labyrinth.way_out(play, way)
    return (
        replace(option, gesture=Gesture(to), also=(Gesture(to, alternate=True), *clicks(play, way)[1:]))
        if to
        else option
    )


def _shut(play: Play, effect: Effect) -> list[Option]:
    ways = (way for way in COMPASS if way not in chart(play).adjacent())
    return [replace(_peering(play, way), why_not=why_shut(play, way)[0], rule="explore.stops") for way in ways]


@aimed(
    "explore", "*Click the way to Explore.*", lambda play, _: [_peering(play, w) for w in chart(play).adjacent()], _shut
)
def _explore(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    plan, way = chart(play), option.partition(":")[2]
    seen = plan.line(way, effect.amount) or [to for each, to in plan.links[plan.hero].items() if each == way]
    labyrinth.draw(play, seen)
    found = ", then ".join(sighting(play, sector) for sector in seen) or "a wall"
    tell(play, f"{hero.name(play)} Explores {heading(way)}: {found}.", "reveal", fades=True)
    return [Clear((plan.hero, *seen))]


class Clear(Decision, frozen=True, tag="alone.clear"):
    sectors: tuple[str, ...]
    amount: int = 1

    def _tokens(self, play: Play) -> dict[str, tuple[str, str]]:
        pairs = ((sector, labyrinth.copies(play, "danger", sector)) for sector in self.sectors)
        return {copy: (sector, true) for sector, copies in pairs for copy, true in copies.items()}

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(f"clear:{token}", f"Discard the Danger {labyrinth.where(play, sector)}", Gesture(token), True)
            for token, (sector, _) in self._tokens(play).items()
        ]
        done = Option("done", "Leave it")
        return Prompt(HERO, "*You may discard a Danger token.*", (*options, done) if options else ())

    def choose(self, play: Play, option: str) -> Steps:
        if option == "done":
            return ()
        stow(play, self._tokens(play)[option.partition(":")[2]][1])
        tell(play, f"{hero.name(play)} discards a {{alert}} Danger token.", "token")
        return [replace(self, amount=self.amount - 1)] * (self.amount > 1)


def reach(play: Play, at: str | None) -> list[str]:
    """The Hero's Sector, and those next to it or in sight. Neither climbs Stairs."""
    plan = chart(play)
    if at == "sight":
        return labyrinth.sight(play)
    return [plan.hero, *(to for way, to in plan.adjacent().items() if at == "adjacent" and way != STAIRS)]


def _dangers(play: Play, effect: Effect) -> list[str]:
    return [sector for sector in reach(play, effect.at) if labyrinth.copies(play, "danger", sector)]


@verb("clear", _dangers)
def _clear(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Clear(tuple(reach(play, effect.at)), effect.amount)]


@verb("scan")
def _scan(play: Play, effect: Effect, cause: Cause) -> Steps:
    known, steps = labyrinth.revealed(play), chart(play).steps(stairs=False)
    found = [sector for sector, away in steps.items() if away <= effect.amount and sector not in known]
    labyrinth.draw(play, found)
    tell(play, f"{counted(len(found), 'Sector is', 'Sectors are')} Revealed{cause}.", "reveal")
    return ()


def _can_be_lit(play: Play, sector: str) -> bool:
    return not any(content(play).hazards[design_of(each)].unlit for each in chart(play).here("condition", sector))


def _light(play: Play, sectors: Iterable[str]) -> None:
    """A Sector that is lit in what would be the line of sight is Revealed."""
    plan, known = chart(play), labyrinth.revealed(play)
    lit, seen = [sector for sector in sectors if _can_be_lit(play, sector)], list[str]()
    for sector in lit:
        play.flip(plan.tiles[sector].id, False)
    for way in COMPASS:
        for sector in plan.line(way):
            if sector not in lit and sector not in known:
                break
            seen.append(sector)
    labyrinth.draw(play, seen)


def _may_light(play: Play, effect: Effect) -> bool:
    plan, known = chart(play), labyrinth.revealed(play)
    return any(s not in known or (not plan.is_lit(s) and _can_be_lit(play, s)) for s in reach(play, effect.at))


@verb("light", _may_light)
def _switch_on(play: Play, effect: Effect, cause: Cause) -> Steps:
    _light(play, reach(play, effect.at))
    tell(play, f"{{lightbulb_on}} There is light{cause}.", "reveal")
    return ()


def repairs(play: Play) -> list[Option]:
    plan = chart(play)
    ways: Sequence[str] = [way for way in plan.links[plan.hero] if way != STAIRS]
    lcu = next(iter(labyrinth.copies(play, "lcu", plan.hero)), "")
    return [Option(f"repair:{way}", f"Repair the LCU: light {way}", Gesture(lcu)) for way in ways if lcu]


def repair(play: Play, way: str) -> None:
    plan, known = chart(play), labyrinth.revealed(play)
    line = plan.line(way, LCU_REACH, past_doors=True)
    _light(play, [plan.hero, *line])
    found = [sighting(play, sector) for sector in line if sector in labyrinth.revealed(play) and sector not in known]
    shown = f": {listed(found)}" * bool(found)
    tell(
        play,
        f"{{lightbulb_on}} {hero.name(play)} repairs the LCU, and lights the way {way}{shown}.",
        "reveal",
        fades=True,
    )
