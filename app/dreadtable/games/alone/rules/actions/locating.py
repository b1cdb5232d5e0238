"""The Locate Action, and Evil's lies about it (Action - Locate). An answer is such as "7:other", or "none"."""

from msgspec import field
from msgspec.structs import replace

from dreadtable.gamekit.choosing import toggled
from dreadtable.gamekit.ties import tied_for_least
from dreadtable.games.alone.pack.compass import SHAPES, level_of
from dreadtable.games.alone.pack.content import HERO, content
from dreadtable.games.alone.pack.rules_text import CORRIDORS
from dreadtable.games.alone.rules import hero, marks, missions
from dreadtable.games.alone.rules import option_ids as ids
from dreadtable.games.alone.rules.board.hero_view import hero_view
from dreadtable.games.alone.rules.board.hidden_map import design_of, map_of
from dreadtable.games.alone.rules.board.labyrinth import tell, tell_evil
from dreadtable.games.alone.rules.cause import Cause
from dreadtable.games.alone.rules.hidden_choices import HiddenChoice
from dreadtable.games.alone.rules.reactions.reaction_windows import ReactionMoment
from dreadtable.protocol.prompts import Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, listed, literal

KINDS = {
    "stairs": "Stairs",
    "lcu": "Light control",
    "door": "Door",
    "danger": "Danger",
    "condition": "Condition",
    "goal": "Mission token",
    "room": "Any Room",
    "creature": "Any Creature",
}
STAIRS_NAMES = {"stairs-a": "Stairs A", "stairs-b": "Stairs B"}
NONE, LONGEST_LIE, LIKELY_LIE = "none", 12, 3


def locate_targets(play: Play) -> dict[str, str]:
    """Anything on the Map may be a Target (Action - Locate). The Rooms that Missions name come first."""
    pack, wanted = content(play), missions.rooms_wanted(play)
    bosses = [each.boss for each in missions.dealt(play).values()]
    rooms = {f"tile-{room}": pack.rooms[room] for room in sorted(pack.rooms, key=lambda room: room not in wanted)}
    creatures = {name: each.name for name, each in pack.creature_cards.items() if each.ability or each.id in bosses}
    return rooms | KINDS | STAIRS_NAMES | creatures | {f"tile-{shape}": CORRIDORS[shape] for shape in SHAPES}


def true_answers(play: Play, target: str) -> list[str]:
    """The shortest distance to the nearest such Target, through Blocked Doors too, and its Level (Action - Locate).

    If the two Levels tie, both answers are true. Asking Evil which would tell the Hero of the tie, so Evil's standing
    order says which comes first.
    """
    the_map = map_of(play)
    if target == "door":
        sectors = [sector for sector, _ in the_map.doors]
    elif target == "room":
        sectors = list(filter(the_map.room, the_map.tiles))
    elif target in KINDS:
        sectors = list(the_map.things[target].values())
    else:
        sectors = [s for s, tile in the_map.tiles.items() if target in map(design_of, (tile, *the_map.contents[s]))]
    steps = the_map.steps()
    nearest = tied_for_least((sector for sector in sectors if sector in steps), steps.__getitem__)
    levels = {"same" if level_of(sector) == level_of(the_map.hero) else "other" for sector in nearest}
    preferred = ("same", "other") if marks.TIE_NAMES_SAME_LEVEL.get(play) else ("other", "same")
    return [f"{steps[nearest[0]]}:{level}" for level in preferred if level in levels] or [NONE]


def steps_and_level(answer: str) -> tuple[int, str]:
    """The Level is "same" or "other", or "" for a Target that is not on the Map."""
    if answer == NONE:
        return 0, ""
    steps, level = answer.split(":")
    return int(steps), level


def _in_words(answer: str) -> str:
    steps, level = steps_and_level(answer)
    return f"{counted(steps, 'step')}, {level} Level" if level else "none on the Map"


class DeclareLocateTargets(Decision, frozen=True, tag="alone.locate"):
    """The Hero declares 2 Targets: a specific thing, or the nearest of a kind (Action - Locate)."""

    count: int
    named: tuple[str, ...] = ()
    action_number: int = field(default=0, name="deed")  # with one, Evil has yet to react to its being declared

    def ask(self, play: Play) -> Prompt:
        wanted, options = [f"tile-{room}" for room in missions.rooms_wanted(play)], []
        for name, title in locate_targets(play).items():
            flag = "{flag} " if name in wanted else ""
            has_more = len(self.named) + 1 < self.count
            options.append(Option(name, flag + literal(title), toggle=has_more, is_on=name in self.named))
        text = f"*Name {counted(self.count - len(self.named), 'thing')},* and learn how many steps away the nearest is."
        return Prompt(HERO, text, tuple(options))

    def facts(self, play: Play) -> Facts:
        return {"named": self.named}

    def choose(self, play: Play, option: str) -> Steps:
        named = toggled(self.named, option)
        if len(named) < self.count:
            return [replace(self, named=named)]
        if not self.action_number:
            return [CheckMap(named)]
        told = f"Locate {listed([literal(locate_targets(play)[each]) for each in named])}"
        return [ReactionMoment("declared", self.action_number, told=told), CheckMap(named)]


class CheckMap(Step, frozen=True, tag="alone.consult"):
    """Evil checks the Map for each Target's distance and Level (Action - Locate)."""

    named: tuple[str, ...]

    def run(self, play: Play) -> Steps:
        truths = tuple(true_answers(play, target)[0] for target in self.named)
        if lies := marks.LIES.get(play):
            marks.LIES.clear(play)
            return [Lie(Cause("Locate"), self.named, truths, lies)]
        return [Communicate(self.named, truths)]


class Lie(HiddenChoice, frozen=True, tag="alone.lie"):
    """Evil cannot lie unless a Reaction card allows it, and then says what it likes (Communicating Information)."""

    named: tuple[str, ...]
    said: tuple[str, ...]
    lies: int
    index: int = 0

    def _target(self, play: Play) -> str:
        return literal(locate_targets(play).get(self.named[self.index], ""))

    def task(self, play: Play) -> str:
        truth = _in_words(self.said[self.index])
        return f"the truth of *{self._target(play)}* is *{truth}*. What do you say? {counted(self.lies, 'lie')} left."

    def options(self, play: Play) -> list[Option]:
        """Any answer that could be true can be a lie, or the Hero would know some to be true."""
        longest = max(LONGEST_LIE, *map_of(play).steps().values())
        lies = [f"{steps}:same" for steps in range(longest + 1)] + [f"{steps}:other" for steps in range(1, longest + 1)]
        others = (Option(ids.Say(lie).id, _in_words(lie)) for lie in (*lies, NONE) if lie != self.said[self.index])
        return [Option("truth", "The truth"), *others]

    def facts(self, play: Play) -> Facts:
        return {"plot": "lie", "target": self.named[self.index], "truth": self.said[self.index]}

    def best(self, play: Play, options: list[Option]) -> Option:
        steps, level = steps_and_level(self.said[self.index])
        wanted = ids.Say(f"{steps + LIKELY_LIE}:{level or 'same'}").id
        return next((option for option in options if option.id == wanted), options[0])

    def carry_out(self, play: Play, option: str) -> Steps:
        said, lies = list(self.said), self.lies
        if say := ids.Say.match(option):
            said[self.index] = say.answer
        if say and say.answer not in true_answers(play, self.named[self.index]):
            lies -= 1
            tell_evil(play, f"A lie about the {self._target(play)}. The truth is *{_in_words(self.said[self.index])}*.")
        if lies and self.index + 1 < len(said):
            return [replace(self, said=tuple(said), lies=lies, index=self.index + 1)]
        return [Communicate(self.named, tuple(said), doubtful=True)]


class Communicate(Step, frozen=True, tag="alone.answer"):
    """Evil gives its answers to a Locate, and the Radar keeps them (Communicating Information)."""

    named: tuple[str, ...]
    said: tuple[str, ...]
    doubtful: bool = False  # a card, face up, has let Evil lie

    def run(self, play: Play) -> Steps:
        for target, said in zip(self.named, self.said, strict=True):
            words = f"{literal(locate_targets(play).get(target, ''))}: *{_in_words(said)}*"
            hero.record(play, words.replace(", same Level", ""))
            if not self.doubtful:
                x, y = hero_view(play).here.point
                line = f"{target} {said} {marks.LEVEL_CHANGES.get(play)} {x} {y} {hero.clock(play)}"
                marks.LOCATE_ANSWERS.set(play, (*marks.LOCATE_ANSWERS.get(play), line)[-hero.MOST_RECORDS :])
            tell(play, f"{{crosshairs_gps}} {words}.", "draw")
        return ()
