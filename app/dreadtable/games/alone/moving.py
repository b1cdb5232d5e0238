"""The Move Action: steps, Stairs and Doors."""

from msgspec.structs import replace

from dreadtable.games.alone import harm, hero, labyrinth, odds, windows
from dreadtable.games.alone.causes import Cause, Pick, aimed, doing
from dreadtable.games.alone.chart import chart, design_of, stand
from dreadtable.games.alone.compass import COMPASS, STAIRS, beside
from dreadtable.games.alone.labyrinth import heading, tell
from dreadtable.games.alone.pack.content import HERO, Effect, content
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import bold, listed

PLAIN = Effect("move", what="plain")  # the Action itself, which may Unblock instead


def clicks(play: Play, way: str) -> tuple[Gesture, ...]:
    """On a way out, or on a Creature that hides it."""
    to = labyrinth.way_out(play, way)
    return Gesture(to), *(Gesture(each.id) for each in play.inside(to) if labyrinth.is_copy(each, ("creature",)))


def _going(play: Play, way: str) -> Option:
    figure, to = labyrinth.figure(play), labyrinth.way_out(play, way)
    option = Option(f"move:{way}", f"Move {heading(way)}", odds="Evil attacks" * bool(chart(play).here("creature")))
    return replace(option, gesture=Gesture(figure, to), also=clicks(play, way)) if to else option


def _ways(play: Play, effect: Effect) -> list[Option]:
    plan = chart(play)
    blocked = (way for way in plan.links[plan.hero] if plan.is_blocked(plan.hero, way) and effect == PLAIN)
    doors = [
        Option(
            f"unblock:{way}",
            f"Unblock the {way} Door",
            Gesture(labyrinth.door(play, way)),
            odds="a whole Move",
            grave=True,
        )
        for way in blocked
    ]
    return [*(_going(play, way) for way in plan.adjacent()), *doors]


def why_shut(play: Play, way: str) -> tuple[str, str]:
    plan = chart(play)
    if way in plan.links[plan.hero]:
        return "That Door is Blocked. Click it to Unblock it, which takes a whole Move.", "door.blocked"
    return "There is a wall that way.", "move.step"


def _shut(play: Play, effect: Effect) -> list[Option]:
    reasons = {way: why_shut(play, way) for way in COMPASS if way not in chart(play).adjacent()}
    return [replace(_going(play, way), why_not=why, rule=rule) for way, (why, rule) in reasons.items()]


def _reckon(play: Play, effect: Effect, option: str) -> Odds | None:
    return odds.harm(play, odds.opportunity(play))


@aimed("move", "*Drag your figure a step,* or click where to go.", _ways, _shut, reckon=_reckon)
def _move(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    (deed, _, way), plan = option.partition(":"), chart(play)
    if deed == "unblock":
        play.flip(plan.doors[plan.hero, way].id, True)
        tell(play, f"{hero.name(play)} Unblocks the {way} Door.", "lock", fades=True)
        return ()
    more = [Pick(replace(effect, amount=effect.amount - 1), cause, "Stop here")] * (effect.amount > 1)
    step = [*harm.opportunity(play), Enter(plan.hero, way, cause.deed), Block()]
    return [*step, *[windows.Moment("step", cause.deed)] * bool(cause.deed), *more]


def sighting(play: Play, sector: str) -> str:
    """A Sector with what is worth a word in it."""
    held = chart(play).contents[sector]
    names = sorted(play.component(each.id).showing(each.up).title for each in held if not each.spot)
    names = [name for name in names if name != play.component(chart(play).here("hero")[0].id).face.title]
    return bold(labyrinth.title(play, sector)) + f" ({listed(list(map(bold, names)))})" * bool(names)


class Enter(Step, frozen=True, tag="alone.enter"):
    start: str
    way: str
    deed: int = 0
    forced: bool = False

    def applies(self, play: Play) -> bool:
        return chart(play).hero == self.start and (self.way != STAIRS or STAIRS in chart(play).links[self.start])

    def run(self, play: Play) -> Steps:
        plan = chart(play)
        to = plan.links[self.start].get(self.way) or beside(self.start, self.way)
        if to not in plan.tiles:
            tell(play, "There is only rock beyond that wall.", "fall")
            return ()
        unseen = [] if to in labyrinth.revealed(play) else plan.here("creature", to)
        stand(play, plan.here("hero")[0].id, to)
        hero.clear_radar(play)
        if self.way == STAIRS:
            labyrinth.forget(play, (), f"{hero.name(play)} changes Level.")
        went = "is dragged" if self.forced else "moves"
        tell(play, f"{hero.name(play)} {went} {heading(self.way)}: {sighting(play, to)}.", "step", fades=True)
        if play.option("danger") == "entered":
            windows.endanger(play, self.deed)
        steps = [harm.fright(play, each.id) for each in sorted(unseen, key=design_of)]
        for design in sorted(map(design_of, plan.here("condition", to))):
            hazard = content(play).hazards[design]
            steps += doing(hazard.on_entry, Cause(hazard.name, evil=True))
        return steps


class Block(Decision, frozen=True, tag="alone.block"):
    def ask(self, play: Play) -> Prompt:
        plan = chart(play)
        options = [
            Option(f"block:{way}", f"Block the {way} Door", Gesture(labyrinth.door(play, way)), True)
            for way in plan.adjacent()
            if (plan.hero, way) in plan.doors
        ]
        done = Option("done", "Leave it open" if len(options) == 1 else "Leave them open", keys=("return",))
        text = "*Block a Door?* Nothing passes it, not even Noise, until someone Unblocks it."
        return Prompt(HERO, text, (done, *options) if options else ())

    def choose(self, play: Play, option: str) -> Steps:
        if way := option.partition(":")[2]:
            play.flip(chart(play).doors[chart(play).hero, way].id, False)
            tell(play, f"{hero.name(play)} Blocks the {way} Door.", "lock", fades=True)
        return ()
