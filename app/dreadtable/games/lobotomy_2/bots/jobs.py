"""What the goals in play call for, and who should see to each. Every seat works out the same division."""

from collections.abc import Iterator
from typing import NamedTuple

from dreadtable.games.lobotomy_2.bots.measures import FAR, distances, fitness
from dreadtable.games.lobotomy_2.pack.content import HUNTMASTER, TRACK, Goal
from dreadtable.games.lobotomy_2.rules import characters, marks, monsters, tokens
from dreadtable.games.lobotomy_2.rules.board.locations import token_id, tokens_on_map
from dreadtable.games.lobotomy_2.rules.cards import modifiers
from dreadtable.games.lobotomy_2.rules.monster_phase import hunt_track
from dreadtable.games.lobotomy_2.rules.story import goals
from dreadtable.referee.play import Play
from dreadtable.table.draft import remembered
from dreadtable.table.maps.board_map import map_of, space_of
from dreadtable.table.words import bold


class Job(NamedTuple):
    space: str
    purpose: str  # the end of a sentence: "for *Your Files*"
    hands: int = 1  # how many characters it can use
    drive: float = 1  # what an action point spent on getting there is worth
    attribute: str | None = None
    reluctance: float = 0  # in MP
    foe: str = ""
    quick: bool = False  # it is done on arrival, or nearly, and the story then moves on
    then: str = ""  # where it leads, for those who only come along


def _named(play: Play, wanted: str) -> list[str]:
    kinds = ((name, monsters.kind_of(play, name)) for name in monsters.on_map(play))
    return [name for name, kind in kinds if wanted in ("", kind.id, kind.rank)]


@remembered
def aims(play: Play) -> list[tuple[str, Goal]]:
    return [(card, goal) for card, _, goal in goals.in_play(play)]


def drive(play: Play, card: str) -> float:
    """More as its time, or the Hunt track, runs out."""
    goal, step = dict(aims(play))[card], hunt_track.position(play) if hunt_track.is_running(play) else 0
    rounds = tokens.count(play, card, "cooldown") if goal.rounds else FAR
    hurry = 3 if step >= TRACK else 1 + 0.1 * max(0, step - 7)
    return 0.9 if goal.optional else hurry * (1.8 if rounds <= 2 else 1.4)


@remembered
def wanted_monsters(play: Play) -> dict[str, float]:
    """The monsters that the story wants defeated, and how badly."""
    wanted = [(drive(play, card), goal.what) for card, goal in aims(play) if goal.deed == "defeat"]
    if marks.FINAL_BATTLE.get(play):
        wanted.append((1.8, HUNTMASTER))
    return {name: keen for keen, what in sorted(wanted) for name in _named(play, what)}


@remembered
def deed_worth(play: Play, deed: str) -> float:
    """What the goals that count a deed make it worth."""
    counting = ((card, goal) for card, goal in aims(play) if goal.deed == deed)
    return sum(drive(play, card) * min(1.5, 10 / goals.needed(play, goal)) for card, goal in counting)


def _jobs_of(play: Play, card: str, goal: Goal) -> Iterator[Job]:
    everyone, (got, wanted) = len(play.setup.cast), goals.progress(play, card, goal)
    job = Job("", f"for {monsters.called(play, card)}", drive=drive(play, card))
    ends = [space for space in goals.destinations(play, card, goal) if space]
    if goal.kind in ("use", "carry"):
        hands = -(-(wanted - got) // (8 if goal.attribute else 3)) if goal.keeps else 1
        job = job._replace(hands=hands, attribute=goal.attribute, quick=not goal.keeps, then="".join(ends[:1]))
        lying = tokens_on_map(play, goal.what, goals.tale_of(play, card))
        yield from (job._replace(space=space_of(play, token)) for token in lying)
    elif goal.kind == "reach":
        yield from (job._replace(space=space, hands=wanted, quick=wanted - got == 1) for space in ends)
    elif goal.deed == "search":
        lockers = tokens_on_map(play, "locker")
        yield from (job._replace(space=space_of(play, locker), quick=True) for locker in lockers)
    elif goal.deed == "door":
        yield from (job._replace(space=space, quick=True) for space, doors in map_of(play).doors.items() if doors)
    elif goal.deed == "defeat" and not goal.optional:  # One that can be left is fought only if it is met.
        for name in _named(play, goal.what):
            hands = everyone if monsters.kind_of(play, name).rank == "boss" else 2
            yield job._replace(space=space_of(play, name), hands=hands, foe=name)


@remembered
def _jobs(play: Play) -> list[Job]:
    """Of several Nightmares, the one nearest its end has first call."""
    hunted = _named(play, HUNTMASTER) if marks.FINAL_BATTLE.get(play) else []
    found = [Job(space_of(play, name), "to fight the Huntmaster", 9, 1.8, foe=name) for name in hunted]
    tales = list(dict.fromkeys(goals.tale_of(play, card) for card, _ in aims(play)))
    tales.sort(key=lambda tale: -marks.GOALS_BEGUN.get(play).count(tale))
    for card, goal in aims(play):
        wait = 7 * tales.index(goals.tale_of(play, card)) + (FAR if hunted else 0) + (2 if goal.optional else 0)
        if goal.optional and fitness(play) < 0.5:
            wait += 6
        found += (job._replace(reluctance=wait) for job in _jobs_of(play, card, goal))
    return found


def _delivery(play: Play, who: int) -> Job | None:
    for card, goal in aims(play):
        if goal.kind == "carry" and (carried := play.copies(f"pouch:{who}", token_id(goal.what))):
            for space in filter(None, goals.destinations(play, card, goal)):
                return Job(space, f"with the {monsters.called(play, carried[0])}", 0, drive(play, card), quick=True)
    return None


def _pastime(play: Play, who: int) -> Job:
    """With no goal to go to: a locker near by, or else company."""
    here = characters.space(play, who)
    steps = distances(map_of(play), here)
    lockers = [space_of(play, locker) for locker in tokens_on_map(play, "locker")]
    if near := sorted((steps[space], space) for space in lockers if steps.get(space, FAR) <= 3):
        return Job(near[0][1], "where there is a locker", drive=0.5)
    friends = [(steps.get(characters.space(play, n), FAR), n) for n in characters.living(play) if n != who]
    if not friends:
        return Job(here, "to wait", drive=0)
    friend = min(friends)[1]
    return Job(characters.space(play, friend), f"to join {bold(play.setup.cast[friend - 1].name)}", drive=0.4)


@remembered
def division(play: Play) -> dict[int, Job]:
    """Each job goes to whoever is best placed for it. Anyone left over goes where the story will go on."""
    party, plan = {who: characters.space(play, who) for who in characters.numbers(play)}, map_of(play)
    party = {
        who: space
        for who, space in party.items()
        if characters.is_alive(play, who) or not marks.DEATH_IS_FINAL.get(play)
    }
    given = {who: job for who in party if not marks.FINAL_BATTLE.get(play) and (job := _delivery(play, who))}
    jobs, carried = _jobs(play), list(given.values())

    def effort(who: int, job: Job) -> float:
        skill = modifiers.attribute(play, characters.figure(play, who), job.attribute) if job.attribute else 3
        return distances(plan, job.space).get(party[who], FAR) + job.reluctance + 2 * (3 - skill)

    hands = [job.hands for job in jobs]
    for cost, who, index in sorted((effort(who, job), who, n) for who in party for n, job in enumerate(jobs)):
        if who not in given and hands[index] > 0 and cost < FAR:
            given[who] = jobs[index]
            hands[index] -= 1
    led = [job._replace(space=job.then or job.space) for job in (*carried, *jobs)]
    for who in (who for who in party if who not in given):
        job = min(led, key=lambda job: effort(who, job._replace(attribute=None)), default=None)
        if job and effort(who, job._replace(attribute=None, reluctance=0)) < FAR:
            purpose = "to be on hand " + job.purpose if job.purpose.startswith("for") else "to keep the party together"
            given[who] = job._replace(drive=0.75 * job.drive, quick=False, purpose=purpose)
    return given


@remembered
def job_of(play: Play, who: int) -> Job:
    return division(play).get(who) or _pastime(play, who)
