"""How an investigator goes from one space to the next."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness.pack.vocabulary import Effect
from dreadtable.games.mansions_of_madness.rules import hooks, marks, odds
from dreadtable.games.mansions_of_madness.rules.attribute_rolls import attribute_tests, horror_tests
from dreadtable.games.mansions_of_madness.rules.attribute_rolls.modifiers import PendingTest
from dreadtable.games.mansions_of_madness.rules.effect_subjects import Cause
from dreadtable.games.mansions_of_madness.rules.investigator_turn import locks_and_obstacles
from dreadtable.games.mansions_of_madness.rules.option_ids import MoveTo
from dreadtable.games.mansions_of_madness.rules.pieces import investigators, monsters, rooms
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.board_map import put
from dreadtable.table.maps.house import house
from dreadtable.table.words import literal


def is_locked(play: Play, space: str, other: str) -> bool:
    """A Lock card bars entering its room by any door, but not leaving it (Lock Cards)."""
    return rooms.room_of(play, space) != rooms.room_of(play, other) and bool(rooms.lock_of(play, other))


def may_force(play: Play, space: str, other: str) -> bool:
    """The keeper cannot move an investigator into a locked room, but for a house rule (our ruling on Lock Cards)."""
    return play.option("forced") == "anywhere" or not is_locked(play, space, other)


def _tests_on_entering(play: Play, who: int) -> Counter[str]:
    """By room: how many horror tests and tests for fire it would take."""
    out = monsters.on_map(play)
    spaces = [out[name] for name in horror_tests.not_yet_tested(play, out, who, marks.HORROR_TESTED)]
    return Counter(rooms.room_of(play, space) for space in (*spaces, *rooms.markers(play, "fire").values()))


def routes(play: Play, who: int, steps: int, forced: bool = False, evading: bool = True) -> dict[str, tuple[str, ...]]:
    """To each space in reach. A barrier blocks its door (Barrier Feature).

    A route of their own ends at a lock, and at a monster that they would have to evade. Of those that are equally
    short, it is the one with the fewest tests.
    """
    room_of, tests = house(play).room_of, Counter[str]() if forced or steps < 2 else _tests_on_entering(play, who)
    occupied = set(monsters.on_map(play).values()) if evading else ()

    def onward(space: str) -> Iterator[str]:
        ways = rooms.adjacent(play, space).items()
        return (other for other, barrier in ways if not barrier and (not forced or may_force(play, space, other)))

    def halts(space: str, other: str) -> bool:
        return not forced and (other in occupied or is_locked(play, space, other))

    def risks(space: str, other: str) -> int:
        return 0 if room_of[other] == room_of[space] else tests.get(room_of[other], 0)

    return rooms.routes(investigators.space(play, who), steps, onward, halts, risks)


def move_option(play: Play, name: str, path: tuple[str, ...], odds: str = "") -> Option:
    """The option to drag a figure along a path."""
    label = f"To the {literal(rooms.title(play, path[-1]))}"
    return Option(MoveTo(path[-1]).id, label, Gesture(name, path[-1], path), odds=odds)


def route_odds(play: Play, who: int, path: Sequence[str], stops: bool = False, locks: bool = True) -> Odds | None:
    """With `stops`, only as far as the first space that calls for a roll."""
    tests: list[PendingTest] = []
    horror: list[PendingTest] = []
    lock = ""
    entered = {rooms.room_of(play, investigators.space(play, who))}
    for room in (rooms.room_of(play, space) for space in path):
        if room not in entered and not (stops and horror):
            entered.add(room)
            lock = rooms.lock_of(play, room) if locks else ""
            tests += locks_and_obstacles.tests(play, who, lock)
            if rooms.in_room(play, "fire", room):
                horror.append(PendingTest(who, "willpower", source="Fire"))
            horror += horror_tests.pending(play, who, horror_tests.to_test_against(play, who, room))
    unknown = ["The lock is face down, so it is not counted."] if lock and not play.pieces[lock].up else []
    return odds.of_tests(play, [("Get in", tests), ("No horror", horror)], *unknown)


def arrival_odds(play: Play, who: int, space: str) -> Odds | None:
    entering = rooms.room_of(play, space) != rooms.room_of(play, investigators.space(play, who))
    names = horror_tests.to_test_against(play, who, space) if entering else []
    return odds.of_tests(play, [("No horror", horror_tests.pending(play, who, names))])


class MoveOneSpace(Step, frozen=True, tag="mansions.cross"):
    """An investigator moves one space: first any Lock card is resolved (Lock Cards), and then entering a room that is
    on fire takes a Willpower test, or 1 horror (Status Effects).
    """

    who: int
    origin: str
    to: str
    forced: bool = False
    lock: str = ""  # the one just met

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.origin and bool(rooms.room_of(play, self.to))

    def run(self, play: Play) -> Steps:
        if self.lock and not locks_and_obstacles.got_past(play, self.lock):
            return ()
        lock = rooms.lock_of(play, self.to)
        locked = not self.forced and is_locked(play, self.origin, self.to) and lock != self.lock
        entering = rooms.room_of(play, self.origin) != rooms.room_of(play, self.to)
        burning = entering and bool(rooms.in_room(play, "fire", self.to))
        if (locked or burning) and not (self.forced or self.lock) and investigators.has_had_setback(play, self.who):
            return [EnterSpace(self.who, self.origin, self.to, at_door=True)]
        if locked:
            return [locks_and_obstacles.TryLockOrObstacle(self.who, lock), replace(self, lock=lock)]
        steps: list[Step] = []
        if burning:
            fire_test = Effect("test", attribute="willpower", failed=(Effect("horror"),))
            steps += attribute_tests.steps_of_test(play, fire_test, Cause("Fire", self.who))
        return [*steps, EnterSpace(self.who, self.origin, self.to, self.forced)]


def arrive(play: Play, who: int, space: str) -> Steps:
    """Entering a room calls for a horror test against each monster in it (Horror Tests)."""
    before, room = rooms.room_of(play, investigators.space(play, who)), rooms.room_of(play, space)
    put(play, investigators.figure(play, who), space)
    if room == before:
        play.say("", "step")
        return [hooks.review(play)]
    play.say(f"{investigators.called(play, who)} enters {rooms.called(play, space)}.", "step")
    return [hooks.review(play), horror_tests.HorrorTestsOnEntering(who, room)]


class EnterSpace(Decision, frozen=True, tag="mansions.enter"):
    """The figure moves, and may drag one corpse marker along at no cost (Corpse Feature).

    After failing an evade test (Evade Tests) or the test to enter a fire (Status Effects), or being harmed by a lock
    (Lock Cards), the investigator may still move, or may stay. The step is spent either way.
    """

    automatic = True
    who: int
    origin: str
    to: str
    forced: bool = False
    at_door: bool = False  # a lock or a fire is still to be faced

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.origin and bool(rooms.room_of(play, self.to))

    def ask(self, play: Play) -> Prompt:
        corpses = [] if self.forced or self.at_door else rooms.in_space(play, "corpse", self.origin)
        options = [Option("drag", "Drag it along", Gesture(corpse), True, odds="Free") for corpse in corpses[-1:]]
        text = "*There is a corpse here.*"
        if self.forced or not investigators.has_had_setback(play, self.who):
            return Prompt(self.who, text, (*options, Option("leave", "Leave it", keys=("return",))))
        options.append(Option("leave", "Go without it" if corpses else "Go ahead", keys=("return",), odds="Enter"))
        question = f"*Do you still move* to {rooms.called(play, self.to)}? The step is spent either way."
        return Prompt(self.who, f"{text} {question}" if corpses else question, (*options, Option("stay", "Stay here")))

    def facts(self, play: Play) -> Facts:
        return {"to": self.to}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        if option == "stay":
            return None
        return route_odds(play, self.who, [self.to]) if self.at_door else arrival_odds(play, self.who, self.to)

    def choose(self, play: Play, option: str) -> Steps:
        if not self.forced:
            marks.SETBACKS.clear(play)
        if option == "stay":
            play.say(f"{investigators.called(play, self.who)} stays in {rooms.called(play, self.origin)}.")
            return ()
        if self.at_door:
            return [MoveOneSpace(self.who, self.origin, self.to)]
        if option == "drag":
            put(play, rooms.in_space(play, "corpse", self.origin)[-1], self.to)
            play.say(f"{investigators.called(play, self.who)} drags a corpse.", "move")
        return arrive(play, self.who, self.to)
