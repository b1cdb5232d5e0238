"""Moving monsters."""

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import hooks, marks, odds, staging
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import horror_tests
from dreadtable.games.mansions_of_madness.rules.card_effects import as_facts, asking
from dreadtable.games.mansions_of_madness.rules.combat import attacks
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import movement
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveFirst, MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps import search
from dreadtable.table.maps.board_map import put
from dreadtable.table.maps.house import house
from dreadtable.table.words import literal


def is_stuck(play: Play, name: str, chooser: int = KEEPER) -> bool:
    """The keeper may not move a stunned monster (Status Effects), nor one that a barrier has stopped this turn (Hiding
    and Barriers). An investigator's card can still drive it off.
    """
    return chooser == KEEPER and bool(monsters.count(play, name, "stun") or name in marks.MONSTERS_HALTED.get(play))


def routes(play: Play, name: str, steps: int) -> dict[str, tuple[str, ...]]:
    """Monsters ignore Lock cards (Moving Monsters), and a route ends at a barrier.

    A longer open way is preferred to a barrier, except for the space just beyond one that the monster stands at.
    """
    breed, origin = monsters.kind_of(play, name).breed, monsters.on_map(play)[name]

    def barred(space: str, other: str) -> bool:
        return bool(rooms.adjacent(play, space, breed)[other])

    def unbarred(space: str) -> list[str]:
        return [other for other, barrier in rooms.adjacent(play, space, breed).items() if not barrier]

    found = rooms.routes(origin, steps, lambda space: rooms.adjacent(play, space, breed), barred)
    tries = [to for to, path in found.items() if len(path) > 1 and barred(path[-2], to)]
    if tries or any(rooms.adjacent(play, origin, breed).values()):
        open_ways = search.routes(origin, unbarred, steps)
        found |= {to: path for to, path in open_ways.items() if path and (to in tries or to not in found)}
    return found


def arrive(play: Play, name: str, space: str, told: str = "") -> Steps:
    """A monster that enters a room causes horror tests there (Horror Tests)."""
    before = monsters.on_map(play).get(name, "")
    left = rooms.room_of(play, before) != rooms.room_of(play, space)
    for who in investigators.in_room(play, before) if left else ():
        marks.MONSTERS_LEFT.record(play, who, f"{rooms.room_of(play, before)}:{name}")
    put(play, name, space)
    entered = f"{monsters.opening(play, name)} enters {rooms.called(play, space)}." if left else ""
    moment = staging.arrival(play, name, space) if told else None
    play.say(told or entered, "threat" if told else "step", about=[name], moment=moment)
    return [hooks.review(play), horror_tests.HorrorTestsForRoom(name)] if left else [hooks.review(play)]


class MoveMonster(Decision, frozen=True, tag="mansions.prowl"):
    """A monster is moved up to so many spaces, one space at a time (Moving Monsters)."""

    effect: Effect
    cause: Cause
    begun: bool = False

    def applies(self, play: Play) -> bool:
        name = self.cause.it
        return name in monsters.on_map(play) and not is_stuck(play, name, self.cause.chooser)

    def _others(self, play: Play) -> list[str]:
        waiting = (name for name in self.cause.waiting if name in monsters.on_map(play))
        return [] if self.begun else [name for name in waiting if not is_stuck(play, name, self.cause.chooser)]

    def ask(self, play: Play) -> Prompt:
        name = self.cause.it
        paths = routes(play, name, self.effect.amount).values()
        options = [
            movement.move_option(play, name, path, str(len(path)) if self.effect.amount > 1 else "") for path in paths
        ]
        if options:
            options.append(Option("stay", "Stop here" if self.begun else "Leave it", keys=("return",)))
        task = f"Drag {literal(monsters.title(play, name))} to a lit space."
        if options and (others := self._others(play)):
            options += [Option(MoveFirst(each).id, "Move this one first", Gesture(each)) for each in others]
            task += " Or click another to move it first."
        return asking(play, replace(self.effect, monster="it", when=()), self.cause, task, options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        name, kind = self.cause.it, monsters.kind_of(play, self.cause.it)
        move = MoveTo.match(option)
        route = routes(play, name, self.effect.amount).get(move.space, ()) if move else ()
        path = monsters.on_map(play)[name], *route
        barred = len(path) > 1 and rooms.adjacent(play, path[-2], kind.breed)[path[-1]]
        entered = list(dict.fromkeys(rooms.room_of(play, space) for space in path))[1:]
        party = [who for room in entered for who in horror_tests.witnesses(play, name, room)]
        assault = odds.of_barrier(play, name) if barred else None
        return odds.joined(assault, horror_tests.odds_on_seeing(play, kind, party))

    def forbid(self, play: Play) -> list[Option]:
        name = self.cause.it
        reach = {monsters.on_map(play)[name], *routes(play, name, self.effect.amount)}
        far = (movement.move_option(play, name, (space,)) for space in house(play).areas if space not in reach)
        return [replace(each, why_not="It cannot get there in this move.", rule="monster.move") for each in far]

    def choose(self, play: Play, option: str) -> Steps:
        name = self.cause.it
        if option == "stay":
            return EndMonsterMove(name).run(play) if self.begun else ()
        if first := MoveFirst.match(option):
            marks.MOVE_FIRST.set(play, first.monster)
            return ()
        to = MoveTo.parse(option).space
        path = (monsters.on_map(play)[name], *routes(play, name, self.effect.amount).get(to, (to,)))
        steps = [MoveMonsterOneSpace(name, path[n], path[n + 1], self.cause.chooser) for n in range(len(path) - 1)]
        left = replace(self.effect, amount=self.effect.amount - len(steps))
        return [*steps, MoveMonster(left, self.cause, True) if left.amount > 0 else EndMonsterMove(name)]


class EndMonsterMove(Step, frozen=True, tag="mansions.rest"):
    """By a house rule, a monster may be moved only once in a turn (our ruling on Moving Monsters)."""

    monster: str

    def run(self, play: Play) -> Steps:
        if play.option("monster-moves") == "one":
            marks.MONSTERS_HALTED.add(play, self.monster)
        return ()


class MoveMonsterOneSpace(Step, frozen=True, tag="mansions.tread"):
    """A monster moves to an adjacent space (Moving Monsters). If a barrier on the door holds, it may not be moved again
    this turn (Hiding and Barriers).
    """

    monster: str
    origin: str
    to: str
    chooser: int = KEEPER
    assaulted: bool = False

    def applies(self, play: Play) -> bool:
        there = monsters.on_map(play).get(self.monster) == self.origin and bool(rooms.room_of(play, self.to))
        return there and not is_stuck(play, self.monster, self.chooser)

    def run(self, play: Play) -> Steps:
        barrier = rooms.adjacent(play, self.origin, monsters.kind_of(play, self.monster).breed).get(self.to)
        if not barrier and self.assaulted:
            return [MovePastBarrier(self.monster, self.to, self.chooser)]
        if not barrier:
            return arrive(play, self.monster, self.to)
        if not self.assaulted:
            return [attacks.AttackBarrier(self.monster, barrier), replace(self, assaulted=True)]
        marks.MONSTERS_HALTED.add(play, self.monster)
        play.say("The barrier holds.", "lock")
        return ()


class MovePastBarrier(Decision, frozen=True, tag="mansions.past-barrier"):
    """A monster that has destroyed or moved a barrier may continue through the door, or stay (Hiding and Barriers)."""

    monster: str
    to: str
    chooser: int = KEEPER

    def applies(self, play: Play) -> bool:
        return self.monster in monsters.on_map(play) and bool(rooms.room_of(play, self.to))

    def ask(self, play: Play) -> Prompt:
        move = movement.move_option(play, self.monster, (self.to,), "Enter")
        options = replace(move, label="Go through", button=True, keys=("return",)), Option("stay", "Stay there")
        text = f"The door is clear. *Does* {monsters.called(play, self.monster)} *go through?*"
        return Prompt(self.chooser, text, options, focus=self.monster, kind="mansions.prowl")

    def facts(self, play: Play) -> Facts:
        return as_facts(Cause("", it=self.monster, chooser=self.chooser), Effect("prowl"))

    def choose(self, play: Play, option: str) -> Steps:
        return () if option == "stay" else arrive(play, self.monster, self.to)
