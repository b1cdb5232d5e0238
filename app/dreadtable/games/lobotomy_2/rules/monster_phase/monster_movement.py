"""How monsters move, with the reason for each path."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from dreadtable.gamekit.ties import tied_for_least
from dreadtable.games.lobotomy_2.rules import characters, monsters, tokens
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.combat.status_effects import in_force
from dreadtable.games.lobotomy_2.rules.monster_phase.ties import (
    LEAVE_TO_REFEREE,
    leave_to_referee,
    tie,
)
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.adjustments import adjusted, preview_adjusted
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Ref, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import map_of, put, space_of, space_title
from dreadtable.table.words import counted, literal

REASONS = {
    "nearest": "is nearest",
    "farthest": "is farthest off",
    "weakest": "has least Health",
    "most-insanity": "has most insanity",
    "most-junk": "has most junk",
}


class Chase(NamedTuple):
    prey: int
    distance: int
    path: tuple[str, ...]


@remembered
def movement(play: Play, name: str) -> int:
    """A monster's Movement Value, less 1 with Frost (Basic and Elite Monster Movement Phase)."""
    printed = monsters.form(play, name).movement
    return (
        max(0, printed + modifiers.stat(play, name, "movement") - (1 if in_force(play, name, "frost") else 0))
        if printed
        else 0
    )


def _prey(play: Play, name: str, distances: Mapping[int, int]) -> list[int]:
    """The nearest character by the shortest path, unless the monster's card hunts another (Monster Movement Phase)."""
    measures: dict[str, Callable[[int], int]] = {
        "nearest": lambda who: distances[who],
        "farthest": lambda who: -distances[who],
        "weakest": lambda who: modifiers.remaining(play, characters.figure(play, who)),
        "most-insanity": lambda who: -tokens.count(play, characters.figure(play, who), "insanity"),
        "most-junk": lambda who: -len(characters.pouch(play, who, "junk")),
    }
    return tied_for_least(tied_for_least(distances, measures[monsters.form(play, name).prey]), distances.__getitem__)


def _paths(
    start: str, to_go: Mapping[str, int], links: Mapping[str, Iterable[str]], occupied: Collection[str], points: int
) -> dict[str, tuple[str, ...]]:
    """Where a walk ends that gets nearer with each step, and stops at any `occupied` space."""

    def nearer(space: str) -> list[str]:
        return [] if space in occupied else [other for other in links[space] if to_go.get(other) == to_go[space] - 1]

    routes = search.routes(start, nearer, points)
    return {space: path for space, path in routes.items() if len(path) == points or space in occupied}


@remembered
def chases(play: Play, name: str, points: int, blink: bool) -> dict[str, Chase]:
    """Each space that a monster might stop in, by a shortest path to the nearest character.

    It passes Closed Doors without opening them, but not walls, and stops in any character's space (Basic and Elite
    Monster Movement Phase).
    """
    plan, here = map_of(play), space_of(play, name)
    party = {who: characters.space(play, who) for who in characters.living(play)}
    if here in party.values() or here not in plan.spaces or points <= 0:
        return {}
    ghostly = blink or modifiers.has_gait(play, name, "ethereal")
    steps, links = (plan.ranges, plan.touching) if ghostly else (plan.walks, plan.ways)
    distances = {who: steps(space)[here] for who, space in party.items() if here in steps(space)}
    found: dict[str, Chase] = {}
    for prey in _prey(play, name, distances):
        paths = _paths(here, steps(party[prey]), links, party.values(), points)
        found = {space: Chase(prey, distances[prey], path) for space, path in paths.items()} | found
    return found


def move_along(play: Play, name: str, path: Sequence[str], told: str) -> None:
    for number, space in enumerate(path):
        put(play, name, space)
        play.say("" if number else told, "stalk" if path[number + 1 :] else "prowl")


class MonsterMove(Decision, frozen=True, tag="lobotomy.pursue"):
    """A monster moves towards the nearest character. The players decide between equally near characters and equally
    short routes, when it would stop in different spaces (Basic and Elite Monster Movement Phase).
    """

    automatic = True
    name: Ref
    points: int = -1  # or its Movement
    blink: bool = False
    why: str = ""

    def applies(self, play: Play) -> bool:
        return monsters.is_monster(play, self.name) and not in_force(play, self.name, "stun")

    def _points(self, play: Play) -> int:
        return self.points if self.points >= 0 else preview_adjusted(play, "mp", 0, movement(play, self.name))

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
        text = f"{monsters.called(play, self.name)} has two equally short ways. *Drag it to a lit space.*"
        return tie(play, text.replace("two ", "") if len(options) > 2 else text, options)

    def forbid(self, play: Play) -> list[Option]:
        legal, why = chases(play, self.name, self._points(play), self.blink), "It takes a shortest way to its prey."
        others = (space for space in map_of(play).spaces if space not in legal)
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
        if option == LEAVE_TO_REFEREE.id:
            return leave_to_referee(play, self)
        chase = chases(play, self.name, self._points(play), self.blink).get(option)
        gait = "blinks" if self.blink else "moves"
        told = f"{monsters.called(play, self.name)} {gait} to {monsters.where(play, option)}"
        if chase:
            reason = REASONS[monsters.form(play, self.name).prey]
            told += f": {play.role_name(chase.prey)} {reason}, {counted(chase.distance, 'space')} away"
        if self.points < 0:
            adjusted(play, "mp", 0, movement(play, self.name))
        move_along(play, self.name, chase.path if chase and not self.blink else (option,), f"{told}{self.why}.")
        return ()
