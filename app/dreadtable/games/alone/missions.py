"""Missions, the Interact Action, and how the game ends. A Mission lies face down once it is accomplished."""

from dreadtable.gamekit import stock
from dreadtable.games.alone import creatures, hero, labyrinth, looking
from dreadtable.games.alone.causes import Cause, aimed, doing
from dreadtable.games.alone.chart import chart, design_of, put, spare, stow
from dreadtable.games.alone.compass import COMPASS
from dreadtable.games.alone.evil import seats
from dreadtable.games.alone.labyrinth import tell
from dreadtable.games.alone.pack.content import HERO, TRACKS, Effect, Mission, Task, content
from dreadtable.protocol.prompts import Gesture, Option
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.draft import remembered
from dreadtable.table.words import bold, literal

SLOTS = ("mission:1", "mission:2", "mission:3")
FINAL, BOSS = SLOTS[-1], "boss"
_ROUND, _EITHER = Effect("round"), Effect("heal", 3, "either")
REWARDS = {
    "easy": (_ROUND, Effect("heal", 3, "life"), Effect("heal", 3, "control")),
    "normal": (_ROUND, _EITHER),
    "nightmare": (_EITHER,),
    "impossible": (),
}


@remembered
def dealt(play: Play) -> dict[str, Mission]:
    cards = (card for slot in SLOTS for card in play.of_kind(slot, "mission")[-1:])
    return {card.id: content(play).missions[card.component] for card in cards}


def is_final(play: Play, card: str) -> bool:
    return play.pieces[card].place == FINAL


def is_unlocked(play: Play) -> bool:
    return any(not play.pieces[card].up and not is_final(play, card) for card in dealt(play))


def unfinished(play: Play) -> dict[str, Mission]:
    return {card: mission for card, mission in dealt(play).items() if play.pieces[card].up}


def open_ones(play: Play) -> dict[str, Mission]:
    return {card: each for card, each in unfinished(play).items() if is_unlocked(play) or not is_final(play, card)}


def progress(play: Play, card: str) -> dict[str, int]:
    """By Room, and for the Boss. A token put there by hand counts for the first thing still to do."""
    mission, found = dealt(play)[card], {}
    tokens = [play.pieces[token].text for token in play.copies(card, "progress")]
    loose = tokens.count("")
    for name, needed in (*((task.room, task.interacts) for task in mission.tasks), *[(BOSS, 1)] * bool(mission.boss)):
        found[name] = min(needed, tokens.count(name) + loose)
        loose -= max(0, found[name] - tokens.count(name))
    return found


def tasks_left(play: Play, card: str) -> list[Task]:
    done = progress(play, card)
    return [task for task in dealt(play)[card].tasks if done[task.room] < task.interacts]


def _rooms_left(play: Play, card: str) -> list[str]:
    lair = [dealt(play)[card].lair] * (progress(play, card).get(BOSS) == 0)
    return [task.room for task in tasks_left(play, card)] + lair if play.pieces[card].up else []


def rooms_wanted(play: Play) -> list[str]:
    return [room for card in open_ones(play) for room in _rooms_left(play, card)]


def mark_rooms(play: Play) -> None:
    """Each Mission's token lies in the Rooms where it has something left to do."""
    for card in dealt(play):
        design, plan = f"goal-{SLOTS.index(play.pieces[card].place) + 1}", chart(play)
        wanted = list(dict.fromkeys(filter(None, map(plan.find, _rooms_left(play, card)))))
        for token, sector in plan.things["goal"].items():
            if design_of(play.pieces[token]) == design:
                wanted.remove(sector) if sector in wanted else stow(play, token)
        for sector in wanted:
            put(play, design, sector)


def advance(play: Play, card: str, what: str, amount: int = 1) -> None:
    for _ in range(amount):
        play.change(play.take("progress", "supply:progress", card), text=what)
    mark_rooms(play)


def _why_not(play: Play, card: str, task: Task) -> tuple[str, str]:
    plan, first = chart(play), tasks_left(play, card)[0]
    if card not in open_ones(play):
        return "The Final Mission is locked until a Starting Mission is accomplished.", "mission.final"
    if dealt(play)[card].ordered and task != first:
        return f"The {literal(content(play).rooms[first.room])} comes first.", "interact.target"
    if task.needs == "light" and not plan.is_lit():
        return "This needs light.", "interact.target"
    if task.needs == "quiet" and plan.here("creature"):
        return "This cannot be done with a Creature here.", "interact.target"
    return "", ""


def _tasks_here(play: Play) -> list[Option]:
    plan, found = chart(play), []
    for card, mission in unfinished(play).items():
        for task in (each for each in tasks_left(play, card) if each.room == plan.room(plan.hero)):
            why, rule = _why_not(play, card, task)
            odds = f"{progress(play, card)[task.room]} of {task.interacts} done"
            token = Gesture(next(iter(labyrinth.copies(play, "goal", plan.hero)), card))
            label = f"Interact: {literal(mission.name)}"
            found.append(Option(f"task:{card}", label, token, True, odds=odds, why_not=why, rule=rule))
    return found


def _targets(play: Play, effect: Effect) -> list[Option]:
    return [*(each for each in _tasks_here(play) if not each.why_not), *looking.repairs(play)]


def _barred(play: Play, effect: Effect) -> list[Option]:
    why, plan = "There is no LCU in this Sector.", chart(play)
    ways = () if plan.here("lcu") else (way for way in COMPASS if way in plan.links[plan.hero])
    repairs = (Option(f"repair:{w}", f"Light {w}", Gesture(""), why_not=why, rule="interact.target") for w in ways)
    return [*(each for each in _tasks_here(play) if each.why_not), *repairs]


@aimed("interact", "*Click what to Interact with.*", _targets, _barred)
def _interact(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    deed, _, card = option.partition(":")
    if deed == "repair":
        looking.repair(play, card)
        return ()
    mission, plan = dealt(play)[card], chart(play)
    task = next(each for each in mission.tasks if each.room == plan.room(plan.hero))
    done = min(task.interacts, progress(play, card)[task.room] + effect.amount)
    advance(play, card, task.room, done - progress(play, card)[task.room])
    tell(play, f"{hero.name(play)} works at {bold(mission.name)}: {done} of {task.interacts}.", "token")
    return [*doing(task.effects, Cause(mission.name, card)), Review()]


def _setbacks(play: Play, effect: Effect) -> list[Option]:
    rooms = content(play).rooms
    return [
        Option(f"undo:{card}:{room}", f"{literal(mission.name)}: {literal(rooms[room])}")
        for card, mission in reversed(open_ones(play).items())
        for room, done in reversed(progress(play, card).items())
        if done and room != BOSS
    ]


@aimed("setback", "*which Interact is undone?*", _setbacks, repeats=True, evils=True)
def _setback(play: Play, effect: Effect, cause: Cause, option: str) -> Steps:
    _, card, room = option.split(":")
    tokens = [token for token in play.copies(card, "progress") if play.pieces[token].text in (room, "")]
    stock.put_back(play, tokens[-1])
    mark_rooms(play)
    tell(play, f"An Interact for {bold(dealt(play)[card].name)} is undone.", "fall")
    return ()


class Review(Step, frozen=True, tag="alone.review"):
    """Pays for what has been accomplished, whether by an Action or by hand."""

    def run(self, play: Play) -> Steps:
        for card, mission in unfinished(play).items():
            if not tasks_left(play, card) and progress(play, card).get(BOSS, 1):
                play.ran(play.pieces[card].component)
                tell(play, f"{bold(mission.name)} is *accomplished*.", "story", [card])
                stock.give(play, "progress", card, -len(play.inside(card)))
                play.flip(card, False)
                tell(play, "")
                return [*doing(mission.reward, Cause(mission.name)), self]
        if not is_unlocked(play) or play.number("unlocked"):
            return ()
        play.mark("unlocked", 1)
        card, final = next((card, each) for card, each in dealt(play).items() if is_final(play, card))
        tell(play, f"The Final Mission is unlocked: {bold(final.name)}.", "story", [card])
        steps = doing(REWARDS[play.option("difficulty")], Cause(f"{play.option('difficulty').title()} reward"))
        boss, plan = f"creature-{final.boss}", chart(play)
        roaming = any(design_of(play.pieces[piece]) == boss for piece in plan.things["creature"])
        if final.boss and not roaming and (lair := plan.find(final.lair)):
            woken, room = bold(content(play).bestiary[boss].name), literal(content(play).rooms[final.lair])
            tell(play, f"The {woken} wakes in the {room}.", "dread")
            steps += creatures.arrive(play, spare(play, boss), lair)
        return steps


def outcome(play: Play) -> Outcome | None:
    if not hero.has_markers(play):
        return None
    for card, mission in dealt(play).items():
        if is_final(play, card) and not play.pieces[card].up:
            return Outcome(mission.id, "hero", (HERO,), "The Hero wins", literal(mission.epilogue or mission.flavour))
    if any(hero.health(play, track) for track in TRACKS):
        return None
    text = f"The torch of {hero.name(play)} rolls to a stop, and goes on lighting a wall."
    return Outcome("defeated", "evil", tuple(seats(play)), "Evil wins", text)
