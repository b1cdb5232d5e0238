"""The Locate Action, and Evil's lies about it."""

from msgspec.structs import replace

from dreadtable.games.alone import hero, missions
from dreadtable.games.alone.causes import Cause, Plot, verb
from dreadtable.games.alone.chart import chart, design_of
from dreadtable.games.alone.compass import SHAPES, level_of
from dreadtable.games.alone.labyrinth import CLIMBS, confide, tell
from dreadtable.games.alone.pack.content import HERO, Effect, content
from dreadtable.games.alone.shown import shown
from dreadtable.games.alone.windows import Moment
from dreadtable.games.alone.wording import CORRIDORS
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed, literal

KINDS = {
    "stairs": "Stairs",
    "lcu": "LCU",
    "door": "Door",
    "danger": "Danger",
    "room": "Any Room",
    "creature": "Any Creature",
}
ANSWERS = "answers"  # a mark: the radar's answers as data, with where and when each was given
NONE, LONGEST_LIE, LIKELY_LIE = "none", 12, 3


def targets(play: Play) -> dict[str, str]:
    """With the Rooms that Missions name first."""
    pack, wanted = content(play), missions.rooms_wanted(play)
    bosses = [each.boss for each in missions.dealt(play).values()]
    rooms = {f"tile-{room}": pack.rooms[room] for room in sorted(pack.rooms, key=lambda room: room not in wanted)}
    creatures = {name: each.name for name, each in pack.bestiary.items() if each.ability or each.id in bosses}
    return rooms | KINDS | creatures | {f"tile-{shape}": CORRIDORS[shape] for shape in SHAPES}


def answer(play: Play, target: str) -> str:
    """Such as "7:other". Of two as near, Evil would rather name the one on the other Level."""
    plan = chart(play)
    if target == "door":
        sectors = [sector for sector, _ in plan.doors]
    elif target == "room":
        sectors = list(filter(plan.room, plan.tiles))
    elif target in KINDS:
        sectors = list(plan.things[target].values())
    else:
        sectors = [s for s, tile in plan.tiles.items() if target in map(design_of, (tile, *plan.contents[s]))]
    found = [(plan.steps()[s], level_of(s) == level_of(plan.hero)) for s in sectors if s in plan.steps()]
    return f"{min(found)[0]}:{'same' if min(found)[1] else 'other'}" if found else NONE


def _in_words(said: str) -> str:
    steps, _, level = said.partition(":")
    return f"{counted(int(steps), 'step')}, {level} Level" if level else "none on the Map"


@verb("locate")
def _locate(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Name(effect.amount)]


class Name(Decision, frozen=True, tag="alone.locate"):
    count: int
    named: tuple[str, ...] = ()
    deed: int = 0  # with one, Evil has yet to react to its being declared

    def ask(self, play: Play) -> Prompt:
        wanted = [f"tile-{room}" for room in missions.rooms_wanted(play)]
        options = tuple(
            Option(
                name,
                "{check_bold} " * (name in self.named) + "{flag} " * (name in wanted) + literal(label),
                toggle=True,
            )
            for name, label in targets(play).items()
        )
        options = tuple(replace(each, toggle=len(self.named) + 1 < self.count) for each in options)
        text = f"*Name {counted(self.count - len(self.named), 'target')}.* A kind of thing means the nearest one."
        return Prompt(HERO, text, options)

    def facts(self, play: Play) -> Facts:
        return {"named": self.named}

    def choose(self, play: Play, option: str) -> Steps:
        named = tuple(each for each in self.named if each != option) if option in self.named else (*self.named, option)
        if len(named) < self.count:
            return [replace(self, named=named)]
        told = f"Locate {listed([literal(targets(play)[each]) for each in named])}"
        return [*[Moment("declared", self.deed, told=told)] * bool(self.deed), Consult(named)]


class Consult(Step, frozen=True, tag="alone.consult"):
    named: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        truths = tuple(answer(play, target) for target in self.named)
        if lies := play.number("lies"):
            play.mark("lies", 0)
            return [Lie(Cause("Locate"), self.named, truths, lies)]
        return [Answer(self.named, truths)]


class Lie(Plot, frozen=True, tag="alone.lie"):
    named: tuple[str, ...]
    said: tuple[str, ...]
    lies: int
    index: int = 0

    def task(self, play: Play) -> str:
        target, truth = literal(targets(play).get(self.named[self.index], "")), _in_words(self.said[self.index])
        return f"the truth of *{target}* is *{truth}*. What do you say? {counted(self.lies, 'lie')} left."

    def options(self, play: Play) -> list[Option]:
        lies = [f"{steps}:{level}" for level in ("same", "other") for steps in range(1, LONGEST_LIE + 1)]
        others = (Option(f"say:{lie}", _in_words(lie)) for lie in (*lies, NONE) if lie != self.said[self.index])
        return [Option("truth", "The truth"), *others]

    def facts(self, play: Play) -> Facts:
        return {"plot": "lie", "target": self.named[self.index], "truth": self.said[self.index]}

    def best(self, play: Play, options: list[Option]) -> Option:
        steps, _, level = self.said[self.index].partition(":")
        wanted = f"say:{int(steps) + LIKELY_LIE}:{level}" if level else f"say:{LIKELY_LIE}:same"
        return next((option for option in options if option.id == wanted), options[0])

    def carry_out(self, play: Play, option: str) -> Steps:
        lie, index = option.partition(":")[2], self.index
        said, lies = (*self.said[:index], lie or self.said[index], *self.said[index + 1 :]), self.lies - bool(lie)
        if lie:
            target = literal(targets(play).get(self.named[index], ""))
            confide(play, f"A lie about the {target}. The truth is *{_in_words(self.said[index])}*.")
        if lies and index + 1 < len(said):
            return [replace(self, said=said, lies=lies, index=index + 1)]
        return [Answer(self.named, said, True)]


class Answer(Step, frozen=True, tag="alone.answer"):
    named: tuple[str, ...]
    said: tuple[str, ...]
    doubtful: bool = False  # a card, face up, has let Evil lie

    def run(self, play: Play) -> Steps:
        for target, said in zip(self.named, self.said, strict=True):
            words = f"{literal(targets(play).get(target, ''))}: *{_in_words(said)}*"
            hero.record(play, words.replace(", same Level", ""))
            if not self.doubtful:
                x, y = shown(play).here.point
                line = f"{target} {said} {play.number(CLIMBS)} {x} {y} {hero.clock(play)}"
                play.mark(ANSWERS, (*play.words(ANSWERS), line)[-hero.MOST_RECORDS :])
            tell(play, f"{{crosshairs_gps}} {words}.", "draw")
        return ()


@verb("lie")
def _lie(play: Play, effect: Effect, cause: Cause) -> Steps:
    play.mark("lies", play.number("lies") + effect.amount)
    return ()
