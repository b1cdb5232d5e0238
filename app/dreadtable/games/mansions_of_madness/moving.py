"""How investigators go from space to space: of their own accord, or at the keeper's hands."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from dreadtable.games.mansions_of_madness import bars, frights, investigators, monsters, reckoning, rooms, trials
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, as_facts, asking, spaces_at, verb
from dreadtable.games.mansions_of_madness.chances import Check
from dreadtable.games.mansions_of_madness.pack.content import KEEPER
from dreadtable.games.mansions_of_madness.vocabulary import Effect
from dreadtable.protocol.odds import Odds
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.bots import Facts
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.maps.house import house
from dreadtable.table.maps.site import put
from dreadtable.table.words import literal


def is_locked(play: Play, space: str, other: str) -> bool:
    return rooms.room_of(play, space) != rooms.room_of(play, other) and bool(rooms.lock_of(play, other))


def _may_force(play: Play, space: str, other: str) -> bool:
    return play.option("forced") == "anywhere" or not is_locked(play, space, other)


def routes(play: Play, who: int, steps: int, forced: bool = False) -> dict[str, tuple[str, ...]]:
    """A route ends wherever something would happen."""

    def onward(space: str) -> Iterator[str]:
        ways = rooms.ways(play, space).items()
        return (other for other, barrier in ways if not barrier and (not forced or _may_force(play, space, other)))

    def halts(space: str, other: str) -> bool:
        return not forced and (is_locked(play, space, other) or bool(monsters.in_space(play, other)))

    return rooms.routes(investigators.space(play, who), steps, onward, halts)


def going(play: Play, name: str, path: tuple[str, ...], odds: str = "") -> Option:
    label = f"To the {literal(rooms.title(play, path[-1]))}"
    return Option(f"move:{path[-1]}", label, Gesture(name, path[-1], path), odds=odds)


def reckon_walk(play: Play, who: int, path: Sequence[str], stops: bool = False, locks: bool = True) -> Odds | None:
    """With `stops`, only as far as the first space that calls for a roll."""
    tests: list[Check] = []
    frights_met: list[Check] = []
    lock = ""
    entered = {rooms.room_of(play, investigators.space(play, who))}
    for room in (rooms.room_of(play, space) for space in path):
        if room not in entered and not (stops and frights_met):
            entered.add(room)
            lock = rooms.lock_of(play, room) * locks
            tests += bars.checks(play, who, lock)
            frights_met += [Check(who, "willpower", source="Fire")] * bool(rooms.in_room(play, "fire", room))
            frights_met += frights.horrors(play, who, frights.to_face(play, who, room))
    unknown = ["The lock is face down, so it is not counted."] * bool(lock and not play.pieces[lock].up)
    return reckoning.of_tests(play, [("Get in", tests), ("No horror", frights_met)], *unknown)


def _reckon_arrival(play: Play, who: int, space: str) -> Odds | None:
    entering = rooms.room_of(play, space) != rooms.room_of(play, investigators.space(play, who))
    names = frights.to_face(play, who, space) if entering else []
    return reckoning.of_tests(play, [("No horror", frights.horrors(play, who, names))])


class Cross(Step, frozen=True, tag="mansions.cross"):
    """One space: the lock, then the fire, then the step itself."""

    who: int
    origin: str
    to: str
    forced: bool = False
    lock: str = ""  # the one just met

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.origin and bool(rooms.room_of(play, self.to))

    def run(self, play: Play) -> Steps:
        if self.lock and not bars.got_past(play, self.lock):
            return ()
        lock = rooms.lock_of(play, self.to)
        if not self.forced and is_locked(play, self.origin, self.to) and lock != self.lock:
            return [bars.Meet(self.who, lock), replace(self, lock=lock)]
        steps: list[Step] = []
        if rooms.room_of(play, self.origin) != rooms.room_of(play, self.to) and rooms.in_room(play, "fire", self.to):
            brave = Effect("test", attribute="willpower", failed=(Effect("horror"),))
            steps += trials.testing(play, brave, Cause("Fire", self.who))
        return [*steps, Enter(self.who, self.origin, self.to, self.forced)]


def arrive(play: Play, who: int, space: str) -> Steps:
    before, room = rooms.room_of(play, investigators.space(play, who)), rooms.room_of(play, space)
    put(play, investigators.figure(play, who), space)
    entered = f"{investigators.called(play, who)} enters {rooms.called(play, space)}."
    play.say(entered * (room != before), "step")
    return [*REVIEWS, *[frights.Behold(who, room)] * (room != before)]


class Enter(Decision, frozen=True, tag="mansions.enter"):
    """Asked only of someone who could drag a corpse along."""

    automatic = True
    who: int
    origin: str
    to: str
    forced: bool = False

    def applies(self, play: Play) -> bool:
        return investigators.space(play, self.who) == self.origin and bool(rooms.room_of(play, self.to))

    def ask(self, play: Play) -> Prompt:
        corpses = [] if self.forced else rooms.in_space(play, "corpse", self.origin)
        drag = [Option("drag", "Drag it along", Gesture(corpse), True, odds="Free") for corpse in corpses[-1:]]
        return Prompt(self.who, "*There is a corpse here.*", (*drag, Option("leave", "Leave it", keys=("return",))))

    def facts(self, play: Play) -> Facts:
        return {"to": self.to}

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return _reckon_arrival(play, self.who, self.to)

    def choose(self, play: Play, option: str) -> Steps:
        if option == "drag":
            put(play, rooms.in_space(play, "corpse", self.origin)[-1], self.to)
            play.say(f"{investigators.called(play, self.who)} drags a corpse.", "move")
        return arrive(play, self.who, self.to)


@verb("expose", lambda play, _, cause: investigators.hiding_place(play, cause.you))
def expose(play: Play, effect: Effect, cause: Cause) -> Steps:
    put(play, investigators.figure(play, cause.you), investigators.space(play, cause.you))
    play.say(f"{investigators.called(play, cause.you)} is no longer hiding{cause}.", "step")
    return ()


@verb("move", lambda play, _, cause: routes(play, cause.you, 1, forced=True))
@verb("run", lambda play, _, cause: routes(play, cause.you, 1) and not investigators.hiding_place(play, cause.you))
def _shift(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Shift(effect, replace(cause, chooser=KEEPER if effect.do == "move" else cause.you))]


class Shift(Decision, frozen=True, tag="mansions.shift"):
    """Movement that a card gives, which needs no evading."""

    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def _routes(self, play: Play) -> dict[str, tuple[str, ...]]:
        return routes(play, self.cause.you, self.effect.amount, self.effect.do == "move")

    def ask(self, play: Play) -> Prompt:
        who = self.cause.you
        options = [going(play, investigators.figure(play, who), path) for path in self._routes(play).values()]
        options += [Option("stay", "No move", keys=("return",))] * bool(options)
        task = f"Drag {literal(investigators.title(play, who))} to a lit space."
        return asking(play, replace(self.effect, who="you", when=()), self.cause, task, options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        path = self._routes(play).get(option.removeprefix("move:"), ())
        return reckon_walk(play, self.cause.you, path, locks=self.effect.do == "run")

    def forbid(self, play: Play) -> list[Option]:
        name, reach = investigators.figure(play, self.cause.you), self._routes(play)
        far = (space for space in house(play).areas if space not in (*reach, investigators.space(play, self.cause.you)))
        return [
            replace(going(play, name, (each,)), why_not="That is out of reach.", rule="move.adjacent") for each in far
        ]

    def choose(self, play: Play, option: str) -> Steps:
        if option == "stay":
            return ()
        who, forced = self.cause.you, self.effect.do == "move"
        to = option.removeprefix("move:")
        path = (investigators.space(play, who), *self._routes(play).get(to, (to,)))
        if forced:
            play.say(f"The keeper moves {investigators.called(play, who)}{self.cause}.", "prowl")
        return [Cross(who, path[n], path[n + 1], forced) for n in range(len(path) - 1)]


def _landings(play: Play, effect: Effect, cause: Cause) -> list[str]:
    here = investigators.space(play, cause.you)
    spaces = (space for space in spaces_at(play, effect.at or "any", cause) if space != here)
    if cause.chooser == KEEPER:
        return [space for space in spaces if _may_force(play, here, space)]
    return [space for space in spaces if not is_locked(play, here, space)]


@verb("put", _landings)
def _put(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [SetDown(effect, cause)]


class SetDown(Decision, frozen=True, tag="mansions.set-down"):
    automatic = True
    effect: Effect
    cause: Cause

    def applies(self, play: Play) -> bool:
        return self.cause.you in investigators.present(play)

    def ask(self, play: Play) -> Prompt:
        name = investigators.figure(play, self.cause.you)
        options = [going(play, name, (space,)) for space in _landings(play, self.effect, self.cause)]
        return asking(play, replace(self.effect, who="you", when=()), self.cause, "Click a lit space.", options)

    def facts(self, play: Play) -> Facts:
        return as_facts(self.cause, self.effect)

    def option_odds(self, play: Play, option: str, seat: int) -> Odds | None:
        return _reckon_arrival(play, self.cause.you, option.removeprefix("move:"))

    def choose(self, play: Play, option: str) -> Steps:
        return arrive(play, self.cause.you, option.removeprefix("move:"))


def leave_house(play: Play, who: int) -> Steps:
    play.note("escaped", str(who))
    play.move(investigators.figure(play, who), "escaped")
    play.say(f"{{exit_run}} {investigators.called(play, who)} *escapes*.", "story")
    return REVIEWS
