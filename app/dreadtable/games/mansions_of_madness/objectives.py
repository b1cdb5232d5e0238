"""The objective: revealing it, measuring each side's goals, and ending the game."""

from collections.abc import Iterator, Sequence

from dreadtable.games.mansions_of_madness import decks, investigators, monsters, reading, rooms
from dreadtable.games.mansions_of_madness.causes import Cause, doing, spaces_at, verb
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, Objective, content, story
from dreadtable.games.mansions_of_madness.vocabulary import FEATURES, STATUSES, Effect, Goal
from dreadtable.protocol.view import Outcome
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold, literal


def card(play: Play) -> str:
    cards = play.of_kind("revealed", "objective") or play.of_kind("objective", "objective")
    return cards[-1].id if cards else ""


def current(play: Play) -> Objective | None:
    piece = card(play)
    return content(play).objectives[play.pieces[piece].component] if piece else None


def known(play: Play) -> Objective | None:
    return current(play) if play.number("revealed") else None


def every_goal(goals: Sequence[Goal]) -> Iterator[Goal]:
    for goal in goals:
        yield goal
        yield from every_goal(goal.also)


def escape_rooms(play: Play) -> list[str]:
    objective = known(play)
    return [goal.at for goal in every_goal(objective.investigators if objective else ()) if goal.kind == "escape"]


def _figures(play: Play, goal: Goal) -> list[str]:
    """The spaces of the monsters, markers or statuses that a goal counts."""
    what = "corpse" if goal.kind == "corpses" else goal.what
    if what in (*FEATURES, *STATUSES):
        found = list(rooms.markers(play, what).values())
    else:
        found = [space for name, space in monsters.on_map(play).items() if monsters.matches(play, name, what)]
    if what in STATUSES:
        found = list(dict.fromkeys(rooms.room_of(play, space) for space in found))
    there = spaces_at(play, goal.at, Cause("")) if goal.at else found
    return [space for space in found if space in there]


def _party(play: Play, goal: Goal) -> int:
    """How many have escaped or been brought. Without the card that they need, one short of enough."""
    there = spaces_at(play, goal.at, Cause(""))
    party = [int(n) for n in play.words("escaped")] if goal.kind == "escape" else []
    party += [who for who, space in investigators.present(play).items() if goal.kind == "bring" and space in there]
    carried = not goal.what or any(investigators.holding(play, who, goal.what) for who in party)
    return len(party) if carried else min(len(party), needed(play, goal) - 1)


def needed(play: Play, goal: Goal) -> int:
    players = len(investigators.players(play))
    if goal.kind == "escape" and not (goal.amount or goal.each):
        return max(1, players - len(play.words("eliminated")) * (play.option("all-escape") == "living"))
    return 1 if goal.kind in ("time", "clear") else goal.amount + goal.each * players


def progress(play: Play, goal: Goal) -> int:
    match goal.kind:
        case "time":
            return play.number("time-up")
        case "kills":
            return len(play.words("dead"))
        case "insane":
            return sum(not investigators.sanity(play, who) for who in investigators.present(play))
        case "samples":
            return sum(bool(rooms.in_space(play, "altar", space)) for space in rooms.markers(play, "sample").values())
        case "slain":
            return play.words("slain").count(goal.what)
        case "count":
            return play.number(f"tally:{goal.what}")
        case "escape" | "bring":
            return _party(play, goal)
        case "clear":
            return not _figures(play, goal)
        case _:
            return len(_figures(play, goal))


def is_met(play: Play, goal: Goal) -> bool:
    counts = not goal.revealed or play.number("revealed") > 1
    return counts and progress(play, goal) >= needed(play, goal) and all(is_met(play, each) for each in goal.also)


def due(play: Play) -> list[Step]:
    """A win, the active side's first, or the objective's revealing."""
    if len(play.words("eliminated")) == len(investigators.players(play)):
        return [End("keeper", "wipe")]
    objective = current(play)
    if objective is None or not play.number("round"):
        return []
    sides = [("investigators", objective.investigators), ("keeper", objective.keeper)]
    for side, goals in sides if play.number("active") else sides[::-1]:
        if any(is_met(play, goal) for goal in goals):
            return [End(side, "objective")]
    shown = play.places.get("revealed") or any(is_met(play, goal) for goal in objective.reveal_when)
    return [Reveal()] if shown and not play.number("revealed") else []


@verb("reveal")
def _reveal(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [Reveal()]


class Reveal(Step, frozen=True, tag="mansions.reveal"):
    """The mark is 1 while the card's own effects are still to come, and then 2."""

    def applies(self, play: Play) -> bool:
        return not play.number("revealed") and bool(card(play))

    def run(self, play: Play) -> Steps:
        piece = card(play)
        objective = content(play).objectives[play.pieces[piece].component]
        decks.show(play, piece, "revealed")
        play.mark("revealed", 1)
        play.ran(play.pieces[piece].component)
        play.say(f"The objective is revealed: {bold(objective.name)}.", "dread")
        effects = doing(objective.revealed, Cause(objective.name, card=piece))
        return [*reading.read_out(play, play.pieces[piece].component), *effects, Finale()]


class Finale(Step, frozen=True, tag="mansions.finale"):
    def run(self, play: Play) -> Steps:
        play.mark("revealed", 2)
        return ()


@verb("count")
def _count(play: Play, effect: Effect, cause: Cause) -> Steps:
    mark = f"tally:{effect.what}"
    play.mark(mark, max(0, play.number(mark) + effect.amount))
    play.say(f"{literal(effect.what[:1].upper() + effect.what[1:])}: *{play.number(mark)}*{cause}.", "marker")
    return ()


@verb("win")
def _win(play: Play, effect: Effect, cause: Cause) -> Steps:
    return [End(effect.what, "objective")]


class End(Step, frozen=True, tag="mansions.end"):
    side: str
    ending: str

    def run(self, play: Play) -> Steps:
        if piece := card(play):
            decks.show(play, piece, "revealed")
            play.mark("revealed", 2)
        play.mark("winner", self.side)
        play.mark("ending", self.ending)
        play.say(f"*{_TITLES[self.side]}.*", "story" if self.side == "investigators" else "death")
        return ()


_TITLES = {"keeper": "The keeper wins", "investigators": "The investigators win", "nobody": "Everyone loses"}


def outcome(play: Play) -> Outcome | None:
    side = play.word("winner")
    if not side:
        return None
    objective, text = current(play), story(play).lost
    if play.word("ending") == "wipe":
        text = "No investigator is left, and the house keeps its secrets."
    elif objective and side != "nobody":
        text = objective.keeper_wins if side == "keeper" else objective.investigators_win
    winners = {"keeper": (KEEPER,), "investigators": tuple(investigators.players(play)), "nobody": ()}[side]
    return Outcome(play.word("ending"), side, winners, _TITLES[side], literal(text))
