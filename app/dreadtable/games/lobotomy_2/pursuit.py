"""How monsters move, with the reason for each path; and the effects that move any figure."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from dreadtable.games.lobotomy_2 import characters, monsters, perks, tokens
from dreadtable.games.lobotomy_2.causes import Cause, origin, verb
from dreadtable.games.lobotomy_2.locations import located
from dreadtable.games.lobotomy_2.moments import happens
from dreadtable.games.lobotomy_2.moving import Stride
from dreadtable.games.lobotomy_2.vocabulary import Effect
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted, foreseen
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.maps.site import put, site, space_of, space_title
from dreadtable.table.words import bold, counted, literal

TRUST = Option("referee", "Referee decides this round", keys=("return",))
REASONS = {
    "nearest": "is nearest",
    "farthest": "is farthest off",
    "weakest": "has least Health",
    "most-insanity": "has most insanity",
    "most-junk": "has most junk",
}


def is_trusted(play: Play) -> bool:
    """Whether the players have left the monsters' ties and order to the referee."""
    return play.option("ties") == "referee" or (play.number("trusted") == play.number("round") > 0)


def tie(play: Play, who: int, text: str, options: list[Option]) -> Prompt:
    settled = len(options) < 2 or is_trusted(play)
    return characters.asking(play, who, text, options[:1] if settled else [*options, TRUST])


def trust(play: Play, decision: Decision) -> Steps:
    play.mark("trusted", max(1, play.number("round")))
    return [decision]


class Chase(NamedTuple):
    prey: int
    distance: int
    path: tuple[str, ...]


@remembered
def movement(play: Play, name: str) -> int:
    printed = monsters.form(play, name).movement
    return max(0, printed + perks.stat(play, name, "movement") - tokens.count(play, name, "frost")) if printed else 0


def _quarry(play: Play, name: str, distances: Mapping[int, int]) -> list[int]:
    measures: dict[str, Callable[[int], int]] = {
        "nearest": lambda who: distances[who],
        "farthest": lambda who: -distances[who],
        "weakest": lambda who: perks.remaining(play, characters.figure(play, who)),
        "most-insanity": lambda who: -tokens.count(play, characters.figure(play, who), "insanity"),
        "most-junk": lambda who: -len(characters.pouch(play, who, "junk")),
    }
    scores = {who: (measures[monsters.form(play, name).prey](who), distances[who]) for who in distances}
    return [who for who, score in scores.items() if score == min(scores.values())]


@remembered
def chases(play: Play, name: str, points: int, blink: bool) -> dict[str, Chase]:
    """Each space that a monster might stop in, by a shortest way to its prey."""
    plan, here = site(play), space_of(play, name)
    party = {who: characters.space(play, who) for who in characters.living(play)}
    if here in party.values() or here not in plan.spaces or points <= 0:
        return {}
    ghostly = blink or perks.has_gait(play, name, "ethereal")
    steps, links = (plan.ranges, plan.touching) if ghostly else (plan.walks, plan.ways)
    distances = {who: steps(space)[here] for who, space in party.items() if here in steps(space)}
    found: dict[str, Chase] = {}
    for prey in _quarry(play, name, distances):
        left, fronts = steps(party[prey]), dict[str, tuple[str, ...]]({here: ()})
        for _ in range(points):
            stopped = {space: path for space, path in fronts.items() if space in party.values()}
            moving = ((space, path) for space, path in fronts.items() if space not in stopped)
            fronts = {o: (*path, o) for space, path in moving for o in links[space] if left.get(o) == left[space] - 1}
            fronts |= stopped
        found = {space: Chase(prey, distances[prey], path) for space, path in fronts.items()} | found
    return found


def _tread(play: Play, name: str, path: Sequence[str], told: str) -> None:
    for number, space in enumerate(path):
        put(play, name, space)
        play.say("" if number else told, "stalk" if path[number + 1 :] else "prowl")


class Pursue(Decision, frozen=True, tag="lobotomy.pursue"):
    """The players are asked only when the monster could stop in more than one space."""

    automatic = True
    name: Ref
    points: int = -1  # or its Movement
    blink: bool = False
    why: str = ""

    def applies(self, play: Play) -> bool:
        return monsters.is_monster(play, self.name) and not tokens.count(play, self.name, "stun")

    def _points(self, play: Play) -> int:
        return self.points if self.points >= 0 else foreseen(play, "mp", 0, movement(play, self.name))

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(
                space,
                f"To the {literal(space_title(play, space))}",
                Gesture(self.name, space, chase.path),
                odds=f"after {literal(play.setup.cast[chase.prey - 1].name)}",
            )
            for space, chase in chases(play, self.name, self._points(play), self.blink).items()
        ]
        text = f"{monsters.called(play, self.name)} has two ways that are as short. *Drag it to a lit space.*"
        return tie(play, characters.leader(play), text.replace("two ", "") if len(options) > 2 else text, options)

    def forbid(self, play: Play) -> list[Option]:
        legal, why = chases(play, self.name, self._points(play), self.blink), "It takes a shortest way to its prey."
        others = (space for space in site(play).spaces if space not in legal)
        return [
            Option(space, "Move it here", Gesture(self.name, space), why_not=why, rule="monster.path")
            for space in others
        ]

    def run(self, play: Play) -> Steps:
        if self.points < 0 and not characters.living_in(play, space_of(play, self.name)):
            if self._points(play):
                play.say(f"{monsters.called(play, self.name)} waits: it has no way to anyone.", "turn")
            elif tokens.count(play, self.name, "frost"):
                play.say(f"{monsters.called(play, self.name)} is frozen to the spot.", "turn")
        return ()

    def choose(self, play: Play, option: str) -> Steps:
        if option == TRUST.id:
            return trust(play, self)
        chase = chases(play, self.name, self._points(play), self.blink).get(option)
        gait = "blinks" if self.blink else "moves"
        told = f"{monsters.called(play, self.name)} {gait} to {monsters.where(play, option)}"
        if chase:
            reason = REASONS[monsters.form(play, self.name).prey]
            told += f": {play.role_name(chase.prey)} {reason}, {counted(chase.distance, 'space')} away"
        if self.points < 0:
            adjusted(play, "mp", 0, movement(play, self.name))
        _tread(play, self.name, chase.path if chase and not self.blink else (option,), f"{told}{self.why}.")
        return ()


class Shove(Decision, frozen=True, tag="lobotomy.shove"):
    """A figure is driven from a space as far as it can go, through gaps and open doors."""

    automatic = True
    name: Ref
    amount: int
    cause: Cause

    def applies(self, play: Play) -> bool:
        return monsters.is_present(play, self.name)

    def _paths(self, play: Play) -> dict[str, tuple[str, ...]]:
        plan, away = site(play), site(play).walks(origin(play, self.cause))
        fronts: dict[str, tuple[str, ...]] = {space_of(play, self.name): ()}
        for _ in range(self.amount):
            onward = (
                (s, o, path) for s, path in fronts.items() for o, door in plan.ways.get(s, {}).items() if not door
            )
            fronts = {o: (*path, o) for s, o, path in onward if away.get(o, 0) > away.get(s, 0)} or fronts
        return {space: path for space, path in fronts.items() if path}

    def ask(self, play: Play) -> Prompt:
        options = [
            Option(s, f"To the {literal(space_title(play, s))}", Gesture(self.name, s, path))
            for s, path in self._paths(play).items()
        ]
        deciders = (characters.number_of(play, name) for name in (self.name, self.cause.actor))
        text = f"{bold(self.cause.source)} drives {monsters.called(play, self.name)} back. *Drag it to a lit space.*"
        return characters.asking(play, next(filter(None, deciders), characters.leader(play)), text, options)

    def choose(self, play: Play, option: str) -> Steps:
        told = f"{monsters.called(play, self.name)} is driven back to {monsters.where(play, option)}{self.cause}."
        _tread(play, self.name, self._paths(play)[option], told)
        return happens(play, "enter", self.name) if characters.number_of(play, self.name) else ()


@verb("move")
@verb("blink")
def _move(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    if who := characters.number_of(play, name):
        return [Stride(who, effect.amount, cause.source, effect.stealth, effect.do == "blink")]
    return [Pursue(name, effect.amount, effect.do == "blink", str(cause))]


@verb("push")
def _push(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    rooted = not characters.number_of(play, name) and monsters.kind_of(play, name).rank == "boss"
    return [] if rooted else [Shove(name, effect.amount, cause)]


@verb("put")
def _put(play: Play, effect: Effect, cause: Cause, name: str) -> Steps:
    space, friend = located(play, effect.at[0], cause), characters.number_of(play, name)
    rooted = not friend and name != cause.actor and not cause.hazard and monsters.kind_of(play, name).rank == "boss"
    if not space or space == space_of(play, name) or rooted:
        return ()
    _tread(play, name, (space,), f"{monsters.called(play, name)} is now in {monsters.where(play, space)}{cause}.")
    return happens(play, "enter", name) if friend else ()
