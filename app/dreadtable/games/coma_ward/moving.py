"""Moves: on foot, by the Elevator, through Portals, and against one's will. Locks too."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from dreadtable.gamekit import stock
from dreadtable.games.coma_ward import dice, envelope, hospital, odds, players, pools, searching
from dreadtable.games.coma_ward.causes import Cause, aimed, verb
from dreadtable.games.coma_ward.hospital import ENTRANCE, FLOORS, HALL, SPACES, floor_of
from dreadtable.games.coma_ward.pack.content import Effect, content
from dreadtable.protocol.odds import percent
from dreadtable.protocol.prompts import Gesture, Option, Prompt
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Decision, Step, Steps
from dreadtable.table.words import counted, literal

FORCE = 2


def moves_left(play: Play, who: int) -> int:
    own = 0 if play.number("halted") else envelope.current(play).moves(play, who, players.allowance(play, who))
    return max(0, own + play.number("extra") - play.number("spent"))


def halt(play: Play) -> None:
    """Unspent Moves are lost. Any gained afterwards are not."""
    for mark, value in (("halted", 1), ("extra", 0), ("spent", 0)):
        play.mark(mark, value)


def going(play: Play, piece: str, option: str, path: Sequence[str], note: str = "") -> Option:
    way = tuple(hospital.surface(play, space) for space in path)
    return Option(option, f"To {literal(hospital.title(play, path[-1]))}", Gesture(piece, way[-1], way), odds=note)


def _may_reveal(play: Play) -> bool:
    return not play.number("acted") and bool(play.of_kind("deck:room", "room"))


def paths(play: Play, who: int, most: int) -> Mapping[str, tuple[str, ...]]:
    freely = not envelope.current(play).on_foot(play, who)
    return hospital.routes(play, players.space(play, who), most, _may_reveal(play), freely)


def is_lonely(play: Play, who: int, space: str = "") -> bool:
    return play.word("phase") == "prologue" and not players.in_sight(play, who, space)


def walks(play: Play, who: int) -> list[Option]:
    """Each says how many Moves it leaves, and warns if it is out of everyone's sight."""
    left, found = moves_left(play, who), []
    for to, path in paths(play, who, left).items():
        if path:
            lonely, empty = is_lonely(play, who, to), hospital.is_empty(play, to)
            note = ("Reveal" if empty else str(left - len(path))) + "{eye_off}" * lonely
            option = going(play, players.figure(play, who), f"move:{to}", path, note)
            standing = (each for kind in ("patient", "enemy", "ally") for each in hospital.at(play, kind, to))
            found.append(replace(option, risky=lonely, also=tuple(Gesture(each.id) for each in standing)))
    return found


def barred_walks(play: Play, who: int) -> list[Option]:
    here, left, found = players.space(play, who), moves_left(play, who), []
    legal, unbounded = paths(play, who, left), paths(play, who, hospital.FAR)
    for to in (space for space in SPACES if space not in legal):
        if hospital.is_empty(play, to) and not _may_reveal(play):
            why, rule = "No Room can be revealed now: that is a main action, once a turn.", "reveal.once"
        elif to not in unbounded:
            why, rule = "The way is shut. A locked door can be Forced from either side.", "check.force"
        elif play.number("halted") and not left:
            why, rule = "Moves come before the main action.", "turn.free-first"
        else:
            why = f"That takes {counted(len(unbounded[to]), 'Move')}, and you have {left}."
            rooms = SPACES[here].row and SPACES[to].row
            rule = "move.via-hallway" if rooms and left == 1 else "move.allowance"
        option = going(play, players.figure(play, who), f"move:{to}", unbounded.get(to) or (to,))
        found.append(replace(option, why_not=why, rule=rule))
    return found


def walk(play: Play, who: int, to: str) -> list[Step]:
    path = paths(play, who, hospital.FAR).get(to) or (to,)
    steps = [Enter(who, start, end, True) for start, end in zip((players.space(play, who), *path), path, strict=False)]
    return [*steps, Arrive(who, to)]


class Enter(Step, frozen=True, tag="coma.enter"):
    who: int
    start: str
    to: str
    paid: bool = False

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.start and players.health(play, self.who) > 0

    def run(self, play: Play) -> Steps:
        if self.paid:
            play.mark("spent", play.number("spent") + 1)
            players.note(play, self.who, "step")
            if SPACES[self.start][1:] == SPACES[self.to][1:] == (0, 0):
                players.note(play, self.who, "stairs")
        hospital.put(play, players.figure(play, self.who), self.to)
        play.say("", "move")
        return envelope.current(play).entered(play, self.who, self.to)


class Arrive(Step, frozen=True, tag="coma.arrive"):
    who: int
    space: str

    def applies(self, play: Play) -> bool:
        return players.space(play, self.who) == self.space

    def run(self, play: Play) -> Steps:
        if not (hospital.is_empty(play, self.space) and play.of_kind("deck:room", "room")):
            play.say(f"{play.name(self.who)} goes to {hospital.called(play, self.space)}.", "move")
            return [searching.Stop(self.who, self.space)]
        play.mark("acted", 1)
        halt(play)
        return [searching.Reveal(self.who)]


def send(play: Play, who: int, to: str, cause: Cause) -> list[Step]:
    """It counts as Entering, but not as ending a Move."""
    play.say(f"{play.name(who)} is sent to {hospital.called(play, to)}{cause}.", "turn")
    return [Enter(who, players.space(play, who), to)]


def elevator(play: Play, who: int) -> list[Option]:
    floor, _, column = SPACES[players.space(play, who)]
    if players.space(play, who) != hospital.hall(floor, HALL[-1]) or column != len(HALL) - 1:
        return []
    why = envelope.current(play).on_foot(play, who) or "You have no Move left." * (not moves_left(play, who))
    works = f"{percent(odds.elevator_works(play, floor))} it works"
    return [Option("elevator", "Call the Elevator", odds=works, why_not=why, rule="move.elevator" * bool(why))]


def ride(play: Play, who: int) -> Steps:
    play.mark("spent", play.number("spent") + 1)
    for deed in ("step", "elevator"):
        players.note(play, who, deed)
    value = dice.d6(play, f"{play.name(who)}: the Elevator")
    result = content(play).floors[floor_of(players.space(play, who))].elevator[value - 1]
    told = {"stuck": "is stuck", "next": "will go one Floor", "any": "will go to any Floor"}[result]
    play.say(f"{play.name(who)} rolls *{value}*: the Elevator {told}.", "lock")
    return [Ride(who, 1 if result == "next" else len(FLOORS))] * (result != "stuck")


class Ride(Decision, frozen=True, tag="coma.ride"):
    who: int
    reach: int

    def applies(self, play: Play) -> bool:
        return self.who in players.living(play)

    def ask(self, play: Play) -> Prompt:
        here, options = floor_of(players.space(play, self.who)), []
        for floor, each in enumerate(content(play).floors):
            if 0 < abs(floor - here) <= self.reach and not hospital.is_gone(play, to := hospital.hall(floor, HALL[-1])):
                option = going(play, players.figure(play, self.who), f"move:{to}", (to,))
                options.append(replace(option, label=literal(each.name), button=True))
        return Prompt(self.who, "*Which Floor?*", (*options, Option("stay", "Stay here")))

    def choose(self, play: Play, option: str) -> Steps:
        to = option.partition(":")[2]
        return [Enter(self.who, players.space(play, self.who), to), Arrive(self.who, to)] if to else ()


def forcing(play: Play, who: int) -> list[Option]:
    here = players.space(play, who)
    return [
        Option(f"force:{space}", "Force the door", Gesture(lock), True, odds=pools.label(play, who, "strength", FORCE))
        for lock, space in hospital.lying(play, "lock").items()
        if space == here or space in hospital.neighbours(play, here, locks=False)
    ]


def unlock(play: Play, space: str) -> None:
    for lock in hospital.at(play, "lock", space):
        stock.put_back(play, lock.id)
    play.say(f"{hospital.called(play, space)} is unlocked.", "lock")


def lock(play: Play, space: str) -> None:
    hospital.token(play, "lock", space)
    play.say(f"{hospital.called(play, space)} is *locked*.", "lock")


def is_lockable(play: Play, space: str) -> bool:
    return hospital.is_room(play, space) and not hospital.is_locked(play, space)


@verb("lock", lambda play, _, cause: is_lockable(play, players.space(play, cause.you)))
def _lock(play: Play, effect: Effect, cause: Cause) -> Steps:
    lock(play, players.space(play, cause.you))
    return ()


def _locked(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    locks = hospital.lying(play, "lock").items()
    return list(
        {space: Option(space, literal(hospital.title(play, space)), Gesture(t), True) for t, space in locks}.values()
    )


@aimed("unlock", "Which Room?", _locked)
def _unlock(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    unlock(play, option)
    return ()


@verb("moves", lambda play, _, cause: play.number("active") == cause.you and not play.number("ending-turn"))
def _moves(play: Play, effect: Effect, cause: Cause) -> Steps:
    play.mark("extra", play.number("extra") + effect.amount)
    play.say(
        f"{play.name(cause.you)} has *{effect.amount:+}* Move{'s' * (abs(effect.amount) > 1)} this turn{cause}.",
        "token",
    )
    return ()


def _steps(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    found = hospital.routes(play, players.space(play, cause.you), effect.amount).items()
    options = [going(play, players.figure(play, cause.you), to, path) for to, path in found if path]
    return [*options, *[Option("stay", "Stay put", keys=("return",))] * bool(options)]


@aimed("step", "Drag the figure.", _steps, theirs=False)
def _step(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    here = players.space(play, cause.you)
    path = hospital.routes(play, here, effect.amount).get(option, ())
    return [Enter(cause.you, start, end) for start, end in zip((here, *path), path, strict=False)]


def _destinations(play: Play, effect: Effect, cause: Cause) -> list[Option]:
    here = players.space(play, cause.you)
    floor, _, column = SPACES[here]
    shift = {"above": floor + 1, "below": floor - 1, "basement": 0}.get(effect.what)
    if shift is not None:
        found = [hospital.hall(shift, HALL[max(1, min(len(HALL) - 2, column))])] if 0 <= shift < len(FLOORS) else []
    elif effect.what in ("stairs", "elevator"):
        found = [hospital.hall(floor, effect.what)]
    elif effect.what in ("start", ENTRANCE):
        found = [hospital.start(play)] if effect.what == "start" else hospital.printed_rooms(play, ENTRANCE)[:1]
    else:
        found = (
            hospital.rooms(play) if effect.what == "room" else [players.space(play, n) for n in players.living(play)]
        )
    spaces = (to for to in dict.fromkeys(found) if to != here and not hospital.is_gone(play, to))
    return [Option(to, literal(hospital.title(play, to)), Gesture(hospital.surface(play, to))) for to in spaces]


@aimed("place", "Click where.", _destinations)
def _place(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    return send(play, cause.you, option, cause)


@aimed("portal", "Click where it leads.", _destinations)
def _portal(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    here = players.space(play, cause.you)
    if option not in hospital.portals(play, here):
        pair = str(
            1
            + max(
                (int(text) for p in hospital.lying(play, "portal") if (text := play.pieces[p].text).isdigit()),
                default=0,
            )
        )
        for space, way_in in ((here, True), (option, False)):
            play.change(hospital.token(play, "portal", space), text=pair, up=way_in)
        play.say(f"A *Portal* opens from {hospital.called(play, here)} to {hospital.called(play, option)}.", "dread")
    return ()
