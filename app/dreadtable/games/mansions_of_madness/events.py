"""The Event Step."""

from dreadtable.gamekit import stock
from dreadtable.games.mansions_of_madness import decks, objectives, reading, trials
from dreadtable.games.mansions_of_madness.causes import REVIEWS, Cause, doing
from dreadtable.games.mansions_of_madness.pack.content import KEEPER, content
from dreadtable.referee.play import Play
from dreadtable.referee.steps import Step, Steps
from dreadtable.table.words import bold

STAGES = ("I", "II", "III", "IV", "V")


def top(play: Play) -> str:
    return next((card.id for card in reversed(play.of_kind("events", "event"))), "")


def stage(play: Play, card: str) -> str:
    return STAGES[int(play.pieces[card].component[-1]) - 1]


def timer(play: Play, card: str) -> int:
    return content(play).events[play.pieces[card].component].timer


def time(play: Play) -> int:
    return len(play.copies("time", "time"))


class Tick(Step, frozen=True, tag="mansions.tick"):
    chore = "upkeep"

    def instruction(self, play: Play) -> tuple[int, str]:
        return KEEPER, "Put a time token by the Event deck."

    def run(self, play: Play) -> Steps:
        if (card := top(play)) and time(play) < timer(play, card):
            stock.give(play, "time", "time", 1)
            play.say(f"Time passes: {time(play)} of {timer(play, card)} on event {stage(play, card)}.", "marker")
        return ()


def _is_delayed(play: Play) -> bool:
    """By the rule of the alternate game length, which lapses if the last event gives a side the win."""
    objective = objectives.current(play)
    goals = objectives.every_goal((*objective.keeper, *objective.investigators) if objective else ())
    if play.option("game-length") == "off" or any(goal.kind == "time" for goal in goals):
        return False
    die, face = trials.roll(play)
    play.mark("rolled", (str(face), "The last event waits on 1 or 2"))
    play.say(f"The keeper rolls {face}: the last event {'waits' if face <= 2 else 'comes'}.", "roll", [die])
    return face <= 2


class ResolveEvent(Step, frozen=True, tag="mansions.resolve-event"):
    def run(self, play: Play) -> Steps:
        card, last = top(play), len(play.of_kind("events", "event")) <= 1
        if not card:
            return [TimeUp()]
        if time(play) < timer(play, card) or (last and _is_delayed(play)):
            return ()
        design = play.pieces[card].component
        event = content(play).events[design]
        stock.give(play, "time", "time", -time(play))
        decks.show(play, card, "past-events")
        play.ran(design)
        play.say(f"Event {stage(play, card)}: {bold(event.name)}.", "dread")
        effects = doing(reading.branch_of(play, event).effects, Cause(event.name, card=card))
        return [*reading.read_out(play, design), *effects, *[TimeUp()] * last]


class TimeUp(Step, frozen=True, tag="mansions.time-up"):
    def run(self, play: Play) -> Steps:
        play.mark("time-up", 1)
        return [*REVIEWS, objectives.End("nobody", "time")]
